#include "app/view.h"

#include "table/place.h"

static const char *prompt_label(const App *app) {
    static const char *const labels[] = {[PROMPT_ITEM] = "Item number",
                                         [PROMPT_PUZZLE] = "Name, as trap-2-481",
                                         [PROMPT_EXPORT] = "Export to file"};
    return app->prompt == PROMPT_START ? app->menu.draft->setup.type->starts.prompt
                                       : labels[app->prompt];
}

static void warn(View *view, const App *app) {
    const Progress *progress = &app->profile.progress;
    story_add(&view->story, (Paragraph){STYLE_BAD, text_string(&app->notice), PARAGRAPH_ANSWER});
    if (progress->damage.length > 0) {
        story_say(
            &view->story, STYLE_BAD,
            phrase("Some progress cannot be read; its file is kept. %s", progress->damage.bytes));
    }
    if (progress->set_aside > 0) {
        story_say(&view->story, STYLE_BAD,
                  phrase("The damaged progress file is kept as %s/progress.damaged-%d.",
                         escaped(app->profile.store.state.text), progress->set_aside));
    }
    story_say(&view->story, STYLE_BAD, store_alarm(&app->profile.store));
}

void view_build(View *view, App *app, bool from_top) {
    *view = (View){.story = {.subtitle = "", .status = ""},
                   .prompt = prompt_label(app),
                   .playing = app->playing};
    warn(view, app);
    if (app->playing) {
        view_of_play(view, &app->play);
        if (app->prompt == PROMPT_COMMAND) {
            view->prompt = view->play.scene.awaits_move ? view->play.pad.prompt
                                                        : place_prompt(&app->play.round.game);
        }

    } else {
        view_of_menu(view, &app->menu, from_top ? 0 : app->menu.selected[app->menu.page]);
    }
}
