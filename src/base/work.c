#include "base/work.h"

#include "base/number.h"

static Overseer current_overseer;
static void *overseer_context;
static bool refused;

void work_oversee(Overseer overseer, void *context) {
    current_overseer = overseer;
    overseer_context = context;
}

bool work_goes_on(int64_t done, int64_t total) {
    refused =
        current_overseer != NULL &&
        !current_overseer(overseer_context, total > 0 ? clamp(100 * done / total, 0, 100) : -1);
    return !refused;
}

/* Asks again, since the refusal may have been for earlier work. */
bool work_stopped(void) {
    return refused && !work_goes_on(0, 0);
}
