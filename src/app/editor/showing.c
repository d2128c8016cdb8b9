#include "app/editor/showing.h"

#include "app/editor/keys.h"
#include "model/place.h"
#include "model/words.h"

#include <stdio.h>
#include <string.h>

#define IDLE_LABEL "×"

static const Suggestions *shown_suggestions(const Editor *editor) {
    const EditorFindings *findings = &editor->findings;
    return editor->overlay == OVERLAY_SUGGESTIONS && findings->has_suggestions
               ? &findings->suggestions
               : NULL;
}

static const Appraisal *shown_solution(const Editor *editor) {
    const EditorFindings *findings = &editor->findings;
    return editor->overlay == OVERLAY_SOLUTION && findings->known != KNOWN_NOTHING
               ? &findings->appraisal
               : NULL;
}

const BoardChange *showing_chosen_change(const Editor *editor) {
    const Suggestions *suggestions = shown_suggestions(editor);
    return suggestions != NULL && suggestions->change_count > 0
               ? &suggestions->changes[editor->chosen_change % suggestions->change_count]
               : NULL;
}

static bool rows_have(const uint64_t *rows, Square square) {
    return (rows[square.y - 1] >> (square.x - 1) & 1) != 0;
}

static bool rows_have_any(const uint64_t *rows) {
    static const uint64_t none[DRAWING_SIDE_MOST] = {0};
    return memcmp(rows, none, sizeof none) != 0;
}

static void add_solution(const Appraisal *solution, Side first, Square square, Tile *tile) {
    if (rows_have(solution->shaded, square)) {
        tile->ground = checkered(STYLE_GOOD_STEP, square);
    }
    for (int32_t ply = 0; ply < solution->line_plies; ply++) {
        const Move move = solution->line[ply];
        if (squares_equal(move_place(move), square)) {
            tile_add_number(tile, ply % SIDES == 0 ? first : side_other(first), ply / SIDES + 1);
            tile->picked = move.number != EMPTY ? color_bit(move.number) : 0;
        }
    }
}

static Tile tile_of(const Scene *scene, Square square) {
    const Editor *editor = scene->game->position;
    const BoardDrawing *drawing = editor_drawing(editor);
    const BoardChange *change = showing_chosen_change(editor);
    Tile tile = drawing->editable->tile(drawing, square);
    if (shown_solution(editor) != NULL) {
        add_solution(shown_solution(editor), drawing->to_move, square, &tile);
    }
    if (shown_suggestions(editor) != NULL && rows_have(shown_suggestions(editor)->idle, square)) {
        snprintf(tile.labels[SIDE_SECOND], sizeof tile.labels[SIDE_SECOND], IDLE_LABEL);
    }
    if (change != NULL && squares_equal(change->square, square)) {
        tile.frame = FRAME_HINT;
    }
    if (squares_equal(square, editor->fault)) {
        tile.frame = FRAME_CONFLICT;
    }
    return tile;
}

/* The display draws any game, so the board is given to it as one that has tiles and nothing else.
 */
static void show_board(Editor *editor, Square fault, PlayView *board) {
    static const GameType tiles_alone = {.tile = tile_of};
    editor->fault = fault;
    editor->picture = (Game){.setup.type = &tiles_alone,
                             .position = editor,
                             .geometry = drawing_geometry(editor_drawing(editor))};
    board->scene = (Scene){&editor->picture, .viewer = ROLE_BOTH, .has_cursor = true,
                           .cursor = editor->cursor, .focus = editor->cursor};
    board->looking = true;
}

static Phrase say_ideas(const Grading *grading, IdeaSet ideas) {
    Text titles = {0};
    for (int32_t idea = 1; idea < grading->idea_count; idea++) {
        if (ideas_have(ideas, idea)) {
            text_add_item(&titles, C_("between items", ", "), _(grading->ideas[idea].title));
        }
    }
    return titles.length > 0 ? phrase(_("Ideas: %s."), text_to_phrase(&titles)) : "";
}

