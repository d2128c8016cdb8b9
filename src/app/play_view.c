/* What there is to say about the game on the table, and what the player can do next. */
#include "app/view.h"

#include "app/playback.h"
#include "table/words.h"

static void say(View *view, Style style, const char *text) {
    story_say(&view->story, style, text);
}

static void tell(View *view, Style style, Topic topic) {
    say(view, style, scene_say(&view->play.scene, topic));
}

static void set_scene(PlayView *shown, const Play *play) {
    const Game *game = &play->round.game;
    const Aids *aids = &play->aids;
    *shown = (PlayView){
        .scene = play_scene(play),
        .looking = aids->looking,

        .spectating = play_spectating(play),

        .concluded = play_next_step(play) != NEXT_NOTHING,
        .running = play->playback.running,
        .plies_a_second = play_plies_a_second(play),
        .review = play->review.open ? &play->review.points : NULL,
    };
    shown->scene.mistake = play->round.attempt.mistake_ply > 0 || play_at_turning_point(play) ||
                           play_forward_kind(play) == FORWARD_FINISH;
    shown->sights = game->setup.type->controls.sights(&shown->scene);
    shown->scene.focus = aids->looking ? aids->look : shown->sights.focus;
    if (play->round.losing_ply > 0 && game_over(game) && !play->review.open) {
        shown->scene.has_blame = true;
        shown->scene.blame =
            notation_of(game, play->round.losing_ply - 1)->where(game, play->round.losing_ply - 1);
    }
    if (!shown->spectating) {
        shown->pad = game->setup.type->controls.pad(&shown->scene);
    }
}

static void tell_review(View *view, const Play *play) {
    const Review *points = &play->review.points;
    if (play_at_turning_point(play)) {
        say(view, STYLE_BAD,
            phrase("Turning point %d of %d.", review_rank(points, play->round.game.ply),
                   points->count));
        tell(view, STYLE_HINT, TOPIC_MISTAKE);
    } else if (points->count == 0) {
        say(view, STYLE_HINT, "Review: no move changed the result.");
    } else {
        say(view, STYLE_HINT,
            phrase(points->count == 1 ? "Review: %s turning point." : "Review: %s turning points.",
                   number_grouped(points->count)));
    }
    if (points->partial) {
        say(view, STYLE_QUIET, "In a game this large, some missed chances may go unmarked.");
    }
}

static void tell_position(View *view, Play *play) {
    const Game *game = &play->round.game;
    const LevelKind *kind = play->round.level.kind;
    if (play->review.open) {
        tell_review(view, play);
    }
    if (play->aids.hint_step != HINT_NONE) {
        tell(view, STYLE_HINT, play->aids.hint_step == HINT_LOOK ? TOPIC_LOOK : TOPIC_ANSWER);
    }
    kind->rules->tell(&play->round, &view->play.scene, &view->story);
    if (kind->head != NULL) {
        kind->head(&play->round, &view->story);
    }
    if (!game_over(game)) {
        say(view, STYLE_PLAIN, words_last_move(game));
    }
    if (play_forward_kind(play) == FORWARD_FINISH) {
        say(view, STYLE_GOOD,
            phrase("It is decided. Press %s or Enter to have your win played out.",
                   key_label(bindings[ACTION_FORWARD].keys[0])));
    } else if (play_awaits_move(play)) {
        const char *prompt = scene_say(&view->play.scene, TOPIC_PROMPT);
        say(view, STYLE_STRONG,
            *prompt != '\0'
                ? prompt
                : phrase("Your move, %s.", words_side(game->setup.type, game_to_move(game))));
    }
}

