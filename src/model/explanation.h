/*
 * Why a board has its result, in a few steps. Each is a true position, some marks and one claim.
 *
 * It begins with the player's last wrong move, even one that he took back, or else with the hardest
 * decision. A sentence that lists more than 33 moves gives only the first and the last 16.
 */
#ifndef PARITY_MODEL_EXPLANATION_H
#define PARITY_MODEL_EXPLANATION_H

#include "model/marks.h"

/* From the start of the game. */
typedef struct {
    Move *moves;
    int32_t count;
    Result result; /* with best play from its end */
} PlayLine;

enum { LEAST_STEPS = 3, MOST_STEPS = 6, MOST_LINES = 8 };

typedef struct {
    Text label; /* in the outline */
    Text lead, claim;
    const char *key; /* how to read its marks; or NULL */
    Text note;       /* what else the board does not show */

    int32_t ply;      /* of its position, up to which its lines are the same */
    int32_t from_ply; /* the moves since then need telling, even beside a board */
    PlayLine lines[MOST_LINES];
    int32_t line_count;
    Marks marks;
    int32_t retry_ply; /* if it is about the player's wrong move, the ply before that; or -1 */
} WhyStep;

/* Starts as {0}. */
typedef struct {
    WhyStep steps[MOST_STEPS];
    int32_t count;
} Explanation;

/*
 * The decision that beat a player was his hardest, so his explanation begins there. Any other
 * begins where the player takes over.
 */
typedef struct {
    const Game *game;
    int32_t ply;         /* where to begin */
    bool has_wrong_move; /* which follows, as the game's last; otherwise the game stands at `ply` */
    Side side;           /* whose win or draw is to be explained */
} WhyQuestion;

/*
 * For a game whose type can `explain`, from `start_ply`. `wrong` ends with a wrong move, or is
 * empty. It leaves the game where it was. False, with nothing to free, if the work is stopped.
 */
bool explanation_make(Explanation *explanation, Game *game, int32_t start_ply,
                      const PlayLine *wrong);
void explanation_free(Explanation *explanation);

/* For a game's `explain`: a new step, for which there must be room, and a new line of it. */
WhyStep *explanation_add(Explanation *explanation, const char *label, int32_t ply);
Move *why_add_line(WhyStep *step, int32_t count, Result result);

/* Adds a sentence to its claim, unless that is empty. The second gives it a line of its own. */
void why_say(WhyStep *step, const char *sentence);
void why_list(WhyStep *step, const char *sentence);

/* Says of these two steps that they are about the question's wrong move. */
void why_blame(WhyStep *choice, WhyStep *failure, const WhyQuestion *question);

/* The first `count` moves of a game. */
PlayLine play_line_of(const Game *game, int32_t count);
void play_line_free(PlayLine *line);

/* Makes the line the game's history, and goes to its end. */
void play_line_enter(const PlayLine *line, Game *game);

#endif
