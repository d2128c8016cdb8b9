#include "model/notation.h"

const Range seed_range = {N_("a seed"), 0, INT64_MAX};

bool read_side(Reader *reader, const GameType *type, Side *side) {
    const SideType *sides = type->sides;
    const char *const names[] = {sides[SIDE_FIRST].name, sides[SIDE_SECOND].name};
    int32_t index = 0;
    const bool known = reader_name(reader, N_("side"), names, SIDES, &index);
    *side = (Side)index;
    return known;
}

bool read_move(Reader *reader, const Game *game, Move *move) {
    if (!notation_of(game, game->ply)->read(game, reader, move)) {
        return false;
    }
    Phrase fault = game_check(game, *move);
    return fault == NULL || reader_fail(reader, "%s", fault);
}

void write_move(const Game *game, Text *out) {
    const SideType *side = &game->setup.type->sides[game_side_of(game, game->ply - 1)];
    text_add(out, "%s ", side->keyword);
    side->notation->write(game, out);
    text_add_bytes(out, "\n", 1);
}
