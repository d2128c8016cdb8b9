#include "app/pages/training.h"

#include "app/pages/parts.h"
#include "base/clock.h"
#include "levels/comeback.h"
#include "levels/graded.h"
#include "levels/kinds/training.h"
#include "store/rating.h"

static const Page training_page;

static Curve curve_of(const Progress *progress, const GameType *type) {
    const Tries *tries = &progress->tries;
    const int32_t now = rating_now(progress, type);
    Curve curve = {_(type->title), phrase(_("grade %s"), training_standing(now)),
                   _("not trained yet"), _("not trained yet"), .most = RATING_MOST - RATING_LEAST};
    int32_t total = 0;
    for (int32_t i = 0; i < tries->count; i++) {
        total += rating_counts(&tries->items[i], type);
    }
    curve.count = lesser(total, CURVE_POINTS);
    int32_t best = RATING_LEAST;
    Phrase since = "";
    for (int32_t i = 0, seen = 0; seen < total; i++) {
        const Try *try = &tries->items[i];
        if (rating_counts(try, type)) {
            const int32_t rating = rating_after(progress, type, i + 1);
            since = seen == 0 ? day_name(try->day) : since;
            best = greater(best, rating);
            curve.points[(int64_t)seen++ * curve.count / total] = rating - RATING_LEAST;
        }
    }
    if (total > 0) {
        curve.span =
            phrase(plural("%d puzzle since %s", "%d puzzles since %s", total), total, since);
        curve.in_words = phrase(plural("grade %d, at best %d, after %d puzzle since %s",
                                       "grade %d, at best %d, after %d puzzles since %s", total),
                                rating_grade(now), rating_grade(best), total, since);
    }
    return curve;
}

void training_add_curves(const App *app, MenuView *shown) {
    const GameType *type = NULL;
    for (int32_t i = 0;
         i < MOST_CURVES && (type = graded_game(app->profile.store.games, i)) != NULL; i++) {
        shown->curves[shown->curve_count++] = curve_of(&app->profile.progress, type);
    }
}

/* Its number is how many there are. */
static Item due_item(Entry entry) {
    Item item =
        plain_item(_("Due today"),
                   entry.number == 0
                       ? _("nothing")
                       : phrase(plural("%d position", "%d positions", entry.number), entry.number),
                   _("A position that you failed comes back after a day, and again after a week."));
    item.style = entry.number > 0 ? STYLE_NEWS : STYLE_QUIET;
    return item;
}

static void begin_due(Entry entry) {
    Level level;
    if (training_start_due(&entry.app->profile, &level)) {
        app_begin_level(entry.app, level);
    } else {
        text_set(&entry.app->notice, _("Nothing is due today."));
    }
}

void training_add_due_entry(App *app) {
    static const EntryKind due_entry = {due_item, .choose = begin_due};
    Strings due = {0};
    comeback_list_due(&app->profile, NULL, &due);
    app_add_entry(app, &due_entry, due.count);
    strings_free(&due);
}

enum { EACH_IN_TURN = -1 };

/* The entry's number is that of the game, among those with grades. */
static const GameType *game_of(Entry entry) {
    return graded_game(entry.app->profile.store.games, entry.number);
}

static Item course_item(Entry entry) {
    if (entry.number == EACH_IN_TURN) {
        return plain_item(_("Both in turn"), "",
                          _("A Chase puzzle, then a maze, each at your grade in that game."));
    }
    const GameType *type = game_of(entry);
    return (Item){
        _(type->title),
        phrase(_("grade %s"), training_standing(rating_now(&entry.app->profile.progress, type))),
        _("Solve one at the first try to gain a dot. A wrong move costs three."),
        .style = STYLE_STAR};
}

static void begin_course(Entry entry) {
    app_begin_level(entry.app, training_start(&entry.app->profile, game_of(entry)));
}

/* The very board would give it away. */
static bool picture_course(Entry entry, Picture *picture) {
    enum { TYPICAL_GRADE = 2 };
    entry.number = entry.number == EACH_IN_TURN ? 1 : entry.number;
    if (game_of(entry) == NULL) {
        return false;
    }
    const Setup setup = setup_default(game_of(entry));
    picture->game = game_new(&setup, setup.type->grading->make(TYPICAL_GRADE, 0));
    text_set(&picture->caption, TYPICAL_CAPTION);
    return true;
}

static void fill(Visit visit) {
    static const EntryKind course_entry = {course_item, begin_course, .picture = picture_course};
    app_add_entry(visit.app, &course_entry, EACH_IN_TURN);
    for (int32_t i = 0; graded_game(visit.app->profile.store.games, i) != NULL; i++) {
        app_add_entry(visit.app, &course_entry, i);
    }
    training_add_due_entry(visit.app);
}

static const Page training_page = {
    N_("Training"), N_("Endless puzzles at your grade, from 1 to 10. Only a first try counts."),
    .fill = fill};

bool training_begin(App *app, const GameType *type) {
    app_open(app, &training_page, 0);
    return app_begin_level(app, training_start(&app->profile, type));
}

Phrase training_grades(const Profile *profile) {
    const GameType *type = NULL;
    Text grades = {0};
    for (int32_t i = 0; (type = graded_game(profile->store.games, i)) != NULL; i++) {
        text_add_item(
            &grades, C_("between items", ", "),
            phrase("%s %d", _(type->title), rating_grade(rating_now(&profile->progress, type))));
    }
    return text_to_phrase(&grades);
}

static Item link_item(Entry entry) {
    return plain_item(_(training_page.title), training_grades(&entry.app->profile),
                      _(training_page.intro));
}

static bool picture_link(Entry entry, Picture *picture) {
    entry.number = EACH_IN_TURN;
    return picture_course(entry, picture);
}

const EntryKind training_link = {link_item, .page = &training_page, .picture = picture_link};
