#include "app/play/input.h"

#include "app/play/pencil.h"
#include "app/play/playback.h"
#include "app/play/way_on.h"
#include "base/work.h"
#include "levels/sources/replay.h"
#include "levels/sources/twin.h"
#include "model/look.h"
#include "model/words.h"

#define WATCHING_NOTICE _("You are watching; take over a side to play.")

bool play_can_take_over(Play *play) {
    const bool can = play_spectating(play) && game_can_go_on(&play->round->game);
    if (!can) {
        app_tell(play->app, play_spectating(play) ? _("The game is over here; step back first.")
                                                  : _("You are playing already."));
    }
    return can;
}

void play_take_over(Play *play, Action action) {
    const Game *game = &play->round->game;
    round_take_over(play->round, game_side_of(game, game->ply + (action == ACTION_TAKE_OTHER)));
    play_settle(play);
}

static void again(Play *play) {
    const NextStep step = round_flow(play->round)->after_retry(play->round);
    if (step != NEXT_NOTHING) {
        play_accept_offer(play, (EnterOffer){.step = step});
    } else if (play_awaits_move(play) && play_coaching(play).missed) {
        play_accept_offer(play, (EnterOffer){.step = NEXT_RETRY_TURN});
    } else {
        app_tell(play->app,
                 play_replaying(play) ? NO_RETRY_NOTICE : _("The game is not over yet."));
    }
}

static void toggle_coach(Play *play) {
    if (!play_has_coach(play)) {
        app_tell(play->app, _("There is no coach in this game."));
        return;
    }
    app_tell(play->app,
             play->app->profile.coach_is_off ? _("The coach is on.") : _("The coach is off."));
    app_toggle_coach(play->app);
}

bool play_can_be_edited(Play *play) {
    const bool can = play->round->game.setup.type->editable_count > 0;
    if (!can) {
        app_tell(play->app, _("Only a Chase board or a maze can be edited and sent."));
    }
    return can;
}

static void send_code(Play *play) {
    if (play_can_be_edited(play)) {
        LevelDesign design = round_design(play->round);
        app_send_code(play->app, &design);
        design_free(&design);
    }
}

static void leave_if_agreed(Screen *screen, const char *typed) {
    if (answer_is_yes(typed)) {
        app_back(screen->app);
    }
}

static void resign(Play *play) {
    play->playback.finishing = false;
    round_resign(play->round);
    play_settle(play);
}

static void resign_if_agreed(Screen *screen, const char *typed) {
    if (answer_is_yes(typed)) {
        resign(screen->state);
    }
}

static void ask_to_resign(Play *play) {
    const Round *round = play->round;
    if (!play_can_resign(play)) {
        app_tell(play->app, play_spectating(play)   ? WATCHING_NOTICE
                            : play_is_decided(play) ? _("The game is over.")
                                                    : _("A puzzle waits for you if you leave it, "
                                                        "and its hints lead to the answer."));
    } else if (!play->app->profile.on_display) {
        resign(play); /* a key may be an accident, but a typed line is meant */
    } else {
        app_ask(play->app,
                setup_role(&round->game.setup) == ROLE_BOTH
                    ? phrase(_("Resign this game as %s? (y/n)"),
                             words_side(round->game.setup.type, round_resigner(round)))
                    : _("Resign this game? (y/n)"),
                resign_if_agreed);
    }
}

/* What bears on the round as a whole. False if the action has no use now. */
static bool act_on_round(Play *play, Action action) {
    const char *question = play->round->level.kind->leave_question;
    if (action == ACTION_CONFIRM) {
        play_accept_offer(play, play_enter_offer(play));
    } else if (action == ACTION_RETRY) {
        again(play);
    } else if (action == ACTION_SKIP && round_series(play->round)->skip != NULL) {
        play_skip(play);
    } else if (action == ACTION_TWIN) {
        play_twin(play);
    } else if (action == ACTION_WHY && play_footnote(play).replay != NULL) {
        play_level(play, replay_level(play_footnote(play).replay));
    } else if (action == ACTION_RESIGN) {
        ask_to_resign(play);
    } else if (action == ACTION_CODE) {
        send_code(play);
    } else if (action == ACTION_LEAVE && question != NULL && play->app->profile.on_display) {
        app_ask(play->app, _(question),
                leave_if_agreed); /* a key may be an accident, but a typed line is meant */
    } else {
        return false;
    }
    return true;
}

