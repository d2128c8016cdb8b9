/* What a game is. Everything above this layer knows a game by this table alone. */
#ifndef PARITY_MODEL_GAME_TYPE_H
#define PARITY_MODEL_GAME_TYPE_H

#include "model/controls.h"
#include "model/dealing.h"
#include "model/editable_board.h"
#include "model/explanation.h"
#include "model/frozen.h"
#include "model/grading.h"
#include "model/review.h"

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
    int32_t pictured_player;    /* who takes no time to think, for the picture of the game */
    int32_t level_player_count; /* further ones, whom only levels have; since record 5 */
    Pace pace;
} SideType;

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
typedef enum { PICTURE_OF_GAME, PICTURE_OF_START, PICTURE_OF_REPLAY } PicturePurpose;

/* The starts that a game's page offers, as a setting. A game with a Grading has no page. */
typedef struct {
    const char *label, *detail;
    int32_t count, usual;
    const char *setting;  /* its name in the settings file, after that of the game */
    int32_t first_number; /* which stands there for the first of them */
    int32_t typical;      /* the one that pictures the game */
    bool cycles;          /* past the last comes the first */
    Phrase (*name)(int32_t index);
    Start (*make)(int32_t index, Role role);
    const char *keyword, *prompt; /* if a start can be typed: as which line of a record */
    const char *placing_label, *placing_detail; /* if its pieces can also be put there by hand */
} StartChoices;

/* A level against a player of the second side. Progress files keep the name. */
typedef struct {
    const char *name;
    int32_t player;
    const char *moral; /* what was wrong with his habit; NULL for one who cannot be beaten */
} Opponent;

/* For a game whose second side always wins at best play, so that the first waits for a slip. */
typedef struct {
    const Opponent *row; /* whom the menu offers, from the easiest on */
    int32_t row_length;
    Start (*start_against)(const Opponent *opponent);
    /* Those of the fastest win from the start, against an opponent of the row; 0 if there is none.
     */
    int32_t (*fewest_turns)(const Game *game);
    int32_t rung_count; /* of the campaign's ladder */
    Coaching (*coach)(const Scene *scene);
    /*
     * Whether this game has turns with nothing to decide; and to play past those ahead, and say so.
     * It stops a little short of the slip, unless that will be `announced` anyway.
     */
    bool (*can_skip)(const Game *game);
    Phrase (*skip)(Game *game, bool announced);
    /* Faster than asking for each best result. False if it is not for this game. */
    bool (*review)(TurningPoints *review, Game *game);
} FallibleOpponents;

/* For a game that could go on forever, and so is called and mostly watched. */
typedef struct {
    /* The menu's games for a spectator, one after the other from 0 on. */
    Start (*watched)(int32_t number, uint64_t seed);
    /* Lets a replay that was called early go on, by the computer's moves, to the usual ending. */
    void (*run_on)(Game *game);
    Footnote (*footnote)(const Game *game);
} EndlessGame;

/* For a game whose last moves the player can leave to the computer. */
typedef struct {
    /* Whether his moves from `from_ply` on have shown how he wins. TOPIC_DECIDED then says how. */
    bool (*is_decided)(const Game *game, int32_t from_ply);
    const char *offer; /* the sentence that names Enter */
    /* Optional: the next move of what that sentence foretells, and how many plies are left. */
    Move (*move)(const Game *game);
    int32_t (*plies_left)(const Game *game);
} PlayOut;

/* What a square can hold, apart from a piece that moves. */
typedef struct {
    const char *one; /* "a wall" */
    const char *all; /* "Walls", which leads their list; NULL for those that go without saying */
} SquareKind;

/* For a player who hears the board. Without this, every square is floor. */
typedef struct {
    const SquareKind *kinds;
    int32_t kind_count; /* of those that are listed; `kind_of` may give later ones */
    int32_t (*kind_of)(const Scene *scene, Square square);
    int32_t reach; /* the most rows and columns that the lists take in */
} SquareWords;

/* The rules of some of a game's boards. What it has takes the place of the game's own. */
struct Variant {
    const char *title, *goal, *rules;
    Phrase (*say[TOPICS])(const Scene *scene);
    const Grading *grading;
    const Dealing *dealing;      /* optional */
    const Grading *twin_grading; /* whose puzzles are the twins of its levels */

    /* Only one in which a game can be drawn has these. */
    int32_t moves_to_hold; /* after which a level that is a draw is solved */
    PuzzleBoard (*twin_board)(const Game *model, uint64_t number); /* unless the first side wins */
};

struct GameType {
    const char *name, *title;
    const char *menu_label, *menu_detail; /* with `starts`, for its page */
    const char *goal;                     /* who wins, in a sentence or two */
    const char *rules, *typing;           /* for the help, in the form of app/help.h */
    const char *ideas;                    /* the same, if it has no Grading to list them */
    SideType sides[SIDES];
    Role usual_role;
    Controls controls;
    StartChoices starts;

    /* Each of these is optional. */
    const FallibleOpponents *opponents;
    const EndlessGame *endless;
    const PlayOut *play_out;
    const FrozenPuzzles *frozen;
    const Grading *grading;
    const Dealing *dealing;
    const SquareWords *square_words;
    const Variant *variant; /* the one that has puzzles and deals of its own; only with a Grading */
    const EditableBoard *const
        *editable_boards; /* only with a Grading; the first is for new boards */
    int32_t editable_count;

    const StartType *start_type;
    size_t position_size;
    /* Fills the zeroed position from the game's start, and sets variant, geometry and turns. */
    void (*begin)(Game *game);
    void (*free)(void *position); /* optional: frees what it points to */
    /* Optional, for a game just read up to its last move, if records may be of earlier rules. */
    void (*migrate)(Game *game);

    /* The game's ply already counts the move in `apply`, and no longer does in `undo`. */
    Phrase (*check)(const Game *game, Move move); /* why it is illegal, or NULL */
    EndState (*apply)(Game *game, Move move);
    void (*undo)(Game *game, Move move);          /* NULL if it keeps a position for each ply */
    Square (*piece)(const Game *game, Side side); /* for games/common/king_steps.c */

    Result (*best_result)(const Game *game);         /* with best play */
    Move (*think)(const Game *game, int32_t player); /* that computer player's move */
    Hint (*hint)(const Game *game); /* optional: by default, the best player's move */
    /* Optional, in place of a review. What it gives is dropped if work_stopped. */
    void (*explain)(const WhyQuestion *question, Explanation *explanation);

    /* Optional: runs the analysis that the tiles will show, since drawing must not. */
    void (*study)(const Scene *scene);
    Tile (*tile)(const Scene *scene, Square square);
    Legend (*legend)(const Scene *scene); /* optional: of the marks that the analysis has added */
    int32_t (*pictured_ply)(const Game *game, PicturePurpose what); /* optional: by default 0 */
    Phrase (*say[TOPICS])(const Scene *scene);                      /* each optional */
};

typedef struct {
    const GameType *const *types;
    int32_t count;
} GameList;

static inline const Notation *notation_of(const Game *game, int32_t ply) {
    return game->setup.type->sides[game_side_of(game, ply)].notation;
}

/* Whose ideas the game's moves show. NULL if it has none. */
static inline const Grading *game_grading(const Game *game) {
    return game->variant != NULL ? game->variant->grading : game->setup.type->grading;
}

static inline bool game_has_draws(const Game *game) {
    return game->variant != NULL && game->variant->moves_to_hold > 0;
}

/* NULL if no match has such a board. */
static inline const Dealing *game_dealing(const Game *game) {
    return game->variant != NULL ? game->variant->dealing : game->setup.type->dealing;
}

#endif
