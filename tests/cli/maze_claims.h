/* The sentences that sum up a proof about kings on a map, and the rules that they are held to. */
#ifndef PARITY_TESTS_MAZE_CLAIMS_H
#define PARITY_TESTS_MAZE_CLAIMS_H

#include "cli/claims.h"
#include "model/game.h"
#include "support/waiting_oracle.h"

/* What the sentence that is being checked is about. */
typedef struct {
    WaitingOracle oracle;
    Kings origin;     /* the position that is summed up */
    const Kings *end; /* of the line that is shown with it; NULL if any right line will do */
} Subject;
extern Subject subject;

/* From the blanks of the latest match. */
King king_said(int32_t word);
Square square_said(int32_t first_number);
Kings placing(King king, Square own, Square other, King to_move);

int32_t moves_of(King attacker, WhoWaits who, const Kings *kings);
bool gets_through(King king, const Kings *kings);
Result result_of(const Kings *kings);
bool is_legal(const Kings *kings, Step step);

/* Alone on the map; INT16_MAX if he has no way. The second is to it or to a square beside it. */
int32_t steps_to_goal(King king, Square from);
int32_t steps_to_block(King king, Square from, Square square);

/* Each is about the king to move. */
bool has_to_give_way(const Kings *kings);
bool has_the_wrong_turn(const Kings *kings);
bool is_blocked(const Kings *kings);
bool is_tied_down(const Kings *kings);
bool has_no_step(const Kings *kings);

/* Whether moves that change no result lead from the origin to such a position. */
bool comes_to(bool (*is_it)(const Kings *kings));

enum { SUMMARIES = 10 };
extern const Claim summaries[SUMMARIES];

#endif
