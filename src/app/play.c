#include "app/play.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/work.h"
#include "games/notation.h"
#include "games/words.h"
#include "levels/ladder.h"

#include <string.h>

static const int32_t plies_a_second[] = {1, 2, 4, 8, 30, 240, 6000};
enum { USUAL_SPEED = 1, FRAMES_A_SECOND = 30, PLAY_ON_PLIES = 2 * MOVE_LIMIT };

/* Far more than anyone will watch, and few enough for a record at any coordinates. */
enum { MOST_KING_PLIES = 200000 };

void play_begin(Play *play, Progress *progress, const Game *game, Mode mode) {
    *play = (Play){.game = *game,
                   .mode = mode,
                   .message = "",
                   .task = {.lesson = "", .start_ply = game->ply, .day = clock_today()},
                   .autosave.store = progress->store,
                   .progress = progress,
                   .speed = USUAL_SPEED};
    play->cursor = greater(board_first_empty(&play->game.board), game->board.stride + 1);
    if (mode == MODE_REPLAY) {
        game_seek(&play->game, 0);
    }
    play->running = play_spectating(play);
    play->run_from = game->count;
}

void play_end(Play *play) {
    if (play->autosave.failure != 0 && !play->reviewing) {
        autosave_update(&play->autosave, &play->game); /* a last try */
    }
    autosave_release(&play->autosave);
    review_free(&play->review);
    game_free(&play->game);
}

bool play_replaying(const Play *play) {
    return play->mode == MODE_REPLAY || play->reviewing;
}

bool play_spectating(const Play *play) {
    return play_replaying(play) || setup_role(&play->game.setup) == ROLE_NONE;
}

static bool task_is(const Play *play, TaskState state) {
    return play->mode == MODE_TASK && task_state(&play->task, &play->game) == state;
}

bool play_awaits_move(const Play *play) {
    return !play_replaying(play) && game_human_to_move(&play->game) &&
           (play->mode != MODE_TASK || task_is(play, TASK_OPEN));
}

bool play_has_cursor(const Play *play) {
    return play_awaits_move(play) && game_ban(&play->game) != EMPTY;
}

bool play_names_colors(const Play *play) {
    const Role role = setup_role(&play->game.setup);
    return game_is_coloring(&play->game) &&
           (role == ROLE_FIRST || (role == ROLE_BOTH && game_ban(&play->game) == EMPTY));
}

bool play_at_turning_point(const Play *play) {
    return play->reviewing && review_marks(&play->review, play->game.ply);
}

bool play_shows_analysis(const Play *play) {
    const bool at_mistake = play->task.mistake_ply > 0 || play_at_turning_point(play);
    return (play->overlay || at_mistake) && play->game.board.conflicts == 0;
}

static bool rung_won(const Game *game) {
    return game->setup.rung > 0 && game_over(game) && game->winner == SIDE_FIRST;
}

Sequel play_sequel(const Play *play) {
    const Game *game = &play->game;
    if (task_is(play, TASK_SOLVED)) {
        return task_has_next_board(&play->task) ? SEQUEL_NEXT_BOARD : SEQUEL_NEXT_TASK;
    }
    if (task_is(play, TASK_FAILED) || task_is(play, TASK_REFUTING)) {
        return SEQUEL_RETRY;
    }
    if (!game_over(game) || play->reviewing) {
        return SEQUEL_NONE;
    }
    if (!game_is_coloring(game)) {
        return SEQUEL_PLAY_ON;
    }
    if (play->mode == MODE_REPLAY) {
        return SEQUEL_NONE;
    }
    return rung_won(game) && game->setup.rung < RUNGS ? SEQUEL_NEXT_RUNG : SEQUEL_REMATCH;
}

static bool can_advance(const Play *play) {
    const Game *game = &play->game;
    return game->ply < game->count || (!play_replaying(play) && !game_over(game) &&
                                       (game_is_coloring(game) || game->count < MOST_KING_PLIES));
}

/* Follows every change of position. */
static void settle(Play *play) {
    play->hint_step = HINT_NONE;
    play->looking = false;
    play->running &= play_spectating(play) && can_advance(play);
    if (task_is(play, TASK_SOLVED)) {
        task_credit(&play->task, play->progress, play->game.hinted);
    } else if (play->mode == MODE_GAME && !play->reviewing) {
        if (play->kept) {
            autosave_update(&play->autosave, &play->game);
        }
        if (rung_won(&play->game)) {
            progress_add(play->progress, FEAT_RUNG, phrase("%d", play->game.setup.rung),
                         play->game.hinted);
        }
    }
}

