#include "app/editor/commands.h"

#include "app/editor/details.h"
#include "app/editor/keys.h"
#include "app/editor/saving.h"
#include "app/editor/showing.h"
#include "app/editor/strokes.h"
#include "app/play/describe.h"
#include "app/play/input.h"
#include "app/play/playback.h"
#include "app/play/typed.h"
#include "app/play/way_on.h"
#include "app/play/why.h"
#include "base/work.h"
#include "levels/kinds/tryout.h"

static void stretch(Editor *editor, EditorAction edit) {
    const EditableBoard *editable = editor_drawing(editor)->editable;
    if (!stroke_stretch(editor, edit_bindings[edit].step,
                        edit < EDIT_NARROWER ? EDGE_OF_CURSOR : EDGE_RIGHT_OR_BOTTOM)) {
        app_tell(editor->app, editable->least_side == editable->most_side
                                  ? _("This board keeps its size.")
                                  : phrase(_("A side has %d to %d squares."), editable->least_side,
                                           editable->most_side));
    }
}

/* As the screen of any level, but with no way to another editor. */
static bool act_in_tryout(Screen *screen, Action action) {
    return why_act(screen->state, action);
}

static const ScreenType tryout_screen = {
    .describe = play_describe,
    .act = act_in_tryout,
    .submit = play_submit,
    .click = play_click,
    .uses = play_uses,
    .close = play_close,
    .advance = play_advance,
};

static void play_or_take_change(Editor *editor) {
    const BoardChange *change = showing_chosen_change(editor);
    if (change != NULL) {
        BoardDrawing drawing = *editor_drawing(editor);
        change_apply(*change, &drawing);
        editor_change_drawing(editor, &drawing);
    } else if (editor->overlay == OVERLAY_SUGGESTIONS && editor_board_fault(editor).words == NULL) {
        app_tell(editor->app, _("There is no change to take."));
    } else if (editor_requires_legal(editor)) {
        play_open_level(editor->app, &tryout_screen,
                        tryout_level(&editor->app->profile, editor_design(editor)));
    }
}

static void explain(Editor *editor) {
    if (editor_board_fault(editor).words != NULL) {
        app_tell(editor->app, _("Finish the board first."));
        return;
    }
    Game game;
    Attempt attempt;
    design_set_up(editor_design(editor), &game, &attempt);
    why_open(editor->app, &game, game.ply, &(PlayLine){0});
    attempt_free(&attempt);
    game_free(&game);
}

static void turn_dial(Editor *editor, EditorAction edit) {
    LevelDesign design = design_copy(editor_design(editor));
    BoardDrawing *drawing = &design.drawing;
    if (edit == EDIT_FIRST) {
        drawing->to_move = side_other(drawing->to_move);
    } else if (drawing->editable->parameter_label != NULL) {
        drawing->parameter = cycle(drawing->parameter + 1, MOST_PARAMETER_VALUES);
    }
    editor_change(editor, design);
}

static void toggle(Editor *editor, Overlay overlay) {
    editor->overlay = editor->overlay == overlay ? OVERLAY_NONE : overlay;
    editor->chosen_change = 0;
}

static void obey(Editor *editor, EditorAction edit) {
    const EditableBoard *editable = editor_drawing(editor)->editable;
    switch (edit) {
    case EDIT_UNDO:
    case EDIT_REDO:
        if (!editor_go_to_version(editor, editor->version + (edit == EDIT_UNDO ? -1 : 1))) {
            app_tell(editor->app, edit == EDIT_UNDO ? _("There is nothing to undo.")
                                                    : _("There is nothing to redo."));
        }
        break;
    case EDIT_MIRROR:
    case EDIT_TURN:
        if (!stroke_transform(editor, edit == EDIT_TURN ? TRANSFORM_TURN : TRANSFORM_MIRROR)) {
            app_tell(editor->app, _("Pawns cannot be turned, but they can be mirrored."));
        }
        break;
    case EDIT_PLAY:
        play_or_take_change(editor);
        break;
    case EDIT_SOLUTION:
    case EDIT_SUGGESTIONS:
        toggle(editor, edit == EDIT_SUGGESTIONS ? OVERLAY_SUGGESTIONS : OVERLAY_SOLUTION);
        break;
    case EDIT_WHY:
        explain(editor);
        break;
    case EDIT_NEXT_CHANGE:
        editor->chosen_change++;
        break;
    case EDIT_HARDEST:
        editor->seeks_hardest = editor_requires_legal(editor);
        break;
    case EDIT_PLAYER:
        editor_change_player(editor);
        break;
    case EDIT_FIRST:
    case EDIT_PARAMETER:
        turn_dial(editor, edit);
        break;
    case EDIT_DETAILS:
        page_open(editor->app, &details_page, 0);
        break;
    case EDIT_CODE:
        saving_send(editor);
        break;
    default:
        if (edit > EDIT_LAST_BRUSH) {
            stretch(editor, edit);
        } else if ((int32_t)edit - EDIT_BRUSH < editable->brush_count) {
            stroke_dab(editor, (int32_t)edit - EDIT_BRUSH);
        }
    }
}

/* Esc closes one thing at a time. */
static void leave(Editor *editor, bool was_busy) {
    if (was_busy) {
        return;
    }
    if (editor->overlay != OVERLAY_NONE) {
        editor->overlay = OVERLAY_NONE;
        return;
    }
    App *app = editor->app;
    const int32_t lost = app->lost_drawings.count;
    const bool has_unsaved = editor_has_unsaved(editor);
    app_back(app);
    app_tell(app, !has_unsaved ? ""
                  : app->lost_drawings.count == lost
                      ? _("Your draft is kept in the Workshop.")
                      : _("Your draft could not be kept. Its code is printed when you quit."));
}

bool commands_act(Screen *screen, Action action) {
    Editor *editor = screen->state;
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
        leave(editor, was_busy);
    } else if (action_is_own(action)) {
        obey(editor, (EditorAction)(action - ACTION_OWN));
    }
    return action == ACTION_LEAVE || action_is_own(action);
}

void commands_click(Screen *screen, Click click) {
    Editor *editor = screen->state;
    if (click.kind == CLICK_TOOL) {
        editor->brush = click.number;
        editor->stroke.state = PEN_UP;
    } else {
        editor->seeks_hardest = false;
        stroke_touch(editor, click);
    }
}

static void seek_hardest(Editor *editor) {
    BoardDrawing drawing = *editor_drawing(editor);
    const bool found = drawing.editable->place_hardest(&drawing);
    if (work_stopped()) {
        return;
    }
    editor->seeks_hardest = false;
    app_tell(editor->app, !found ? _("No start was found from which you win.")
                          : drawings_equal(&drawing, editor_drawing(editor))
                              ? _("No harder start was found.")
                              : "");
    editor_change_drawing(editor, &drawing);
}

bool commands_prepare(Screen *screen) {
    Editor *editor = screen->state;
    const BoardDrawing *drawing = editor_drawing(editor);
    const BoardFault board_fault = editor_board_fault(editor);
    if (board_fault.is_illegal) {
        return false;
    }
    if (editor->seeks_hardest) {
        seek_hardest(editor);
        return true;
    }
    return findings_appraise(&editor->findings, drawing) ||
           (editor->overlay == OVERLAY_SUGGESTIONS && board_fault.words == NULL &&
            !measure_lacks_grade(editor->findings.appraisal.measure, drawing->player) &&
            findings_suggest(&editor->findings, drawing, editor->cursor));
}
