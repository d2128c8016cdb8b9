#include "games/maze/tiles.h"

#include "engine/maze/pawns.h"
#include "games/common/king_steps.h"
#include "table/words.h"

#include <string.h>

/* Without the letters of the pieces. */
static const char letters[SIDES][MOST_LABELS + 1] = {"ACDEFGHIJKLMNOQRSTUVXYZ",
                                                     "acdefghijklmnoqrstuvxyz"};

/* On a large map the letters cover White's surroundings, and move when he leaves them. */
enum { LABEL_REACH = 12, ALL_SHOWN = 10, SOME_SHOWN = 7 };

static int64_t distance(Square a, Square b) {
    return magnitude(a.x - b.x) > magnitude(a.y - b.y) ? magnitude(a.x - b.x)
                                                       : magnitude(a.y - b.y);
}

static void label_square(const Game *game, Square white) {
    MazeGame *position = maze_game(game);
    const Maze *maze = maze_of(game);
    const MazeSolution *solution = history_solution(&position->history);
    Labels *labels = &position->labels;
    uint64_t answers[MAZE_SIDE_MOST] = {0};
    bool any = false;
    for (int32_t y = 1; y <= maze->rows; y++) {
        for (uint64_t row = maze_corresponding_row(solution, white, y); row != 0; row &= row - 1) {
            const Square black = {__builtin_ctzll(row) + 1, y};
            if (maze_lists_pair(solution, maze_start_of(game), white, black)) {
                answers[y - 1] |= UINT64_C(1) << (black.x - 1);
                any = true;
            }
        }
    }
    int32_t label = 0;
    while (label < labels->count && memcmp(labels->black[label], answers, sizeof answers) != 0) {
        label++;
    }
    if (any && label < MOST_LABELS) {
        memcpy(labels->black[label], answers, sizeof answers);
        labels->count = greater(labels->count, label + 1);
        labels->white[white.y - 1][white.x - 1] = (uint8_t)(label + 1);
    }
}

static void label_around(const Game *game, Square white) {
    MazeGame *position = maze_game(game);
    const Maze *maze = maze_of(game);
    position->labels = (Labels){.anchor = white};
    for (int32_t ring = 0; ring <= LABEL_REACH; ring++) {
        for (int32_t i = 0; i < maze->rows * maze->columns; i++) {
            const Square square = {i % maze->columns + 1, i / maze->columns + 1};
            if (distance(square, white) == ring) {
                label_square(game, square);
            }
        }
    }
}

/* All letters at once would bury a busy map, so only the nearest few are shown. */
static void choose_shown(Labels *labels, const Maze *maze, Square white) {
    const int32_t most = labels->count <= ALL_SHOWN ? ALL_SHOWN : SOME_SHOWN;
    labels->shown = 0;
    for (int32_t ring = 0; ring <= LABEL_REACH; ring++) {
        for (int32_t i = 0;
             i < maze->rows * maze->columns && __builtin_popcount(labels->shown) < most; i++) {
            const Square square = {i % maze->columns + 1, i / maze->columns + 1};
            const int32_t label = labels->white[square.y - 1][square.x - 1];
            labels->shown |= label > 0 && distance(square, white) == ring ? 1U << (label - 1) : 0;
        }
    }
}

void maze_study(const Scene *scene) {
    MazeGame *position = maze_game(scene->game);
    Labels *labels = &position->labels;
    const Square white = maze_kings(scene->game)->at[WHITE];
    maze_solution(scene->game); /* now, rather than at the first key */
    if (scene->analysis) {
        if (labels->anchor.x == 0 ||
            distance(labels->anchor, white) > (labels->count < MOST_LABELS ? LABEL_REACH - 3 : 3)) {
            label_around(scene->game, white);
        }
        choose_shown(labels, maze_of(scene->game), white);
    }
}

/* The letter of the pawn on the square, or 0. */
static char pawn_at(const MazeStart *start, Square square) {
    for (int32_t king = WHITE; king <= BLACK && start->chess; king++) {
        if (pawn_stands(start, (King)king, square)) {
            return "Pp"[king];
        }
    }
    return '\0';
}

static Tile ground_tile(const MazeStart *start, Square square) {
    const char mark = maze_mark(&start->maze, square);
    const Style floor = checkered(STYLE_SQUARE, square);
    if (pawn_at(start, square) == 'P') {
        return (Tile){STYLE_WHITE_PAWN, U'♙', 'P', .caption = ""};
    }
    if (pawn_at(start, square) == 'p') {
        return (Tile){mark == '*' ? STYLE_FLAG : STYLE_BLACK_PAWN, U'♟', 'p',
                      .marks = mark == '*' ? "**" : NULL, .caption = ""};
    }
    switch (mark) {
    case '#':
        return start->chess ? (Tile){checkered(STYLE_FORBIDDEN, square), .glyph = U'×'}
                            : (Tile){STYLE_WALL, ' ', '#', .texture = '#'};
    case '*':
        return (Tile){STYLE_FLAG, U'⚑', '*', .caption = "flag"};
    case '+':
    case '-':
        return (Tile){mark == '+' ? STYLE_WHITE_ONLY : STYLE_BLACK_ONLY, .glyph = mark};
    default:
        return (Tile){floor, ' ', .plain_glyph = floor_glyph(square)};
    }
}