static void toggle_run(Play *play) {
    const bool wanted = !play->playback.running;
    if (wanted && play_spectating(play) && !play_can_advance(play)) {
        play_jump(play, 0);
    }
    play_run(play, wanted);
}

static Hint hint_for(const Game *game) {
    const GameType *type = game->setup.type;
    return type->hint != NULL ? type->hint(game) : (Hint){.move = game_best_move(game)};
}

static void give_hint(Play *play) {
    PlayerAids *aids = &play->aids;
    if (game_over(&play->round->game) || !(play_awaits_move(play) || play_spectating(play))) {
        app_tell(play->app, _("There is no move to find now."));
        return;
    }
    round_note_help(play->round, aids->hint_step == HINT_NONE ? HELP_NUDGE : HELP_ANSWER);
    play_run(play, false);
    if (aids->hint_step == HINT_NONE) {
        aids->hint = hint_for(&play->round->game);
        aids->hint_step = work_stopped() ? HINT_NONE : HINT_NUDGE;
    } else {
        aids->hint_step = HINT_ANSWER;
        aids->considering = false; /* Enter now makes the hint's move */
        aids->cursor = play_scene(play).has_cursor ? move_place(aids->hint.move) : aids->cursor;
    }
}

static void toggle_analysis(Play *play) {
    play->aids.analysis = !play->aids.analysis;
    round_note_help(play->round, HELP_ANSWER);
    if (!play->app->profile.on_display) {
        app_tell(play->app,
                 play->aids.analysis ? _("The analysis is on.") : _("The analysis is off."));
    }
}

static void keep(Play *play) {
    Round *round = play->round;
    if (round->game.count == 0) {
        app_tell(play->app, _("There is no move to keep yet."));
        return;
    }
    round->save.wanted = true;
    round_save(round);
    app_tell(play->app, round->save.failure == 0 ? _("This game is kept in the library.") : "");
}

void play_obey(Play *play, Intent intent) {
    PlayerAids *aids = &play->aids;
    if (intent.kind == INTENT_POINT || intent.kind == INTENT_LOOK) {
        aids->cursor = aids->look = intent.square;
        aids->looking = intent.kind == INTENT_LOOK;
        play_run(play, false);
        if (aids->looking && !play->app->profile.on_display) {
            const Scene scene = play_scene(play);
            app_tell(play->app, look_at_square(&scene, intent.square));
        }
    } else if (intent.kind == INTENT_NONE) {
        return;
    } else if (!play_awaits_move(play)) {
        app_tell(play->app, NO_MOVE_NOTICE);
    } else if (intent.kind == INTENT_MOVE || game_check(&play->round->game, intent.move) != NULL) {
        play_move(play, intent.move); /* which refuses an illegal one, with the reason */
    } else {
        aids->considering = true;
        aids->considered = intent.move;
        aids->hint_step = aids->hint_step == HINT_NONE ? HINT_NONE : HINT_NUDGE;
    }
}

/* A direction or one of the game's own actions. False if it has no use now. */
static bool press(Play *play, Action action) {
    const Scene scene = play_scene(play);
    if (scene.awaits_move) {
        const Intent intent = play->round->game.setup.type->controls.press(&scene, action);
        play_obey(play, intent);
        return intent.kind != INTENT_NONE;
    }
    if (play_spectating(play) && (action == ACTION_LEFT || action == ACTION_RIGHT)) {
        play_step(play, bindings[action].step.dx);
        return true;
    }
    if (play_spectating(play) && action_is_own(action)) {
        app_tell(play->app, WATCHING_NOTICE);
    }
    return action_is_own(action);
}