/* Hints, the analysis and a review all give answers away. */
static void note_help(Play *play) {
    Game *game = &play->game;
    const bool at_stake = play->mode == MODE_TASK
                              ? !task_is(play, TASK_SOLVED)
                              : play->mode == MODE_GAME && game->setup.rung > 0 && !rung_won(game);
    if (at_stake && !game->hinted) {
        game->hinted = true;
        if (play->kept) {
            autosave_update(&play->autosave, game);
        }
    }
}

void play_refuse(Play *play, const char *reason) {
    play->message = phrase("%s.", capitalized(reason));
}

void play_move(Play *play, Move move) {
    const char *error = "";
    if (!game_check(&play->game, move, &error)) {
        play_refuse(play, error);
        return;
    }
    if (play->mode == MODE_TASK) {
        task_play(&play->task, &play->game, move);
    } else {
        game_play(&play->game, move);
        play->kept = true;
    }
    play->cursor = move.cell != NO_CELL ? move.cell : play->cursor;
    settle(play);
}

/* False if the player would not wait for the move. */
static bool advance(Play *play) {
    Game *game = &play->game;
    if (game->ply < game->count) {
        game_seek(game, game->ply + 1);
        return true;
    }
    const Move move = game_computer_move(game);
    if (work_stopped()) {
        play->running = false;
        return false;
    }
    game_play(game, move);
    return true;
}

/* Says so if it stops short, unless it was sent as far as it can go. */
static void advance_to(Play *play, int32_t ply) {
    Game *game = &play->game;
    const int32_t from = game->count;
    const int32_t most = game_is_coloring(game) ? 2 * board_area(&game->board) : ply;
    game_seek(game, ply);
    while (game->ply < ply && can_advance(play) &&
           work_goes_on(game->ply - from, lesser(ply, most) - from) && advance(play)) {
    }
    if (game->ply < ply && can_advance(play)) {
        play->message = phrase("Stopped at %s.", words_turn(game, true));
    } else if (game->ply + 1 < ply && ply != INT32_MAX) {
        play->message = phrase("The game goes no further than %s.", words_turn(game, true));
    }
}

int32_t play_plies_a_second(const Play *play) {
    return plies_a_second[play->speed];
}

double play_delay(const Play *play) {
    const Game *game = &play->game;
    if (play_spectating(play)) {
        const double reading = (double)strlen(game_note(game, game->ply)) / 12;
        const double beat = (1 + reading) / play_plies_a_second(play);
        return !play->running ? -1 : beat > 1.0 / FRAMES_A_SECOND ? beat : 1.0 / FRAMES_A_SECOND;
    }
    if (task_is(play, TASK_REFUTING)) {
        return game->ply == play->task.mistake_ply ? 0.6 : game_is_coloring(game) ? 0.08 : 0.3;
    }
    if (play_awaits_move(play) || play_sequel(play) != SEQUEL_NONE) {
        return -1;
    }
    return game_ban(game) != EMPTY ? 0 : 0.2;
}

void play_tick(Play *play) {
    const Game *game = &play->game;
    const double deadline = clock_seconds() + 1.0 / FRAMES_A_SECOND;
    int32_t plies = play_spectating(play) ? play_plies_a_second(play) / FRAMES_A_SECOND : 1;
    while (advance(play) && --plies > 0 && can_advance(play) && clock_seconds() < deadline) {
    }
    /* Kings that play on have no ending to stop them. */
    if (play->running && game->plays_on && game->ply >= play->run_from + PLAY_ON_PLIES &&
        game->ply == game->count) {
        play->running = false;
        play->message =
            phrase("Paused after %d moves. The kings could go on like this forever.", MOVE_LIMIT);
    }
    settle(play);
}

static void run(Play *play, bool wanted) {
    play->running = wanted && play_spectating(play) && can_advance(play);
    play->run_from = play->game.count;
}

/* A player only ever lands where he is to move, or at the end of the history. */
static bool can_land(const Play *play, int32_t ply) {
    const Game *game = &play->game;
    return play_spectating(play) || ply == game->count ||
           game->setup.seats[game_side_of(game, ply)] != SEAT_COMPUTER;
}

void play_jump(Play *play, int32_t ply) {
    Game *game = &play->game;
    if (play->task.mistake_ply > 0) {
        task_retry(&play->task, game);
    }
    const int32_t first = play->mode == MODE_TASK ? play->task.start_ply : 0;
    if (play_spectating(play)) {
        advance_to(play, ply);
    } else {
        int32_t target = clamp(ply, first, game->count);
        if (!can_land(play, target)) {
            target += ply < game->ply && target > first ? -1 : 1;
        }
        game_seek(game, target);
    }
    play->running = false;
    settle(play);
}

