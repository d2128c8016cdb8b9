#include "base/random.h"

uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

Random random_stream(uint64_t seed, uint64_t stream) {
    Random random = {seed};
    random.state = random_next(&random) + stream;
    random.state = random_next(&random);
    return random;
}

int32_t random_below(Random *random, int32_t bound) {
    return (int32_t)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

int32_t random_between(Random *random, int32_t least, int32_t most) {
    return least + random_below(random, most - least + 1);
}
