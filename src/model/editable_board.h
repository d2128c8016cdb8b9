/*
 * What a game offers to the editor and to codes: a sort of board that is drawn square by square.
 */
#ifndef PARITY_MODEL_EDITABLE_BOARD_H
#define PARITY_MODEL_EDITABLE_BOARD_H

#include "base/grade.h"
#include "model/tile.h"

typedef struct EditableBoard EditableBoard;

enum { DRAWING_SIDE_MOST = 64, MOST_PIECES = 2, MOST_PARAMETER_VALUES = 4 };

/* A drawn board, which may be unfinished or illegal. Its squares count as its game's do. */
typedef struct {
    const GameType *type;
    const EditableBoard *editable;
    int32_t columns, rows;
    uint8_t marks[DRAWING_SIDE_MOST][DRAWING_SIDE_MOST]; /* by y - 1 and x - 1 */
    Square pieces[MOST_PIECES];                          /* 0,0 for one that is off the board */
    int32_t parameter; /* the editable board's own, such as the last ban */
    Side to_move;
    Side player; /* who is to solve it */
} BoardDrawing;

/* Something to draw with: a mark that any number of squares can have, or else a piece. */
typedef struct {
    const char *name;
    const char *advised; /* as a change, with a %s for the square */
    Tile sample;
    int32_t erases_to; /* for a mark: what is left without it; itself if it is never idle */
} Brush;

/* What keeps a board from being a level. */
typedef struct {
    Phrase words;    /* NULL if nothing does */
    Square spot;     /* where to look, or 0,0 */
    bool is_illegal; /* so that no game can begin on it, and it has no appraisal */
} BoardFault;

/* Each costs more than the one before. The first two tell different things, and the last all. */
typedef enum { APPRAISE_SOLUTION, APPRAISE_GRADE, APPRAISE_ALL } AppraisalDepth;

/* A level that its player loses has no grade. */
typedef struct {
    Result result;
    int32_t moves; /* that the winner needs; 0 if he only holds out, and in a draw */
    int32_t grade; /* 0 for none */
    int32_t decisions, surprises;
} ResultAndGrade;

enum { MOST_LINE_PLIES = 60 };

typedef struct {
    ResultAndGrade measure;
    IdeaSet ideas; /* only at APPRAISE_ALL */

    /* The solution. */
    uint64_t shaded[DRAWING_SIDE_MOST]; /* by y - 1: a bit for each square, from the lowest */
    Move line[MOST_LINE_PLIES];         /* best play: the square of each move, if it has one */
    int32_t line_plies;
} Appraisal;

/* A start, and the move that stands on it when the level begins. */
typedef struct {
    Start start;
    bool has_move;
    Move move;
} StartAndMove;

struct EditableBoard {
    int32_t number;         /* in codes, so it is fixed; and so is the order of the brushes */
    const char *draw_label; /* on the page of the workshop; NULL if it is only ever copied */
    Geometry geometry;      /* without its size */
    int32_t least_side, most_side;
    const Brush *brushes; /* in the order of their keys; a square holds the number of its mark's */
    int32_t brush_count, first_piece, piece_count;
    int32_t eraser, margin;      /* the marks that rubbing out leaves, and that a new row has */
    const char *parameter_label; /* NULL if it has none */
    const char *parameter_names[MOST_PARAMETER_VALUES];
    const char *telltales; /* characters that suggest that a faulty file is meant to be of it */
    int32_t defense_goal;  /* the moves for which the second side has to hold; 0 for all */
    const char *shading;   /* what a shaded square means; NULL if none ever is */

    /* Both fill the drawing's size, marks, pieces and setting. The second is false for the start
     * of another editable board. */
    void (*lay_out_new)(BoardDrawing *drawing);
    bool (*lay_out)(const Start *start, BoardDrawing *drawing);
    Start (*position)(const Game *game); /* as a start */

    BoardFault (*board_fault)(const BoardDrawing *drawing);
    const Variant *(*variant)(const BoardDrawing *drawing); /* optional: that of its game */
    Tile (*tile)(const BoardDrawing *drawing, Square square);

    /* The rest takes no illegal drawing. What long work gives is wrong if work_stopped. */
    StartAndMove (*open)(const BoardDrawing *drawing);
    void (*appraise)(const BoardDrawing *drawing, AppraisalDepth depth,
                     Appraisal *appraisal); /* a zeroed one */
    /* Moves the pieces to where the player wins with most trouble. False if he wins nowhere. */
    bool (*place_hardest)(BoardDrawing *drawing);
    Phrase (*say_result)(ResultAndGrade measure);
    Phrase (*say_line)(const Appraisal *appraisal); /* optional: what its squares leave out */
};

#endif
