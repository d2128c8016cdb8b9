/* The whole interactive program but its looks. The screen and line mode both drive this. */
#ifndef PARITY_APP_APP_H
#define PARITY_APP_APP_H

#include "app/play.h"
#include "games/import.h"

typedef enum {
    PAGE_MAIN,
    PAGE_COLORING,
    PAGE_KINGS,
    PAGE_LADDER,
    PAGE_LESSONS,
    PAGE_PUZZLES,
    PAGE_SHIPPED,
    PAGE_LIBRARY,
    PAGE_STORED, /* one game of the library */
    PAGE_DELETE,
    PAGE_CASES,
} Page;
enum { PAGES = PAGE_CASES + 1 };

/* What a typed line is for. */
typedef enum {
    PROMPT_NONE,
    PROMPT_COMMAND,
    PROMPT_ITEM,
    PROMPT_SIZE,
    PROMPT_SQUARES,
    PROMPT_PUZZLE,
    PROMPT_EXPORT,
} Prompt;

typedef struct {
    Store store;
    Progress progress;
    uint64_t seed; /* of the next game */

    bool playing;
    Play play;
    int32_t games_begun;

    Page page;
    int32_t selected[PAGES];
    Strings files;   /* that the page lists */
    Path unfinished; /* that Continue resumes; empty for none */
    Path stored;     /* that PAGE_STORED is about */
    Import import;   /* whose cases PAGE_CASES lists */
    Setup setups[GAME_KINDS];
    int32_t puzzle_level;
    bool newcomer;

    Prompt prompt;
    const char *notice; /* the answer to the last action in a menu */
    bool quitting;
} App;

/* `app` must stay where it is. It starts with no page: open one, or begin a game. */
void app_init(App *app, const char *program, uint64_t seed);
void app_free(App *app);

void app_open(App *app, Page page);
void app_begin_game(App *app, const Setup *setup);
void app_begin_rung(App *app, int32_t rung);
void app_begin_puzzle(App *app, Puzzle puzzle, int32_t board);
void app_begin_case(App *app, int32_t index);
bool app_begin_lesson(App *app, const char *path, const char **error);
bool app_resume(App *app, const char *path, const char **error);

/* A lesson or a puzzle. */
bool app_begin_named(App *app, const char *name, const char **error);

/* Whatever import_open takes. */
bool app_begin_replay(App *app, const char *name, const char **error);

/* The first puzzle of this kind and level that is not solved yet. */
Puzzle app_unsolved(const App *app, PuzzleKind kind, int32_t level);

/* Goes on from a finished game or task, as its sequel says; a rematch if `again`. */
void app_go_on(App *app, bool again);

#endif
