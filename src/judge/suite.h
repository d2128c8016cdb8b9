/* The games that the judge plays. */
#ifndef PARITY_JUDGE_SUITE_H
#define PARITY_JUDGE_SUITE_H

#include "cli/options.h"
#include "games/coloring/coloring.h"

typedef enum {
    SCRIPT_DIGITS,   /* the base-3 digits of `number` */
    SCRIPT_CONSTANT, /* `color` throughout */
    SCRIPT_USE_UP,   /* `color` until one kind of cell has run out, then all three in turn */
    SCRIPT_GIVEN,    /* the colors of `given`, and then its last */
    SCRIPT_ALICE,    /* `alice`, with `number` as her seed */
} Script;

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
enum { SMALL = 6 };

/* Starts as {0}. Free `plans` afterwards. */
typedef struct {
    Plan *plans;
    int32_t count, capacity;
} Suite;

/* Small grids first; or else just the game that is `given`. */
void suite_build(Suite *suite, const Game *given, const Options *options);

/* Games on smaller SMALL grids that may fail as `failed` did. */
void suite_build_smaller(Suite *suite, const Plan *failed);

/* Game `index`; past the end the suite repeats, with other seeds. */
Plan suite_plan(const Suite *suite, int32_t index);

Color plan_color(const Plan *plan, Game *game);

/* The sentence that says which game has failed. */
const char *plan_failure(const Plan *plan);

#endif
