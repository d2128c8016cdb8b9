#include "levels/profile.h"

#include "base/random.h"

void profile_init(Profile *profile, GameList games, const LevelCatalog *catalog,
                  const char *program) {
    *profile = (Profile){
        .catalog = catalog, .progress.store = &profile->store, .campaign.store = &profile->store};
    store_init(&profile->store, games, program);
}

void profile_free(Profile *profile) {
    run_memory_free(&profile->memory);
    campaign_free(&profile->campaign);
    progress_free(&profile->progress);
    store_free(&profile->store);
}

uint64_t profile_take_seed(Profile *profile) {
    const uint64_t seed = profile->seed;
    Random random = {seed};
    profile->seed = (uint64_t)random_below(&random, 1000000000);
    return seed;
}
