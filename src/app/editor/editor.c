#include "app/editor/editor.h"

#include "base/memory.h"
#include "base/work.h"
#include "table/code.h"

#include <errno.h>
#include <stdlib.h>

static void drop_versions_from(Editor *editor, int32_t first) {
    while (editor->version_count > first) {
        Version *last = &editor->versions[--editor->version_count];
        design_free(&last->design);
        text_free(&last->code);
    }
}

static void add_version(Editor *editor, Design design) {
    editor->versions = grow(editor->versions, &editor->version_capacity, editor->version_count + 1,
                            sizeof(Version));
    editor->version = editor->version_count++;
    editor->versions[editor->version] = (Version){.design = design};
}

void editor_begin(Editor *editor, App *app, Design design, Origin origin) {
    *editor = (Editor){app,
                       &app->profile.store,
                       .saved = design_copy(&design),
                       .origin = origin,
                       .cursor = layout_geometry(&design.layout).home,
                       .findings.outdated = true};
    add_version(editor, design);
}

const Design *editor_design(const Editor *editor) {
    return &editor->versions[editor->version].design;
}

const Layout *editor_layout(const Editor *editor) {
    return &editor_design(editor)->layout;
}

Lack editor_lack(const Editor *editor) {
    return editor_layout(editor)->craft->lack(editor_layout(editor));
}

bool editor_has_unsaved(const Editor *editor) {
    return !designs_equal(editor_design(editor), &editor->saved);
}

/* The latest, and however long ago each that was then cut down, since nothing else has its edge. */
static void list_earlier_boards(Editor *editor, Strings *codes) {
    enum { LATEST = 50 };
    for (int32_t i = editor->version - 1; i >= 0 && codes->count < MOST_EARLIER_BOARDS; i--) {
        Version *version = &editor->versions[i];
        const Layout *board = &version->design.layout;
        const Layout *next = &version[1].design.layout;
        const bool was_cut = next->columns < board->columns || next->rows < board->rows;
        if (was_cut || (codes->count < LATEST && !layouts_equal(board, next))) {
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
    const Design *design = editor_design(editor);
    Text lines = {0};
    text_add(&lines, _("a drawing was not saved: %s; this opens it again: parity edit %s"),
             store_cause(editor->store, editor->draft_failure), code_of(&design->layout));
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        if (design->words[i].length > 0) {
            text_add(&lines, "\n  %s", design->words[i].bytes);
        }
    }
    return text_to_phrase(&lines);
}

/* Without a craft if there has been none. */
static Layout *last_drawn(App *app) {
    static const char owner = 0;
    return app_pocket(app, &owner, sizeof(Layout), NULL);
}

void editor_end(Editor *editor) {
    if (editor->draft_failure != 0) {
        editor_keep_draft(editor);
    }
    if (editor->draft_failure != 0) {
        strings_add(&editor->app->lost_drawings, tell_lost_drawing(editor));
    }
    *last_drawn(editor->app) = editor->is_discarded ? (Layout){0} : *editor_layout(editor);
    drop_versions_from(editor, 0);
    free(editor->versions);
    design_free(&editor->saved);
    origin_free(&editor->origin);
    level_draft_release(&editor->draft);
}

static void look_afresh(Editor *editor) {
    const Layout *layout = editor_layout(editor);
    editor->cursor = (Square){clamp(editor->cursor.x, 1, layout->columns),
                              clamp(editor->cursor.y, 1, layout->rows)};
    editor->chosen_change = 0;
    findings_outdate(&editor->findings, layout);
}

static void settle(Editor *editor) {
    look_afresh(editor);
    editor_keep_draft(editor);
}

static void seat_player(const Editor *editor, Design *design, Side player) {
    design_set_player(design, player);
    if (editor->saved.layout.craft != NULL && editor->saved.layout.player == player) {
        design->goal_moves = editor->saved.goal_moves;
    }
    for (int32_t i = 0; i < editor->version_count && i <= editor->version; i++) {
        const Design *earlier = &editor->versions[i].design;
        design->goal_moves =
            earlier->layout.player == player ? earlier->goal_moves : design->goal_moves;
    }
}

void editor_resume(Editor *editor, Draft draft, DraftFile file) {
    drop_versions_from(editor, 0);
    for (int32_t i = draft.earlier.count - 1; i >= 0; i--) {
        Layout board;
        if (code_parse(editor->store->games, draft.earlier.items[i], &board, NULL) &&
            board.craft == draft.design.layout.craft) {
            Design design = design_copy(&draft.design);
            if (board.player != design.layout.player) {
                seat_player(editor, &design, board.player);
            }
            design.layout = board;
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

void editor_change(Editor *editor, Design design) {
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

void editor_change_layout(Editor *editor, const Layout *layout) {
    Design design = design_copy(editor_design(editor));
    design.layout = *layout;
    editor_change(editor, design);
}

void editor_change_player(Editor *editor) {
    Design design = design_copy(editor_design(editor));
    seat_player(editor, &design, side_other(design.layout.player));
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
    const Lack lack = editor_lack(editor);
    if (lack.is_illegal) {
        app_tell(editor->app, editor->draft_failure == 0
                                  ? _("Finish the board first. Its draft is kept meanwhile.")
                                  : _("Finish the board first."));
    }
    return !lack.is_illegal;
}

/* It solves afresh, since the findings may not be ready. False too if the work is stopped. */
static bool cannot_be_won(const Layout *layout) {
    Appraisal appraisal = {0};
    layout->craft->appraise(layout, DEPTH_SOLUTION, &appraisal);
    return !work_stopped() && appraisal.worth.result != win_for(layout->player);
}

bool editor_cannot_be_won(const Editor *editor) {
    return cannot_be_won(editor_layout(editor));
}

void editor_discard(Editor *editor) {
    level_draft_remove(&editor->draft);
    editor->draft_failure = 0;
    editor->is_discarded = true;
}

Phrase editor_parting_code(App *app) {
    const Layout *layout = last_drawn(app);
    return layout->craft != NULL && !layout->craft->lack(layout).is_illegal &&
                   !cannot_be_won(layout)
               ? code_of(layout)
               : NULL;
}
