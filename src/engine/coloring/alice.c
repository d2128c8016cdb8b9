#include "engine/coloring/alice.h"

#include "base/random.h"

const char *const alice_names[ALICE_KINDS] = {"random", "stubborn", "perfect"};

/* Negative if ban `a` is harder on Bob than ban `b`. */
static int64_t compare_bans(const Analysis *analysis, Color a, Color b) {
    const int64_t fitting_a = count_allowed(analysis->fitting_by_color, a);
    const int64_t fitting_b = count_allowed(analysis->fitting_by_color, b);
    if (!analysis->bob_wins) {
        return fitting_a - fitting_b;
    }
    return count_allowed(analysis->safe_by_color, a) * fitting_b -
           count_allowed(analysis->safe_by_color, b) * fitting_a;
}

ColorSet alice_best(const Analysis *analysis) {
    const ColorSet candidates = analysis->flaw_count == 0 ? ALL_COLORS : analysis->trapping;
    ColorSet best = 0;
    for (Color ban = 1; ban <= COLORS; ban++) {
        if (colors_have(candidates, ban)) {
            const int64_t order = best == 0 ? -1 : compare_bans(analysis, ban, colors_lowest(best));
            best = order < 0 ? color_bit(ban) : order == 0 ? best | color_bit(ban) : best;
        }
    }
    return best;
}

Color alice_move(AliceKind kind, uint64_t seed, const Board *board, Analysis *scratch) {
    /*
     * The seed is inverted so that her choices are unrelated to those of a Bob with the same seed.
     */
    Random random = random_stream(~seed, kind == ALICE_STUBBORN ? 0 : (uint64_t)board->filled);
    ColorSet choices = ALL_COLORS;
    if (kind == ALICE_PERFECT) {
        analysis_run(scratch, board);
        choices = alice_best(scratch);
    }
    for (int32_t skipped = random_below(&random, colors_count(choices)); skipped > 0; skipped--) {
        choices = colors_without(choices, color_bit(colors_lowest(choices)));
    }
    return colors_lowest(choices);
}
