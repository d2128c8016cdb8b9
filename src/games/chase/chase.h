/* Chase on the table: what the parts of its GameType share. */
#ifndef PARITY_GAMES_CHASE_CHASE_H
#define PARITY_GAMES_CHASE_CHASE_H

#include "engine/chase/ideas.h"
#include "games/list.h"

typedef struct {
    ChaseStart start;
    Arena arena;
    Chase after[2 * CHASE_EMPTY_MOST + 1]; /* each ply */
    Solver *solver;
    bool prepared;
    ColorSet lit[CHASE_EMPTY_MOST]; /* Bob's replies that the scene picks out */
} ChaseGame;

static inline ChaseGame *chase_game(const Game *game) {
    return game->position;
}

static inline const Chase *chase_of(const Game *game) {
    return &chase_game(game)->after[game->ply];
}

static inline Move reply_move(const Arena *arena, Reply reply) {
    const Square at = arena->squares[reply.cell];
    return (Move){(int16_t)at.x, (int16_t)at.y, reply.color};
}

/* The position as a start, which shows its tokens and Bob's last one. */
ChaseStart chase_now(const Game *game);

/* In explain.c. */
Hint chase_hint(const Game *game);
const char *chase_idea(const Game *game);
const char *chase_prompt(const Scene *scene);
const char *chase_value(const Scene *scene);
const char *chase_look(const Scene *scene);
const char *chase_answer(const Scene *scene);
const char *chase_mistake(const Scene *scene);
const char *chase_ending(const Scene *scene);

/* In tiles.c. */
void chase_study(const Scene *scene);
Tile chase_tile(const Scene *scene, Square square);
const char *chase_diagram(const Scene *scene);
const char *chase_legend(const Scene *scene);

#endif
