/*
 * Every game, in the order of the menu.
 *
 * To add one, follow tests/app/tiny.c. Put its rules and its solver in engine/NAME, fill in a
 * GameType in games/NAME, and add that to list.c. It then has history, records, review, autosave
 * and line mode. A command of its own is a row in cli/command_table.c. The optional parts give it
 * more:
 *
 *   menu_label and starts   a page that remembers its choices
 *   a Dealing               matches
 *   a Grading               training, practice and a curve on the Progress page; so can a Variant
 *   explain                 an explanation in place of the review
 *   an EditableBoard        the editor and codes
 */
#ifndef PARITY_GAMES_LIST_H
#define PARITY_GAMES_LIST_H

#include "model/game_type.h"

extern const GameList all_games;

#endif
