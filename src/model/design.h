/* A level as its author has it: a drawn board, and its words. */
#ifndef PARITY_MODEL_DESIGN_H
#define PARITY_MODEL_DESIGN_H

#include "model/attempt.h"
#include "model/drawing.h"

/* Its title, the task that is said before it, and the moral that is said afterwards. */
typedef enum { WORDS_TITLE, WORDS_TASK, WORDS_MORAL } DesignTextKind;
enum { DESIGN_WORDS = WORDS_MORAL + 1 };

typedef struct {
    BoardDrawing drawing;
    int32_t goal_moves; /* as in an Attempt */
    Text words[DESIGN_WORDS];
} LevelDesign;

/* Without words. */
LevelDesign design_of_drawing(const BoardDrawing *drawing);

/* From the position that stands. The game must have an editable board. */
LevelDesign design_of_level(const Game *game, const Attempt *attempt);

LevelDesign design_copy(const LevelDesign *design);
bool designs_equal(const LevelDesign *a, const LevelDesign *b);
void design_free(LevelDesign *design);

/* With the goal that suits that side. */
void design_set_player(LevelDesign *design, Side player);

/* These take no illegal drawing. The first makes the game up to where its player takes over. */
void design_set_up(const LevelDesign *design, Game *game, Attempt *attempt);

typedef enum { FORM_RECORD, FORM_BOARD } LevelFileForm;

/* As a level's file. It is a record after all if a bare board cannot say everything. */
Phrase design_as_file(const LevelDesign *design, LevelFileForm form);

#endif