static void step(Play *play, int32_t plies) {
    const int32_t before = play->game.ply;
    if (play->task.mistake_ply > 0 && plies > 0) {
        return;
    }
    play_jump(play, play->task.mistake_ply > 0 ? play->task.mistake_ply - 1 : before + plies);
    if (play->game.ply == before && !game_over(&play->game)) {
        play_refuse(play, plies < 0 ? "there is no earlier move" : "there is no later move");
    }
}

static void take_over(Play *play, Side side) {
    Game *game = &play->game;
    Setup *setup = &game->setup;
    if (!play_spectating(play) || (game_over(game) && game_is_coloring(game))) {
        play_refuse(play, play_spectating(play) ? "the game is over here; step back first"
                                                : "you are playing already");
        return;
    }
    autosave_release(&play->autosave);
    play->kept = game->hinted = false;
    play->taken_over = true;
    game_drop_future(game);
    game->plays_on = game->end_ply > 0;
    if (setup->seats[side_other(side)] != SEAT_COMPUTER) {
        setup->alice = ALICE_PERFECT;
        setup->bob = BOB_PERFECT;
    }
    setup_seat(setup, side == SIDE_FIRST ? ROLE_FIRST : ROLE_SECOND);
    setup->rung = 0;
    text_clear(&game->title);
    play->mode = MODE_GAME;
    play->reviewing = false;
    settle(play);
}

static void visit_mark(Play *play, bool forwards) {
    const Review *review = &play->review;
    const int32_t ply = play->game.ply;
    const int32_t index = forwards ? review_rank(review, ply) : review_rank(review, ply - 1) - 1;
    if (index >= 0 && index < review->count) {
        play_jump(play, review->plies[index]);
    } else if (review->count > 0) {
        play_refuse(play, forwards ? "there is no later turning point"
                                   : "there is no earlier turning point");
    }
}

static bool start_review(Play *play) {
    if (play->mode == MODE_TASK) {
        play_refuse(play,
                    "a wrong move is explained as you make it, so there is nothing to review");
    } else if (!play->reviewing) {
        note_help(play);
        play->running = false;
        play->ply_before_review = play->game.ply;
        play->reviewing = review_run(&play->review, &play->game);
    }
    return play->reviewing;
}

static void toggle_review(Play *play) {
    if (play->reviewing) {
        play->reviewing = false;
        play_jump(play, play->mode == MODE_GAME ? play->ply_before_review : play->game.ply);
    } else if (start_review(play) && play->review.count > 0) {
        play_jump(play, play->review.plies[0]);
    }
}

static Action again(Play *play) {
    Game *game = &play->game;
    if (play->mode == MODE_TASK) {
        task_retry(&play->task, game);
        settle(play);
    } else if (play_at_turning_point(play)) {
        game_seek(game, game->ply - 1);
        take_over(play, game_to_move(game));
    } else if (play_replaying(play)) {
        play_refuse(play, "go to a turning point of the review to retry it");
    } else if (game->end_ply == 0) {
        play_refuse(play, "the game is not over yet");
    } else {
        return ACTION_AGAIN;
    }
    return ACTION_NONE;
}

static void toggle_run(Play *play) {
    if (!play_spectating(play)) {
        return;
    }
    const bool wanted = !play->running;
    if (wanted && !can_advance(play)) {
        play_jump(play, 0);
    }
    run(play, wanted);
}

static void play_on(Play *play) {
    if (play->mode == MODE_REPLAY) {
        setup_seat(&play->game.setup, ROLE_NONE);
        play->mode = MODE_GAME;
    }
    play->game.plays_on = true;
    run(play, true);
}

static Action confirm(Play *play) {
    switch (play_sequel(play)) {
    case SEQUEL_RETRY:
        return again(play);
    case SEQUEL_PLAY_ON:
        play_on(play);
        return ACTION_NONE;
    case SEQUEL_NONE:
        if (play_spectating(play)) {
            step(play, 1);
        } else if (play->hint_step == HINT_ANSWER) {
            play_move(play, play->hint.move);
        } else if (game_is_coloring(&play->game)) {
            play_refuse(play, "choose a color: 1, 2 or 3");
        }
        return ACTION_NONE;
    default:
        return ACTION_CONFIRM;
    }
}

static void give_hint(Play *play) {
    if (game_over(&play->game) || !(play_awaits_move(play) || play_spectating(play))) {
        play_refuse(play, "there is no move to find now");
        return;
    }
    note_help(play);
    play->running = false;
    if (play->hint_step == HINT_NONE) {
        play->hint = explain_hint(&play->game);
        play->hint_step = work_stopped() ? HINT_NONE : HINT_LOOK;
    } else {
        play->hint_step = HINT_ANSWER;
        play->cursor = play->hint.move.cell != NO_CELL ? play->hint.move.cell : play->cursor;
    }
}

