#include "levels/sources/twin.h"

#include "base/random.h"
#include "levels/ideas.h"
#include "levels/kinds/puzzle.h"
#include "levels/puzzle_search.h"
#include "levels/round.h"
#include "levels/sources/frozen.h"
#include "levels/sources/graded.h"
#include "levels/stars.h"
#include "model/words.h"

#include <string.h>

#define INFIX "-twin-"

static const Series twin_series;
static bool open_twin(Round *round, Phrase *error);

static Level level_of(const Level *original, int32_t number) {
    Level level =
        puzzle_level(phrase("%s" INFIX "%d", original->name, number), open_twin, &twin_series);
    level.number = number;
    level.twin_of = original->name;
    return level;
}

bool twin_find(Profile *profile, const char *name, Level *level, Phrase *error) {
    const char *infix = strcasestr(name, INFIX);
    int64_t number = 0;
    Level original;
    (void)error;
    if (infix == NULL ||
        !number_parse(infix + strlen(INFIX), (Range){N_("a number"), 0, PUZZLE_NUMBER_MOST},
                      &number, NULL) ||
        !level_find(profile, phrase("%.*s", (int)(infix - name), name), &original, NULL) ||
        !original.kind->has_fixed_board) {
        return false;
    }
    *level = level_of(&original, (int32_t)number);
    return true;
}

/* The level itself, unless it is a twin. */
static Level original_of(Profile *profile, const Level *level) {
    Level original;
    return level->twin_of != NULL && level_find(profile, level->twin_of, &original, NULL) ? original
                                                                                          : *level;
}

/* At its last board, which is its hardest, and with the player to move. */
static bool open_model(Round *model, Profile *profile, const Level *level, Phrase *error) {
    const Level original = original_of(profile, level);
    if (!round_open(model, profile, &original, 0, error)) {
        return false;
    }
    const int32_t last = model->attempt.further_stages;
    Text title = {0};
    text_set(&title, text_string(&model->game.title));
    round_free(model);
    const bool opened = round_open(model, profile, &original, last, error);
    if (opened) {
        text_set(&model->game.title, text_string(&title));
    }
    text_free(&title);
    return opened;
}

static bool is_graded(const Round *model) {
    const Game *game = &model->game;
    return game->setup.type->grading != NULL && round_solver(model) == SIDE_FIRST &&
           game_human_to_move(game) && game_best_result(game) == RESULT_FIRST_WINS;
}

/* A lesson turns on the idea of its chapter, even if the nearest grade of that is another. */
static PuzzleRequest wanted_like(const Round *model) {
    const Game *game = &model->game;
    const Grading *grading =
        game->variant != NULL ? game->variant->twin_grading : game->setup.type->grading;
    const int32_t grade = grading->twin_grade(&model->game);
    const int32_t taught =
        idea_by_name(grading, campaign_chapter_of(&model->profile->campaign, model->level.name));
    if (taught != 0) {
        return (PuzzleRequest){grading, grades_nearest(grading->grades[taught], grade), taught,
                               .names_idea = false};
    }
    const FirstTry *try = tries_find(&model->profile->progress.tries, model->level.name);
    const bool failed = try != NULL && try->result == TRY_FAILED;
    const int32_t idea =
        idea_by_name(grading, idea_first_of(failed ? try->ideas : idea_names_ahead(&model->game)));
    return (PuzzleRequest){grading, grade, grades_have(grading->grades[idea], grade) ? idea : 0,
                           .names_idea = false};
}

/* For a side without grades: a puzzle for that side, or else a new board that it can win. */
static PuzzleBoard board_like(const Round *model, int32_t number, int32_t stage) {
    if (game_has_draws(&model->game)) {
        return model->game.variant->twin_board(&model->game, (uint64_t)number);
    }
    const GameType *type = model->game.setup.type;
    const Side solver = round_solver(model);
    const int32_t size = frozen_size_of(model->profile->store.games, model->level.name);
    const FrozenPuzzles *frozen = type->frozen;
    for (int32_t i = 0; i < frozen->count; i++) {
        if (frozen->generators[i].solver == solver) {
            return frozen->generators[i].make(size, number, stage);
        }
    }
    return (PuzzleBoard){frozen->board(frozen->size_like(&model->game), (uint64_t)number, solver),
                         .task = N_("Your opponent plays perfectly, and you can hold him off."),
                         .goal_moves = model->attempt.goal_moves};
}

static bool open_twin(Round *round, Phrase *error) {
    const int32_t number = round->level.number;
    Round model;
    if (!open_model(&model, round->profile, &round->level, error)) {
        return false;
    }
    const GameType *type = model.game.setup.type;
    if (is_graded(&model)) {
        const PuzzleRequest wanted = wanted_like(&model);
        graded_set_up(round, (GradedPuzzle){wanted.grading, wanted.grade, number});
    } else {
        puzzle_set_up(round, type, round_solver(&model), number,
                      board_like(&model, number, round->attempt.stage));
    }
    text_set(&round->game.title, phrase(TWIN_TITLE, text_string(&model.game.title)));
    round_free(&model);
    return true;
}

bool twin_level(const Round *round, Level *level, Phrase *error) {
    Profile *profile = round->profile;
    Round model;
    if (!open_model(&model, profile, &round->level, error)) {
        return false;
    }
    Random random = {profile_take_seed(profile)};
    do {
        *level =
            level_of(&model.level, is_graded(&model)
                                       ? puzzle_search_take(profile, wanted_like(&model)).number
                                       : random_below(&random, FIRST_DAILY_NUMBER));
    } while (progress_knows_answer(&profile->progress, level->name) ||
             level_stars(profile, level) != 0);
    round_free(&model);
    return true;
}

static StarSet stars_of_original(const Round *round) {
    const Level original = original_of(round->profile, &round->level);
    return level_stars(round->profile, &original);
}

bool twin_is_due(const Round *round) {
    return stars_need_twin(round) && stars_of_original(round) != ALL_THREE_STARS;
}

static bool next(const Round *round, Level *level) {
    const Round original = {original_of(round->profile, &round->level), round->profile,
                            .credited = true};
    return original.level.series != NULL && original.level.series->next(&original, level);
}

static void tell_result(const Round *round, Story *story) {
    if (!round->credited || round_state(round) != ROUND_SOLVED) {
        return;
    }
    const StarSet won = stars_of_original(round);
    story_say(story, STYLE_STAR,
              phrase(won == ALL_THREE_STARS ? _("%s The level has all its stars.")
                     : round->earned & STAR_UNAIDED
                         ? _("%s The level has these now. The third is for the fewest moves.")
                         : _("%s A twin counts only at the first try, with no help. There is "
                             "always another."),
                     stars_row(won)));
}

static const Series twin_series = {next, .skip = next, .tell_result = tell_result};
