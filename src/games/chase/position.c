#include "games/chase/position.h"

ChaseStart chase_now(const Game *game) {
    ChaseStart now = *(const ChaseStart *)game->start.value;
    now.ban = chase_of(game)->ban;
    for (int32_t ply = 1; ply < game->ply; ply += 2) {
        const Move move = game->moves[ply];
        now.at[move.y - 1][move.x - 1] = (char)('0' + move.number);
        now.last = move_place(move);
    }
    return now;
}

ChaseLine chase_line_of(const Game *game) {
    const ChaseGame *position = chase_game(game);
    ChaseLine line = {position->solver, &position->arena, game->setup.seed, game->ply,
                      .after = {position->after[0]}};
    for (int32_t ply = 0; ply < game->ply; ply++) {
        line.moves[ply] = reply_of(game, game->moves[ply]);
        line.after[ply + 1] = position->after[ply + 1];
    }
    return line;
}
