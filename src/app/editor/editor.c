#include "app/editor/editor.h"

#include "base/memory.h"
#include "base/work.h"
#include "table/code.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static void drop_versions_from(Editor *editor, int32_t first) {
    while (editor->version_count > first) {
        design_free(&editor->versions[--editor->version_count]);
    }
}

static void empty_editor(void *content) {
    Editor *editor = content;
    drop_versions_from(editor, 0);
    free(editor->versions);
    design_free(&editor->saved);
    origin_free(&editor->origin);
}

Editor *editor_of(App *app) {
    static const char owner = 0;
    return app_pocket(app, &owner, sizeof(Editor), empty_editor);
}

static void add_version(Editor *editor, Design design) {
    editor->versions = grow(editor->versions, &editor->version_capacity, editor->version_count + 1,
                            sizeof(Design));
    editor->version = editor->version_count++;
    editor->versions[editor->version] = design;
}

void editor_begin(App *app, Design design, Origin origin) {
    Editor *editor = editor_of(app);
    empty_editor(editor);
    *editor = (Editor){.saved = design_copy(&design),
                       .origin = origin,
                       .draft = level_draft_new_path(&app->profile.store),
                       .cursor = layout_geometry(&design.layout).home,
                       .findings.outdated = true};
    add_version(editor, design);
}

const Design *editor_design(const Editor *editor) {
    return &editor->versions[editor->version];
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

void editor_keep_draft(Editor *editor) {
    editor->draft_failure = 0;
    if (!editor_has_unsaved(editor)) {
        unlink(editor->draft.text);
    } else if (!level_draft_write(editor->draft.text, editor_design(editor), &editor->origin)) {
        editor->draft_failure = errno;
    }
}

static void settle(Editor *editor) {
    const Layout *layout = editor_layout(editor);
    editor->cursor = (Square){clamp(editor->cursor.x, 1, layout->columns),
                              clamp(editor->cursor.y, 1, layout->rows)};
    editor->chosen_change = 0;
    findings_outdate(&editor->findings, layout);
    editor_keep_draft(editor);
}

void editor_resume(Editor *editor, Design design, Origin origin) {
    drop_versions_from(editor, 0);
    add_version(editor, design);
    origin_free(&editor->origin);
    editor->origin = origin;
    settle(editor);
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

bool editor_go_to_version(Editor *editor, int32_t version) {
    if (version < 0 || version >= editor->version_count) {
        return false;
    }
    editor->version = version;
    settle(editor);
    return true;
}

bool editor_requires_legal(App *app) {
    const Lack lack = editor_lack(editor_of(app));
    if (lack.is_illegal) {
        text_set(&app->notice, _("Finish the board first. Its draft is kept meanwhile."));
    }
    return !lack.is_illegal;
}

/* It solves afresh, since the findings may not be ready. False too if the work is stopped. */
bool editor_cannot_be_won(const Editor *editor) {
    const Layout *layout = editor_layout(editor);
    Appraisal appraisal = {0};
    layout->craft->appraise(layout, DEPTH_SOLUTION, &appraisal);
    return !work_stopped() && appraisal.worth.winner != layout->player;
}

void editor_discard(Editor *editor) {
    unlink(editor->draft.text);
    empty_editor(editor);
    *editor = (Editor){0};
}

Phrase editor_parting_code(App *app) {
    const Editor *editor = editor_of(app);
    return editor->versions != NULL && !editor_lack(editor).is_illegal &&
                   !editor_cannot_be_won(editor)
               ? code_of(editor_layout(editor))
               : NULL;
}
