/*
 * The whole program in this process, with no terminal and no waiting. Keys and clicks go in; the
 * app, its view and its canvas can be read. Time passes only when a test lets it.
 */
#ifndef PARITY_TESTS_DRIVER_H
#define PARITY_TESTS_DRIVER_H

#include "support/testing.h"

#include "app/control.h"
#include "app/editor/editor.h"
#include "app/page.h"
#include "app/play/playback.h"
#include "base/colors.h"
#include "support/games.h"
#include "support/sandbox.h"
#include "ui/display.h"

#define STATE "state/parity/"

/* A record of 3-Coloring, as the program stores one. */
#define STORED(size, rest) "parity record 1\ngame coloring\nsize " size "\nplayer bob greedy\n" rest

typedef struct {
    App app;
    Display display;
    Rect size;
    double now;
    int32_t games_begun, last_board_number;

    /* Short ways into the above, as of the last frame. Each is NULL on a screen that has none. */
    Play *play;
    Game *game;
    OpenPage *menu;
    Editor *editor; /* also on a screen above it */
    const View *view;
} Driver;

/* Each begins at 80×24, with the shipped data unless PARITY_DATA_DIR is set. */
Driver *start_menu(void);
Driver *start_menu_of(GameList games);
Driver *start_level(const char *name);
Driver *start_editor(const GameType *type, const char *word); /* as `parity edit`; and it thinks */
Driver *start_replay(const char *name);
Driver *start_rush(uint64_t seed);
Driver *start_match(const char *games, bool for_two, int32_t grade, uint64_t seed); /* 0: his own */
Driver *start_training(const char *course);

/* `lines` are those of a record, from its `game` line on. */
Driver *start_record(const char *lines);

/* As the program does when it quits. */
void stop(Driver *driver);

/* After a test has changed the app directly. */
void redraw(Driver *driver);
void resize(Driver *driver, int32_t width, int32_t height);

/* As with --ascii and --no-color. Each returns the driver. */
Driver *in_ascii(Driver *driver);
Driver *without_color(Driver *driver);

void send_event(Driver *driver, Event event);
void key(Driver *driver, Key pressed);
void keys(Driver *driver, const char *pressed); /* ⇐ ⇓ ⇑ ⇒ are the arrows with Shift */
void click(Driver *driver, int32_t x, int32_t y);

/* The action's key, and then all that follows by itself for a player. */
void act(Driver *driver, Action action);

/* A line at the prompt, and then the same. */
void type_line(Driver *driver, const char *line);

void pass_seconds(Driver *driver, double seconds);

/* Lets the program finish what it does while it has no input. */
void think(Driver *driver);

/* One turn of that work, which must be long enough for a key to cut it short. */
void think_until_stopped(Driver *driver);

/* Lets time pass until no move is to come by itself. */
void await_rest(Driver *driver);

/* These move the menu's selection by keys: to the entry whose label starts so, or by its index. */
void select_entry(Driver *driver, const char *label);
void select_nth(Driver *driver, int32_t index);

/* The same, and then Enter. */
void choose(Driver *driver, const char *label);
void choose_nth(Driver *driver, int32_t index);

/* Chooses one entry after another: "Training/Rush". The second leads from the first page to a
 * game's. */
void follow(Driver *driver, const char *path);
const char *path_of_game(const GameType *type);

bool is_selected(const Driver *driver, const char *label);
bool is_on_page(const Driver *driver, const char *title);
const WordedEntry *selected_item(const Driver *driver);

/* Makes the move by typing it, and awaits the answer. */
void make_move(Driver *driver, Move move);

/* Plays as the engine would, for so many moves or until none is awaited. */
void play_best(Driver *driver, int32_t moves);
void solve(Driver *driver);

/* Plays best up to a position where some move throws the win or the draw away, and makes that move.
 */
void go_wrong(Driver *driver);

/* The same, and in a level then plays on until that move is shown. */
void blunder(Driver *driver);

/* Every move that the side to move could try, legal or not; false past the last. */
bool nth_move(const Game *game, int32_t index, Move *move);

int32_t records_on(const Driver *driver, Shelf shelf);

/* Whether a clock is running. */
bool is_rushing(const Driver *driver);

bool offers(const Driver *driver, Action action);

/* The first paragraph of that style, or NULL. */
const char *paragraph(const Driver *driver, Style style);

/* Whether some paragraph holds the text. */
bool says(const Driver *driver, const char *text);

/* Whether the answer to the last action holds the text, and is shown. */
bool notices(const Driver *driver, const char *text);

/* The canvas as lines of text. */
const char *screen_text(const Driver *driver);

#define ASSERT_SHOWS(driver, text)                                                                 \
    ck_assert_msg(find_text(driver, text).width > 0, "no '%s' on:\n%s", text, screen_text(driver))
#define ASSERT_LACKS(driver, text)                                                                 \
    ck_assert_msg(find_text(driver, text).width == 0, "'%s' on:\n%s", text, screen_text(driver))

/* Where the text first stands on the canvas, with a width of 0 if it does not. */
Rect find_text(const Driver *driver, const char *text);

/* The same for text that must be there. */
Square place_of(const Driver *driver, const char *text);

/* The place on the canvas that means this to a click, with a width of 0 if there is none. */
Rect find_click_area(const Driver *driver, ClickAreaKind kind, int32_t value);

/* Runs line mode on the app, and gives what it says. */
const char *converse(App *app, const char *input);

#endif
