#include "cli/analyze.h"

#include "base/output.h"
#include "cli/batch.h"
#include "engine/chase/solver.h"
#include "engine/coloring/analysis.h"
#include "engine/maze/solver.h"
#include "games/chase/start.h"
#include "games/coloring/grid.h"
#include "games/list.h"
#include "games/maze/start.h"
#include "model/level_file.h"

#include <string.h>

static void print_conflicts(const Board *board) {
    print_line("winner: alice");
    for (CellPair pair = {0}; board_next_conflict(board, &pair);) {
        print("conflict: %d,%d %d,%d\n", board_row(board, pair.first),
              board_column(board, pair.first), board_row(board, pair.second),
              board_column(board, pair.second));
    }
}

static void print_winner(bool alice_wins, ColorSet winning) {
    print("winner: %s\nwinning colors:%s", alice_wins ? "alice" : "bob",
          winning == 0 ? " none" : "");
    for (Color color = 1; color <= COLORS; color++) {
        if (colors_have(winning, color)) {
            print(" %d", color);
        }
    }
    print_line("");
}

static void analyze_coloring(const Options *options, Reader *reader) {
    Board board;
    Analysis analysis = {0};
    if (!grid_read(reader, &board)) {
        return;
    }
    if (board.conflicts > 0) {
        print_conflicts(&board);
    } else {
        analysis_run(&analysis, &board);
        print_winner(!analysis.bob_wins, analysis.winning);
        print("safe moves: %d\n", analysis.safe_moves);
    }
    const bool lists = options->given[OPTION_MOVES] && analysis.safe_moves > 0;
    for (Cell cell = 0; lists && cell < board.span; cell++) {
        for (Color color = 1; color <= COLORS; color++) {
            if (colors_have(analysis_safe(&analysis, cell), color)) {
                print_token(&board, (Token){cell, color});
            }
        }
    }
    analysis_free(&analysis);
    board_free(&board);
}

static void analyze_chase(const Options *options, Reader *reader) {
    ChaseStart start;
    ChaseBoard arena;
    (void)options;
    if (!chase_read(reader, &start)) {
        return;
    }
    const Chase chase = chase_start(&start, &arena);
    Solver *solver = solver_new(&arena);
    const int32_t turns = solver_turns(solver, &chase);
    print_winner(turns >= 0, turns == 0 ? ALL_COLORS : solver_winning_colors(solver, &chase));
    print("turns: %s\n", turns >= 0 ? phrase("%d", turns) : "none");
    solver_free(solver);
}

/* Squares are listed by x, then y. */
static Square nth_square(const Maze *maze, int32_t n) {
    return (Square){n / maze->rows + 1, n % maze->rows + 1};
}

static void print_good_moves(const MazeSolution *solution, const MazeStart *start) {
    Text moves = {0};
    for (int32_t i = 0; i < 9; i++) {
        const Step step = {(int8_t)(i / 3 - 1), (int8_t)(i % 3 - 1)};
        const Square to = square_after(start->kings.at[start->kings.to_move], step);
        if ((step.dx != 0 || step.dy != 0) && maze_is_good(solution, &start->kings, step)) {
            text_add_item(&moves, " ", maze_square_name(start, to));
        }
    }
    print("good moves: %s\n", moves.length > 0 ? text_to_phrase(&moves) : "none");
}

static void print_squares(const MazeSolution *solution, const MazeStart *start) {
    const int32_t count = start->maze.columns * start->maze.rows;
    for (int32_t i = 0; i < count && !output_failed(); i++) {
        const int32_t mark = phrases_mark();
        const Square white = nth_square(&start->maze, i);
        Text partners = {0};
        for (Square black = {1, 1}; black.x <= start->maze.columns; black.x++) {
            for (black.y = 1; black.y <= start->maze.rows; black.y++) {
                if (maze_lists_pair(solution, start, white, black)) {
                    text_add(&partners, " %s", maze_square_name(start, black));
                }
            }
        }
        if (partners.length > 0) {
            print("%s:%s\n", maze_square_name(start, white), partners.bytes);
        }
        text_free(&partners);
        phrases_release(mark);
    }
}

static void analyze_maze(const Options *options, Reader *reader) {
    MazeStart start;
    if (!(options->fen != NULL ? maze_read_fen : maze_read)(reader, &start)) {
        return;
    }
    MazeSolution *solution = maze_solve(&start.maze);
    const MazeWinner winner = maze_winner(solution, &start.kings);
    const int32_t moves =
        winner == WINNER_NONE ? -1 : maze_moves_of(solution, (King)winner, &start.kings);
    const char *const names[] = {[WINNER_WHITE] = "white",
                                 [WINNER_BLACK] = "black",
                                 [WINNER_NONE] = start.chess ? "neither" : "draw"};
    print("%s: %s\nmoves: %s\n", start.chess ? "first capture" : "winner", names[winner],
          moves >= 0 ? phrase("%d", moves) : "none");
    print_good_moves(solution, &start);
    if (options->given[OPTION_SQUARES]) {
        print_squares(solution, &start);
    }
    maze_solution_free(solution);
}

static Status analyze_fen(const Options *options) {
    Reader reader;
    Phrase error = "";
    reader_from_memory(&reader, "", options->fen, strlen(options->fen));
    analyze_maze(options, &reader);
    return reader_close(&reader, &error) ? STATUS_DONE : complain(phrase("--fen: %s", error));
}

static void analyze_file(const Options *options, Reader *reader) {
    static const InputHandler answers[SUBJECTS] = {[SUBJECT_COLORING] = analyze_coloring,
                                                   [SUBJECT_CHASE] = analyze_chase,
                                                   [SUBJECT_MAZE] = analyze_maze};
    static const Command played_with[SUBJECTS] = {[SUBJECT_COLORING] = COMMAND_COLOR,
                                                  [SUBJECT_CHASE] = COMMAND_CHASE,
                                                  [SUBJECT_MAZE] = COMMAND_MAZE};
    if (level_file_unwrap(reader, all_games, command_table[played_with[options->subject]].game)) {
        answers[options->subject](options, reader);
    }
}

Status run_analyze(const Options *options) {
    return options->fen != NULL ? analyze_fen(options) : answer_input(options, analyze_file);
}
