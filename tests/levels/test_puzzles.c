#include "support/testing.h"

#include "levels/task.h"
#include "support/oracle.h"
#include "table/record.h"

enum { PUZZLES_OF_A_KIND = 1000 };

static Puzzle nth(PuzzleKind kind, int32_t number) {
    return (Puzzle){kind, number % LEVELS + 1, number};
}

/* Whether the task takes the move as right. The game is left as it was. */
static bool accepts(Game *game, Move move) {
    Task task = {.start_ply = game->ply};
    task_play(&task, game, move);
    const bool accepted = task.mistake_ply == 0;
    while (task_state(&task, game) == TASK_REFUTING) {
        game_play(game, game_computer_move(game));
    }
    REQUIRE(accepted || task_state(&task, game) == TASK_FAILED);
    task_retry(&task, game);
    REQUIRE(game->ply == task.start_ply);
    return accepted;
}

static void assert_solvable(Game *game) {
    const Task task = {.start_ply = game->ply};
    while (task_state(&task, game) == TASK_OPEN) {
        game_play(game, game_computer_move(game));
    }
    REQUIRE(task_state(&task, game) == TASK_SOLVED);
}

START_TEST(trap_puzzles_have_one_winning_color_a_board) {
    for (int32_t number = 0; number < PUZZLES_OF_A_KIND; number++) {
        const Puzzle puzzle = nth(PUZZLE_TRAP, number);
        ColorSet wins_every_board = ALL_COLORS;
        for (int32_t board = 0; board < puzzle_boards(puzzle); board++) {
            Game game;
            puzzle_make(puzzle, board, &game);
            const Grid grid = grid_of(&game.board);
            const ColorSet winning = oracle_winning_colors(&grid);
            REQUIRE(game.board.conflicts == 0 && colors_count(winning) == 1);
            for (Color color = 1; color <= COLORS; color++) {
                REQUIRE(accepts(&game, (Move){.color = color}) == colors_have(winning, color));
            }
            wins_every_board &= winning;
            assert_solvable(&game);
            game_free(&game);
        }
        ck_assert((wins_every_board != 0) == (puzzle.level == 1));
    }
}
END_TEST

START_TEST(repair_puzzles_accept_exactly_the_safe_moves) {
    for (int32_t number = 0; number < PUZZLES_OF_A_KIND; number++) {
        Game game;
        int32_t repairs = 0;
        puzzle_make(nth(PUZZLE_REPAIR, number), 0, &game);
        const Grid grid = grid_of(&game.board);
        REQUIRE(game.board.conflicts == 0 && !oracle_bob_wins(&grid));
        for (int32_t i = 0; i < board_area(&game.board) * COLORS; i++) {
            const int32_t row = i / COLORS / grid.size;
            const int32_t column = i / COLORS % grid.size;
            const Move move = {
                board_cell(&game.board, row + 1, column + 1), (Color)(i % COLORS + 1), {0}};
            if (grid.at[row][column] == EMPTY && move.color != game_ban(&game)) {
                const bool safe = oracle_safe(&grid, row, column, move.color);
                REQUIRE(accepts(&game, move) == safe);
                REQUIRE(!safe ||
                        move.cell != board_first_empty(&game.board)); /* where the cursor starts */
                repairs += safe;
            }
        }
        ck_assert_int_gt(repairs, 0);
        game_free(&game);
    }
}
END_TEST

START_TEST(king_puzzles_accept_exactly_the_winning_steps) {
    for (int32_t number = 0; number < 2 * PUZZLES_OF_A_KIND; number++) {
        const King solver = number < PUZZLES_OF_A_KIND ? WHITE : BLACK;
        Game game;
        int32_t wrong = 0;
        puzzle_make(nth(solver == WHITE ? PUZZLE_BREAK : PUZZLE_HOLD, number), 0, &game);
        REQUIRE(game.kings.to_move == solver && oracle_king_winner(&game.kings) == solver);
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const Kings after = kings_after(&game.kings, king_steps[i]);
            if (!squares_touch(after.at[WHITE], after.at[BLACK])) {
                REQUIRE(accepts(&game, (Move){.step = king_steps[i]}) ==
                        (oracle_king_winner(&after) == solver));
                wrong += oracle_king_winner(&after) != solver;
            }
        }
        REQUIRE(wrong > 0);
        assert_solvable(&game);
        game_free(&game);
    }
}
END_TEST

/* People pass names on. If this fails, a name has changed its meaning. */
START_TEST(a_name_always_gives_the_same_puzzle) {
    static const char *const pinned[][2] = {
        {"trap-2-481", "row 121.13\nrow 2.2121\nrow 121.13\nrow 232..1\nrow ..1212\nrow ..212."},
        {"REPAIR-3-7", "row 31.1.121\nrow 12..1313\nrow 21..3121\nrow 121.1.13\nrow .1.1.121\nrow "
                       "12..121.\nrow 21..212.\nrow 1.1.12.2"},
        {"break-1-0", "start 10 21 13 22"},
        {"daily-2026-12-25", "row 31.13131\nrow 1313...3\nrow .13.3131\nrow ..1..323\nrow "
                             "3.31.131\nrow 1.12..1.\nrow .131.131\nrow 131.131."},
    };
    for (int32_t i = 0; i < COUNT_OF(pinned); i++) {
        Puzzle puzzle;
        const char *error = "";
        Game game;
        Text record = {0};
        ck_assert(puzzle_parse(pinned[i][0], 0, &puzzle, &error));
        puzzle_make(puzzle, 0, &game);
        record_write(&game, &record);
        ASSERT_HAS(record.bytes, pinned[i][1]);
        text_free(&record);
        game_free(&game);
    }
}
END_TEST

TEST_GROUP(puzzles, trap_puzzles_have_one_winning_color_a_board,
           repair_puzzles_accept_exactly_the_safe_moves,
           king_puzzles_accept_exactly_the_winning_steps, a_name_always_gives_the_same_puzzle)
