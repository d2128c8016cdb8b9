#include "ui/terminal.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/unicode.h"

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

enum { MOST_PAIRS = 255, LARGEST_SIDE = 1000 };

/* Long enough for the rest of a sequence to arrive, too short to notice after Esc. */
static const double escape_delay = 0.02;
static const char mouse_on[] = "\033[?1000h\033[?1006h";
static const char mouse_off[] = "\033[?1006l\033[?1000l";

static struct {
    SCREEN *screen;
    bool has_mouse;
    struct termios modes; /* as found */
    Phrase farewell;      /* all that restores the screen, ready for a crash */
    size_t farewell_length;
    Paint pairs[MOST_PAIRS];
    int16_t pair_count;
    char input[256];
    size_t input_length;
} terminal;

static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value != NULL && (intptr_t)value != -1 ? value : "";
}

static void report_mouse(bool wanted) {
    if (terminal.has_mouse) {
        write_all(STDOUT_FILENO, wanted ? mouse_on : mouse_off, sizeof mouse_on - 1);
    }
}

static void restore_after_crash(int number) {
    const ssize_t ignored = write(STDOUT_FILENO, terminal.farewell.text, terminal.farewell_length);
    (void)ignored;
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
    raise(number); /* the handler is reset by now */
}

static void prepare_for_crash(void) {
    static const char *const restoring[] = {"sgr0", "cnorm", "rmcup"};
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT,
                                SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGPIPE};
    terminal.farewell = phrase("%s", terminal.has_mouse ? mouse_off : "");
    for (int32_t i = 0; i < COUNT_OF(restoring); i++) {
        const char *sequence = capability(restoring[i]);
        phrase_add(&terminal.farewell, "%.*s", (int)strcspn(sequence, "$"),
                   sequence); /* no padding */
    }
    terminal.farewell_length = strlen(terminal.farewell.text);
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

static void follow_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(lesser(size.ws_row, LARGEST_SIDE), lesser(size.ws_col, LARGEST_SIDE));
    }
    clearok(curscr, TRUE);
}

/* newterm writes to the terminal at once, so a dumb one has to be found out before. */
static bool can_address_cursor(void) {
    int problem = 0;
    if (setupterm(NULL, STDOUT_FILENO, &problem) != OK) {
        return false;
    }
    const bool able = *capability("cup") != '\0';
    del_curterm(cur_term);
    return able;
}

bool terminal_open(void) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !can_address_cursor()) {
        return false;
    }
    /* Watched before newterm, which otherwise installs handlers of its own. */
    signals_watch(SIGWINCH);
    signals_watch(SIGTSTP);
    signals_watch(SIGCONT);
    tcgetattr(STDIN_FILENO, &terminal.modes);
    use_env(FALSE); /* an exported LINES or COLUMNS would freeze the size */
    use_tioctl(TRUE);
    terminal.screen = newterm(NULL, stdout, stdin);
    if (terminal.screen == NULL) {
        return false;
    }
    atexit(terminal_close);
    terminal.has_mouse = *capability("kmous") != '\0';
    prepare_for_crash();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    curs_set(0);
    report_mouse(true);
    return true;
}

void terminal_close(void) {
    if (terminal.screen != NULL) {
        report_mouse(false);
        endwin();
        delscreen(terminal.screen);
        terminal.screen = NULL;
    }
}

Palette terminal_palette(void) {
    if (!has_colors() || start_color() != OK || use_default_colors() != OK || COLORS < 8) {
        return PALETTE_NONE;
    }
    /* A direct-color entry has millions, and reads the numbers as RGB. */
    return COLORS == 256 ? PALETTE_256 : PALETTE_8;
}

bool terminal_has_unicode(void) {
    const char *name = termname();
    /* The Linux console's font lacks the chess pieces and most symbols. */
    return locale_is_utf8() && strncmp(name, "linux", 5) != 0 && strncmp(name, "vt", 2) != 0;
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

void terminal_show(const Canvas *canvas) {
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            const Dot *dot = &canvas->dots[y * canvas->width + x];
            const wchar_t text[] = {(wchar_t)dot->code, 0};
            const attr_t marks =
                (dot->paint.bold ? A_BOLD : 0) | (dot->paint.reverse ? A_REVERSE : 0);
            cchar_t cell;
            if (dot->code != 0 && setcchar(&cell, text, marks, pair_of(dot->paint), NULL) == OK) {
                mvadd_wch(y, x, &cell);
            }
        }
    }
    refresh();
}

static void suspend(void) {
    report_mouse(false);
    endwin();
    signals_obey(SIGTSTP);
    signals_watch(SIGTSTP);
    refresh();
}

/* Also after a SIGSTOP, during which the shell will have reset the terminal. */
static void resume(void) {
    reset_prog_mode();
    report_mouse(true);
}

static bool take_event(bool no_more, Event *event) {
    const size_t used = event_decode(terminal.input, terminal.input_length, no_more, event);
    terminal.input_length -= used;
    memmove(terminal.input, terminal.input + used, terminal.input_length);
    return used > 0;
}

static Event take_signal(void) {
    const bool stops = signals_take(SIGTSTP);
    if (stops) {
        suspend();
    }
    const bool continues = signals_take(SIGCONT) || stops;
    if (continues) {
        resume();
    }
    if (signals_ending() != 0) {
        return (Event){.kind = EVENT_END};
    }
    return (Event){.kind = signals_take(SIGWINCH) || continues ? EVENT_REDRAW : EVENT_NONE};
}

static Event next_event(double seconds) {
    Event event;
    while (!take_event(false, &event)) {
        const bool partial = terminal.input_length > 0;
        const bool readable =
            signals_wait_for_input(STDIN_FILENO, partial ? escape_delay : seconds);
        event = take_signal();
        if (event.kind != EVENT_NONE) {
            break;
        }
        if (!readable) {
            take_event(true, &event);
            break;
        }
        const ssize_t length = read(STDIN_FILENO, terminal.input + terminal.input_length,
                                    sizeof terminal.input - terminal.input_length);
        if (length == 0 || (length < 0 && errno != EAGAIN)) {
            return (Event){.kind = EVENT_END};
        }
        terminal.input_length += length > 0 ? (size_t)length : 0;
    }
    return event;
}

Event terminal_wait(double seconds) {
    const Event event = next_event(seconds);
    if (event.kind == EVENT_REDRAW) {
        follow_size();
    }
    return event;
}

bool terminal_has_input(void) {
    Event event;
    return event_decode(terminal.input, terminal.input_length, false, &event) > 0;
}
