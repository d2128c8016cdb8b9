#include "support/testing.h"

#include "base/files.h"
#include "engine/maze/difficulty.h"
#include "engine/maze/frozen.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "model/record.h"
#include "support/maze_oracle.h"

#define STUDY "......../B......./..+*+.../*+###*+./#-.#-#-./......../......../W......."

START_TEST(decisions_and_detours_match_the_reference) {
    const struct {
        const char *rows;
        int32_t decisions, detour;
    } maps[] = {{"......*/W..B..*/......*", 3, 2},
                {"..W#B*/.....*/.....*/.....*", 4, 5},
                {"W..B.##*/....##.*/.......*/#......*/.......*/..##...*", 7, 7},
                {STUDY, 5, 9}};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        const MazeStart start = maze_drawn(maps[i].rows);
        MazeSolution *solution = maze_solve(&start.maze);
        MazeMeasurer measurer = maze_measurer(solution, &start.maze);
        ck_assert_int_eq(maze_count_only_moves(&measurer, &start.kings), maps[i].decisions);
        ck_assert_int_eq(maze_detour(&measurer, &start.kings), maps[i].detour);
        maze_measurer_free(&measurer);
        maze_solution_free(solution);
    }
}
END_TEST

START_TEST(each_idea_has_its_map) {
    const struct {
        const char *rows;
        MazeIdea idea; /* somewhere in the best line */
        MazeIdea first;
    } maps[] = {
        {"...B/...*/W..*", MAZE_RUN, MAZE_RUN},
        {"#.W./..../*B..", MAZE_OPPOSITION, MAZE_OPPOSITION},
        {"..*../....B/W.*..", MAZE_DISTANT_OPPOSITION, MAZE_DISTANT_OPPOSITION},
        {".....*/W..B.*/.....*", MAZE_OUTFLANKING, MAZE_OPPOSITION},
        {"*.../B.../*..W", MAZE_CORRESPONDING, MAZE_CORRESPONDING},
        {".#..*./W..*B.", MAZE_MINED_SQUARE, MAZE_MINED_SQUARE},
        {"*B.#./.#*W.", MAZE_TRIANGULATION, MAZE_TRIANGULATION},
        {"..*../...../.B*.W", MAZE_TWO_FLAGS, MAZE_TWO_FLAGS},
    };
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        const MazeStart start = maze_drawn(maps[i].rows);
        MazeSolution *solution = maze_solve(&start.maze);
        MazeMeasurer measurer = maze_measurer(solution, &start.maze);
        const MazeIdea first = maze_rough_idea(solution, &start.maze, &start.kings, 0,
                                               maze_line_step(&measurer, &start.kings));
        ck_assert_int_eq(first, maps[i].first);
        ck_assert(maze_line_ideas(&measurer, &start.kings, MAZE_EVERY_MOVE) >> maps[i].idea & 1);
        maze_measurer_free(&measurer);
        maze_solution_free(solution);
    }
}
END_TEST

START_TEST(black_has_the_ideas_of_correspondence) {
    const MazeStart start = maze_drawn(STUDY);
    MazeSolution *solution = maze_solve(&start.maze);
    const Kings after_b2 = {{{2, 2}, {1, 7}}, BLACK};
    const Kings after_c3 = {{{3, 3}, {1, 7}}, BLACK};
    ck_assert_int_eq(maze_rough_idea(solution, &start.maze, &after_b2, 0, (Step){0, 1}),
                     MAZE_CORRESPONDING);
    ck_assert_int_eq(maze_rough_idea(solution, &start.maze, &after_c3, 0, (Step){1, 0}),
                     MAZE_CORRESPONDING);
    maze_solution_free(solution);
}
END_TEST

/* By the oracle alone. `known` holds one more than each count, for maps up to 11×8. */
typedef struct {
    MazeOracle *oracle;
    uint8_t known[2][12][9][12][9];
} Count;

static int32_t oracle_decisions(Count *count, const Kings *kings) {
    const Square w = kings->at[WHITE];
    const Square b = kings->at[BLACK];
    uint8_t *known = &count->known[kings->to_move][w.x][w.y][b.x][b.y];
    const int32_t moves = maze_oracle_moves(count->oracle, kings);
    if (moves == 0 || *known > 0) {
        return moves == 0 ? 0 : *known - 1;
    }
    const bool white = kings->to_move == WHITE;
    int32_t legal = 0;
    int32_t good = 0;
    int32_t fewest = INT32_MAX;
    int32_t most = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        const int32_t left = maze_oracle_moves(count->oracle, &after);
        legal += maze_oracle_allows(count->oracle, &after);
        good += left >= 0;
        if (left == moves - white) {
            const int32_t later = oracle_decisions(count, &after);
            fewest = later < fewest ? later : fewest;
            most = later > most ? later : most;
        }
    }
    *known = (uint8_t)(1 + (white ? fewest + (legal >= 3 && good == 1) : most));
    return *known - 1;
}

