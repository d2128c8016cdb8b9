#include "support/games.h"

#include "games/chase/chase.h"
#include "games/coloring/coloring.h"
#include "games/kings/kings.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "levels/catalog.h"
#include "support/chase_oracle.h"
#include "support/maze_oracle.h"
#include "support/oracle.h"
#include "support/race_oracle.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>

Game start_game(const GameType *type, const char *lines, uint64_t seed) {
    Phrase record = phrase("parity record 3\ngame %s\n%s", type->name, lines);
    Phrase error = "";
    Reader reader;
    Game game;
    reader_from_memory(&reader, "", record, strlen(record));
    record_read(&reader, (GameList){&type, 1}, RECORD_WHOLE, &game, NULL);
    const bool read = reader_close(&reader, &error);
    insist(read, error);
    game.setup = setup_default(type);
    game.setup.seed = seed;
    setup_seat(&game.setup, ROLE_NONE);
    return game;
}

Phrase offered_start(const GameType *type, int32_t index, uint64_t seed, Role role) {
    Start start =
        type->grading != NULL
            ? type->frozen->board(index + 1, seed, role == ROLE_SECOND ? SIDE_SECOND : SIDE_FIRST)
            : type->starts.make(index, role);
    Phrase lines = start_lines(&start);
    start_free(&start);
    return lines;
}

const char *typed_step(Move move) {
    static const char *const names[3][3] = {
        {"down-left", "down", "down-right"}, {"left", "", "right"}, {"up-left", "up", "up-right"}};
    return names[move.y + 1][move.x + 1];
}

Profile *source_profile(void) {
    static Profile profile;
    if (profile.catalog == NULL) {
        profile_init(&profile, all_games, &level_catalog, "parity");
        profile.store = (Store){all_games, .data = path_of(SOURCE_DIR "/data")};
    }
    return &profile;
}

const Store *source_store(void) {
    return &source_profile()->store;
}

Round open_round(const char *name, int32_t stage) {
    Level level;
    Round round;
    insist(level_find(source_profile(), name, &level, NULL) &&
               round_open(&round, source_profile(), &level, stage, NULL),
           name);
    return round;
}

Game open_level(const char *name) {
    Round round = open_round(name, 0);
    const Game game = game_take(&round.game);
    round_free(&round);
    return game;
}

Round begin_rung(int32_t rung, uint64_t seed) {
    Round round = open_round(phrase("rung-%d", rung), 0);
    source_profile()->seed = seed;
    round.level.kind->begin(&round);
    return round;
}

static bool alice_wins_chase(const Game *game) {
    const Chase *chase = chase_of(game);
    const ChaseStart grid = chase_now(game);
    if (chase->conflict || oracle_chase_dead(&grid)) {
        return true;
    }
    if (chase->bob_to_move) {
        return oracle_chase_wins_with(&grid, chase->ban);
    }
    return oracle_chase_wins(&grid);
}

static Side leader_without_draws(const Game *game) {
    if (game->setup.type == &chase_type) {
        return alice_wins_chase(game) ? SIDE_FIRST : SIDE_SECOND;
    }
    if (game->setup.type == &kings_type) {
        return side_of_king(oracle_king_winner(kings_of(game)));
    }
    if (game->setup.type == &maze_type) {
        MazeOracle *oracle = maze_oracle_new(maze_of(game));
        const bool white_wins = maze_oracle_moves(oracle, maze_kings(game)) >= 0;
        maze_oracle_free(oracle);
        return side_of_king(white_wins ? WHITE : BLACK);
    }
    const Grid grid = grid_of(board_of(game));
    const Color ban = coloring_ban(game);
    const bool bob_wins =
        ban == EMPTY ? oracle_bob_wins(&grid) : !colors_have(oracle_winning_colors(&grid), ban);
    return bob_wins && board_of(game)->conflicts == 0 ? SIDE_SECOND : SIDE_FIRST;
}

Result oracle_result(const Game *game) {
    if (game->setup.type != &maze_type || !maze_of(game)->is_race) {
        return win_for(leader_without_draws(game));
    }
    RaceOracle *oracle = race_oracle_new(maze_of(game), NULL, 0);
    const MazeWinner winner = race_oracle_value(oracle, maze_kings(game)).winner;
    race_oracle_free(oracle);
    return winner == WINNER_NONE ? RESULT_DRAW : win_for(side_of_king((King)winner));
}

Side oracle_leader(const Game *game) {
    const Result result = oracle_result(game);
    insist(result != RESULT_DRAW, "a game with a winner");
    return result_winner(result);
}

bool goal_is_reached(const Round *round, int32_t made) {
    const int32_t goal = round->attempt.goal_moves;
    return game_over(&round->game) || (goal > 0 && made == goal);
}

static int by_file_name(const void *a, const void *b) {
    return strcmp(path_last(*(char *const *)a), path_last(*(char *const *)b));
}

void list_levels(Strings *paths) {
    list_files(SOURCE_DIR "/data/lessons", RECORD_SUFFIX, paths);
    list_files(SOURCE_DIR "/data/extras", RECORD_SUFFIX, paths);
    qsort(paths->items, (size_t)paths->count, sizeof(char *), by_file_name);
}
