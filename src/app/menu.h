/* What each page of the menu holds. */
#ifndef PARITY_APP_MENU_H
#define PARITY_APP_MENU_H

#include "app/app.h"

typedef enum {
    CHOICE_PAGE, /* opens the page in `number` */
    CHOICE_CONTINUE,
    CHOICE_DAILY,
    CHOICE_HELP,
    CHOICE_QUIT,
    CHOICE_START,
    CHOICE_ROLE,
    CHOICE_SIZE,
    CHOICE_BOB,
    CHOICE_ALICE,
    CHOICE_PRESET,
    CHOICE_SQUARES,
    CHOICE_RUNG,
    CHOICE_LESSON,
    CHOICE_PUZZLE,
    CHOICE_LEVEL,
    CHOICE_PUZZLE_NAME,
    CHOICE_SHIPPED,
    CHOICE_STORED,
    CHOICE_OPEN_STORED,
    CHOICE_EXPORT,
    CHOICE_DELETE,
    CHOICE_CASE,
} Choice;

typedef struct {
    Choice choice;
    int32_t number; /* which one, of a list */
} Entry;

typedef struct {
    const char *label, *value, *detail;
    Credit credit;
    bool adjustable; /* left and right change its value */
} Item;

typedef struct {
    const char *name;
    Square white, black;
} Preset;

enum { PRESETS = 8 };
extern const Preset presets[PRESETS];

/* The preset that the kings stand on, or -1. */
int32_t preset_of(const Kings *kings);

const char *menu_title(const App *app);

/* A line above the items; may be empty. */
const char *menu_intro(const App *app);

/* The answer to the last action, and any warnings. */
const char *menu_notice(const App *app);
Page menu_parent(Page page);
int32_t menu_count(const App *app);
Entry menu_entry(const App *app, int32_t index);
Item menu_item(const App *app, int32_t index);

/* Whether the game of PAGE_STORED can be resumed. */
bool menu_stored_is_unfinished(const App *app);

#endif
