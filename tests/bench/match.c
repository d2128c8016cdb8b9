/* Matches: whether looks tell who wins, whether thinking pays, and how long a deal takes. */
#include "bench/bench.h"

#include "base/clock.h"
#include "base/memory.h"
#include "engine/maze/walks.h"
#include "games/chase/position.h"
#include "games/common/king_steps.h"
#include "games/list.h"
#include "games/maze/position.h"
#include "levels/catalog.h"
#include "levels/deals.h"
#include "levels/kinds/match.h"
#include "levels/match_outcome.h"
#include "levels/round.h"
#include "support/players.h"

#include <stdio.h>

enum { DEALS_OF_A_GRADE = 200, MATCHES = 300, MOST_LOOKS = 3, LOOK_RANGE = 64 };

static MatchTerms terms_of(const Dealing *dealing, int32_t grade, int32_t seed) {
    return (MatchTerms){dealing, (uint64_t)seed, .grades = {grade, grade, grade}};
}

/* What can be counted at a glance. The higher the first, the better it looks for the first side. */
static void count_looks(const Game *game, int32_t looks[MOST_LOOKS]) {
    const GameType *type = game->setup.type;
    if (type->piece == NULL) {
        const Chase *chase = chase_of(game);
        looks[1] = cells_count(chase->open);
        for (Color color = 1; color <= COLORS; color++) {
            looks[0] += cells_count(chase->empty) * 3 / 4 - cells_count(chase->fits[color]);
            looks[2] += cells_count(chase_only(chase, color));
        }
        return;
    }
    const Kings kings = {{type->piece(game, SIDE_FIRST), type->piece(game, SIDE_SECOND)}, WHITE};
    looks[1] = (int32_t)kings_dx(&kings);
    if (game->geometry.rows == 0) {
        looks[0] = kings_cone_winner(&kings) == WHITE ? 0 : -1;
        return;
    }
    const Maze *maze = maze_of(game);
    Walks walks;
    walks_to_flags(maze, WHITE, &walks);
    looks[2] = walks_at(&walks, maze, kings.at[WHITE]);
    walks_to_flags(maze, maze->is_race ? BLACK : WHITE, &walks);
    looks[0] = walks_at(&walks, maze, kings.at[BLACK]) - looks[2];
    looks[1] = greater((int32_t)magnitude(kings_dx(&kings)), (int32_t)magnitude(kings_dy(&kings)));
}

typedef struct {
    int32_t results[LOOK_RANGE][RESULT_DRAW + 1]; /* by the value of one look */
} Tally;

/* With hindsight: one answer below some value, and another from there on. */
static int32_t best_threshold(const Tally *tally) {
    int32_t best = 0;
    for (int32_t rule = 0; rule < LOOK_RANGE * 9; rule++) {
        int32_t right = 0;
        for (int32_t value = 0; value < LOOK_RANGE; value++) {
            right += tally->results[value][value < rule / 9 ? rule % 3 : rule / 3 % 3];
        }
        best = greater(best, right);
    }
    return best;
}

static void bench_deals(const Dealing *dealing) {
    enum { DEALS = GRADES * DEALS_OF_A_GRADE };
    Tally tallies[MOST_LOOKS] = {0};
    int32_t counts[RESULT_DRAW + 1] = {0};
    int32_t ahead = 0;
    double times[DEALS];
    for (int32_t i = 0; i < DEALS; i++) {
        const MatchTerms terms = terms_of(dealing, i % GRADES + 1, i);
        const double began = clock_seconds();
        Game game = deals_game(all_games, &terms, i % 5);
        const Result result = game_best_result(&game);
        times[i] = 1000 * (clock_seconds() - began);
        int32_t looks[MOST_LOOKS] = {0};
        count_looks(&game, looks);
        counts[result]++;
        ahead += result == (looks[0] >= 0 ? RESULT_FIRST_WINS : RESULT_SECOND_WINS);
        for (int32_t k = 0; k < MOST_LOOKS; k++) {
            tallies[k].results[clamp(looks[k] + LOOK_RANGE / 2, 0, LOOK_RANGE - 1)][result]++;
        }
        game_free(&game);
    }
    int32_t hindsight = 0;
    for (int32_t k = 0; k < MOST_LOOKS; k++) {
        hindsight = greater(hindsight, best_threshold(&tallies[k]));
    }
    const int32_t commonest = greater(greater(counts[0], counts[1]), counts[RESULT_DRAW]);
    report_at_most("  right by always giving the commonest answer", 100.0 * commonest / DEALS, "%",
                   60);
    report_at_most("  by the side that looks ahead", 100.0 * ahead / DEALS, "%", 60);
    report_at_most("  by the best rule on any one count, with hindsight", 100.0 * hindsight / DEALS,
                   "%", 60);
    report("  a deal: median", median(times, DEALS), "ms");
    report_at_most("    the slowest of 2,000", times[DEALS - 1], "ms", 250);
}

