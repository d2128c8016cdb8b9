/* `make exhaustive`: the engine against minimax on every 4×4 position. Too slow for CI. */
#include "support/oracle.h"

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    const Census census = oracle_census(4);
    printf("%" PRId64 " positions: Bob wins %" PRId64 ", one winning color %" PRId64
           ", three %" PRId64 "; %" PRId64 " disagreements\n",
           census.positions, census.bob_wins, census.one_color, census.three_colors,
           census.disagreements);
    return !(census.disagreements == 0 && census.positions == 70747162 &&
             census.bob_wins == 1586365 && census.one_color == 4307436 &&
             census.three_colors == 64853361);
}
