#include "app/editor/editor.h"

#include "base/memory.h"
#include "base/work.h"
#include "model/code.h"

#include <errno.h>
#include <stdlib.h>

static void drop_versions_from(Editor *editor, int32_t first) {
    while (editor->version_count > first) {
        DesignVersion *last = &editor->versions[--editor->version_count];
        design_free(&last->design);
        text_free(&last->code);
    }
}

static void add_version(Editor *editor, LevelDesign design) {
    editor->versions = grow(editor->versions, &editor->version_capacity, editor->version_count + 1,
                            sizeof(DesignVersion));
    editor->version = editor->version_count++;
    editor->versions[editor->version] = (DesignVersion){.design = design};
}

void editor_begin(Editor *editor, App *app, LevelDesign design, DraftOrigin origin) {
    *editor = (Editor){app,
                       &app->profile.store,
                       .saved = design_copy(&design),
                       .origin = origin,
                       .cursor = drawing_geometry(&design.drawing).home,
                       .findings.outdated = true};
    add_version(editor, design);
}

const LevelDesign *editor_design(const Editor *editor) {
    return &editor->versions[editor->version].design;
}

const BoardDrawing *editor_drawing(const Editor *editor) {
    return &editor_design(editor)->drawing;
}

BoardFault editor_board_fault(const Editor *editor) {
    return editor_drawing(editor)->editable->board_fault(editor_drawing(editor));
}

bool editor_has_unsaved(const Editor *editor) {
    return !designs_equal(editor_design(editor), &editor->saved);
}

/* The latest, and however long ago each that was then cut down, since nothing else has its edge. */
static void list_earlier_boards(Editor *editor, Strings *codes) {
    enum { LATEST = 50 };
    for (int32_t i = editor->version - 1; i >= 0 && codes->count < MOST_EARLIER_BOARDS; i--) {
        DesignVersion *version = &editor->versions[i];
        const BoardDrawing *board = &version->design.drawing;
        const BoardDrawing *next = &version[1].design.drawing;
        const bool was_cut = next->columns < board->columns || next->rows < board->rows;
        if (was_cut || (codes->count < LATEST && !drawings_equal(board, next))) {
            if (version->code.length == 0) {
                text_set(&version->code, code_of(board));
            }
            strings_add(codes, version->code.bytes);
        }
    }
}

void editor_keep_draft(Editor *editor) {
    editor->draft_failure = 0;
    if (!editor_has_unsaved(editor)) {
        level_draft_remove(&editor->draft);
        return;
    }
    Draft draft = {*editor_design(editor), .origin = editor->origin};
    list_earlier_boards(editor, &draft.earlier);
    editor->draft_failure = level_draft_write(&editor->draft, editor->store, &draft) ? 0 : errno;
    strings_free(&draft.earlier);
}

static Phrase tell_lost_drawing(const Editor *editor) {
    const LevelDesign *design = editor_design(editor);
    Text lines = {0};
    text_add(&lines, _("a drawing was not saved: %s; this opens it again: parity edit %s"),
             store_cause(editor->store, editor->draft_failure), code_of_design(design));
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        if (design->words[i].length > 0) {
            text_add(&lines, "\n  %s", design->words[i].bytes);
        }
    }
    return text_to_phrase(&lines);
}

static void empty_design(void *design) {
    design_free(design);
}

/* Without an editable board if there has been none. */
static LevelDesign *last_drawn(App *app) {
    static const char owner = 0;
    return app_memory(app, &owner, sizeof(LevelDesign), empty_design);
}

void editor_end(Editor *editor) {
    if (editor->draft_failure != 0) {
        editor_keep_draft(editor);
    }
    if (editor->draft_failure != 0) {
        strings_add(&editor->app->lost_drawings, tell_lost_drawing(editor));
    }
    design_free(last_drawn(editor->app));
    *last_drawn(editor->app) =
        editor->is_discarded ? (LevelDesign){0} : design_copy(editor_design(editor));
    drop_versions_from(editor, 0);
    free(editor->versions);
    design_free(&editor->saved);
    origin_free(&editor->origin);
    level_draft_release(&editor->draft);
}

