#include "ui/reading.h"

#include "model/keymap.h"
#include "ui/tile.h"

enum { SAMPLE_WIDTH = 3, BADGE_WIDTH = 16, TALL_BANNER = 3 };

/* In the order in which they are read. */
typedef enum { RANK_BANNER, RANK_WARNING, RANK_LEAD, RANK_REST } Rank;

static Rank rank_of(const Paragraph *paragraph) {
    const Style style = paragraph->style;
    if (style >= STYLE_WON && style <= STYLE_SECOND_WINS) {
        return RANK_BANNER;
    }
    if (paragraph->kind == PARAGRAPH_ANSWER || style == STYLE_BAD) {
        return RANK_WARNING;
    }
    return paragraph->kind == PARAGRAPH_STANDING && style >= STYLE_STRONG && style <= STYLE_NEWS
               ? RANK_LEAD
               : RANK_REST;
}

typedef struct {
    const Paragraph *items[MOST_PARAGRAPHS];
    int32_t count;
} Reading;

static Reading reading_of(const Story *story) {
    Reading reading = {0};
    bool advised = false;
    for (int32_t i = 0; i < story->paragraph_count; i++) {
        advised |= story->paragraphs[i].kind == PARAGRAPH_ADVICE;
    }
    for (Rank rank = RANK_BANNER; rank <= RANK_REST; rank++) {
        for (const Paragraph *at = story->paragraphs;
             at < story->paragraphs + story->paragraph_count; at++) {
            if (rank_of(at) == rank && at->kind != PARAGRAPH_ASIDE &&
                !(advised && at->kind == PARAGRAPH_TASK)) {
                reading.items[reading.count++] = at;
            }
        }
    }
    return reading;
}

static void draw_banner(Canvas *canvas, Rect rect, Rect banner, const Paragraph *paragraph) {
    const Rect clip = canvas_clip(canvas, rect);
    canvas_fill(canvas, banner, ' ', paragraph->style);
    canvas_center(canvas, (Rect){banner.x, banner.y + banner.height / 2, banner.width, 1},
                  paragraph->style, paragraph->text);
    canvas_clip(canvas, clip);
}

static void draw_sample(Canvas *canvas, Rect rect, Pen pen, const Tile *sample) {
    const Rect face = {pen.x, pen.y, SAMPLE_WIDTH, 1};
    const Rect clip = canvas_clip(canvas, rect);
    tile_draw_sample(canvas, face, sample);
    canvas_clip(canvas, clip);
}

/* Entries share a row where they fit. Returns the next row. */
static int32_t draw_legend(Canvas *canvas, Rect rect, int32_t y, const Legend *legend) {
    Pen pen = {rect.x, y};
    for (int32_t i = 0; i < legend->count; i++) {
        const char *meaning = legend->entries[i].meaning;
        if (i > 0 &&
            pen.x + SAMPLE_WIDTH + 1 + canvas_measure(canvas, meaning) > rect.x + rect.width) {
            pen = (Pen){rect.x, pen.y + 1};
        }
        draw_sample(canvas, rect, pen, &legend->entries[i].sample);
        pen.x += SAMPLE_WIDTH + 1;
        canvas_flow(canvas, (Rect){pen.x, rect.y, rect.x + rect.width - pen.x, rect.height}, &pen,
                    STYLE_QUIET, meaning);
        pen.x += SAMPLE_WIDTH;
    }
    return legend->count > 0 ? pen.y + 1 : y;
}

static int32_t point_to_more(Canvas *canvas, Rect rect, int32_t needed) {
    if (needed > rect.height && rect.height > 0) {
        Phrase more =
            phrase(" … %s %s", keymap_label(NO_OWN_KEYS, ACTION_MORE), C_("to read", "more"));
        const int32_t width = canvas_measure(canvas, more);
        const Rect link = {rect.x + rect.width - width, rect.y + rect.height - 1, width, 1};
        canvas_erase_word(canvas, rect.x, link.x, link.y);
        canvas_text(canvas, link.x, link.y, width, STYLE_ACCENT, more);
        canvas_click_area(canvas, link, AREA_ACTION, ACTION_MORE);
    }
    return needed;
}

/* `airy` gives it a tall banner, and empty rows between the paragraphs. */
static int32_t draw_paragraphs(Canvas *canvas, Rect rect, const View *view, bool airy) {
    const Reading reading = reading_of(&view->story);
    const bool ended = view->play.concluded || game_over(view->play.scene.game);
    int32_t y = rect.y;
    for (int32_t i = 0; i < reading.count; i++) {
        const Paragraph *paragraph = reading.items[i];
        const Rect banner = {rect.x, y, rect.width, airy && ended ? TALL_BANNER : 1};
        if (rank_of(paragraph) != RANK_BANNER) {
            y = canvas_wrap(canvas, rect, y, paragraph->style, paragraph->text) + airy;
            continue;
        }
        draw_banner(canvas, rect, banner, paragraph);
        y += banner.height + airy;
    }
    return draw_legend(canvas, rect, y, &view->play.legend) - rect.y -
           (airy && view->play.legend.count == 0);
}

int32_t reading_draw_column(Canvas *canvas, Rect rect, const View *view) {
    const bool airy =
        draw_paragraphs(canvas, (Rect){0, 0, rect.width, 0}, view, true) <= rect.height;
    return point_to_more(canvas, rect, draw_paragraphs(canvas, rect, view, airy));
}

/* From row `top` on. A badge with text beside it keeps to the second row, however long that text
 * is. */
static int32_t draw_strip(Canvas *canvas, Rect rect, int32_t top, const View *view) {
    enum { LEAST_BESIDE_BADGE = 40 };
    const Reading reading = reading_of(&view->story);
    Pen pen = {rect.x, top};
    for (int32_t i = 0; i < reading.count; i++) {
        const Paragraph *paragraph = reading.items[i];
        if (paragraph->kind == PARAGRAPH_CHOICE) {
            continue;
        }
        if (rank_of(paragraph) != RANK_BANNER) {
            canvas_flow(canvas, rect, &pen, paragraph->style, paragraph->text);
            pen.x++;
            continue;
        }
        const int32_t width = greater(BADGE_WIDTH, canvas_measure(canvas, paragraph->text) + 2);
        const bool beside = rect.width - width >= LEAST_BESIDE_BADGE;
        draw_banner(canvas, rect, (Rect){rect.x, beside ? rect.y + 1 : top, width, 1}, paragraph);
        pen.x += width + 2;
        rect = beside ? (Rect){pen.x, rect.y, rect.width - width - 2, rect.height} : rect;
    }
    return point_to_more(canvas, rect,
                         draw_legend(canvas, rect, pen.y + 1, &view->play.legend) - top);
}

/* Each on a row of its own. Returns the rows that they take. */
static int32_t draw_choices(Canvas *canvas, Rect rect, const Story *story) {
    int32_t count = 0;
    for (const Paragraph *at = story->paragraphs; at < story->paragraphs + story->paragraph_count;
         at++) {
        if (at->kind == PARAGRAPH_CHOICE && count < rect.height) {
            canvas_text(canvas, rect.x, rect.y + count++, rect.width, at->style, at->text);
        }
    }
    return count;
}

int32_t reading_draw_strip(Canvas *canvas, Rect rect, const View *view) {
    const int32_t choices = draw_choices(canvas, rect, &view->story);
    rect.y += choices;
    rect.height -= choices;
    const int32_t needed = draw_strip(canvas, (Rect){0, 0, rect.width, 0}, 0, view);
    return choices + draw_strip(canvas, rect, rect.y + (needed < rect.height), view);
}
