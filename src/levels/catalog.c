/* Which levels there are, in what order, and the game that each is. */
#include "levels/level.h"

#include "base/clock.h"

#include <string.h>

#define RUNG_PREFIX "rung-"

static Level level_named(AchievementKind feat, const char *name) {
    return (Level){.feat = feat, .name = path_of("%s", name), .stages = 1, .day = clock_today()};
}

Level level_of_rung(int32_t rung) {
    return level_named(ACHIEVED_RUNG, phrase("%d", rung));
}

Level level_of_puzzle(Puzzle puzzle) {
    return level_named(ACHIEVED_PUZZLE, puzzle_name(puzzle));
}

Level level_of_file(const char *path) {
    const char *name = store_name(path);
    return strncmp(name, RUNG_PREFIX, strlen(RUNG_PREFIX)) == 0
               ? level_named(ACHIEVED_RUNG, name + strlen(RUNG_PREFIX))
               : level_named(ACHIEVED_LESSON, name);
}

static const char *file_name(const Level *level) {
    return phrase("%s%s", level->feat == ACHIEVED_RUNG ? RUNG_PREFIX : "", level->name.text);
}

Credit level_stars(const Level *level, const Progress *progress) {
    return progress_of(progress, level->feat, level->name.text);
}

bool level_was_skipped(const Level *level, const Progress *progress) {
    return (progress_of(progress, ACHIEVED_SKIP, file_name(level)) != 0);
}

void level_note_skip(const Level *level, Progress *progress) {
    if (level->feat != ACHIEVED_PUZZLE && level_stars(level, progress) == 0) {
        progress_add(progress, ACHIEVED_SKIP, file_name(level), CREDIT_PLAIN);
    }
}

Level level_unsolved(const Progress *progress, Puzzle from) {
    while ((progress_of(progress, ACHIEVED_PUZZLE, puzzle_name(from)) != 0)) {
        from.number++;
    }
    return level_of_puzzle(from);
}

bool level_find(const Store *store, const char *name, Level *level, Phrase *error) {
    const Path file = store_find(store, SHELF_LESSONS, name);
    Puzzle puzzle;
    if (file.text[0] != '\0') {
        *level = level_of_file(file.text);
        return true;
    }
    if (puzzle_parse(store->games, name, &puzzle, error)) {
        *level = level_of_puzzle(puzzle);
        return true;
    }
    return fail(error, "%s; 'parity puzzle --list' has the levels", *error);
}

/* By holding the key of that action, or with ACTION_NONE by best play. */
static bool is_won(const Game *rung, Action held) {
    Game game = game_restarted(rung);
    while (!game_over(&game)) {
        const Scene scene = {&game, .viewer = setup_role(&game.setup), .awaits_move = true};
        game_play(&game, held != ACTION_NONE && game_human_to_move(&game)
                             ? game.setup.type->controls.press(&scene, held).move
                             : game_computer_move(&game));
    }
    const bool won = game.winner == level_solver(&game);
    game_free(&game);
    return won;
}

static bool is_won_idly(const Game *rung) {
    bool won = false;
    for (int32_t i = 0; i < rung->setup.type->controls.keys.count && !won; i++) {
        won = is_won(rung, (Action)(ACTION_OWN + i));
    }
    return won;
}

/* A careless opponent may happen to make no slip, or one that any idle key punishes. */
static void choose_seed(Game *rung, uint64_t seed) {
    enum { MOST_TRIES = 10000 };
    for (uint64_t tries = 0; tries < MOST_TRIES; tries++) {
        rung->setup.seed = (seed + tries) & INT64_MAX;
        if (is_won(rung, ACTION_NONE) && (rung->setup.rung == 1 || !is_won_idly(rung))) {
            return;
        }
    }
}

static bool open_file(const Store *store, const Level *level, uint64_t seed, Game *game,
                      Phrase *error) {
    const Path path = store_find(store, SHELF_LESSONS, file_name(level));
    if (path.text[0] == '\0') {
        return fail(error, "there is no level %s in %s", quoted(file_name(level)),
                    escaped(store->data.text));
    }
    if (!record_load(path.text, store->games, RECORD_WHOLE, game, error)) {
        return false;
    }
    if (setup_role(&game->setup) != role_of(level_solver(game))) {
        game_free(game);
        return fail(error, "%s: a level needs one human and one computer player",
                    escaped(path.text));
    }
    text_clear(&game->chapter);
    if (game->setup.rung > 0) {
        choose_seed(game, seed);
    }
    return true;
}

static bool open_puzzle(GameList games, Level *level, Game *game, Phrase *error) {
    Puzzle puzzle;
    if (!puzzle_parse(games, level->name.text, &puzzle, error)) {
        return false;
    }
    const PuzzleBoard board = puzzle.kind->make(puzzle.level, puzzle.number, level->stage);
    Setup setup = setup_of_best_players(puzzle.type);
    setup.seed = (uint64_t)puzzle.number;
    setup_seat(&setup, role_of(puzzle.kind->solver));
    level->daily = same_word(level->name.text, puzzle_name(puzzle_of_day(games, level->day)));
    level->stages = 1 + board.further_stages;
    *game = game_new(&setup, board.start);
    game->goal_moves = board.goal_moves;
    text_add(&game->title, "Puzzle %s", level->name.text);
    text_set(game_annotate(game), board.task);
    text_set(&game->moral, board.moral != NULL ? board.moral : "");
    if (board.has_first_move) {
        game_play(game, board.first_move);
    }
    return true;
}

bool level_open(const Store *store, Level *level, uint64_t seed, Game *game, Phrase *error) {
    const bool opened = level->feat == ACHIEVED_PUZZLE
                            ? open_puzzle(store->games, level, game, error)
                            : open_file(store, level, seed, game, error);
    level->start_ply = opened ? game->ply : 0;
    level->mistake_ply = 0;
    level->earned = 0;
    return opened;
}

static bool next_in_campaign(const Store *store, Level *level) {
    Strings paths = {0};
    int32_t next = 1;
    store_list(store, SHELF_LESSONS, &paths);
    while (next < paths.count && !same_word(store_name(paths.items[next - 1]), file_name(level))) {
        next++;
    }
    const bool found = next < paths.count;
    *level = found ? level_of_file(paths.items[next]) : *level;
    strings_free(&paths);
    return found;
}

bool level_next(const Progress *progress, Level *level) {
    Puzzle puzzle;
    if (level->feat != ACHIEVED_PUZZLE) {
        return next_in_campaign(progress->store, level);
    }
    if (level->stage + 1 < level->stages) {
        level->stage++;
    } else if (puzzle_parse(progress->store->games, level->name.text, &puzzle, NULL)) {
        /* Past this one, if it is being skipped. */
        puzzle.number =
            level->earned == 0 && puzzle.number < PUZZLE_NUMBER_MOST ? puzzle.number + 1 : 1;
        *level = level_unsolved(progress, puzzle);
    }
    return true;
}
