/* What a game is. Everything above this layer knows a game by this table alone. */
#ifndef PARITY_TABLE_GAME_TYPE_H
#define PARITY_TABLE_GAME_TYPE_H

#include "base/reader.h"
#include "table/review.h"
#include "table/scene.h"

typedef struct {
    const char *name;    /* "alice" */
    const char *keyword; /* of its moves in a record */
    Control control;
    bool considers;             /* a number can be looked at before it is named */
    const char *const *players; /* the computer's ways to play it */
    const char *const *habits;  /* a sentence on each; NULL if there is only one */
    int32_t player_count, usual_player, best_player;
    double pause;            /* seconds before the computer's move */
    int32_t refutation;      /* plies that show why a level's solver went wrong */
    double refutation_pause; /* between them */
    int32_t proofs;     /* deciding moves in a row, after which the rest can be played out; or 0 */
    bool skips_opening; /* this side only waits for the other's first slip */
} SideType;

/* A line of a record's start. */
typedef struct {
    const char *word;
    bool repeats;
    bool founds; /* a start needs one such line, and the first keyword is one */
    bool (*read)(Game *game, Reader *reader);
} Keyword;

/* The starts that the menu offers. */
typedef struct {
    const char *label, *detail;
    int32_t count, usual;
    bool cycles, generated;
    const char *(*name)(int32_t index);
    const char *(*lines)(int32_t index, uint64_t seed, Role role); /* of a record */
    const char *keyword, *prompt;           /* for a typed one, if there can be any */
    const char *typed_label, *typed_detail; /* if that has an entry of its own */
} Starts;

/* Names are shared between people: a change to what one generates needs a new kind. */
typedef struct {
    const char *name, *label, *detail;
    Side solver;
    bool featured; /* in the daily puzzle and in rush */
    bool staged;   /* it has as many boards as its level */
    /* The lines of a record: the start, its note, the goal and the moral. */
    const char *(*lines)(int32_t level, int32_t number, int32_t stage);
} PuzzleKind;

struct GameType {
    const char *name, *title;
    const char *menu_label, *menu_detail;
    const char *goal;                           /* the rules in a breath */
    const char *rules, *ideas, *marks, *typing; /* for the help; the last two are its tables */
    SideType sides[SIDES];
    Role usual_role;
    bool endless;  /* the ending is only called, and play may go on */
    bool narrated; /* a spectator is told the value of every position */
    Starts starts;
    const PuzzleKind *puzzles;
    int32_t puzzle_count;
    int32_t rung_count; /* that a record may name */

    /* A position starts zeroed, takes its keywords, and then begins. */
    size_t position_size;
    const Keyword *keywords;
    int32_t keyword_count;
    /* Checks the start, and sets the game's start, geometry, opening and last turn. */
    bool (*begin)(Game *game, Reader *reader);
    /* A file of a board, as the lines of a start; optional. */
    bool (*read_file)(Reader *reader, const char **lines);
    void (*free)(void *position); /* what it points to; optional */

    /* The game's ply already counts the move in `apply`, and no longer does in `undo`. */
    const char *(*check)(const Game *game, Move move); /* why it is illegal, or NULL */
    bool (*apply)(Game *game, Move move);              /* true if that ends the game */
    void (*undo)(Game *game, Move move); /* optional, if it keeps a position for each ply */
    Square (*piece)(const Game *game, Side side); /* for a side that steps */
    Square (*home)(const Game *game); /* optional: where the cursor goes on every turn */

    Side (*leader)(const Game *game);
    Move (*think)(const Game *game, int32_t player);
    bool (*decides)(const Game *game, Move move); /* it shows that the result is understood */
    Hint (*hint)(const Game *game);               /* optional: by default, the best player's move */
    /* Optional: the idea that wins here, as the title of its chapter; or NULL. */
    const char *(*idea)(const Game *game);
    void (*review)(Review *review, Game *game); /* optional: faster than asking for each leader */

    void (*study)(
        const Scene *scene); /* optional: computes what the tiles need, so they need not */
    Tile (*tile)(const Scene *scene, Square square);
    Effect (*effect)(const Scene *scene, Move move); /* optional */
    const char *(*say[TOPICS])(const Scene *scene);  /* each optional */
};

typedef struct {
    const GameType *const *types;
    int32_t count;
} GameList;

#endif
