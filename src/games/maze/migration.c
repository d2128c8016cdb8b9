#include "games/maze/migration.h"

#include "games/maze/position.h"
#include "games/maze/variants.h"

void maze_migrate(Game *game) {
    MazeStart *start = game->start.value;
    if (!start->chess || game->record_version >= FIRST_RECORD_WITH_RACES || game->count == 0) {
        return;
    }
    const Maze earlier = maze_without_race(&start->maze, '#');
    const MazeEnding ending = maze_end(game);
    if (ending == MAZE_REPETITION ||
        (ending != MAZE_FLAG && maze_ending(&earlier, maze_kings(game)) == MAZE_NO_MOVE)) {
        start->maze = earlier;
        history_forget_solutions(&maze_game(game)->history);
        game->variant = maze_variant_of(start);
        game->end_ply = game->count;
        game->end_state = GAME_IS_FINISHED;
        game->result = RESULT_SECOND_WINS;
    }
}
