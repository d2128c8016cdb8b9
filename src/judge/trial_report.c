/* What the judge says about a failed game. */
#include "judge/trial.h"

#include "base/output.h"
#include "judge/report.h"
#include "table/words.h"

enum { GRID_SHOWN = 11 };

static int32_t last_turn(const Game *game) {
    return game_turn_of(game, game->count - 1);
}

/* Alice's color on `turn`, or her last if the game ended sooner. */
static Color ban_on(const Game *game, int32_t turn) {
    return game->moves[game_ply_after(game, lesser(turn, last_turn(game)) - 1)].number;
}

const char *trial_verdict(const Trial *trial) {
    if (trial->ruling.verdict == VERDICT_ACCEPTED) {
        return verdict_names[trial->ruling.verdict];
    }
    return phrase("%s: n = %d, turn %d: %s", verdict_names[trial->ruling.verdict], trial->plan.size,
                  last_turn(&trial->game), trial->ruling.cause);
}

static void print_board(const Trial *trial) {
    const Game *game = &trial->game;
    const int32_t size = trial->plan.size;
    print("\nTurn %d, on which Alice named %d:\n%s", last_turn(game), ban_on(game, last_turn(game)),
          coloring_diagram(&(Scene){.game = game, .focus = trial->place, .reach = GRID_SHOWN}));
    if (size > GRID_SHOWN) {
        print("That is only a part of the %dx%d grid.\n", size, size);
    }
}

static void print_slip(Game *game, bool first, int32_t ply) {
    game_seek(game, ply);
    print(first ? "\nThe game was first lost on turn %d. %s\n%s\n"
                : "\nAlice let that go. It was lost for good on turn %d. %s\n%s\n",
          game_turn_of(game, ply - 1), words_last_move(game), game_say(game, TOPIC_MISTAKE));
    game_seek(game, game->count);
}

/* Bob starts out winning, so the turning points are his and Alice's in turn. */
static void print_slips(Game *game) {
    Review review = {0};
    review_run(&review, game);
    if (review.count > 0) {
        print_slip(game, true, review.plies[0]);
    }
    if (review.count > 1 && review.count % 2 == 1) {
        print_slip(game, false, review.plies[review.count - 1]);
    }
    review_free(&review);
}

/* The colors after the failure do not matter, but the format needs them. */
static void print_hack(const Game *game, const Options *options) {
    Text hack = {0};
    const int32_t area = board_area(board_of(game));
    text_add(&hack, "%d\n", board_of(game)->size);
    for (int32_t turn = 0; turn < area; turn++) {
        text_add(&hack, "%d%c", ban_on(game, turn + 1), turn + 1 < area ? ' ' : '\n');
    }
    report_repeat(options, "judge", "This input repeats it (hack format):", hack.bytes);
    text_free(&hack);
}

void trial_print_failure(Trial *trial, const Options *options) {
    print_line(plan_failure_sentence(&trial->plan));
    print_hack(&trial->game, options);
    print_board(trial);
    print_slips(&trial->game);
    report_streams(&trial->program.transcript);
    print_line("");
}

bool trial_save(Trial *trial, const Options *options) {
    text_add(game_annotate(&trial->game), "%s", trial_verdict(trial));
    return report_save(&trial->game, trial->ruling.verdict, options->save);
}
