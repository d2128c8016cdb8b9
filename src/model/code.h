/*
 * A level as one word, to send to a friend.
 *
 * A code is "parity1-", where 1 is its version, then the level, and then a check. It has version 2
 * only for a map with an 'o', or with words: a title, or another goal than its side's usual one.
 * Each character after the hyphen is five bits, high bit first, from
 * 0123456789abcdefghjkmnpqrstvwxyz in either case.
 *
 *   bits      hold
 *   3         0 for a Chase board, 1 for a map, 2 for a pawn ending; 4 more if it has words
 *   1, 10     with words: 1 if it is a map with an 'o'; the goal, or 0
 *   1         with words: 1 if there is a title
 *   8, 8 each with a title: its length and its bytes, in UTF-8; after 255, another such piece
 *   6, 6      the columns less 1, and the rows less 1
 *   1, 1      the side to play, and the side to move: 0 for Alice or White
 *   2         Alice's last ban, or 0
 *   n each    each piece's square, or 0 for none; n bits hold the number of squares
 *   7 each    three squares' marks, as a + 5b + 25c; with an 'o', 9 bits as a + 8b + 64c
 *   0 to 4    zeros, up to a whole character
 *   32, 3     the CRC-32 of the code so far, in lower case and with its prefix; zeros
 *
 * Squares count from 1 at 1,1, row by row. The pieces are Bob's last token, or White and then
 * Black. Marks count from 0 in "123.#" for Chase and in "#.*+-" for a map, where 'o' is 7. In a
 * pawn ending they are a white pawn, a black one, and none. Nothing is compressed, so an 11×8 maze
 * takes 64 characters and a 64×64 one 1,937. A code is accepted only if it is exactly what its
 * level gives.
 */
#ifndef PARITY_MODEL_CODE_H
#define PARITY_MODEL_CODE_H

#include "model/design.h"

/* What every code starts with. Its version and a hyphen follow. */
#define CODE_STEM "parity"

/* With its goal and its title, but no other words. It has the lowest version that will do. */
Phrase code_of_design(const LevelDesign *design);

/* Of the bare board, and the version that this has. */
Phrase code_of(const BoardDrawing *drawing);
int32_t code_version(const BoardDrawing *drawing);

/* Whether the word ends in the check of the rest of it, which tells where a code ends. */
bool code_has_its_check(const char *word);

/* The drawing may be illegal. The first leaves nothing to free if it fails. */
bool code_parse_design(GameList games, const char *word, LevelDesign *design, Phrase *error);
bool code_parse(GameList games, const char *word, BoardDrawing *drawing, Phrase *error);

#endif
