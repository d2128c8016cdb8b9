#include "ui/list_layout.h"

#include "app/page.h"
#include "base/memory.h"
#include "ui/frame.h"
#include "ui/squares.h"

enum { CURVE_HEIGHT = 2 };

enum { LABEL_WIDTH = 6, EIGHTHS = 8, WORDS_WIDTH = 30, WIDEST_COLUMN = 3 };

/* For a cell that is filled to so many eighths, from 1 on. */
static int32_t block_of(const Canvas *canvas, int32_t eighths) {
    return canvas_has(canvas, U'▁') ? (int32_t)U'▁' + eighths - 1 : "__..::##"[eighths - 1];
}

static void draw_point(Canvas *canvas, Rect column, int32_t eighths) {
    for (int32_t y = column.y + column.height - 1; y >= column.y && eighths > 0; y--) {
        canvas_fill(canvas, (Rect){column.x, y, column.width, 1},
                    block_of(canvas, lesser(eighths, EIGHTHS)), STYLE_STAR);
        eighths -= EIGHTHS;
    }
}

/* With its label and its value to the left. */
static void curve_draw(Canvas *canvas, Rect rect, const Curve *curve) {
    const Rect plot = {rect.x + WORDS_WIDTH, rect.y, rect.width - WORDS_WIDTH, rect.height};
    const int32_t after = canvas_text(canvas, rect.x, rect.y, WORDS_WIDTH, STYLE_STRONG,
                                      phrase("%s ", padded(curve->label, LABEL_WIDTH)));
    canvas_text(canvas, after, rect.y, plot.x - after, STYLE_STAR, curve->value);
    canvas_text(canvas, rect.x, rect.y + 1, WORDS_WIDTH - 1, STYLE_QUIET, curve->span);
    canvas_fill(canvas, (Rect){plot.x, plot.y + plot.height - 1, plot.width, 1}, U'·', STYLE_QUIET);
    const int32_t columns = lesser(curve->count, plot.width);
    const int32_t width = clamp(plot.width / greater(columns, 1), 1, WIDEST_COLUMN);
    for (int32_t i = 0; i < columns; i++) {
        const int32_t point = curve->points[(i + 1) * curve->count / columns - 1];
        draw_point(canvas, (Rect){plot.x + i * width, plot.y, width, plot.height},
                   1 + point * (EIGHTHS * plot.height - 1) / curve->most);
    }
}

/* Both pieces, if they can be seen together. */
static void frame_pieces(Viewport *view, Square a, Square b) {
    enum { LEAST = 5 };
    const Square both = {clamp64(magnitude(b.x - a.x) + 1, LEAST, INT64_MAX),
                         clamp64(magnitude(b.y - a.y) + 1, LEAST, INT64_MAX)};
    const bool together = viewport_zoom_for(*view, both, ZOOM_CLOSEST) >= 0;
    viewport_zoom(view,
                  viewport_zoom_for(*view, together ? both : (Square){LEAST, LEAST}, ZOOM_CLOSEST));
    view->area.height =
        lesser(view->area.height,
               clamp(together ? both.y : LEAST, 1, view->area.height) * view->down.characters + 1);
    viewport_center(view, together ? square_between(a, b) : a);
    viewport_follow(view, a, together ? b : a);
}

/* Around row `middle` as far as `area` allows. Of kings that are far apart, it shows the first. */
static void picture_draw(Canvas *canvas, Rect area, int32_t middle, const MenuView *menu) {
    const Geometry *board = &menu->picture.game->geometry;
    const int32_t rim = squares_have_rim(board, canvas);
    Viewport view = {*board, borders_for(canvas, board), .bare = true,
                     .area = {area.x, area.y, area.width, area.height - 1 - 2 * rim}};
    if (board->rows == 0) {
        frame_pieces(&view, menu->in_view.pieces[0], menu->in_view.pieces[1]);
    } else {
        viewport_zoom(&view,
                      viewport_zoom_for(view, (Square){board->columns, board->rows}, ZOOM_CLOSEST));
    }
    const int32_t tall = view.tiles.height + rim + 1; /* with the caption */
    view.tiles.y = clamp(middle - tall / 2, area.y + rim, area.y + area.height - tall);
    squares_draw(&view, canvas, &menu->picture, &menu->in_view, &(MotionLag){0});
    canvas_center(canvas, (Rect){area.x, view.tiles.y + tall - 1, area.width, 1}, STYLE_QUIET,
                  menu->caption);
}