/* Whether a search of `look` moves of that side's, by the rules alone, would show his win. */
static bool sees_win(const Game *game, Side side, int32_t look) {
    int32_t moves = -1;
    if (game->setup.type->piece != NULL) {
        moves = maze_moves_at(game, (King)side, game->ply);
    } else if (game_best_result(game) == win_for(side)) {
        moves = side == SIDE_FIRST ? solver_turns(chase_game(game)->solver, chase_of(game))
                                   : cells_count(chase_of(game)->empty);
    }
    return look > GUESSER && moves >= 0 && moves <= look;
}

/* Where he sees no win, he guesses. */
static Result judge(const Game *game, int32_t look, Random *random) {
    return sees_win(game, SIDE_FIRST, look) ? RESULT_FIRST_WINS
           : sees_win(game, SIDE_SECOND, look)
               ? RESULT_SECOND_WINS
               : (Result)random_below(random, SIDES + game_has_draws(game));
}

/* Any move after which he sees no loss, and among those one that stays near the other king. */
static Move defend(Game *game, int32_t look, Random *random) {
    const Side side = game_to_move(game);
    const bool steps = game->setup.type->piece != NULL;
    Move best = {0};
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < (steps ? DIRECTIONS : COLORS * chase_game(game)->arena.count); i++) {
        const Move move = steps ? step_move(king_steps[i])
                                : reply_move(&chase_game(game)->arena,
                                             (Reply){i / COLORS, (Color)(i % COLORS + 1)});
        if (game_check(game, move) != NULL) {
            continue;
        }
        game_play(game, move);
        const Kings *kings = steps && look > GUESSER ? maze_kings(game) : NULL;
        const int64_t gap =
            kings != NULL ? magnitude(kings_dx(kings)) + magnitude(kings_dy(kings)) : 0;
        const int64_t score = (sees_win(game, side_other(side), look) ? gap + 100 : gap) * 1000 +
                              random_below(random, 1000);
        best = score < least ? move : best;
        least = score < least ? score : least;
        game_seek(game, game->ply - 1);
        game_drop_future(game);
    }
    return best;
}

static Move move_of(Round *round, int32_t look, Random *random) {
    Game *game = &round->game;
    const Side side = game_to_move(game);
    if (round->asks_for_draw || (side == SIDE_SECOND && !game_has_draws(game))) {
        return defend(game, look, random);
    }
    if (game->setup.type->piece == NULL) {
        const ChaseStart grid = chase_now(game);
        return (Move){.number = player_color(&grid, look, random)};
    }
    const Maze maze = side == SIDE_FIRST ? *maze_of(game) : maze_swapped(maze_of(game));
    const Kings kings = kings_seen_by(maze_kings(game), (King)side);
    return step_move(player_step(&maze, &kings, look, random));
}

/* A real match, but for a game that he can win and has not in so many moves: he resigns that. */
static bool wins_match(Profile *profile, MatchTerms terms, int32_t look, Random *random) {
    enum { PATIENCE_IN_PLIES = 60 };
    for (Round round = match_round(profile, &terms);;) {
        match_answer(&round, judge(&round.game, look, random));
        while (!outcome_is_known(&round)) {
            if (round.game.ply >= PATIENCE_IN_PLIES) {
                round_resign(&round);
            } else if (game_human_to_move(&round.game)) {
                round_play(&round, move_of(&round, look, random));
            } else {
                round_advance(&round);
            }
        }
        const Match score = outcome_score(&round);
        if (match_is_over(&score)) {
            round_free(&round);
            return score.points[0] > score.points[1];
        }
        const Round next = match_next_round(&round);
        round_free(&round);
        round = next;
    }
}

static void bench_players(const Dealing *dealing) {
    enum { GRADE = 5 };
    static const int32_t looks[] = {GUESSER, 2, 3, 4, 5, 6};
    double weaker = -1;
    for (int32_t k = 0; k < COUNT_OF(looks); k++) {
        Profile profile;
        Random random = {1};
        int32_t won = 0;
        profile_init(&profile, all_games, &level_catalog, "parity");
        profile.store.state = (Path){0}; /* which spares the disk */
        for (int32_t i = 0; i < MATCHES; i++) {
            const int32_t mark = phrases_mark();
            won += wins_match(&profile, terms_of(dealing, GRADE, i), looks[k], &random);
            phrases_release(mark);
        }
        profile_free(&profile);
        report_at_least(looks[k] == GUESSER ? "  matches of grade 5 won by a guesser"
                                            : phrase("    by looking %d ahead", looks[k]),
                        100.0 * won / MATCHES, "%", weaker < 0 ? 0 : weaker);
        weaker = 100.0 * won / MATCHES;
    }
}

void bench_match(void) {
    for (int32_t i = 0; dealing_at(all_games, i) != NULL; i++) {
        const Dealing *dealing = dealing_at(all_games, i);
        printf("  %s\n", dealing->title);
        bench_deals(dealing);
        if (dealing_game(all_games, dealing)->grading !=
            NULL) { /* no search ends on the open board */
            bench_players(dealing);
        }
    }
}
