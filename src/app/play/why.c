#include "app/play/why.h"

#include "app/play/input.h"
#include "app/play/what_if.h"
#include "model/words.h"

typedef struct {
    Explanation explanation;
    int32_t index;
    Round round; /* its game has the step's first line, and stands at the step's position */
    Text lines;  /* all of the step's lines in words, which a board has no need of */
    Text subtitle;
    int32_t board_number;
    Play *retried; /* the game in which the wrong move can be made anew; or NULL */
} WhyScreen;

static const WhyStep *step_of(const WhyScreen *why) {
    return &why->explanation.steps[why->index];
}

static void go_to_step(App *app, WhyScreen *why, int32_t index) {
    Game *game = &why->round.game;
    why->index = index;
    const WhyStep *step = step_of(why);
    Text lines = {0};
    for (int32_t i = 0; i < step->line_count; i++) {
        const PlayLine *line = &step->lines[i];
        play_line_enter(line, game);
        if (line->count > step->ply) {
            text_add_item(&lines, "\n",
                          phrase(_("A line: %s."), words_line(game, step->ply, line->count)));
        }
    }
    text_set(&why->lines, text_to_phrase(&lines));
    play_line_enter(&step->lines[0], game);
    game_seek(game, step->ply);
    /* The display keeps its zoom, but line mode is to begin each step with its board. */
    if (why->board_number == 0 || !app->profile.on_display) {
        why->board_number = ++app->last_number;
    }
}

static bool can_retry(const WhyScreen *why) {
    return why->retried != NULL && step_of(why)->retry_ply >= 0;
}

static void add_sentence(Text *text, const char *sentence) {
    if (*sentence != '\0') {
        text_add_item(text, " ", sentence);
    }
}

static void tell(const WhyScreen *why, bool on_display, Story *story) {
    const WhyStep *step = step_of(why);
    Phrase place = words_place_of_step(&why->round.game, step, why->round.attempt.start_ply);
    story_add(story, (Paragraph){STYLE_PLAIN, place, PARAGRAPH_ASIDE});
    story_say(story, STYLE_STRONG, text_string(&step->lead));
    story_say(story, STYLE_PLAIN, text_string(&step->claim));
    Text quiet = {0};
    add_sentence(&quiet, on_display && step->from_ply < step->ply
                             ? phrase(_("Even with the best tries: %s."),
                                      words_line(&why->round.game, step->from_ply, step->ply))
                             : "");
    add_sentence(&quiet, text_string(&step->note));
    add_sentence(&quiet, on_display && step->key != NULL ? step->key : "");
    story_say(story, STYLE_QUIET, text_to_phrase(&quiet));
    story_add(story, (Paragraph){STYLE_PLAIN, text_string(&why->lines), PARAGRAPH_ASIDE});
}

static void describe(Screen *screen, View *view) {
    const WhyScreen *why = screen->state;
    const Explanation *explanation = &why->explanation;
    Story *story = &view->story;
    Phrase count = phrase(_("%d of %d"), why->index + 1, explanation->count);
    story->title = _("Why");
    story->subtitle = view->on_display ? text_string(&why->subtitle)
                                       : phrase("%s, %s", count, step_of(why)->label.bytes);
    story->status = phrase("%s   %s", words_level_turn(&why->round.game), count);
    view->board_number = why->board_number;
    view_show_scene(view, (Scene){&why->round.game, ROLE_NONE, round_solver(&why->round),
                                  .marks = &step_of(why)->marks});
    view->play.step_count = explanation->count;
    view->play.step = why->index;
    for (int32_t i = 0; i < explanation->count; i++) {
        view->play.outline[i] = explanation->steps[i].label.bytes;
    }
    tell(why, view->on_display, story);
    story_offer(story, ACTION_CONFIRM, 1,
                why->index + 1 < explanation->count ? _("next") : _("done"));
    story_offer(story, ACTION_LEFT, 1, _("step"));
    story_offer(story, ACTION_WHAT_IF, 1, _("try your own"));
    if (can_retry(why)) {
        story_offer(story, ACTION_RETRY, 1, _("retry this move"));
    }
}

static void turn_by(Screen *screen, int32_t steps) {
    WhyScreen *why = screen->state;
    const int32_t index = clamp(why->index + steps, 0, why->explanation.count - 1);
    if (index != why->index) {
        go_to_step(screen->app, why, index);
    } else {
        app_tell(screen->app,
                 steps < 0 ? _("This is the first step.") : _("This is the last step."));
    }
}

