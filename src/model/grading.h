/* What a game offers to training: puzzles for its first side, by grade and by idea. */
#ifndef PARITY_MODEL_GRADING_H
#define PARITY_MODEL_GRADING_H

#include "base/grade.h"
#include "model/game.h"

typedef struct {
    const char *name; /* fixed, since progress files keep it; its chapter has that name too */
    const char *title;
    const char *gist; /* what to do, in one sentence */
    /*
     * 0 unless the generator also takes puzzles that only seem to turn on it. Practice then checks
     * each, and goes no higher than this grade, the last at which some do.
     */
    int32_t checked_up_to;
} IdeaName;

/* The daily puzzle and a rush alternate between two games, however many are added. */
enum { DAILY_TURNS = 2 };

typedef struct {
    const char
        *name; /* fixed: the names of its puzzles start with it, and progress files keep it */
    const char *title;
    int32_t daily_turn; /* 1 or 2 for those; otherwise 0 */

    /* Both by idea. Idea 0 is none: its name is empty, and it has no grade. */
    const IdeaName *ideas;
    const GradeSet *grades;
    int32_t idea_count;

    /* People pass names on, so a grade and a number must keep their start. */
    Start (*make)(int32_t grade, uint64_t number);
    /* Whether that start is free of flaws, and turns on the idea of its number. This is quick. */
    bool (*is_flawless)(int32_t grade, uint64_t number);

    /* These are about the position, which the side to move wins. The first is for the first side.
     */
    int32_t (*twin_grade)(const Game *game);
    int32_t (*idea)(const Game *game);

    /*
     * Optional: whether it has become plain, before the game's end, that the move that led to ply
     * `mistake` has lost. The side that made it is to move.
     */
    bool (*plan_has_failed)(const Game *game, int32_t mistake);

    /* The same start, and each move of a game from it, in one of two disguises: 1 or 2. */
    Start (*disguised_start)(const Game *game, int32_t disguise);
    Move (*disguised_move)(const Game *game, Move move, int32_t disguise);
} Grading;

#endif
