#include "app/page.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/work.h"
#include "model/code_search.h"
#include "model/keyboards.h"
#include "model/words.h"

#include <stdlib.h>
#include <string.h>

static void forget_picture(OpenPage *menu) {
    game_free(&menu->picture.game);
    text_free(&menu->picture.caption);
    menu->picture.is_secret = menu->picture_sought = false;
}

void menu_add(OpenPage *menu, const EntryKind *kind, int32_t number) {
    menu->entries = grow(menu->entries, &menu->capacity, menu->count + 1, sizeof(Entry));
    menu->entries[menu->count++] = (Entry){menu->app, menu, kind, number, menu->heading};
    menu->heading = NULL;
}

void menu_add_numbered(OpenPage *menu, const EntryKind *kind, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        menu_add(menu, kind, i);
    }
}

void menu_add_heading(OpenPage *menu, const char *heading) {
    menu->heading = heading;
}

static void fill(Screen *screen) {
    OpenPage *menu = screen->state;
    menu->count = 0;
    forget_picture(menu);
    menu->page->fill(menu);
    menu->was_filled = true;
    *menu->selected = clamp(*menu->selected, 0, menu->count - 1);
}

/* A setting may change the list, so the selection follows its entry and not its index. */
void menu_refill(OpenPage *menu) {
    const Entry selected = menu->entries[*menu->selected];
    fill(menu->screen);
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->entries[i].kind == selected.kind && menu->entries[i].number == selected.number) {
            *menu->selected = i;
        }
    }
}

static void adjust(OpenPage *menu, Entry entry, int32_t change) {
    if (entry.kind->adjust != NULL) {
        entry.kind->adjust(entry, change);
        menu_refill(menu);
    }
}

static bool act(Screen *screen, Action action) {
    enum { PAGE_STEP = 10 };
    OpenPage *menu = screen->state;
    if (menu->count == 0) {
        return false;
    }
    int32_t *selected = menu->selected;
    const Entry entry = menu->entries[*selected];
    const Step step = bindings[action].step;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        *selected = cycle(*selected - step.dy, menu->count);
    } else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) {
        *selected = clamp(*selected - step.dy * PAGE_STEP, 0, menu->count - 1);
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        *selected = action == ACTION_FIRST ? 0 : menu->count - 1;
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        adjust(menu, entry, step.dx);
    } else if (action != ACTION_CONFIRM && action != ACTION_PLAY_PAUSE) {
        return false;
    } else if (entry.kind->choose != NULL) {
        entry.kind->choose(entry);
    } else if (entry.kind->page != NULL) {
        page_open(entry.app, entry.kind->page, entry.number);
    } else {
        adjust(menu, entry, 1);
    }
    return true;
}

static void select_item(Screen *screen, Click click) {
    *((OpenPage *)screen->state)->selected = click.number;
}

/* Once for each selection, since generating a board takes time. */
static void seek_picture(OpenPage *menu) {
    const Entry entry = menu->entries[*menu->selected];
    const int32_t pictured = entry.kind->picture != NULL ? *menu->selected : -1;
    if (menu->picture_sought && menu->pictured == pictured) {
        return;
    }
    forget_picture(menu);
    const bool found = entry.kind->picture != NULL ? entry.kind->picture(entry, &menu->picture)
                                                   : menu->page->picture != NULL &&
                                                         menu->page->picture(menu, &menu->picture);
    if (!found || work_stopped()) {
        forget_picture(menu);
    }
    menu->picture_sought = true;
    menu->pictured = pictured;
}

/* Without analysis or hint, so that it gives nothing away. */
static void show_picture(const MenuPicture *picture, MenuView *shown) {
    const Game *game = &picture->game;
    const GameType *type = game->setup.type;
    if (type == NULL) {
        return;
    }
    shown->picture =
        (Scene){.game = game, .viewer = setup_role(&game->setup), .is_secret = picture->is_secret};
    shown->caption = picture->caption.length > 0 ? picture->caption.bytes
                     : game->geometry.rows > 0
                         ? phrase(_("%s, %d×%d"), words_kind(type, game->variant),
                                  game->geometry.columns, game->geometry.rows)
                         : _(type->title);
    if (type->study != NULL) {
        type->study(&shown->picture);
    }
    shown->in_view = type->controls.in_view(&shown->picture);
}

static WordedEntry item_of(Entry entry) {
    const EntryKind *kind = entry.kind;
    if (kind->item != NULL) {
        return kind->item(entry);
    }
    return kind->label != NULL ? plain_item(_(kind->label), "", _(kind->detail))
                               : plain_item(_(kind->page->title), "", _(kind->page->intro));
}

/* How well a typed name fits a label. The later, the better. */
typedef enum { FITS_NOT, FITS_LATER_WORDS, FITS_START, FITS_ALL } Fit;

static Fit fit_of(const char *name, const char *label) {
    if (strncmp(label, name, strlen(name)) == 0) {
        return label[strlen(name)] == '\0' ? FITS_ALL : FITS_START;
    }
    return strstr(label, phrase(" %s", name)) != NULL ? FITS_LATER_WORDS : FITS_NOT;
}

typedef struct {
    Fit fit;
    int32_t index, count; /* of the first entry that fits so well, and of all that do */
} NameMatch;

