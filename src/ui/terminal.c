#include "ui/terminal.h"

#include "base/clock.h"
#include "base/digest.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/unicode.h"
#include "ui/keyboard.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

enum { MOST_PAIRS = 255, LARGEST_SIDE = 1000, MOST_READS = 64 };

/* Long enough for the rest of a sequence to arrive, too short to notice after Esc. */
enum { USUAL_ESCAPE_MS = 20 };

/* Seconds of silence after which a paste is over, though its end was never marked. */
static const double paste_patience = 1;

/* The terminal reports clicks and drags, and marks what is pasted. */
static const char reports_on[] = "\033[?1000h\033[?1002h\033[?1006h\033[?2004h";
static const char reports_off[] = "\033[?2004l\033[?1006l\033[?1002l\033[?1000l";

static struct {
    SCREEN *screen;
    bool has_reports, lost;
    double escape_delay, last_read;
    struct termios modes; /* as found */
    Text farewell;        /* all that restores the screen, ready for a crash */
    Paint pairs[MOST_PAIRS];
    int16_t pair_count;
    Theme theme; /* that the pairs are of */
} terminal;

static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value != NULL && (intptr_t)value != -1 ? value : "";
}

static void ask_for_reports(bool wanted) {
    if (terminal.has_reports) {
        write_all(STDOUT_FILENO, wanted ? reports_on : reports_off, sizeof reports_on - 1);
    }
}

static void say_farewell(void) {
    const ssize_t ignored =
        write(STDOUT_FILENO, terminal.farewell.bytes, (size_t)terminal.farewell.length);
    (void)ignored;
}

static void restore_after_crash(int number) {
    if (signals_in_foreground(STDIN_FILENO)) {
        say_farewell();
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
    }
    raise(number); /* the handler is reset by now */
}

static void prepare_for_crash(void) {
    static const char *const restoring[] = {"sgr0", "cnorm", "rmcup"};
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT,
                                SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGPIPE};
    text_set(&terminal.farewell, terminal.has_reports ? reports_off : "");
    for (int32_t i = 0; i < COUNT_OF(restoring); i++) {
        const char *sequence = capability(restoring[i]);
        text_add_bytes(&terminal.farewell, sequence, strcspn(sequence, "$")); /* no padding */
    }
    for (int32_t i = 0; i < COUNT_OF(fatal); i++) {
        struct sigaction action;
        sigaction(fatal[i], NULL, &action);
        if (action.sa_handler == SIG_DFL) {
            action = (struct sigaction){.sa_handler = restore_after_crash,
                                        .sa_flags = (int)SA_RESETHAND};
            sigaction(fatal[i], &action, NULL);
        }
    }
}

void terminal_repaint(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(lesser(size.ws_row, LARGEST_SIDE), lesser(size.ws_col, LARGEST_SIDE));
    }
    clearok(curscr, TRUE);
}

#define USUAL_TERM "TERM=xterm-256color"

typedef enum { FAULT_NONE, FAULT_UNKNOWN, FAULT_NO_CURSOR, FAULT_SETUP } Fault;

static TerminalOpening refuse(Fault fault) {
    const char *name = getenv("TERM");
    if (name == NULL || *name == '\0') {
        fputs("parity: TERM is not set, so this is line mode; for the full screen, try " USUAL_TERM
              "\n",
              stderr);
        return TERMINAL_UNFIT;
    }
    fprintf(
        stderr,
        fault == FAULT_UNKNOWN
            ? "parity: the terminal type %s (TERM) is unknown here, so this is line mode; for the "
              "full screen, install its terminfo entry or try " USUAL_TERM "\n"
        : fault == FAULT_NO_CURSOR
            ? "parity: the terminal type %s (TERM) cannot move the cursor, so this is line mode\n"
            : "parity: the terminal type %s (TERM) cannot be set up, so this is line mode; for the "
              "full screen, try " USUAL_TERM "\n",
        quoted(name));
    return TERMINAL_UNFIT;
}

/* newterm writes at once, so a dumb terminal has to be found out before. */
static Fault find_fault(void) {
    int found = 0;
    if (setupterm(NULL, STDOUT_FILENO, &found) != OK && found != 1) {
        return FAULT_UNKNOWN;
    }
    const bool able = cur_term != NULL && *capability("cup") != '\0';
    del_curterm(cur_term);
    return able ? FAULT_NONE : FAULT_NO_CURSOR;
}

