/* The whole interactive program but its looks. The screen and line mode both drive this. */
#ifndef PARITY_APP_APP_H
#define PARITY_APP_APP_H

#include "app/menu.h"
#include "app/play.h"

/* What a typed line is for. */
typedef enum {
    PROMPT_NONE,
    PROMPT_COMMAND,
    PROMPT_ITEM,
    PROMPT_START,
    PROMPT_PUZZLE,
    PROMPT_EXPORT
} Prompt;

typedef struct {
    Profile profile;
    Menu menu;
    bool playing;
    Play play;
    int32_t games_begun;
    Prompt prompt;
    Text notice; /* the answer to the player's last action */
    Text fault;  /* the cause of the last failure, as the command line reports it */
    bool quitting;
} App;

/* `app` must stay where it is. */
void app_init(App *app, GameList games, const char *program, uint64_t seed);
void app_free(App *app);

void app_open(App *app, Page page);

/* Tells the player why something did not work, and returns false. */
bool app_fail(App *app, const char *cause);

/* Puts the round on the table, in place of whatever was there, and takes it over. */
void app_begin_round(App *app, const Round *round);

/* These call app_fail, and change nothing else, if they fail. */
bool app_begin_level(App *app, Level level);
bool app_begin_named(App *app, const char *name);
bool app_resume(App *app, const char *path);

void app_begin_draft(App *app);
void app_begin_case(App *app, int32_t index);
bool app_begin_rush(App *app);
bool app_begin_replay(App *app, const char *name);
bool import_named(Import *import, const Store *store, const char *name, uint64_t seed,
                  Phrase *error);

/* Goes on from the round on the table, if the step leads to another round or off the table. */
bool app_go_on(App *app, NextStep step);
void app_skip(App *app);

/* For a round against the clock. Call the first after every move and pause. */
void app_tick(App *app, double now);
double app_seconds_to_wait(const App *app, double now); /* negative if nothing will come due */

#endif
