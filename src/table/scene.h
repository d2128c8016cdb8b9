/* A game as its player is looking at it, which is what its squares and its words are about. */
#ifndef PARITY_TABLE_SCENE_H
#define PARITY_TABLE_SCENE_H

#include "table/game.h"
#include "table/style.h"

typedef enum { HINT_NONE, HINT_LOOK, HINT_ANSWER } HintStep;

typedef struct {
    Move move;
    Square spots[2]; /* to look at first */
    int32_t spot_count;
} Hint;

typedef struct {
    const Game *game;
    Role viewer;
    bool awaits_move;
    bool analysis; /* the player has asked for it */
    bool mistake;  /* the last move is being shown as a mistake, or as the winning one */
    bool has_cursor;
    Square cursor;
    bool has_blame;
    Square blame; /* where the move that lost the game was made */
    bool considering;
    Move considered; /* what the player is trying out before he makes it */
    HintStep hint_step;
    Hint hint;
    Square focus;  /* where the action is, or where the player has asked to look */
    int32_t reach; /* the most rows and columns around it that a diagram takes; 0 for all */
} Scene;

enum { PENCIL_NUMBERS = 3 };

/* Every state has a character of its own, so none needs color. */
typedef struct {
    Style style;
    int32_t glyph;
    int32_t plain_glyph; /* for a terminal without that glyph or 256 colors; 0 for the same */
    char detail[8];      /* ASCII after the glyph, where there is room */
    const char *marks;   /* two characters to put around it, or NULL */
    const char *caption; /* for a large tile, or NULL */
    uint8_t pencil;      /* bit n: the number n is pencilled in, in place of the glyph */
    uint8_t lit;         /* of those, the ones that are picked out */
    bool framed;
    bool alarm;            /* in a conflict: its marks and its edges are red */
    char texture;          /* fills it where there are not 256 colors */
    char labels[SIDES][4]; /* tags for each side, after the glyph */
} Tile;

typedef enum {
    TOPIC_BRIEF,         /* the start, for a list: "5×5" */
    TOPIC_TAG,           /* the game in at most seven columns, for the library */
    TOPIC_POSITION,      /* in one line: "White at (0,0), Black at (6,0)" */
    TOPIC_DIAGRAM,       /* in lines of text, if one line is not enough */
    TOPIC_START_DIAGRAM, /* the same, unless the start is an empty board */
    TOPIC_FILE,          /* as the commands read it */
    TOPIC_FILE_OMITS,    /* what that leaves out, if it is then read as another position */
    TOPIC_PROMPT,        /* what the side to move is to do */
    TOPIC_REMINDER,      /* to a player who presses Enter without having chosen a move */
    TOPIC_VALUE,         /* who is winning, and why */
    TOPIC_COMMENTARY,    /* what a spectator is told of every position */
    TOPIC_LOOK,          /* the hint's first step */
    TOPIC_ANSWER,        /* its move, and the reason */
    TOPIC_MISTAKE,       /* why the last move threw the game away */
    TOPIC_ENDING,        /* why the game has ended here */
    TOPIC_LOSS,          /* advice for a player who has lost a whole game */
    TOPIC_CAVEAT,        /* what the engine leaves out of account */
    TOPIC_LEGEND,        /* the game's own marks that are on the board now */
    TOPIC_MARKS,         /* the others, such as those of the last move and the hint */
} Topic;
enum { TOPICS = TOPIC_MARKS + 1 };

/* The side that the viewer plays, or else the one to move. */
static inline Side scene_side(const Scene *scene) {
    return scene->viewer == ROLE_FIRST    ? SIDE_FIRST
           : scene->viewer == ROLE_SECOND ? SIDE_SECOND
                                          : game_to_move(scene->game);
}

/* What tells an even square from an odd one without color. */
static inline int32_t floor_glyph(Square square) {
    return ((square.x ^ square.y) & 1) == 0 ? (int32_t)U'·' : ':';
}

/* The variant of a paired style that suits the square. */
static inline Style checkered(Style even, Square square) {
    return (Style)((int32_t)even + (int32_t)((square.x ^ square.y) & 1));
}

#endif