static void add_analysis(const Scene *scene, Square square, Tile *tile) {
    const MazeGame *position = maze_game(scene->game);
    const Labels *labels = &position->labels;
    const Kings *kings = maze_kings(scene->game);
    const int32_t own = labels->white[square.y - 1][square.x - 1];
    size_t count = 0;
    if (own > 0 && (labels->shown >> (own - 1) & 1) != 0 &&
        !squares_equal(square, kings->at[BLACK])) {
        tile->labels[SIDE_FIRST][0] = letters[SIDE_FIRST][own - 1];
    }
    for (int32_t i = 0; i < labels->count && !squares_equal(square, kings->at[WHITE]); i++) {
        if ((labels->shown >> i & 1) != 0 &&
            (labels->black[i][square.y - 1] >> (square.x - 1) & 1) != 0 &&
            count + 1 < sizeof tile->labels[0]) {
            tile->labels[SIDE_SECOND][count++] = letters[SIDE_SECOND][i];
        }
    }
    if (!game_over(scene->game) && distance(square, kings->at[kings->to_move]) == 1 &&
        maze_step_wins(scene->game, scene->game->ply,
                       move_step(king_move_to(scene->game, square)))) {
        tile->style = STYLE_WINNING_STEP;
        tile->framed = true;
    }
}

static bool is_hinted(const Scene *scene, Square square) {
    const Kings *kings = maze_kings(scene->game);
    if (scene->hint_step == HINT_ANSWER) {
        return squares_equal(square,
                             square_after(kings->at[kings->to_move], move_step(scene->hint.move)));
    }
    return scene->hint_step == HINT_LOOK && scene->hint.spot_count > 0 &&
           squares_equal(square, scene->hint.spots[0]);
}

Tile maze_tile(const Scene *scene, Square square) {
    const MazeStart *start = maze_start_of(scene->game);
    const Kings *kings = maze_kings(scene->game);
    const King viewer = (King)scene_side(scene);
    const char mark = maze_mark(&start->maze, square);
    Tile tile = ground_tile(start, square);
    if (squares_equal(square, kings->at[WHITE]) || squares_equal(square, kings->at[BLACK])) {
        tile = king_tile(scene->game,
                         squares_equal(square, kings->at[WHITE]) ? SIDE_FIRST : SIDE_SECOND);
    } else if (is_hinted(scene, square)) {
        tile.style = STYLE_HINTED;
        tile.marks = "??";
    } else if (mark == '.' && !scene->analysis &&
               squares_touch(square, kings->at[king_other(viewer)])) {
        tile = (Tile){checkered(STYLE_FORBIDDEN, square), .glyph = U'×'};
    } else if (mark == '*' && viewer == WHITE && squares_touch(square, kings->at[BLACK])) {
        tile.marks = "xx";
        tile.caption = "guarded";
    }
    if (scene->analysis) {
        add_analysis(scene, square, &tile);
    }
    return tile;
}

static Tile written(const Scene *scene, Square square) {
    const MazeStart *start = maze_start_of(scene->game);
    const Square *at = maze_kings(scene->game)->at;
    const char pawn = pawn_at(start, square);
    return (Tile){.glyph = squares_equal(square, at[WHITE])   ? 'W'
                           : squares_equal(square, at[BLACK]) ? 'B'
                           : pawn != '\0'                     ? pawn
                                                              : maze_mark(&start->maze, square)};
}

Phrase maze_diagram(const Scene *scene) {
    Phrase diagram = words_diagram(scene, written);
    return scene->reach > 0 ? phrase("%s%s.\n", diagram, scene_say(scene, TOPIC_POSITION))
                            : diagram;
}

const char *maze_legend(const Scene *scene) {
    const Maze *maze = maze_of(scene->game);
    bool one_sided = false;
    for (int32_t row = 0; row < maze->rows; row++) {
        one_sided |= (maze->floor[WHITE][row] & ~maze->flags[row]) != maze->floor[BLACK][row];
    }
    if (scene->analysis) {
        return "With White on a capital and Black on its small letter, the king to move loses. "
               "Framed steps are good.";
    }
    if (scene->game->geometry.lettered) {
        return "Starred pawns can be taken. A pawn bars Black from +, and White from -.";
    }
    return one_sided ? "× or x is too near the other king. + is for White alone, - for Black."
                     : "× or x is too near the other king.";
}
