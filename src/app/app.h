/*
 * The whole interactive program but its looks: a stack of pages, and on top of it, at times, a
 * game on the table. The screen and line mode both drive this.
 */
#ifndef PARITY_APP_APP_H
#define PARITY_APP_APP_H

#include "app/menu.h"
#include "app/play.h"
#include "app/settings.h"

/* A line that the player is typing. It ends with the page or the game that it belongs to. */
typedef struct {
    bool open;
    void (*answer)(Visit visit, const char *typed); /* NULL for the line that takes any command */
    Text label;                                     /* of one that has an `answer` */
    Text typed, after_caret;                        /* so far, on a screen */
    bool amends;                                    /* a text, which may be made empty */
} Prompt;

struct App {
    Profile profile;
    Settings settings;
    Menu menu;
    bool playing;
    Play play;
    int32_t games_begun;
    Prompt prompt;
    Text notice;           /* the answer to the player's last action */
    Text fault;            /* the cause of the last failure, as the command line reports it */
    Strings codes_sent;    /* in order; a screen copies each, and they are printed at exit */
    Strings lost_drawings; /* what is to be said at exit of each draft that could not be kept */
    bool quitting;
};

/* `app` must stay where it is. `program` is argv[0]. */
void app_init(App *app, GameList games, const Page *first, const char *program, uint64_t seed);
void app_free(App *app);

/* Call it next for a script, which must play the same whatever was chosen in an earlier run. */
void app_serve_script(App *app);

/* Puts a setting in force, and saves it. */
void app_set(App *app, const Setting *setting, int32_t index);

/* The same for a choice that bears on play, and to get one back. A script has none. */
void app_remember(App *app, Setting setting, int32_t index);
int32_t app_recall(const App *app, Setting setting); /* or SETTING_UNSET */

void app_toggle_coach(App *app);

/* For a page's `fill`. The second adds entries with the numbers from 0 to `count` - 1. */
void app_add_entry(App *app, const EntryKind *kind, int32_t number);
void app_add_entries(App *app, const EntryKind *kind, int32_t count);

/* Starts a group with the entry that is added next. Only a screen shows it. */
void app_add_heading(App *app, const char *heading);

/* What `owner` remembers during this run: see base/pockets.h. */
void *app_pocket(App *app, const void *owner, size_t size, void (*empty)(void *content));

/* Puts a page on the stack. */
void app_open(App *app, const Page *page, int32_t number);

/* Leaves the table, or else the top page. */
void app_back(App *app);

/* `answer` gets the trimmed line, unless that is empty. */
void app_ask(App *app, const char *label, void (*answer)(Visit visit, const char *typed));

/* The same for a line that starts as `text`. Its answer may be empty. */
void app_ask_to_amend(App *app, const char *label, const char *text,
                      void (*answer)(Visit visit, const char *typed));

/* Whether the answer to a question such as "Replace it? (y/n)" is yes. */
bool answer_is_yes(const char *typed);

/* That of the top page, unless a game is on the table; or NULL. */
const Easel *app_easel(const App *app);

/* Puts the code of a legal layout where the player can pass it on, and tells him. */
void app_send_code(App *app, const Layout *layout);

/* Tells the player why something did not work, and returns false. */
bool app_fail(App *app, const char *cause);

/* Puts the round on the table, in place of whatever was there. The app then owns it. */
void app_begin_round(App *app, const Round *round);

/* These call app_fail, and change nothing else, if they fail. */
bool app_begin_level(App *app, Level level);
bool app_begin_named(App *app, const char *word); /* a name, a code or a file */
bool app_resume(App *app, const char *path);

/* Goes on from the round on the table. False for a step that stays within that round. */
bool app_go_on(App *app, NextStep step);
void app_skip(App *app);
void app_begin_twin(App *app);

/* A moment's work on what will come next, for when there is no input. False if none is left. */
bool app_prepare(App *app);

/* For a round against the clock. Call the first after every move and pause. */
void app_tick(App *app, double now);
double app_seconds_to_wait(const App *app, double now); /* negative if nothing will come due */

#endif
