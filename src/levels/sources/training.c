#include "levels/sources/training.h"

#include "base/random.h"
#include "levels/comeback.h"
#include "levels/kinds/puzzle.h"
#include "levels/puzzle_search.h"
#include "levels/round.h"
#include "levels/sources/graded.h"
#include "store/rating.h"

static const Series training_series, practice_series, comeback_series;

/* What the player has asked for. All zero is training in every game. */
typedef struct {
    const Grading *grading; /* NULL for each in turn */
    int32_t idea;           /* to practice, or 0 */
    bool only_due;
    int32_t turn;    /* the game that comes next, among those with grades */
    int32_t skipped; /* of the positions that are due */
} Course;

static Course *course_of(Profile *profile) {
    return run_memory_get(&profile->memory, &training_series, sizeof(Course), NULL);
}

static PuzzleRequest wanted_at(const Course *course, const Grading *grading, int32_t rating) {
    const int32_t highest = grading->ideas[course->idea].checked_up_to;
    const int32_t grade = lesser(rating_grade(rating), highest > 0 ? highest : GRADES);
    return (PuzzleRequest){
        grading, course->idea == 0 ? grade : grades_nearest(grading->grades[course->idea], grade),
        course->idea, highest > 0};
}

static const Grading *take_turn(Course *course, GameList games) {
    if (course->grading != NULL) {
        return course->grading;
    }
    course->turn = grading_at(games, course->turn) != NULL ? course->turn : 0;
    return grading_at(games, course->turn++);
}

static bool open_practice(Round *round, Phrase *error) {
    const Course *course = course_of(round->profile);
    const bool opened = graded_open(round, error);
    if (opened) {
        text_set(game_annotate(&round->game), course->grading->ideas[course->idea].gist);
    }
    return opened;
}

static Level training_level(const char *name) {
    Level level = puzzle_level(name, graded_open, &training_series);
    level.moves_grade = true;
    return level;
}

static Level fresh_puzzle(Profile *profile) {
    Course *course = course_of(profile);
    const Grading *grading = take_turn(course, profile->store.games);
    const GradedPuzzle puzzle = puzzle_search_take(
        profile, wanted_at(course, grading, rating_now(&profile->progress, grading)));
    return course->idea == 0 ? training_level(graded_name(puzzle))
                             : puzzle_level(graded_name(puzzle), open_practice, &practice_series);
}

/* Nothing has been prepared yet, and any number is made sooner than a flawless one is found. */
static Level first_puzzle(Profile *profile) {
    const Grading *grading = take_turn(course_of(profile), profile->store.games);
    Random random = {profile_take_seed(profile)};
    GradedPuzzle puzzle = {grading, .grade = rating_grade(rating_now(&profile->progress, grading))};
    do {
        puzzle.number = random_below(&random, SEARCH_STARTS_BELOW);
    } while (tries_find(&profile->progress.tries, graded_name(puzzle)) != NULL);
    return training_level(graded_name(puzzle));
}

static bool take_due(Profile *profile, Level *level) {
    const Course *course = course_of(profile);
    Strings due = {0};
    comeback_list_due(profile, course->grading, &due);
    const bool found = course->skipped < due.count;
    if (found) {
        *level = puzzle_level(due.items[course->skipped], comeback_open, &comeback_series);
    }
    strings_free(&due);
    return found;
}

/* One of the player's grade that he left before its first try was decided, but no daily puzzle. */
static bool take_half_done(Profile *profile, Level *level) {
    const Course *course = course_of(profile);
    const Progress *progress = &profile->progress;
    Strings paths = {0};
    bool found = false;
    store_list(&profile->store, SHELF_ATTEMPTS, &paths);
    for (int32_t i = 0; i < paths.count && !found; i++) {
        Phrase name = store_name(paths.items[i]);
        GradedPuzzle puzzle;
        found = graded_parse(profile->store.games, name, &puzzle, NULL) &&
                puzzle.number < FIRST_DAILY_NUMBER &&
                (course->grading == NULL || puzzle.grading == course->grading) &&
                puzzle.grade == rating_grade(rating_now(progress, puzzle.grading)) &&
                tries_find(&progress->tries, name) == NULL;
        if (found) {
            *level = training_level(name);
        }
    }
    strings_free(&paths);
    return found;
}

Level training_start(Profile *profile, const Grading *grading) {
    Level level;
    *course_of(profile) = (Course){.grading = grading};
    return take_half_done(profile, &level) || take_due(profile, &level) ? level
                                                                        : first_puzzle(profile);
}

Level training_start_practice(Profile *profile, const Grading *grading, int32_t idea) {
    *course_of(profile) = (Course){grading, .idea = idea};
    return fresh_puzzle(profile);
}

bool training_start_due(Profile *profile, Level *level) {
    *course_of(profile) = (Course){.only_due = true};
    return take_due(profile, level);
}

static bool next_fresh(const Round *round, Level *level) {
    *level = fresh_puzzle(round->profile);
    return true;
}

static bool next_due_or_fresh(const Round *round, Level *level) {
    return take_due(round->profile, level) || next_fresh(round, level);
}

