#include "games/coloring/secret.h"

bool secret_is_shown(const Game *game) {
    return coloring_bob_is(game, BOB_CHECKERBOARD) && coloring_stage(game) != CHECKERBOARD_BROKEN;
}

ColorSet secret_colors(const Game *game, Cell cell) {
    return color_bit(checkerboard_color(cell)) |
           (coloring_stage(game) != CHECKERBOARD_OPEN ? color_bit(3) : 0);
}

const char *secret_advice(const Game *game) {
    switch (coloring_stage(game)) {
    case CHECKERBOARD_DARK_FULL:
        return _("Now the dark cells are full. A light cell touches only 1s, so 3 is as safe there "
                 "as 2.");
    case CHECKERBOARD_LIGHT_FULL:
        return _("Now the light cells are full. A dark cell touches only 2s, so 3 is as safe there "
                 "as 1.");
    case CHECKERBOARD_OPEN:
    case CHECKERBOARD_BROKEN:
        break;
    }
    return _("Dark cells get 1 and light cells get 2. Only one of the two can be banned, so the "
             "other is always free.");
}

/* The shade that was filled last is that of the last token. */
static const char *sum_up(const Board *board) {
    return !cell_is_dark(board_last_token(board).cell)
               ? _("Bob put 1 on dark or 2 on light, whichever was free. With the dark cells full, "
                   "no two empty cells touched, so 3 was safe too.")
               : _("Bob put 1 on dark or 2 on light, whichever was free. With the light cells "
                   "full, no two empty cells touched, so 3 was safe too.");
}

const char *secret_words(const Scene *scene) {
    const Game *game = scene->game;
    if (!secret_is_shown(game)) {
        return "";
    }
    return board_full(board_of(game)) ? sum_up(board_of(game)) : secret_advice(game);
}
