/* Maps solved with a king who may stand still, against the search that knows only the rules. */
#include "support/testing.h"

#include "engine/maze/outlook.h"
#include "support/drawings.h"
#include "support/waiting_oracle.h"

START_TEST(the_solver_lets_either_king_stand_still) {
    Random random = {38};
    for (int32_t i = 0; i < sample_size(300); i++) {
        const BoardDrawing drawing = (i % 2 == 0 ? random_map : random_race)(&random, 6, 4);
        const Maze maze = map_of_drawing(&drawing).maze;
        const Waiting waiting = {maze.is_race ? (King)random_below(&random, 2) : WHITE,
                                 (King)random_below(&random, 2)};
        MazeOutlook outlook = {.solution = maze_solve(&maze)};
        WaitingOracle oracle = {.maze = &maze};
        for (int32_t n = 0; n < 2 * 24 * 24; n++) {
            const Kings kings = {{{n % 6 + 1, n / 6 % 4 + 1}, {n / 24 % 6 + 1, n / 144 % 4 + 1}},
                                 (King)(n / 576)};
            const King moved = king_other(kings.to_move);
            REQUIRE(maze_is_flag(&maze, kings.to_move, kings.at[kings.to_move]) ||
                    (moved != waiting.attacker && maze_is_flag(&maze, moved, kings.at[moved])) ||
                    outlook_moves_with(&outlook, waiting, &kings) ==
                        waiting_oracle_moves(&oracle, waiting.attacker,
                                             waiting.waiter == waiting.attacker ? ATTACKER_WAITS
                                                                                : DEFENDER_WAITS,
                                             &kings));
        }
        waiting_oracle_free(&oracle);
        outlook_free(&outlook);
    }
}
END_TEST

TEST_GROUP(waiting, the_solver_lets_either_king_stand_still)
