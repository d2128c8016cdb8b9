/* Sides and moves, as records have them. */
#ifndef PARITY_MODEL_NOTATION_H
#define PARITY_MODEL_NOTATION_H

#include "model/game_type.h"

extern const Range seed_range;

bool read_side(Reader *reader, const GameType *type, Side *side);

/* A legal move of the side to move, without its keyword. */
bool read_move(Reader *reader, const Game *game, Move *move);

/* The move that led to the current position, as a line of a record. */
void write_move(const Game *game, Text *out);

#endif
