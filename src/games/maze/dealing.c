#include "games/maze/dealing.h"

#include "engine/maze/deal.h"
#include "games/maze/position.h"
#include "model/words.h"

static Start start_among(MazeTwins twins, Result result) {
    const MazeWinner winner =
        result == RESULT_DRAW ? WINNER_NONE : (MazeWinner)result_winner(result);
    return start_of(&maze_start_type, &(MazeStart){twins.maze, .kings = twins.won_by[winner]});
}

static Start deal_maze(int32_t grade, uint64_t seed, Result result) {
    return start_among(maze_deal(grade, seed), result);
}

static Start deal_race(int32_t grade, uint64_t seed, Result result) {
    return start_among(race_deal(grade, seed), result);
}

static Phrase say_task(const Scene *scene) {
    const Maze *maze = maze_of(scene->game);
    const char *task = maze->is_race
                           ? _("White moves first. The first king on a flag of his color wins, and "
                               "neither may enter the other's. No move, or no progress, is a draw.")
                           : _("White moves first. He wins on a flag, which Black may not enter. "
                               "Black wins by keeping him off, or if a king has no move.");
    return phrase(maze_has_dots(maze) ? _("%s Kings must move, and never touch. Only the king of "
                                          "its color may step on a dot.")
                                      : _("%s Kings must move, and never touch."),
                  task);
}

/* A person walks his own win home, since he can still spoil it. */
static Phrase why_plain(const Game *game) {
    enum { MOVES_TO_HOLD = 5, MOVES_TO_HOLD_A_PERSON = 8, LEAST_PLIES = 4, LEAST_WALK = 3 };
    MazeHistory *history = &maze_game(game)->history;
    const Side rival = side_other(game_to_move(game));
    if (maze_has_stalled(history, setup_role(&game->setup) == ROLE_BOTH ? MOVES_TO_HOLD_A_PERSON
                                                                        : MOVES_TO_HOLD)) {
        return maze_of(game)->is_race
                   ? _("Neither king gets any nearer, and neither can force a way.")
                   : _("White gets no nearer, and cannot force a way.");
    }
    return game->setup.seats[rival] == SEAT_COMPUTER && game->ply >= LEAST_PLIES &&
                   maze_free_walk(history, (King)rival) >= LEAST_WALK
               ? phrase(_("%s now walks to a flag, and cannot even be delayed."),
                        words_side(game->setup.type, rival))
               : NULL;
}

static bool put_piece(Start *start, Side side, Square square) {
    MazeStart *changed = start->value;
    const Maze *maze = &changed->maze;
    Kings *kings = &changed->kings;
    kings->at[side] = square;
    return maze_can_place(maze, kings->at[WHITE], kings->at[BLACK]) &&
           !maze_is_flag(maze, (King)side, square) && maze_ending(maze, kings) == MAZE_OPEN;
}

const Dealing maze_dealing = {"maze",    N_("Mazes"), "maze",    false,    MAZE_PROBING,
                              deal_maze, say_task,    why_plain, put_piece};
const Dealing race_dealing = {"race",    N_("Races"), "race",    true,     MAZE_PROBING,
                              deal_race, say_task,    why_plain, put_piece};
