#include "app/match/changing.h"

#include "app/play/what_if.h"
#include "levels/kinds/match.h"
#include "levels/match_words.h"
#include "model/drawing.h"
#include "model/notation.h"
#include "model/place.h"
#include "model/words.h"

#include <string.h>

enum { ACTION_TOUCH = ACTION_OWN };
static const Binding own_keys[] = {{{' '},
                                    "pen",
                                    N_("change this square, or pick a king up and put him down"),
                                    .needs_display = true}};

static const Game *dealt_game(const MatchScreen *screen) {
    return &screen->play.round->game;
}

void changing_end(DealChange *change) {
    if (change->shown.profile != NULL) {
        round_free(&change->shown);
    }
    text_free(&change->words);
    *change = (DealChange){.cursor = change->cursor};
}

/* Takes ownership of the start. Each change replaces the one before. */
static void show(MatchScreen *screen, Start start, const char *words) {
    const Round *real = screen->play.round;
    changing_end(&screen->change);
    screen->change.shown =
        (Round){real->level, real->profile, game_new(&real->game.setup, start),
                .attempt.match = real->attempt.match, .save.store = real->save.store};
    screen->change.shown.attempt.match.is_closed = true; /* so that nothing saves it */
    text_set(&screen->change.words, words);
}

static void take_back(MatchScreen *screen) {
    show(screen, start_copy(&dealt_game(screen)->start), "");
}

void changing_begin(MatchScreen *screen) {
    const Game *game = dealt_game(screen);
    take_back(screen);
    screen->change.cursor = game->setup.type->piece != NULL
                                ? game->setup.type->piece(game, SIDE_FIRST)
                                : game->geometry.home;
}

static void put_piece(MatchScreen *screen, Side side, Square square) {
    const Game *game = dealt_game(screen);
    const char *name = words_side(game->setup.type, side);
    Start start = start_copy(&game->start);
    if (squares_equal(square, game->setup.type->piece(game, side))) {
        show(screen, start, "");
    } else if (game_dealing(game)->put_piece(&start, side, square)) {
        show(screen, start, phrase(_("%s on %s"), name, place_as_typed(game, square)));
    } else {
        start_free(&start);
        app_tell(screen->play.app, phrase(_("%s cannot start there."), name));
    }
}

/* Whether the square can have that mark in a game of the same sort. If so, the drawing gets it. */
static bool try_mark(BoardDrawing *drawing, int32_t brush, Square square) {
    BoardDrawing painted = *drawing;
    if (!drawing_contains(drawing, square) || !brush_is_mark(drawing->editable, brush) ||
        brush == drawing_mark(drawing, square)) {
        return false;
    }
    drawing_paint(&painted, brush, square);
    const bool fits = painted.editable->board_fault(&painted).words == NULL &&
                      drawing_variant(&painted) == drawing_variant(drawing);
    *drawing = fits ? painted : *drawing;
    return fits;
}

/* The same square again gets its next mark, and after the last its own. */
static void paint(MatchScreen *screen, Square square) {
    const Game *game = dealt_game(screen);
    DealChange *change = &screen->change;
    if (game->setup.type->editable_count == 0) {
        app_tell(screen->play.app, _("On the open board, only a king can be moved."));
        return;
    }
    BoardDrawing drawing = drawing_of_game(game);
    const EditableBoard *editable = drawing.editable;
    const bool is_again = squares_equal(square, change->square);
    int32_t brush = is_again ? change->brush + 1 : 0;
    while (brush < editable->brush_count && !try_mark(&drawing, brush, square)) {
        brush++;
    }
    if (brush < editable->brush_count) {
        show(screen, editable->open(&drawing).start,
             phrase(translated_format(editable->brushes[brush].advised, "%s"),
                    place_as_typed(game, square)));
        change->square = square;
        change->brush = brush;
    } else if (is_again) {
        take_back(screen);
    } else {
        app_tell(screen->play.app, _("That square cannot be changed."));
    }
}

/* Whether a piece stands at the cursor, and whose. */
static bool points_at_piece(const DealChange *change, Side *side) {
    const Game *shown = &change->shown.game;
    if (shown->setup.type->piece == NULL) {
        return false;
    }
    *side = squares_equal(change->cursor, shown->setup.type->piece(shown, SIDE_FIRST))
                ? SIDE_FIRST
                : SIDE_SECOND;
    return squares_equal(change->cursor, shown->setup.type->piece(shown, *side));
}

static void touch(MatchScreen *screen) {
    DealChange *change = &screen->change;
    if (change->holds_piece) {
        put_piece(screen, change->held, change->cursor);
    } else if (points_at_piece(change, &change->held)) {
        change->holds_piece = true;
    } else {
        paint(screen, change->cursor);
    }
}

static void move_cursor(MatchScreen *screen, Step step) {
    const Geometry *board = &dealt_game(screen)->geometry;
    const Square to = geometry_towards(board, screen->change.cursor, step);
    screen->change.cursor = geometry_contains(board, to) ? to : screen->change.cursor;
}

static void hand_over(MatchScreen *screen) {
    match_keep_change(screen->play.round, start_copy(&screen->change.shown.game.start));
    changing_end(&screen->change);
    play_settle(&screen->play);
}

