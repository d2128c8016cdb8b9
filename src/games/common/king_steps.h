/* The controls of Two Kings and Mazes. The game's `piece` says where each king stands. */
#ifndef PARITY_GAMES_COMMON_KING_STEPS_H
#define PARITY_GAMES_COMMON_KING_STEPS_H

#include "engine/kings/kings.h"
#include "model/game_type.h"

enum { KEYPAD_KEYS = 9 };

extern const Binding keypad_keys[KEYPAD_KEYS];

/* With NumLock off, the corners of the keypad are End, PgDn, Home and PgUp, and the rest arrows. */
extern const Binding keypad_keys_on_move[KEYPAD_KEYS];

extern const Notation step_notation;

Intent king_press(const Scene *scene, Action action);
Intent king_click(const Scene *scene, Square square);
Intent king_type(const Scene *scene, Reader *reader, const char *line);
ControlPad king_pad(const Scene *scene);
KeepInView king_in_view(const Scene *scene);

/* Why the move is no king's step at all, or NULL. */
Phrase king_check(const Game *game, Move move);

/* The move of the king to move that leads to `square`. It is illegal if that is no neighbor. */
Move king_move_to(const Game *game, Square square);

/* The hint's move as a sentence: "Step up to (3,4)." */
Phrase king_advice(const Scene *scene);

/* Where both kings stand, for TOPIC_POSITION. */
Phrase king_position(const Scene *scene);

/* The rest of a line such as "first black". */
bool king_read_side(Reader *reader, King *king);

/* Whether the hint's answer is a step onto this square. */
bool king_is_hinted_to(const Scene *scene, Square square);

static inline Step move_step(Move move) {
    return (Step){(int8_t)move.x, (int8_t)move.y};
}

static inline Move step_move(Step step) {
    return (Move){.x = step.dx, .y = step.dy};
}

#endif
