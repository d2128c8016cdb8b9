#include "engine/maze/rooms.h"

#include "engine/maze/masonry.h"

#include <string.h>

enum { NARROWEST_ROOM = 2, NARROWEST_TO_SPLIT = 2 * NARROWEST_ROOM + 1 };

static int32_t area_of(Rect rect) {
    return rect.width * rect.height;
}

static Square any_square_in(Rect rect, Random *random) {
    const int32_t x = rect.x + random_below(random, rect.width);
    return (Square){x, rect.y + random_below(random, rect.height)};
}

/* The `index`th square of a wall that is one square thick. */
static Square along(Rect wall, int32_t index) {
    return wall.width == 1 ? (Square){wall.x, wall.y + index} : (Square){wall.x + index, wall.y};
}

static void add_door(FloorPlan *plan, Square square, Random *random) {
    const bool is_private =
        plan->private_door_count < PRIVATE_DOORS_MOST && random_below(random, 3) == 0;
    maze_set(&plan->maze, square, (char)(is_private ? "+-"[random_below(random, 2)] : '.'));
    if (is_private) {
        plan->private_doors[plan->private_door_count++] = square;
    }
}

/* Black could hold a single narrow door forever, so a wall has two, or else a wide arch. */
static void add_wall(FloorPlan *plan, Rect wall, Random *random) {
    const int32_t length = area_of(wall);
    maze_fill(&plan->maze, wall, '#');
    if (length <= 3) {
        add_door(plan, along(wall, random_below(random, length)), random);
        return;
    }
    const int32_t first = random_below(random, length - 2);
    add_door(plan, along(wall, first), random);
    add_door(plan, along(wall, random_between(random, first + 1, length - 1)), random);
}

/* Splits the largest room across its longer side, if that is long enough. */
static void split_a_room(FloorPlan *plan, Random *random) {
    Rect *room = plan->rooms;
    for (Rect *other = plan->rooms; other < plan->rooms + plan->room_count; other++) {
        room = area_of(*other) > area_of(*room) ? other : room;
    }
    const Rect whole = *room;
    const int32_t side = greater(whole.width, whole.height);
    if (side < NARROWEST_TO_SPLIT) {
        return;
    }
    const int32_t near = random_between(random, NARROWEST_ROOM, side - 1 - NARROWEST_ROOM);
    Rect *rest = &plan->rooms[plan->room_count++];
    if (whole.width == side) {
        room->width = near;
        *rest = (Rect){whole.x + near + 1, whole.y, side - near - 1, whole.height};
        add_wall(plan, (Rect){whole.x + near, whole.y, 1, whole.height}, random);
    } else {
        room->height = near;
        *rest = (Rect){whole.x, whole.y + near + 1, whole.width, side - near - 1};
        add_wall(plan, (Rect){whole.x, whole.y + near, whole.width, 1}, random);
    }
}

/* A pillar stands free, with floor all round it. A long hall may have a pair. */
static void add_pillars(Maze *maze, Rect room, Random *random) {
    const Rect inner = {room.x + 1, room.y + 1, room.width - 2, room.height - 2};
    if (area_of(inner) == 0 || random_below(random, 3) == 0) {
        return;
    }
    const Square pillar = any_square_in(inner, random);
    const Square opposite = room.width > room.height
                                ? (Square){2 * room.x + room.width - 1 - pillar.x, pillar.y}
                                : (Square){pillar.x, 2 * room.y + room.height - 1 - pillar.y};
    maze_set(maze, pillar, '#');
    if (!squares_touch(pillar, opposite)) {
        maze_set(maze, opposite, '#');
    }
}

/* Walls up some corners, so that not every place is a box. */
static void cut_corners(Maze *maze, Random *random) {
    for (int32_t corner = 0; corner < 4; corner++) {
        if (random_below(random, 4) == 0) {
            maze_set(maze,
                     (Square){corner % 2 == 0 ? 1 : maze->columns, corner < 2 ? 1 : maze->rows},
                     '#');
        }
    }
}

/* Along the whole length of the room, but for its pillars. */
static void add_row_of_flags(Maze *maze, Rect room, Square through) {
    const Rect row = room.height > room.width ? (Rect){(int32_t)through.x, room.y, 1, room.height}
                                              : (Rect){room.x, (int32_t)through.y, room.width, 1};
    for (int32_t i = 0; i < area_of(row); i++) {
        if (maze_mark(maze, along(row, i)) == '.') {
            maze_set(maze, along(row, i), '*');
        }
    }
}

/* False if a flag falls on a wall, or beside the other. */
static bool add_flags(FloorPlan *plan, FlagPlacing flags, Random *random) {
    Square last = {-1, -1};
    for (int32_t i = 0; i < (flags == FLAGS_APART ? 2 : 1); i++) {
        const Rect room = plan->rooms[random_below(random, plan->room_count)];
        const Square flag = any_square_in(room, random);
        if (maze_mark(&plan->maze, flag) != '.' || squares_touch(flag, last)) {
            return false;
        }
        maze_set(&plan->maze, flag, '*');
        if (flags == FLAGS_IN_A_ROW) {
            add_row_of_flags(&plan->maze, room, flag);
        }
        last = flag;
    }
    return true;
}

/* A later wall or corner may have come to stand right before a door. */
static bool has_blind_door(const FloorPlan *plan) {
    const Maze *maze = &plan->maze;
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        const Square at = {i % maze->columns + 1, i / maze->columns + 1};
        int32_t walls = 0;
        for (int32_t k = 0; k < DIRECTIONS; k++) {
            walls += king_steps[k].dx * king_steps[k].dy == 0 &&
                     maze_mark(maze, square_after(at, king_steps[k])) == '#';
        }
        if (walls >= 3 && strchr(".+-", maze_mark(maze, at)) != NULL) {
            return true;
        }
    }
    return false;
}

FloorPlan maze_random_plan(int32_t rooms, FlagPlacing flags, Random *random) {
    for (;;) {
        const int32_t columns = random_between(random, rooms == 2 ? 6 : 7, 8);
        const int32_t rows = random_between(random, 2 + rooms, 3 + rooms);
        FloorPlan plan = {{.columns = columns, .rows = rows},
                          {{1, 1, columns, rows}},
                          1,
                          .private_door_count = 0};
        maze_fill(&plan.maze, plan.rooms[0], '.');
        for (int32_t i = 1; i < rooms; i++) {
            split_a_room(&plan, random);
        }
        for (int32_t i = 0; i < plan.room_count; i++) {
            add_pillars(&plan.maze, plan.rooms[i], random);
        }
        cut_corners(&plan.maze, random);
        if (add_flags(&plan, flags, random) && !has_blind_door(&plan) && maze_is_tidy(&plan.maze)) {
            return plan;
        }
    }
}

bool plan_shares_room_with_flag(const FloorPlan *plan, Square square) {
    for (const Rect *room = plan->rooms; room < plan->rooms + plan->room_count; room++) {
        const bool inside = square.x >= room->x && square.x < room->x + room->width &&
                            square.y >= room->y && square.y < room->y + room->height;
        const uint64_t columns = ((UINT64_C(1) << room->width) - 1) << (room->x - 1);
        for (int32_t y = room->y; inside && y < room->y + room->height; y++) {
            if ((plan->maze.flags[WHITE][y - 1] & columns) != 0) {
                return true;
            }
        }
    }
    return false;
}
