#include "app/pages/campaign.h"

#include "app/pages/parts.h"
#include "app/play/game_screen.h"
#include "levels/sources/campaign.h"
#include "model/words.h"

/* Levels of the campaign, from `first` to just before `end`. */
typedef struct {
    int32_t first, end;
} Span;

static Listing *listing_at(App *app, int32_t index) {
    return &campaign_levels(&app->profile.campaign)->items[index];
}

static Span chapter_span(App *app, int32_t index) {
    const Chapter *chapter = &campaign_chapters(&app->profile.campaign)->items[index];
    return (Span){chapter->first, chapter->end};
}

static StarSet credit_at(App *app, int32_t index) {
    const Level level = campaign_level(&app->profile, index);
    return level_stars(&app->profile, &level);
}

static Span path_span(App *app) {
    campaign_levels(&app->profile.campaign);
    return (Span){0, app->profile.campaign.path_length};
}

/* An extra that has no star yet counts only within its own chapter. */
static Gauge stars_in(App *app, Span span) {
    const int32_t path_end = path_span(app).end;
    int32_t stars = 0;
    int32_t levels = 0;
    for (int32_t i = span.first; i < span.end; i++) {
        const StarSet credit = credit_at(app, i);
        stars += star_count(credit);
        levels += i < path_end || span.first >= path_end || credit != 0;
    }
    return stars_gauge("", stars, levels);
}

Gauge campaign_stars(App *app) {
    return stars_in(app, (Span){0, campaign_levels(&app->profile.campaign)->count});
}

static bool was_skipped(App *app, int32_t index) {
    return campaign_level_was_skipped(&app->profile, listing_at(app, index)->name);
}

/* For stars or not. */
static bool was_won(App *app, int32_t index) {
    return credit_at(app, index) != 0 ||
           progress_of(&app->profile.progress, ACHIEVED_FINISH, listing_at(app, index)->name) != 0;
}

static bool was_begun(App *app, int32_t index) {
    return autosave_has_attempt(&app->profile.store, listing_at(app, index)->name);
}

/* The level after the last that was won or skipped, or else the first with the fewest stars. */
static int32_t next_level(App *app, Span span) {
    int32_t next = span.end;
    while (next > span.first && !was_won(app, next - 1) && !was_skipped(app, next - 1)) {
        next--;
    }
    if (next < span.end) {
        return next;
    }
    next = span.first;
    for (int32_t i = span.first; i < span.end; i++) {
        next = star_count(credit_at(app, i)) < star_count(credit_at(app, next)) ? i : next;
    }
    return next;
}

static bool picture_next(App *app, Span span, MenuPicture *picture) {
    if (span.first == span.end ||
        !picture_file(app, listing_at(app, next_level(app, span))->path, picture)) {
        return false;
    }
    if (picture->game.title.length > 0) {
        text_add(&picture->caption, _("Next: %s"), words_title(&picture->game));
    }
    return true;
}

static WordedEntry level_item(Entry entry) {
    App *app = entry.app;
    const WordedEntry titled = titled_item(listing_at(app, entry.number));
    const StarSet credit = credit_at(app, entry.number);
    if (credit == 0 && was_won(app, entry.number)) {
        return plain_item(titled.label, _("won, no stars"), titled.detail);
    }
    if (credit == 0 && was_skipped(app, entry.number)) {
        return plain_item(titled.label, _("skipped"), titled.detail);
    }
    if (credit == 0 && was_begun(app, entry.number)) {
        return plain_item(titled.label, _("begun"), titled.detail);
    }
    return starred_item(titled.label, credit, titled.detail);
}

static WordedEntry next_level_item(Entry entry) {
    WordedEntry item = titled_item(listing_at(entry.app, entry.number));
    item.label = phrase(_("Next: %s"), item.label);
    return item;
}

static void begin_level(Entry entry) {
    game_open_level(entry.app, campaign_level(&entry.app->profile, entry.number));
}

static bool picture_level_file(Entry entry, MenuPicture *picture) {
    return picture_file(entry.app, listing_at(entry.app, entry.number)->path, picture);
}

static const EntryKind level_entry = {level_item, begin_level, .picture = picture_level_file};
static const EntryKind next_level_entry = {next_level_item, begin_level,
                                           .picture = picture_level_file};

static Phrase chapter_title(App *app, int32_t chapter) {
    const Chapter *found = &campaign_chapters(&app->profile.campaign)->items[chapter];
    const Listing *first = listing_read(listing_at(app, found->first));
    const GameType *type = first->setup.type;
    const char *title = _(text_string(&found->title));
    return type != NULL && found->first < path_span(app).end
               ? phrase(_("%s: %s"), words_kind(type, first->variant), title)
               : title;
}

