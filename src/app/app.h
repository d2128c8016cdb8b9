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
    Store store;
    Progress progress;
    uint64_t seed; /* of the next game */
    Menu menu;
    double now;           /* as app_rush_tick was last told it */
    double verdict_since; /* in a rush, when the puzzle was decided; 0 while it is open */
    bool playing;
    Play play;
    int32_t games_begun;
    Prompt prompt;
    Text notice;       /* the answer to the player's last action */
    int32_t daily_day; /* whose puzzle has been opened in this run; 0 for none */
    bool quitting;
} App;

/* `app` must stay where it is. It starts with no page: open one, or begin a game. */
void app_init(App *app, GameList games, const char *program, uint64_t seed);
void app_free(App *app);

void app_open(App *app, Page page);
uint64_t app_take_seed(App *app);

void app_begin_game(App *app, const Setup *setup, Start start);
void app_begin_draft(App *app);

/* These change nothing if they fail. */
bool app_begin_level(App *app, Level level, Phrase *error);
bool app_resume(App *app, const char *path, Phrase *error);
void app_begin_case(App *app, int32_t index);

/* A lesson or a puzzle. */
bool app_begin_named(App *app, const char *name, Phrase *error);

/* A file, which comes first, or the name of a shipped game. */
bool app_begin_replay(App *app, const char *name, Phrase *error);
bool import_named(Import *import, const Store *store, const char *name, uint64_t seed,
                  Phrase *error);

/* In app_rush.c. */
bool app_begin_rush(App *app, Phrase *error);
bool app_rushing(const App *app);

/* The rush, with the puzzle on the table counted if it is decided. */
Rush app_rush_standing(const App *app);

/* Goes on to the next puzzle, or ends the rush. */
void app_rush_on(App *app);
void app_end_rush(App *app);

/* Seconds until its clock shows another time or its next puzzle comes; negative if neither will. */
double app_rush_delay(const App *app, double now);

/* Call after every move and pause. In a rush, it saves the score and does what has come due. */
void app_rush_tick(App *app, double now);

/* Goes on from a finished game or level: to the next level, or else to a rematch. */
bool app_go_on(App *app, bool next, Phrase *error);

#endif
