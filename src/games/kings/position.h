/* The position of a game of Two Kings, as the other files of this folder read it. */
#ifndef PARITY_GAMES_KINGS_POSITION_H
#define PARITY_GAMES_KINGS_POSITION_H

#include "engine/kings/ending.h"
#include "games/kings/start.h"
#include "model/game_type.h"

typedef struct {
    Kings kings;
    Referee referees[2 * MOVE_LIMIT + 2]; /* after each ply, up to the ending */
    Ending ending;
} TwoKings;

static inline Kings *kings_of(const Game *game) {
    return &((TwoKings *)game->position)->kings;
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
    return scene->is_secret ||
           (kings_start_of(game)->is_quiz && scene->viewer == ROLE_NONE && !scene->analysis &&
            !scene->points_out_move && game->ply < game->end_ply);
}

#endif
