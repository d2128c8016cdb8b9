#include "levels/deals.h"

#include "base/random.h"
#include "levels/graded_name.h"
#include "store/rating.h"

#include <string.h>

void deals_fill_grades(const Profile *profile, int32_t grades[MATCH_GRADES]) {
    for (int32_t i = 0; i < MATCH_GRADES; i++) {
        const Grading *grading = grading_at(profile->store.games, i);
        grades[i] = grading != NULL ? rating_grade(rating_now(&profile->progress, grading)) : 1;
    }
}

int32_t deals_grade(GameList games, const MatchTerms *terms, const Dealing *dealing) {
    int32_t index = 0;
    while (index + 1 < MATCH_GRADES && grading_at(games, index) != NULL &&
           strcmp(grading_at(games, index)->name, dealing->graded_as) != 0) {
        index++;
    }
    return terms->grades[index];
}

int32_t deals_grade_of(const Round *round) {
    return deals_grade(round->profile->store.games, &round->attempt.match.terms,
                       game_dealing(&round->game));
}

Phrase deals_name_grades(GameList games, const MatchTerms *terms) {
    if (terms->dealing != NULL) {
        return phrase("%d", deals_grade(games, terms, terms->dealing));
    }
    Text list = {0};
    bool are_equal = true;
    for (int32_t i = 0; i < MATCH_GRADES; i++) {
        text_add_item(&list, ",", phrase("%d", terms->grades[i]));
        are_equal &= terms->grades[i] == terms->grades[0];
    }
    Phrase all = text_to_phrase(&list);
    return are_equal ? phrase("%d", terms->grades[0]) : all;
}

/* Every game comes once before any comes again, in an order that the seed shuffles. */
static const Dealing *dealing_in_mix(GameList games, uint64_t seed, int32_t number) {
    const Dealing *order[MOST_DEALINGS] = {0};
    Random random = random_stream(seed, 0);
    int32_t count = 0;
    for (; dealing_at(games, count) != NULL; count++) {
        const int32_t place = random_below(&random, count + 1);
        order[count] = order[place];
        order[place] = dealing_at(games, count);
    }
    return order[number % greater(count, 1)];
}

/* Each result is drawn afresh, so that the earlier ones say nothing of the next. */
Game deals_game(GameList games, const MatchTerms *terms, int32_t number) {
    const Dealing *dealing =
        terms->dealing != NULL ? terms->dealing : dealing_in_mix(games, terms->seed, number);
    Random random = random_stream(terms->seed, 1 + (uint64_t)number);
    const Result result = (Result)random_below(&random, SIDES + dealing->has_draws);
    Setup setup = setup_of_best_players(dealing_game(games, dealing));
    setup_seat(&setup, ROLE_BOTH);
    setup.seed = (uint64_t)random_below(&random, INT32_MAX);
    return game_new(
        &setup, dealing->deal(deals_grade(games, terms, dealing), random_next(&random), result));
}
