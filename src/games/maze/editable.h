/* Maps and pawn endings in the editor and in codes. */
#ifndef PARITY_GAMES_MAZE_EDITABLE_H
#define PARITY_GAMES_MAZE_EDITABLE_H

#include "model/editable_board.h"

enum { MAZE_EDITABLE_BOARDS = 2 };
extern const EditableBoard *const maze_editable_boards[MAZE_EDITABLE_BOARDS];

#endif
