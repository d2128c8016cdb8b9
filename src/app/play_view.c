#include "app/play_view.h"

#include "app/playback.h"
#include "table/words.h"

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

static void tell_review(Story *story, const Scene *scene, const Play *play) {
    const Review *points = &play->review.points;
    if (play_at_turning_point(play)) {
        story_say(story, STYLE_BAD,
                  phrase("Turning point %d of %d.", review_rank(points, play->round.game.ply),
                         points->count));
        story_say(story, STYLE_HINT, scene_say(scene, TOPIC_MISTAKE));
    } else if (points->count == 0) {
        story_say(story, STYLE_HINT, "Review: no move changed the result.");
    } else {
        story_say(
            story, STYLE_HINT,
            phrase(plural("Review: %s turning point.", "Review: %s turning points.", points->count),
                   number_grouped(points->count)));
    }
    if (points->partial) {
        story_say(story, STYLE_QUIET, "In a game this large, some missed chances may go unmarked.");
    }
}

static void tell_position(Story *story, const PlayView *shown, Play *play) {
    const Game *game = &play->round.game;
    const Scene *scene = &shown->scene;
    const LevelKind *kind = play->round.level.kind;
    if (play->review.open) {
        tell_review(story, scene, play);
    }
    if (play->aids.hint_step != HINT_NONE) {
        story_say(story, STYLE_HINT,
                  scene_say(scene, play->aids.hint_step == HINT_LOOK ? TOPIC_LOOK : TOPIC_ANSWER));
    }
    kind->rules->tell(&play->round, scene, story);
    if (kind->head != NULL) {
        kind->head(&play->round, story);
    }
    if (!game_over(game)) {
        story_say(story, STYLE_PLAIN, words_last_move(game));
    }
    if (play_forward_kind(play) == FORWARD_FINISH) {
        story_say(story, STYLE_GOOD,
                  phrase("It is decided. Press %s or Enter to have your win played out.",
                         key_label(bindings[ACTION_FORWARD].keys[0])));
    } else if (play_awaits_move(play)) {
        Phrase prompt = scene_say(scene, TOPIC_PROMPT);
        story_say(story, STYLE_STRONG,
                  *prompt != '\0'
                      ? prompt
                      : phrase("Your move, %s.", words_side(game->setup.type, game_to_move(game))));
    }
}

static void tell_background(Story *story, const PlayView *shown, const Play *play) {
    const Game *game = &play->round.game;
    const Rules *rules = round_rules(&play->round);
    const Scene *scene = &shown->scene;
    Phrase commentary =
        play_spectating(play) && !game_over(game) ? scene_say(scene, TOPIC_COMMENTARY) : "";
    const bool explained = scene->hint_step == HINT_ANSWER || play_at_turning_point(play);
    if (!explained && *commentary != '\0') {
        story_say(story, STYLE_STRONG, commentary);
    } else if (!explained && scene->analysis && game_can_go_on(game)) {
        story_say(story, STYLE_HINT, scene_say(scene, TOPIC_VALUE));
    }
    story_say(story, game->ply <= 1 ? STYLE_BAD : STYLE_QUIET, scene_say(scene, TOPIC_CAVEAT));
    story_add(story, (Paragraph){STYLE_QUIET, scene_say(scene, TOPIC_LEGEND), PARAGRAPH_LEGEND});
    story_add(story, (Paragraph){STYLE_QUIET, scene_say(scene, TOPIC_MARKS), PARAGRAPH_LEGEND});
    if (rules->introduce != NULL) {
        rules->introduce(&play->round, scene, story);
    }
}

static void offer_if_allowed(Story *story, const Play *play, Action action, int32_t span,
                             const char *label) {
    if (round_refusal(&play->round, action) == NULL) {
        story_offer(story, action, span, label);
    }
}

static void offer_to_spectator(Story *story, const Play *play) {
    if (play_at_turning_point(play)) {
        story_offer(story, ACTION_AGAIN, 1, "retry this move");
    }
    if (play->review.open && play->review.points.count > 0) {
        story_offer(story, ACTION_PREVIOUS_TURNING_POINT, 2, "turning points");
    }
    story_offer(story, ACTION_PLAY_PAUSE, 1, play->playback.running ? "pause" : "play");
    story_offer(story, ACTION_UNDO, 2, "step");
    story_offer(story, ACTION_SLOWER, 2, "speed");
    story_offer(story, ACTION_TAKE_OVER, 1, "take over");
    if (!play->round.is_replay && !play->round.save.wanted && play->round.game.count > 0) {
        story_offer(story, ACTION_SAVE, 1, "save");
    }
}

static void offer_to_player(Story *story, const PlayView *shown, const Play *play) {
    const Pad *pad = &shown->pad;
    const Forward forward = play_forward_kind(play);
    const HintStep hint_step = play->aids.hint_step;
    for (int32_t i = 0; i < pad->offer_count; i++) {
        const Offer *own = &pad->offers[i];
        story_offer(story, own->action, own->span, own->label);
    }
    if (forward != FORWARD_NONE) {
        story_offer(story, ACTION_FORWARD, 1,
                    forward == FORWARD_OPENING ? "skip the opening" : "play it out");
    }
    if (hint_step == HINT_ANSWER) {
        story_offer(story, ACTION_CONFIRM, 1, "play the hint");
    } else {
        if (play->aids.considering) {
            story_offer(story, ACTION_CONFIRM, 1, pad->confirm);
        }
        offer_if_allowed(story, play, ACTION_HINT, 1,
                         hint_step == HINT_NONE ? "hint" : "show the move");
    }
    offer_if_allowed(story, play, ACTION_UNDO, 2, "undo redo");
}

static void offer(Story *story, const PlayView *shown, const Play *play) {
    const Round *round = &play->round;
    const bool concluded = shown->concluded;
    const bool reviewing = play->review.open;
    if (concluded) {
        round_rules(round)->offer(round, &shown->scene, story);
    }
    if (play_spectating(play)) {
        offer_to_spectator(story, play);
    } else if (!concluded) {
        offer_to_player(story, shown, play);
    }
    if (round->earned != 0 && !concluded && !reviewing) {
        story_offer(story, ACTION_AGAIN, 1, "again");
    }
    if (round->level.kind->skip != NULL && round->earned == 0 && !reviewing) {
        story_offer(story, ACTION_SKIP, 1, "skip");
    }
    if (round->is_replay && !concluded && !reviewing) {
        story_offer(story, ACTION_REVIEW, 1, "review");
    }
    offer_if_allowed(story, play, ACTION_ANALYSIS, 1, "analysis");
    story_offer(story, ACTION_LEAVE, 1, reviewing ? "end review" : round_rules(round)->leave_label);
}

void play_describe(Play *play, Story *story, PlayView *shown) {
    set_scene(shown, play);
    tell_position(story, shown, play);
    tell_background(story, shown, play);
    offer(story, shown, play);
    if (play->round.game.setup.type->study != NULL) {
        play->round.game.setup.type->study(&shown->scene);
    }
}