static void retry(Screen *screen) {
    const WhyScreen *why = screen->state;
    Play *below = why->retried;
    game_seek(&below->round->game, step_of(why)->retry_ply);
    app_back(screen->app);
    play_take_over(below, ACTION_TAKE_OVER);
}

static bool act(Screen *screen, Action action) {
    WhyScreen *why = screen->state;
    if (action == ACTION_WHY || action == ACTION_REVIEW ||
        (action == ACTION_CONFIRM && why->index + 1 == why->explanation.count)) {
        app_back(screen->app);
    } else if (action == ACTION_CONFIRM || action == ACTION_RIGHT || action == ACTION_DOWN ||
               action == ACTION_REDO || action == ACTION_NEXT_TURNING_POINT) {
        turn_by(screen, 1);
    } else if (action == ACTION_LEFT || action == ACTION_UP || action == ACTION_UNDO ||
               action == ACTION_PREVIOUS_TURNING_POINT) {
        turn_by(screen, -1);
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        turn_by(screen, action == ACTION_FIRST ? -MOST_STEPS : MOST_STEPS);
    } else if (action == ACTION_WHAT_IF) {
        what_if_open_judged(&(Play){screen->app, &why->round, &why->round,
                                    .board_number = screen->app->profile.on_display
                                                        ? why->board_number
                                                        : ++screen->app->last_number},
                            step_of(why)->ply);
    } else if (action == ACTION_RETRY && can_retry(why)) {
        retry(screen);
    } else {
        return false;
    }
    return true;
}

static void click(Screen *screen, Click click) {
    if (click.kind == CLICK_PLY) {
        go_to_step(screen->app, screen->state, click.number);
    }
}

static void close_why(Screen *screen) {
    WhyScreen *why = screen->state;
    explanation_free(&why->explanation);
    round_free(&why->round);
    text_free(&why->lines);
    text_free(&why->subtitle);
}

static const ScreenType why_screen = {describe, act, .click = click, .close = close_why};

bool why_open(App *app, Game *game, int32_t start_ply, const PlayLine *wrong) {
    Explanation explanation = {0};
    if (!explanation_make(&explanation, game, start_ply, wrong)) {
        return false;
    }
    WhyScreen *why = app_push(app, &why_screen, sizeof(WhyScreen))->state;
    why->explanation = explanation;
    why->round = what_if_origin(&app->profile, game, start_ply);
    text_set(&why->subtitle, words_title(game));
    go_to_step(app, why, 0);
    return true;
}

/* The ply after the wrong move that a level knows of, or else after the last turning point; or 0.
 */
static int32_t ply_of_mistake(Round *round) {
    if (round_has_stakes(round)) {
        return greater(round->attempt.shown_mistake_ply, round->attempt.hidden_mistake_ply);
    }
    TurningPoints points = {0};
    const int32_t ply =
        review_run(&points, &round->game) && points.count > 0 ? points.plies[points.count - 1] : 0;
    review_free(&points);
    return ply;
}

static void explain_round(Play *play) {
    Round *round = play->round;
    const RoundState state = round_state(round);
    if (round_has_stakes(round) && state == ROUND_OPEN && !round->credited) {
        app_tell(play->app, _("The explanation comes once you have solved it or failed. A hint is "
                              "its first step."));
        return;
    }
    const int32_t mistake = ply_of_mistake(round);
    PlayLine wrong = play_line_of(&round->game, mistake <= round->game.count ? mistake : 0);
    play->playback.running = play->playback.finishing = false;
    if (why_open(play->app, &round->game, round->attempt.start_ply,
                 wrong.count > 0 ? &wrong : &round->attempt.wrong_line)) {
        ((WhyScreen *)play->app->top->state)->retried = round_has_stakes(round) ? NULL : play;
        /* A board that is won gives nothing away of those that follow it. */
        if (state != ROUND_SOLVED || round->attempt.stage == round->attempt.further_stages) {
            round_note_help(round, HELP_ANSWER);
        }
    }
    play_line_free(&wrong);
}

bool why_act(Play *play, Action action) {
    const bool reviews = action == ACTION_REVIEW || action == ACTION_PREVIOUS_TURNING_POINT ||
                         action == ACTION_NEXT_TURNING_POINT;
    const Action meant = reviews && play_is_explained(play) ? ACTION_WHY : action;
    if (play_act(play, meant)) {
        return true;
    }
    if (meant == ACTION_WHAT_IF) {
        what_if_open(play);
    } else if (meant == ACTION_WHY && play_is_explained(play)) {
        explain_round(play);
    } else if (meant == ACTION_WHY) {
        app_tell(play->app,
                 _("This game has no explanation in steps. It has the analysis and the review."));
    } else {
        return false;
    }
    return true;
}
