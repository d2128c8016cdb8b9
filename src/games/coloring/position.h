/* The position of a game of 3-Coloring, as the other files of this folder read it. */
#ifndef PARITY_GAMES_COLORING_POSITION_H
#define PARITY_GAMES_COLORING_POSITION_H

#include "engine/coloring/alice.h"
#include "engine/coloring/bob.h"
#include "engine/coloring/checkerboard.h"
#include "engine/coloring/trap.h"
#include "model/game_type.h"
#include "model/place.h"

/* What has been found out about one position. Each part is found when it is first asked for. */
typedef struct {
    bool analyzed;
    Trap traps[COLORS + 1]; /* by ban; each has none until it is sought */
    bool knows_bans_before;
    ColorSet bans_before;
    Trap trap_before;
    bool knows_plan;
    Color planned_ban; /* that the plan had to begin with, or EMPTY */
    HabitPlan plan;
} ColoringFindings;

typedef struct {
    Board board;
    CheckerboardTally tally;
    Bob bob;
    Analysis analysis; /* it keeps its memory, and is of this position once that is `analyzed` */
    ColoringFindings found;
    bool has_findings;
    int32_t fewest_turns; /* against Bob's habit, from the start; 0 until it is asked for */
} Coloring;

static inline Coloring *coloring_of(const Game *game) {
    return game->position;
}

static inline Board *board_of(const Game *game) {
    return &coloring_of(game)->board;
}

static inline Cell cell_at(const Board *board, Square square) {
    return board_cell(board, (int32_t)square.y, (int32_t)square.x);
}

/* "2,3", as a sentence names the cell. */
static inline Phrase coloring_place(const Game *game, Cell cell) {
    return place_as_typed(game, square_of(board_of(game), cell));
}

static inline Move token_move(const Board *board, Token token) {
    return (Move){(int16_t)board_column(board, token.cell), (int16_t)board_row(board, token.cell),
                  token.color};
}

/* The color that Bob may not play now; EMPTY when it is not his move. */
static inline Color coloring_ban(const Game *game) {
    return game->ply % 2 == 1 ? game->moves[game->ply - 1].number : EMPTY;
}

/* Alice's latest ban, answered or not; EMPTY before her first. */
static inline Color coloring_last_ban(const Game *game) {
    const int32_t ply = (game->ply - 1) / SIDES * SIDES;
    return game->ply > 0 ? game->moves[ply].number : EMPTY;
}

static inline CheckerboardStage coloring_stage(const Game *game) {
    return checkerboard_stage(board_of(game), &coloring_of(game)->tally);
}

/* Whether the computer plays Bob in that way. */
static inline bool coloring_bob_is(const Game *game, BobKind kind) {
    return game->setup.seats[SIDE_SECOND] == SEAT_COMPUTER &&
           game->setup.computer_players[SIDE_SECOND] == (int32_t)kind;
}

/* Whether it plays him by a habit, from the empty grid that the habit is meant for. */
bool coloring_has_habit(const Game *game);

/* The first is for any game with such a Bob, and the second needs that grid too. */
Token coloring_habit_move(const Game *game, Color ban);
int32_t coloring_fewest_turns(const Game *game);

/* What these give stays as it is until a token is placed or taken back. */

const Analysis *coloring_analysis(const Game *game);

/* Against his habit. While Bob is to move, it begins with the ban that he has been given. */
const HabitPlan *coloring_plan(const Game *game);

/* The shortest for any of `bans`, each of which must trap Bob. */
const Trap *coloring_trap(const Game *game, ColorSet bans);

/* The trapping bans before Bob's last token; and if there were any, the trap that he was in. */
ColorSet coloring_bans_before(const Game *game);
const Trap *coloring_trap_before(const Game *game);

/* Whether Alice's latest ban trapped Bob when she made it. It then does for as long as she keeps
 * it. */
bool coloring_is_trapped(const Game *game);

/* For when the board changes. */
void coloring_forget(Coloring *coloring);

#endif
