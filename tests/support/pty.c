#include "support/pty.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/unicode.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static const double patience = 20;

Pty *pty_start(int32_t width, int32_t height, const char *const *argv) {
    Pty *pty = allocate(1, sizeof(Pty));
    const struct winsize size = {.ws_row = (uint16_t)height, .ws_col = (uint16_t)width};
    pty->vterm = vterm_new(height, width);
    vterm_set_utf8(pty->vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(pty->vterm), 1);
    pty->fd = posix_openpt(O_RDWR | O_NOCTTY);
    insist(pty->fd >= 0 && grantpt(pty->fd) == 0 && unlockpt(pty->fd) == 0, "posix_openpt");
    const int terminal = open(ptsname(pty->fd), O_RDWR | O_NOCTTY);
    insist(terminal >= 0 && ioctl(terminal, TIOCSWINSZ, &size) == 0, "ptsname");
    pty->started = clock_seconds();
    pty->pid = fork();
    insist(pty->pid >= 0, "fork");
    if (pty->pid == 0) {
        insist(setsid() >= 0 && ioctl(terminal, TIOCSCTTY, 0) == 0, "setsid");
        for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
            dup2(terminal, fd);
        }
        for (int fd = STDERR_FILENO + 1; fd < 64; fd++) { /* other terminals of the same test */
            close(fd);
        }
        become(argv);
    }
    close(terminal);
    return pty;
}

void pty_free(Pty *pty) {
    if (pty->pid > 0) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    close(pty->fd);
    vterm_free(pty->vterm);
    text_free(&pty->output);
    text_free(&pty->screen);
    free(pty);
}

void pty_send(Pty *pty, const char *keys) {
    write_all(pty->fd, keys, strlen(keys));
}

void pty_click(Pty *pty, int32_t x, int32_t y) {
    pty_send(pty, phrase("\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1));
}

void pty_resize(Pty *pty, int32_t width, int32_t height) {
    /* A new screen, since libvterm 0.1 can crash when it shrinks; the program redraws anyway. */
    vterm_free(pty->vterm);
    pty->vterm = vterm_new(height, width);
    vterm_set_utf8(pty->vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(pty->vterm), 1);
    pty->fed = pty->output.length;
    ioctl(pty->fd, TIOCSWINSZ,
          &(struct winsize){.ws_row = (uint16_t)height, .ws_col = (uint16_t)width});
}

bool pty_read(Pty *pty, double seconds) {
    char chunk[1 << 16];
    if (pty->closed || poll(&(struct pollfd){pty->fd, POLLIN, 0}, 1, (int)(seconds * 1000)) <= 0) {
        return false;
    }
    const ssize_t length = read(pty->fd, chunk, sizeof chunk);
    pty->closed = length <= 0;
    text_add_bytes(&pty->output, chunk, pty->closed ? 0 : (size_t)length);
    return !pty->closed;
}

/* Whole characters only: libvterm mangles one that is split between writes. */
static void feed(Pty *pty, int32_t most) {
    int32_t end = pty->fed;
    while (end < pty->output.length && end - pty->fed < most &&
           end + (int32_t)utf8_length(pty->output.bytes[end]) <= pty->output.length) {
        end += (int32_t)utf8_length(pty->output.bytes[end]);
    }
    if (end > pty->fed) {
        vterm_input_write(pty->vterm, pty->output.bytes + pty->fed, (size_t)(end - pty->fed));
    }
    pty->fed = end;
}

static const char *screen_after(Pty *pty, int32_t most) {
    int height = 0;
    int width = 0;
    feed(pty, most);
    vterm_get_size(pty->vterm, &height, &width);
    text_clear(&pty->screen);
    for (VTermPos at = {0, 0}; at.row < height; at.row++) {
        for (at.col = 0; at.col < width; at.col++) {
            VTermScreenCell cell;
            char bytes[UTF8_LONGEST];
            vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), at, &cell);
            const int32_t code = (int32_t)cell.chars[0];
            text_add_bytes(&pty->screen, bytes, utf8_encode(code > 0 ? code : ' ', bytes));
        }
        text_add_bytes(&pty->screen, "\n", 1);
    }
    return text_string(&pty->screen);
}

const char *pty_screen(Pty *pty) {
    return screen_after(pty, INT32_MAX);
}

bool pty_glimpse(Pty *pty, const char *text) {
    for (int32_t fed = pty->fed; strstr(screen_after(pty, 8), text) == NULL; fed = pty->fed) {
        if (pty->fed == fed && !pty_read(pty, patience)) {
            return false;
        }
    }
    return true;
}

bool pty_await(Pty *pty, const char *text, bool shown) {
    const double deadline = clock_seconds() + patience;
    while ((strstr(pty_screen(pty), text) != NULL) != shown) {
        if (clock_seconds() > deadline || !pty_read(pty, patience)) {
            return false;
        }
    }
    return true;
}

bool pty_find(Pty *pty, const char *text, int32_t *x, int32_t *y) {
    if (!pty_await(pty, text, true)) {
        return false;
    }
    const char *screen = pty_screen(pty);
    *x = *y = 0;
    for (const char *at = screen; at < strstr(screen, text); at += utf8_length(*at)) {
        *y += *at == '\n';
        *x = *at == '\n' ? 0 : *x + 1;
    }
    return true;
}

int pty_finish(Pty *pty) {
    int status = 0;
    while (pty_read(pty, patience)) {
    }
    if (!pty->closed) {
        kill(pty->pid, SIGKILL);
    }
    waitpid(pty->pid, &status, 0);
    pty->pid = 0;
    return status_of(status);
}

static bool is_undone(const Pty *pty, const char *done, const char *undone) {
    const char *last = NULL;
    for (const char *at = text_string(&pty->output); (at = strstr(at, done)) != NULL; at++) {
        last = at;
    }
    return last == NULL || strstr(last, undone) != NULL;
}

bool pty_is_restored(const Pty *pty) {
    struct termios modes;
    const tcflag_t wanted = ECHO | ICANON | ISIG;
    return tcgetattr(pty->fd, &modes) == 0 && (modes.c_lflag & wanted) == wanted &&
           (modes.c_iflag & ICRNL) && (modes.c_oflag & ONLCR) &&
           is_undone(pty, "\033[?25l", "25h") && is_undone(pty, "\033[?1049h", "\033[?1049l") &&
           is_undone(pty, "\033[?1000h", "\033[?1000l") &&
           is_undone(pty, "\033[?1002h", "\033[?1002l") &&
           is_undone(pty, "\033[?2004h", "\033[?2004l") &&
           is_undone(pty, "\033[?1006h", "\033[?1006l");
}
