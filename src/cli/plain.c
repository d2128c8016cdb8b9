#include "cli/plain.h"

#include "app/control.h"
#include "app/help.h"
#include "app/menu.h"
#include "app/story.h"
#include "base/clock.h"
#include "base/reader.h"
#include "base/signals.h"
#include "base/unicode.h"
#include "base/work.h"
#include "cli/output.h"
#include "games/words.h"

#include <string.h>
#include <unistd.h>

enum { ITEMS_SHOWN = 40, GRID_SHOWN = 12, PLIES_PLAYED_ON = 20 };

/* A listener hears each thing once, so this remembers what has been said. */
typedef struct {
    App *app;
    bool ascii;
    int32_t game_heard; /* as counted by App.games_begun */
    Strings paragraphs;
    Text board, commands;
} Plain;

static void say(const Plain *plain, const char *line) {
    for (size_t at = 0; plain->ascii && line[at] != '\0';) {
        const Utf8 next = utf8_decode(line + at, UTF8_LONGEST);
        if (!unicode_is_mark(next.code)) {
            *output_room() = (char)(next.code == '\n' ? '\n' : unicode_to_ascii(next.code));
            output_commit(1);
        }
        at += next.length;
    }
    if (*line != '\0') {
        print_line(plain->ascii ? "" : line);
    }
}

/* Says `fresh` unless it is what `last` holds, and keeps it there. */
static void say_if_new(const Plain *plain, Text *last, Text *fresh) {
    if (strcmp(text_string(last), text_string(fresh)) != 0) {
        say(plain, text_string(fresh));
    }
    text_free(last);
    *last = *fresh;
}

static void forget(Plain *plain) {
    strings_free(&plain->paragraphs);
    text_free(&plain->board);
    text_free(&plain->commands);
}

