#include "app/driver.h"

#include "app/editor/opening.h"
#include "app/pages/first.h"
#include "app/pages/match.h"
#include "app/pages/pack.h"
#include "app/pages/puzzles.h"
#include "app/pages/replays.h"
#include "app/pages/rush.h"
#include "app/play/game_screen.h"
#include "app/play/playback.h"
#include "base/output.h"
#include "base/unicode.h"
#include "base/work.h"
#include "cli/plain.h"
#include "games/common/alice_bob.h"
#include "games/common/king_steps.h"
#include "games/list.h"
#include "levels/kinds/rush.h"

#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

static Driver *new_driver(GameList games, uint64_t seed) {
    Driver *driver = allocate(1, sizeof(Driver));
    setlocale(LC_CTYPE, "");
    setenv("PARITY_DATA_DIR", SOURCE_DIR "/data", 0);
    app_init(&driver->app, games, "parity", seed);
    page_open(&driver->app, &first_page, 0);
    driver->view = &driver->display.view;
    return driver;
}

/* The test's own phrases, made since the last frame, must outlive the next. */
void redraw(Driver *driver) {
    driver->display.phrases = phrases_mark();
    display_compose(&driver->display, driver->size, driver->now);
    const View *view = driver->view;
    void *state = driver->app.top->state;
    driver->play =
        view->shape == VIEW_GAME && !view->play.scene.placing && view->play.scene.marks == NULL
            ? state
            : NULL;
    driver->game = driver->play != NULL ? &driver->play->round->game : NULL;
    driver->menu = view->shape == VIEW_LIST ? state : NULL;
    driver->editor = view->shape == VIEW_PALETTE ? state : driver->editor;
    if (driver->play != NULL && view->board_number > driver->last_board_number) {
        driver->last_board_number = view->board_number;
        driver->games_begun++;
    }
}

static Driver *show(Driver *driver, bool begun) {
    ck_assert_msg(begun, "%s", text_string(&driver->app.fault));
    driver->now = 1000;
    display_init(&driver->display, &driver->app, DEPTH_256_COLORS, true, driver->now);
    resize(driver, 80, 24);
    return driver;
}

Driver *start_menu_of(GameList games) {
    return show(new_driver(games, 1), true);
}

Driver *start_menu(void) {
    return start_menu_of(all_games);
}

Driver *start_level(const char *name) {
    Driver *driver = new_driver(all_games, 1);
    return show(driver, pack_begin(&driver->app, name));
}

Driver *start_editor(const GameType *type, const char *word) {
    Driver *driver = new_driver(all_games, 1);
    show(driver, editor_open(&driver->app, type, word));
    think(driver);
    return driver;
}

Driver *start_replay(const char *name) {
    Driver *driver = new_driver(all_games, 1);
    return show(driver, replays_begin(&driver->app, name));
}

Driver *start_rush(uint64_t seed) {
    Driver *driver = new_driver(all_games, seed);
    page_open(&driver->app, &puzzles_page, 0);
    page_open(&driver->app, &rush_page, 0);
    return show(driver, game_open_level(&driver->app, rush_start(&driver->app.profile)));
}

Driver *start_match(const char *games, bool for_two, int32_t grade, uint64_t seed) {
    Driver *driver = new_driver(all_games, seed);
    MatchRequest request = {{.grades = {grade, grade, grade}, .for_two = for_two}, true, grade > 0};
    ck_assert(dealing_parse(all_games, games, &request.terms.dealing, NULL));
    match_begin(&driver->app, request);
    return show(driver, true);
}

Driver *start_training(const char *course) {
    Driver *driver = start_menu();
    choose(driver, "Training");
    choose(driver, phrase(strcmp(course, "All") == 0 ? "Training in all" : "Training: %s", course));
    return driver;
}

Driver *start_record(const char *lines) {
    static const char path[] = STATE "unfinished/given.parity";
    file_put(path, phrase("parity record 2\n%s\n", lines));
    Driver *driver = new_driver(all_games, 1);
    return show(driver, game_resume(&driver->app, path));
}

void stop(Driver *driver) {
    display_free(&driver->display);
    app_free(&driver->app);
    free(driver);
}

void resize(Driver *driver, int32_t width, int32_t height) {
    driver->size = (Rect){0, 0, width, height};
    redraw(driver);
}

Driver *in_ascii(Driver *driver) {
    driver->display.canvas.unicode = false;
    redraw(driver);
    return driver;
}

Driver *without_color(Driver *driver) {
    driver->display.color_depth = DEPTH_NO_COLORS;
    redraw(driver);
    return driver;
}

static void go_round(Driver *driver) {
    display_move_if_due(&driver->display, driver->now);
    display_handle_next(&driver->display, driver->now);
    redraw(driver);
}

void send_event(Driver *driver, Event event) {
    queue_add(&driver->display.queue, event);
    while (display_has_input(&driver->display) && !driver->display.queue.pasting &&
           !driver->app.quitting) {
        driver->display.phrases = phrases_mark();
        go_round(driver);
    }
}

