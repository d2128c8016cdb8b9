#include "app/play/way_on.h"

#include "app/play/playback.h"
#include "levels/sources/twin.h"
#include "model/words.h"

EnterOffer play_enter_offer(const Play *play) {
    const PlayerAids *aids = &play->aids;
    if (play_is_decided(play)) {
        return play_way_on(play);
    }
    if (play_spectating(play)) {
        return (EnterOffer){.step = NEXT_PLY};
    }
    if (play->playback.finishing) {
        return (EnterOffer){.sentence = N_("Your win is being played out.")};
    }
    if (aids->hint_step == HINT_ANSWER) {
        return (EnterOffer){NEXT_MOVE, N_("play the hint"), .move = aids->hint.move};
    }
    if (aids->considering) {
        const Scene scene = play_scene(play);
        return (EnterOffer){NEXT_MOVE, scene.game->setup.type->controls.pad(&scene).confirm,
                            .move = aids->considered};
    }
    if (play_can_finish(play)) {
        return (EnterOffer){NEXT_FINISH, N_("play it out"),
                            .sentence = play->round->game.setup.type->play_out->offer};
    }
    if (play_awaits_move(play) && play_coaching(play).missed) {
        return (EnterOffer){NEXT_RETRY_TURN, N_("try again"),
                            .sentence = N_("Press Enter to try that turn again.")};
    }
    return (EnterOffer){0};
}

/* Calls app_fail if it fails. */
static bool sit_down(App *app, Level level, Round *round, Phrase *notice) {
    Phrase error = "";
    if (!round_open(round, &app->profile, &level, 0, &error)) {
        return app_fail(app, error);
    }
    *notice = level.kind->begin != NULL ? level.kind->begin(round) : "";
    return true;
}

bool play_open_level(App *app, const ScreenType *type, Level level) {
    Round round;
    Phrase notice = "";
    if (!sit_down(app, level, &round, &notice)) {
        return false;
    }
    play_open(app, type, sizeof(Play), &round);
    app_tell(app, notice);
    return true;
}

void play_level(Play *play, Level level) {
    Round round;
    Phrase notice = "";
    if (sit_down(play->app, level, &round, &notice)) {
        play_replace_round(play, &round);
        app_tell(play->app, notice);
    }
}

static void restart(Play *play) {
    if (round_has_stakes(play->round)) {
        play_level(play, play->round->level);
    } else {
        const Round round = round_rematch(play->round);
        play_replace_round(play, &round);
    }
}

static void begin_next_stage(Play *play) {
    Round round;
    Phrase error = "";
    if (round_next_stage(&round, play->round, &error)) {
        play_replace_round(play, &round);
    } else {
        app_fail(play->app, error);
    }
}

/* `name_next` is the series's `next` or `skip`. */
static void begin_next_level(Play *play, bool (*name_next)(const Round *round, Level *level)) {
    App *app = play->app;
    const char *farewell = round_series(play->round)->farewell;
    Level level;
    if (name_next != NULL && name_next(play->round, &level)) {
        play_level(play, level);
        return;
    }
    app_back(app);
    app_tell(app, farewell != NULL ? _(farewell) : "");
}

void play_skip(Play *play) {
    begin_next_level(play, round_series(play->round)->skip);
}

void play_twin(Play *play) {
    Level level;
    Phrase error = "";
    if (!twin_is_due(play->round)) {
        app_tell(play->app, _("A twin wins back the stars that a wrong move or help has cost."));
    } else if (twin_level(play->round, &level, &error)) {
        play_level(play, level);
    } else {
        app_fail(play->app, error);
    }
}

static void play_on(Play *play) {
    if (play->round->is_replay) {
        setup_seat(&play->round->game.setup, ROLE_NONE);
        play->round->is_replay = false;
    }
    play->round->game.plays_on = true;
    play_run(play, true);
}

void play_accept_offer(Play *play, EnterOffer offer) {
    switch (offer.step) {
    case NEXT_NOTHING:
        app_tell(play->app, game_say(&play->round->game, TOPIC_REMINDER));
        break;
    case NEXT_MOVE:
        play_move(play, offer.move);
        break;
    case NEXT_PLY:
        play_step(play, 1);
        break;
    case NEXT_FINISH:
        play_forward(play);
        break;
    case NEXT_RETRY_TURN:
        play_jump(play, play->round->game.ply - SIDES);
        break;
    case NEXT_PLAY_ON:
        play_on(play);
        break;
    case NEXT_REVEAL:
        round_reveal(play->round);
        play_settle(play);
        break;
    case NEXT_RETRY:
        round_retry(play->round);
        play_settle(play);
        break;
    case NEXT_RESTART:
        restart(play);
        break;
    case NEXT_STAGE:
        begin_next_stage(play);
        break;
    case NEXT_LEVEL:
        begin_next_level(play, round_series(play->round)->next);
        break;
    case NEXT_LEAVE:
        app_back(play->app);
        break;
    }
}

void play_tick(Screen *screen) {
    Play *play = screen->state;
    const LevelKind *kind = play->round->level.kind;
    const NextStep step = kind->tick != NULL ? kind->tick(play->round) : NEXT_NOTHING;
    if (step != NEXT_NOTHING) {
        play_accept_offer(play, (EnterOffer){.step = step});
    }
}
