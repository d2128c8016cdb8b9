#include "app/view.h"

#include "table/place.h"

static const char *prompt_label(const App *app, const PlayView *play) {
    if (!app->prompt.open) {
        return NULL;
    }
    if (app->prompt.answer != NULL) {
        return text_string(&app->prompt.label);
    }
    if (!app->playing) {
        return app_easel(app) != NULL ? _(app_easel(app)->prompt) : _("Item number, or code");
    }
    return play->scene.awaits_move && play->pad.prompt != NULL ? play->pad.prompt
                                                               : place_prompt(play->scene.game);
}

/* A screen has room for one. More are printed when it closes. */
static void warn_of_settings(Story *story, const Settings *settings) {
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
    if (app->settings.has_news_of_faults && app->profile.on_screen) {
        warn_of_settings(story, &app->settings);
    }
    warn_of_files(story, &app->profile.store);
}

void view_build(View *view, App *app, bool from_top) {
    *view = (View){.story = {.subtitle = "", .status = ""}, .playing = app->playing};
    if (app->playing) {
        view->keys = play_own_keys(&app->play);
        warn(&view->story, app);
        play_describe(&app->play, &view->story, &view->play);
    } else if (app_easel(app) != NULL) {
        view->drawing = true;
        view->keys = app_easel(app)->keys;
        warn(&view->story, app);
        app_easel(app)->describe(menu_top(&app->menu), &view->story, &view->play, &view->easel);
    } else {
        menu_fill(&app->menu); /* first, since a page may have something to warn of */
        warn(&view->story, app);
        menu_describe(&app->menu, from_top ? 0 : *app->menu.selected, &view->story, &view->menu);
    }
    view->prompt = prompt_label(app, &view->play);
}