static void tell_verdict(const Editor *editor, Story *story) {
    const EditorFindings *findings = &editor->findings;
    const BoardDrawing *drawing = editor_drawing(editor);
    const ResultAndGrade measure = findings->appraisal.measure;
    if (findings->known == KNOWN_NOTHING) {
        story_say(story, STYLE_STRONG, findings->outdated ? "" : _("Solving…"));
        return;
    }
    const bool won = measure.result == win_for(drawing->player);
    story_say(story, won ? STYLE_GOOD : STYLE_NEWS, drawing->editable->say_result(measure));
    if (measure.result == RESULT_DRAW) {
        story_say(story, STYLE_PLAIN, _("So the task is to hold the draw."));
    }
    story_say(
        story, STYLE_PLAIN,
        measure.result == loss_for(drawing->player)
            ? phrase(_("So you cannot win as %s."), words_side(drawing->type, drawing->player))
        : findings->known != KNOWN_ALL ? _("Grading…")
        : measure.grade == 0           ? _("It would take too long to grade.")
                                       : phrase(plural("Grade %d, with %d decision.",
                                                       "Grade %d, with %d decisions.", measure.decisions),
                                                measure.grade, measure.decisions));
    if (won && editor->overlay != OVERLAY_SUGGESTIONS) {
        const Variant *variant = drawing_variant(drawing);
        story_say(story, STYLE_QUIET,
                  say_ideas(variant != NULL ? variant->grading : drawing->type->grading,
                            findings->appraisal.ideas));
    }
}

static void tell_solution(const EditableBoard *editable, const Appraisal *solution, Story *story,
                          Legend *legend) {
    story_say(story, STYLE_PLAIN, editable->say_line != NULL ? editable->say_line(solution) : "");
    legend_add(legend, (Tile){STYLE_EMPTY, .labels = {"", "1"}}, _("the best line"));
    if (rows_have_any(solution->shaded)) {
        legend_add(legend, (Tile){.ground = STYLE_GOOD_STEP}, _(editable->shading));
    }
}

static Phrase say_change(const Editor *editor, const BoardChange *change) {
    const EditableBoard *editable = editor_drawing(editor)->editable;
    Phrase what = change->brush == NO_BRUSH
                      ? phrase("%s %s", _(editable->parameter_label),
                               _(editable->parameter_names[change->parameter]))
                      : phrase(translated_format(editable->brushes[change->brush].advised, "%s"),
                               place_as_typed(&editor->picture, change->square));
    const ResultAndGrade measure = change->measure;
    const ResultAndGrade now = editor->findings.suggestions.measure;
    if (measure.result != now.result &&
        (measure.result == RESULT_DRAW || now.result == RESULT_DRAW)) {
        return phrase(measure.result == RESULT_DRAW ? _("%s: a draw") : _("%s: a win"), what);
    }
    return measure.grade > now.grade
               ? phrase(_("%s: grade %d"), what, measure.grade)
               : phrase(plural("%s: %d decision", "%s: %d decisions", measure.decisions), what,
                        measure.decisions);
}

static void tell_advice(const Editor *editor, const Suggestions *suggestions, Story *story,
                        Legend *legend) {
    const Rect window = suggestions->window;
    for (int32_t i = 0; i < suggestions->change_count; i++) {
        const BoardChange *change = &suggestions->changes[i];
        story_add(story, (Paragraph){change == showing_chosen_change(editor) ? STYLE_SELECTED
                                                                             : STYLE_PLAIN,
                                     say_change(editor, change), PARAGRAPH_CHOICE});
    }
    if (!suggestions_are_complete(suggestions)) {
        story_say(story, STYLE_QUIET,
                  phrase(_("Trying changes: %d%%"), 100 * suggestions->tried / suggestions->total));
    } else if (suggestions->change_count == 0) {
        story_say(story, STYLE_PLAIN,
                  suggestions->met_ungraded ? _("No change that can be graded makes it harder.")
                  : suggestions->measure.result != loss_for(suggestions->drawing.player)
                      ? _("No single change makes it harder.")
                      : _("No single change lets you win."));
    }
    if (window.width * window.height < drawing_area(&suggestions->drawing)) {
        story_say(story, STYLE_QUIET, _("It tries the squares around the cursor."));
    }
    if (rows_have_any(suggestions->idle)) {
        legend_add(legend, (Tile){STYLE_WALL, .labels = {"", IDLE_LABEL}}, _("changes nothing"));
    }
}

static void tell(const Editor *editor, BoardFault board_fault, Story *story, Legend *legend) {
    if (editor->draft_failure != 0) {
        story_say(story, STYLE_BAD,
                  phrase(_("Cannot keep the draft: %s. If you quit, its code is printed."),
                         store_cause(editor->store, editor->draft_failure)));
    }
    if (board_fault.words != NULL) {
        story_say(story, STYLE_NEWS, _("Not a level yet."));
        story_say(story, STYLE_PLAIN, board_fault.words);
        return;
    }
    tell_verdict(editor, story);
    if (editor->version_count == 1 && editor->overlay == OVERLAY_NONE) {
        story_say(story, STYLE_HINT,
                  _("Paint with the digits or the mouse, whose right button erases. Shift+arrows "
                    "resize."));
    }
    if (editor->seeks_hardest) {
        story_say(story, STYLE_QUIET, _("Trying every start…"));
    }
    if (shown_solution(editor) != NULL) {
        tell_solution(editor_drawing(editor)->editable, shown_solution(editor), story, legend);
    }
    if (shown_suggestions(editor) != NULL) {
        tell_advice(editor, shown_suggestions(editor), story, legend);
    }
}

