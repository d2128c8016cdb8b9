#include "games/chase/dealing.h"

#include "engine/chase/deal.h"
#include "games/chase/position.h"
#include "games/chase/start.h"

static Start deal(int32_t grade, uint64_t seed, Result result) {
    const ChaseTwins twins = chase_deal(grade, seed);
    return start_of(&chase_start_type,
                    result == RESULT_FIRST_WINS ? &twins.won_by_alice : &twins.won_by_bob);
}

static Phrase say_task(const Scene *scene) {
    const Color last = chase_of(scene->game)->ban;
    return phrase(
        _("Alice bans a color, never the same twice running: now %d or %d. Bob puts one of the "
          "other two beside his last token. She wins when none fits, and he by filling the board."),
        last == 1 ? 2 : 1, last == 3 ? 2 : 3);
}

/* The computer goes on to make its conflict, which shows the win. A person is spared that. */
static Phrase why_plain(const Game *game) {
    const Chase *chase = chase_of(game);
    if (chase->bob_to_move && game_human_to_move(game) && chase_playable_count(chase) == 0) {
        return phrase(_("With %d banned, no color fits where Bob must play."), chase->ban);
    }
    return game->ply > 0 && cells_count(chase->empty) > 1 &&
                   chase_is_harmless(&chase_game(game)->arena, chase)
               ? _("Two colors will always fit each empty cell, so no ban can stop Bob.")
               : NULL;
}

const Dealing chase_dealing = {"chase",  N_("Chase"), "chase",          .deal = deal,
                               say_task, why_plain,   .put_piece = NULL};
