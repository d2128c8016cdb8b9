#include "app/play_input.h"

#include "app/playback.h"
#include "app/scratch.h"
#include "base/work.h"
#include "table/words.h"

static void tell(const Play *play, const char *notice) {
    text_set(play->notice, notice);
}

static void step(Play *play, int32_t plies) {
    const int32_t before = play->round.game.ply;
    const int32_t mistake = play->round.attempt.mistake_ply;
    if (mistake > 0 && plies > 0) {
        return;
    }
    play_jump(play, mistake > 0 ? mistake - 1 : before + plies);
    if (play->round.game.ply == before && !game_over(&play->round.game)) {
        tell(play, plies < 0 ? _("There is no earlier move.") : _("There is no later move."));
    }
}

static void take_over(Play *play, Side side) {
    if (!play_spectating(play)) {
        tell(play, _("You are playing already."));
    } else if (!game_can_go_on(&play->round.game)) {
        tell(play, _("The game is over here; step back first."));
    } else {
        round_take_over(&play->round, side);
        play->review.open = false;
        play_settle(play);
    }
}

static bool open_review(Play *play) {
    Reviewing *review = &play->review;
    if (!review->open) {
        round_note_help(&play->round, HELP_ANSWER);
        play_run(play, false);
        review->ply_before = play->round.game.ply;
        review->open = review_run(&review->points, &play->round.game);
    }
    return review->open;
}

static void toggle_review(Play *play) {
    Reviewing *review = &play->review;
    if (review->open) {
        review->open = false;
        play_jump(play, play->round.is_replay ? play->round.game.ply : review->ply_before);
    } else if (open_review(play) && review->points.count > 0) {
        play_jump(play, review->points.plies[0]);
    }
}

static void visit_point(Play *play, bool forwards) {
    const Review *points = &play->review.points;
    if (!open_review(play)) {
        return;
    }
    const int32_t index = forwards ? review_rank(points, play->round.game.ply)
                                   : review_rank(points, play->round.game.ply - 1) - 1;
    if (index >= 0 && index < points->count) {
        play_jump(play, points->plies[index]);
    } else if (points->count > 0) {
        tell(play, forwards ? _("There is no later turning point.")
                            : _("There is no earlier turning point."));
    }
}

static void retry(Play *play) {
    round_retry(&play->round);
    play_settle(play);
}

static bool offers_turn_again(const Play *play) {
    return play_awaits_move(play) && play_coaching(play).missed;
}

static void retry_turn(Play *play) {
    play_jump(play, play->round.game.ply - SIDES);
}

static void again(Play *play) {
    if (round_flow(&play->round)->after_again(&play->round) == NEXT_RETRY) {
        retry(play);
    } else if (offers_turn_again(play)) {
        retry_turn(play);
    } else if (play_at_turning_point(play)) {
        game_seek(&play->round.game, play->round.game.ply - 1);
        take_over(play, game_to_move(&play->round.game));
    } else {
        tell(play, play_replaying(play) ? _("Go to a turning point of the review to retry it.")
                                        : _("The game is not over yet."));
    }
}

static void toggle_run(Play *play) {
    const bool wanted = !play->playback.running;
    if (wanted && play_spectating(play) && !play_can_advance(play)) {
        play_jump(play, 0);
    }
    play_run(play, wanted);
}

static void play_on(Play *play) {
    if (play->round.is_replay) {
        setup_seat(&play->round.game.setup, ROLE_NONE);
        play->round.is_replay = false;
    }
    play->round.game.plays_on = true;
    play_run(play, true);
}

static void confirm(Play *play) {
    if (play_next_step(play) == NEXT_RETRY) {
        retry(play);
    } else if (play_next_step(play) == NEXT_REVEAL) {
        play_tick(play);
    } else if (play_next_step(play) == NEXT_PLAY_ON) {
        play_on(play);
    } else if (play_spectating(play)) {
        step(play, 1);
    } else if (play->aids.hint_step == HINT_ANSWER) {
        play_move(play, play->aids.hint.move);
    } else if (play->aids.considering) {
        play_move(play, play->aids.considered);
    } else if (play_forward_kind(play) == FORWARD_FINISH) {
        play_forward(play);
    } else if (offers_turn_again(play)) {
        retry_turn(play);
    } else {
        tell(play, game_say(&play->round.game, TOPIC_REMINDER));
    }
}

static Hint hint_for(const Game *game) {
    const GameType *type = game->setup.type;
    return type->hint != NULL ? type->hint(game) : (Hint){.move = game_best_move(game)};
}

