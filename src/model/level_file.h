/*
 * Levels that players make. A level's file is a record, a bare board as `analyze` reads it, or a
 * code.
 */
#ifndef PARITY_MODEL_LEVEL_FILE_H
#define PARITY_MODEL_LEVEL_FILE_H

#include "model/design.h"

enum { LEVEL_FILE_LIMIT = 1 << 20 };

/* The whole file as UTF-8. */
bool level_file_text(const char *path, Text *text, Phrase *error);

/*
 * These two make the game up to where its one human player takes over. They leave nothing to free
 * if they fail, and do not ask whether he can win.
 */
bool level_file_load(const char *path, GameList games, Game *game, Attempt *attempt, Phrase *error);
bool level_code_load(const char *code, GameList games, Game *game, Attempt *attempt, Phrase *error);

/* For the editor, so a bare board may be illegal. `only` is its game, if that is known. */
bool level_file_design(const char *path, GameList games, const GameType *only, LevelDesign *design,
                       LevelFileForm *form, Phrase *error);

/* The same for a file's text. */
bool level_text_design(const char *text, GameList games, LevelDesign *design, LevelFileForm *form);

/*
 * For a command that takes a bare board of that game. If the input is a record or a code, the
 * reader goes on with the board of its last position.
 */
bool level_file_unwrap(Reader *reader, GameList games, const GameType *type);
bool level_file_start(const char *path, GameList games, const GameType *type, Start *start,
                      Phrase *error);

/* With NULL, any game is `wanted`. */
bool level_is_of_game(const GameType *found, const GameType *wanted, const char *name,
                      Phrase *error);

/* Fails unless that level can be edited and sent. `name` is for the error. */
bool level_is_editable(const Game *game, const char *name, Phrase *error);

/* Fails if its player loses with best play. One that is a draw asks him to hold that. */
bool level_can_be_solved(const Game *game, const char *name, Phrase *error);

/* The same for every level with that position and that player, whatever its file and its words. */
Phrase level_board_name(const Game *game);

/*
 * The same, but where only a record's moves have led a king onto a square of his own, it is left
 * out. Players have stars for such levels from before a board could say that.
 */
Phrase level_name_for_stars(const Game *game);

#endif
