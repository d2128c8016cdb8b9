/*
 * What a level is, and what is played for it. Everything above this layer knows a level by these
 * tables alone. An ordinary game is a level too: one with nothing at stake.
 */
#ifndef PARITY_LEVELS_LEVEL_KIND_H
#define PARITY_LEVELS_LEVEL_KIND_H

#include "levels/profile.h"
#include "model/story.h"
#include "store/autosave.h"

typedef struct Round Round;
typedef struct Series Series;

struct Level {
    const LevelKind *kind;
    const char *name; /* the player types it, and saves use it; `lasting` makes one of a phrase */
    /*
     * Makes the game and the attempt for the round's level and stage. It changes nothing else,
     * since a level is also opened to be pictured or printed. NULL in a round that came with its
     * game.
     */
    bool (*open)(Round *round, Phrase *error);
    const Series *series; /* NULL if it leads to no other */
    int32_t number;       /* for `open` and the series to use; it is not saved */

    /* What solving a puzzle counts for. */
    AchievementKind stars_kept_as;
    const char *twin_of; /* the level whose stars it wins too, or NULL */
    int32_t streak_day;  /* the day whose daily puzzle it is, if that is today; or 0 */
    bool moves_grade;    /* a first try at it changes the player's rating */
};

/* One game, and the level that it is played for. */
struct Round {
    Level level;
    Profile *profile;
    Game game;
    Attempt attempt;
    Autosave save;
    const char *board_name; /* of the one that it began on, if a code could hold it; or NULL */
    bool asks_for_draw;     /* since that is the best that its player can get */
    bool credited;          /* it has been solved, and its stars have been given */
    bool solved_before;     /* known once it is credited */
    StarSet earned;         /* by this attempt; there may be none */
    bool answer_known;      /* to the player, as far as the screen may say: see levels/answer.h */
    int32_t losing_ply; /* once a player's game is over: the position after the losing move; or 0 */
    Result slipped_from;   /* with best play, before that move */
    bool is_replay;        /* its moves are only shown: none is added, and nothing is saved */
    bool start_was_given;  /* by the player, in figures or in a file */
    bool taken_over;       /* so the earlier moves may be another player's */
    int32_t taken_over_at; /* the ply from which they are his own */
    double began, ended;   /* in the profile's seconds; the second is known once it is credited */
    bool was_resumed;      /* so those leave out the time of earlier runs */
};

typedef enum {
    ROUND_OPEN,
    ROUND_REFUTING, /* the computer plays both sides, to show why a move was wrong */
    ROUND_SET_BACK, /* the player's plan has failed, and the move that lost is about to be shown */
    ROUND_FAILED,
    ROUND_SOLVED,
} RoundState;

typedef enum {
    NEXT_NOTHING,

    /* While a round is open. */
    NEXT_MOVE,       /* make the offer's move */
    NEXT_PLY,        /* show a spectator the next move */
    NEXT_FINISH,     /* have a win played out */
    NEXT_RETRY_TURN, /* take back the turn that let a win go */

    /* Once it is decided. */
    NEXT_PLAY_ON, /* the winner is declared, but moves are still legal */
    NEXT_REVEAL,  /* go back to the move that lost, and show it */
    NEXT_RETRY,   /* go back to before the wrong move, or else to the start */
    NEXT_RESTART, /* a new attempt at the same level */
    NEXT_STAGE,   /* the level's next board */
    NEXT_LEVEL,
    NEXT_LEAVE,
} NextStep;

/* What Enter does now, and the words for that. Both texts are marked with N_, and may be NULL. */
typedef struct {
    NextStep step;
    const char *label;    /* in the line of keys */
    const char *sentence; /* among the paragraphs */
    Move move;
} EnterOffer;

#define NO_COACH_NOTICE _("A level has no coach, but it has hints.")

/* When a round is decided, and how that is told. Most kinds have coached_flow or played_out_flow.
 */
typedef struct {
    void (*play)(Round *round, Move move); /* makes the player's legal move, and judges it */
    RoundState (*state)(const Round *round);
    EnterOffer (*offer_enter)(const Round *round); /* all zero while the round is undecided */
    NextStep (*after_retry)(const Round *round);   /* for the key that retries */
    /* Sets the heading, and says what the task is or how it has ended. */
    void (*tell)(Round *round, const Scene *scene, Story *story);

    /* The rest is optional. */
    const char *(*refusal)(Action action); /* why the action is not allowed, or NULL */
    /* Adds paragraphs after all the others. */
    void (*introduce)(const Round *round, const Scene *scene, Story *story);
    /* Offers the keys beside Enter, once the round is decided. */
    void (*offer_more)(const Round *round, const Scene *scene, Story *story);
    /* Follows every move, in place of crediting a win and seeking the move that lost. */
    void (*conclude)(Round *round);
    void (*resign)(Round *round); /* while it is open */
} RoundFlow;

/* How a level is played, kept and credited. Only `flow` is needed. */
struct LevelKind {
    const RoundFlow *flow;
    const char *(*refusal)(Action action); /* beyond what the flow refuses */
    const char *leave_label;               /* for Esc; by default "menu" */
    const char *leave_question;            /* for a round that cannot be taken up again */

    /* Whether an unfinished game that has been loaded is of this kind; if so, sets its level. */
    bool (*claim)(Round *round);
    /* What the library calls a stored game of this kind, such as "rung 3"; NULL for any other. */
    Phrase (*caption)(const Attempt *attempt);
    /* The player sits down to the opened round. Takes up what he left; returns a notice, or "". */
    Phrase (*begin)(Round *round);
    void (*save)(Round *round); /* it follows every change */

    /* Records a win. A kind without this has nothing at stake, so help and undo are free. */
    void (*credit)(Round *round);
    StarSet (*stars)(const Profile *profile, const Level *level); /* that the level has by now */
    bool has_fixed_board; /* so its answer can be given away, and then only a twin wins its stars */
    bool keeps_secret;    /* of who is winning, until the round is decided */
    void (*note_mistake)(Round *round); /* at the position before the wrong move */

    void (*head)(const Round *round, Story *story);        /* amends the heading */
    void (*tell_result)(const Round *round, Story *story); /* what a win or a failure has earned */

    /* For a round against the clock. The alarm is when it next needs a tick, or 0 for never. */
    NextStep (*tick)(Round *round);
    double (*alarm)(const Round *round);
};

/* Levels that lead one to the next. Any member may be left out. */
struct Series {
    bool (*next)(const Round *round, Level *level); /* false at the end */
    const char *next_label;                         /* for Enter; by default "go on" */
    const char *farewell;                           /* the notice at the end */
    bool (*skip)(const Round *round, Level *level); /* leaves it for later; otherwise like `next` */
    /* A moment's work on what comes next. False if none is left. */
    bool (*prepare)(const Round *round);
    bool is_for_spectator; /* so a game that is taken over leaves it */

    /* These take the place of the kind's. */
    const char *(*refusal)(Action action);
    void (*head)(const Round *round, Story *story);
    void (*tell_result)(const Round *round, Story *story);
};

#endif
