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

Round what_if_round(const Round *real) {
    Round round = {{.kind = &what_if_kind},
                   real->profile,
                   game_copy(&real->game),
                   .attempt = {.start_ply = real->game.ply},
                   .save.store = real->save.store};
    setup_seat(&round.game.setup, ROLE_BOTH);
    play_past_a_call(&round.game);
    return round;
}