static double escape_delay(void) {
    const char *given = getenv("ESCDELAY");
    int64_t ms = 0;
    const bool valid =
        given != NULL && number_parse(given, (Range){"a delay", 0, INT32_MAX}, &ms, NULL);
    return (double)(valid ? ms : USUAL_ESCAPE_MS) / 1000;
}

TerminalOpening terminal_open(void) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return TERMINAL_UNFIT;
    }
    const Fault fault = find_fault();
    if (fault != FAULT_NONE) {
        return refuse(fault);
    }
    if (!signals_await_foreground(STDIN_FILENO)) {
        return TERMINAL_LOST;
    }
    /* Watched before newterm, which otherwise installs handlers of its own. */
    signals_watch(SIGWINCH);
    signals_watch(SIGTSTP);
    signals_watch(SIGCONT);
    tcgetattr(STDIN_FILENO, &terminal.modes);
    unsetenv("LINES"); /* either would freeze the size */
    unsetenv("COLUMNS");
    terminal.screen = newterm(NULL, stdout, stdin);
    if (terminal.screen == NULL) {
        return refuse(FAULT_SETUP);
    }
    atexit(terminal_close);
    /* Few entries tell of pastes, but a terminal with a mouse ignores a mode that it lacks. */
    terminal.has_reports = *capability("kmous") != '\0' || *capability("BE") != '\0';
    terminal.escape_delay = escape_delay();
    prepare_for_crash();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    keyboard_open();
    leaveok(stdscr, TRUE);
    curs_set(0);
    ask_for_reports(true);
    return TERMINAL_OPEN;
}

static void hand_back(void) {
    if (isendwin()) {
        return;
    }
    if (signals_in_foreground(STDIN_FILENO)) {
        ask_for_reports(false);
        endwin();
    } else {
        say_farewell(); /* after a SIGSTOP; the modes are the shell's by now */
    }
}

void terminal_close(void) {
    if (terminal.screen != NULL) {
        hand_back();
        delscreen(terminal.screen);
        terminal.screen = NULL;
    }
}

ColorDepth terminal_color_depth(void) {
    if (!has_colors() || start_color() != OK || use_default_colors() != OK || COLORS < 8) {
        return DEPTH_NO_COLORS;
    }
    /* A direct-color entry has millions, and reads the numbers as RGB. */
    return COLORS == 256 ? DEPTH_256_COLORS : DEPTH_8_COLORS;
}

bool terminal_has_unicode(void) {
    const char *given = getenv("TERM");
    const char *name = given != NULL ? given : "";
    const bool dec = strncmp(name, "vt", 2) == 0 && is_digit(name[2]);
    /* The Linux console's font lacks the chess pieces and most symbols. */
    return locale_is_utf8() && strncmp(name, "linux", 5) != 0 && !dec;
}

/* OSC 52. No terminfo entry tells whether it works, and a terminal does not answer. */
void terminal_copy(const char *text) {
    Phrase sequence = phrase("\033]52;c;%s\a", base64_of(text));
    write_all(STDOUT_FILENO, sequence, strlen(sequence));
}

Rect terminal_size(void) {
    return (Rect){0, 0, COLS, LINES};
}

static int16_t pair_of(Paint paint) {
    if (paint.ink == DEFAULT_COLOR && paint.paper == DEFAULT_COLOR) {
        return 0;
    }
    for (int16_t i = 0; i < terminal.pair_count; i++) {
        if (terminal.pairs[i].ink == paint.ink && terminal.pairs[i].paper == paint.paper) {
            return (int16_t)(i + 1);
        }
    }
    if (terminal.pair_count >= lesser(MOST_PAIRS, COLOR_PAIRS - 1)) {
        return 0;
    }
    terminal.pairs[terminal.pair_count++] = paint;
    init_pair(terminal.pair_count, paint.ink, paint.paper);
    return terminal.pair_count;
}

