/* The legend of the marks that several games share. */
#ifndef PARITY_GAMES_COMMON_MARKS_H
#define PARITY_GAMES_COMMON_MARKS_H

#include "table/scene.h"

typedef struct {
    bool conflict, last_move;
    bool hint_has_square; /* the hint's move is made on a square, or leads to one */
} SharedMarks;

/* Those that the game names, and the cursor, the hint and the blame if the scene has them. */
Phrase marks_legend(const Scene *scene, SharedMarks shown);

#endif
