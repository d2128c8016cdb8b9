#include "levels/kinds/puzzle.h"

#include "levels/coached.h"
#include "levels/half_done.h"

Level puzzle_level(Puzzle puzzle) {
    return (Level){&puzzle_kind, .name = lasting(puzzle_name(puzzle))};
}

Level puzzle_unsolved(const Profile *profile, Puzzle from) {
    while (progress_of(&profile->progress, ACHIEVED_PUZZLE, puzzle_name(from)) != 0) {
        from.number++;
    }
    return puzzle_level(from);
}

static bool find(Profile *profile, const char *name, Level *level, Phrase *error) {
    Puzzle puzzle;
    if (!puzzle_parse(profile->store.games, name, &puzzle, error)) {
        return false;
    }
    *level = puzzle_level(puzzle);
    return true;
}

void puzzle_set_up(Round *round, Puzzle puzzle) {
    Game *game = &round->game;
    Attempt *attempt = &round->attempt;
    const PuzzleBoard board = puzzle.kind->make(puzzle.difficulty, puzzle.number, attempt->stage);
    Setup setup = setup_of_best_players(puzzle.type);
    setup.seed = (uint64_t)puzzle.number;
    setup_seat(&setup, role_of(puzzle.kind->solver));
    *game = game_new(&setup, board.start);
    text_add(&game->title, "Puzzle %s", round->level.name);
    text_set(game_annotate(game), board.task);
    if (board.has_first_move) {
        game_play(game, board.first_move);
    }
    attempt->goal_moves = board.goal_moves;
    attempt->further_stages = board.further_stages;
    text_set(&attempt->moral, board.moral != NULL ? board.moral : "");
}

bool puzzle_open(Round *round, Phrase *error) {
    Puzzle puzzle;
    if (!puzzle_parse(round->profile->store.games, round->level.name, &puzzle, error)) {
        return false;
    }
    puzzle_set_up(round, puzzle);
    return true;
}

void puzzle_credit(Round *round) {
    round->earned = coached_stars(round);
    progress_add(&round->profile->progress, ACHIEVED_PUZZLE, round->level.name, round->earned);
}

Credit puzzle_stars(const Profile *profile, const Level *level) {
    return progress_of(&profile->progress, ACHIEVED_PUZZLE, level->name);
}

/* The lowest unsolved one of its kind and level; past this one if it has not just been solved. */
bool puzzle_next(const Round *round, Level *level) {
    Puzzle puzzle;
    if (!puzzle_parse(round->profile->store.games, round->level.name, &puzzle, NULL)) {
        return false;
    }
    puzzle.number =
        round->earned == 0 && puzzle.number < PUZZLE_NUMBER_MOST ? puzzle.number + 1 : 1;
    *level = puzzle_unsolved(round->profile, puzzle);
    return true;
}

const LevelKind puzzle_kind = {
    .rules = &coached_rules,
    .find = find,
    .open = puzzle_open,
    .begin = half_done_resume,
    .credit = puzzle_credit,
    .stars = puzzle_stars,
    .next = puzzle_next,
    .next_label = "next puzzle",
    .skip = puzzle_next,
    .tell_stars = coached_tell_stars,
};
