#include "base/work.h"

#include "base/number.h"

static Overseer in_charge;
static void *its_context;
static bool refused;

void work_oversee(Overseer overseer, void *context) {
    in_charge = overseer;
    its_context = context;
}

bool work_goes_on(int64_t done, int64_t total) {
    refused = in_charge != NULL &&
              !in_charge(its_context, total > 0 ? clamp(100 * done / total, 0, 100) : -1);
    return !refused;
}

/* Asks again, since the refusal may have been for earlier work. */
bool work_stopped(void) {
    return refused && !work_goes_on(0, 0);
}
