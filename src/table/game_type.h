/* What a game is. Everything above this layer knows a game by this table alone. */
#ifndef PARITY_TABLE_GAME_TYPE_H
#define PARITY_TABLE_GAME_TYPE_H

#include "table/controls.h"
#include "table/craft.h"
#include "table/grading.h"
#include "table/review.h"

/* One of the computer's ways to play a side. */
typedef struct {
    const char *label; /* "Sly" */
    const char *title; /* "Sly Bob" */
    const char *habit; /* a sentence on how it plays */
} PlayerWords;

/* How fast the computer plays, in seconds before each move. */
typedef struct {
    double pause;
    int32_t refutation_plies; /* that show why this side's wrong move in a guided level loses */
    double refutation_pause;
} Pace;

typedef struct {
    const char *name;    /* in records and options: "alice" */
    const char *title;   /* in sentences: "Alice" */
    const char *keyword; /* of its moves in a record */
    const Notation *notation;
    const char *const *players;      /* the names of the computer's ways to play it */
    const PlayerWords *player_words; /* for each; NULL if there is only one */
    int32_t player_count, usual_player, best_player;
    Pace pace;
} SideType;

/* How far the player's latest moves show that he knows how to win. */
typedef enum { GRASP_NONE, GRASP_LIKELY, GRASP_PROVEN } Grasp;

/* What a coach says. Both texts are empty while he has nothing to say. */
typedef struct {
    const char *news; /* a bold line, in place of the prompt; or "" */
    Phrase text;
    bool missed; /* the player's last move let a win go, so he is offered that turn again */
} Coaching;

/* What is worth adding to an ending, and the name of the shipped replay that explains it. */
typedef struct {
    const char *text, *replay; /* both NULL if there is nothing */
} Footnote;

/* What a picture in the menu is to stand for. */
typedef enum { PICTURE_OF_GAME, PICTURE_OF_START, PICTURE_OF_REPLAY } PictureOf;

/* The starts that the menu offers, as a setting. */
typedef struct {
    const char *label, *detail;
    int32_t count, usual;
    const char *setting;  /* its name in the settings file, after that of the game */
    int32_t first_number; /* which stands there for the first of them */
    int32_t typical;      /* the one that pictures the game */
    bool cycles;          /* past the last comes the first */
    bool generated;       /* each seed gives another board */
    int32_t (*most_like)(
        const Game *game); /* if so: the one that is nearest to this game in size */
    Phrase (*name)(int32_t index);
    Start (*make)(int32_t index, uint64_t seed, Role role);
    /* Optional: the menu's games for a spectator, one after the other from 0 on. */
    Start (*watched)(int32_t number, uint64_t seed);
    const char *keyword, *prompt;           /* if a start can be typed: as which line of a record */
    const char *typed_label, *typed_detail; /* if that has an entry of its own */
} Starts;

/* A player of the second side on one of the starts. Progress files keep the name. */
typedef struct {
    const char *name;
    int32_t player, start;
    int32_t rung; /* of the ladder, if one is this very game; or 0 */
} Opponent;

/* One board of a puzzle. */
typedef struct {
    Start start;
    const char *task, *moral; /* said before it and after it; the moral may be NULL */
    int32_t goal_moves;       /* it is solved after so many good moves; 0 to play to the end */
    int32_t further_stages;   /* the puzzle's boards beyond its first */
    bool has_first_move;
    Move first_move; /* the opponent's, which stands on the board when the solver begins */
} PuzzleBoard;

/* People pass names on, so a change to what one generates needs a new kind. */
typedef struct {
    const char *name, *label, *detail;
    Side solver;
    PuzzleBoard (*make)(int32_t difficulty, int32_t number, int32_t stage);
} PuzzleKind;

struct GameType {
    const char *name, *title;
    const char *menu_label, *menu_detail;
    const char *menu_heading;   /* if it starts a group on the first page */
    const char *goal;           /* who wins, in a sentence or two */
    const char *rules, *typing; /* for the help, in the form of app/help.h */
    const char *ideas;          /* the same, if it has no Grading to list them */
    SideType sides[SIDES];
    Role usual_role;
    Controls controls;
    Starts starts;
    const Opponent *opponents; /* optional: whom the menu offers, from the easiest on */
    int32_t opponent_count;
    const PuzzleKind *puzzles;
    int32_t puzzle_count;
    const Grading *grading;     /* optional */
    const Craft *const *crafts; /* optional, and only with a Grading; the first is for new boards */
    int32_t craft_count;
    int32_t rung_count; /* of its ladder; 0 if it has none */

    const StartType *start_type;
    size_t position_size;
    /* Fills the zeroed position from the game's start, and sets geometry, opening and last turn. */
    void (*begin)(Game *game);
    void (*free)(void *position); /* optional: frees what it points to */

    /* The game's ply already counts the move in `apply`, and no longer does in `undo`. */
    Phrase (*check)(const Game *game, Move move); /* why it is illegal, or NULL */
    Outcome (*apply)(Game *game, Move move);
    void (*undo)(Game *game, Move move);          /* NULL if it keeps a position for each ply */
    Square (*piece)(const Game *game, Side side); /* for games/common/king_steps.c */
    Square (*home)(const Game *game); /* optional: where the cursor goes on every turn */

    Result (*best_result)(const Game *game);         /* with best play */
    Move (*think)(const Game *game, int32_t player); /* that computer player's move */
    /* Optional: the grasp once the player has made this move. A proven win can be played out. */
    Grasp (*grasp)(const Game *game, Move move, Grasp before);
    /*
     * Optional: whether this game has turns with nothing to decide; and to play past those ahead,
     * and say so. It stops a little short of the decision, unless that will be `announced` anyway.
     */
    bool (*can_skip)(const Game *game);
    Phrase (*skip)(Game *game, bool announced);
    Coaching (*coach)(const Scene *scene);  /* optional: for a player of the first side */
    Footnote (*footnote)(const Game *game); /* optional */
    Hint (*hint)(const Game *game);         /* optional: by default, the best player's move */
    /*
     * Optional: whether it has become plain, before the game's end, that the move that led to ply
     * `slip` has lost. The side that made it is to move.
     */
    bool (*plan_has_failed)(const Game *game, int32_t slip);
    void (*review)(Review *review,
                   Game *game); /* optional: faster than asking for each best result */

    /* Optional: runs the analysis that the tiles will show, since drawing must not. */
    void (*study)(const Scene *scene);
    Tile (*tile)(const Scene *scene, Square square);
    Legend (*legend)(const Scene *scene); /* optional: of the marks that the analysis has added */
    /*
     * Optional: for how many beats the ending goes on being acted out. That is on the screen only:
     * the tiles and the sights follow the scene's `encore`, and no move is made.
     */
    int32_t (*encore)(const Game *game);
    int32_t (*pictured_ply)(const Game *game, PictureOf what); /* optional: by default 0 */
    Phrase (*say[TOPICS])(const Scene *scene);                 /* each optional */
};

typedef struct {
    const GameType *const *types;
    int32_t count;
} GameList;

static inline const Notation *notation_of(const Game *game, int32_t ply) {
    return game->setup.type->sides[game_side_of(game, ply)].notation;
}

#endif
