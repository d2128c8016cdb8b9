/* A rush in progress: one puzzle after another on the table, and then its page. */
#include "app/app.h"

#include "base/clock.h"

static const double verdict_seconds = 0.8;

bool app_rushing(const App *app) {
    return app->playing && app->play.level.rushed;
}

static bool begin_puzzle(App *app, Phrase *error) {
    Level level = level_of_puzzle(rush_puzzle(&app->menu.rush, app->store.games));
    level.rushed = true;
    app->verdict_since = 0;
    return app_begin_level(app, level, error);
}

bool app_begin_rush(App *app, Phrase *error) {
    app->menu.rush =
        (Rush){.timed = app->menu.rush.timed, .seed = app_take_seed(app), .day = clock_today()};
    return begin_puzzle(app, error);
}

Rush app_rush_standing(const App *app) {
    Rush rush = app->menu.rush;
    if (!play_level_is(&app->play, LEVEL_OPEN)) {
        rush_count(&rush, app->store.games, play_level_is(&app->play, LEVEL_SOLVED));
    }
    return rush;
}

void app_end_rush(App *app) {
    if (app_rushing(app)) {
        app->menu.rush = app_rush_standing(app);
        app_open(app, PAGE_RUSH);
    }
}

void app_rush_on(App *app) {
    const Rush standing = app_rush_standing(app);
    if (rush_is_over(&standing, app->now)) {
        app_end_rush(app);
    } else {
        app->menu.rush = standing;
        begin_puzzle(app, NULL);
    }
}

double app_rush_delay(const App *app, double now) {
    if (!app_rushing(app) || app->menu.rush.began == 0) {
        return -1;
    }
    const double left = rush_seconds_left(&app->menu.rush, now);
    const double delay =
        app->verdict_since > 0 ? app->verdict_since + verdict_seconds - now : left - (int32_t)left;
    return delay > 0 ? delay : 0;
}

void app_rush_tick(App *app, double now) {
    Rush *rush = &app->menu.rush;
    const Play *play = &app->play;
    app->now = now;
    if (!app_rushing(app)) {
        return;
    }
    const Rush standing = app_rush_standing(app);
    rush_record(&standing, &app->progress);
    if (!rush->timed) {
        return;
    }
    if (rush->began == 0 && play->game.ply > play->level.start_ply) {
        rush->began = now;
    }
    if (app->verdict_since == 0 && !play_level_is(play, LEVEL_OPEN)) {
        app->verdict_since = now;
    }
    if (rush_is_over(rush, now)) {
        app_end_rush(app);
    } else if (app->verdict_since > 0 && now >= app->verdict_since + verdict_seconds) {
        app_rush_on(app);
    }
}