static void say_help(const Plain *plain) {
    const App *app = plain->app;
    Text help = {0};
    help_write(HELP_WORDS, app->playing ? app->play.game.setup.kind : GAME_COLORING, &help);
    char *rest = NULL;
    for (char *line = strtok_r(help.bytes, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        const int first = (int)strcspn(line, "\t");
        say(plain, line[0] == '#'        ? phrase("\n%s:", line + 1)
                   : line[first] != '\0' ? phrase("  %.*s: %s", first, line, line + first + 1)
                                         : line);
    }
    text_free(&help);
}

static void say_menu(Plain *plain) {
    const App *app = plain->app;
    const int32_t count = menu_count(app);
    Text page = {0};
    text_add(&page, "\n%s. %s", menu_title(app), menu_intro(app));
    for (int32_t i = 0; i < lesser(count, ITEMS_SHOWN); i++) {
        const Item item = menu_item(app, i);
        text_add(&page, "\n%d. %s%s%s%s", i + 1, item.label, item.value[0] ? ": " : "", item.value,
                 item.credit == CREDIT_FULL     ? " (done)"
                 : item.credit == CREDIT_HINTED ? " (done with hints)"
                                                : "");
    }
    if (count > ITEMS_SHOWN) {
        text_add(&page, "\nAnd so on, up to %d.", count);
    }
    text_add(&page, "\nType a number, back, help or quit.");
    say_if_new(plain, &plain->board, &page);
    say(plain, app->notice);
    say(plain, app->store.warning);
    say(plain, store_alarm(&app->store));
}

static void say_board(Plain *plain) {
    const Play *play = &plain->app->play;
    const Game *game = &play->game;
    const Square focus = play_focus(play);
    Text board = {0};
    if (game_is_coloring(game)) {
        words_grid(&game->board, board_cell(&game->board, (int32_t)focus.y, (int32_t)focus.x),
                   GRID_SHOWN, &board);
    } else {
        text_add(&board, "%s.\n", words_position(game));
    }
    text_add(&board, "%s.", capitalized(words_turn(game, play_spectating(play))));
    say_if_new(plain, &plain->board, &board);
}

static void say_commands(Plain *plain, const Story *story) {
    const Play *play = &plain->app->play;
    Text commands = {0};
    text_add(&commands, "Type ");
    if (play_awaits_move(play)) {
        text_add(&commands, "%s, ",
                 play_has_cursor(play)           ? "color row column"
                 : game_is_coloring(&play->game) ? "1, 2 or 3"
                                                 : "x y, or a direction such as up-right");
    }
    for (int32_t i = 0; i < story->offer_count; i++) {
        const Offer *offer = &story->offers[i];
        if (offer->action == ACTION_CONFIRM) {
            text_add(&commands, "ok (%s), ", offer->label);
        } else if (offer->action > ACTION_CONFIRM && bindings[offer->action].word != NULL) {
            for (int32_t k = 0; k < offer->span; k++) {
                text_add(&commands, "%s, ", bindings[(int32_t)offer->action + k].word);
            }
        }
    }
    text_add(&commands, "help or quit.");
    say_if_new(plain, &plain->commands, &commands);
}

static void say_play(Plain *plain, bool waiting) {
    App *app = plain->app;
    Story story;
    Strings said = {0};
    story_tell(&story, &app->play, app->store.warning);
    if (plain->game_heard != app->games_begun) {
        plain->game_heard = app->games_begun;
        forget(plain);
        say(plain, phrase("\n%s: %s.", story.title, story.subtitle));
        say_board(plain);
    }
    for (int32_t i = 0; i < story.paragraph_count; i++) {
        const char *text = story.paragraphs[i].text.bytes;
        if (story.paragraphs[i].tone == TONE_LEGEND) {
            continue;
        }
        if (!strings_have(&plain->paragraphs, text) || strcmp(text, app->play.message) == 0) {
            say(plain, text);
        }
        strings_add(&said, text);
    }
    strings_free(&plain->paragraphs);
    plain->paragraphs = said;
    if (waiting) {
        say_board(plain);
        say_commands(plain, &story);
    }
    story_free(&story);
}

static bool stopped(void) {
    signals_wait(0, NULL, NULL, 0);
    return signals_ending() != 0 || output_failed();
}

static bool oversee(void *last_look, int32_t percent) {
    double *last = last_look;
    (void)percent;
    if (clock_seconds() < *last + 0.01) {
        return signals_ending() == 0;
    }
    *last = clock_seconds();
    return !stopped();
}

static void let_computer_move(Plain *plain) {
    Play *play = &plain->app->play;
    for (int32_t plies = 1; play_delay(play) >= 0 && !stopped(); plies++) {
        say_play(plain, false);
        play_tick(play);
        play->running &= !play->game.plays_on || plies < PLIES_PLAYED_ON;
    }
}

static void present(Plain *plain) {
    App *app = plain->app;
    if (app->prompt != PROMPT_NONE) {
        say(plain, phrase("%s:", control_prompt_label(app)));
    } else if (app->playing) {
        /* A replay waits for its listener. */
        app->play.running &= plain->game_heard == app->games_begun || !play_replaying(&app->play);
        let_computer_move(plain);
        say_play(plain, true);
    } else {
        say_menu(plain);
    }
}

static void obey(Plain *plain, const char *line) {
    App *app = plain->app;
    Action left = ACTION_NONE;
    if (app->prompt == PROMPT_NONE && *line == '\0') {
        left = app->playing ? control_act(app, ACTION_CONFIRM) : ACTION_READ;
    } else {
        if (app->prompt == PROMPT_NONE) {
            control_act(app, ACTION_TYPE);
        }
        left = control_submit(app, line + (*line == ':'));
    }
    if (left == ACTION_HELP) {
        say_help(plain);
    } else if (left == ACTION_READ) {
        forget(plain);
    } else if (left != ACTION_NONE) {
        say(plain, "That does nothing here; 'help' lists the commands.");
    }
}

static bool wait_for_line(void *unused) {
    (void)unused;
    output_flush(NULL);
    while (!stopped() && !signals_wait_for_input(STDIN_FILENO, -1)) {
    }
    return signals_ending() == 0;
}

Status plain_run(App *app, bool ascii) {
    Plain plain = {.app = app, .ascii = ascii || !locale_is_utf8()};
    Reader reader;
    Text line = {0};
    const char *error = "";
    output_heed_signals();
    reader_open(&reader, NULL);
    reader.source.before_read = wait_for_line;
    double last_look = 0;
    work_oversee(oversee, &last_look);
    for (present(&plain); reader_line(&reader, &line) && !stopped(); text_clear(&line)) {
        obey(&plain, text_string(&line));
        if (app->quitting) {
            break;
        }
        present(&plain);
    }
    work_oversee(NULL, NULL);
    text_free(&line);
    forget(&plain);
    return reader_close(&reader, &error) ? STATUS_DONE : complain(error);
}
