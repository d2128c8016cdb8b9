#include "levels/kinds/what_if.h"

#include "model/words.h"

/* An ending that is only called would be a verdict. */
static void play_past_a_call(Game *game) {
    game->plays_on = game->end_ply > 0 && game->end_state == GAME_IS_CALLED;
}

static void play(Round *round, Move move) {
    game_play(&round->game, move);
    play_past_a_call(&round->game);
}

static RoundState state(const Round *round) {
    return game_over(&round->game) ? ROUND_FAILED : ROUND_OPEN;
}

static EnterOffer offer_enter(const Round *round) {
    return game_over(&round->game) ? (EnterOffer){NEXT_RETRY, .label = N_("another line")}
                                   : (EnterOffer){0};
}

static NextStep after_retry(const Round *round) {
    (void)round;
    return NEXT_RETRY;
}

/* Whatever else there is might judge a move, or keep it. */
static const char *refusal(Action action) {
    const bool goes_through_moves = action >= ACTION_UNDO && action <= ACTION_LAST;
    const bool allowed = action <= ACTION_TYPE || action >= ACTION_PAN_LEFT || goes_through_moves ||
                         action == ACTION_WHAT_IF || action == ACTION_PENCIL ||
                         action == ACTION_RETRY;
    return allowed ? NULL : _("This is the what-if board. Come back to the game first.");
}

static void tell(Round *round, const Scene *scene, Story *story) {
    const Game *game = &round->game;
    story->title = _("What if");
    story->subtitle = _("nothing counts here");
    story->status = words_turn(game, false);
    story_say(story, STYLE_WHAT_IF, _("What if…"));
    story_add(story,
              (Paragraph){STYLE_PLAIN,
                          game_over(game)
                              ? scene_say(scene, TOPIC_ENDING)
                              : _("Move for both sides. Your own game waits as you left it."),
                          PARAGRAPH_TASK});
}

static void offer_more(const Round *round, const Scene *scene, Story *story) {
    (void)round;
    (void)scene;
    story_offer(story, ACTION_UNDO, 1, _("undo"));
}

static const RoundFlow flow = {
    play, state, offer_enter, after_retry, tell, refusal, .offer_more = offer_more};

static const LevelKind what_if_kind = {&flow, .leave_label = N_("come back")};

static const char *refusal_with_verdict(Action action) {
    return action == ACTION_ANALYSIS ? NULL : refusal(action);
}

static void tell_with_verdict(Round *round, const Scene *scene, Story *story) {
    const Game *game = &round->game;
    story->title = _("Try your own");
    story->subtitle = _("move for both sides");
    story->status = words_turn(game, false);
    story_say(story, result_style(game_best_result(game)),
              game_over(game) ? words_result(game->setup.type, game->result)
                              : scene_say(scene, TOPIC_VERDICT));
    story_add(story, (Paragraph){STYLE_PLAIN,
                                 scene_say(scene, game_over(game) ? TOPIC_ENDING : TOPIC_VALUE),
                                 PARAGRAPH_TASK});
}

static const RoundFlow flow_with_verdict = {play,
                                            state,
                                            offer_enter,
                                            after_retry,
                                            tell_with_verdict,
                                            refusal_with_verdict,
                                            .offer_more = offer_more};

static const LevelKind kind_with_verdict = {&flow_with_verdict, .leave_label = N_("come back")};

Round what_if_round(const Round *real, WhatIfVerdict verdict) {
    const Game *game = &real->game;
    /* At the end of a game there is no move left to try, so it is all there to go through again. */
    const bool goes_back = verdict == VERDICT_SHOWN || game_over(game);
    Round round = {{.kind = verdict == VERDICT_SHOWN ? &kind_with_verdict : &what_if_kind},
                   real->profile,
                   game_restarted(game),
                   .attempt = {.start_ply = goes_back ? real->attempt.start_ply : game->ply},
                   .save.store = real->save.store};
    play_line_enter(&(PlayLine){game->moves, .count = goes_back ? game->count : game->ply},
                    &round.game);
    setup_seat(&round.game.setup, ROLE_BOTH);
    game_seek(&round.game, game_over(game) ? round.attempt.start_ply : game->ply);
    play_past_a_call(&round.game);
    return round;
}
