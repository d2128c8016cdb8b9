#include "ui/history.h"

#include "model/words.h"

static void draw_listed_move(Canvas *canvas, Rect rect, const PlayView *play, int32_t ply) {
    const Game *game = play->scene.game;
    const bool current = ply + 1 == game->ply && (play->spectating || game->ply < game->count);
    const bool marked = play->review != NULL && review_marks(play->review, ply + 1);
    const Style style = current           ? STYLE_SELECTED
                        : marked          ? STYLE_BAD
                        : ply < game->ply ? STYLE_PLAIN
                                          : STYLE_QUIET;
    canvas_text(canvas, rect.x, rect.y, rect.width, style,
                phrase("%s%s%s", current ? "▸" : " ", words_move(game, ply), marked ? "?" : " "));
    canvas_click_area(canvas, rect, AREA_PLY, ply + 1);
}

void history_draw_moves(Canvas *canvas, Rect rect, const PlayView *play) {
    const Game *game = play->scene.game;
    if (game->count == 0 || rect.height < 2) {
        return;
    }
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, U'─', STYLE_QUIET);
    rect.y++;
    rect.height--;
    const int32_t first = game_turn_of(game, 0);
    const int32_t last = game_turn_of(game, game->count - 1);
    const int32_t top =
        clamp(game_turn_of(game, game->ply) - rect.height / 2 - 1, first, last - rect.height + 1);
    const int32_t indent = greater(canvas_measure(canvas, phrase("%d.", last)), 3);
    const int32_t first_width = game->setup.type->sides[SIDE_FIRST].notation->list_width;
    for (int32_t turn = top; turn <= last && turn < top + rect.height; turn++) {
        const int32_t y = rect.y + turn - top;
        const int32_t ply = game_ply_after(game, turn - 1);
        canvas_text(canvas, rect.x, y, indent, STYLE_QUIET, phrase("%*d.", indent - 1, turn));
        if (ply >= 0) {
            draw_listed_move(canvas, (Rect){rect.x + indent, y, first_width, 1}, play, ply);
        }
        if (ply + 1 < game->count) {
            const int32_t used = indent + first_width;
            draw_listed_move(canvas, (Rect){rect.x + used, y, rect.width - used, 1}, play, ply + 1);
        }
    }
}

static int32_t timeline_column(Rect timeline, const Game *game, int32_t ply) {
    return timeline.x + (int32_t)((int64_t)ply * (timeline.width - 1) / greater(game->count, 1));
}

int32_t timeline_ply(Rect timeline, const Game *game, int32_t x) {
    const int64_t last = timeline.width - 1;
    return (int32_t)(((int64_t)(x - timeline.x) * game->count + last / 2) / last);
}

void history_draw_timeline(Canvas *canvas, Rect line, const PlayView *play) {
    const Game *game = play->scene.game;
    Phrase speed = play->usual_speed ? "" : phrase(" %d/s", play->plies_a_second);
    const Rect bar = {line.x, line.y, line.width - canvas_measure(canvas, speed), 1};
    const int32_t now = timeline_column(bar, game, game->ply);
    canvas_fill(canvas, bar, U'─', STYLE_QUIET);
    canvas_fill(canvas, (Rect){bar.x, bar.y, now - bar.x, 1}, U'━', STYLE_HINT);
    for (int32_t i = 0; play->review != NULL && i < play->review->count; i++) {
        canvas_text(canvas, timeline_column(bar, game, play->review->plies[i]), bar.y, 1, STYLE_BAD,
                    "?");
    }
    canvas_text(canvas, now, bar.y, 1, STYLE_ACCENT, "●");
    canvas_text(canvas, bar.x + bar.width, bar.y, line.width, STYLE_QUIET, speed);
    canvas_click_area(canvas, bar, AREA_TIMELINE, 0);
}
