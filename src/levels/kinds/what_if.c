#include "levels/kinds/what_if.h"

#include "model/words.h"

/* An ending that is only called would be a verdict. */
static void play_past_a_call(Game *game) {
    game->plays_on = game->end_ply > 0 && game->outcome == OUTCOME_CALLED;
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

static NextStep after_again(const Round *round) {
    (void)round;
    return NEXT_RETRY;
}

static const char *refusal(Action action) {
    switch (action) {
    case ACTION_HINT:
    case ACTION_ANALYSIS:
    case ACTION_COACH:
    case ACTION_FORWARD:
    case ACTION_REVIEW:
    case ACTION_PREVIOUS_TURNING_POINT:
    case ACTION_NEXT_TURNING_POINT:
    case ACTION_TWIN:
    case ACTION_SKIP:
    case ACTION_SAVE:
    case ACTION_EDIT:
    case ACTION_CODE:
        return _("This is the what-if board. Come back to the game first.");
    default:
        return NULL;
    }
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
    play, state, offer_enter, after_again, tell, refusal, .offer_more = offer_more};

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
