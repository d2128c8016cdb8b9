#include "games/maze/tiles.h"

#include "engine/maze/pawns.h"
#include "games/common/king_steps.h"
#include "model/words.h"

#include <string.h>

/* On a large map the numbers cover White's surroundings, and move when he leaves them. */
enum { LABEL_REACH = 12, ALL_SHOWN = 10, SOME_SHOWN = 7 };

/* A king's, on an open board. */
static int64_t steps_between(Square a, Square b) {
    return magnitude(a.x - b.x) > magnitude(a.y - b.y) ? magnitude(a.x - b.x)
                                                       : magnitude(a.y - b.y);
}

static void label_square(const Game *game, Square white) {
    MazeGame *position = maze_game(game);
    const Maze *maze = maze_of(game);
    const MazeSolution *solution = history_solution(&position->history);
    PairLabels *labels = &position->labels;
    uint64_t answers[MAZE_SIDE_MOST] = {0};
    bool any = false;
    for (int32_t y = 1; y <= maze->rows; y++) {
        for (uint64_t row = maze_corresponding_row(solution, white, y); row != 0; row &= row - 1) {
            const Square black = {__builtin_ctzll(row) + 1, y};
            if (maze_shows_pair(game, white, black)) {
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
    position->labels = (PairLabels){white, .black_king = maze_kings(game)->at[BLACK]};
    for (int32_t ring = 0; ring <= LABEL_REACH; ring++) {
        for (int32_t i = 0; i < maze->rows * maze->columns; i++) {
            const Square square = {i % maze->columns + 1, i / maze->columns + 1};
            if (steps_between(square, white) == ring) {
                label_square(game, square);
            }
        }
    }
}

/* All numbers at once would bury a busy map, so only the nearest few are shown. Those within a step
 * of White always are, since the words may be about them. */
static void choose_shown(PairLabels *labels, const Maze *maze, Square white) {
    const int32_t most = labels->count <= ALL_SHOWN ? ALL_SHOWN : SOME_SHOWN;
    labels->shown = 0;
    for (int32_t ring = 0; ring <= LABEL_REACH; ring++) {
        for (int32_t i = 0; i < maze->rows * maze->columns &&
                            (ring <= 1 || __builtin_popcount(labels->shown) < most);
             i++) {
            const Square square = {i % maze->columns + 1, i / maze->columns + 1};
            const int32_t label = labels->white[square.y - 1][square.x - 1];
            labels->shown |=
                label > 0 && steps_between(square, white) == ring ? 1U << (label - 1) : 0;
        }
    }
}

/* Whether a pair within a step of White has no number, since they had run out. */
static bool lacks_near_label(const Game *game, Square white) {
    const Maze *maze = maze_of(game);
    const PairLabels *labels = &maze_game(game)->labels;
    bool lacks = false;
    for (int32_t i = 0; i <= DIRECTIONS && labels->count == MOST_LABELS; i++) {
        const Square near = i < DIRECTIONS ? square_after(white, king_steps[i]) : white;
        for (int32_t y = 1; maze_contains(maze, near) && y <= maze->rows; y++) {
            lacks |= labels->white[near.y - 1][near.x - 1] == 0 &&
                     maze_corresponding_row(maze_solution(game), near, y) != 0;
        }
    }
    return lacks;
}

/* The numbers stay where they are for as long as they can. */
void maze_study(const Scene *scene) {
    const Game *game = scene->game;
    PairLabels *labels = &maze_game(game)->labels;
    const Square *at = maze_kings(game)->at;
    maze_solution(game); /* now, rather than at the first key */
    if (!scene->analysis) {
        return;
    }
    if (maze_start_of(game)->chess && labels->anchor.x != 0 &&
        !squares_equal(labels->black_king, at[BLACK])) {
        label_around(game, labels->anchor);
    }
    if (labels->anchor.x == 0 || lacks_near_label(game, at[WHITE]) ||
        steps_between(labels->anchor, at[WHITE]) >
            (labels->count < MOST_LABELS ? LABEL_REACH - 3 : 3)) {
        label_around(game, at[WHITE]);
    }
    choose_shown(labels, maze_of(game), at[WHITE]);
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

Tile maze_mark_tile(char mark, Square square, bool in_race) {
    return (Tile){mark == '#' ? STYLE_WALL : checkered(STYLE_FLOOR, square),
                  .shape = mark == '*'   ? (in_race ? SHAPE_WHITE_FLAG : SHAPE_FLAG)
                           : mark == 'o' ? SHAPE_BLACK_FLAG
                           : mark == '+' ? SHAPE_WHITE_DOT
                           : mark == '-' ? SHAPE_BLACK_DOT
                                         : SHAPE_NONE};
}

static bool is_any_flag(const Maze *maze, Square square) {
    return maze_is_flag(maze, WHITE, square) || maze_is_flag(maze, BLACK, square);
}

/* Chess players know which squares a pawn attacks, so those go unmarked. */
Tile maze_ground_tile(const MazeStart *start, Square square) {
    const char mark = maze_mark(&start->maze, square);
    const char pawn = pawn_at(start, square);
    Tile tile = maze_mark_tile((char)(start->chess ? '.' : mark), square, start->maze.is_race);
    if (pawn != '\0') {
        tile.shape = pawn == 'P' ? SHAPE_WHITE_PAWN : SHAPE_BLACK_PAWN;
        tile.ground = is_any_flag(&start->maze, square) ? STYLE_PRIZE : tile.ground;
    }
    return tile;
}

static void add_analysis(const Scene *scene, Square square, Tile *tile) {
    const PairLabels *labels = &maze_game(scene->game)->labels;
    const Kings *kings = maze_kings(scene->game);
    for (int32_t i = 0; i < labels->count; i++) {
        const bool shown = (labels->shown >> i & 1) != 0;
        if (shown && labels->white[square.y - 1][square.x - 1] == i + 1 &&
            !squares_equal(square, kings->at[BLACK])) {
            tile_add_number(tile, SIDE_FIRST, i + 1);
        }
        if (shown && (labels->black[i][square.y - 1] >> (square.x - 1) & 1) != 0 &&
            !squares_equal(square, kings->at[WHITE])) {
            tile_add_number(tile, SIDE_SECOND, i + 1);
        }
    }
    if (!game_over(scene->game) && steps_between(square, kings->at[kings->to_move]) == 1 &&
        maze_step_is_good(scene->game, scene->game->ply,
                          move_step(king_move_to(scene->game, square)))) {
        tile->ground = STYLE_GOOD_STEP;
    }
}

static bool is_hinted(const Scene *scene, Square square) {
    bool is_spot = false;
    for (int32_t i = 0; i < scene->hint.spot_count && scene->hint_step == HINT_NUDGE; i++) {
        is_spot |= squares_equal(square, scene->hint.spots[i]);
    }
    return is_spot || king_is_hinted_to(scene, square);
}

static bool was_just_left(const Game *game, Square square) {
    const Kings *now = maze_kings(game);
    return game->ply > 0 && squares_equal(square, now[-1].at[now[-1].to_move]);
}

Tile maze_tile(const Scene *scene, Square square) {
    const Square *at = maze_kings(scene->game)->at;
    Tile tile = maze_ground_tile(maze_start_of(scene->game), square);
    if (squares_equal(square, at[WHITE]) || squares_equal(square, at[BLACK])) {
        const bool reached = is_any_flag(maze_of(scene->game), square);
        tile = (Tile){.ground = reached ? STYLE_PRIZE : tile.ground};
    }
    if (scene->points_out_move && was_just_left(scene->game, square)) {
        tile.ground =
            game_to_move(scene->game) == SIDE_SECOND ? STYLE_WHITE_TRAIL : STYLE_BLACK_TRAIL;
    }
    tile.frame = is_hinted(scene, square) ? FRAME_HINT : FRAME_NONE;
    if (scene->analysis) {
        add_analysis(scene, square, &tile);
    }
    return tile;
}

static Phrase written(const Scene *scene, Square square) {
    const MazeStart *start = maze_start_of(scene->game);
    const Square *at = maze_kings(scene->game)->at;
    const char pawn = pawn_at(start, square);
    return phrase("%c", squares_equal(square, at[WHITE])   ? 'W'
                        : squares_equal(square, at[BLACK]) ? 'B'
                        : pawn != '\0'                     ? pawn
                                                           : maze_mark(&start->maze, square));
}

Phrase maze_diagram(const Scene *scene) {
    Phrase diagram = phrase(
        "%s%s", words_diagram(scene, written),
        scene->hides_grid ? ""
                          : maze_under_lines(maze_start_of(scene->game), maze_kings(scene->game)));
    return scene->reach > 0 ? phrase("%s%s.\n", diagram, scene_say(scene, TOPIC_POSITION))
                            : diagram;
}

Legend maze_legend(const Scene *scene) {
    const Game *game = scene->game;
    Legend legend = {0};
    if (!game_over(game) && game_best_result(game) != loss_for(game_to_move(game))) {
        legend_add(&legend, (Tile){.ground = STYLE_GOOD_STEP},
                   game_mover_wins(game) ? _("a winning step") : _("a step that draws"));
    }
    if (maze_game(game)->labels.shown != 0) {
        legend_add(
            &legend, (Tile){STYLE_FLOOR, .labels = {"1", "1"}},
            maze_of(game)->is_race
                ? _("with the kings on equal numbers, having to move costs the win or the draw")
                : _("Black must answer each numbered square with the same number"));
    }
    return legend;
}