/* The name in tokens. No two neighbors share a color, of course. */
static const char *const banner[] = {
    "121  1  12  121 323 1 1", "2 3 3 2 2 3  3   1  2 3", "131 121 31   2   2   1 ",
    "2   2 3 2 3  1   3   2 ", "3   1 2 1 2 323  1   3 ",
};
enum { BANNER_WIDTH = 23, BANNER_HEIGHT = 5 };

/* A token is `scale` half rows high, and as many columns wide. */
static void draw_banner(Canvas *canvas, int32_t left, int32_t top, int32_t scale) {
    for (int32_t y = 0; y < BANNER_HEIGHT * scale; y++) {
        for (int32_t x = 0; x < BANNER_WIDTH * scale; x++) {
            const char token = banner[y / scale][x / scale];
            const Style style = canvas->color_depth == DEPTH_NO_COLORS
                                    ? STYLE_SELECTED
                                    : (Style)(STYLE_TOKEN_1 + token - '1');
            if (token != ' ' && scale % 2 == 0) {
                canvas_fill(canvas, (Rect){left + x, top + y / 2, 1, 1}, ' ', style);
            } else if (token != ' ') {
                canvas_pixel(canvas, left + x, 2 * top + y, canvas_paint(canvas, style).paper);
            }
        }
    }
}

/* With the gap below it. */
static int32_t banner_rows(int32_t scale) {
    return scale > 0 ? (BANNER_HEIGHT * scale + 1) / 2 + scale / 2 : 0;
}

/* An odd scale takes half blocks, and color. */
static int32_t banner_scale(const Canvas *canvas, int32_t width, int32_t rows) {
    const bool has_halves = canvas->color_depth != DEPTH_NO_COLORS && canvas_has(canvas, U'▀');
    int32_t scale = width / BANNER_WIDTH;
    while (scale > 0 && (banner_rows(scale) > rows || (scale % 2 == 1 && !has_halves))) {
        scale--;
    }
    return scale;
}

static void draw_item(Canvas *canvas, Rect line, const MenuView *menu, int32_t index) {
    const WordedEntry item = menu->items[index - menu->first];
    const bool selected = index == menu->selected;
    const Style style = selected ? STYLE_SELECTED : STYLE_PLAIN;
    Phrase value = phrase(item.adjustable ? "‹ %s ›" : "%s", item.value);
    const int32_t label_room = lesser(canvas_measure(canvas, item.label), 10);
    const int32_t value_width = lesser(canvas_measure(canvas, value), line.width - label_room - 7);
    const int32_t right = line.x + line.width - 1 - value_width;
    canvas_fill(canvas, line, ' ', style);
    canvas_text(canvas, line.x + 1, line.y, 1, style, selected ? "▸" : " ");
    canvas_text(canvas, line.x + 3, line.y, right - line.x - 4, style, item.label);
    canvas_text(canvas, right, line.y, value_width, selected ? style : item.style, value);
    canvas->cursor = selected ? (Pen){line.x + 3, line.y} : canvas->cursor;
    canvas_click_area(canvas, line, AREA_ITEM, index);
    if (item.adjustable) {
        canvas_click_area(canvas, (Rect){right - 1, line.y, 3, 1}, AREA_LOWER, index);
        canvas_click_area(canvas, (Rect){right + value_width - 2, line.y, 3, 1}, AREA_RAISE, index);
    }
}

static void draw_heading(Canvas *canvas, Rect line, const char *heading) {
    canvas_fill(canvas, line, U'─', STYLE_QUIET);
    canvas_text(canvas, line.x, line.y, line.width, STYLE_QUIET, phrase("%s ", heading));
}

/* The lines of the list before that item's own. */
static int32_t lines_before(const MenuView *menu, int32_t index, bool headed) {
    int32_t lines = index;
    for (int32_t i = 0; headed && i <= index; i++) {
        lines += menu->items[i].heading != NULL;
    }
    return lines;
}

