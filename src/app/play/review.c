#include "app/play/review.h"

#include "app/play/describe.h"
#include "app/play/input.h"
#include "app/play/playback.h"
#include "app/play/typed.h"
#include "app/play/what_if.h"
#include "model/words.h"

typedef struct {
    Play play;
    Play *below;
    TurningPoints points;
    int32_t ply_to_return_to; /* or -1 to stay where the review is */
} ReviewScreen;

static bool is_at_turning_point(const ReviewScreen *review) {
    return review_marks(&review->points, review->play.round->game.ply);
}

static void tell(const ReviewScreen *review, Story *story) {
    const TurningPoints *points = &review->points;
    Scene scene = play_scene(&review->play);
    scene.points_out_move = true;
    if (is_at_turning_point(review)) {
        story_say(story, STYLE_NEWS,
                  phrase(_("Turning point %d of %d."), review_rank(points, scene.game->ply),
                         points->count));
        story_add(story,
                  (Paragraph){STYLE_PLAIN, scene_say(&scene, TOPIC_MISTAKE), PARAGRAPH_ADVICE});
    } else if (points->count == 0) {
        story_say(story, STYLE_STRONG, _("Review: no move changed the result."));
    } else {
        story_say(
            story, STYLE_STRONG,
            phrase(plural("Review: %s turning point.", "Review: %s turning points.", points->count),
                   number_grouped(points->count)));
    }
    if (points->partial) {
        story_say(story, STYLE_QUIET,
                  _("In a game this large, some missed chances may go unmarked."));
    }
}

static void describe(Screen *screen, View *view) {
    const ReviewScreen *review = screen->state;
    tell(review, &view->story);
    if (is_at_turning_point(review)) {
        story_offer(&view->story, ACTION_RETRY, 1, _("retry this move"));
    }
    if (review->points.count > 0) {
        story_offer(&view->story, ACTION_PREVIOUS_TURNING_POINT, 2, _("turning points"));
    }
    play_fill_view(&review->play, is_at_turning_point(review), view);
    view->play.review = &review->points;
}

static void visit_point(ReviewScreen *review, bool forwards) {
    const TurningPoints *points = &review->points;
    const int32_t ply = review->play.round->game.ply;
    const int32_t index = forwards ? review_rank(points, ply) : review_rank(points, ply - 1) - 1;
    if (index >= 0 && index < points->count) {
        play_jump(&review->play, points->plies[index]);
    } else if (points->count > 0) {
        app_tell(review->play.app, forwards ? _("There is no later turning point.")
                                            : _("There is no earlier turning point."));
    }
}

/* Closes the review. */
static void take_over(ReviewScreen *review, Action action) {
    Play *below = review->below;
    if (play_can_take_over(&review->play)) {
        play_take_over(below, action);
        review->ply_to_return_to = -1;
        app_back(below->app);
    }
}

static bool act(Screen *screen, Action action) {
    ReviewScreen *review = screen->state;
    Game *game = &review->play.round->game;
    switch (action) {
    case ACTION_PREVIOUS_TURNING_POINT:
    case ACTION_NEXT_TURNING_POINT:
        visit_point(review, action == ACTION_NEXT_TURNING_POINT);
        break;
    case ACTION_RETRY:
        if (is_at_turning_point(review)) {
            game_seek(game, game->ply - 1);
            take_over(review, ACTION_TAKE_OVER);
        } else {
            app_tell(screen->app, NO_RETRY_NOTICE);
        }
        break;
    case ACTION_TAKE_OVER:
    case ACTION_TAKE_OTHER:
        take_over(review, action);
        break;
    case ACTION_WHAT_IF:
        what_if_open(&review->play);
        break;
    case ACTION_REVIEW:
        app_back(screen->app);
        break;
    default: /* Skipping would replace the round, which belongs to the screen below. */
        return action != ACTION_SKIP && play_act(&review->play, action);
    }
    return true;
}

static void close_review(Screen *screen) {
    ReviewScreen *review = screen->state;
    Play *below = review->below;
    if (review->ply_to_return_to >= 0) {
        game_seek(&below->round->game, review->ply_to_return_to);
        round_conclude(below->round);
    }
    below->aids.analysis = review->play.aids.analysis;
    play_settle(below);
    review_free(&review->points);
    play_close(screen);
}

static const ScreenType review_screen = {
    .describe = describe,
    .act = act,
    .submit = play_submit,
    .click = play_click,
    .uses = play_uses,
    .close = close_review,
    .advance = play_advance,
};

void review_open(Play *below, Action action) {
    Round *round = below->round;
    TurningPoints points = {0};
    round_note_help(round, HELP_ANSWER);
    below->playback.running = below->playback.finishing = false;
    if (!review_run(&points, &round->game)) {
        review_free(&points);
        return;
    }
    ReviewScreen *review = app_push(below->app, &review_screen, sizeof(ReviewScreen))->state;
    *review =
        (ReviewScreen){play_above(below), below, points, round->is_replay ? -1 : round->game.ply};
    review->play.looks_back = true;
    play_settle(&review->play);
    if (action != ACTION_REVIEW) {
        visit_point(review, action == ACTION_NEXT_TURNING_POINT);
    } else if (points.count > 0) {
        play_jump(&review->play, points.plies[0]);
    }
}
