#include "base/clock.h"

#include "base/random.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SECONDS_A_DAY = 86400 };

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int32_t day_of(struct tm *date) {
    return (int32_t)(timegm(date) / SECONDS_A_DAY);
}

int32_t clock_today(void) {
    const time_t now = time(NULL);
    struct tm local;
    localtime_r(&now, &local);
    return day_of(&local);
}

Phrase day_name(int32_t day) {
    const time_t moment = (time_t)day * SECONDS_A_DAY;
    struct tm date;
    gmtime_r(&moment, &date);
    return phrase("%04d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

bool day_parse(const char *name, int32_t *day) {
    struct tm date = {0};
    if (strptime(name, "%Y-%m-%d", &date) == NULL) {
        return false;
    }
    *day = day_of(&date);
    return *day >= 0 && strcmp(day_name(*day), name) == 0;
}

uint64_t clock_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random random =
        random_stream((uint64_t)now.tv_sec ^ (uint64_t)getpid() << 32, (uint64_t)now.tv_nsec);
    return (uint64_t)random_below(&random, 1000000000);
}

Phrase clock_span(int64_t seconds) {
    const int minutes = (int)(seconds / 60);
    return minutes < 60 ? phrase("%d:%02d", minutes, (int)(seconds % 60))
                        : phrase("%d:%02d:%02d", minutes / 60, minutes % 60, (int)(seconds % 60));
}