/* Scrolls by whole pages, so that a click does not move the list under the pointer. */
static void draw_items(Canvas *canvas, Rect rect, const MenuView *menu, int32_t pitch) {
    enum { LEAST_WITH_HEADINGS = 12 };
    const int32_t rows = clamp(rect.height / pitch, 1, ITEM_REACH);
    const bool headed = menu->heading_count > 0 &&
                        rows >= lesser(LEAST_WITH_HEADINGS, menu->count + menu->heading_count);
    const int32_t lines = menu->count + (headed ? menu->heading_count : 0);
    const int32_t top =
        clamp((int64_t)(lines_before(menu, menu->selected, headed) / rows) * rows, 0, lines - rows);
    for (int32_t index = headed ? 0 : top; index < menu->count; index++) {
        const int32_t row = lines_before(menu, index, headed) - top;
        if (row >= rows) {
            break;
        }
        if (row >= 0) {
            draw_item(canvas, (Rect){rect.x, rect.y + row * pitch, rect.width, 1}, menu, index);
        }
        if (row >= 1 && headed && menu->items[index].heading != NULL) {
            draw_heading(canvas, (Rect){rect.x + 1, rect.y + (row - 1) * pitch, rect.width - 2, 1},
                         menu->items[index].heading);
        }
    }
    canvas_text(canvas, rect.x + rect.width, rect.y, 1, STYLE_ACCENT, top > 0 ? "↑" : "");
    canvas_text(canvas, rect.x + rect.width, rect.y + (rows - 1) * pitch, 1, STYLE_ACCENT,
                top + rows < lines ? "↓" : "");
}

static int32_t two_column_rows(const MenuView *menu) {
    return 2 + menu->count / 2;
}

static void draw_two_columns(Canvas *canvas, Rect rect, const MenuView *menu, int32_t pitch) {
    const int32_t half = menu->count / 2;
    const int32_t width = (rect.width - 1) / 2;
    draw_item(canvas, (Rect){rect.x, rect.y, rect.width, 1}, menu, 0);
    for (int32_t i = 0; i < menu->count - 1; i++) {
        draw_item(canvas,
                  (Rect){rect.x + i / half * (rect.width - width), rect.y + (2 + i % half) * pitch,
                         width, 1},
                  menu, i + 1);
    }
}

static void draw_figure(Canvas *canvas, Rect box, Statistic figure) {
    const int32_t right = box.x + box.width - 1;
    canvas_fill(canvas, box, U'─', STYLE_QUIET);
    canvas_fill(canvas, (Rect){box.x, box.y + 1, box.width, 1}, ' ', STYLE_PLAIN);
    static const int32_t sides[][2] = {{U'┌', U'┐'}, {U'│', U'│'}, {U'└', U'┘'}};
    for (int32_t row = 0; row < COUNT_OF(sides); row++) {
        canvas_fill(canvas, (Rect){box.x, box.y + row, 1, 1}, sides[row][0], STYLE_QUIET);
        canvas_fill(canvas, (Rect){right, box.y + row, 1, 1}, sides[row][1], STYLE_QUIET);
    }
    canvas_center(canvas, (Rect){box.x + 1, box.y, box.width - 2, 1}, STYLE_PLAIN,
                  phrase(" %s ", figure.label));
    canvas_center(canvas, (Rect){box.x + 1, box.y + 1, box.width - 2, 1}, STYLE_STAR, figure.value);
}

static void draw_gauge(Canvas *canvas, Rect line, Gauge gauge) {
    enum { LABEL = 12, VALUE = 17 };
    const int32_t indent = *gauge.label != '\0' ? LABEL : 0;
    Rect bar = {line.x + indent, line.y, line.width - indent - VALUE, 1};
    canvas_text(canvas, line.x, line.y, indent, STYLE_PLAIN, gauge.label);
    canvas_text(canvas, line.x + line.width - canvas_measure(canvas, gauge.value), line.y, VALUE,
                STYLE_QUIET, gauge.value);
    canvas_fill(canvas, bar, U'─', STYLE_QUIET);
    bar.width =
        gauge.amount > 0 ? clamp((int64_t)bar.width * gauge.amount / gauge.most, 1, bar.width) : 0;
    canvas_fill(canvas, bar, U'━', STYLE_STAR);
}

static int32_t rows_of(Canvas *canvas, int32_t width, const char *text) {
    return canvas_wrap(canvas, (Rect){0, 0, width, 0}, 0, STYLE_PLAIN, text);
}

