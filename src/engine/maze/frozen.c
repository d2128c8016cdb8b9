#include "engine/maze/frozen.h"

#include "base/memory.h"
#include "base/random.h"
#include "engine/maze/difficulty.h"
#include "engine/maze/masonry.h"

typedef struct {
    int32_t columns, rows, features;
    int32_t white_only_moves, detour;
    uint32_t ideas;          /* the win must need one of these, unless the set is empty */
    int32_t only_moves, odd; /* for Black */
} Demands;

enum { BLOCK_TRIES = 16, MAP_TRIES = 36 };
enum { DEEP_IDEAS = 1 << MAZE_CORRESPONDING | 1 << MAZE_MINED_SQUARE | 1 << MAZE_TRIANGULATION };

static const Demands demands_by_size[] = {
    {6, 4, 1, 2, 1, 0, 3, 0}, {8, 6, 2, 4, 3, 0, 4, 1}, {11, 8, 3, 7, 3, DEEP_IDEAS, 6, 2}};

/* A wall from side to side, with a door near each end or a single wide one. */
static void add_partition(Maze *maze, Random *random) {
    const int32_t x = random_between(random, 3, maze->columns - 2);
    maze_fill(maze, (Rect){x, 1, 1, maze->rows}, '#');
    if (random_below(random, 4) == 0) {
        maze_fill(maze, (Rect){x, random_between(random, 1, maze->rows - 2), 1, 3}, '.');
        return;
    }
    for (int32_t end = 0; end < 2; end++) {
        const int32_t height = random_between(random, 1, 2);
        const int32_t margin = random_below(random, maze->rows / 2 - 1);
        maze_fill(maze,
                  (Rect){x, end == 0 ? 1 + margin : maze->rows + 1 - margin - height, 1, height},
                  '.');
    }
}

/*
 * Adds a pillar or a straight wall, if there is room. Only a horizontal wall may touch another
 * wall, and only at its ends.
 */
static bool add_block(Maze *maze, Random *random) {
    const int32_t length = random_between(random, 2, maze->rows / 2);
    const Rect shapes[] = {{0, 0, length + 1, 1}, {0, 0, 1, length}, {0, 0, 2, 2}, {0, 0, 1, 1}};
    Rect block = shapes[random_below(random, COUNT_OF(shapes))];
    block.x = random_between(random, 1, maze->columns - block.width);
    block.y = random_between(random, 1, maze->rows + 1 - block.height);
    const int32_t gap = block.width > 2 ? 0 : 1;
    if (!maze_is_clear(
            maze, (Rect){block.x - gap, block.y - 1, block.width + 2 * gap, block.height + 2})) {
        return false;
    }
    maze_fill(maze, block, '#');
    return true;
}

static void mirror(Maze *maze) {
    for (int32_t i = 0; i < maze->columns * (maze->rows / 2); i++) {
        const Square square = maze_square(maze, i);
        maze_set(maze, (Square){square.x, maze->rows + 1 - square.y}, maze_mark(maze, square));
    }
}

static Maze build(const Demands *demands, Random *random) {
    for (;;) {
        Maze maze = {.columns = demands->columns, .rows = demands->rows};
        maze_fill(&maze, (Rect){1, 1, maze.columns, maze.rows}, '.');
        if (random_below(random, 4) < demands->features) {
            add_partition(&maze, random);
        }
        for (int32_t i = 0, blocks = 0; i < BLOCK_TRIES && blocks < demands->features; i++) {
            blocks += add_block(&maze, random);
        }
        if (random_below(random, 4) == 0) {
            mirror(&maze);
        }
        const int32_t flags = random_between(random, 2, 4);
        const int32_t y = random_between(random, 1, maze.rows + 1 - flags);
        maze_fill(&maze, (Rect){maze.columns, y, 1, flags}, '*');
        if (!maze_is_clear(&maze, (Rect){1, 1, maze.columns, maze.rows}) && maze_is_tidy(&maze)) {
            return maze;
        }
    }
}

/* How well a placing suits; 0 for not at all. It need not be exact unless it is above `best`. */
typedef int32_t (*Scorer)(MazeMeasurer *measurer, const Kings *kings, const Demands *demands,
                          int32_t best);

static int32_t suits_white(MazeMeasurer *measurer, const Kings *kings, const Demands *demands,
                           int32_t best) {
    if (maze_winner(measurer->solution, kings) != WINNER_WHITE ||
        maze_detour(measurer, kings) < demands->detour) {
        return 0;
    }
    const int32_t white_only_moves = maze_count_only_moves(measurer, kings);
    const bool suits = white_only_moves >= demands->white_only_moves && white_only_moves > best &&
                       (demands->ideas == 0 ||
                        (maze_line_ideas(measurer, kings, MAZE_ONLY_MOVES) & demands->ideas) != 0);
    return suits ? white_only_moves : 0;
}

static int32_t suits_black(MazeMeasurer *measurer, const Kings *kings, const Demands *demands,
                           int32_t best) {
    return best == 0 && maze_has_only_moves(measurer, kings, demands->only_moves, demands->odd);
}

/* White starts in the three columns farthest from the flags, and Black not behind him. */
static bool place_kings(MazeStart *start, const Demands *demands, Scorer score_of) {
    const Maze *maze = &start->maze;
    const int32_t area = maze->columns * maze->rows;
    MazeSolution *solution = maze_solve(maze);
    MazeMeasurer measurer = maze_measurer(solution, maze);
    int32_t best = 0;
    for (int32_t w = 0; w < area; w++) {
        const Square white = maze_square(maze, w);
        if (white.x > 3 || maze_mark(maze, white) != '.') {
            continue;
        }
        for (int32_t b = 0; b < area; b++) {
            const Kings kings = {{white, maze_square(maze, b)}, WHITE};
            if (kings_dx(&kings) < 0 || !maze_can_place(maze, white, kings.at[BLACK])) {
                continue;
            }
            const int32_t score = score_of(&measurer, &kings, demands, best);
            if (score > best) {
                best = score;
                start->kings = kings;
            }
        }
    }
    maze_measurer_free(&measurer);
    maze_solution_free(solution);
    return best > 0;
}

/*
 * Only exact values decide which start is taken, so a change to the solver changes no puzzle. To
 * bound the time, a number that finds none in MAP_TRIES maps gets the puzzle of number 0, which is
 * found quickly.
 */
static MazeStart generate(const Demands *demands, uint64_t number, uint64_t stream,
                          Scorer score_of) {
    Random random = random_stream(number, stream);
    for (int32_t tries = 0;; tries++) {
        if (tries == MAP_TRIES) {
            random = random_stream(0, stream);
        }
        MazeStart start = {.maze = build(demands, &random)};
        if (place_kings(&start, demands, score_of)) {
            return start;
        }
    }
}

MazeStart maze_generate_frozen(int32_t size, uint64_t number) {
    return generate(&demands_by_size[size - 1], number, (uint64_t)size, suits_white);
}

MazeStart maze_generate_frozen_for_black(int32_t size, uint64_t number) {
    return generate(&demands_by_size[size - 1], number, ~(uint64_t)size, suits_black);
}