static void give_hint(Play *play) {
    Aids *aids = &play->aids;
    if (game_over(&play->round.game) || !(play_awaits_move(play) || play_spectating(play))) {
        tell(play, _("There is no move to find now."));
        return;
    }
    round_note_help(&play->round, aids->hint_step == HINT_NONE ? HELP_NUDGE : HELP_ANSWER);
    play_run(play, false);
    if (aids->hint_step == HINT_NONE) {
        aids->hint = hint_for(&play->round.game);
        aids->hint_step = work_stopped() ? HINT_NONE : HINT_LOOK;
    } else {
        aids->hint_step = HINT_ANSWER;
        aids->considering = false; /* Enter now makes the hint's move */
        aids->cursor = play_scene(play).has_cursor ? move_place(aids->hint.move) : aids->cursor;
    }
}

static void keep(Play *play) {
    Round *round = &play->round;
    if (round->game.count == 0) {
        tell(play, _("There is no move to keep yet."));
        return;
    }
    round->save.wanted = true;
    round_save(round);
    tell(play, round->save.failure == 0 ? _("This game is kept in the library.") : "");
}

void play_obey(Play *play, Intent intent) {
    Aids *aids = &play->aids;
    if (intent.kind == INTENT_POINT || intent.kind == INTENT_LOOK) {
        aids->cursor = aids->look = intent.square;
        aids->looking = intent.kind == INTENT_LOOK;
        play_run(play, false);
    } else if (intent.kind == INTENT_NONE) {
        return;
    } else if (!play_awaits_move(play)) {
        tell(play, NO_MOVE_NOTICE);
    } else if (intent.kind == INTENT_MOVE || game_check(&play->round.game, intent.move) != NULL) {
        play_move(play, intent.move); /* which refuses an illegal one, with the reason */
    } else {
        aids->considering = true;
        aids->considered = intent.move;
        aids->hint_step = aids->hint_step == HINT_NONE ? HINT_NONE : HINT_LOOK;
    }
}

/* A direction or one of the game's own actions. False if it has no use now. */
static bool press(Play *play, Action action) {
    const Scene scene = play_scene(play);
    if (scene.awaits_move) {
        const Intent intent = play->round.game.setup.type->controls.press(&scene, action);
        play_obey(play, intent);
        return intent.kind != INTENT_NONE;
    }
    if (play_spectating(play) && (action == ACTION_LEFT || action == ACTION_RIGHT)) {
        step(play, bindings[action].step.dx);
        return true;
    }
    if (play_spectating(play) && action_is_own(action)) {
        tell(play, _("You are watching; take over a side to play."));
    }
    return action_is_own(action);
}

bool play_act(Play *play, Action action) {
    const Game *game = &play->round.game;
    play->aids.looking = false;
    if (play->aids.pencilling && scratch_use_pencil(play, action)) {
        return true;
    }
    if (action_is_own(action) || action_is_direction(action)) {
        return press(play, action);
    }
    switch (action) {
    case ACTION_CONFIRM:
        confirm(play);
        break;
    case ACTION_AGAIN:
        again(play);
        break;
    case ACTION_HINT:
        give_hint(play);
        break;
    case ACTION_ANALYSIS:
        play->aids.analysis = !play->aids.analysis;
        round_note_help(&play->round, HELP_ANSWER);
        break;
    case ACTION_WHAT_IF:
        scratch_toggle_what_if(play);
        break;
    case ACTION_PENCIL:
        scratch_toggle_pencil(play);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        step(play, action == ACTION_UNDO ? -1 : 1);
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        play_jump(play, action == ACTION_FIRST ? 0 : game->plays_on ? game->count : INT32_MAX);
        break;
    case ACTION_PLAY_PAUSE:
        toggle_run(play);
        break;
    case ACTION_FORWARD:
        (play_can_play_on(play) ? play_on : play_forward)(play);
        break;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        play_change_speed(play, action == ACTION_FASTER ? 1 : -1);
        break;
    case ACTION_PREVIOUS_TURNING_POINT:
    case ACTION_NEXT_TURNING_POINT:
        visit_point(play, action == ACTION_NEXT_TURNING_POINT);
        break;
    case ACTION_TAKE_OVER:
    case ACTION_TAKE_OTHER:
        take_over(play, game_side_of(game, game->ply + (action == ACTION_TAKE_OTHER)));
        break;
    case ACTION_SAVE:
        keep(play);
        break;
    case ACTION_LEAVE:
        (play->review.open ? toggle_review : scratch_toggle_what_if)(play);
        break;
    case ACTION_REVIEW:
        toggle_review(play);
        break;
    default:
        return false;
    }
    return true;
}

void play_touch(Play *play, Square square) {
    const Controls *controls = &play->round.game.setup.type->controls;
    const Scene scene = play_scene(play);
    if (play->aids.pencilling) {
        play->aids.cursor = square;
    } else if (scene.awaits_move && controls->click != NULL) {
        play_obey(play, controls->click(&scene, square));
    }
}
