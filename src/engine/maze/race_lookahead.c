#include "engine/maze/race_lookahead.h"

#include "base/memory.h"
#include "engine/maze/walks.h"

#include <stdlib.h>
#include <string.h>

/* All that a king can reach within the farthest look, on an open map. */
enum { MOST_NUMBERED = (2 * FARTHEST_LOOK + 1) * (2 * FARTHEST_LOOK + 1) };

/* Ranks are above 0, which stands for one that is not known yet. */
enum {
    RANK_WON = 1 + FARTHEST_LOOK,
    PER_STEP_BEHIND = 2 * MAZE_SIDE_MOST * MAZE_SIDE_MOST,
    RANK_DRAWN = 1 << 29,
    RANK_LOST = 1 << 30
};

/* A square of one king's. The generator looks at millions of steps, so they are listed once. */
typedef struct {
    Square square;
    int32_t to_flag;
    int32_t neighbor_count;
    int16_t neighbors[DIRECTIONS];
} Spot;

struct RaceLookahead {
    const Maze *maze;
    /* A large map has no room for all its placings, so only the squares near the kings count. */
    bool is_local;
    Kings center;
    int32_t most; /* of the spots that a king has */
    Spot spots[2][MOST_NUMBERED];
    int16_t numbers[2][MAZE_SIDE_MOST * MAZE_SIDE_MOST]; /* of each square's spot, or -1 */
    int32_t *ranks; /* by the look that is left, both spots, and the king to move */
};

static size_t rank_count(const RaceLookahead *lookahead) {
    return (size_t)FARTHEST_LOOK * (size_t)lookahead->most * (size_t)lookahead->most * 2;
}

static int16_t number_of(const RaceLookahead *lookahead, King king, Square square) {
    return (int16_t)(maze_contains(lookahead->maze, square)
                         ? lookahead->numbers[king][maze_number(lookahead->maze, square)]
                         : -1);
}

static void list_spots(RaceLookahead *lookahead, King king) {
    const Maze *maze = lookahead->maze;
    const Square center = lookahead->center.at[king];
    Spot *spots = lookahead->spots[king];
    int16_t count = 0;
    Walks walks;
    walks_to_flags(maze, king, &walks);
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        const Square square = maze_square(maze, i);
        const bool is_near = magnitude(square.x - center.x) <= FARTHEST_LOOK &&
                             magnitude(square.y - center.y) <= FARTHEST_LOOK;
        lookahead->numbers[king][i] = -1;
        if (maze_is_floor(maze, king, square) && (is_near || !lookahead->is_local)) {
            spots[count] = (Spot){square, .to_flag = walks.steps[i]};
            lookahead->numbers[king][i] = count++;
        }
    }
    for (Spot *spot = spots; spot < spots + count; spot++) {
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const int16_t number =
                number_of(lookahead, king, square_after(spot->square, king_steps[i]));
            if (number >= 0) {
                spot->neighbors[spot->neighbor_count++] = number;
            }
        }
    }
}

RaceLookahead *race_lookahead_new(const Maze *maze) {
    RaceLookahead *lookahead = allocate(1, sizeof(RaceLookahead));
    lookahead->maze = maze;
    lookahead->is_local = maze_open_squares(maze) > MOST_NUMBERED;
    lookahead->most = lesser(maze_open_squares(maze), MOST_NUMBERED);
    lookahead->ranks = allocate(rank_count(lookahead), sizeof(int32_t));
    list_spots(lookahead, WHITE);
    list_spots(lookahead, BLACK);
    return lookahead;
}

void race_lookahead_free(RaceLookahead *lookahead) {
    if (lookahead != NULL) {
        free(lookahead->ranks);
    }
    free(lookahead);
}

typedef struct {
    int16_t at[2]; /* by King: his spot */
    int16_t left;  /* White's moves that are still looked at */
    bool is_white_to_move;
} Sight;

static int32_t search(RaceLookahead *lookahead, Sight sight);

// NOLINTNEXTLINE(misc-no-recursion)
static inline int32_t rank_of(RaceLookahead *lookahead, Sight sight) {
    const int32_t pair =
        (sight.left * lookahead->most + sight.at[WHITE]) * lookahead->most + sight.at[BLACK];
    int32_t *known = &lookahead->ranks[2 * pair + sight.is_white_to_move];
    if (*known == 0) {
        *known = search(lookahead, sight);
    }
    return *known;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t search(RaceLookahead *lookahead, Sight sight) {
    const Spot *white = &lookahead->spots[WHITE][sight.at[WHITE]];
    const Spot *black = &lookahead->spots[BLACK][sight.at[BLACK]];
    if (white->to_flag == 0 || black->to_flag == 0) {
        return white->to_flag == 0 ? RANK_WON - sight.left : RANK_LOST + sight.left;
    }
    if (sight.left == 0) { /* Black is to move, and so wins an equal count */
        return RANK_WON + white->to_flag +
               greater(white->to_flag + 1 - black->to_flag, 0) * PER_STEP_BEHIND;
    }
    const King king = sight.is_white_to_move ? WHITE : BLACK;
    const Spot *mover = king == WHITE ? white : black;
    const Square other = (king == WHITE ? black : white)->square;
    int32_t lowest = INT32_MAX;
    int32_t highest = 0;
    sight.left = (int16_t)(sight.left - sight.is_white_to_move);
    sight.is_white_to_move = !sight.is_white_to_move;
    for (int32_t i = 0; i < mover->neighbor_count; i++) {
        sight.at[king] = mover->neighbors[i];
        if (!squares_touch(lookahead->spots[king][sight.at[king]].square, other)) {
            const int32_t rank = rank_of(lookahead, sight);
            lowest = lesser(lowest, rank);
            highest = greater(highest, rank);
        }
    }
    return highest == 0 ? RANK_DRAWN : king == WHITE ? lowest : highest;
}

static void center_on(RaceLookahead *lookahead, const Kings *kings) {
    if (!squares_equal(lookahead->center.at[WHITE], kings->at[WHITE]) ||
        !squares_equal(lookahead->center.at[BLACK], kings->at[BLACK])) {
        lookahead->center = *kings;
        list_spots(lookahead, WHITE);
        list_spots(lookahead, BLACK);
        memset(lookahead->ranks, 0, rank_count(lookahead) * sizeof(int32_t));
    }
}

int32_t race_lookahead_rank(RaceLookahead *lookahead, const Kings *kings, Step step, int32_t look) {
    const Kings after = kings_after(kings, step);
    if (lookahead->is_local) {
        center_on(lookahead, kings);
    }
    return rank_of(lookahead, (Sight){{number_of(lookahead, WHITE, after.at[WHITE]),
                                       number_of(lookahead, BLACK, after.at[BLACK])},
                                      .left = (int16_t)(look - 1)});
}