static void look_afresh(Editor *editor) {
    const BoardDrawing *drawing = editor_drawing(editor);
    editor->cursor = (Square){clamp(editor->cursor.x, 1, drawing->columns),
                              clamp(editor->cursor.y, 1, drawing->rows)};
    editor->chosen_change = 0;
    findings_outdate(&editor->findings, drawing);
}

static void settle(Editor *editor) {
    look_afresh(editor);
    editor_keep_draft(editor);
}

static void seat_player(const Editor *editor, LevelDesign *design, Side player) {
    design_set_player(design, player);
    if (editor->saved.drawing.editable != NULL && editor->saved.drawing.player == player) {
        design->goal_moves = editor->saved.goal_moves;
    }
    for (int32_t i = 0; i < editor->version_count && i <= editor->version; i++) {
        const LevelDesign *earlier = &editor->versions[i].design;
        design->goal_moves =
            earlier->drawing.player == player ? earlier->goal_moves : design->goal_moves;
    }
}

void editor_resume(Editor *editor, Draft draft, DraftFile file) {
    drop_versions_from(editor, 0);
    for (int32_t i = draft.earlier.count - 1; i >= 0; i--) {
        BoardDrawing board;
        if (code_parse(editor->store->games, draft.earlier.items[i], &board, NULL) &&
            board.editable == draft.design.drawing.editable) {
            LevelDesign design = design_copy(&draft.design);
            if (board.player != design.drawing.player) {
                seat_player(editor, &design, board.player);
            }
            design.drawing = board;
            add_version(editor, design);
        }
    }
    strings_free(&draft.earlier);
    add_version(editor, draft.design);
    origin_free(&editor->origin);
    editor->origin = draft.origin;
    editor->draft = file;
    look_afresh(editor);
}

void editor_change(Editor *editor, LevelDesign design) {
    Stroke *stroke = &editor->stroke;
    if (designs_equal(&design, editor_design(editor))) {
        design_free(&design);
        return;
    }
    const bool goes_on = stroke->state != PEN_UP && stroke->has_version;
    drop_versions_from(editor, editor->version + !goes_on);
    add_version(editor, design);
    stroke->has_version = true;
    settle(editor);
}

void editor_change_drawing(Editor *editor, const BoardDrawing *drawing) {
    LevelDesign design = design_copy(editor_design(editor));
    design.drawing = *drawing;
    editor_change(editor, design);
}

void editor_change_player(Editor *editor) {
    LevelDesign design = design_copy(editor_design(editor));
    seat_player(editor, &design, side_other(design.drawing.player));
    editor_change(editor, design);
}

bool editor_go_to_version(Editor *editor, int32_t version) {
    if (version < 0 || version >= editor->version_count) {
        return false;
    }
    editor->version = version;
    settle(editor);
    return true;
}

bool editor_requires_legal(Editor *editor) {
    const BoardFault board_fault = editor_board_fault(editor);
    if (board_fault.is_illegal) {
        app_tell(editor->app, editor->draft_failure == 0
                                  ? _("Finish the board first. Its draft is kept meanwhile.")
                                  : _("Finish the board first."));
    }
    return !board_fault.is_illegal;
}

/* It solves afresh, since the findings may not be ready. False too if the work is stopped. */
static bool cannot_be_won(const BoardDrawing *drawing) {
    Appraisal appraisal = {0};
    drawing->editable->appraise(drawing, APPRAISE_SOLUTION, &appraisal);
    return !work_stopped() && appraisal.measure.result == loss_for(drawing->player);
}

bool editor_cannot_be_won(const Editor *editor) {
    return cannot_be_won(editor_drawing(editor));
}

void editor_discard(Editor *editor) {
    level_draft_remove(&editor->draft);
    editor->draft_failure = 0;
    editor->is_discarded = true;
}

Phrase editor_parting_code(App *app) {
    const BoardDrawing *drawing = &last_drawn(app)->drawing;
    return drawing->editable != NULL && !drawing->editable->board_fault(drawing).is_illegal &&
                   !cannot_be_won(drawing)
               ? code_of_design(last_drawn(app))
               : NULL;
}
