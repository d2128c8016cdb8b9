#include "levels/level.h"

#include "base/clock.h"

bool level_is_coached(const Level *level) {
    return level->feat != FEAT_RUNG;
}

bool level_is_daily(const Level *level) {
    return level->feat == FEAT_PUZZLE && same_word(level->name.text, puzzle_of_day(level->day));
}

Side level_solver(const Game *game) {
    return setup_role(&game->setup) == ROLE_SECOND ? SIDE_SECOND : SIDE_FIRST;
}

LevelState level_state(const Level *level, const Game *game) {
    const Side solver = level_solver(game);
    if (level->mistake_ply > 0) {
        const bool shown =
            game->ply - level->mistake_ply >= game->setup.type->sides[solver].refutation;
        return shown || game_over(game) ? LEVEL_FAILED : LEVEL_REFUTING;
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
    }
}

void level_retry(Level *level, Game *game) {
    game_seek(game, level->mistake_ply > 0 ? level->mistake_ply - 1 : level->start_ply);
    game_drop_future(game);
    level->mistake_ply = 0;
}

void level_credit(const Level *level, const Game *game, Progress *progress) {
    if (level_state(level, game) == LEVEL_SOLVED && level->stage + 1 == level->stages) {
        progress_add(progress, level->feat, level->name.text, game->hinted);
        if (level_is_daily(level)) {
            progress_add(progress, FEAT_DAILY, day_name(level->day), game->hinted);
        }
    }
}