static void tell_background(View *view, const Play *play) {
    const Game *game = &play->round.game;
    const Rules *rules = round_rules(&play->round);
    const Scene *scene = &view->play.scene;
    Phrase commentary =
        play_spectating(play) && !game_over(game) ? scene_say(scene, TOPIC_COMMENTARY) : "";
    const bool explained = scene->hint_step == HINT_ANSWER || play_at_turning_point(play);
    if (!explained && *commentary != '\0') {
        say(view, STYLE_STRONG, commentary);
    } else if (!explained && scene->analysis && game_can_go_on(game)) {
        tell(view, STYLE_HINT, TOPIC_VALUE);
    }
    tell(view, game->ply <= 1 ? STYLE_BAD : STYLE_QUIET, TOPIC_CAVEAT);
    story_add(&view->story,
              (Paragraph){STYLE_QUIET, scene_say(scene, TOPIC_LEGEND), PARAGRAPH_LEGEND});
    story_add(&view->story,
              (Paragraph){STYLE_QUIET, scene_say(scene, TOPIC_MARKS), PARAGRAPH_LEGEND});
    if (rules->introduce != NULL) {
        rules->introduce(&play->round, scene, &view->story);
    }
}

static void offer_if_allowed(View *view, const Play *play, Action action, int32_t span,
                             const char *label) {
    if (round_refusal(&play->round, action) == NULL) {
        story_offer(&view->story, action, span, label);
    }
}

static void offer_to_spectator(View *view, const Play *play) {
    if (play_at_turning_point(play)) {
        story_offer(&view->story, ACTION_AGAIN, 1, "retry this move");
    }
    if (play->review.open && play->review.points.count > 0) {
        story_offer(&view->story, ACTION_PREVIOUS_MARK, 2, "turning points");
    }
    story_offer(&view->story, ACTION_RUN, 1, play->playback.running ? "pause" : "play");
    story_offer(&view->story, ACTION_UNDO, 2, "step");
    story_offer(&view->story, ACTION_SLOWER, 2, "speed");
    story_offer(&view->story, ACTION_TAKE_OVER, 1, "take over");
    if (!play->round.is_replay && !play->round.save.wanted && play->round.game.count > 0) {
        story_offer(&view->story, ACTION_KEEP, 1, "save");
    }
}

static void offer_to_player(View *view, const Play *play) {
    const Pad *pad = &view->play.pad;
    const Forward forward = play_forward_kind(play);
    const HintStep hint_step = play->aids.hint_step;
    for (int32_t i = 0; i < pad->offer_count; i++) {
        const Offer *own = &pad->offers[i];
        story_offer(&view->story, own->action, own->span, own->label);
    }

    if (forward != FORWARD_NONE) {
        story_offer(&view->story, ACTION_FORWARD, 1,
                    forward == FORWARD_OPENING ? "skip the opening" : "play it out");
    }
    if (hint_step == HINT_ANSWER) {
        story_offer(&view->story, ACTION_CONFIRM, 1, "play the hint");
    } else {
        if (play->aids.considering) {
            story_offer(&view->story, ACTION_CONFIRM, 1, pad->confirm);
        }
        offer_if_allowed(view, play, ACTION_HINT, 1,
                         hint_step == HINT_NONE ? "hint" : "show the move");
    }
    offer_if_allowed(view, play, ACTION_UNDO, 2, "undo redo");
}

static void offer(View *view, const Play *play) {
    const Round *round = &play->round;
    const bool concluded = view->play.concluded;
    const bool reviewing = play->review.open;
    if (!reviewing) {
        round_rules(round)->offer(round, &view->play.scene, &view->story);
    }
    if (play_spectating(play)) {
        offer_to_spectator(view, play);
    } else if (!concluded) {
        offer_to_player(view, play);
    }
    if (round->level.kind->skip != NULL && round->earned == 0 && !reviewing) {
        story_offer(&view->story, ACTION_SKIP, 1, "skip");
    }
    if (round->is_replay && !concluded && !reviewing) {
        story_offer(&view->story, ACTION_REVIEW, 1, "review");
    }
    offer_if_allowed(view, play, ACTION_OVERLAY, 1, "analysis");
    story_offer(&view->story, ACTION_LEAVE, 1,
                reviewing ? "end review" : round_rules(round)->leave_label);
}

void view_of_play(View *view, Play *play) {
    set_scene(&view->play, play);
    view->keys = play->round.game.setup.type->controls.keys;

    tell_position(view, play);
    tell_background(view, play);
    offer(view, play);
    if (play->round.game.setup.type->study != NULL) {
        play->round.game.setup.type->study(&view->play.scene);
    }
}
