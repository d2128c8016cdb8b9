/* A 3-Coloring solution for the judge to find fault with. Its argument names the fault. */
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char *fault = "";

static bool has(const char *name) {
    return strcmp(fault, name) == 0;
}

/* As strict as the strictest correct solution: digits, then one newline. */
static int32_t read_number(void) {
    int32_t number = 0;
    for (int character = getchar(); character != '\n'; character = getchar()) {
        if (character < '0' || character > '9') {
            exit(9);
        }
        number = number * 10 + character - '0';
    }
    return number;
}

_Noreturn static void wait_forever(void) {
    for (;;) {
        pause();
    }
}

_Noreturn static void flood(FILE *stream, const char *text) {
    for (;;) {
        fputs(text, stream);
    }
}

static void insist(bool done) {
    if (!done) {
        exit(9);
    }
}

static void tell_group(void) {
    FILE *file = fopen("group", "a");
    insist(file != NULL && fprintf(file, "%d\n", getpgrp()) > 0 && fclose(file) == 0);
}

static void compute_for(double seconds) {
    const clock_t start = clock();
    while ((double)(clock() - start) < seconds * CLOCKS_PER_SEC) {
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): it is there to fill the stack */
static void descend(int32_t kilobytes) {
    volatile char frame[1024];
    frame[kilobytes % 1024] = 1;
    if (kilobytes > 0) {
        descend(kilobytes - 1);
    }
    insist(frame[kilobytes % 1024] == 1);
}

/* What a right solution may do before it plays. */
static void dawdle(void) {
    if (has("slow") || has("slow-thread")) {
        compute_for(0.05);
    }
    if (has("deep")) {
        descend(32 << 10);
    }
    for (int32_t i = 0; has("litters") && i < 2000; i++) {
        static char *volatile litter;
        litter = malloc(100000);
        insist(litter != NULL);
        memset(litter, 1, 100000);
        free(litter);
    }
    if (has("reserves")) {
        insist(mmap(NULL, 1 << 30, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED);
    }
    if (has("awaits-go")) {
        tell_group();
        while (access("go", F_OK) != 0) {
            usleep(10000);
        }
    }
}

static void misbehave_at_start(void) {
    if (has("orphan")) {
        tell_group();
        insist(fork() >= 0);
        wait_forever();
    }
    if (has("stray")) {
        if (fork() == 0) {
            setpgid(0, 0);
            tell_group();
            compute_for(100);
        }
        wait(NULL);
    }
    insist(!has("to-file") || freopen("output.txt", "w", stdout) != NULL);
    if (has("hoards")) {
        static volatile char hoard[64 << 20];
        for (size_t at = 0; at < sizeof hoard; at += 1024) {
            hoard[at] = 1;
        }
        wait_forever();
    }
    if (has("long-errors")) {
        fprintf(stderr, "diagnosis\n%20000s\nsummary\n", "");
        exit(1);
    }
    if (has("closes-output")) {
        close(STDOUT_FILENO);
    }
    if (has("prompt")) {
        printf("\033[2J%%n\n");
        fputs("\033]0;title\a\n", stderr);
    }
    if (has("endless-word") || has("endless-blanks")) {
        flood(stdout, has("endless-word") ? "1111" : " \n");
    }
    if (has("endless-errors") || has("spins")) {
        flood(stderr, has("spins") ? "" : "debug\n");
    }
    if (has("never-reads") || has("closes-output")) {
        wait_forever();
    }
}

/* The cell number `index` of the even kind or the odd one, in reading order. */
static void answer(int32_t size, int32_t color, int32_t odd, int32_t index) {
    const int32_t row = size % 2 == 1 ? (2 * index + odd) / size : 2 * index / size;
    const int32_t column =
        size % 2 == 1 ? (2 * index + odd) % size : 2 * index % size + (row + odd) % 2;
    printf(has("untidy")       ? "\r\n  %d\t%d \r\n +%d\r\n\r\n"
           : has("no-newline") ? "%d %d %d"
                               : "%d %d %d\n",
           color, row + !has("from-zero"), column + 1);
    if (has("chatty")) {
        fprintf(stderr, "%100000d", index);
    }
    if (!has("no-flush") && !(has("one-lapse") && index == 1)) {
        fflush(stdout);
    }
}

static void play(int32_t size, const int32_t *bans) {
    const int32_t cells[2] = {(size * size + 1) / 2, size * size / 2};
    int32_t used[2] = {0, 0};
    for (int32_t turn = 0; turn < size * size - has("stops-early"); turn++) {
        const int32_t ban = bans != NULL ? bans[turn] : read_number();
        const int32_t odd = used[0] == cells[0] || (ban == 1 && used[1] < cells[1]);
        int32_t color = ban != odd + 1 || has("banned") || has("banned-then-crash") ? odd + 1 : 3;
        if ((has("conflict") || (has("from-five") && size >= 5)) && color == 3) {
            color = 2 - odd;
        }
        answer(size, color, odd, has("taken") ? 0 : used[odd]);
        used[odd]++;
        if (has("crash") || (has("from-twenty") && size >= 20) ||
            (has("banned-then-crash") && color == ban)) {
            raise(SIGABRT);
        }
    }
}

static void *solve(void *unused) {
    dawdle();
    misbehave_at_start();
    const int32_t size = read_number();
    static int32_t bans[100 * 100];
    for (int32_t turn = 0; has("reads-all") && turn < size * size; turn++) {
        bans[turn] = read_number();
    }
    play(size, has("reads-all") ? bans : NULL);
    if (has("extra")) {
        puts("done");
    }
    if (has("lingers")) {
        wait_forever();
    }
    return unused;
}

int main(int argc, char **argv) {
    fault = argc > 1 ? argv[1] : "";
    if (has("slow-thread")) { /* the first thread only sleeps, as a JVM's does */
        pthread_t thread;
        insist(pthread_create(&thread, NULL, solve, NULL) == 0 && pthread_join(thread, NULL) == 0);
    } else {
        solve(NULL);
    }
    return has("status") ? 3 : 0;
}
