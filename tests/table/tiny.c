#include "table/tiny.h"

#include "table/words.h"

static int64_t *pile(const Game *game) {
    return game->position;
}

static bool read_pile(Game *game, Reader *reader) {
    return reader_number(reader, (Range){"a pile", 1, 20}, pile(game));
}

static const char *say_pile(const Scene *scene) {
    return phrase("pile %d", (int32_t)*pile(scene->game));
}

static bool begin(Game *game, Reader *reader) {
    (void)reader;
    text_add(&game->start, "%s\n", game_say(game, TOPIC_POSITION));
    game->geometry = (Geometry){.columns = (int32_t)*pile(game), .rows = 1};
    return true;
}

static const char *check(const Game *game, Move move) {
    return move.number > *pile(game) ? "there are not that many" : NULL;
}

static bool apply(Game *game, Move move) {
    *pile(game) -= move.number;
    return *pile(game) == 0;
}

static void undo(Game *game, Move move) {
    *pile(game) += move.number;
}

static Side leader(const Game *game) {
    return *pile(game) % 4 != 0 ? game_to_move(game) : side_other(game_to_move(game));
}

static Move think(const Game *game, int32_t player) {
    (void)player;
    return (Move){.number = (uint8_t)clamp(*pile(game) % 4, 1, NUMBERS)};
}

static Tile tile(const Scene *scene, Square square) {
    return (Tile){.glyph = square.x <= *pile(scene->game) ? '|' : ' '};
}

static const char *start_name(int32_t index) {
    return phrase("%d sticks", index + 1);
}

static const char *start_lines(int32_t index, uint64_t seed, Role role) {
    (void)seed, (void)role;
    return phrase("pile %d\n", index + 1);
}

static const char *const players[] = {"perfect"};

const GameType sticks_type = {
    .name = "sticks",
    .title = "Sticks",
    .menu_label = "Play Sticks",
    .menu_detail = "",
    .goal = "Take the last stick.",
    .rules = "Take 1 to 3.",
    .ideas = "",
    .marks = "",
    .typing = "",
    .sides = {{"left", "left", CONTROL_NUMBER, .players = players, .player_count = 1},
              {"right", "right", CONTROL_NUMBER, .players = players, .player_count = 1}},
    .starts = {"Pile", "", 20, .usual = 9, .name = start_name, .lines = start_lines},
    .position_size = sizeof(int64_t),
    .keywords = (const Keyword[]){{"pile", false, true, read_pile}},
    .keyword_count = 1,
    .begin = begin,
    .check = check,
    .apply = apply,
    .undo = undo,
    .leader = leader,
    .think = think,
    .tile = tile,
    .say = {[TOPIC_BRIEF] = say_pile, [TOPIC_POSITION] = say_pile},
};