static void fill_chapter(OpenPage *menu) {
    const Span span = chapter_span(menu->app, menu->number);
    for (int32_t i = span.first; i < span.end; i++) {
        menu_add(menu, &level_entry, i);
    }
    *menu->selected = next_level(menu->app, span) - span.first;
}

static void describe_chapter(OpenPage *menu, Story *story, MenuView *shown) {
    story->subtitle = chapter_title(menu->app, menu->number);
    shown->gauges[shown->gauge_count++] =
        stars_in(menu->app, chapter_span(menu->app, menu->number));
}

static const Page chapter_page = {
    N_("Campaign"),
    N_("Three stars: won with no wrong move; with no help or undo; in the fewest moves."),
    .fill = fill_chapter, .describe = describe_chapter};

static const char *mark_of(App *app, int32_t index) {
    if (was_won(app, index)) {
        return credit_at(app, index) == ALL_THREE_STARS ? "★" : "●";
    }
    return was_skipped(app, index) || was_begun(app, index) ? "◐" : "○";
}

static WordedEntry chapter_item(Entry entry) {
    App *app = entry.app;
    const Span span = chapter_span(app, entry.number);
    const Gauge stars = stars_in(app, span);
    Text marks = {0};
    if (span.first >= path_span(app).end) {
        return plain_item(
            chapter_title(app, entry.number),
            phrase(plural("%d level", "%d levels", span.end - span.first), span.end - span.first),
            phrase(
                _("%s. Beside the path: more rungs of the ladder, and small boards one at a time."),
                stars.value));
    }
    Text titles = {0};
    int32_t won = 0;
    for (int32_t i = span.first; i < span.end; i++) {
        won += was_won(app, i);
        text_add_item(&marks, "", mark_of(app, i));
        text_add_item(&titles, C_("between items", ", "), titled_item(listing_at(app, i)).label);
    }
    if (!app->profile.on_display) {
        text_set(&marks, phrase(_("%d of %d done"), won, span.end - span.first));
    }
    return (WordedEntry){chapter_title(app, entry.number), text_to_phrase(&marks),
                         phrase(_("%s: %s."), stars.value, text_to_phrase(&titles)),
                         .style = stars.amount > 0 ? STYLE_STAR : STYLE_QUIET};
}

static void cross_to_other_column(Entry entry, int32_t change) {
    const OpenPage *menu = entry.menu;
    const int32_t across = *menu->selected + change * (menu->count / 2);
    if (across >= 1 && across < menu->count) {
        *menu->selected = across;
    }
}

static bool picture_chapter(Entry entry, MenuPicture *picture) {
    return picture_next(entry.app, chapter_span(entry.app, entry.number), picture);
}

static const EntryKind chapter_entry = {chapter_item, .page = &chapter_page,
                                        .adjust = cross_to_other_column,
                                        .picture = picture_chapter};

static void fill(OpenPage *menu) {
    App *app = menu->app;
    if (path_span(app).end > 0) {
        menu_add(menu, &next_level_entry, next_level(app, path_span(app)));
    }
    menu_add_numbered(menu, &chapter_entry, campaign_chapters(&app->profile.campaign)->count);
    *menu->selected = 0;
}

static void describe(OpenPage *menu, Story *story, MenuView *shown) {
    if (shown->count == 0) {
        shown->intro = nothing_found(menu->app);
        return;
    }
    shown->intro = menu->app->profile.on_display ? shown->intro : ""; /* which is about marks */
    shown->two_columns = true;
    shown->gauges[shown->gauge_count++] = campaign_stars(menu->app);
    story->status = shown->gauges[0].value;
}

static const Page campaign_page = {
    N_("Campaign"),
    N_("Each mark is a level: ○ to play, ◐ begun or skipped, ● won, ★ three stars."),
    .list_width = 78, .fill = fill, .describe = describe};

static bool has_stars(const App *app) {
    const Achievements *achieved = app->profile.progress.achieved;
    return achieved[ACHIEVED_LESSON].count + achieved[ACHIEVED_RUNG].count > 0;
}

bool campaign_prepare_link(OpenPage *menu) {
    Campaign *campaign = &menu->app->profile.campaign;
    return has_stars(menu->app) && campaign->levels.count == 0 &&
           campaign_levels(campaign)->count > 0;
}

static WordedEntry link_item(Entry entry) {
    const Profile *profile = &entry.app->profile;
    const bool can_count = profile->campaign.levels.count > 0 || !profile->on_display;
    const Gauge stars = has_stars(entry.app) && can_count ? campaign_stars(entry.app) : (Gauge){0};
    return plain_item(_(campaign_page.title), stars.most > 0 ? stars.value : "",
                      _("One path, from the first conflict to a chess study."));
}

bool campaign_picture(Entry entry, MenuPicture *picture) {
    return picture_next(entry.app, path_span(entry.app), picture);
}

const EntryKind campaign_link = {link_item, .page = &campaign_page, .picture = campaign_picture};
