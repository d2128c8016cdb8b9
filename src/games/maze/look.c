#include "games/maze/look.h"

#include "base/memory.h"
#include "engine/maze/pawns.h"
#include "games/maze/position.h"

/* Each pair is by King. */
typedef enum {
    KIND_FLAG,
    KIND_OWN_FLAG,
    KIND_WALL = KIND_OWN_FLAG + SIDES,
    KIND_DOOR,
    KIND_LOOSE_PAWN = KIND_DOOR + SIDES,
    KIND_DEFENDED_PAWN = KIND_LOOSE_PAWN + SIDES,
    KIND_FLOOR = KIND_DEFENDED_PAWN + SIDES,
    KIND_ATTACKED_BY,
    KIND_ATTACKED_BY_BOTH = KIND_ATTACKED_BY + SIDES,
} Kind;

static const SquareKind kinds[] = {
    [KIND_FLAG] = {N_("a flag"), N_("Flags")},
    [KIND_OWN_FLAG] = {N_("a flag of White's"), N_("White's flags")},
    {N_("a flag of Black's"), N_("Black's flags")},
    [KIND_WALL] = {N_("a wall"), N_("Walls")},
    [KIND_DOOR] = {N_("a door for White alone"), N_("White dots, the doors for White alone")},
    {N_("a door for Black alone"), N_("Black dots, the doors for Black alone")},
    [KIND_LOOSE_PAWN] = {N_("a white pawn that can be taken"), N_("White pawns that can be taken")},
    {N_("a black pawn that can be taken"), N_("Black pawns that can be taken")},
    [KIND_DEFENDED_PAWN] = {N_("a white pawn that cannot be taken"),
                            N_("White pawns that cannot be taken")},
    {N_("a black pawn that cannot be taken"), N_("Black pawns that cannot be taken")},
    [KIND_FLOOR] = {N_("floor"), NULL},
    /* Chess players know these from the pawns. */
    [KIND_ATTACKED_BY] = {N_("floor that a white pawn attacks"), NULL},
    {N_("floor that a black pawn attacks"), NULL},
    [KIND_ATTACKED_BY_BOTH] = {N_("floor that pawns of both colors attack"), NULL},
};

static int32_t kind_in_chess(const Game *game, Square square) {
    const MazeStart *start = maze_start_of(game);
    for (King owner = WHITE; owner <= BLACK; owner++) {
        const bool is_taken = squares_equal(square, maze_kings(game)->at[king_other(owner)]);
        if (pawn_stands(start, owner, square)) {
            return is_taken ? KIND_FLOOR
                   : maze_is_flag(&start->maze, king_other(owner), square)
                       ? KIND_LOOSE_PAWN + (int32_t)owner
                       : KIND_DEFENDED_PAWN + (int32_t)owner;
        }
    }
    const char mark = maze_mark(&start->maze, square);
    return mark == '+'   ? KIND_ATTACKED_BY + WHITE
           : mark == '-' ? KIND_ATTACKED_BY + BLACK
           : mark == '#' ? KIND_ATTACKED_BY_BOTH
                         : KIND_FLOOR;
}

static int32_t kind_of(const Scene *scene, Square square) {
    const Maze *maze = maze_of(scene->game);
    if (maze_start_of(scene->game)->chess) {
        return kind_in_chess(scene->game, square);
    }
    switch (maze_mark(maze, square)) {
    case '*':
        return maze->is_race ? KIND_OWN_FLAG + WHITE : KIND_FLAG;
    case 'o':
        return KIND_OWN_FLAG + BLACK;
    case '#':
        return KIND_WALL;
    case '+':
        return KIND_DOOR + WHITE;
    case '-':
        return KIND_DOOR + BLACK;
    default:
        return KIND_FLOOR;
    }
}

const SquareWords maze_square_words = {kinds, COUNT_OF(kinds), kind_of, MAZE_SIDE_MOST};
