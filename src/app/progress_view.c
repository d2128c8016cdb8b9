/* What the menu says of the player's progress: the campaign, the daily puzzle and rush. */
#include "app/menu_view.h"

#include "base/clock.h"

enum { SCORES_SHOWN = 3 };

static Item starred_item(const char *label, Credit credit, const char *detail) {
    return (Item){label, stars_row(credit), detail,
                  .style = credit != 0 ? STYLE_STAR : STYLE_QUIET};
}

static Gauge stars_gauge(const char *label, int32_t stars, int32_t levels) {
    return (Gauge){label, phrase("%d of %d stars", stars, STARS * levels), stars, STARS * levels};
}

static Gauge stars_between(const Menu *menu, int32_t first, int32_t end) {
    int32_t stars = 0;
    for (int32_t i = first; i < end; i++) {
        stars += credit_stars(menu_stars(menu, i));
    }
    return stars_gauge("", stars, end - first);
}

static Gauge stars_of_game(const Menu *menu, const GameType *type) {
    int32_t stars = 0;
    int32_t levels = 0;
    for (int32_t i = 0; i < menu->listing_count; i++) {
        if (listing_read(&menu->listings[i])->setup.type == type) {
            stars += credit_stars(menu_stars(menu, i));
            levels++;
        }
    }
    return stars_gauge(type->title, stars, levels);
}

static RushScore best_rush(const Menu *menu, int32_t below) {
    return progress_best_score(menu->progress, menu->profile->has_clock, below);
}

const char *tally(const Menu *menu, Page page) {
    if (page == PAGE_CAMPAIGN && menu->listing_count > 0) {
        return stars_between(menu, 0, menu->listing_count).value;
    }
    if (page == PAGE_RUSH) {
        return phrase("best %d", best_rush(menu, INT32_MAX).solved);
    }
    return page == PAGE_PUZZLES
               ? phrase("%d solved", menu->progress->achieved[ACHIEVED_PUZZLE].count)
               : "";
}

Item daily_item(const Menu *menu) {
    const char *today = day_name(clock_today());
    const Credit credit = progress_of(menu->progress, ACHIEVED_DAILY, today);
    const char *share = daily_share(menu->progress, clock_today());
    const int32_t streak = progress_streak(menu->progress, clock_today());
    return item("Daily puzzle",
                phrase(credit == 0             ? "streak %d"
                       : credit & STAR_UNAIDED ? "done, streak %d"
                                               : "done with hints, streak %d",
                       streak),
                *share != '\0'
                    ? share
                    : "The same for everyone, and harder as the week goes on. Solve one a day, "
                      "without hints, to keep the streak.");
}

const char *chapter_title(const Menu *menu, int32_t first) {
    const Listing *listing = listing_read(&menu->listings[first]);
    const Chapter *chapter = campaign_chapters(&menu->profile->campaign)->items;
    while (chapter->first != first) {
        chapter++;
    }
    const char *title = text_string(&chapter->title);
    return listing->setup.type != NULL ? phrase("%s: %s", listing->setup.type->title, title)
                                       : title;
}

Item level_item(const Menu *menu, Entry entry) {
    const Item titled = titled_item(listing_read(&menu->listings[entry.number]));
    const Visit visit = menu_visit(menu, entry.number);
    if (entry.choice == CHOICE_NEXT_LEVEL) {
        return item(phrase("Next: %s", titled.label), titled.value, titled.detail);
    }
    if (visit == VISIT_BEGUN || visit == VISIT_SKIPPED) {
        return item(titled.label, visit == VISIT_BEGUN ? "begun" : "skipped", titled.detail);
    }
    return starred_item(titled.label, menu_stars(menu, entry.number), titled.detail);
}

Item practice_item(const Menu *menu, int32_t first) {
    const int32_t misses = menu_misses(menu, first);
    return item(phrase("Practice %s", chapter_title(menu, first)),
                misses == 1 ? "missed once" : phrase("missed %d times", misses),
                "An idea behind your wrong moves. This opens its chapter.");
}

const char *progress_intro(const Menu *menu) {
    const int32_t misses = progress_misses(menu->progress, NULL);
    if (misses == 0) {
        return "No missed ideas yet. Those behind your wrong moves will be listed here.";
    }
    if (menu->entries[0].choice != CHOICE_PRACTICE) {
        return phrase(misses == 1 ? "%d wrong move so far." : "%d wrong moves so far.", misses);
    }
    return phrase(misses == 1 ? "%d wrong move so far. Practice the idea that it missed."
                              : "%d wrong moves so far. Practice the ideas that you miss most.",
                  misses);
}

