#include "app/pages/placing.h"

#include "app/play/game_screen.h"
#include "levels/kinds/free_game.h"
#include "model/place.h"
#include "model/words.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Game game; /* at its start */
    Side held; /* the piece that the keys move */
    bool was_typed;
    StartKeeper keep;
} Placing;

enum { ACTION_OTHER_PIECE = ACTION_OWN };
static const Binding own_keys[] = {{{PRESS_TAB}, "other", .help = N_("move the other king")}};

static Square piece_of(const Placing *placing, Side side) {
    return placing->game.setup.type->piece(&placing->game, side);
}

/* `numbers` are both squares, as in a record. */
static bool set_start(Screen *screen, const char *numbers, Phrase *error) {
    Placing *placing = screen->state;
    const Setup setup = placing->game.setup;
    Start start;
    if (!start_parse(setup.type->start_type, setup.type->starts.keyword, numbers, &start, error)) {
        return false;
    }
    game_free(&placing->game);
    placing->game = game_new(&setup, start);
    placing->was_typed = false;
    placing->keep(screen->app, setup.type, start_copy(&start));
    return true;
}

static bool put(Screen *screen, Square square, Phrase *error) {
    const Placing *placing = screen->state;
    Square at[SIDES] = {piece_of(placing, SIDE_FIRST), piece_of(placing, SIDE_SECOND)};
    at[placing->held] = square;
    return set_start(
        screen,
        phrase("%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64, at[0].x, at[0].y, at[1].x, at[1].y),
        error);
}

/* He hops over the other piece and the squares around it. */
static void step(Screen *screen, Step direction) {
    enum { LONGEST_HOP = 4 };
    const Placing *placing = screen->state;
    Square square = piece_of(placing, placing->held);
    Phrase error = "";
    for (int32_t i = 0; i < LONGEST_HOP; i++) {
        square = square_after(square, direction);
        if (put(screen, square, &error)) {
            return;
        }
    }
    app_fail(screen->app, error);
}

static Side winner_of(const Placing *placing) {
    return result_winner(game_best_result(&placing->game));
}

static void begin_game(Screen *screen, Role role) {
    static const Series back_to_placing = {.next_label = N_("place them again")};
    const Placing *placing = screen->state;
    Setup setup = placing->game.setup;
    setup_seat(&setup, role);
    Round round = free_game_new(&screen->app->profile, &setup, start_copy(&placing->game.start));
    round.level.series = &back_to_placing;
    round.start_was_given = placing->was_typed;
    game_open_round(screen->app, &round);
}

static bool act(Screen *screen, Action action) {
    Placing *placing = screen->state;
    if (action_is_direction(action)) {
        step(screen, bindings[action].step);
    } else if (action == (Action)ACTION_OTHER_PIECE) {
        placing->held = side_other(placing->held);
    } else if (action == ACTION_CONFIRM) {
        begin_game(screen, ROLE_NONE);
    } else if (action == ACTION_TAKE_OVER) {
        begin_game(screen, role_of(winner_of(placing)));
    } else {
        return false;
    }
    return true;
}

/* A click on the other piece picks him up. A drag passes over squares where he may not stand. */
static void click(Screen *screen, Click clicked) {
    Placing *placing = screen->state;
    const Side other = side_other(placing->held);
    Phrase error = "";
    if (clicked.kind == CLICK_LOOK) {
        return;
    }
    if (clicked.kind == CLICK_SQUARE && squares_equal(clicked.square, piece_of(placing, other))) {
        placing->held = other;
    } else if (!put(screen, clicked.square, &error) && clicked.kind == CLICK_SQUARE) {
        app_fail(screen->app, error);
    }
}

/* Two numbers are a square for the piece in hand, and any other count is meant for both. */
static bool submit(Screen *screen, const char *typed, Action named) {
    Placing *placing = screen->state;
    Phrase numbers = place_unpunctuated(typed);
    Phrase error = "";
    Square square = {0};
    Reader reader;
    if (named != ACTION_NONE || (uint8_t)*typed >= 'A') {
        return false;
    }
    reader_from_memory(&reader, "", numbers, strlen(numbers));
    const bool is_square = place_read(&reader, &placing->game, &square) && !reader_word(&reader);
    reader_close(&reader, &error);
    if (is_square ? put(screen, square, &error) : set_start(screen, numbers, &error)) {
        placing->was_typed = !is_square;
    } else {
        app_fail(screen->app, error);
    }
    return true;
}

static void describe(Screen *screen, View *view) {
    const Placing *placing = screen->state;
    const GameType *type = placing->game.setup.type;
    const Scene *scene = &view->play.scene;
    Story *story = &view->story;
    view_show_scene(view, (Scene){&placing->game, ROLE_NONE, .has_cursor = true,
                                  .cursor = piece_of(placing, placing->held), .placing = true});
    view->prompt = _(type->starts.prompt);
    story->title = _(type->title);
    story->subtitle = _(type->starts.placing_label);
    story->status = scene_say(scene, TOPIC_BRIEF);
    story_say(story, result_style(game_best_result(scene->game)), scene_say(scene, TOPIC_VERDICT));
    story_say(story, STYLE_PLAIN, scene_say(scene, TOPIC_CAPTION));
    story_add(story, (Paragraph){STYLE_PLAIN, scene_say(scene, TOPIC_VALUE), PARAGRAPH_ASIDE});
    story_add(story, (Paragraph){STYLE_PLAIN,
                                 phrase(_("You are moving %s. Type x y to put him there, or four "
                                          "numbers for both kings."),
                                        words_side(type, placing->held)),
                                 PARAGRAPH_ASIDE});
    story_offer(story, ACTION_CONFIRM, 1, _("watch"));
    story_offer(story, ACTION_LEFT, 4, _("move"));
    story_offer(story, (Action)ACTION_OTHER_PIECE, 1, words_side(type, side_other(placing->held)));
    story_offer(story, ACTION_TAKE_OVER, 1,
                winner_of(placing) == SIDE_FIRST ? _("play White") : _("play Black"));
}

static void close_placing(Screen *screen) {
    game_free(&((Placing *)screen->state)->game);
}

static const ScreenType placing_screen = {
    .describe = describe,
    .act = act,
    .submit = submit,
    .click = click,
    .keys = {own_keys, 1},
    .close = close_placing,
};

void placing_open(App *app, const GameType *type, Start start, StartKeeper keep) {
    const Setup setup = setup_of_best_players(type);
    Placing *placing = app_push(app, &placing_screen, sizeof(Placing))->state;
    *placing = (Placing){game_new(&setup, start), SIDE_SECOND, .keep = keep};
}
