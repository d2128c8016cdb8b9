/*
 * A match as it stands during one of its games, and its lines in the record of that game.
 *
 *   match of GAME RIVAL SEED G G G   "mix" or one game; "computer" or "both"; the grades of Chase,
 *                                    mazes and races
 *   match score A B RIGHT            the points before this game, and the right answers so far
 *   match changing|choosing|opposing the step before play that is due
 *   match playing SIDE [draw]        the chooser's side, and whether he has called a draw
 *   match resigned SIDE
 */
#ifndef PARITY_MODEL_MATCH_H
#define PARITY_MODEL_MATCH_H

#include "model/game_type.h"

enum { POINTS_TO_WIN = 3, MOST_DEALINGS = 4, MATCH_GRADES = 3, RIVALS = 2 };

/* These fix its deals, so a friend who has them plays the same match. */
typedef struct {
    const Dealing *dealing; /* NULL for a mix of all */
    uint64_t seed;
    int32_t grades[MATCH_GRADES]; /* by Grading, in their order */
    bool for_two;
} MatchTerms;

/* A game's steps. Only two people have the first, and the third after one has called a draw. */
typedef enum {
    MATCH_NONE,
    MATCH_CHANGING,
    MATCH_CHOOSING,
    MATCH_OPPOSING, /* the other picks the side with which he will try to win */
    MATCH_PLAYING,
} MatchStep;

typedef struct {
    MatchTerms terms;
    /* Of the earlier games. The first rival is the player, or the first of two. */
    int32_t points[RIVALS];
    int32_t judged_right;

    MatchStep step;
    Result answer; /* of the rival who chooses, once he has */
    Side side;     /* which he plays */
    bool is_resigned;
    Side resigner;

    /* These are not saved. */
    Result dealt;   /* with best play; known once the game is decided */
    bool is_closed; /* it has no place among the unfinished games, as when it is over */
} Match;

/* Of all that the games and their variants have; NULL past the last. The second is its game. */
const Dealing *dealing_at(GameList games, int32_t index);
const GameType *dealing_game(GameList games, const Dealing *dealing);

/* The name of a Dealing, or "mix", which gives NULL. */
bool dealing_parse(GameList games, const char *name, const Dealing **dealing, Phrase *error);

/* Of the present game, from 0. */
static inline int32_t match_game_number(const Match *match) {
    return match->points[0] + match->points[1];
}

/* The rival who chooses a side in this game. */
static inline int32_t match_chooser(const Match *match) {
    return match->terms.for_two ? 1 - match_game_number(match) % RIVALS : 0;
}

/* Whether he scores with that result. Having called a draw, he may also win. */
static inline bool match_favors_chooser(const Match *match, Result result) {
    return result == match->answer || result == win_for(match->side);
}

/* What follows the word "match" in a line. */
bool match_read_line(Match *match, GameList games, const GameType *type, Reader *reader);

/* Fails the reader if the whole record cannot be that game of a match. */
void match_check(const Match *match, const Game *game, Reader *reader);
void match_write_lines(const Match *match, const GameType *type, Text *out);

#endif
