/* Which levels there are, in what order, and the game that each is. */
#include "levels/level.h"

#include "base/clock.h"

#include <stdlib.h>

static Level level_named(Feat feat, const char *name) {
    return (Level){.feat = feat, .name = path_of("%s", name), .stages = 1, .day = clock_today()};
}

Level level_of_rung(int32_t rung) {
    return level_named(FEAT_RUNG, phrase("%d", rung));
}

static int32_t rung_of(const Level *level) {
    return (int32_t)strtol(level->name.text, NULL, 10);
}

Level level_unsolved(const Progress *progress, Puzzle from) {
    while (progress_has(progress, FEAT_PUZZLE, puzzle_name(from))) {
        from.number++;
    }
    return level_named(FEAT_PUZZLE, puzzle_name(from));
}

const GameType *ladder_type(GameList games) {
    for (int32_t i = 0; i < games.count; i++) {
        if (games.types[i]->rung_count > 0) {
            return games.types[i];
        }
    }
    return NULL;
}

bool level_find(const Store *store, const char *name, Level *level, const char **error) {
    const Path lesson = store_find(store, SHELF_LESSONS, name);
    Puzzle puzzle;
    if (lesson.text[0] != '\0') {
        *level = level_named(FEAT_LESSON, store_name(lesson.text));
        return true;
    }
    if (puzzle_parse(store->games, name, &puzzle, error)) {
        *level = level_named(FEAT_PUZZLE, puzzle_name(puzzle));
        return true;
    }
    return fail(error, "%s; 'parity puzzle --list' has the lessons", *error);
}

static bool best_play_wins(const Setup *setup, const char *start) {
    Game game;
    record_start(setup, start, &game, NULL);
    while (!game_over(&game)) {
        game_play(&game, game_computer_move(&game));
    }
    const bool won = game.winner == level_solver(&game);
    game_free(&game);
    return won;
}

static bool open_rung(const GameType *type, int32_t rung, uint64_t seed, Game *game) {
    const char *start = type->starts.lines(type->rungs[rung - 1].start, seed, ROLE_FIRST);
    Setup setup = setup_default(type);
    setup_seat(&setup, ROLE_FIRST);
    setup.players[SIDE_SECOND] = type->rungs[rung - 1].player;
    setup.rung = rung;
    setup.seed = seed;
    /* A careless opponent may happen to play a whole game without a slip. */
    while (!best_play_wins(&setup, start)) {
        setup.seed = (setup.seed + 1) & INT64_MAX;
    }
    return record_start(&setup, start, game, NULL);
}

static bool open_lesson(const Store *store, const char *name, Game *game, const char **error) {
    const Path path = store_find(store, SHELF_LESSONS, name);
    if (!record_load(path.text, store->games, RECORD_WHOLE, game, error)) {
        return false;
    }
    if (setup_role(&game->setup) != role_of(level_solver(game))) {
        game_free(game);
        return fail(error, "%s: a lesson needs one human and one computer player",
                    escaped(path.text));
    }
    return true;
}

static bool open_puzzle(GameList games, Level *level, Game *game, const char **error) {
    Puzzle puzzle;
    if (!puzzle_parse(games, level->name.text, &puzzle, error)) {
        return false;
    }
    const SideType *sides = puzzle.type->sides;
    Setup setup = {puzzle.type,
                   .players = {sides[SIDE_FIRST].best_player, sides[SIDE_SECOND].best_player},
                   .seed = (uint64_t)puzzle.number};
    setup_seat(&setup, role_of(puzzle.kind->solver));
    level->stages = puzzle.kind->staged ? puzzle.level : 1;
    return record_start(&setup,
                        phrase("title Puzzle %s\n%s", level->name.text,
                               puzzle.kind->lines(puzzle.level, puzzle.number, level->stage)),
                        game, error);
}

bool level_open(const Store *store, Level *level, uint64_t seed, Game *game, const char **error) {
    const bool opened =
        level->feat == FEAT_RUNG ? open_rung(ladder_type(store->games), rung_of(level), seed, game)
        : level->feat == FEAT_LESSON ? open_lesson(store, level->name.text, game, error)
                                     : open_puzzle(store->games, level, game, error);
    level->start_ply = opened ? game->ply : 0;
    level->mistake_ply = 0;
    return opened;
}

static bool next_lesson(const Store *store, Level *level) {
    Strings paths = {0};
    int32_t next = 1;
    store_list(store, SHELF_LESSONS, &paths);
    while (next < paths.count && !same_word(store_name(paths.items[next - 1]), level->name.text)) {
        next++;
    }
    const bool found = next < paths.count;
    *level = found ? level_named(FEAT_LESSON, store_name(paths.items[next])) : *level;
    strings_free(&paths);
    return found;
}

bool level_next(const Progress *progress, Level *level) {
    const GameList games = progress->store->games;
    Puzzle puzzle;
    if (level->stage + 1 < level->stages) {
        level->stage++;
    } else if (level->feat == FEAT_LESSON) {
        return next_lesson(progress->store, level);
    } else if (level->feat == FEAT_RUNG && rung_of(level) < ladder_type(games)->rung_count) {
        *level = level_of_rung(rung_of(level) + 1);
    } else if (level->feat == FEAT_PUZZLE && puzzle_parse(games, level->name.text, &puzzle, NULL)) {
        puzzle.number = 1;
        *level = level_unsolved(progress, puzzle);
    } else {
        return false;
    }
    return true;
}