static void offer_edit(Story *story, EditorAction edit, const char *label) {
    story_offer(story, edit_action((int32_t)edit), 1, label);
}

static void offer(const Editor *editor, BoardFault board_fault, Story *story) {
    if (editor->stroke.state == PEN_HELD_BY_KEY) {
        offer_edit(story, EDIT_PEN, _("lift the pen"));
        story_offer(story, ACTION_LEFT, 4, _("draw"));
    } else if (board_fault.words != NULL) {
        story_offer(story, ACTION_LEFT, 4, _("move"));
        offer_edit(story, EDIT_PEN, _("pen"));
        offer_edit(story, EDIT_UNDO, _("undo"));
    } else if (editor->overlay == OVERLAY_SUGGESTIONS) {
        if (showing_chosen_change(editor) != NULL) {
            offer_edit(story, EDIT_PLAY, _("take it"));
            offer_edit(story, EDIT_NEXT_CHANGE, _("next"));
        }
        offer_edit(story, EDIT_HARDEST, _("hardest start"));
        offer_edit(story, EDIT_UNDO, _("undo"));
    } else {
        offer_edit(story, EDIT_PLAY, C_("a level", "play"));
        offer_edit(story, EDIT_SUGGESTIONS, _("make it harder"));
        offer_edit(story, EDIT_WHY, _("why"));
        offer_edit(story, EDIT_DETAILS, _("save or send"));
    }
    story_offer(story, ACTION_LEAVE, 1, editor->overlay == OVERLAY_NONE ? _("back") : _("close"));
}

static void add_dial(PaletteView *shown, const char *label, Phrase value, EditorAction edit) {
    shown->dials[shown->dial_count++] = (Dial){label, value, .raise = edit_action((int32_t)edit)};
}

static void show_tools(const Editor *editor, PaletteView *shown) {
    const BoardDrawing *drawing = editor_drawing(editor);
    const EditableBoard *editable = drawing->editable;
    shown->tool_count = editable->brush_count;
    for (int32_t i = 0; i < shown->tool_count; i++) {
        shown->tools[i] = (Tool){edit_action(EDIT_BRUSH + i), _(editable->brushes[i].name),
                                 editable->brushes[i].sample, i == editor->brush};
    }
    add_dial(shown, _("You"), words_side(drawing->type, drawing->player), EDIT_PLAYER);
    add_dial(shown, _("First"), words_side(drawing->type, drawing->to_move), EDIT_FIRST);
    if (editable->least_side < editable->most_side) {
        shown->dials[shown->dial_count++] =
            (Dial){_("Width"), phrase("%d", drawing->columns), edit_action(EDIT_NARROWER),
                   edit_action(EDIT_WIDER)};
        shown->dials[shown->dial_count++] =
            (Dial){_("Height"), phrase("%d", drawing->rows), edit_action(EDIT_LOWER),
                   edit_action(EDIT_TALLER)};
    }
    add_dial(shown, _("Mirror"), "", EDIT_MIRROR);
    add_dial(shown, _("Turn"), "", EDIT_TURN);
    if (editable->parameter_label != NULL) {
        add_dial(shown, _(editable->parameter_label),
                 _(editable->parameter_names[drawing->parameter]), EDIT_PARAMETER);
    }
}

void showing_describe(Screen *screen, View *view) {
    Editor *editor = screen->state;
    Story *story = &view->story;
    const LevelDesign *design = editor_design(editor);
    const BoardFault board_fault = editor_board_fault(editor);
    story->title = _("Editor");
    story->subtitle = design->words[WORDS_TITLE].length > 0
                          ? design->words[WORDS_TITLE].bytes
                          : words_kind(design->drawing.type, drawing_variant(&design->drawing));
    story->status = editor_has_unsaved(editor) ? _("draft") : "";
    view->shape = VIEW_PALETTE;
    view->prompt = _("Open a code, name or file");
    view->guards_escape = true;
    show_board(editor, board_fault.spot, &view->play);
    show_tools(editor, &view->palette);
    tell(editor, board_fault, story, &view->play.legend);
    offer(editor, board_fault, story);
}