static bool act(Screen *top, Action action) {
    MatchScreen *screen = top->state;
    DealChange *change = &screen->change;
    if (action_is_direction(action)) {
        move_cursor(screen, bindings[action].step);
    } else if (action == (Action)ACTION_TOUCH ||
               (action == ACTION_CONFIRM && change->holds_piece)) {
        touch(screen);
    } else if (action == ACTION_CONFIRM) {
        hand_over(screen);
    } else if (action == ACTION_UNDO) {
        take_back(screen);
    } else if (action == ACTION_LEAVE && change->holds_piece) {
        change->holds_piece = false;
    } else if (action == ACTION_WHAT_IF) {
        Play above = play_above(&screen->play);
        above.round = above.real_round = &change->shown;
        what_if_open(&above);
    } else {
        return false;
    }
    return true;
}

static void click(Screen *top, Click clicked) {
    MatchScreen *screen = top->state;
    if (clicked.kind == CLICK_SQUARE &&
        geometry_contains(&dealt_game(screen)->geometry, clicked.square)) {
        screen->change.cursor = clicked.square;
        touch(screen);
    }
}

/* A square to change; or a side, and the square for its king. */
static bool submit(Screen *top, const char *typed, Action named) {
    MatchScreen *screen = top->state;
    const Game *game = dealt_game(screen);
    const bool names_piece = (uint8_t)*typed >= 'A';
    Phrase line = place_unpunctuated(typed);
    Phrase error = "";
    Side side = SIDE_FIRST;
    Square square = {0};
    Reader reader;
    if (named != ACTION_NONE || (names_piece && game->setup.type->piece == NULL)) {
        return false;
    }
    reader_from_memory(&reader, "", line, strlen(line));
    if ((!names_piece || read_side(&reader, game->setup.type, &side)) &&
        place_read(&reader, game, &square)) {
        reader_end_line(&reader);
    }
    if (!reader_close(&reader, &error)) {
        app_fail(top->app, error);
    } else if (names_piece) {
        put_piece(screen, side, square);
    } else {
        paint(screen, square);
    }
    return true;
}

static void tell(const MatchScreen *screen, const Scene *scene, Story *story) {
    const DealChange *change = &screen->change;
    const GameType *type = scene->game->setup.type;
    const int32_t chooser = match_chooser(&screen->play.round->attempt.match);
    const bool has_squares = type->editable_count > 0;
    story_say(story, STYLE_STRONG,
              change->holds_piece
                  ? phrase(_("Put %s down."), words_side(type, change->held))
                  : phrase(type->piece == NULL ? _("%s may change one square.")
                           : has_squares       ? _("%s may move a king, or change one square.")
                                               : _("%s may move a king."),
                           match_person(1 - chooser)));
    story_say(story, STYLE_PLAIN,
              change->words.length > 0
                  ? phrase(_("Your change: %s."), change->words.bytes)
                  : phrase(_("%s then judges it, so make that hard. First to three points."),
                           match_person(chooser)));
    story_say(story, STYLE_QUIET, game_dealing(scene->game)->say_task(scene));
    if (!scene->board_is_shown) {
        story_say(story, STYLE_PLAIN,
                  type->piece != NULL ? _("To move a king, type white or black and a square.")
                                      : "");
        story_say(story, STYLE_PLAIN,
                  has_squares
                      ? _("To change a square, type it, and again for another change there.")
                      : "");
    }
}

/* On the open board, the king who is not in hand stays in view too, for as long as both fit. */
static void follow_cursor(const DealChange *change, PlayView *shown) {
    KeepInView *in_view = &shown->in_view;
    shown->scene.focus = in_view->focus = change->cursor;
    if (change->shown.game.geometry.rows == 0) {
        in_view->spots[0] = change->cursor;
        in_view->spots[1] =
            in_view->pieces[change->holds_piece ? side_other(change->held) : SIDE_SECOND];
        in_view->spot_count = 2;
    }
}

static void describe(Screen *top, View *view) {
    const MatchScreen *screen = top->state;
    const DealChange *change = &screen->change;
    const bool is_changed = change->words.length > 0;
    Story *story = &view->story;
    view_show_scene(view, (Scene){&change->shown.game, ROLE_BOTH, .is_secret = true,
                                  .has_cursor = true, .cursor = change->cursor});
    follow_cursor(change, &view->play);
    view->keys = (OwnKeys){own_keys, 1};
    view->board_number = screen->play.board_number;
    view->guards_escape = !change->holds_piece;
    match_head(screen->play.round, story);
    tell(screen, &view->play.scene, story);
    story_offer(story, ACTION_CONFIRM, 1,
                change->holds_piece ? _("put down")
                : is_changed        ? _("done")
                                    : _("no change"));
    if (view->on_display && !change->holds_piece) {
        Side side = SIDE_FIRST;
        story_offer(story, (Action)ACTION_TOUCH, 1,
                    points_at_piece(change, &side) ||
                            dealt_game(screen)->setup.type->editable_count == 0
                        ? _("pick up")
                        : _("change"));
    }
    if (view->on_display) {
        story_offer(story, ACTION_LEFT, 4, _("move"));
    }
    story_offer(story, ACTION_WHAT_IF, 1, _("what if"));
    if (is_changed) {
        story_offer(story, ACTION_UNDO, 1, _("undo"));
    }
    story_offer(story, ACTION_LEAVE, 1, change->holds_piece ? _("back") : _("menu"));
}

const StepType changing_step = {describe, act, submit, .click = click};
