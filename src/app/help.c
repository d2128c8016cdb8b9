#include "app/help.h"

#include "model/keymap.h"
#include "model/words.h"

static void write_typing(const GameType *type, Text *out) {
    text_add(out, "\n#%s\n%slook\t%s\nlook 4 5\t%s\ngo 12\t%s\n", _("Typing"), _(type->typing),
             _("the whole board, in words"), _("look at a place, also on your move"),
             _("jump to the end of turn 12"));
}

static void write_ideas(const GameType *type, const Variant *variant, Text *out) {
    const Grading *grading = variant != NULL ? variant->grading : type->grading;
    text_add(out, "\n#%s\n", _("The ideas"));
    if (grading == NULL) {
        text_add(out, "%s\n", _(type->ideas));
        return;
    }
    for (int32_t i = 1; i < grading->idea_count; i++) {
        const IdeaName *idea = &grading->ideas[i];
        text_add(out, "%s\t%s\n", _(idea->title), _(idea->gist));
    }
}

/* NULL if the view offers no action of the line of help that starts at `first`. */
static const char *offered_label(const View *view, Action first) {
    for (Action action = first; action_shares_help(view->keys, first, action); action++) {
        for (int32_t i = 0; i < view->story.offer_count; i++) {
            if (view->story.offers[i].action == action) {
                return view->story.offers[i].label;
            }
        }
    }
    return NULL;
}

/* NULL if the action has no line of help on this screen. */
static const char *help_for(const Screen *screen, const View *view, bool overflows, Action action) {
    const char *help = action_binding(view->keys, action)->help;
    const bool looks = bindings[action].only_looks && view->shape == VIEW_GAME;
    if (help == NULL ||
        (looks && !overflows && action >= ACTION_PAN_LEFT && action <= ACTION_SEE_ALL)) {
        return NULL;
    }
    if (screen->type->uses != NULL) {
        return screen->type->uses(screen, view, action) ? _(help) : NULL;
    }
    return looks || action == ACTION_LEAVE ? _(help) : offered_label(view, action);
}

void help_write_keys(const App *app, const View *view, bool overflows, Text *out) {
    for (Action action = ACTION_OWN; action <= ACTION_QUIT; action++) {
        const char *help = help_for(app->top, view, overflows, action);
        if (help != NULL) {
            text_add(out, "%s\t%s\n", keymap_labels(view->keys, action), help);
        }
    }
    /* In ASCII, since the rest may be hard to read. */
    text_add(out, "%s\n",
             _("If the board looks ragged, run parity --ascii. For more, see man parity."));
}

void help_write_story(const View *view, Text *out) {
    const GameType *type = view->play.scene.game->setup.type;
    text_add(out, "#%s\n",
             *view->story.subtitle == '\0'
                 ? view->story.title
                 : phrase(_("%s: %s"), view->story.title, view->story.subtitle));
    for (int32_t i = 0; i < view->story.paragraph_count; i++) {
        text_add(out, "%s\n", view->story.paragraphs[i].text);
    }
    if (type->rules == NULL) {
        return;
    }
    const Variant *variant = view->play.scene.game->variant;
    text_add(out, "\n#%s\n%s\n", _("The rules"), words_rules(type, variant));
    write_typing(type, out);
    if (!view->play.scene.is_secret) {
        write_ideas(type, variant, out);
    }
}

void help_write_words(GameList games, const GameType *first, const Variant *variant, bool is_secret,
                      Text *out) {
    const bool is_in_menu = first == NULL;
    first = first != NULL ? first : games.types[0];
    text_add(out, "#%s\n%s\n\n#%s\n", words_kind(first, variant), words_rules(first, variant),
             _("Commands"));
    for (Action action = ACTION_OWN; action <= ACTION_QUIT; action++) {
        const Binding *binding = action_binding(first->controls.keys, action);
        if (binding->help != NULL && !binding->needs_display) {
            text_add(out, "%s\t%s\n", action_words(first->controls.keys, action), _(binding->help));
        }
    }
    write_typing(first, out);
    if (!is_secret) {
        write_ideas(first, variant, out);
    }
    for (int32_t i = 0; is_in_menu && i < games.count; i++) {
        const GameType *type = games.types[i];
        if (type != first) {
            text_add(out, "\n#%s\n%s\n", _(type->title), _(type->rules));
        }
        if (type->variant != NULL) {
            text_add(out, "\n#%s\n%s\n", _(type->variant->title), _(type->variant->rules));
        }
    }
}
