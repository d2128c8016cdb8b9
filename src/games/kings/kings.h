/* Two Kings on the table: what the parts of its GameType share, and what `verdict` needs. */
#ifndef PARITY_GAMES_KINGS_KINGS_H
#define PARITY_GAMES_KINGS_KINGS_H

#include "engine/kings/ending.h"
#include "games/list.h"

typedef struct {
    Kings kings;
    Referee referees[2 * MOVE_LIMIT + 2]; /* after each ply, up to the ending */
    Ending ending;
    int32_t short_run; /* the moves of a run that ends this game; 0 for the usual number */
    bool cone;         /* the published rule's is drawn */
    bool quiz;         /* a spectator is to judge the moves for himself */
} TwoKings;

static inline Kings *kings_of(const Game *game) {
    return &((TwoKings *)game->position)->kings;
}

static inline Side side_of_king(King king) {
    return king == WHITE ? SIDE_FIRST : SIDE_SECOND;
}

/* Whether to keep quiet about who is winning. The analysis, a review and the ending all tell. */
static inline bool kings_keep_secret(const Scene *scene) {
    const Game *game = scene->game;
    return ((const TwoKings *)game->position)->quiz && scene->viewer == ROLE_NONE &&
           !scene->analysis && !scene->mistake && game->ply < game->end_ply;
}

/* As the start of a record. */
const char *kings_lines(const Kings *kings);

/* In explain.c. The reason for a verdict is a statement that stands after a colon. */
const char *kings_why(const Kings *kings);
const char *kings_value(const Scene *scene);
const char *kings_look(const Scene *scene);
const char *kings_answer(const Scene *scene);
const char *kings_mistake(const Scene *scene);
const char *kings_ending(const Scene *scene);
const char *kings_caveat(const Scene *scene);

/* In tiles.c. */
Tile kings_tile(const Scene *scene, Square square);
const char *kings_legend(const Scene *scene);

#endif
