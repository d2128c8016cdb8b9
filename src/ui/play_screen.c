#include "ui/play_screen.h"

#include "table/words.h"
#include "ui/frame.h"

enum { WIDE = 70, LEAST_PANEL = 32, MOST_PANEL = 60, GUTTER = 2, RULER = 4 };

/* Takes `rows` off the top of `rect`, and returns them. */
static Rect take_top(Rect *rect, int32_t rows) {
    const Rect top = {rect->x, rect->y, rect->width, clamp(rows, 0, rect->height)};
    rect->y += top.height;
    rect->height -= top.height;
    return top;
}

static Rect take_bottom(Rect *rect, int32_t rows) {
    rect->height -= rows;
    return (Rect){rect->x, rect->y + rect->height, rect->width, rows};
}

/* Each may say what it would do: below it, or in one row beside it. */
static void draw_buttons(Canvas *canvas, Rect rect, const Pad *pad) {
    const int32_t pitch = lesser((rect.width + 1) / pad->button_count, 14);
    const bool beside = rect.height == 1 && pad->short_labels;
    for (int32_t i = 0; i < pad->button_count; i++) {
        const Button *button = &pad->buttons[i];
        const Rect face = {rect.x + i * pitch, rect.y, beside ? 3 : pitch - 2,
                           greater(rect.height - 1, 1)};
        const Style style = button->barred                    ? STYLE_EMPTY
                            : canvas->palette == PALETTE_NONE ? STYLE_SELECTED
                                                              : button->style;
        canvas_fill(canvas, face, ' ', style);
        canvas_center(canvas, (Rect){face.x, face.y + face.height / 2, face.width, 1}, style,
                      button->label);
        canvas_spot(canvas, face, SPOT_ACTION, (int32_t)button->action);
        if (beside || rect.height > 1) {
            canvas_text(canvas, face.x + 4 * beside, rect.y + rect.height - 1, pitch, STYLE_PLAIN,
                        button->effect);
        }
    }
}

static bool is_banner(const Paragraph *paragraph) {
    return paragraph->style == STYLE_WON || paragraph->style == STYLE_LOST;
}

/* Returns the next row. */
static int32_t draw_banner(Canvas *canvas, Rect rect, int32_t y, int32_t rows,
                           const Paragraph *paragraph) {
    Phrase text =
        paragraph->style == STYLE_WON ? phrase("★  %s  ★", paragraph->text) : paragraph->text;
    if (y + rows <= rect.y + rect.height) {
        canvas_fill(canvas, (Rect){rect.x, y, rect.width, rows}, ' ', paragraph->style);
        canvas_center(canvas, (Rect){rect.x, y + rows / 2, rect.width, 1}, paragraph->style, text);
    }
    return y + rows;
}

/* Takes its rows off `rect`. Text that does not fit ends in a pointer to the rest. */
static void draw_story(Canvas *canvas, Rect *rect, const View *view) {
    const Rect nowhere = {0, 0, rect->width, 0};
    int32_t needed = 0;
    for (int32_t i = 0; i < view->story.paragraph_count; i++) {
        needed = canvas_wrap(canvas, nowhere, needed, STYLE_PLAIN, view->story.paragraphs[i].text);
    }
    const int32_t banner_rows = needed + 2 <= rect->height ? 3 : 1;
    for (int32_t i = 0; i < view->story.paragraph_count; i++) {
        needed += is_banner(&view->story.paragraphs[i]) ? banner_rows - 1 : 0;
    }
    const int32_t spacing = needed + view->story.paragraph_count - 1 <= rect->height;
    int32_t y = rect->y;
    for (int32_t i = 0; i < view->story.paragraph_count; i++) {
        const Paragraph *paragraph = &view->story.paragraphs[i];
        y = spacing + (is_banner(paragraph)
                           ? draw_banner(canvas, *rect, y, banner_rows, paragraph)
                           : canvas_wrap(canvas, *rect, y, paragraph->style, paragraph->text));
    }
    if (needed > rect->height) {
        Phrase more = phrase(" … %s more", key_label(bindings[ACTION_MORE].keys[0]));
        const int32_t width = canvas_measure(canvas, more);
        const Rect link = {rect->x + rect->width - width, rect->y + rect->height - 1, width, 1};
        canvas_erase_word(canvas, rect->x, link.x, link.y);
        canvas_text(canvas, link.x, link.y, width, STYLE_ACCENT, more);
        canvas_spot(canvas, link, SPOT_ACTION, ACTION_MORE);
    }
    take_top(rect, y - rect->y);
}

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
    canvas_spot(canvas, rect, SPOT_PLY, ply + 1);
}

