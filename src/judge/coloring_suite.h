/*
 * The games that the judge plays against a solution of 3-Coloring.
 *
 * It has all 81 sequences for n = 2. For n = 3 to 7, 10, 15 and 32, it has each constant color,
 * each color until half the grid is full, random colors and the perfect Alice; and four such games
 * for n = 99 and 100. The failure reported is the first in this order, however many cores there
 * are.
 */
#ifndef PARITY_JUDGE_COLORING_SUITE_H
#define PARITY_JUDGE_COLORING_SUITE_H

#include "cli/options.h"
#include "games/coloring/coloring.h"

/* How Alice chooses her colors. */
typedef enum {
    SCRIPT_DIGITS,   /* the base-3 digits of `number` */
    SCRIPT_CONSTANT, /* `color` throughout */
    SCRIPT_USE_UP,   /* `color` until one kind of cell has run out, then all three in turn */
    SCRIPT_GIVEN,    /* the colors of `given`, with the last one repeated if they run out */
    SCRIPT_ALICE,    /* `alice`, with `number` as her seed */
} Script;

/* One game to play. */
typedef struct {
    int32_t size;
    Script script;
    Color color;
    AliceKind alice;
    uint64_t number;
    const Game *given;
} Plan;

enum { CONTEST_SIZE = 100 }; /* the largest n in the contest */

/* Grids up to this size cost so little that they get many games. */
enum { SMALL_SIZE = 6 };

/* Starts as {0}. Free `plans` afterwards. */
typedef struct {
    Plan *plans;
    int32_t count, capacity;
} ColoringSuite;

/* Lists the games, small grids first. If `given` is not NULL, it is the only game. */
void coloring_suite_build(ColoringSuite *suite, const Game *given, const Options *options);

/* Lists games that may fail as `failed` did, on smaller grids of up to SMALL_SIZE. */
void coloring_suite_build_smaller(ColoringSuite *suite, const Plan *failed);

/* Past its end the suite repeats, with other seeds. */
Plan coloring_suite_plan(const ColoringSuite *suite, int32_t index);

/* Alice's next color. */
Color plan_color(const Plan *plan, Game *game);

/* The sentence that says which game has failed. */
Phrase plan_failure_sentence(const Plan *plan);

#endif
