/*
 * What a kind of level is. Everything above this layer knows a level by these tables alone.
 * An ordinary game is a kind too: one with nothing at stake.
 */
#ifndef PARITY_LEVELS_LEVEL_KIND_H
#define PARITY_LEVELS_LEVEL_KIND_H

#include "levels/profile.h"
#include "store/autosave.h"
#include "table/story.h"

typedef struct {
    const LevelKind *kind;
    const char *name; /* the player types it, and saves use it; `lasting` makes one of a phrase */
    int32_t number;   /* free for the kind to use; it is not saved, so `find` must set it too */
} Level;

/* One game on the table, and the level that it is played for. */
typedef struct {
    Level level;
    Profile *profile;
    Game game;
    Attempt attempt;
    Autosave save;
    const char *board;  /* the name of the one that it began on, if a code could hold it; or NULL */
    bool credited;      /* it has been solved, and its stars have been given */
    Credit earned;      /* by this attempt; there may be none */
    bool answer_known;  /* to the player, as far as the screen may say: see levels/answer.h */
    int32_t losing_ply; /* once a player's game is over: the position after the losing move; or 0 */
    bool is_replay;     /* its moves are only shown: none is added, and nothing is saved */
    bool taken_over;    /* so the earlier moves may be another player's */
} Round;

typedef enum {
    ROUND_OPEN,
    ROUND_REFUTING, /* the computer plays both sides, to show why a move was wrong */
    ROUND_SET_BACK, /* the player's own plan has failed, and the move that lost is about to be shown
                     */
    ROUND_FAILED,
    ROUND_SOLVED,
} RoundState;

typedef enum {
    NEXT_NOTHING,
    NEXT_PLAY_ON, /* the winner is declared, but moves are still legal */
    NEXT_REVEAL,  /* go back to the move that lost, and show it */
    NEXT_RETRY,   /* go back to before the wrong move, or else to the start */
    NEXT_RESTART, /* a new attempt at the same level */
    NEXT_STAGE,   /* the level's next board */
    NEXT_LEVEL,
    NEXT_LEAVE,
} NextStep;

#define NO_COACH_NOTICE _("A level has no coach, but it has hints.")

/* How a round is played, kept and told. Most kinds share coached_rules or played_out_rules. */
typedef struct {
    void (*play)(Round *round, Move move); /* makes the player's legal move, and rules on it */
    RoundState (*state)(const Round *round);
    NextStep (*after_confirm)(const Round *round); /* nothing while the round is undecided */
    NextStep (*after_again)(const Round *round);
    const char *(*refusal)(Action action); /* optional: why the action is not allowed, or NULL */
    void (*save)(Round *round);            /* optional; it follows every change */
    void (*note_answer)(
        Round *round); /* optional: a hint, the analysis or the editor has given it away */

    /* Sets the heading, and says what the task is or how it has ended. */
    void (*tell)(Round *round, const Scene *scene, Story *story);
    /* Optional: adds paragraphs after all the others. */
    void (*introduce)(const Round *round, const Scene *scene, Story *story);
    /* Offers the keys that lead on, once the round is decided. */
    void (*offer)(const Round *round, const Scene *scene, Story *story);
    const char *leave_label;
    const char *leave_question; /* optional: for a round that cannot be taken up again */

    /* Optional, for a round against the clock. The wait is negative if nothing will come due. */
    NextStep (*tick)(Round *round, double now);
    double (*seconds_to_wait)(const Round *round, double now);
} Rules;

/* Only `rules` and `open` are needed; all else may be left out. */
struct LevelKind {
    const Rules *rules;

    /* Beyond what the rules refuse: why the action is not allowed, or NULL. */
    const char *(*refusal)(Action action);

    /*
     * Whether this kind has a level of that name. If not, it may set `error` for a name that was
     * clearly meant for it. The first such reason is shown.
     */
    bool (*find)(Profile *profile, const char *name, Level *level, Phrase *error);
    /* Whether an unfinished game that has been loaded is of this kind; if so, sets its level. */
    bool (*claim)(Round *round);
    /* What the library calls a stored game of this kind, such as "rung 3"; NULL for any other. */
    Phrase (*caption)(const Attempt *attempt);

    /*
     * Makes the game and the attempt for the round's level and stage. It changes nothing else,
     * since a level is also opened to be pictured or printed.
     */
    bool (*open)(Round *round, Phrase *error);
    /* In place of `open` for a new attempt at the level of `before`. */
    void (*reopen)(Round *round, const Round *before);
    /* The player sits down to the opened round. Takes up what he left; returns a notice, or "". */
    Phrase (*begin)(Round *round);

    /* Records a win. A kind without this has nothing at stake, so help and undo are free. */
    void (*credit)(Round *round);
    Credit (*stars)(const Profile *profile, const Level *level); /* that the level has by now */
    /* For coached_credit, and for a twin of the level: adds to its stars. */
    void (*award)(Profile *profile, const Level *level, Credit credit);
    bool moves_grade; /* a first try at it changes the player's rating */

    /* Names what comes after this round. False at the end of the series. */
    bool (*next)(const Round *round, Level *level);
    const char *next_label; /* for Enter in the key bar; by default "go on" */
    const char *farewell;   /* the notice at the end of the series, or NULL */
    bool (*skip)(const Round *round, Level *level); /* leaves it for later; otherwise like `next` */
    bool (*prepare)(
        const Round *round); /* a moment's work on what comes next; false if none is left */

    void (*head)(const Round *round, Story *story);        /* amends the heading */
    void (*tell_result)(const Round *round, Story *story); /* what a win or a failure has earned */
    Phrase (*parting_words)(Profile *profile);             /* left on the terminal at exit */
};

#endif
