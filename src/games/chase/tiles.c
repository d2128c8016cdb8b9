#include "games/chase/tiles.h"

#include "games/chase/start.h"
#include "model/place.h"
#include "model/words.h"

static ColorSet winning_replies(const ChaseGame *position, const Chase *chase, int32_t cell) {
    ColorSet winning = 0;
    for (Color color = 1; color <= COLORS; color++) {
        if (colors_have(chase_playable(chase, cell), color)) {
            const Chase after = chase_put(&position->arena, chase, (Reply){cell, color});
            winning |= solver_alice_wins(position->solver, &after) ? 0 : color_bit(color);
        }
    }
    return winning;
}

void chase_study(const Scene *scene) {
    ChaseGame *position = chase_game(scene->game);
    const Chase *now = chase_of(scene->game);
    const Chase chase = scene->considering ? chase_ban(now, scene->considered.number) : *now;
    if (!position->prepared) {
        solver_prepare(position->solver, &position->after[0]);
        position->prepared = true;
    }
    for (int32_t cell = 0; cell < position->arena.count; cell++) {
        position->picked[cell] = !chase.bob_to_move  ? 0
                                 : scene->analysis   ? winning_replies(position, &chase, cell)
                                 : scene->has_cursor ? chase_playable(&chase, cell)
                                                     : chase_safe(&position->arena, &chase, cell);
    }
}

/* Only the last token can have made one. */
static bool in_conflict(const ChaseStart *now, Square square) {
    const int64_t distance = magnitude(square.x - now->last.x) + magnitude(square.y - now->last.y);
    return distance <= 1 &&
           now->at[square.y - 1][square.x - 1] == now->at[now->last.y - 1][now->last.x - 1];
}

static Tile empty_tile(const Scene *scene, Square square) {
    const ChaseGame *position = chase_game(scene->game);
    const Chase *chase = chase_of(scene->game);
    const int32_t cell = arena_cell(&position->arena, square);
    const bool open = (chase->open >> cell & 1) != 0 && !chase_over(chase);
    const bool hinted =
        scene->hint_step != HINT_NONE &&
        ((scene->hint.spot_count > 0 && squares_equal(square, scene->hint.spots[0])) ||
         (scene->hint_step == HINT_ANSWER && squares_equal(square, move_place(scene->hint.move))));
    if (chase_fitting(chase, cell) == 0) {
        return (Tile){STYLE_EMPTY, SHAPE_CROSS, .frame = FRAME_CONFLICT};
    }
    return (Tile){checkered(open ? STYLE_LIT : STYLE_EMPTY, square),
                  .frame = hinted ? FRAME_HINT : FRAME_NONE, .pencil = chase_fitting(chase, cell),
                  .picked = position->picked[cell]};
}

Tile chase_tile(const Scene *scene, Square square) {
    const ChaseStart now = chase_now(scene->game);
    const char cell = now.at[square.y - 1][square.x - 1];
    if (!is_digit(cell)) {
        return cell == '.' ? empty_tile(scene, square) : (Tile){0};
    }
    Tile tile = token_tile((Color)(cell - '0'));
    tile.frame = chase_of(scene->game)->conflict && in_conflict(&now, square) ? FRAME_CONFLICT
                 : squares_equal(square, now.last)                            ? FRAME_LAST
                                                                              : FRAME_NONE;
    return tile;
}

static Phrase written(const Scene *scene, Square square) {
    const ChaseStart now = chase_now(scene->game);
    return phrase(chase_of(scene->game)->conflict && in_conflict(&now, square) ? "!%c" : "%c",
                  now.at[square.y - 1][square.x - 1]);
}

/* What the small digits and the lit cells show, for a player who hears the board. */
static Phrase list_cells(const Game *game, Cells cells) {
    static const char *const digits[] = {"", "1", "2", "1 2", "3", "1 3", "2 3", "1 2 3"};
    const ChaseBoard *arena = &chase_game(game)->arena;
    Text list = {0};
    for (int32_t cell = 0; cell < arena->count; cell++) {
        if ((cells >> cell & 1) != 0) {
            text_add_item(&list, C_("between items", "; "),
                          phrase(_("%s takes %s"), place_as_typed(game, arena->squares[cell]),
                                 digits[chase_fitting(chase_of(game), cell) >> 1]));
        }
    }
    return text_to_phrase(&list);
}

Phrase chase_diagram(const Scene *scene) {
    const Chase *chase = chase_of(scene->game);
    const Cells others = chase->empty & (Cells)~chase->open;
    Text diagram = {0};
    text_set(&diagram, words_diagram(scene, written));
    if (scene->reach == 0) { /* the lines that follow the rows of a file */
        ChaseStart rest = chase_now(scene->game);
        rest.rows = 0;
        text_add(&diagram, "%s", chase_write(&rest, ""));
    } else if (!chase_over(chase)) {
        text_add(&diagram, _("Open to Bob: %s.\n"), list_cells(scene->game, chase->open));
        if (others != 0) {
            text_add(&diagram, _("Other cells: %s.\n"), list_cells(scene->game, others));
        }
    }
    return text_to_phrase(&diagram);
}

Legend chase_legend(const Scene *scene) {
    const ChaseGame *position = chase_game(scene->game);
    Legend legend = {0};
    ColorSet picked = 0;
    for (int32_t cell = 0; cell < position->arena.count; cell++) {
        picked |= position->picked[cell];
    }
    if (picked != 0) {
        const ColorSet sample = color_bit(colors_lowest(picked));
        legend_add(&legend, (Tile){STYLE_LIT, .pencil = sample, .picked = sample},
                   _("wins for Bob"));
    }
    return legend;
}
