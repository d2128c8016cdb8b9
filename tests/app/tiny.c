#include "app/tiny.h"

#include "model/words.h"

enum { HANDFULS = 3 };

static int64_t *pile(const Game *game) {
    return game->position;
}

static bool read_pile(void *value, Reader *reader) {
    return reader_number(reader, (Range){"a pile", 1, 20}, value);
}

static void write_pile(const void *value, Text *out) {
    text_add(out, "pile %d\n", (int32_t) * (const int64_t *)value);
}

static const StartType start_type = {
    sizeof(int64_t), (const Keyword[]){{"pile", .defines_board = true, .read = read_pile}}, 1,
    .write = write_pile};

static const char *say_pile(const Scene *scene) {
    return phrase("pile %d", (int32_t)*pile(scene->game));
}

static void begin(Game *game) {
    *pile(game) = *(const int64_t *)game->start.value;
    game->geometry = (Geometry){.columns = (int32_t)*pile(game), .rows = 1};
}

static const char *check(const Game *game, Move move) {
    return move.number > *pile(game) ? "there are not that many" : NULL;
}

static EndState apply(Game *game, Move move) {
    *pile(game) -= move.number;
    return *pile(game) == 0 ? GAME_IS_FINISHED : GAME_IS_OPEN;
}

static void undo(Game *game, Move move) {
    *pile(game) += move.number;
}

static Result best_result(const Game *game) {
    return (*pile(game) % 4 != 0 ? win_for : loss_for)(game_to_move(game));
}

static Move think(const Game *game, int32_t player) {
    (void)player;
    return (Move){.number = (uint8_t)clamp(*pile(game) % 4, 1, HANDFULS)};
}

static Tile tile(const Scene *scene, Square square) {
    return (Tile){STYLE_FLOOR, .shape = square.x <= *pile(scene->game) ? SHAPE_FLAG : SHAPE_NONE};
}

static const char *start_name(int32_t index) {
    return phrase("%d sticks", index + 1);
}

static Start make_start(int32_t index, Role role) {
    (void)role;
    return start_of(&start_type, &(int64_t){index + 1});
}

static PuzzleBoard make_puzzle(int32_t level, int32_t number, int32_t stage) {
    (void)stage;
    return (PuzzleBoard){make_start(4 * level + number % HANDFULS, ROLE_FIRST),
                         .task = "Take the last stick."};
}

static const Binding keys[HANDFULS] = {{{'o'}, .word = "one", .help = "take that many sticks"},
                                       {{'w'}, .word = "two"},
                                       {{'e'}, .word = "three"}};

static Intent press(const Scene *scene, Action action) {
    (void)scene;
    return (Intent){action_is_own(action) ? INTENT_MOVE : INTENT_NONE,
                    .move.number = (uint8_t)(action - ACTION_OWN + 1)};
}

static Intent type(const Scene *scene, Reader *reader, const char *line) {
    (void)reader;
    for (int32_t i = 0; i < HANDFULS; i++) {
        if (same_word(line, keys[i].word)) {
            return press(scene, (Action)(ACTION_OWN + i));
        }
    }
    return (Intent){.kind = INTENT_NONE};
}

static ControlPad pad(const Scene *scene) {
    (void)scene;
    return (ControlPad){{{ACTION_OWN, HANDFULS, "take sticks"}},
                        1,
                        .prompt = "Sticks",
                        .typed = "one, two or three"};
}

static KeepInView in_view(const Scene *scene) {
    return (KeepInView){.focus = {*pile(scene->game), 1}};
}

static bool read_move(const Game *game, Reader *reader, Move *move) {
    int64_t count = 0;
    (void)game;
    const bool valid = reader_number(reader, (Range){"a number of sticks", 1, HANDFULS}, &count);
    *move = (Move){.number = (uint8_t)count};
    return valid;
}

static void write_move(const Game *game, Text *out) {
    text_add(out, "%d", game->moves[game->ply - 1].number);
}

static Phrase tell_move(const Game *game) {
    const int32_t count = game->moves[game->ply - 1].number;
    return phrase(plural("%s took %d stick.", "%s took %d sticks.", count),
                  words_side(game->setup.type, game_side_of(game, game->ply - 1)), count);
}

static Phrase list_move(const Game *game, int32_t ply) {
    return phrase("take %d", game->moves[ply].number);
}

static Square first_stick(const Game *game, int32_t ply) {
    (void)game, (void)ply;
    return (Square){1, 1};
}

static Phrase say_reminder(const Scene *scene) {
    (void)scene;
    return "Take some sticks first.";
}

static const Notation notation = {read_move,         write_move,      tell_move,
                                  .list = list_move, .list_width = 9, .where = first_stick};
static const char *const players[] = {"perfect"};

const GameType sticks_type = {
    .name = "sticks",
    .title = "Sticks",
    .menu_label = "Play Sticks",
    .menu_detail = "",
    .goal = "Take the last stick.",
    .rules = "Take 1 to 3.",
    .ideas = "",
    .typing = "",
    .sides = {{"left", "Left", "left", &notation, .players = players, .player_count = 1},
              {"right", "Right", "right", &notation, .players = players, .player_count = 1}},
    .controls = {{keys, HANDFULS}, press, .type = type, .pad = pad, .in_view = in_view},
    .starts = {"Pile", "", 20, .usual = 9, .setting = "pile", .first_number = 1, .name = start_name,
               .make = make_start},
    .position_size = sizeof(int64_t),
    .start_type = &start_type,
    .frozen = &(const FrozenPuzzles){&(const FrozenGenerator){"sticks", SIDE_FIRST, make_puzzle},
                                     .count = 1},
    .begin = begin,
    .check = check,
    .apply = apply,
    .undo = undo,
    .best_result = best_result,
    .think = think,
    .tile = tile,
    .say = {[TOPIC_BRIEF] = say_pile, [TOPIC_POSITION] = say_pile, [TOPIC_REMINDER] = say_reminder},
};