Item rush_item(const Menu *menu) {
    const char *scores = "";
    RushScore best = best_rush(menu, INT32_MAX);
    for (int32_t i = 0; i < SCORES_SHOWN && best.solved > 0; i++) {
        phrase_add(&scores, "%s%d on %s", i > 0 ? ", " : "", best.solved, day_name(best.day));
        best = best_rush(menu, best.solved);
    }
    return item("Start", tally(menu, PAGE_RUSH),
                *scores != '\0' ? phrase("Your best: %s.", scores)
                                : "The clock starts with your first move.");
}

Item missed_item(const Menu *menu, int32_t index) {
    const Level level = puzzle_level(menu->rush->missed[index]);
    return starred_item(phrase("Missed: %s", level.name.text), level_stars(menu->profile, &level),
                        "Try it again, with hints and without a clock.");
}

Item chapter_item(const Menu *menu, int32_t first) {
    static const char *const visits[] = {
        [VISIT_NONE] = "○", [VISIT_BEGUN] = "◐", [VISIT_SKIPPED] = "◐", [VISIT_WON] = "●"};
    const int32_t end = menu_chapter_end(menu, first);
    const Gauge stars = stars_between(menu, first, end);
    const char *marks = "";
    const char *titles = "";
    for (int32_t i = first; i < end; i++) {
        const int32_t earned = credit_stars(menu_stars(menu, i));
        phrase_add(&marks, "%s", earned == STARS ? "★" : visits[menu_visit(menu, i)]);
        phrase_add(&titles, "%s%s", i > first ? ", " : "",
                   titled_item(listing_read(&menu->listings[i])).label);
    }
    return (Item){chapter_title(menu, first), marks, phrase("%s: %s.", stars.value, titles),
                  .style = stars.amount > 0 ? STYLE_STAR : STYLE_QUIET};
}

static void add_figure(MenuView *shown, const char *label, const char *value) {
    shown->figures[shown->figure_count++] = (Figure){label, value};
}

static void show_best_rush(MenuView *shown, const Menu *menu) {
    const int32_t best = best_rush(menu, INT32_MAX).solved;
    add_figure(shown, "Best rush", best > 0 ? phrase("%d solved", best) : "none yet");
}

static void show_progress(MenuView *shown, const Menu *menu) {
    const GameList games = menu->progress->store->games;
    const Gauge stars = stars_between(menu, 0, menu->listing_count);
    const int32_t streak = progress_streak(menu->progress, clock_today());
    add_figure(shown, "Stars", phrase("★ %d of %d", stars.amount, stars.most));
    add_figure(shown, "Streak", phrase(streak == 1 ? "%d day" : "%d days", streak));
    show_best_rush(shown, menu);
    add_figure(shown, "Puzzles", tally(menu, PAGE_PUZZLES));
    for (int32_t i = 0; i < lesser(games.count, MOST_GAUGES); i++) {
        shown->gauges[shown->gauge_count++] = stars_of_game(menu, games.types[i]);
    }
}

static void show_rush(MenuView *shown, const Menu *menu) {
    const Rush *rush = menu->rush;
    const RushScore best = best_rush(menu, INT32_MAX);
    show_best_rush(shown, menu);
    if (rush->solved + rush->mistakes > 0) {
        add_figure(shown, "This rush", phrase("%d solved", rush->solved));
    } else {
        add_figure(shown, "Clock",
                   menu->profile->has_clock
                       ? phrase("%d:%02d", RUSH_SECONDS / 60, RUSH_SECONDS % 60)
                       : "none");
    }
    add_figure(shown, "Mistakes", phrase("%d of %d", rush->mistakes, RUSH_MISTAKES));
    for (RushScore next = best; next.solved > 0 && shown->gauge_count < SCORES_SHOWN;
         next = best_rush(menu, next.solved)) {
        shown->gauges[shown->gauge_count++] =
            (Gauge){day_name(next.day), phrase("%d solved", next.solved), next.solved, best.solved};
    }
}

void show_standing(MenuView *shown, const Menu *menu) {
    if (menu->page == PAGE_PROGRESS) {
        show_progress(shown, menu);
    } else if (menu->page == PAGE_RUSH) {
        show_rush(shown, menu);
    } else if (menu->page == PAGE_CAMPAIGN && menu->count > 0) {
        shown->gauges[shown->gauge_count++] = stars_between(menu, 0, menu->listing_count);
    } else if (menu->page == PAGE_CHAPTER && menu->count > 0) {
        shown->gauges[shown->gauge_count++] =
            stars_between(menu, menu->chapter, menu->chapter + menu->count);
    }
}
