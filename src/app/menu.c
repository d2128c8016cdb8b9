#include "app/menu.h"

#include "base/memory.h"
#include "base/work.h"
#include "table/game_type.h"

#include <stdlib.h>

static void forget_picture(Menu *menu) {
    game_free(&menu->picture.game);
    text_free(&menu->picture.caption);
    menu->picture_sought = false;
}

void menu_free(Menu *menu) {
    forget_picture(menu);
    pockets_free(&menu->selections);
    free(menu->entries);
    free(menu->stack);
}

Visit menu_top(const Menu *menu) {
    return menu->stack[menu->depth - 1];
}

void menu_pop_to(Menu *menu, int32_t depth) {
    menu->depth = greater(depth, 1);
    menu->selected = pockets_get(&menu->selections, menu_top(menu).page, sizeof(int32_t), NULL);
    menu->filled = false;
}

void menu_push(Menu *menu, Visit visit) {
    menu->stack = grow(menu->stack, &menu->stack_capacity, menu->depth + 1, sizeof(Visit));
    menu->stack[menu->depth] = visit;
    menu_pop_to(menu, menu->depth + 1);
}

void menu_add(Menu *menu, Entry entry) {
    menu->entries = grow(menu->entries, &menu->capacity, menu->count + 1, sizeof(Entry));
    entry.heading = menu->heading;
    menu->heading = NULL;
    menu->entries[menu->count++] = entry;
}

void menu_fill(Menu *menu) {
    if (!menu->filled) {
        menu->filled = true;
        menu->count = 0;
        forget_picture(menu);
        menu_top(menu).page->fill(menu_top(menu));
        *menu->selected = clamp(*menu->selected, 0, menu->count - 1);
    }
}

/* A setting may change the list, so the selection follows its entry and not its index. */
void menu_refill(Menu *menu) {
    const Entry selected = menu->entries[*menu->selected];
    menu->filled = false;
    menu_fill(menu);
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->entries[i].kind == selected.kind && menu->entries[i].number == selected.number) {
            *menu->selected = i;
        }
    }
}

static void adjust(Menu *menu, Entry entry, int32_t change) {
    if (entry.kind->adjust != NULL) {
        entry.kind->adjust(entry, change);
        menu_refill(menu);
    }
}

bool menu_act(Menu *menu, Action action) {
    enum { PAGE_STEP = 10 };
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
        menu_push(menu, (Visit){entry.app, entry.kind->page, entry.number});
    } else {
        adjust(menu, entry, 1);
    }
    return true;
}

/* Once for each selection, since generating a board takes time. */
static void seek_picture(Menu *menu) {
    const Visit visit = menu_top(menu);
    const Entry entry = menu->entries[*menu->selected];
    const int32_t pictured = entry.kind->picture != NULL ? *menu->selected : -1;
    if (menu->picture_sought && menu->pictured == pictured) {
        return;
    }
    forget_picture(menu);
    const bool found = entry.kind->picture != NULL ? entry.kind->picture(entry, &menu->picture)
                                                   : visit.page->picture != NULL &&
                                                         visit.page->picture(visit, &menu->picture);
    if (!found || work_stopped()) {
        forget_picture(menu);
    }
    menu->picture_sought = true;
    menu->pictured = pictured;
}

/* Without analysis or hint, so that it gives nothing away. */
static void show_picture(const Picture *picture, MenuView *shown) {
    const Game *game = &picture->game;
    const GameType *type = game->setup.type;
    if (type == NULL) {
        return;
    }
    shown->picture = (Scene){.game = game, .viewer = setup_role(&game->setup)};
    shown->caption = picture->caption.length > 0 ? picture->caption.bytes
                     : game->geometry.rows > 0   ? phrase(_("%s, %d×%d"), _(type->title),
                                                          game->geometry.columns, game->geometry.rows)
                                                 : _(type->title);
    if (type->study != NULL) {
        type->study(&shown->picture);
    }
    shown->sights = type->controls.sights(&shown->picture);
}

static Item item_of(Entry entry) {
    const EntryKind *kind = entry.kind;
    if (kind->item != NULL) {
        return kind->item(entry);
    }
    return kind->label != NULL ? plain_item(_(kind->label), "", _(kind->detail))
                               : plain_item(_(kind->page->title), "", _(kind->page->intro));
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

void menu_describe(Menu *menu, int32_t around, Story *story, MenuView *shown) {
    enum { USUAL_LIST_WIDTH = 42 };
    const Visit visit = menu_top(menu);
    const Page *page = visit.page;
    story->title = _(page->title);
    shown->intro = _(page->intro);
    shown->intro_matters = menu->count == 0 || menu->intros_matter;
    shown->pictured = menu->count > 0 && !page->unpictured;
    shown->list_width = page->list_width > 0 ? page->list_width : USUAL_LIST_WIDTH;
    shown->count = menu->count;
    shown->selected = *menu->selected;
    if (page->describe != NULL) {
        page->describe(visit, story, shown);
    }
    if (shown->pictured) {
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
    if (menu->depth > 1) {
        story_offer(story, ACTION_LEAVE, 1, _("back"));
    }
    story_offer(story, ACTION_QUIT, 1, _("quit"));
}
