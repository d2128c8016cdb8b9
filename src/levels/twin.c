#include "levels/twin.h"

#include "base/random.h"
#include "levels/coached.h"
#include "levels/half_done.h"
#include "levels/ideas.h"
#include "levels/puzzle_board.h"
#include "levels/puzzle_name.h"
#include "levels/round.h"
#include "levels/scout.h"
#include "levels/stars.h"
#include "table/words.h"

#include <string.h>

#define INFIX "-twin-"

static Level level_of(const Level *original, int32_t number) {
    return (Level){&twin_kind, lasting(phrase("%s" INFIX "%d", original->name, number)), number};
}

static bool parse(Profile *profile, const char *name, Level *original, int32_t *number) {
    const char *infix = strcasestr(name, INFIX);
    int64_t value = 0;
    const bool valid =
        infix != NULL &&
        number_parse(infix + strlen(INFIX), (Range){N_("a number"), 0, PUZZLE_NUMBER_MOST}, &value,
                     NULL) &&
        level_find(profile, phrase("%.*s", (int)(infix - name), name), original, NULL) &&
        original->kind->award != NULL;
    *number = (int32_t)value;
    return valid;
}

static bool find(Profile *profile, const char *name, Level *level, Phrase *error) {
    Level original;
    int32_t number = 0;
    (void)error;
    if (!parse(profile, name, &original, &number)) {
        return false;
    }
    *level = level_of(&original, number);
    return true;
}

/* The level itself, unless it is a twin. */
static Level original_of(Profile *profile, const Level *level) {
    Level original;
    int32_t number = 0;
    return level->kind == &twin_kind && parse(profile, level->name, &original, &number) ? original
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
static Wanted wanted_like(const Round *model) {
    const GameType *type = model->game.setup.type;
    const Grading *grading = type->grading;
    const int32_t grade = grading->twin_grade(&model->game);
    const int32_t taught =
        idea_by_name(grading, campaign_chapter_of(&model->profile->campaign, model->level.name));
    if (taught != 0) {
        return (Wanted){type, grades_nearest(grading->grades[taught], grade), taught};
    }
    const Try *try = tries_find(&model->profile->progress.tries, model->level.name);
    const bool failed = try != NULL && try->result == TRY_FAILED;
    const int32_t idea =
        idea_by_name(grading, idea_first_of(failed ? try->ideas : idea_names_ahead(&model->game)));
    return (Wanted){type, grade, grades_have(grading->grades[idea], grade) ? idea : 0};
}

/* For a side without grades: a puzzle for that side, or else a new board that it can win. */
static PuzzleBoard board_like(const Round *model, int32_t number, int32_t stage) {
    const GameType *type = model->game.setup.type;
    const Side solver = round_solver(model);
    Puzzle named = {.difficulty = 1};
    puzzle_parse(model->profile->store.games, model->level.name, &named, NULL);
    for (int32_t i = 0; i < type->puzzle_count; i++) {
        if (type->puzzles[i].solver == solver) {
            return type->puzzles[i].make(named.difficulty, number, stage);
        }
    }
    const Starts *starts = &type->starts;
    return (PuzzleBoard){
        starts->make(starts->most_like(&model->game), (uint64_t)number, role_of(solver)),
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
        graded_set_up(round, (Graded){type, wanted_like(&model).grade, number});
    } else {
        puzzle_board_set_up(round, type, round_solver(&model), number,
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
        *level = level_of(&model.level, is_graded(&model)
                                            ? scout_take(profile, wanted_like(&model)).number
                                            : random_below(&random, FIRST_DAILY_NUMBER));
    } while (progress_knows_answer(&profile->progress, level->name) ||
             level_stars(profile, level) != 0);
    round_free(&model);
    return true;
}

static Credit stars_of_original(const Round *round) {
    const Level original = original_of(round->profile, &round->level);
    return level_stars(round->profile, &original);
}

bool twin_is_due(const Round *round) {
    return stars_need_twin(round) && stars_of_original(round) != CREDIT_FULL;
}

static Credit stars(const Profile *profile, const Level *level) {
    return progress_of(&profile->progress, ACHIEVED_PUZZLE, level->name);
}

static void award(Profile *profile, const Level *level, Credit credit) {
    const Level original = original_of(profile, level);
    progress_add(&profile->progress, ACHIEVED_PUZZLE, level->name, credit);
    if (credit & STAR_UNAIDED) {
        original.kind->award(profile, &original, credit);
    }
}

static bool next(const Round *round, Level *level) {
    const Round original = {original_of(round->profile, &round->level), round->profile,
                            .credited = true};
    return original.level.kind->next(&original, level);
}

static void tell_result(const Round *round, Story *story) {
    if (!round->credited || round_state(round) != ROUND_SOLVED) {
        return;
    }
    const Credit won = stars_of_original(round);
    story_say(story, STYLE_STAR,
              phrase(won == CREDIT_FULL ? _("%s The level has all its stars.")
                     : round->earned & STAR_UNAIDED
                         ? _("%s The level has these now. The third is for the fewest moves.")
                         : _("%s A twin counts only at the first try, with no help. There is "
                             "always another."),
                     stars_row(won)));
}

const LevelKind twin_kind = {
    .rules = &coached_rules,
    .find = find,
    .open = open_twin,
    .begin = half_done_resume,
    .credit = coached_credit,
    .stars = stars,
    .award = award,
    .next = next,
    .skip = next,
    .tell_result = tell_result,
};
