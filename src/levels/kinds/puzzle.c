#include "levels/kinds/puzzle.h"

#include "base/clock.h"
#include "levels/answer.h"
#include "levels/coached.h"
#include "levels/half_done.h"
#include "levels/round.h"
#include "levels/stars.h"
#include "model/words.h"

Level puzzle_level(const char *name, bool (*open)(Round *round, Phrase *error),
                   const Series *series) {
    return (Level){&puzzle_kind, lasting(name), open, series, .stars_kept_as = ACHIEVED_PUZZLE};
}

void puzzle_set_up(Round *round, const GameType *type, Side solver, int32_t seed,
                   PuzzleBoard board) {
    Game *game = &round->game;
    Attempt *attempt = &round->attempt;
    Setup setup = setup_of_best_players(type);
    setup.seed = (uint64_t)seed;
    setup_seat(&setup, role_of(solver));
    *game = game_new(&setup, board.start);
    text_add(&game->title, PUZZLE_TITLE, round->level.name);
    text_set(game_annotate(game), board.task);
    if (board.has_first_move) {
        game_play(game, board.first_move);
    }
    attempt->goal_moves = board.goal_moves;
    attempt->further_stages = board.further_stages;
    text_set(&attempt->moral, board.moral != NULL ? board.moral : "");
}

bool puzzle_is_solved(const Progress *progress, const char *name) {
    return progress_of(progress, ACHIEVED_PUZZLE, name) != 0 ||
           progress_of(progress, ACHIEVED_FINISH, name) != 0;
}

static Phrase begin(Round *round) {
    if (round->level.streak_day > 0) {
        round->profile->daily_begun = round->level.streak_day;
    }
    return half_done_resume(round);
}

/* The file is named after the level, and goes once that is solved. */
static void save(Round *round) {
    const Attempt *attempt = &round->attempt;
    if (round->credited) {
        autosave_discard(&round->save);
        return;
    }
    round->save.level = round->level.name;
    round->save.wanted |= attempt->stage > 0 || attempt->hinted;
    autosave_update(&round->save, &round->game, attempt);
}

static StarSet stars(const Profile *profile, const Level *level) {
    return progress_of(&profile->progress, level->stars_kept_as, level->name);
}

static void award(Profile *profile, const Level *level, StarSet earned) {
    Level original;
    progress_add(&profile->progress, level->stars_kept_as, level->name, earned);
    if (level->twin_of != NULL && (earned & STAR_UNAIDED) != 0 &&
        level_find(profile, level->twin_of, &original, NULL)) {
        progress_add(&profile->progress, original.stars_kept_as, original.name, earned);
    }
}

/* Help counts whenever it was had, so typing the puzzle again mends nothing. */
static void lengthen_streak(const Round *round) {
    Progress *progress = &round->profile->progress;
    Phrase day = day_name(round->level.streak_day);
    const bool helped = (stars(round->profile, &round->level) & FIRST_TWO_STARS) == STAR_WON ||
                        round->attempt.hinted || answer_was_shown(round) ||
                        progress_of(progress, ACHIEVED_DAILY, day) == STAR_WON;
    progress_add(progress, ACHIEVED_DAILY, day, helped ? STAR_WON : FIRST_TWO_STARS);
}

/* How long the level takes with the engine in the player's seat. */
static int32_t fewest_plies(const Round *round) {
    const int32_t start_ply = round->attempt.start_ply;
    Round best = {.game = game_restarted(&round->game),
                  .attempt = {.goal_moves = round->attempt.goal_moves, .start_ply = start_ply}};
    while (best.game.ply < start_ply) {
        game_play(&best.game, round->game.moves[best.game.ply]);
    }
    while (coached_state(&best) == ROUND_OPEN) {
        game_play(&best.game, game_computer_move(&best.game));
    }
    const int32_t plies = best.game.ply;
    game_free(&best.game);
    return plies;
}

static void credit(Round *round) {
    if (round->credited) {
        return;
    }
    Progress *progress = &round->profile->progress;
    const bool fastest = round->game.ply <= fewest_plies(round);
    round->attempt.hinted |= autosave_has_hinted_attempt(progress->store, round->level.name);
    answer_note_found(round);
    progress_begin_change(progress);
    round->answer_known |= answer_is_known(round);
    round->solved_before =
        stars(round->profile, &round->level) != 0 || puzzle_is_solved(progress, round->level.name);
    round->credited = true;
    if (round->level.streak_day > 0) {
        lengthen_streak(round);
    }
    round->earned = stars_of_fixed_board(round, fastest);
    if (round->earned != 0) {
        award(round->profile, &round->level, round->earned);
    } else {
        progress_add(progress, ACHIEVED_FINISH, round->level.name, FIRST_TWO_STARS);
    }
    progress_end_change(progress);
}

const LevelKind puzzle_kind = {
    .flow = &coached_flow,
    .begin = begin,
    .save = save,
    .credit = credit,
    .stars = stars,
    .has_fixed_board = true,
    .note_mistake = answer_note_missed,
    .tell_result = stars_tell,
};
