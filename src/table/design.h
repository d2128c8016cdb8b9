/* A level as its author has it: a drawn board, and its words. */
#ifndef PARITY_TABLE_DESIGN_H
#define PARITY_TABLE_DESIGN_H

#include "table/attempt.h"
#include "table/layout.h"

/* Its title, the task that is said before it, and the moral that is said afterwards. */
typedef enum { WORDS_TITLE, WORDS_TASK, WORDS_MORAL } Words;
enum { DESIGN_WORDS = WORDS_MORAL + 1 };

typedef struct {
    Layout layout;
    int32_t goal_moves; /* as in an Attempt */
    Text words[DESIGN_WORDS];
} Design;

/* Without words. */
Design design_of_layout(const Layout *layout);

/* From the position that stands. The game must have a craft. */
Design design_of_level(const Game *game, const Attempt *attempt);

Design design_copy(const Design *design);
bool designs_equal(const Design *a, const Design *b);
void design_free(Design *design);

/* With the goal that suits that side. */
void design_set_player(Design *design, Side player);

/* These take no illegal layout. The first makes the game up to where its player takes over. */
void design_set_up(const Design *design, Game *game, Attempt *attempt);

typedef enum { FORM_RECORD, FORM_BOARD } Form;

/* As a level's file. It is a record after all if a bare board cannot say everything. */
Phrase design_as_file(const Design *design, Form form);

#endif
