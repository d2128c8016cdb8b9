#include "games/kings/dealing.h"

#include "engine/kings/strategy.h"
#include "games/kings/cases.h"
#include "games/kings/explain.h"

static Start deal(int32_t grade, uint64_t seed, Result result) {
    Random random = random_stream(seed, (uint64_t)grade);
    return kings_start(kings_deal((King)result_winner(result), grade, &random));
}

static Phrase say_task(const Scene *scene) {
    return phrase(
        _("%s Kings must move, and never touch."),
        game_to_move(scene->game) == SIDE_FIRST
            ? _("White moves first. He wins by running right forever, and Black by stopping him.")
            : _("Black moves first. He wins by stopping White, who wants to run right forever."));
}

static const char *why_plain(const Game *game) {
    const TwoKings *position = game->position;
    const bool is_refereed = game->end_ply == 0 || game->ply < game->end_ply;
    return !is_refereed || referee_has_seen_enough(position->referees, game->ply)
               ? kings_decided(&(Scene){.game = game})
               : NULL;
}

static bool put_piece(Start *start, Side side, Square square) {
    Kings *kings = &((KingsStart *)start->value)->kings;
    kings->at[side] = square;
    return kings_start_fault(kings) == NULL;
}

/* The open board has no grades of its own, and a maze is the nearest thing to it. */
const Dealing kings_dealing = {"kings",  N_("Two Kings"), "maze",   .deal = deal,
                               say_task, why_plain,       put_piece};
