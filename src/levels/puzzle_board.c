#include "levels/puzzle_board.h"

#include "table/words.h"

void puzzle_board_set_up(Round *round, const GameType *type, Side solver, int32_t seed,
                         PuzzleBoard board) {
    Game *game = &round->game;
    Attempt *attempt = &round->attempt;
    Setup setup = setup_of_best_players(type);
    setup.seed = (uint64_t)seed;
    setup_seat(&setup, role_of(solver));
    *game = game_new(&setup, board.start);
    text_add(&game->title, PUZZLE_TITLE, round->level.name);
    text_set(game_annotate(game), board.task);
    if (board.has_first_move) {
        game_play(game, board.first_move);
    }
    attempt->goal_moves = board.goal_moves;
    attempt->further_stages = board.further_stages;
    text_set(&attempt->moral, board.moral != NULL ? board.moral : "");
}
