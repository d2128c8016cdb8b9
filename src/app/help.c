#include "app/help.h"

#include "app/scratch.h"
#include "levels/sources/twin.h"
#include "table/keymap.h"

static void write_typing_and_ideas(const GameType *type, Text *out) {
    text_add(out, "\n#%s\n%slook 4 5\t%s\ngo 12\t%s\n", _("Typing"), _(type->typing),
             _("look at a place, also on your move"), _("jump to the end of turn 12"));
    text_add(out, "\n#%s\n", _("The ideas"));
    if (type->grading == NULL) {
        text_add(out, "%s\n", _(type->ideas));
        return;
    }
    for (int32_t i = 1; i < type->grading->idea_count; i++) {
        const IdeaName *idea = &type->grading->ideas[i];
        text_add(out, "%s\t%s\n", _(idea->title), _(idea->gist));
    }
}

static bool serves_menu(Action action) {
    return action == ACTION_LEFT || action == ACTION_CONFIRM || action == ACTION_LEAVE;
}

static bool serves_easel(Action action) {
    return action_is_own(action) || action == ACTION_LEFT || action == ACTION_ZOOM_IN ||
           action == ACTION_LEAVE;
}

static bool serves_play(const Play *play, const PlayView *shown, bool overflows, Action action) {
    const GameType *type = play->round.game.setup.type;
    const bool steers = shown->pad.has_steps || shown->scene.has_cursor;
    switch (action) {
    case ACTION_OWN:
    case ACTION_CONFIRM:
        return !shown->spectating || (action == ACTION_CONFIRM && shown->concluded);
    case ACTION_LEFT:
    case ACTION_UP_LEFT:
        return steers;
    case ACTION_PLAY_PAUSE:
    case ACTION_SLOWER:
    case ACTION_TAKE_OVER:
        return shown->spectating;
    case ACTION_SAVE:
        return shown->spectating && !play_replaying(play);
    case ACTION_WHAT_IF:
        return !shown->spectating;
    case ACTION_PENCIL:
        return scratch_has_pencil(play);
    case ACTION_TWIN:
        return twin_is_due(&play->round);
    case ACTION_COACH:
        return play_has_coach(play);
    case ACTION_FORWARD:
        return (!shown->spectating && type->shows_win != NULL) || play_can_play_on(play);
    case ACTION_PREVIOUS_TURNING_POINT:
        return play->review.open;
    case ACTION_AGAIN:
        return !play->round.is_replay || play->review.open;
    case ACTION_WHY:
        return play_footnote(play).replay != NULL;
    case ACTION_EDIT:
    case ACTION_CODE:
        return type->craft_count > 0;
    case ACTION_SKIP:
        return round_series(&play->round)->skip != NULL;
    case ACTION_PAN_LEFT:
    case ACTION_PAGE_UP:
    case ACTION_RECENTER:
    case ACTION_WHOLE:
        return overflows;
    case ACTION_HELP:
        return false;
    default:
        return true;
    }
}

static bool has_use(const App *app, const View *view, bool overflows, Action action) {
    if (!view->playing) {
        return (view->drawing ? serves_easel : serves_menu)(action);
    }
    const Binding *on_move = app->play.round.game.setup.type->controls.keys_on_move;
    const Key usual = bindings[action].keys[0];
    if (view->keys.bindings == on_move && action_is_own(action_of_usual_key(view->keys, usual))) {
        return false; /* its key makes a move now */
    }
    const bool allowed =
        bindings[action].only_looks || round_refusal(&app->play.round, action) == NULL;
    return allowed && serves_play(&app->play, &view->play, overflows, action);
}

void help_write_keys(const App *app, const View *view, bool overflows, Text *out) {
    for (Action action = ACTION_OWN; action <= ACTION_QUIT; action++) {
        const char *help = action_binding(view->keys, action)->help;
        if (help != NULL && has_use(app, view, overflows, action)) {
            text_add(out, "%s\t%s\n", keymap_labels(view->keys, action), _(help));
        }
    }
    /* In ASCII, since the rest may be hard to read. */
    text_add(out, "%s\n",
             _("If the board looks ragged, run parity --ascii. For more, see man parity."));
}

void help_write_story(const View *view, Text *out) {
    const GameType *type = view->play.scene.game->setup.type;
    text_add(out, "#%s\n", phrase(_("%s: %s"), view->story.title, view->story.subtitle));
    for (int32_t i = 0; i < view->story.paragraph_count; i++) {
        text_add(out, "%s\n", view->story.paragraphs[i].text);
    }
    if (view->drawing) {
        return;
    }
    text_add(out, "\n#%s\n%s\n", _("The rules"), _(type->rules));
    write_typing_and_ideas(type, out);
}

void help_write_words(GameList games, const GameType *first, Text *out) {
    first = first != NULL ? first : games.types[0];
    text_add(out, "#%s\n%s\n\n#%s\n", _(first->title), _(first->rules), _("Commands"));
    for (Action action = ACTION_OWN; action <= ACTION_QUIT; action++) {
        const Binding *binding = action_binding(first->controls.keys, action);
        if (binding->help != NULL && !binding->needs_screen) {
            text_add(out, "%s\t%s\n", action_words(first->controls.keys, action), _(binding->help));
        }
    }
    write_typing_and_ideas(first, out);
    for (int32_t i = 0; i < games.count; i++) {
        if (games.types[i] != first) {
            text_add(out, "\n#%s\n%s\n", _(games.types[i]->title), _(games.types[i]->rules));
        }
    }
}
