#include "engine/chase/rules.h"

static bool share_an_edge(Square a, Square b) {
    return magnitude(a.x - b.x) + magnitude(a.y - b.y) == 1;
}

static Cells cells_beside(const ChaseBoard *arena, Square square) {
    Cells cells = 0;
    for (int32_t cell = 0; cell < arena->count; cell++) {
        cells |= share_an_edge(arena->squares[cell], square) ? cell_bit(cell) : 0;
    }
    return cells;
}

static void find_cells(const ChaseStart *start, ChaseBoard *arena) {
    *arena = (ChaseBoard){0};
    for (int32_t y = 1; y <= start->rows; y++) {
        for (int32_t x = 1; x <= start->columns; x++) {
            if (start->at[y - 1][x - 1] == '.') {
                arena->squares[arena->count++] = (Square){x, y};
            }
        }
    }
    for (int32_t cell = 0; cell < arena->count; cell++) {
        arena->neighbors[cell] = cells_beside(arena, arena->squares[cell]);
    }
}

StartFault chase_start_fault(const ChaseStart *start, Square *where) {
    int32_t empty = 0;
    for (int32_t row = 0; row < start->rows; row++) {
        for (int32_t column = 0; column < start->columns; column++) {
            const char cell = start->at[row][column];
            const bool repeats = (row > 0 && start->at[row - 1][column] == cell) ||
                                 (column > 0 && start->at[row][column - 1] == cell);
            *where = (Square){column + 1, row + 1};
            if (cell == '.' && ++empty > CHASE_EMPTY_MOST) {
                return START_TOO_MANY_EMPTY;
            }
            if (is_digit(cell) && repeats) {
                return START_CONFLICT;
            }
        }
    }
    return START_SOUND;
}

Chase chase_start(const ChaseStart *start, ChaseBoard *arena) {
    find_cells(start, arena);
    const Cells all = (Cells)((1U << arena->count) - 1);
    Chase chase = {.empty = all, .fits = {0, all, all, all}, .ban = start->ban};
    for (int32_t y = 1; y <= start->rows; y++) {
        for (int32_t x = 1; x <= start->columns; x++) {
            const int32_t color = start->at[y - 1][x - 1] - '0';
            if (color >= 1 && color <= COLORS) {
                chase.fits[color] &= (Cells)~cells_beside(arena, (Square){x, y});
            }
        }
    }
    chase_bind(&chase, cells_beside(arena, start->last)); /* no cell is beside 0,0 */
    return chase;
}

int32_t arena_cell(const ChaseBoard *arena, Square square) {
    for (int32_t cell = 0; cell < arena->count; cell++) {
        if (arena->squares[cell].x == square.x && arena->squares[cell].y == square.y) {
            return cell;
        }
    }
    return CHASE_NO_CELL;
}

ReplyCheck chase_check(const Chase *chase, Reply reply) {
    if (reply.color == chase->ban) {
        return REPLY_BANNED;
    }
    if (!cells_have(chase->empty, reply.cell)) {
        return REPLY_TAKEN;
    }
    return cells_have(chase->open, reply.cell) ? REPLY_LEGAL : REPLY_TOO_FAR;
}

ColorSet chase_fitting(const Chase *chase, int32_t cell) {
    ColorSet colors = 0;
    for (Color color = 1; color <= COLORS; color++) {
        colors |= cells_have(chase->fits[color], cell) ? color_bit(color) : 0;
    }
    return colors;
}

static Cells playable_cells(const Chase *chase, Color color) {
    return color == chase->ban ? 0 : chase->open & chase->fits[color];
}

static Cells safe_cells(const ChaseBoard *arena, const Chase *chase, Color color) {
    Cells cells = playable_cells(chase, color);
    for (Cells only_this_color = chase_only(chase, color); only_this_color != 0;
         only_this_color = cells_rest(only_this_color)) {
        cells &= (Cells)~arena->neighbors[cells_first(only_this_color)];
    }
    return cells;
}

ColorSet chase_playable(const Chase *chase, int32_t cell) {
    ColorSet colors = 0;
    for (Color color = 1; color <= COLORS; color++) {
        colors |= cells_have(playable_cells(chase, color), cell) ? color_bit(color) : 0;
    }
    return colors;
}

ColorSet chase_safe(const ChaseBoard *arena, const Chase *chase, int32_t cell) {
    ColorSet colors = 0;
    for (Color color = 1; color <= COLORS && !chase_bob_lost(chase); color++) {
        colors |= cells_have(safe_cells(arena, chase, color), cell) ? color_bit(color) : 0;
    }
    return colors;
}

void chase_safe_replies(const ChaseBoard *arena, const Chase *chase, Replies *replies) {
    replies->count = 0;
    for (Color color = 1; color <= COLORS; color++) {
        for (Cells left = safe_cells(arena, chase, color); left != 0; left = cells_rest(left)) {
            replies->at[replies->count++] = (Reply){cells_first(left), color};
        }
    }
}

int32_t chase_playable_count(const Chase *chase) {
    int32_t count = 0;
    for (Color color = 1; color <= COLORS; color++) {
        count += cells_count(playable_cells(chase, color));
    }
    return count;
}

bool chase_is_harmless(const ChaseBoard *arena, const Chase *chase) {
    bool harmless = true;
    for (Cells rest = chase->empty; rest != 0 && harmless; rest = cells_rest(rest)) {
        const int32_t cell = cells_first(rest);
        harmless = colors_count(chase_fitting(chase, cell)) -
                       cells_count(arena->neighbors[cell] & chase->empty) >=
                   2;
    }
    return harmless;
}