static int32_t walk_to_flag(const MazeStart *start) {
    int32_t least = INT32_MAX;
    for (int32_t y = 1; y <= start->maze.rows; y++) {
        const Square flag = {start->maze.columns, y};
        const int32_t steps = maze_walk(&start->maze, WHITE, start->kings.at[WHITE], flag);
        least = maze_is_flag(&start->maze, WHITE, flag) && steps < least ? steps : least;
    }
    return least;
}

START_TEST(puzzles_meet_their_level) {
    const int32_t decisions[] = {2, 4, 7};
    const int32_t detours[] = {1, 3, 3};
    for (int32_t i = 0; i < 45; i++) {
        const MazeStart start = maze_generate_frozen(i % 3 + 1, (uint64_t)i * 7919);
        Count count = {.oracle = maze_oracle_new(&start.maze)};
        ck_assert_int_ge(maze_oracle_moves(count.oracle, &start.kings),
                         walk_to_flag(&start) + detours[i % 3]);
        ck_assert_int_ge(oracle_decisions(&count, &start.kings), decisions[i % 3]);
        maze_oracle_free(count.oracle);

        MazeSolution *solution = maze_solve(&start.maze);
        MazeMeasurer measurer = maze_measurer(solution, &start.maze);
        ck_assert_int_eq(maze_count_only_moves(&measurer, &start.kings),
                         count.known[WHITE][start.kings.at[WHITE].x][start.kings.at[WHITE].y]
                                    [start.kings.at[BLACK].x][start.kings.at[BLACK].y] -
                             1);
        ck_assert(i % 3 < 2 || maze_line_ideas(&measurer, &start.kings, MAZE_ONLY_MOVES) >=
                                   1U << MAZE_CORRESPONDING);
        maze_measurer_free(&measurer);
        maze_solution_free(solution);
    }
}
END_TEST

static bool oracle_presses(const MazeOracle *oracle, const Kings *kings, int32_t turns) {
    for (int32_t i = 0; i < DIRECTIONS && turns > 0; i++) {
        const Kings tried = kings_after(kings, king_steps[i]);
        Kings held = tried;
        int32_t legal = 0;
        int32_t good = 0;
        for (int32_t j = 0; j < DIRECTIONS && maze_oracle_allows(oracle, &tried); j++) {
            const Kings after = kings_after(&tried, king_steps[j]);
            legal += maze_oracle_allows(oracle, &after);
            if (maze_oracle_allows(oracle, &after) && maze_oracle_moves(oracle, &after) < 0) {
                good++;
                held = after;
            }
        }
        if (legal >= 3 && good == 1 && oracle_presses(oracle, &held, turns - 1)) {
            return true;
        }
    }
    return turns == 0;
}

START_TEST(blacks_puzzles_need_only_moves) {
    const int32_t turns[] = {3, 4, 6};
    for (int32_t i = 0; i < 30; i++) {
        const MazeStart start = maze_generate_frozen_for_black(i % 3 + 1, (uint64_t)i);
        MazeOracle *oracle = maze_oracle_new(&start.maze);
        ck_assert(maze_oracle_allows(oracle, &start.kings));
        ck_assert_int_eq(maze_oracle_moves(oracle, &start.kings), -1);
        ck_assert(oracle_presses(oracle, &start.kings, turns[i % 3]));
        maze_oracle_free(oracle);
    }
}
END_TEST

static Phrase spelled(MazeStart start) {
    static char rows[12 * 8];
    char *next = rows;
    for (int32_t y = start.maze.rows; y >= 1; y--) {
        for (int32_t x = 1; x <= start.maze.columns; x++) {
            const Square square = {x, y};
            *next++ = (char)(squares_equal(square, start.kings.at[WHITE]) ? 'W'
                             : squares_equal(square, start.kings.at[BLACK])
                                 ? 'B'
                                 : maze_mark(&start.maze, square));
        }
        *next++ = y > 1 ? '/' : '\0';
    }
    return rows;
}

