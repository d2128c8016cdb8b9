/* A game as its player is looking at it, which is what its squares and its words are about. */
#ifndef PARITY_MODEL_SCENE_H
#define PARITY_MODEL_SCENE_H

#include "model/marks.h"
#include "model/pencil.h"

typedef enum { HINT_NONE, HINT_NUDGE, HINT_ANSWER } HintStep;

typedef struct {
    Move move;
    Square spots[2]; /* to look at first */
    int32_t spot_count;
    int32_t reason; /* why to look there; only its game knows what it means */
} Hint;

typedef struct {
    const Game *game;
    Role viewer;
    Side seen_from;      /* the side whose player has the board before him */
    bool board_is_shown; /* the board is drawn, so words can point at it and need not name places */
    bool hides_grid;     /* a diagram keeps only its sentences */
    bool awaits_move;
    bool analysis;        /* the player has asked for it */
    bool coached;         /* the coach points out what the opponent has done wrong */
    bool in_level;        /* where nothing may tell that a move was wrong */
    bool is_secret;       /* nor who is winning at all */
    bool plays_for_draw;  /* that is all that the level asks */
    bool points_out_move; /* the last move is being shown as a mistake, or as the winning one */
    bool has_cursor;
    Square cursor;
    bool has_blame;
    Square blame;              /* where the move that lost the game was made */
    const PencilMarks *pencil; /* or NULL */
    const Marks *marks;        /* of an explanation, which needs no other study; or NULL */
    bool considering;
    Move considered; /* what the player is trying out before he makes it */
    HintStep hint_step;
    Hint hint;
    bool placing;  /* the player is putting the pieces on their start */
    Square focus;  /* where the action is, or where the player has asked to look */
    int32_t reach; /* the most rows and columns around it that a diagram takes; 0 for all */
} Scene;

typedef enum {
    TOPIC_BRIEF,         /* the start, for a list: "5×5" */
    TOPIC_TAG,           /* the game in at most seven columns, for the library */
    TOPIC_POSITION,      /* in one line: "White at (0,0), Black at (6,0)" */
    TOPIC_DIAGRAM,       /* in lines of text, if one line is not enough */
    TOPIC_START_DIAGRAM, /* the same, unless the start is an empty board */
    TOPIC_LOOK,          /* what `look` says beside its lists of squares */
    TOPIC_FILE,          /* as the commands read it */
    TOPIC_FILE_OMITS,    /* what that leaves out, if it is then read as another position */
    TOPIC_PROMPT,        /* what the viewer is to do on his move, in a few words */
    TOPIC_GOAL,          /* how the viewer wins, for a screen that has nothing else to say */
    TOPIC_OPPONENT,      /* what he is to know of the computer's play, in place of that */
    TOPIC_DECIDED,       /* how he wins from here, once he has shown that he knows */
    TOPIC_REMINDER,      /* to a player who presses Enter without having chosen a move */
    TOPIC_VALUE,         /* who is winning, and why */
    TOPIC_COMMENTARY,    /* what a spectator is told of every position, in line mode */
    TOPIC_VERDICT,       /* on the display he gets a badge, "White will win", */
    TOPIC_CAPTION,       /* and a sentence that is true of it, but seldom changes */
    TOPIC_NUDGE,         /* the hint's first step */
    TOPIC_ANSWER,        /* its move, and the reason */
    TOPIC_MISTAKE,       /* why the last move threw the game away */
    TOPIC_SETBACK,       /* how the viewer's plan has failed, although the game is not over */
    TOPIC_ENDING,        /* why the game has ended here */
    TOPIC_POINT,         /* what the game that has been won turned on */
    TOPIC_LOSS,          /* advice for a player who has lost a whole game */
    TOPIC_CAVEAT,        /* what the engine leaves out of account */
} Topic;
enum { TOPICS = TOPIC_CAVEAT + 1 };

/* The side that the viewer plays, or else the one to move. */
static inline Side scene_side(const Scene *scene) {
    return scene->viewer == ROLE_FIRST    ? SIDE_FIRST
           : scene->viewer == ROLE_SECOND ? SIDE_SECOND
                                          : game_to_move(scene->game);
}

/* A chess board is seen from the side of its player. Steps in words keep their directions. */
static inline bool scene_is_turned(const Scene *scene) {
    return scene->board_is_shown && scene->game->geometry.lettered &&
           scene->seen_from == SIDE_SECOND;
}

#endif
