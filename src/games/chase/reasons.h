/* What a proof finds, as a hint and in a sentence. */
#ifndef PARITY_GAMES_CHASE_REASONS_H
#define PARITY_GAMES_CHASE_REASONS_H

#include "games/chase/position.h"

/* "3,2"; "3,2 or 4,2"; "1 at 3,2". */
Phrase chase_cell_name(const Game *game, int32_t cell);
Phrase chase_list_cells(const Game *game, Cells cells);
Phrase chase_reply_name(const Game *game, Reply reply);

/* For a line as chase_ban_fault takes it. */
Phrase chase_say_fault(const Game *game, const ChaseLine *line);

/* For a line that ends with a token of Bob's after which he has not yet lost, but will. */
Phrase chase_say_slip(const Game *game, const ChaseLine *line);

Hint chase_hint(const Game *game);
Phrase chase_nudge(const Scene *scene);
Phrase chase_mistake(const Scene *scene);
Phrase chase_point(const Scene *scene);

#endif
