#include "app/pages/puzzles.h"

#include "app/pages/pack.h"
#include "app/pages/parts.h"
#include "app/pages/rush.h"
#include "app/pages/training.h"
#include "app/play/game_screen.h"
#include "base/clock.h"
#include "levels/sources/daily.h"
#include "levels/sources/graded.h"

static int32_t *chosen_grade(App *app) {
    int32_t *grade = app_memory(app, &puzzles_page, sizeof(int32_t), NULL);
    if (*grade == 0) {
        *grade = 1 + greater(app_recall(app, puzzle_grade_setting), 0);
    }
    return grade;
}

/* The entry's number is that of the game, among those with grades. */
static const Grading *game_of(Entry entry) {
    return grading_at(entry.app->profile.store.games, entry.number);
}

static WordedEntry puzzle_item(Entry entry) {
    return plain_item(phrase(_("%s puzzle"), _(game_of(entry)->title)),
                      phrase(_("grade %d"), *chosen_grade(entry.app)),
                      _("It gives stars, and does not move your grade."));
}

static void begin_puzzle(Entry entry) {
    game_open_level(entry.app, graded_level_unmet(&entry.app->profile, game_of(entry),
                                                  *chosen_grade(entry.app)));
}

static bool picture_puzzle(Entry entry, MenuPicture *picture) {
    return picture_typical(entry.app, game_of(entry), picture);
}

static const EntryKind puzzle_entry = {puzzle_item, begin_puzzle, .picture = picture_puzzle};

static WordedEntry grade_item(Entry entry) {
    return setting_item(_("Grade"), phrase("%d", *chosen_grade(entry.app)),
                        _("A higher grade takes looking further ahead."));
}

static void adjust_grade(Entry entry, int32_t change) {
    const int32_t index = cycle(*chosen_grade(entry.app) - 1 + change, GRADES);
    *chosen_grade(entry.app) = index + 1;
    app_remember(entry.app, puzzle_grade_setting, index);
}

static const EntryKind grade_entry = {grade_item, .adjust = adjust_grade};

static void take_name(Screen *screen, const char *typed) {
    pack_begin(screen->app, path_typed(typed).text);
}

static void ask_for_name(Entry entry) {
    app_ask(entry.app, _("Name, as maze-g7-481, or code"), take_name);
}

static const EntryKind by_name_entry = {
    .label = N_("By name"),
    .detail = N_("A name or a code gives the same puzzle on any machine."),
    .choose = ask_for_name};

static WordedEntry daily_item(Entry entry) {
    const Progress *progress = &entry.app->profile.progress;
    const int32_t today = clock_today();
    const StarSet credit = progress_of(progress, ACHIEVED_DAILY, day_name(today));
    Phrase share = credit != 0 ? daily_share(progress, today) : "";
    return plain_item(
        _("Daily puzzle"),
        phrase(credit == 0             ? _("streak %d")
               : credit & STAR_UNAIDED ? _("done, streak %d")
                                       : _("done with hints, streak %d"),
               progress_streak(progress, today)),
        *share != '\0'
            ? share
            : _("The same for everyone. Solve one a day, without hints, to keep the streak."));
}

static void begin_daily(Entry entry) {
    game_open_named(entry.app, "daily");
}

static bool picture_today(Entry entry, MenuPicture *picture) {
    const GradedPuzzle today = daily_puzzle(entry.app->profile.store.games, clock_today());
    return picture_typical(entry.app, today.grading, picture);
}

static const EntryKind daily_entry = {daily_item, begin_daily, .picture = picture_today};

static void fill(OpenPage *menu) {
    App *app = menu->app;
    const GameList games = app->profile.store.games;
    if (grading_at(games, 0) != NULL) {
        menu_add_heading(menu, _("At your grade"));
        training_add_entries(menu);
        menu_add_heading(menu, _("To compare with friends"));
        menu_add(menu, &daily_entry, 0);
        menu_add(menu, &rush_link, 0);
        menu_add_heading(menu, _("For stars"));
        menu_add(menu, &grade_entry, 0);
        for (int32_t i = 0; grading_at(games, i) != NULL; i++) {
            menu_add(menu, &puzzle_entry, i);
        }
    }
    menu_add(menu, &by_name_entry, 0);
    pack_add_links(menu);
}

const Page puzzles_page = {N_("Training and puzzles"),
                           N_("Endless puzzles of grades 1 to 10, one for each day, and a rush."),
                           .list_width = 46, .fill = fill};

static WordedEntry link_item(Entry entry) {
    const Profile *profile = &entry.app->profile;
    return plain_item(_(puzzles_page.title),
                      training_grades(profile, profile->on_display ? GRADES_BRIEF : GRADES_NAMED),
                      _(puzzles_page.intro));
}

static bool picture_link(Entry entry, MenuPicture *picture) {
    return picture_typical(entry.app, grading_at(entry.app->profile.store.games, 1), picture);
}

const EntryKind puzzles_link = {link_item, .page = &puzzles_page, .picture = picture_link};
