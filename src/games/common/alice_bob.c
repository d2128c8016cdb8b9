#include "games/common/alice_bob.h"

#include "model/place.h"

const Range color_range = {N_("a color"), 1, COLORS};

const Binding color_keys[COLORS] = {
    {{'1'}, .word = "1", .help = N_("ban a color, or place it at the cursor")},
    {{'2'}, .word = "2"},
    {{'3'}, .word = "3"},
};

static bool read_ban(const Game *game, Reader *reader, Move *move) {
    int64_t color = 0;
    (void)game;
    const bool valid = reader_number(reader, color_range, &color);
    *move = (Move){.number = (Color)color};
    return valid;
}

static void write_ban(const Game *game, Text *out) {
    text_add(out, "%d", game->moves[game->ply - 1].number);
}

static Phrase tell_ban(const Game *game) {
    return phrase(_("Alice banned %d."), game->moves[game->ply - 1].number);
}

static Phrase list_ban(const Game *game, int32_t ply) {
    return phrase(_("ban %d"), game->moves[ply].number);
}

/* A ban is on no cell, so Bob's answer to it stands in. */
static Square where_answered(const Game *game, int32_t ply) {
    return move_place(game->moves[lesser(ply + 1, game->count - 1)]);
}

const Notation ban_notation = {read_ban,
                               write_ban,
                               tell_ban,
                               list_ban,
                               .list_width = 9,
                               .where = where_answered,
                               .needs_no_position = true};

static Move token_at(Square square, Color color) {
    return (Move){(int16_t)square.x, (int16_t)square.y, color};
}

static bool read_token(const Game *game, Reader *reader, Move *move) {
    Square square = {0};
    const bool valid = read_ban(game, reader, move) && place_read(reader, game, &square);
    *move = token_at(square, move->number);
    return valid;
}

static void write_token(const Game *game, Text *out) {
    const Move move = game->moves[game->ply - 1];
    text_add(out, "%d %d %d", move.number, move.y, move.x);
}

static Phrase tell_token(const Game *game) {
    const Move move = game->moves[game->ply - 1];
    return phrase(_("Bob put %d at %s."), move.number, place_in_words(game, move_place(move)));
}

static Phrase list_token(const Game *game, int32_t ply) {
    const Move move = game->moves[ply];
    return phrase(_("%d at %s"), move.number, place_as_typed(game, move_place(move)));
}

static Square where_put(const Game *game, int32_t ply) {
    return move_place(game->moves[ply]);
}

const Notation token_notation = {read_token,
                                 write_token,
                                 tell_token,
                                 .list = list_token,
                                 .list_width = 13,
                                 .where = where_put,
                                 .needs_no_position = true,
                                 .uses_cursor = true};

static bool is_bob(const Scene *scene) {
    return scene_side(scene) == SIDE_SECOND;
}

static Move move_of_color(const Scene *scene, Color color) {
    return is_bob(scene) ? token_at(scene->cursor, color) : (Move){.number = color};
}

Intent alice_bob_press(const Scene *scene, Action action) {
    if (action_is_own(action)) {
        return (Intent){INTENT_MOVE,
                        .move = move_of_color(scene, (Color)(action - ACTION_OWN + 1))};
    }
    const Geometry *grid = &scene->game->geometry;
    const Step step = bindings[action].step;
    return alice_bob_click(scene, (Square){clamp(scene->cursor.x + step.dx, 1, grid->columns),
                                           clamp(scene->cursor.y - step.dy, 1, grid->rows)});
}

Intent alice_bob_click(const Scene *scene, Square square) {
    return (Intent){is_bob(scene) ? INTENT_POINT : INTENT_NONE, .square = square};
}

/* The next color in that direction that Alice may ban, starting from that end of the row. */
static Move next_ban(const Scene *scene, int32_t change) {
    int32_t index = scene->considering ? scene->considered.number - 1 : change > 0 ? -1 : 0;
    Move ban = {0};
    do {
        index = cycle(index + change, COLORS);
        ban.number = (Color)(index + 1);
    } while (game_check(scene->game, ban) != NULL);
    return ban;
}