static void keep(Play *play) {
    Game *game = &play->game;
    if (play->mode == MODE_TASK || game->count == 0) {
        play_refuse(play, game->count == 0 ? "there is no move to keep yet"
                                           : "lessons and puzzles are not kept as games");
        return;
    }
    play->kept = true;
    autosave_update(&play->autosave, game);
    if (play->autosave.failure == 0) {
        play->message = phrase("This game is kept in the library.");
    }
}

static void choose_color(Play *play, Color color) {
    if (game_is_coloring(&play->game) && play_awaits_move(play)) {
        play_move(play, (Move){play_has_cursor(play) ? play->cursor : NO_CELL, color, {0}});
    } else if (game_is_coloring(&play->game) && play_spectating(play)) {
        play_refuse(play, "you are watching; take over a side to play");
    }
}

/* Where nothing can move that way, the view does. */
static Action go_in_direction(Play *play, Action action) {
    const Step direction = bindings[action].step;
    const Board *board = &play->game.board;
    if (play_has_cursor(play)) {
        const Square at = square_of(board, play->cursor);
        play->cursor = board_cell(board, clamp(at.y - direction.dy, 1, board->size),
                                  clamp(at.x + direction.dx, 1, board->size));
    } else if (play_awaits_move(play) && !game_is_coloring(&play->game)) {
        play_move(play, (Move){.step = direction});
    } else if (play_spectating(play) && direction.dy == 0) {
        step(play, direction.dx);
    } else {
        return action;
    }
    return ACTION_NONE;
}

Action play_act(Play *play, Action action) {
    play->message = "";
    play->looking = false;
    if (action_is_direction(action)) {
        return go_in_direction(play, action);
    }
    switch (action) {
    case ACTION_COLOR_1:
    case ACTION_COLOR_2:
    case ACTION_COLOR_3:
        choose_color(play, (Color)(action - ACTION_COLOR_1 + 1));
        break;
    case ACTION_CONFIRM:
        return confirm(play);
    case ACTION_AGAIN:
        return again(play);
    case ACTION_HINT:
        give_hint(play);
        break;
    case ACTION_OVERLAY:
        play->overlay = !play->overlay;
        note_help(play);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        step(play, action == ACTION_UNDO ? -1 : 1);
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        play_jump(play, action == ACTION_FIRST ? 0
                        : play->game.plays_on  ? play->game.count
                                               : INT32_MAX);
        break;
    case ACTION_RUN:
        toggle_run(play);
        break;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        play->speed = clamp(play->speed + (action == ACTION_FASTER ? 1 : -1), 0,
                            COUNT_OF(plies_a_second) - 1);
        break;
    case ACTION_PREVIOUS_MARK:
    case ACTION_NEXT_MARK:
        if (start_review(play)) {
            visit_mark(play, action == ACTION_NEXT_MARK);
        }
        break;
    case ACTION_TAKE_OVER:
        take_over(play, game_to_move(&play->game));
        break;
    case ACTION_TAKE_OTHER:
        take_over(play, side_other(game_to_move(&play->game)));
        break;
    case ACTION_KEEP:
        keep(play);
        break;
    case ACTION_LEAVE:
        if (!play->reviewing) {
            return action;
        }
        toggle_review(play);
        break;
    case ACTION_REVIEW:
        toggle_review(play);
        break;
    default:
        return action;
    }
    return ACTION_NONE;
}

void play_touch(Play *play, Square square) {
    const Game *game = &play->game;
    play->message = "";
    if (play_has_cursor(play)) {
        play->cursor = board_cell(&game->board, (int32_t)square.y, (int32_t)square.x);
        play->looking = false;
    } else if (play_awaits_move(play) && !game_is_coloring(game)) {
        Move move = {0};
        const char *error = "";
        if (step_to(&game->kings, square, &move.step, &error)) {
            play_move(play, move);
        } else {
            play_refuse(play, error);
        }
    }
}

Square play_focus(const Play *play) {
    const Game *game = &play->game;
    const Board *board = &game->board;
    if (play->looking) {
        return play->look;
    }
    if (!game_is_coloring(game)) {
        const Role role = play_spectating(play) ? ROLE_FIRST : setup_role(&game->setup);
        return game->kings.at[role == ROLE_BOTH     ? game->kings.to_move
                              : role == ROLE_SECOND ? BLACK
                                                    : WHITE];
    }
    if (play->hint_step == HINT_LOOK && play->hint.tokens.first != NO_CELL) {
        return square_of(board, play->hint.tokens.first);
    }
    const bool on_cursor = play_has_cursor(play) || game->ply < 2;
    return square_of(board, on_cursor ? play->cursor : board->placed[board->filled - 1]);
}
