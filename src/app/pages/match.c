#include "app/pages/match.h"

#include "app/match/screen.h"
#include "app/pages/parts.h"
#include "app/pages/replays.h"
#include "base/memory.h"
#include "levels/deals.h"

enum { OWN_GRADE = 0 };

/* What the page is set to, for this run. */
typedef struct {
    int32_t games; /* 0 for the mix, and then the Dealings */
    int32_t grade;
    bool for_two;
} Wanted;

static const Page match_page;

static Wanted *wanted_in(App *app) {
    return app_memory(app, &match_page, sizeof(Wanted), NULL);
}

static const Dealing *wanted_dealing(App *app) {
    const int32_t games = wanted_in(app)->games;
    return games > 0 ? dealing_at(app->profile.store.games, games - 1) : NULL;
}

/* Without a seed. */
static MatchTerms wanted_terms(App *app) {
    const Wanted *wanted = wanted_in(app);
    MatchTerms terms = {wanted_dealing(app), .for_two = wanted->for_two};
    deals_fill_grades(&app->profile, terms.grades);
    for (int32_t i = 0; i < MATCH_GRADES && wanted->grade != OWN_GRADE; i++) {
        terms.grades[i] = wanted->grade;
    }
    return terms;
}

static void start(Entry entry) {
    MatchTerms terms = wanted_terms(entry.app);
    terms.seed = profile_take_seed(&entry.app->profile);
    const Round round = match_round(&entry.app->profile, &terms);
    match_open(entry.app, &round);
}

static WordedEntry start_item(Entry entry) {
    return plain_item(_("Start"), "",
                      wanted_in(entry.app)->for_two
                          ? _("One of you may change the deal, and the other then picks a side. "
                              "You take turns at that.")
                          : _("You pick a side, and the computer plays the other perfectly."));
}

static WordedEntry games_item(Entry entry) {
    const Dealing *dealing = wanted_dealing(entry.app);
    return setting_item(_("Games"), dealing != NULL ? _(dealing->title) : _("A mix"),
                        _("Chase, mazes, races, or the open board of Two Kings."));
}

static void adjust_games(Entry entry, int32_t change) {
    int32_t count = 0;
    while (dealing_at(entry.app->profile.store.games, count) != NULL) {
        count++;
    }
    wanted_in(entry.app)->games = cycle(wanted_in(entry.app)->games + change, count + 1);
}

static WordedEntry rival_item(Entry entry) {
    return setting_item(
        _("Against"), wanted_in(entry.app)->for_two ? _("A friend") : _("The computer"),
        _("A friend shares the keyboard, and the engine stays silent until each game ends."));
}

static void adjust_rival(Entry entry, int32_t change) {
    (void)change;
    wanted_in(entry.app)->for_two = !wanted_in(entry.app)->for_two;
}

static WordedEntry grade_item(Entry entry) {
    const MatchTerms terms = wanted_terms(entry.app);
    Phrase grades = deals_name_grades(entry.app->profile.store.games, &terms);
    return setting_item(
        _("Grade"),
        wanted_in(entry.app)->grade == OWN_GRADE ? phrase(_("Yours (%s)"), grades) : grades,
        _("At first, the one that you have reached in training. A match does not move that."));
}

static void adjust_grade(Entry entry, int32_t change) {
    wanted_in(entry.app)->grade = cycle(wanted_in(entry.app)->grade + change, GRADES + 1);
}

static void fill(OpenPage *menu) {
    static const EntryKind entries[] = {{start_item, .choose = start},
                                        {games_item, .adjust = adjust_games},
                                        {rival_item, .adjust = adjust_rival},
                                        {grade_item, .adjust = adjust_grade}};
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        menu_add(menu, &entries[i], 0);
    }
    replays_add_entries(menu, NULL);
    if (!menu->was_filled) {
        *menu->selected = 0;
    }
}

static bool picture_dealing(const App *app, const Dealing *dealing, MenuPicture *picture) {
    const GameList games = app->profile.store.games;
    const MatchTerms terms = {dealing != NULL ? dealing : dealing_at(games, 0),
                              .grades = {2, 2, 2}};
    picture->game = deals_game(games, &terms, 0);
    text_set(&picture->caption, TYPICAL_CAPTION);
    return true;
}

static bool picture_wanted(OpenPage *menu, MenuPicture *picture) {
    return picture_dealing(menu->app, wanted_dealing(menu->app), picture);
}

static const Page match_page = {
    N_("Play a match"),
    N_("Say who wins a position, take that side, and prove it. First to three."), .fill = fill,
    .picture = picture_wanted};

static bool picture_link(Entry entry, MenuPicture *picture) {
    return picture_dealing(entry.app, NULL, picture);
}

const EntryKind match_link = {.page = &match_page, .picture = picture_link};

void match_begin(App *app, MatchRequest request) {
    Profile *profile = &app->profile;
    Wanted *wanted = wanted_in(app);
    *wanted = (Wanted){.for_two = request.terms.for_two};
    while (wanted_dealing(app) != request.terms.dealing) {
        wanted->games++;
    }
    request.terms.seed = profile_take_seed(profile);
    if (!request.has_grades) {
        deals_fill_grades(profile, request.terms.grades);
    }
    const Round round = match_take_up(profile, &request);
    const bool has_begun =
        match_game_number(&round.attempt.match) > 0 || round.attempt.match.step == MATCH_PLAYING;
    page_open(app, &match_page, 0);
    match_open(app, &round);
    app_tell(app, round.save.torn ? _(TORN_NOTICE)
                  : has_begun     ? _("Your unfinished match goes on.")
                                  : "");
}

void match_add_judgment_statistic(const App *app, MenuView *shown) {
    const Achievements *achieved = app->profile.progress.achieved;
    const int32_t right = achieved[ACHIEVED_JUDGMENT].count;
    const int32_t all = right + achieved[ACHIEVED_MISJUDGMENT].count;
    add_statistic(shown, _("Judgment"),
                  all > 0 ? phrase(_("%d/%d right"), right, all) : _("none yet"));
}