enum { FIGURE_HEIGHT = 3, LEAST_PICTURE_WIDTH = 24, LEAST_PICTURE_HEIGHT = 12 };

/* A column of words, and the picture beside it. Heights include the gap that follows. */
typedef struct {
    Rect column, picture, below;
    int32_t scale; /* of the banner */
    int32_t curves, statistics, gauges, intro, list;
    int32_t gap, pitch;
    bool halved; /* the list is drawn in two columns */
} Plan;

static void plan_widths(Plan *plan, Rect body, const MenuView *menu) {
    const int32_t wanted = greater(menu->list_width, lesser(body.width * 2 / 5, 72));
    const int32_t gutter = 2 + 4 * (body.width >= 120);
    const int32_t beside = lesser(body.width - wanted - gutter, 78);
    const bool pictured =
        menu->pictured && beside >= LEAST_PICTURE_WIDTH && body.height >= LEAST_PICTURE_HEIGHT + 4;
    const int32_t width =
        pictured ? wanted
                 : lesser(body.width, greater(menu->list_width, clamp(body.width / 2, 58, 92)));
    const int32_t whole = pictured ? width + gutter + beside : width;
    const int32_t left = body.x + (body.width - whole) / 2;
    plan->column = (Rect){.x = left, .width = width};
    plan->picture = (Rect){.x = left + width + gutter, .width = pictured ? beside : 0};
    plan->below = (Rect){.x = left + 1, .width = whole - 2};
}

/* Returns `rows` if there is room for them, and takes them from it. */
static int32_t take(int32_t *room, int32_t rows) {
    const int32_t taken = rows <= *room ? rows : 0;
    *room -= taken;
    return taken;
}

/* The list comes first, and the rest gets what room is left. Returns the rows that stay empty. */
static int32_t plan_column(Plan *plan, const Canvas *canvas, const MenuView *menu, int32_t room) {
    const int32_t width = plan->column.width;
    plan->halved = menu->two_columns && width >= menu->list_width &&
                   two_column_rows(menu) <= room && menu->count <= ITEM_REACH;
    const int32_t rows = plan->halved ? two_column_rows(menu) : menu->count + menu->heading_count;
    plan->list = lesser(rows, room);
    room -= plan->list;
    plan->curves = take(&room, width >= 36 ? menu->curve_count * (CURVE_HEIGHT + plan->gap) : 0);
    plan->statistics = take(&room, menu->statistic_count > 0 && width >= 14 * menu->statistic_count
                                       ? FIGURE_HEIGHT + 1
                                       : 0);
    plan->gauges = take(&room, menu->gauge_count > 0 && width >= 40 ? menu->gauge_count + 1 : 0);
    plan->pitch = room >= rows + 10 ? 2 : 1;
    plan->list += take(&room, rows * (plan->pitch - 1));
    plan->scale = menu->has_banner ? banner_scale(canvas, width, room) : 0;
    return room - banner_rows(plan->scale);
}

/* The banner needs every row that it can get, so its page keeps only what its details take. */
static int32_t detail_rows(Canvas *canvas, int32_t width, const MenuView *menu) {
    int32_t rows = menu->has_banner ? 1 : 2;
    for (int32_t i = 0; menu->has_banner && i < menu->count; i++) {
        rows = greater(rows, lesser(rows_of(canvas, width, menu->items[i].detail), 2));
    }
    return rows;
}