static bool next_after_comeback(const Round *round, Level *level) {
    Course *course = course_of(round->profile);
    course->skipped += tries_find(&round->profile->progress.tries, round->level.name) == NULL;
    return course->only_due ? take_due(round->profile, level) : next_fresh(round, level);
}

/* For every grade that the puzzle being played can lead to, in every game of the course. */
static bool prepare(const Round *round) {
    Profile *profile = round->profile;
    const Course *course = course_of(profile);
    const Grading *grading = NULL;
    bool worked = false;
    for (int32_t i = 0;
         !course->only_due && (grading = grading_at(profile->store.games, i)) != NULL; i++) {
        for (TryResult result = TRY_SOLVED; result <= TRY_FAILED && !worked; result++) {
            worked = (course->grading == NULL || grading == course->grading) &&
                     puzzle_search_ahead(profile, wanted_at(course, grading,
                                                            rating_next(&profile->progress,
                                                                        grading->name, result)));
        }
    }
    return worked;
}

static const char *refusal(Action action) {
    return action == ACTION_TWIN
               ? _("Training has no stars to win back: the next puzzle is new anyway.")
               : NULL;
}

/* The puzzle's own, since the player's may have dropped with a move that he still believes in. */
static int32_t grade_on_table(const Round *round) {
    GradedPuzzle puzzle;
    graded_parse(round->profile->store.games, round->level.name, &puzzle, NULL);
    return puzzle.grade;
}

static void head_training(const Round *round, Story *story) {
    story->title = phrase(_("Training, grade %d"), grade_on_table(round));
    story->status = round->level.name;
}

static void head_practice(const Round *round, Story *story) {
    const IdeaName *ideas = game_grading(&round->game)->ideas;
    story->title = phrase(_("Practice: %s"), _(ideas[course_of(round->profile)->idea].title));
    story->status = round->level.name;
}

Phrase training_standing(int32_t rating) {
    Text text = {0};
    text_add(&text, "%d ", rating_grade(rating));
    for (int32_t points = RATING_GAIN; points <= POINTS_A_GRADE; points += RATING_GAIN) {
        text_add(&text, rating == RATING_MOST || points <= rating % POINTS_A_GRADE ? "●" : "○");
    }
    return text_to_phrase(&text);
}

static const char *news_of(const Round *round, const FirstTry *try) {
    const Progress *progress = &round->profile->progress;
    const int32_t before =
        rating_after(progress, game_grading(&round->game), (int32_t)(try - progress->tries.items));
    const int32_t change = rating_grade(try->rating) - rating_grade(before);
    if (try->result == TRY_FAILED && round_state(round) == ROUND_SOLVED) {
        return _("Only a first try counts.");
    }
    if (try->result == TRY_FAILED) {
        return change < 0 ? _("Down a grade.") : _("A miss costs three dots.");
    }
    if (try->result == TRY_HELPED) {
        return _("With help it stays.");
    }
    return change > 0                           ? _("Up a grade!")
           : try->rating - before > RATING_GAIN ? _("Two dots, until your first miss.")
                                                : "";
}

static void tell_ideas(const Grading *grading, const FirstTry *try, Story *story) {
    Text titles = {0};
    for (int32_t idea = 1; idea < grading->idea_count; idea++) {
        if (try_has_idea(try, grading->ideas[idea].name)) {
            text_add_item(&titles, C_("between items", ", "), _(grading->ideas[idea].title));
        }
    }
    if (titles.length > 0) {
        story_say(story, STYLE_QUIET, phrase(_("Its ideas: %s."), text_to_phrase(&titles)));
    }
}

static void tell_grade(const Round *round, Story *story) {
    const Grading *grading = game_grading(&round->game);
    const FirstTry *try = tries_find(&round->profile->progress.tries, round->level.name);
    if (try == NULL || try->rating == 0) {
        return;
    }
    Text line = {0};
    text_add(&line, _("%s grade %s"), _(grading->title), training_standing(try->rating));
    if (*news_of(round, try) != '\0') {
        text_add_item(&line, " ", news_of(round, try));
    }
    story_say(story, STYLE_STAR, text_to_phrase(&line));
    if (round_state(round) == ROUND_SOLVED) {
        tell_ideas(grading, try, story);
    }
}

bool comeback_find(Profile *profile, const char *name, Level *level, Phrase *error) {
    (void)error;
    if (!comeback_exists(profile, name)) {
        return false;
    }
    *level = puzzle_level(name, comeback_open, &comeback_series);
    return true;
}

static const Series training_series = {
    next_due_or_fresh, N_("next puzzle"), .skip = next_due_or_fresh, prepare, .refusal = refusal,
    head_training,     tell_grade};

/* The first tries of these two move no grade, so tell_grade has nothing to say of them. */
static const Series practice_series = {next_fresh, N_("next puzzle"),  .skip = next_fresh,
                                       prepare,    .refusal = refusal, head_practice,
                                       tell_grade};

static const Series comeback_series = {
    next_after_comeback,      N_("next puzzle"), N_("Nothing more is due today."),
    next_after_comeback,      prepare,           .refusal = refusal,
    .tell_result = tell_grade};