static void draw_moves(Canvas *canvas, Rect rect, const PlayView *play) {
    const Game *game = play->scene.game;
    if (game->count == 0 || rect.height < 2) {
        return;
    }
    canvas_fill(canvas, take_top(&rect, 1), U'─', STYLE_QUIET);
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

static void draw_timeline(Canvas *canvas, Rect line, const PlayView *play) {
    enum { STATE_WIDTH = 8, SPEED_WIDTH = 7 };
    const Game *game = play->scene.game;
    const Rect bar = {line.x + STATE_WIDTH, line.y, line.width - STATE_WIDTH - SPEED_WIDTH, 1};
    const int32_t now = timeline_column(bar, game, game->ply);
    canvas_text(canvas, line.x, line.y, STATE_WIDTH, STYLE_PLAIN,
                play->running ? "playing" : "paused");
    canvas_spot(canvas, (Rect){line.x, line.y, STATE_WIDTH - 1, 1}, SPOT_ACTION, ACTION_PLAY_PAUSE);
    canvas_fill(canvas, bar, U'─', STYLE_QUIET);
    canvas_fill(canvas, (Rect){bar.x, bar.y, now - bar.x, 1}, U'━', STYLE_ACCENT);
    for (int32_t i = 0; play->review != NULL && i < play->review->count; i++) {
        canvas_text(canvas, timeline_column(bar, game, play->review->plies[i]), bar.y, 1, STYLE_BAD,
                    "?");
    }
    canvas_text(canvas, now, bar.y, 1, STYLE_ACCENT, "●");
    canvas_text(canvas, bar.x + bar.width, bar.y, SPEED_WIDTH, STYLE_QUIET,
                phrase("%5d/s", play->plies_a_second));
    canvas_spot(canvas, bar, SPOT_TIMELINE, 0);
}

static void draw_side_by_side(Canvas *canvas, Rect body, BoardView *board, const View *view,
                              bool buttons) {
    const PlayView *play = &view->play;
    const Geometry *geometry = &play->scene.game->geometry;
    /* The panel gives way if that lets the overview show every column. */
    const int32_t left_over = body.width - geometry->columns - RULER - GUTTER;
    const int32_t most_panel =
        left_over >= LEAST_PANEL ? lesser(left_over, MOST_PANEL) : MOST_PANEL;
    const int32_t panel_width = clamp(body.width * 2 / 5, LEAST_PANEL, most_panel) -
                                (geometry->columns > geometry->rows + 2 ? GUTTER : 0);
    Rect area = {body.x, body.y, body.width - panel_width - GUTTER, body.height};
    if (geometry->rows > 0 && geometry->rows <= body.height) {
        /* A small board leaves a wide window empty, so it and its text go in the middle. */
        const int32_t spare =
            greater(area.width - body.height * 3 * geometry->columns / geometry->rows - 8, 0);
        area.x += spare / 2;
        area.width -= spare;
    }
    Rect panel = {area.x + area.width + GUTTER, body.y, panel_width, body.height - 1};
    board_view_draw(board, canvas, area, play);
    if (body.height >= 30) {
        take_top(&panel, clamp(board->viewport.tiles.y - panel.y, 0, panel.height / 4));
    }
    if (buttons && !play->concluded) {
        const bool tall = panel.height >= (view->story.has_task ? 24 : 16);
        draw_buttons(canvas, take_top(&panel, tall ? 4 : 2), &play->pad);
        take_top(&panel, panel.height >= 12 && play->pad.tells_effects);
    }
    draw_story(canvas, &panel, view);
    draw_moves(canvas, panel, play);
}

static void draw_stacked(Canvas *canvas, Rect body, BoardView *board, const View *view,
                         bool buttons) {
    const int32_t text_rows = body.height < 14 ? 3 : body.height * 2 / 5;
    Rect panel = take_bottom(&body, text_rows + buttons);
    board_view_draw(board, canvas, body, &view->play);
    if (buttons) {
        draw_buttons(canvas, take_top(&panel, 1), &view->play.pad);
    }
    draw_story(canvas, &panel, view);
    draw_moves(canvas, panel, &view->play);
}

void play_screen_draw(Canvas *canvas, BoardView *board, const View *view) {
    const PlayView *play = &view->play;
    const bool buttons = play->pad.button_count > 0;
    Rect body = frame_body(canvas);
    frame_heading(canvas, view->story.title, view->story.subtitle, view->story.status);
    frame_offers(canvas, view->keys, view->story.offers, view->story.offer_count);
    if (play->spectating) {
        draw_timeline(canvas, take_bottom(&body, 1), play);
    }
    (canvas->width >= WIDE ? draw_side_by_side : draw_stacked)(canvas, body, board, view, buttons);
}
