#include "model/suggestions.h"

#include "base/work.h"

/* Each change is solved afresh, so a board with more squares than this would take minutes. */
enum { MOST_SQUARES_TRIED = 256, WINDOW_SIDE = 5 };

static int32_t window_start(int64_t center, int32_t side) {
    return clamp(center - WINDOW_SIDE / 2, 1, side - WINDOW_SIDE + 1);
}

void suggestions_begin(Suggestions *suggestions, const BoardDrawing *drawing,
                       ResultAndGrade measure, Square center) {
    const Rect window =
        drawing_area(drawing) <= MOST_SQUARES_TRIED
            ? (Rect){1, 1, drawing->columns, drawing->rows}
            : (Rect){window_start(center.x, drawing->columns),
                     window_start(center.y, drawing->rows), WINDOW_SIDE, WINDOW_SIDE};
    *suggestions = (Suggestions){
        *drawing, measure, window,
        .total = window.width * window.height * drawing->editable->brush_count +
                 (drawing->editable->parameter_label != NULL ? MOST_PARAMETER_VALUES : 0)};
}

bool suggestions_cover(const Suggestions *suggestions, Square square) {
    const Rect window = suggestions->window;
    return square.x >= window.x && square.x < window.x + window.width && square.y >= window.y &&
           square.y < window.y + window.height;
}

void change_apply(BoardChange change, BoardDrawing *drawing) {
    if (change.brush == NO_BRUSH) {
        drawing->parameter = change.parameter;
    } else {
        drawing_paint(drawing, change.brush, change.square);
    }
}

/* Each brush in turn goes over the window, so that of equal changes the plainest comes first. */
static BoardChange next_change(const Suggestions *suggestions) {
    const Rect window = suggestions->window;
    const int32_t brush = suggestions->tried / (window.width * window.height);
    const int32_t place = suggestions->tried % (window.width * window.height);
    if (brush >= suggestions->drawing.editable->brush_count) {
        return (BoardChange){NO_BRUSH, .parameter = suggestions->total - 1 - suggestions->tried};
    }
    return (BoardChange){
        brush, .square = {window.x + place % window.width, window.y + place / window.width}};
}

/* It takes the place of the one on its square, or else of the last. */
static void consider(Suggestions *suggestions, BoardChange change) {
    int32_t at = 0;
    while (at < suggestions->change_count &&
           !squares_equal(suggestions->changes[at].square, change.square)) {
        at++;
    }
    at = lesser(at, MOST_CHANGES - 1);
    if (at < suggestions->change_count &&
        !measure_is_better(change.measure, suggestions->changes[at].measure)) {
        return;
    }
    suggestions->change_count = greater(suggestions->change_count, at + 1);
    for (; at > 0 && measure_is_better(change.measure, suggestions->changes[at - 1].measure);
         at--) {
        suggestions->changes[at] = suggestions->changes[at - 1];
    }
    suggestions->changes[at] = change;
}

static bool shows_a_mark_idle(const Suggestions *suggestions, BoardChange change) {
    const ResultAndGrade before = suggestions->measure;
    const BoardDrawing *drawing = &suggestions->drawing;
    return change.brush != NO_BRUSH && before.grade > 0 &&
           change.brush ==
               drawing->editable->brushes[drawing_mark(drawing, change.square)].erases_to &&
           change.measure.result == before.result && change.measure.grade == before.grade &&
           change.measure.moves == before.moves && change.measure.decisions == before.decisions;
}

void suggestions_step(Suggestions *suggestions) {
    const EditableBoard *editable = suggestions->drawing.editable;
    const int32_t mark = phrases_mark();
    BoardChange change = next_change(suggestions);
    BoardDrawing changed = suggestions->drawing;
    change_apply(change, &changed);
    const bool worth_trying = !drawings_equal(&changed, &suggestions->drawing) &&
                              editable->board_fault(&changed).words == NULL;
    phrases_release(mark);
    if (worth_trying) {
        Appraisal appraisal = {0};
        editable->appraise(&changed, APPRAISE_GRADE, &appraisal);
        if (work_stopped()) {
            return;
        }
        change.measure = appraisal.measure;
        suggestions->met_ungraded |= measure_lacks_grade(change.measure, changed.player);
        if (measure_is_harder(change.measure, suggestions->measure)) {
            consider(suggestions, change);
        } else if (shows_a_mark_idle(suggestions, change)) {
            suggestions->idle[change.square.y - 1] |= UINT64_C(1) << (change.square.x - 1);
        }
    }
    suggestions->tried++;
}
