/* The position of a game of Two Kings, as the other files of this folder read it. */
#ifndef PARITY_GAMES_KINGS_POSITION_H
#define PARITY_GAMES_KINGS_POSITION_H

#include "engine/kings/ending.h"
#include "games/kings/start.h"
#include "model/game_type.h"

enum { RUN_COLUMNS = 20 };

typedef struct {
    Kings kings;
    Referee referees[2 * MOVE_LIMIT + 2]; /* after each ply, up to the ending */
    Ending ending;
    Kings run[RUN_COLUMNS + 1]; /* from an ending that White has won: how he runs on */
} TwoKings;

static inline Kings *kings_of(const Game *game) {
    return &((TwoKings *)game->position)->kings;
}

/* As the scene shows them, which after the ending may be further on. */
static inline const Kings *kings_shown(const Scene *scene) {
    const TwoKings *position = scene->game->position;
    return scene->encore > 0 ? &position->run[scene->encore] : &position->kings;
}

static inline const KingsStart *kings_start_of(const Game *game) {
    return game->start.value;
}

static inline Side side_of_king(King king) {
    return king == WHITE ? SIDE_FIRST : SIDE_SECOND;
}

/* Whether to keep quiet about who is winning. The analysis, a review and the ending all tell. */
static inline bool kings_keep_secret(const Scene *scene) {
    const Game *game = scene->game;
    return kings_start_of(game)->is_quiz && scene->viewer == ROLE_NONE && !scene->analysis &&
           !scene->points_out_move && game->ply < game->end_ply;
}

#endif
