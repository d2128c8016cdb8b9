/* The ideas of the games that have a Grading: those of a game, and how the player does on each. */
#ifndef PARITY_LEVELS_IDEAS_H
#define PARITY_LEVELS_IDEAS_H

#include "store/progress.h"

/* 0 if the game has no idea of that name. */
int32_t idea_by_name(const Grading *grading, const char *name);

/*
 * The names of those that the side to move at ply `from` has met since, in the order in which it
 * met them, and parted by spaces.
 */
Phrase idea_names_since(Game *game, int32_t from);

/* The same for best play from here on. This takes any game. */
Phrase idea_names_ahead(const Game *game);
Phrase idea_first_of(const char *names);

typedef struct {
    int32_t solved, tried;
} SolvedShare;

/* A first try counts for each idea that its solution showed, or against each that was still to
 * find. */
SolvedShare idea_share(const Progress *progress, const char *idea);

#endif
