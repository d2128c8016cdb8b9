#include "app/view.h"

void view_say(View *view, Style style, const char *text, ParagraphKind kind) {
    if (*text != '\0' && view->paragraph_count < MOST_PARAGRAPHS) {
        view->paragraphs[view->paragraph_count++] = (Paragraph){style, text, kind};
    }
}

void view_offer(View *view, Action action, int32_t span, const char *label) {
    view->offers[view->offer_count++] = (Offer){action, span, label};
}

static const char *command_label(const Play *play) {
    if (play->game.geometry.lettered) {
        return play_awaits_move(play) ? "Step to, as b1" : "Turn, or square";
    }
    if (!play_awaits_move(play)) {
        return play->game.geometry.upwards ? "Turn, or x y" : "Turn, or row column";
    }
    return play_awaits(play, CONTROL_STEP)    ? "Step to x y"
           : play_awaits(play, CONTROL_PLACE) ? "Color row column"
                                              : "Color";
}

static const char *prompt_label(const App *app) {
    static const char *const labels[] = {[PROMPT_ITEM] = "Item number",
                                         [PROMPT_PUZZLE] = "Name, as trap-2-481",
                                         [PROMPT_EXPORT] = "Export to file"};
    return app->prompt == PROMPT_COMMAND ? command_label(&app->play)
           : app->prompt == PROMPT_START ? app->menu.draft->setup.type->starts.prompt
                                         : labels[app->prompt];
}

static void warn(View *view, const App *app) {
    const Progress *progress = &app->progress;
    view_say(view, STYLE_BAD, text_string(&app->notice), PARAGRAPH_ANSWER);
    if (progress->damage.length > 0) {
        view_say(
            view, STYLE_BAD,
            phrase("Some progress cannot be read; its file is kept. %s", progress->damage.bytes),
            PARAGRAPH_STANDING);
    }
    if (progress->set_aside > 0) {
        view_say(view, STYLE_BAD,
                 phrase("The damaged progress file is kept as %s/progress.damaged-%d.",
                        escaped(app->store.state.text), progress->set_aside),
                 PARAGRAPH_STANDING);
    }
    view_say(view, STYLE_BAD, store_alarm(&app->store), PARAGRAPH_STANDING);
}

static void tell_rush(View *view, const App *app) {
    const Rush rush = app_rush_standing(app);
    const int32_t left = (int32_t)rush_seconds_left(&rush, app->now);
    view->title = "Rush";
    view->subtitle =
        phrase("%d solved, %d of %d mistakes", rush.solved, rush.mistakes, RUSH_MISTAKES);
    view->status =
        rush.timed ? phrase("%d:%02d", greater(left, 0) / 60, greater(left, 0) % 60) : "";
}

void view_build(View *view, App *app, bool from_top) {
    *view =
        (View){.subtitle = "", .status = "", .prompt = prompt_label(app), .playing = app->playing};
    warn(view, app);
    if (app->playing) {
        view_of_play(view, &app->play);
        if (app_rushing(app)) {
            tell_rush(view, app);
        }
    } else {
        view_of_menu(view, &app->menu, from_top ? 0 : app->menu.selected[app->menu.page]);
    }
}
