#include "levels/level.h"

#include "base/clock.h"

#include <string.h>

bool level_is_coached(const Level *level) {
    return level->feat != ACHIEVED_RUNG;
}

Side level_solver(const Game *game) {
    return setup_role(&game->setup) == ROLE_SECOND ? SIDE_SECOND : SIDE_FIRST;
}

LevelState level_state(const Level *level, const Game *game) {
    const Side solver = level_solver(game);
    if (level->mistake_ply > 0) {
        const bool shown =
            game->ply - level->mistake_ply >= game->setup.type->sides[solver].pace.refutation_plies;
        return shown || level->rushed || game_over(game) ? LEVEL_FAILED : LEVEL_REFUTING;
    }
    if (game_over(game)) {
        return game->winner == solver ? LEVEL_SOLVED : LEVEL_FAILED;
    }
    const bool opens = game_side_of(game, level->start_ply) == solver;
    const int32_t made = (game->ply - level->start_ply + opens) / 2;
    return level_is_coached(level) && game->goal_moves > 0 && made >= game->goal_moves
               ? LEVEL_SOLVED
               : LEVEL_OPEN;
}

void level_play(Level *level, Game *game, Move move) {
    const Side side = game_to_move(game);
    const bool was_winning = level_is_coached(level) && game_leader(game) == side;
    game_play(game, move);
    if (was_winning && game_leader(game) != side) {
        level->mistake_ply = game->ply;
        game->mistaken = true;
    }
}

void level_retry(Level *level, Game *game) {
    if (level->mistake_ply == 0 && game->ply > level->start_ply) {
        game->undos++;
    }
    game_seek(game, level->mistake_ply > 0 ? level->mistake_ply - 1 : level->start_ply);
    game_drop_future(game);
    level->mistake_ply = 0;
}

Blemish level_blemish(const Game *game) {
    return game->mistaken    ? BLEMISH_WRONG_MOVE
           : game->hinted    ? BLEMISH_HELP
           : game->undos > 0 ? BLEMISH_UNDO
                             : BLEMISH_NONE;
}

void level_inherit_blemishes(Game *game, const Game *earlier) {
    game->mistaken = earlier->mistaken;
    game->hinted = earlier->hinted;
    game->undos = earlier->undos;
}

/* How long the level takes with the engine in the player's seat. */
static int32_t par_plies(const Level *level, const Game *game) {
    Game best = game_restarted(game);
    best.goal_moves = game->goal_moves;
    while (best.ply < level->start_ply || level_state(level, &best) == LEVEL_OPEN) {
        game_play(&best,
                  best.ply < level->start_ply ? game->moves[best.ply] : game_computer_move(&best));
    }
    const int32_t plies = best.ply;
    game_free(&best);
    return plies;
}

/* A rung's length is luck. There the star is for missing no win: one turning point, the slip. */
static bool is_fastest(const Level *level, Game *game) {
    if (level_is_coached(level)) {
        return game->ply <= par_plies(level, game);
    }
    Review review = {0};
    const bool at_once = review_run(&review, game) && review.count <= 1;
    review_free(&review);
    return at_once;
}

void level_credit(Level *level, Game *game, Progress *progress) {
    if (level_state(level, game) != LEVEL_SOLVED || level->stage + 1 < level->stages) {
        return;
    }
    level->earned = STAR_WON | (level_blemish(game) == BLEMISH_NONE ? STAR_UNAIDED : 0) |
                    (is_fastest(level, game) ? STAR_FASTEST : 0);
    if (level->rushed) {
        return;
    }
    progress_add(progress, level->feat, level->name.text, level->earned);
    if (level->daily) {
        progress_add(progress, ACHIEVED_DAILY, day_name(level->day),
                     game->hinted ? STAR_WON : CREDIT_PLAIN);
    }
}

const char *level_share(const Progress *progress, int32_t day) {
    const Puzzle puzzle = puzzle_of_day(progress->store->games, day);
    const Credit credit = progress_of(progress, ACHIEVED_PUZZLE, puzzle_name(puzzle));
    if (credit == 0) {
        return "";
    }
    const char *command = puzzle_date_names_it(day)
                              ? phrase("parity daily %s", day_name(day))
                              : phrase("parity puzzle %s", puzzle_name(puzzle));
    return phrase("%s\n%s, level %d of %d: %d of %d stars, streak %d", command, puzzle.type->title,
                  puzzle.level, LEVELS, credit_stars(credit), STARS,
                  progress_streak(progress, day));
}

void level_note_miss(const Level *level, Game *game, Progress *progress) {
    const GameType *type = game->setup.type;
    game_seek(game, level->mistake_ply - 1);
    const char *idea = type->idea != NULL ? type->idea(game) : "";
    game_seek(game, level->mistake_ply);
    progress_count_miss(progress, level->name.text, idea);
}
