/* Any game in progress: its setup, and one history of moves for undo, redo and replay. */
#ifndef PARITY_MODEL_GAME_H
#define PARITY_MODEL_GAME_H

#include "base/geometry.h"
#include "model/start.h"

typedef struct GameType GameType;
typedef struct Variant Variant;

/* The sides take turns. */
typedef enum { SIDE_FIRST, SIDE_SECOND } Side;
enum { SIDES = 2 };

/* How a game has ended, or how it will with best play. */
typedef enum { RESULT_FIRST_WINS, RESULT_SECOND_WINS, RESULT_DRAW } Result;

/* An unnamed player is one that a record says nothing about. */
typedef enum { SEAT_UNNAMED, SEAT_HUMAN, SEAT_COMPUTER } Seat;

/* Who sits at the keyboard. */
typedef enum { ROLE_FIRST, ROLE_SECOND, ROLE_BOTH, ROLE_NONE } Role;
enum { ROLES = 4 };

typedef struct {
    const GameType *type;
    Seat seats[SIDES];
    int32_t computer_players[SIDES]; /* each among its side's `players`, where it has the seat */
    uint64_t seed;
} Setup;

/* Only its game knows what it means: a number, a square, a step, or some of these. */
typedef struct {
    int16_t x, y;
    uint8_t number;
} Move;

typedef enum {
    GAME_IS_OPEN,
    GAME_IS_FINISHED,
    GAME_IS_CALLED, /* the winner is declared, but moves are still legal */
} EndState;

typedef struct {
    int32_t columns, rows; /* counted from 1; both 0 for an endless board */
    bool upwards;          /* squares are x,y with y going up, rather than row,column */
    bool lettered;         /* and are named as in chess */
    bool tiled;            /* with gutters between its cells, rather than a checkered floor */
    Square home;           /* where the cursor starts */
} Geometry;

static inline bool geometry_contains(const Geometry *board, Square square) {
    return board->rows == 0 || (square.x >= 1 && square.x <= board->columns && square.y >= 1 &&
                                square.y <= board->rows);
}

/* A positive `dy` leads up on the screen, whichever way the rows count. */
static inline Square geometry_towards(const Geometry *board, Square from, Step step) {
    return square_after(from, (Step){step.dx, (int8_t)(board->upwards ? step.dy : -step.dy)});
}

/* A comment on the position after `ply` moves. */
typedef struct {
    int32_t ply;
    Text text;
} Note;

/* A ply is one side's move; a turn is one ply of each side. */
typedef struct {
    Setup setup;
    Start start;
    void *position;         /* the type's own, after `ply` moves; it may cache what it computes */
    const Variant *variant; /* NULL if its board has the usual rules */
    Geometry geometry;
    int32_t plies_before_start; /* that count as played, for the numbers of turns */
    int32_t last_turn; /* the highest turn that the game can reach; 0 if there is no limit */

    Move *moves;
    int32_t ply, count, capacity; /* the moves from `ply` to `count` can be redone */
    int32_t changed_from;         /* the earliest move made since the autosave last looked */
    int32_t end_ply;    /* where the history reaches the end of the game; 0 if it does not */
    Result result;      /* at `end_ply` */
    EndState end_state; /* the same */
    bool plays_on;      /* past an ending that was called */

    int32_t record_version; /* of the file that it was read from, or 0 */
    Text title;
    bool is_titled_by_file; /* it has no title of its own, and shows the name of its file */
    Note *notes;
    int32_t note_count, note_capacity;
} Game;

/* The usual role, against the usual players. */
Setup setup_default(const GameType *type);

/* With both seats unnamed. */
Setup setup_of_best_players(const GameType *type);

void setup_seat(Setup *setup, Role role);
Role setup_role(const Setup *setup);

/* The side whose level it is: that of the only human player, or else the first. */
Side setup_solver(const Setup *setup);

/* Takes ownership of `start`, which must be valid. */
Game game_new(const Setup *setup, Start start);

/* The same for a game that has its setup, and may have a title and a note already. */
void game_begin(Game *game, Start start);

/* A new game with the same setup and start. */
Game game_restarted(const Game *game);

/* The same, played up to the current position. */
Game game_copy(const Game *game);

void game_free(Game *game);

/* Moves a game to a new owner, and leaves `game` empty. */
Game game_take(Game *game);

Side game_side_of(const Game *game, int32_t ply);
Side game_to_move(const Game *game);
bool game_human_to_move(const Game *game);

/* The number of the turn that the move at `ply` belongs to, and the ply that follows a turn. */
int32_t game_turn_of(const Game *game, int32_t ply);
int32_t game_ply_after(const Game *game, int32_t turn);

/* The turn of the next move; or of the last one, when looking back or at the end of the game. */
int32_t game_turn_shown(const Game *game, bool looking_back);

/* Whether the position on the board ends the game. */
bool game_over(const Game *game);

/* Whether a move could still be made: the game is not over, or its ending was only called. */
bool game_can_go_on(const Game *game);

/* From here, with best play; at the end of a game, its result. */
Result game_best_result(const Game *game);
bool game_mover_wins(const Game *game);

/* Why a move is illegal, or NULL. */
Phrase game_check(const Game *game, Move move);

/* Makes a legal move, which replaces whatever could have been redone. */
void game_play(Game *game, Move move);
void game_seek(Game *game, int32_t ply);
void game_drop_future(Game *game);

/* For a game that can go on. Discard what this and the next give if work_stopped. */
Move game_best_move(const Game *game);

/* The move of the setup's computer player, or of the best one where a person has the seat. */
Move game_computer_move(const Game *game);

/* Makes that move. False if the player stops the search for it. */
bool game_let_computer_move(Game *game);

/* The comment on the current position, to append to. */
Text *game_annotate(Game *game);
const char *game_note(const Game *game, int32_t ply);

static inline Side side_other(Side side) {
    return side == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}

static inline Result win_for(Side side) {
    return side == SIDE_FIRST ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
}

static inline Result loss_for(Side side) {
    return win_for(side_other(side));
}

/* The result must be no draw. */
static inline Side result_winner(Result result) {
    return result == RESULT_FIRST_WINS ? SIDE_FIRST : SIDE_SECOND;
}

static inline bool result_is_worse(Result result, Result than, Side side) {
    return result != than && (than == win_for(side) || result == loss_for(side));
}

/* Only a role that has one side wins or loses. */
static inline bool role_wins(Role role, Result result) {
    return role <= ROLE_SECOND && result == win_for((Side)role);
}

static inline bool role_loses(Role role, Result result) {
    return role <= ROLE_SECOND && result == loss_for((Side)role);
}

static inline Role role_of(Side side) {
    return side == SIDE_FIRST ? ROLE_FIRST : ROLE_SECOND;
}

static inline Square move_place(Move move) {
    return (Square){move.x, move.y};
}

#endif
