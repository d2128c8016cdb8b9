/* The exact value of a position, in each game that has a file for one. */
#include "cli/batch.h"

#include "cli/output.h"
#include "engine/chase/solver.h"
#include "engine/coloring/analysis.h"
#include "games/chase/board.h"
#include "games/coloring/grid.h"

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
    Arena arena;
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

Status run_analyze(const Options *options) {
    static const Answer answers[SUBJECTS] = {
        [SUBJECT_COLORING] = analyze_coloring, [SUBJECT_CHASE] = analyze_chase};
    return answer_input(options, answers[options->subject]);
}
