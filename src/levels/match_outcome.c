#include "levels/match_outcome.h"

#include "model/words.h"

bool outcome_is_known(const Round *round) {
    const Match *match = &round->attempt.match;
    const Game *game = &round->game;
    return match->step == MATCH_PLAYING &&
           (match->is_resigned || game_over(game) || game_dealing(game)->why_plain(game) != NULL);
}

static bool chooser_scores(const Round *round) {
    const Match *match = &round->attempt.match;
    return match->is_resigned ? match->resigner != match->side
                              : match_favors_chooser(match, game_best_result(&round->game));
}

int32_t outcome_scorer(const Round *round) {
    const int32_t chooser = match_chooser(&round->attempt.match);
    return chooser_scores(round) ? chooser : 1 - chooser;
}

/* Whether a rival has resigned a game in which he could still have scored. */
static bool was_given_away(const Round *round) {
    return chooser_scores(round) !=
           match_favors_chooser(&round->attempt.match, game_best_result(&round->game));
}

/* Of the moves that have handed the point over, the last counts. */
void outcome_review(Round *round) {
    Match *match = &round->attempt.match;
    Game *game = &round->game;
    const int32_t end = game->ply;
    int32_t slip = 0;
    game_seek(game, 0);
    match->dealt = game_best_result(game);
    for (bool favored = match_favors_chooser(match, match->dealt); game->ply < end;) {
        game_seek(game, game->ply + 1);
        if (favored != match_favors_chooser(match, game_best_result(game))) {
            favored = !favored;
            slip = game->ply;
        }
    }
    round->losing_ply = was_given_away(round) ? 0 : slip;
}

Match outcome_score(const Round *round) {
    const Match *match = &round->attempt.match;
    Match after = {match->terms,
                   {match->points[0], match->points[1]},
                   .judged_right = match->judged_right + (match->answer == match->dealt)};
    after.points[outcome_scorer(round)]++;
    return after;
}

Phrase outcome_say_ending(const Scene *scene, const Match *match) {
    const Game *game = scene->game;
    if (match->is_resigned) {
        return match->terms.for_two
                   ? phrase(_("%s resigned."), words_side(game->setup.type, match->resigner))
                   : _("You resigned.");
    }
    return game_over(game) ? scene_say(scene, TOPIC_ENDING) : game_dealing(game)->why_plain(game);
}

/* A clause. */
static Phrase say_dealt(const Round *round) {
    const Result dealt = round->attempt.match.dealt;
    return dealt == RESULT_DRAW ? _("with best play, this deal is a draw")
                                : phrase(_("with best play, %s wins this deal"),
                                         words_side(round->game.setup.type, result_winner(dealt)));
}

static Phrase say_cause_for_one(const Round *round) {
    const Game *game = &round->game;
    const int32_t ply = round->losing_ply - 1;
    if (chooser_scores(round)) {
        return _("You chose right, and your play proved it.");
    }
    if (was_given_away(round)) {
        return _("You chose right, and could still have scored.");
    }
    return ply < 0 ? phrase(_("Your choice decided it: %s."), say_dealt(round))
                   : phrase(_("You chose right, so the play decided it. Your move %d, \"%s\", lost "
                              "the point."),
                            game_turn_of(game, ply), words_move(game, ply));
}

static Phrase say_cause_for_two(const Round *round) {
    const Game *game = &round->game;
    const int32_t ply = round->losing_ply - 1;
    if (was_given_away(round)) {
        return phrase(_("Resigning decided it: %s could still have scored."),
                      words_side(game->setup.type, round->attempt.match.resigner));
    }
    return ply < 0 ? phrase(_("The choice decided it: %s."), say_dealt(round))
                   : phrase(_("The play decided it: %s. %s lost the point with move %d, \"%s\"."),
                            say_dealt(round), words_side(game->setup.type, game_side_of(game, ply)),
                            game_turn_of(game, ply), words_move(game, ply));
}

Phrase outcome_say_cause(const Round *round) {
    return round->attempt.match.terms.for_two ? say_cause_for_two(round) : say_cause_for_one(round);
}