/* The ink of a blank cannot be seen, and most of a frame's bytes and time go to changing colors. */
static Paint cheapest_paint(const CanvasCell *dot, Paint wanted, Paint before) {
    if (dot->code != ' ' || dot->marks[0] != 0 || wanted.reverse) {
        return wanted;
    }
    return before.paper == wanted.paper && !before.reverse && before.paper != DEFAULT_COLOR
               ? before
               : (Paint){.ink = DEFAULT_COLOR, .paper = wanted.paper};
}

void terminal_show(const Canvas *canvas) {
    if (terminal.lost) {
        return;
    }
    if (canvas->appearance.theme != terminal.theme) { /* curses has too few pairs for all themes */
        terminal.theme = canvas->appearance.theme;
        terminal.pair_count = 0;
        clearok(curscr, TRUE);
    }
    for (int32_t y = 0; y < canvas->height; y++) {
        Paint paint = {.ink = DEFAULT_COLOR, .paper = DEFAULT_COLOR};
        for (int32_t x = 0; x < canvas->width; x++) {
            const CanvasCell *dot = &canvas->dots[y * canvas->width + x];
            wchar_t text[MOST_MARKS + 2] = {(wchar_t)dot->code};
            for (int32_t i = 0; i < MOST_MARKS; i++) {
                text[i + 1] = (wchar_t)dot->marks[i];
            }
            paint = cheapest_paint(
                dot, theme_resolve(terminal.theme, canvas->color_depth, dot->paint), paint);
            const attr_t marks = (paint.bold ? A_BOLD : 0) | (paint.reverse ? A_REVERSE : 0);
            cchar_t cell;
            if (dot->code != 0 && setcchar(&cell, text, marks, pair_of(paint), NULL) == OK) {
                mvadd_wch(LINES - canvas->height + y, x, &cell);
            }
        }
    }
    refresh();
}

/* Also after a SIGSTOP, during which the shell will have reset the terminal. */
static bool resume(void) {
    if (!signals_await_foreground(STDIN_FILENO)) {
        return false;
    }
    signals_take(SIGCONT);
    refresh();
    reset_prog_mode();
    ask_for_reports(true);
    return true;
}

/* Whether any came. */
static bool obey_signals(EventQueue *queue) {
    const bool stops = signals_take(SIGTSTP);
    if (stops) {
        hand_back();
        signals_obey(SIGTSTP);
        signals_watch(SIGTSTP);
    }
    const bool continues = signals_take(SIGCONT) || stops;
    terminal.lost = (continues && !resume()) || signals_ending() != 0;
    const bool repaints = !terminal.lost && (signals_take(SIGWINCH) || continues);
    if (repaints) {
        terminal_repaint();
        queue_add(queue, (Event){.kind = EVENT_REDRAW});
    }
    return repaints || terminal.lost;
}

static void read_input(EventQueue *queue) {
    char bytes[4096];
    const ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    terminal.lost = length == 0 || (length < 0 && errno != EAGAIN);
    terminal.last_read = clock_seconds();
    for (ssize_t i = 0; i < length; i++) {
        keyboard_add_byte(queue, bytes[i]);
    }
}

/* How much longer to wait for the rest of a sequence or a paste; negative if none has begun. */
static double patience_left(const EventQueue *queue) {
    const double patience = terminal.escape_delay + (queue->pasting ? paste_patience : 0);
    const double left = terminal.last_read + patience - clock_seconds();
    return !keyboard_expects_more() && !queue->pasting ? -1 : left > 0 ? left : 0;
}

bool terminal_listen(EventQueue *queue, double seconds) {
    const double left = patience_left(queue);
    const double wait = left >= 0 && (seconds < 0 || left < seconds) ? left : seconds;
    for (int32_t reads = 0; reads < MOST_READS && !terminal.lost; reads++) {
        const bool idle = reads == 0 && queue_peek(queue).kind == EVENT_NONE;
        const bool readable = signals_wait_for_input(STDIN_FILENO, idle ? wait : 0);
        if (obey_signals(queue)) {
            break; /* during a stop, the shell may have read what there was */
        }
        if (!readable) {
            if (patience_left(queue) == 0) {
                keyboard_flush(queue);
                queue->pasting = false;
            }
            break;
        }
        read_input(queue);
    }
    return !terminal.lost;
}
