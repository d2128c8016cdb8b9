#include "app/editor/commands.h"

#include "app/editor/details.h"
#include "app/editor/keys.h"
#include "app/editor/saving.h"
#include "app/editor/showing.h"
#include "app/editor/strokes.h"
#include "base/work.h"
#include "levels/kinds/tryout.h"

static void stretch(App *app, Edit edit) {
    const Craft *craft = editor_layout(editor_of(app))->craft;
    if (!stroke_stretch(editor_of(app), edit_bindings[edit].step,
                        edit < EDIT_NARROWER ? EDGE_OF_CURSOR : EDGE_RIGHT_OR_BOTTOM)) {
        text_set(&app->notice, craft->least_side == craft->most_side
                                   ? _("This board keeps its size.")
                                   : phrase(_("A side has %d to %d squares."), craft->least_side,
                                            craft->most_side));
    }
}

static void play_or_take_change(App *app) {
    Editor *editor = editor_of(app);
    const Change *change = showing_chosen_change(editor);
    if (change != NULL) {
        Layout layout = *editor_layout(editor);
        change_apply(*change, &layout);
        editor_change_layout(editor, &layout);
    } else if (editor->overlay == OVERLAY_ADVICE && editor_lack(editor).words == NULL) {
        text_set(&app->notice, _("There is no change to take."));
    } else if (editor_requires_legal(app)) {
        app_begin_level(app, tryout_level(&app->profile, editor_design(editor)));
    }
}

static void turn_dial(Editor *editor, Edit edit) {
    Design design = design_copy(editor_design(editor));
    Layout *layout = &design.layout;
    if (edit == EDIT_FIRST) {
        layout->to_move = side_other(layout->to_move);
    } else if (layout->craft->setting_label != NULL) {
        layout->setting = cycle(layout->setting + 1, MOST_SETTINGS);
    }
    editor_change(editor, design);
}

static void toggle(Editor *editor, Overlay overlay) {
    editor->overlay = editor->overlay == overlay ? OVERLAY_NONE : overlay;
    editor->chosen_change = 0;
}

static void obey(App *app, Edit edit) {
    Editor *editor = editor_of(app);
    const Craft *craft = editor_layout(editor)->craft;
    switch (edit) {
    case EDIT_UNDO:
    case EDIT_REDO:
        if (!editor_go_to_version(editor, editor->version + (edit == EDIT_UNDO ? -1 : 1))) {
            text_set(&app->notice, edit == EDIT_UNDO ? _("There is nothing to undo.")
                                                     : _("There is nothing to redo."));
        }
        break;
    case EDIT_PLAY:
        play_or_take_change(app);
        break;
    case EDIT_SOLUTION:
    case EDIT_ADVICE:
        toggle(editor, edit == EDIT_ADVICE ? OVERLAY_ADVICE : OVERLAY_SOLUTION);
        break;
    case EDIT_NEXT_CHANGE:
        editor->chosen_change++;
        break;
    case EDIT_HARDEST:
        editor->seeks_hardest = editor_requires_legal(app);
        break;
    case EDIT_PLAYER:
        editor_change_player(editor);
        break;
    case EDIT_FIRST:
    case EDIT_SETTING:
        turn_dial(editor, edit);
        break;
    case EDIT_DETAILS:
        app_open(app, &details_page, 0);
        break;
    case EDIT_CODE:
        saving_send(app);
        break;
    default:
        if (edit > EDIT_LAST_BRUSH) {
            stretch(app, edit);
        } else if ((int32_t)edit - EDIT_BRUSH < craft->mark_count + craft->piece_count) {
            stroke_dab(editor, (int32_t)edit - EDIT_BRUSH);
        }
    }
}

/* Esc closes one thing at a time. */
static void leave(App *app, bool was_busy) {
    Editor *editor = editor_of(app);
    if (was_busy) {
        return;
    }
    if (editor->overlay != OVERLAY_NONE) {
        editor->overlay = OVERLAY_NONE;
        return;
    }
    const int32_t lost = app->lost_drawings.count;
    editor_put_away(app);
    app_back(app);
    text_set(&app->notice,
             !editor_has_unsaved(editor) ? ""
             : app->lost_drawings.count == lost
                 ? _("Your draft is kept in the Workshop.")
                 : _("Your draft could not be kept. Its code is printed when you quit."));
}

bool commands_act(Visit visit, Action action) {
    Editor *editor = editor_of(visit.app);
    const bool was_busy = editor->seeks_hardest || editor->stroke.state == PEN_HELD_BY_KEY;
    editor->seeks_hardest = false;
    if (action_is_direction(action)) {
        stroke_step(editor, bindings[action].step);
        return true;
    }
    if (action == edit_action(EDIT_PEN)) {
        stroke_toggle_pen(editor);
        return true;
    }
    editor->stroke.state = PEN_UP;
    if (action == ACTION_LEAVE) {
        leave(visit.app, was_busy);
    } else if (action_is_own(action)) {
        obey(visit.app, (Edit)(action - ACTION_OWN));
    }
    return action == ACTION_LEAVE || action_is_own(action);
}

void commands_touch(Visit visit, Square square, Touch touch) {
    editor_of(visit.app)->seeks_hardest = false;
    stroke_touch(editor_of(visit.app), square, touch);
}

void commands_pick(Visit visit, int32_t tool) {
    editor_of(visit.app)->brush = tool;
    editor_of(visit.app)->stroke.state = PEN_UP;
}

static void seek_hardest(App *app) {
    Editor *editor = editor_of(app);
    Layout layout = *editor_layout(editor);
    const bool found = layout.craft->place_hardest(&layout);
    if (work_stopped()) {
        return;
    }
    editor->seeks_hardest = false;
    text_set(&app->notice, !found ? _("No start was found from which you win.")
                           : layouts_equal(&layout, editor_layout(editor))
                               ? _("No harder start was found.")
                               : "");
    editor_change_layout(editor, &layout);
}

bool commands_prepare(Visit visit) {
    Editor *editor = editor_of(visit.app);
    const Layout *layout = editor_layout(editor);
    const Lack lack = editor_lack(editor);
    if (lack.is_illegal) {
        return false;
    }
    if (editor->seeks_hardest) {
        seek_hardest(visit.app);
        return true;
    }
    return findings_appraise(&editor->findings, layout) ||
           (editor->overlay == OVERLAY_ADVICE && lack.words == NULL &&
            !worth_lacks_grade(editor->findings.appraisal.worth, layout->player) &&
            findings_advise(&editor->findings, layout, editor->cursor));
}