Intent alice_bob_press_or_try(const Scene *scene, Action action) {
    if (is_bob(scene) || action_is_own(action)) {
        return alice_bob_press(scene, action);
    }
    const Step step = bindings[action].step;
    return (Intent){INTENT_CONSIDER, .move = next_ban(scene, step.dx != 0 ? step.dx : -step.dy)};
}

Intent alice_bob_type_try(const Scene *scene, Reader *reader, const char *line) {
    int64_t color = 0;
    (void)line;
    if (!same_word(reader->word, "try")) {
        return (Intent){.kind = INTENT_NONE};
    }
    if (reader_number(reader, color_range, &color) && reader_end_line(reader) &&
        scene->has_cursor) {
        reader_fail(reader, "only Alice can try a color out");
    }
    return (Intent){INTENT_CONSIDER, .move.number = (Color)color};
}

KeepInView alice_bob_in_view(const Scene *scene) {
    const Game *game = scene->game;
    const int32_t last_token = game->ply - (game_to_move(game) == SIDE_FIRST ? 1 : 2);
    KeepInView in_view = {scene->cursor, .has_last = last_token >= 0};
    if (in_view.has_last) {
        in_view.last = move_place(game->moves[last_token]);
    }
    if (in_view.has_last && !scene->has_cursor) {
        in_view.focus = in_view.last;
    }
    if (game_over(game) && game->result == RESULT_FIRST_WINS) {
        in_view.spots[in_view.spot_count++] = in_view.last;
    }
    return in_view;
}

static Phrase button_label(const Scene *scene, Color color, bool barred) {
    if (is_bob(scene)) {
        return phrase("%d", color);
    }
    if (scene->considering && scene->considered.number == color) {
        return phrase(_("‹ban %d›"), color);
    }
    return barred ? phrase("× %d ×", color) : phrase(_("ban %d"), color);
}

/* While the computer thinks, the buttons show only what Alice has just banned. */
static MoveEffect effect_while_waiting(const Scene *scene, Move move) {
    const Game *game = scene->game;
    const bool banned =
        game_to_move(game) == SIDE_SECOND && game->moves[game->ply - 1].number == move.number;
    return (MoveEffect){banned ? _("banned") : "", banned};
}

ControlPad alice_bob_pad(const Scene *scene, MoveEffect (*effect)(const Scene *scene, Move move)) {
    const ControlPad alice = {
        {{ACTION_OWN, COLORS, _("ban a color")}}, 1, .prompt = _("Color"), .typed = _("1, 2 or 3")};
    const ControlPad bob = {{{ACTION_OWN, COLORS, _("place")}, {ACTION_LEFT, 4, _("move")}},
                            2,
                            .short_labels = true,
                            .prompt = _("Color row column"),
                            .typed = _("color row column")};
    ControlPad pad = is_bob(scene) ? bob : alice;
    pad.tells_effects = scene->viewer != ROLE_FIRST;
    for (Color color = 1; color <= COLORS; color++) {
        const MoveEffect now = (scene->awaits_move ? effect : effect_while_waiting)(
            scene, move_of_color(scene, color));
        pad.buttons[pad.button_count++] =
            (Button){(Action)(ACTION_OWN + color - 1),
                     (Style)(STYLE_TOKEN_1 + color - 1),
                     button_label(scene, color, now.barred),
                     now.word,
                     now.barred,
                     scene->considering && scene->considered.number == color};
    }
    return pad;
}

void alice_bob_offer_to_try(ControlPad *pad) {
    pad->offers[pad->offer_count++] = (Offer){ACTION_LEFT, 1, _("preview")};
    pad->confirm = N_("ban it");
    pad->typed = _("1, 2 or 3, try and a color");
}

Phrase alice_bob_reminder(const Scene *scene) {
    (void)scene;
    return _("Choose a color by its number.");
}

Phrase alice_bob_conflict(const Scene *scene, bool forced) {
    const Game *game = scene->game;
    const Color ban = game->moves[game->ply - 2].number;
    const Color color = game->moves[game->ply - 1].number;
    return forced ? phrase(_("With %d banned, no color fitted, so Bob put a %d beside a %d."), ban,
                           color, color)
                  : phrase(_("Bob put a %d beside a %d."), color, color);
}

bool alice_bob_needs_name(const Scene *scene) {
    return !scene->board_is_shown || scene->viewer == ROLE_BOTH;
}