START_TEST(a_name_keeps_its_maze) {
    ck_assert_str_eq(spelled(maze_generate_frozen(1, 1)), ".....*/.B.#.*/...#../W.....");
    ck_assert_str_eq(spelled(maze_generate_frozen(2, 1)),
                     "#......./#......./.......*/.......*/#......*/#W..B..*");
    ck_assert_str_eq(spelled(maze_generate_frozen(3, 1)),
                     ".B........*/...#......*/.........../...##....../W..##....../.........../"
                     "........#../...........");
    ck_assert_str_eq(spelled(maze_generate_frozen_for_black(1, 1)), "....../.....*/.....*/W.#B.*");
    ck_assert_str_eq(spelled(maze_generate_frozen_for_black(2, 1)),
                     "......../......../...#...*/.#B....*/W......*/...#..#*");
    ck_assert_str_eq(spelled(maze_generate_frozen_for_black(3, 1)),
                     "......#...*/###...#...*/..........*/..B......../.#........./.#....#..../"
                     ".#W...#..../......#.#..");
}
END_TEST

START_TEST(each_replay_is_sound_and_shows_its_idea) {
    const struct {
        const char *name;
        MazeIdea idea;
    } replays[] = {{"21-maze-run", MAZE_RUN},
                   {"22-maze-opposition", MAZE_OPPOSITION},
                   {"23-maze-distant", MAZE_DISTANT_OPPOSITION},
                   {"24-maze-outflanking", MAZE_OUTFLANKING},
                   {"25-maze-corresponding", MAZE_CORRESPONDING},
                   {"26-maze-mined-square", MAZE_MINED_SQUARE},
                   {"27-maze-triangulation", MAZE_TRIANGULATION},
                   {"28-maze-two-flags", MAZE_TWO_FLAGS},
                   {"30-study-1901", MAZE_CORRESPONDING}};
    for (int32_t i = 0; i < COUNT_OF(replays); i++) {
        const Path path = path_of(SOURCE_DIR "/data/games/%s" RECORD_SUFFIX, replays[i].name);
        Phrase error = "";
        Game game;
        ck_assert_msg(record_load(path.text, all_games, RECORD_WHOLE, &game, NULL, &error), "%s",
                      error);
        const Kings *history = maze_game(&game)->history.after;
        MazeOracle *oracle = maze_oracle_new(maze_of(&game));
        bool shown = false;
        for (int32_t ply = 0; ply < game.count; ply += 2) {
            const Square from = history[ply].at[WHITE];
            const Square to = history[ply + 1].at[WHITE];
            const Step step = {(int8_t)(to.x - from.x), (int8_t)(to.y - from.y)};
            ck_assert_int_ge(maze_oracle_moves(oracle, &history[ply + 1]), 0);
            shown |= maze_rough_idea(maze_solution(&game), maze_of(&game), history, ply, step) ==
                     replays[i].idea;
        }
        ck_assert_msg(shown && maze_end(&game) == MAZE_FLAG, "%s", replays[i].name);
        maze_oracle_free(oracle);
        game_free(&game);
    }
}
END_TEST

START_TEST(the_squares_that_the_study_names_correspond) {
    const char *pairs[] = {"c4b6", "h4g6", "b2a8", "c1b7", "d1c7", "c2b8", "d2c8", "c3b7", "d3c7"};
    const MazeStart start = maze_drawn(STUDY);
    MazeOracle *oracle = maze_oracle_new(&start.maze);
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        const char *pair = pairs[i];
        Kings kings = {{{pair[0] - 'a' + 1, pair[1] - '0'}, {pair[2] - 'a' + 1, pair[3] - '0'}},
                       WHITE};
        ck_assert_msg(maze_oracle_moves(oracle, &kings) < 0, "%s holds", pair);
        kings.to_move = BLACK;
        ck_assert_msg(maze_oracle_moves(oracle, &kings) > 0, "%s gives way", pair);
    }
    maze_oracle_free(oracle);
}
END_TEST

TEST_GROUP(maze_ideas, decisions_and_detours_match_the_reference, each_idea_has_its_map,
           black_has_the_ideas_of_correspondence, puzzles_meet_their_level,
           blacks_puzzles_need_only_moves, a_name_keeps_its_maze,
           each_replay_is_sound_and_shows_its_idea, the_squares_that_the_study_names_correspond)