void key(Driver *driver, Key pressed) {
    send_event(driver, (Event){.kind = EVENT_KEY, .key = pressed});
}

void keys(Driver *driver, const char *pressed) {
    for (; *pressed != '\0'; pressed += utf8_length(*pressed)) {
        static const wchar_t shifted[] = L"⇐⇓⇑⇒";
        const Key code = utf8_decode(pressed, UTF8_LONGEST).code;
        const wchar_t *arrow = wcschr(shifted, (wchar_t)code);
        key(driver, arrow != NULL ? PRESS_SHIFT_LEFT + (Key)(arrow - shifted) : code);
    }
}

void click(Driver *driver, int32_t x, int32_t y) {
    send_event(driver, (Event){EVENT_CLICK, .x = x, .y = y});
}

void pass_seconds(Driver *driver, double seconds) {
    const double end = driver->now + seconds;
    while (driver->now < end) {
        /* A real clock, too, has always gone a little further than was asked. */
        const double wait = display_seconds_to_wait(&driver->display, driver->now);
        if (wait < 0 || driver->now + wait > end) {
            driver->now = end;
        } else {
            driver->now += wait + 1e-6;
            go_round(driver);
        }
    }
}

void think(Driver *driver) {
    while (control_prepare(&driver->app)) {
    }
    redraw(driver);
}

static bool refuse(void *context, int32_t percent) {
    (void)context;
    (void)percent;
    return false;
}

void think_until_stopped(Driver *driver) {
    work_oversee(refuse, NULL);
    ck_assert(control_prepare(&driver->app));
    ck_assert(work_stopped());
    work_oversee(NULL, NULL);
    redraw(driver);
}

void await_rest(Driver *driver) {
    while (driver->play != NULL && play_delay(driver->play) >= 0 &&
           display_seconds_to_wait(&driver->display, driver->now) >= 0) {
        pass_seconds(driver, display_seconds_to_wait(&driver->display, driver->now) + 1e-6);
    }
}

static void await_answer(Driver *driver) {
    if (driver->play != NULL && !play_spectating(driver->play)) {
        await_rest(driver);
    }
}

void act(Driver *driver, Action action) {
    key(driver, action_binding(driver->view->keys, action)->keys[0]);
    await_answer(driver);
}

void type_line(Driver *driver, const char *line) {
    if (!driver->app.prompt.open) {
        key(driver, ':');
    }
    text_set(&driver->app.prompt.typed, line);
    act(driver, ACTION_CONFIRM);
}

bool is_selected(const Driver *driver, const char *label) {
    return strncmp(selected_item(driver)->label, label, strlen(label)) == 0;
}

void select_entry(Driver *driver, const char *label) {
    ck_assert(driver->play == NULL && driver->menu->count > 0);
    for (int32_t steps = 0; !is_selected(driver, label); steps++) {
        ck_assert_msg(steps < driver->menu->count, "no '%s' on:\n%s", label, screen_text(driver));
        key(driver, PRESS_DOWN);
    }
}

void select_nth(Driver *driver, int32_t index) {
    ck_assert(driver->play == NULL && index < driver->menu->count);
    while (driver->view->menu.selected != index) {
        key(driver, PRESS_DOWN);
    }
}

void choose(Driver *driver, const char *label) {
    select_entry(driver, label);
    act(driver, ACTION_CONFIRM);
}

void follow(Driver *driver, const char *path) {
    for (; *path != '\0'; path += *path == '/') {
        const int length = (int)strcspn(path, "/");
        choose(driver, phrase("%.*s", length, path));
        path += length;
    }
}

const char *path_of_game(const GameType *type) {
    return type->menu_label == NULL ? "Play a match"
                                    : lasting(phrase("%s%s", type->menu_label,
                                                     type->opponents != NULL ? "/Set up" : ""));
}

void choose_nth(Driver *driver, int32_t index) {
    select_nth(driver, index);
    act(driver, ACTION_CONFIRM);
}

bool is_on_page(const Driver *driver, const char *title) {
    return driver->play == NULL && strcmp(driver->view->story.title, title) == 0;
}

const WordedEntry *selected_item(const Driver *driver) {
    const MenuView *menu = &driver->view->menu;
    return &menu->items[menu->selected - menu->first];
}

void make_move(Driver *driver, Move move) {
    ck_assert_ptr_nonnull(driver->game);
    const Notation *notation = notation_of(driver->game, driver->game->ply);
    type_line(driver, notation == &step_notation ? typed_step(move)
                      : !notation->uses_cursor   ? phrase("%d", move.number)
                                                 : phrase("%d %d %d", move.number, move.y, move.x));
}

void play_best(Driver *driver, int32_t moves) {
    await_rest(driver);
    const int32_t game = driver->games_begun;
    for (; moves > 0 && driver->games_begun == game && driver->view->play.scene.awaits_move;
         moves--) {
        make_move(driver, game_computer_move(driver->game));
    }
}

void solve(Driver *driver) {
    play_best(driver, 200);
}

