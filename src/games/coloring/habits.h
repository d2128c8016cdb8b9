/* Against a Bob with a habit, what counts is Alice's plan and not best play. This tells of it. */
#ifndef PARITY_GAMES_COLORING_HABITS_H
#define PARITY_GAMES_COLORING_HABITS_H

#include "games/coloring/position.h"

/* All of these are only for a game that coloring_has_habit. */

/* His answer to the ban that the player is trying out; on NO_CELL if there is none. */
Token habit_preview(const Scene *scene);

Hint habit_hint(const Game *game);

Phrase habit_prompt(const Scene *scene);
Phrase habit_words(const Scene *scene);
Phrase habit_value(const Scene *scene);
Phrase habit_nudge(const Scene *scene);
Phrase habit_answer(const Scene *scene);

#endif
