#include "cli/plain.h"

#include "app/control.h"
#include "app/help.h"
#include "app/view.h"
#include "base/clock.h"
#include "base/lines.h"
#include "base/output.h"
#include "base/reader.h"
#include "base/signals.h"
#include "base/unicode.h"
#include "base/work.h"
#include "levels/stars.h"
#include "model/look.h"
#include "model/words.h"

#include <string.h>
#include <unistd.h>

enum { ITEMS_SHOWN = 40, GRID_SHOWN = 12 };

/* A listener hears each thing once, so this remembers what has been said. */
typedef struct {
    App *app;
    bool ascii;
    int32_t phrases;        /* the mark from which they belong to one view */
    int32_t board_heard;    /* its number in the view */
    const GameType *game;   /* of the last view, or NULL if that was a list */
    const Variant *variant; /* that of its board */
    bool is_secret;         /* as in its scene */
    Strings paragraphs;
    Text board, commands;
    Start start; /* of the last game that was described in words */
    int32_t ply; /* of the last view of a game */
} Plain;

static bool hides_grid(const Plain *plain) {
    return settings_get(&plain->app->settings, &grid_setting) == SWITCH_OFF;
}

/* A screen reader would name each of the three. */
static Phrase with_stars_in_words(Phrase line) {
    for (StarSet stars = 0; stars <= ALL_THREE_STARS; stars++) {
        Phrase row = stars_row(stars);
        for (const char *at = strstr(line, row); at != NULL; at = strstr(line, row)) {
            line = phrase(
                "%.*s%s%s", (int)(at - line), line,
                phrase(plural("%d of %d star", "%d of %d stars", STARS), star_count(stars), STARS),
                phrase(at[strlen(row)] == ' ' ? ".%s" : "%s", at + strlen(row)));
        }
    }
    return line;
}

