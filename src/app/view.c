#include "app/view.h"

#include "app/app.h"

/* The display has room for one. More are printed when it closes. */
static void warn_of_settings(Story *story, Settings *settings) {
    Faults faults = settings_list_faults(settings);
    if (faults.count > 0) {
        const int32_t others = faults.count - 1;
        story_say(story, STYLE_BAD, phrase(_("A setting is left out: %s."), faults.named.items[0]));
        story_say(story, STYLE_BAD,
                  others > 0 ? phrase(plural("%d more is reported when you quit.",
                                             "%d more are reported when you quit.", others),
                                      others)
                             : "");
    }
    faults_free(&faults);
}

static void warn_of_files(Story *story, Store *store) {
    const int32_t others = faults_unnamed(&store->news);
    for (int32_t i = 0; i < store->news.named.count; i++) {
        story_say(story, STYLE_BAD, phrase("%s", store->news.named.items[i]));
    }
    if (others > 0) {
        story_say(
            story, STYLE_BAD,
            phrase(plural("%d more file cannot be read.", "%d more files cannot be read.", others),
                   others));
    }
    store->news_seen = true;
    story_say(story, STYLE_BAD, store_alarm(store));
}

static void warn(Story *story, App *app) {
    story_add(story, (Paragraph){STYLE_BAD, text_string(&app->notice), PARAGRAPH_ANSWER});
    if (app->settings.has_news_of_faults && app->profile.on_display) {
        warn_of_settings(story, &app->settings);
    }
    warn_of_files(story, &app->profile.store);
}

void view_build(View *view, App *app) {
    Screen *screen = app_top(app); /* first, since entering it may bring something to warn of */
    *view = (View){.story = {.title = "", .subtitle = "", .status = ""},
                   .on_display = app->profile.on_display,
                   .keys = screen->type->keys,
                   .board_number = screen->number,
                   .prompt = _("Command"),
                   .pause = -1};
    warn(&view->story, app);
    screen->type->describe(screen, view);
    if (screen->type->uses == NULL && !story_offers(&view->story, ACTION_LEAVE)) {
        story_offer(&view->story, ACTION_LEAVE, 1, _("back"));
    }
    if (!app->prompt.open || app->prompt.answer != NULL) {
        view->prompt = app->prompt.open ? text_string(&app->prompt.label) : NULL;
    }
}

void view_show_scene(View *view, Scene scene) {
    const GameType *type = scene.game->setup.type;
    PlayView *shown = &view->play;
    scene.board_is_shown = view->on_display;
    if (type->study != NULL && scene.marks == NULL) {
        type->study(&scene);
    }
    if (scene.analysis && type->legend != NULL) {
        shown->legend = type->legend(&scene);
    }
    view->shape = VIEW_GAME;
    shown->in_view = type->controls.in_view(&scene);
    shown->scene = scene;
    shown->scene.focus = shown->in_view.focus;
}