/* Among the first `reach` entries, since wording one may take reading a file. */
static NameMatch find_by_name(const OpenPage *menu, const char *typed, int32_t reach) {
    Phrase name = typed_in_lower_case(typed);
    NameMatch best = {0};
    for (int32_t i = 0; i < lesser(menu->count, reach) && work_goes_on(i, menu->count); i++) {
        const int32_t mark = phrases_mark();
        const WordedEntry item = item_of(menu->entries[i]);
        const bool is_whole_line =
            strcmp(name, typed_in_lower_case(phrase("%s: %s", item.label, item.value))) == 0;
        const Fit fit = is_whole_line ? FITS_ALL : fit_of(name, typed_in_lower_case(item.label));
        best = fit > best.fit ? (NameMatch){fit, .index = i} : best;
        best.count += fit == best.fit;
        phrases_release(mark);
    }
    return work_stopped() ? (NameMatch){0} : best;
}

static bool choose(Screen *screen, int32_t index) {
    *((OpenPage *)screen->state)->selected = index;
    return act(screen, ACTION_CONFIRM);
}

/* Whether the action's word keeps its meaning, unless it is the whole name of an entry. */
static bool steers_list(const char *typed, Action named) {
    return named != ACTION_NONE && (named <= ACTION_CONFIRM || strlen(typed) == 1);
}

/* An entry's number or name. No name hides the help or the ways out. */
static bool submit(Screen *screen, const char *typed, Action named) {
    const OpenPage *menu = screen->state;
    int64_t number = 0;
    Phrase error = "";
    if (named >= ACTION_HELP || code_within(typed) != NULL || menu->count == 0) {
        return false;
    }
    if (typed[strspn(typed, "+-0123456789")] == '\0' && named == ACTION_NONE) {
        if (number_parse(typed, (Range){N_("an item"), 1, menu->count}, &number, &error)) {
            return choose(screen, (int32_t)number - 1);
        }
        app_fail(screen->app, error);
        return true;
    }
    const NameMatch match =
        find_by_name(menu, typed, named != ACTION_NONE ? ITEM_REACH : INT32_MAX);
    const bool is_left_to_act =
        named != ACTION_NONE && named != ACTION_PLAY_PAUSE && match.fit == FITS_NOT;
    if (is_left_to_act || (steers_list(typed, named) && match.fit != FITS_ALL)) {
        return false;
    }
    if (match.fit != FITS_NOT && match.count == 1) {
        return choose(screen, match.index);
    }
    app_tell(screen->app,
             phrase(match.fit == FITS_NOT
                        ? _("No entry here is called %s.")
                        : _("Several entries fit %s. Type more of the name, or its number."),
                    quoted(typed)));
    return true;
}

static void offer_for_entry(Story *story, Entry entry) {
    const bool adjustable = item_of(entry).adjustable;
    if (adjustable) {
        story_offer(story, ACTION_LEFT, 1, _("change"));
    }
    if (!adjustable || entry.kind->choose != NULL) {
        story_offer(story, ACTION_CONFIRM, 1, _("choose"));
    }
    story_offer(story, ACTION_DOWN, 1, _("move"));
}

static void describe(Screen *screen, View *view) {
    enum { USUAL_LIST_WIDTH = 42 };
    OpenPage *menu = screen->state;
    Story *story = &view->story;
    MenuView *shown = &view->menu;
    const Page *page = menu->page;
    const int32_t around = view->on_display ? *menu->selected : 0;
    view->prompt = _("Number, name or code");
    story->title = _(page->title);
    shown->intro = _(page->intro);
    shown->intro_matters = menu->count == 0 || screen->app->is_newcomer;
    shown->pictured = menu->count > 0 && !page->unpictured;
    shown->list_width = page->list_width > 0 ? page->list_width : USUAL_LIST_WIDTH;
    shown->count = menu->count;
    shown->selected = *menu->selected;
    if (page->describe != NULL) {
        page->describe(menu, story, shown);
    }
    if (shown->pictured && view->on_display) {
        seek_picture(menu);
        show_picture(&menu->picture, shown);
    }
    shown->first = greater(around - ITEM_REACH, 0);
    for (int32_t i = shown->first; i < lesser(menu->count, around + ITEM_REACH); i++) {
        shown->items[i - shown->first] = item_of(menu->entries[i]);
        shown->items[i - shown->first].heading = menu->entries[i].heading;
        shown->heading_count += menu->entries[i].heading != NULL && menu->count <= ITEM_REACH;
    }
    if (menu->count > 0) {
        offer_for_entry(story, menu->entries[*menu->selected]);
    }
    if (screen->below != NULL) {
        story_offer(story, ACTION_LEAVE, 1, _("back"));
    }
    story_offer(story, ACTION_QUIT, 1, _("quit"));
}

static bool uses(const Screen *screen, const View *view, Action action) {
    (void)screen, (void)view;
    return action == ACTION_LEFT || action == ACTION_CONFIRM || action == ACTION_LEAVE;
}

static bool prepare(Screen *screen) {
    OpenPage *menu = screen->state;
    return menu->page->prepare != NULL && menu->page->prepare(menu);
}

static void close_page(Screen *screen) {
    OpenPage *menu = screen->state;
    forget_picture(menu);
    free(menu->entries);
}

static const ScreenType page_screen = {
    .describe = describe,
    .act = act,
    .submit = submit,
    .click = select_item,
    .uses = uses,
    .enter = fill,
    .close = close_page,
    .prepare = prepare,
};

void page_open(App *app, const Page *page, int32_t number) {
    Screen *screen = app_push(app, &page_screen, sizeof(OpenPage));
    /* The page's own address is left for it to use. */
    int32_t *selected = app_memory(app, &page->fill, sizeof(int32_t), NULL);
    *(OpenPage *)screen->state = (OpenPage){app, screen, page, number, .selected = selected};
}