static void say(const Plain *plain, const char *words) {
    Phrase line = hides_grid(plain) ? with_stars_in_words(words) : words;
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
static void say_if_new(const Plain *plain, Text *last, const char *fresh) {
    if (strcmp(text_string(last), fresh) != 0) {
        say(plain, fresh);
        text_set(last, fresh);
    }
}

static void forget(Plain *plain) {
    strings_free(&plain->paragraphs);
    text_free(&plain->board);
    text_free(&plain->commands);
}

static void say_help(const Plain *plain) {
    const App *app = plain->app;
    Text help = {0};
    help_write_words(app->profile.store.games, plain->game, plain->variant, plain->is_secret,
                     &help);
    char *rest = NULL;
    for (char *line = strtok_r(help.bytes, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        const int first = (int)strcspn(line, "\t");
        const char *gloss = line + first + (line[first] != '\0');
        const bool repeats = strncmp(gloss, line, (size_t)first) == 0 && gloss[first] == ':';
        say(plain, line[0] == '#'        ? phrase("\n%s:", line + 1)
                   : repeats             ? phrase("  %s", gloss)
                   : line[first] != '\0' ? phrase("  %.*s: %s", first, line, gloss)
                                         : line);
    }
    text_free(&help);
}

static void say_menu(Plain *plain, const View *view) {
    const MenuView *menu = &view->menu;
    Text page = {0};
    text_add(&page, "\n%s. %s", view->story.title, menu->intro);
    for (int32_t i = 0; i < menu->statistic_count; i++) {
        text_add(&page, "\n%s: %s.", menu->statistics[i].label, menu->statistics[i].value);
    }
    for (int32_t i = 0; i < menu->curve_count; i++) {
        text_add(&page, "\n%s: %s.", menu->curves[i].label, menu->curves[i].in_words);
    }
    for (int32_t i = 0; i < lesser(menu->count, ITEMS_SHOWN); i++) {
        const WordedEntry *item = &menu->items[i];
        text_add(&page, "\n%d. %s%s%s", i + 1, item->label, *item->value != '\0' ? ": " : "",
                 item->value);
    }
    if (menu->count > ITEMS_SHOWN) {
        text_add(&page, _("\nAnd so on, up to %d."), menu->count);
    }
    say_if_new(
        plain, &plain->board,
        phrase(_("%s\nType a number or a name, back, help or quit."), text_to_phrase(&page)));
    for (int32_t i = 0; i < view->story.paragraph_count; i++) {
        say(plain, view->story.paragraphs[i].text);
    }
}

/* The position as it is given before each move. */
static Phrase position_of(const Plain *plain, const PlayView *play) {
    Scene scene = play->scene;
    const int32_t turn = game_turn_shown(scene.game, play->spectating);
    const int32_t last_turn = scene.game->last_turn;
    scene.reach = GRID_SHOWN;
    scene.hides_grid = hides_grid(plain);
    Phrase diagram = scene_say(&scene, TOPIC_DIAGRAM);
    if (*diagram == '\0' && (!scene.hides_grid || scene.game->setup.type->piece != NULL)) {
        diagram = phrase("%s.\n", scene_say(&scene, TOPIC_POSITION));
    }
    return phrase("%s%s", diagram,
                  last_turn > 0 ? phrase(_("Turn %d of %d."), turn, last_turn)
                                : phrase(_("Move %d."), turn));
}

static void add_words(const View *view, const Offer *offer, Text *list) {
    /* One arrow stands for both along its axis. */
    if (action_is_direction(offer->action) && offer->span == 1) {
        text_add_item(list, ", ", offer->action == ACTION_LEFT ? "left, right" : "up, down");
        return;
    }
    for (int32_t i = 0; i < offer->span; i++) {
        text_add_item(list, ", ",
                      action_binding(view->keys, (Action)((int32_t)offer->action + i))->word);
    }
}

static void say_commands(Plain *plain, const View *view) {
    /* In a game, a typed move or undo and redo stand in for the arrows and the game's own keys. */
    const bool lists_own_keys =
        !view->play.scene.awaits_move && !story_offers(&view->story, ACTION_UNDO);
    Text list = {0};
    text_set(&list, view->play.scene.awaits_move ? view->play.pad.typed : "");
    for (int32_t i = 0; i < view->story.offer_count; i++) {
        const Offer *offer = &view->story.offers[i];
        const Binding *first = action_binding(view->keys, offer->action);
        if (offer->action == ACTION_CONFIRM) {
            text_add_item(&list, ", ", phrase("%s (%s)", first->word, offer->label));
        } else if (!first->needs_display && (offer->action > ACTION_CONFIRM || lists_own_keys)) {
            add_words(view, offer, &list);
            /* The help has the common words, but not what a screen of its own makes of them. */
            if (lists_own_keys && !view->play.concluded && offer->span == 1 &&
                (offer->action < ACTION_CONFIRM || offer->action == ACTION_TAKE_OVER)) {
                text_add(&list, " (%s)", offer->label);
            }
        }
    }
    text_add_item(&list, ", ", "look");
    say_if_new(plain, &plain->commands, phrase(_("Type %s, help or quit."), text_to_phrase(&list)));
}

/* Where the grid is hidden, a board is described when it is new, and when its tokens have changed
 * by more than the move that is told. Kings are named after every move anyway. */
static void describe_if_unheard(Plain *plain, const PlayView *play) {
    const Game *game = play->scene.game;
    const bool follows = game->ply == plain->ply || game->ply == plain->ply + 1;
    const bool is_known = starts_equal(&plain->start, &game->start);
    if (!is_known) {
        start_free(&plain->start);
        plain->start = start_copy(&game->start);
    }
    if (!is_known || (game->geometry.tiled && !follows)) {
        say(plain, look_at_board(&play->scene, play->concluded));
        text_set(&plain->board, position_of(plain, play));
    }
}

static void say_paragraphs(Plain *plain, const View *view, bool has_gone_back) {
    Phrase last_move = has_gone_back ? words_last_move(view->play.scene.game) : "";
    Strings said = {0};
    for (int32_t i = 0; i < view->story.paragraph_count; i++) {
        const Paragraph *paragraph = &view->story.paragraphs[i];
        const bool news = !strings_have(&plain->paragraphs, paragraph->text);
        if (strcmp(paragraph->text, last_move) == 0) { /* or it would pass for a new one */
            say(plain, _("The move before this position:"));
            say(plain, last_move);
        } else {
            say(plain, news || paragraph->kind == PARAGRAPH_ANSWER ? paragraph->text : "");
        }
        strings_add(&said, paragraph->text);
    }
    strings_free(&plain->paragraphs);
    plain->paragraphs = said;
}

static void say_play(Plain *plain, const View *view, bool waiting) {
    const Game *game = view->play.scene.game;
    const bool is_new = plain->board_heard != view->board_number;
    const bool has_gone_back = !is_new && game->ply < plain->ply;
    if (is_new) {
        plain->board_heard = view->board_number;
        forget(plain);
        say(plain, phrase(*view->story.subtitle != '\0' ? "\n%s: %s." : "\n%s%s.",
                          view->story.title, view->story.subtitle));
    } else if (has_gone_back) {
        say(plain, game->ply == 0 ? _("Back to the start.")
                                  : phrase(_("Back to %s."), words_level_turn(game)));
    }
    if (hides_grid(plain)) {
        describe_if_unheard(plain, &view->play);
    }
    plain->ply = game->ply;
    if (is_new) {
        say_if_new(plain, &plain->board, position_of(plain, &view->play));
    }
    say_paragraphs(plain, view, has_gone_back);
    if (waiting) {
        say_if_new(plain, &plain->board, position_of(plain, &view->play));
        say_commands(plain, view);
    }
}

/* True if the screen is to advance by itself, and so does not wait for a line yet. */
static bool say_view(Plain *plain, bool may_advance) {
    View view;
    phrases_release(plain->phrases);
    view_build(&view, plain->app);
    const bool advances = may_advance && view.prompt == NULL && view.pause >= 0;
    plain->game = view.shape == VIEW_GAME ? view.play.scene.game->setup.type : NULL;
    plain->variant = view.shape == VIEW_GAME ? view.play.scene.game->variant : NULL;
    plain->is_secret = view.play.scene.is_secret;
    if (view.prompt != NULL) {
        say(plain, text_string(&plain->app->notice));
        say(plain, phrase("%s:", view.prompt));
    } else if (view.shape == VIEW_GAME) {
        say_play(plain, &view, !advances);
    } else {
        say_menu(plain, &view);
    }
    return advances;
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

static void present(Plain *plain) {
    while (say_view(plain, !stopped())) {
        control_advance(plain->app);
    }
}

static void obey(Plain *plain, const char *line) {
    App *app = plain->app;
    Action left = ACTION_NONE;
    if (!app->prompt.open && *line == '\0') {
        left = plain->game != NULL ? control_act(app, ACTION_CONFIRM) : ACTION_MORE;
    } else {
        if (!app->prompt.open) {
            control_act(app, ACTION_TYPE);
        }
        left = control_submit(app, line + (*line == ':'));
    }
    if (left == ACTION_HELP) {
        say_help(plain);
    } else if (left == ACTION_MORE) {
        forget(plain);
    } else if (left != ACTION_NONE) {
        say(plain, _("That does nothing here; 'help' lists the commands."));
    }
}

static bool wait_for_line(void *app) {
    output_flush(NULL);
    for (double wait = 0; !stopped() && !signals_wait_for_input(STDIN_FILENO, wait);) {
        wait = control_prepare(app) ? 0 : -1;
    }
    return signals_ending() == 0;
}

Status plain_run(App *app, bool ascii) {
    Plain plain = {.app = app, .ascii = ascii || !locale_is_utf8()};
    Reader reader;
    Text line = {0};
    Phrase error = "";
    output_heed_signals();
    reader_open(&reader, NULL);
    reader.source.before_read = wait_for_line;
    reader.source.context = app;
    plain.phrases = phrases_mark();
    double last_look = 0;
    work_oversee(oversee, &last_look);
    const double began = clock_seconds();
    for (present(&plain); reader_line(&reader, &line) && !stopped(); text_clear(&line)) {
        app->profile.seconds_played = app->settings.for_script ? 0 : clock_seconds() - began;
        obey(&plain, text_string(&line));
        if (app->quitting) {
            break;
        }
        present(&plain);
    }
    work_oversee(NULL, NULL);
    text_free(&line);
    start_free(&plain.start);
    forget(&plain);
    return reader_close(&reader, &error) ? STATUS_DONE : complain(error);
}
