/* Chase boards in the editor and in codes. */
#ifndef PARITY_GAMES_CHASE_EDITABLE_H
#define PARITY_GAMES_CHASE_EDITABLE_H

#include "model/editable_board.h"

enum { CHASE_EDITABLE_BOARDS = 1 };
extern const EditableBoard *const chase_editable_boards[CHASE_EDITABLE_BOARDS];

#endif