/* The same for every item of a page, so that nothing jumps as the selection moves. */
static Plan plan_page(Canvas *canvas, const MenuView *menu, const char *notice) {
    enum { DETAIL_ROWS = 6, TALLEST_PICTURE = 30, ROOMY = 24 };
    const Rect body = frame_page(canvas);
    const int32_t height = body.height;
    Plan plan = {.gap = body.height >= 16};
    plan_widths(&plan, body, menu);
    /* In a window of 24 rows, the banner needs that row. */
    const int32_t gap_after_intro = menu->has_banner ? height >= ROOMY : plan.gap;
    plan.intro = *menu->intro != '\0' && (plan.gap || menu->intro_matters)
                     ? rows_of(canvas, plan.column.width - 2, menu->intro) + gap_after_intro
                     : 0;
    const int32_t below = clamp(rows_of(canvas, plan.below.width, notice),
                                detail_rows(canvas, plan.below.width, menu), body.height / 2) +
                          plan.gap;
    const int32_t spare = plan_column(&plan, canvas, menu, height - plan.intro - below);
    const int32_t words = height - below - spare;
    const int32_t stage = plan.picture.width > 0
                              ? clamp(lesser(body.height - 1, TALLEST_PICTURE), words, height)
                              : words;
    const bool tucked = *notice == '\0' && plan.picture.width > 0 && stage - words >= DETAIL_ROWS;
    const int32_t tall = tucked ? stage : lesser(stage, height - below - (spare >= 2 ? 2 : 0));
    plan.column.y = plan.picture.y = body.y + greater(height - below - tall, 0) / 3;
    plan.picture.height = tall;
    plan.below.y = plan.column.y + (tucked ? words : greater(tall, words)) + plan.gap;
    plan.below.width = tucked ? plan.column.width - 2 : plan.below.width;
    plan.below.height = body.y + height - plan.below.y;
    return plan;
}

static void draw_column(Canvas *canvas, const Plan *plan, const MenuView *menu) {
    const int32_t left = plan->column.x;
    const int32_t width = plan->column.width;
    int32_t y = plan->column.y;
    draw_banner(canvas, left + (width - plan->scale * BANNER_WIDTH) / 2, y, plan->scale);
    y += banner_rows(plan->scale);
    for (int32_t i = 0; plan->statistics > 0 && i < menu->statistic_count; i++) {
        const int32_t each = (width + 1) / menu->statistic_count;
        draw_figure(canvas, (Rect){left + i * each, y, each - 1, FIGURE_HEIGHT},
                    menu->statistics[i]);
    }
    y += plan->statistics;
    for (int32_t i = 0; i < plan->gauges - 1; i++) {
        draw_gauge(canvas, (Rect){left + 1, y + i, width - 2, 1}, menu->gauges[i]);
    }
    y += plan->gauges;
    for (int32_t i = 0; plan->curves > 0 && i < menu->curve_count; i++) {
        curve_draw(canvas, (Rect){left + 1, y, width - 2, CURVE_HEIGHT}, &menu->curves[i]);
        y += CURVE_HEIGHT + plan->gap;
    }
    canvas_wrap(canvas, (Rect){left + 1, y, width - 2, plan->intro}, y,
                menu->intro_stands_out ? STYLE_ACCENT : STYLE_PLAIN, menu->intro);
    y += plan->intro;
    (plan->halved ? draw_two_columns : draw_items)(canvas, (Rect){left, y, width, plan->list}, menu,
                                                   plan->pitch);
}

static void draw_below(Canvas *canvas, Rect rect, Style style, const char *text) {
    const int32_t end = rect.y + rect.height;
    if (canvas_wrap(canvas, rect, rect.y, style, text) > end) {
        canvas_text(canvas, rect.x + rect.width, end - 1, 1, style, "…");
    }
}

void list_layout_draw(Canvas *canvas, const View *view) {
    const MenuView *menu = &view->menu;
    Text paragraphs = {0};
    for (int32_t i = 0; i < view->story.paragraph_count; i++) {
        text_add_item(&paragraphs, " ", view->story.paragraphs[i].text);
    }
    Phrase notice = text_to_phrase(&paragraphs);
    const Plan plan = plan_page(canvas, menu, notice);
    frame_heading(canvas, view->story.title, view->story.subtitle,
                  !plan.halved && menu->count > plan.list && *view->story.status == '\0'
                      ? phrase(_("%d of %d"), menu->selected + 1, menu->count)
                  : plan.gauges + plan.curves > 0 ? "" /* they say the same */
                                                  : view->story.status);
    draw_column(canvas, &plan, menu);
    if (plan.picture.width > 0 && plan.picture.height >= LEAST_PICTURE_HEIGHT / 2 &&
        menu->picture.game != NULL) {
        picture_draw(canvas, plan.picture, (plan.column.y + plan.below.y) / 2, menu);
    }
    if (notice[0] != '\0') {
        draw_below(canvas, plan.below, STYLE_BAD, notice);
    } else if (menu->count > 0) {
        draw_below(canvas, plan.below, STYLE_HINT,
                   menu->items[menu->selected - menu->first].detail);
    }
    frame_offers(canvas, view->keys, view->story.offers, view->story.offer_count);
}