bool nth_move(const Game *game, int32_t index, Move *move) {
    ck_assert_ptr_nonnull(game);
    const int32_t columns = game->geometry.columns;
    const uint8_t number = (uint8_t)(index % COLORS + 1);
    if (notation_of(game, game->ply) == &step_notation) {
        *move = step_move(king_steps[index % DIRECTIONS]);
        return index < DIRECTIONS;
    }
    if (notation_of(game, game->ply) == &ban_notation) {
        *move = (Move){.number = number};
        return index < COLORS;
    }
    *move = (Move){(int16_t)(index / COLORS % columns + 1), (int16_t)(index / COLORS / columns + 1),
                   number};
    return index < COLORS * columns * game->geometry.rows;
}

/* On a copy, since the game being played is saved as it changes. */
static bool find_blunder(const Game *game, Move *move) {
    Game copy = game_copy(game);
    bool found = false;
    const Result best = oracle_result(game);
    const bool winning = best != loss_for(game_to_move(game));
    for (int32_t i = 0; winning && !found && nth_move(game, i, move); i++) {
        if (game_check(&copy, *move) == NULL) {
            game_play(&copy, *move);
            found = oracle_result(&copy) != best;
            game_seek(&copy, game->ply);
            game_drop_future(&copy);
        }
    }
    game_free(&copy);
    return found;
}

void go_wrong(Driver *driver) {
    Move move;
    for (await_rest(driver); !find_blunder(driver->game, &move); play_best(driver, 1)) {
        ck_assert_msg(driver->view->play.scene.awaits_move, "no move loses");
    }
    make_move(driver, move);
}

void blunder(Driver *driver) {
    for (go_wrong(driver);
         driver->play != NULL && driver->play->round->attempt.hidden_mistake_ply > 0;) {
        ck_assert(driver->view->play.scene.awaits_move);
        play_best(driver, 1);
    }
}

bool is_rushing(const Driver *driver) {
    return driver->view->alarm > 0;
}

bool offers(const Driver *driver, Action action) {
    for (int32_t i = 0; i < driver->view->story.offer_count; i++) {
        const Offer *offer = &driver->view->story.offers[i];
        if (action >= offer->action && (int32_t)action < (int32_t)offer->action + offer->span) {
            return true;
        }
    }
    return false;
}

const char *paragraph(const Driver *driver, Style style) {
    for (int32_t i = 0; i < driver->view->story.paragraph_count; i++) {
        if (driver->view->story.paragraphs[i].style == style) {
            return driver->view->story.paragraphs[i].text;
        }
    }
    return NULL;
}

bool says(const Driver *driver, const char *text) {
    bool found = false;
    ck_assert_str_ne(text, "");
    for (int32_t i = 0; i < driver->view->story.paragraph_count; i++) {
        found |= strstr(driver->view->story.paragraphs[i].text, text) != NULL;
    }
    return found;
}

bool notices(const Driver *driver, const char *text) {
    return strstr(text_string(&driver->app.notice), text) != NULL && says(driver, text);
}

const char *screen_text(const Driver *driver) {
    const Canvas *canvas = &driver->display.canvas;
    Text text = {0};
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        char bytes[UTF8_LONGEST];
        text_add_bytes(&text, bytes, utf8_encode(greater(canvas->dots[i].code, ' '), bytes));
        text_add_bytes(&text, "\n", (i + 1) % canvas->width == 0);
    }
    return text_to_phrase(&text);
}

Rect find_text(const Driver *driver, const char *text) {
    const char *screen = screen_text(driver);
    const char *found = strstr(screen, text);
    Rect place = {.width = found != NULL ? canvas_measure(&driver->display.canvas, text) : 0,
                  .height = 1};
    for (const char *at = screen; found != NULL && at < found; at += utf8_length(*at)) {
        place.y += *at == '\n';
        place.x = *at == '\n' ? 0 : place.x + 1;
    }
    return place;
}

Square place_of(const Driver *driver, const char *text) {
    ASSERT_SHOWS(driver, text);
    return (Square){find_text(driver, text).x, find_text(driver, text).y};
}

int32_t records_on(const Driver *driver, Shelf shelf) {
    Strings paths = {0};
    store_list(&driver->app.profile.store, shelf, &paths);
    const int32_t count = paths.count;
    strings_free(&paths);
    return count;
}

Rect find_click_area(const Driver *driver, ClickAreaKind kind, int32_t value) {
    const Canvas *canvas = &driver->display.canvas;
    for (int32_t i = 0; i < canvas->click_area_count; i++) {
        if (canvas->click_areas[i].kind == kind && canvas->click_areas[i].value == value) {
            return canvas->click_areas[i].rect;
        }
    }
    return (Rect){0};
}

const char *converse(App *app, const char *input) {
    const int keyboard = dup(STDIN_FILENO);
    const int terminal = dup(STDOUT_FILENO);
    file_put("in", input);
    dup2(open("in", O_RDONLY), STDIN_FILENO);
    dup2(open("out", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
    const Status status = output_finish(plain_run(app, true));
    dup2(keyboard, STDIN_FILENO);
    dup2(terminal, STDOUT_FILENO);
    ck_assert_int_eq(status, STATUS_DONE);
    return file_get("out");
}
