/* One game of 3-Coloring, turn by turn, for the sentence tests to hold claims against. */
#ifndef PARITY_TESTS_TURNS_H
#define PARITY_TESTS_TURNS_H

#include "engine/coloring/bob.h"
#include "support/oracle.h"

enum { LARGEST = 6, MOST_TURNS = LARGEST * LARGEST };

/* Bit row * size + column stands for a cell, counted from 0. */
typedef uint64_t Cells;

typedef struct {
    Grid grid; /* before the turn */
    Color ban, color;
    int32_t cell;
} Turn;

extern Turn turns[MOST_TURNS + 1];
extern int32_t size, turn_count, ply;
extern Turn now; /* no ban until Alice bans one, and no move until a hint gives one */

/* Fills `turns` with Alice's bans and `opponent`'s replies. A careless Bob often strays. */
void play(BobKind opponent, uint64_t seed, bool careless);

void go_to(int32_t position);
int32_t cell_at(const int32_t *place);
Cells only(int32_t cell);
int32_t distance(int32_t a, int32_t b);
Color color_at(const Grid *grid, int32_t cell);
bool fits(const Grid *grid, int32_t cell, int32_t color);
int32_t count_fitting(const Grid *grid, int32_t cell);
Cells beside(int32_t cell, Color color);
bool is_safe(const Turn *move);
bool is_fitting(const Turn *move);
int32_t count_moves(Turn move, bool (*counts)(const Turn *));
const Turn *last(void);

/* Claims about the last move, and the ending. */
bool named(void);
bool put(void);
bool alice_won(void);
bool bob_won(void);
bool conflict(void);
bool touches(void);
bool touches_last(void);

/* The ban that the latest sentence named, which the next one may prove to be a trap. */
extern Color proved_ban;

bool neither_fits(void);
bool must_alternate(void);

#define PROOF_CLAIMS                                                                               \
    {"Cell #,# touches a # and a #, so neither fits there.", neither_fits, 0}, {                   \
        "Then # and # must alternate from cell #,# to cell #,#, which puts a # beside the # at "   \
        "#,#.",                                                                                    \
            must_alternate, 0                                                                      \
    }

bool shades_are_open(void);
bool dark_is_full(void);
bool light_is_full(void);

#define STRATEGY_CLAIMS                                                                            \
    {"Dark cells get 1 and light cells get 2. Only one of the two can be banned, so the other "    \
     "is always free.",                                                                            \
     shades_are_open, 0},                                                                          \
        {"Now the dark cells are full. A light cell touches only 1s, so 3 is as safe there as 2.", \
         dark_is_full, 0},                                                                         \
    {                                                                                              \
        "Now the light cells are full. A dark cell touches only 2s, so 3 is as safe there as 1.",  \
            light_is_full, 0                                                                       \
    }

#endif
