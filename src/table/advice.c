#include "table/advice.h"

#include "base/work.h"

/* Each change is solved afresh, so a board with more squares than this would take minutes. */
enum { MOST_SQUARES_TRIED = 256, WINDOW_SIDE = 5 };

static int32_t brush_count(const Craft *craft) {
    return craft->mark_count + craft->piece_count;
}

static int32_t window_start(int64_t center, int32_t side) {
    return clamp(center - WINDOW_SIDE / 2, 1, side - WINDOW_SIDE + 1);
}

void advice_begin(Advice *advice, const Layout *layout, Worth worth, Square center) {
    const Rect window =
        layout_area(layout) <= MOST_SQUARES_TRIED
            ? (Rect){1, 1, layout->columns, layout->rows}
            : (Rect){window_start(center.x, layout->columns), window_start(center.y, layout->rows),
                     WINDOW_SIDE, WINDOW_SIDE};
    *advice = (Advice){*layout, worth, window,
                       .total = window.width * window.height * brush_count(layout->craft) +
                                (layout->craft->setting_label != NULL ? MOST_SETTINGS : 0)};
}

bool advice_covers(const Advice *advice, Square square) {
    const Rect window = advice->window;
    return square.x >= window.x && square.x < window.x + window.width && square.y >= window.y &&
           square.y < window.y + window.height;
}

void change_apply(Change change, Layout *layout) {
    if (change.brush == NO_BRUSH) {
        layout->setting = change.setting;
    } else {
        layout_paint(layout, change.brush, change.square);
    }
}

/* Each brush in turn goes over the window, so that of equal changes the plainest comes first. */
static Change next_change(const Advice *advice) {
    const Rect window = advice->window;
    const int32_t brush = advice->tried / (window.width * window.height);
    const int32_t place = advice->tried % (window.width * window.height);
    if (brush >= brush_count(advice->layout.craft)) {
        return (Change){NO_BRUSH, .setting = advice->total - 1 - advice->tried};
    }
    return (Change){brush,
                    .square = {window.x + place % window.width, window.y + place / window.width}};
}

/* It takes the place of the one on its square, or else of the last. */
static void consider(Advice *advice, Change change) {
    int32_t at = 0;
    while (at < advice->change_count && !squares_equal(advice->changes[at].square, change.square)) {
        at++;
    }
    at = lesser(at, MOST_CHANGES - 1);
    if (at < advice->change_count && !worth_is_better(change.worth, advice->changes[at].worth)) {
        return;
    }
    advice->change_count = greater(advice->change_count, at + 1);
    for (; at > 0 && worth_is_better(change.worth, advice->changes[at - 1].worth); at--) {
        advice->changes[at] = advice->changes[at - 1];
    }
    advice->changes[at] = change;
}

static bool shows_a_mark_idle(const Advice *advice, Change change) {
    const Worth before = advice->worth;
    const Layout *layout = &advice->layout;
    return change.brush != NO_BRUSH && before.grade > 0 &&
           change.brush == layout->craft->brushes[layout_mark(layout, change.square)].without &&
           change.worth.grade == before.grade && change.worth.moves == before.moves &&
           change.worth.decisions == before.decisions;
}

void advice_step(Advice *advice) {
    const Craft *craft = advice->layout.craft;
    const int32_t mark = phrases_mark();
    Change change = next_change(advice);
    Layout changed = advice->layout;
    change_apply(change, &changed);
    const bool worth_trying =
        !layouts_equal(&changed, &advice->layout) && craft->lack(&changed).words == NULL;
    phrases_release(mark);
    if (worth_trying) {
        Appraisal appraisal = {0};
        craft->appraise(&changed, DEPTH_GRADE, &appraisal);
        if (work_stopped()) {
            return;
        }
        change.worth = appraisal.worth;
        advice->met_ungraded |= worth_lacks_grade(change.worth, changed.player);
        if (worth_is_harder(change.worth, advice->worth)) {
            consider(advice, change);
        } else if (shows_a_mark_idle(advice, change)) {
            advice->idle[change.square.y - 1] |= UINT64_C(1) << (change.square.x - 1);
        }
    }
    advice->tried++;
}