bool play_act(Play *play, Action action) {
    const Game *game = &play->round->game;
    const char *refusal = round_refusal(play->round, action);
    if (bindings[action].only_looks) {
        return false;
    }
    if (refusal != NULL) {
        app_tell(play->app, refusal);
        return true;
    }
    play->aids.looking = false;
    if (play->aids.pencilling && play_use_pencil(play, action)) {
        return true;
    }
    if (action_is_own(action) || action_is_direction(action)) {
        return press(play, action);
    }
    switch (action) {
    case ACTION_COACH:
        toggle_coach(play);
        break;
    case ACTION_HINT:
        give_hint(play);
        break;
    case ACTION_ANALYSIS:
        toggle_analysis(play);
        break;
    case ACTION_PENCIL:
        play_toggle_pencil(play);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        play_step(play, action == ACTION_UNDO ? -1 : 1);
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        play_jump(play, action == ACTION_FIRST ? 0 : game->plays_on ? game->count : INT32_MAX);
        break;
    case ACTION_PLAY_PAUSE:
        toggle_run(play);
        break;
    case ACTION_FORWARD:
        if (play_can_play_on(play)) {
            play_accept_offer(play, (EnterOffer){.step = NEXT_PLAY_ON});
        } else {
            play_forward(play);
        }
        break;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        play_change_speed(play, action == ACTION_FASTER ? 1 : -1);
        break;
    case ACTION_TAKE_OVER:
    case ACTION_TAKE_OTHER:
        if (play_can_take_over(play)) {
            play_take_over(play, action);
        }
        break;
    case ACTION_SAVE:
        keep(play);
        break;
    default:
        return act_on_round(play, action);
    }
    return true;
}

void play_click(Screen *screen, Click click) {
    Play *play = screen->state;
    const Controls *controls = &play->round->game.setup.type->controls;
    const Scene scene = play_scene(play);
    if (click.kind == CLICK_PLY) {
        play_jump(play, click.number);
    } else if (click.kind == CLICK_LOOK) {
        play_obey(play, (Intent){INTENT_LOOK, .square = click.square});
    } else if (click.kind == CLICK_SQUARE && play->aids.pencilling) {
        play->aids.cursor = click.square;
    } else if (click.kind == CLICK_SQUARE && scene.awaits_move && controls->click != NULL) {
        play_obey(play, controls->click(&scene, click.square));
    }
}

static bool has_use(const Play *play, const PlayView *shown, Action action) {
    const GameType *type = play->round->game.setup.type;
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
        return play_has_pencil(play);
    case ACTION_TWIN:
        return twin_is_due(play->round);
    case ACTION_COACH:
        return play_has_coach(play);
    case ACTION_FORWARD:
        return (!shown->spectating && type->play_out != NULL) || play_can_play_on(play);
    case ACTION_PREVIOUS_TURNING_POINT:
        return play->looks_back;
    case ACTION_RETRY:
        return play->looks_back ||
               round_flow(play->round)->after_retry(play->round) != NEXT_NOTHING ||
               (play_awaits_move(play) && play_coaching(play).missed);
    case ACTION_REVIEW:
        return !play_is_explained(play);
    case ACTION_WHY:
        return play_footnote(play).replay != NULL || play_is_explained(play);
    case ACTION_EDIT:
        return type->editable_count > 0 && !play->looks_back;
    case ACTION_CODE:
        return type->editable_count > 0;
    case ACTION_SKIP:
        return round_series(play->round)->skip != NULL && !play->looks_back;
    case ACTION_RESIGN:
        return play_can_resign(play);
    case ACTION_HELP:
        return false;
    default:
        return true;
    }
}

bool play_uses(const Screen *screen, const View *view, Action action) {
    const Play *play = screen->state;
    const Binding *on_move = play->round->game.setup.type->controls.keys_on_move;
    if (view->keys.bindings == on_move &&
        action_is_own(action_of_usual_key(view->keys, bindings[action].keys[0]))) {
        return false; /* its key makes a move now */
    }
    return (bindings[action].only_looks || round_refusal(play->round, action) == NULL) &&
           has_use(play, &view->play, action);
}
