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

/* The terminal marks what is pasted, reports clicks and drags, and shows a frame only whole. */
#define PASTES(state) "\033[?2004" state
#define MOUSE(state) "\033[?1000" state "\033[?1002" state "\033[?1006" state
#define HOLD_FRAME(state) "\033[?2026" state
#define ON "h"
#define OFF "l"

static struct {
    SCREEN *screen;
    bool has_modes;     /* it takes those above, or ignores them */
    bool has_set_modes; /* for the cursor, pastes and the mouse, since it was last handed back */
    bool reports_mouse;
    bool lost;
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

/* Without its padding. */
static Phrase sequence_for(const char *name) {
    const char *sequence = capability(name);
    return phrase("%.*s", (int)strcspn(sequence, "$"), sequence);
}

/* In one write. Not curs_set, which takes two more each time that the terminal changes hands. */
static void set_modes(const char *cursor, const char *modes) {
    Phrase both = phrase("%s%s", cursor, terminal.has_modes ? modes : "");
    write_all(STDOUT_FILENO, both, strlen(both));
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
    text_set(&terminal.farewell, terminal.has_modes ? HOLD_FRAME(OFF) PASTES(OFF) MOUSE(OFF) : "");
    for (int32_t i = 0; i < COUNT_OF(restoring); i++) {
        text_add(&terminal.farewell, "%s", sequence_for(restoring[i]));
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
    terminal.has_modes = *capability("kmous") != '\0' || *capability("BE") != '\0';
    terminal.escape_delay = escape_delay();
    prepare_for_crash();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    /* Until it has been left once, curses writes after every move of the cursor. The first frame
     * takes the terminal back. */
    endwin();
    return TERMINAL_OPEN;
}

static void hand_back(void) {
    if (isendwin()) {
        return;
    }
    if (signals_in_foreground(STDIN_FILENO)) {
        set_modes(sequence_for("cnorm"), PASTES(OFF) MOUSE(OFF));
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
    return COLORS == 256                  ? DEPTH_256_COLORS
           : COLORS >= 16 && COLORS < 256 ? DEPTH_16_COLORS
                                          : DEPTH_8_COLORS;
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

static bool looks_the_same(const CanvasCell *a, const CanvasCell *b) {
    return a->code == b->code && a->paint.ink == b->paint.ink && a->paint.paper == b->paint.paper &&
           a->paint.bold == b->paint.bold && a->paint.reverse == b->paint.reverse &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

/* Most cells are like the one before, and need not be converted again. */
static void put_row(const Canvas *canvas, int32_t y) {
    const CanvasCell *dots = &canvas->dots[(ptrdiff_t)y * canvas->width];
    Paint paint = {.ink = DEFAULT_COLOR, .paper = DEFAULT_COLOR};
    cchar_t cells[LARGEST_SIDE];
    int32_t count = 0;
    for (int32_t x = 0; x < lesser(canvas->width, LARGEST_SIDE); x++) {
        if (dots[x].code == 0) {
            continue;
        }
        if (x > 0 && looks_the_same(&dots[x], &dots[x - 1])) {
            cells[count] = cells[count - 1];
            count++;
            continue;
        }
        wchar_t text[MOST_MARKS + 2] = {(wchar_t)dots[x].code};
        for (int32_t i = 0; i < MOST_MARKS; i++) {
            text[i + 1] = (wchar_t)dots[x].marks[i];
        }
        paint = cheapest_paint(
            &dots[x], theme_resolve(terminal.theme, canvas->color_depth, dots[x].paint), paint);
        const attr_t marks = (paint.bold ? A_BOLD : 0) | (paint.reverse ? A_REVERSE : 0);
        setcchar(&cells[count++], text, marks, pair_of(paint), NULL);
    }
    mvadd_wchnstr(LINES - canvas->height + y, 0, cells, count);
}

/* The lasting modes go out in the same write, when they are new. */
static void begin_frame(bool wants_mouse) {
    if (terminal.has_set_modes && terminal.reports_mouse == wants_mouse) {
        set_modes("", HOLD_FRAME(ON));
        return;
    }
    terminal.has_set_modes = true;
    terminal.reports_mouse = wants_mouse;
    set_modes(sequence_for("civis"), wants_mouse ? PASTES(ON) MOUSE(ON) HOLD_FRAME(ON)
                                                 : PASTES(ON) MOUSE(OFF) HOLD_FRAME(ON));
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
        put_row(canvas, y);
    }
    move(LINES - canvas->height + canvas->cursor.y, canvas->cursor.x);
    begin_frame(!canvas->appearance.ignores_mouse);
    refresh();
    set_modes("", HOLD_FRAME(OFF));
}

/* Also after a SIGSTOP, during which the shell will have reset the terminal. */
static bool resume(void) {
    if (!signals_await_foreground(STDIN_FILENO)) {
        return false;
    }
    signals_take(SIGCONT);
    refresh();
    reset_prog_mode();
    terminal.has_set_modes = false;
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
