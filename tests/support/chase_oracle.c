#include "support/chase_oracle.h"

#include <stdlib.h>

// NOLINTBEGIN(misc-no-recursion)

ChaseStart chase_grid(const char *rows, Color ban, int32_t row, int32_t column) {
    ChaseStart grid = {.rows = 1, .ban = ban, .last = {column, row}};
    for (; *rows != '\0'; rows++) {
        if (*rows == '/') {
            grid.rows++;
            grid.columns = 0;
        } else {
            grid.at[grid.rows - 1][grid.columns++] = *rows;
        }
    }
    return grid;
}

static bool holds(const ChaseStart *grid, int64_t y, int64_t x, int kind) {
    return y >= 1 && y <= grid->rows && x >= 1 && x <= grid->columns &&
           grid->at[y - 1][x - 1] == kind;
}

static bool touches(const ChaseStart *grid, int64_t y, int64_t x, int kind) {
    return holds(grid, y - 1, x, kind) || holds(grid, y + 1, x, kind) ||
           holds(grid, y, x - 1, kind) || holds(grid, y, x + 1, kind);
}

int32_t oracle_chase_empty(const ChaseStart *grid) {
    int32_t count = 0;
    for (int32_t y = 1; y <= grid->rows; y++) {
        for (int32_t x = 1; x <= grid->columns; x++) {
            count += holds(grid, y, x, '.');
        }
    }
    return count;
}

bool oracle_chase_dead(const ChaseStart *grid) {
    for (int32_t y = 1; y <= grid->rows; y++) {
        for (int32_t x = 1; x <= grid->columns; x++) {
            if (holds(grid, y, x, '.') && touches(grid, y, x, '1') && touches(grid, y, x, '2') &&
                touches(grid, y, x, '3')) {
                return true;
            }
        }
    }
    return false;
}

void oracle_chase_moves(const ChaseStart *grid, Color ban, Outcomes *outcomes) {
    const bool bound = touches(grid, grid->last.y, grid->last.x, '.');
    outcomes->count = 0;
    for (int32_t y = 1; y <= grid->rows; y++) {
        for (int32_t x = 1; x <= grid->columns; x++) {
            const bool open = holds(grid, y, x, '.') &&
                              (!bound || llabs(y - grid->last.y) + llabs(x - grid->last.x) == 1);
            for (int color = 1; color <= 3 && open; color++) {
                if (color != ban && !touches(grid, y, x, '0' + color)) {
                    ChaseStart *after = &outcomes->after[outcomes->count++];
                    *after = *grid;
                    after->at[y - 1][x - 1] = (char)('0' + color);
                    after->ban = ban;
                    after->last = (Square){x, y};
                }
            }
        }
    }
}

int32_t oracle_chase_turns_with(const ChaseStart *grid, Color color) {
    if (color == grid->ban || oracle_chase_empty(grid) == 0) {
        return ORACLE_NEVER;
    }
    Outcomes moves;
    oracle_chase_moves(grid, color, &moves);
    int32_t longest = 0;
    for (int32_t i = 0; i < moves.count && longest != ORACLE_NEVER; i++) {
        const int32_t turns = oracle_chase_turns(&moves.after[i]);
        longest = turns > longest ? turns : longest;
    }
    return longest == ORACLE_NEVER ? ORACLE_NEVER : longest + 1;
}

int32_t oracle_chase_turns(const ChaseStart *grid) {
    int32_t fewest = oracle_chase_dead(grid) ? 0 : ORACLE_NEVER;
    for (Color color = 1; color <= 3 && fewest > 1; color++) {
        const int32_t turns = oracle_chase_turns_with(grid, color);
        fewest = turns < fewest ? turns : fewest;
    }
    return fewest;
}

bool oracle_chase_wins_with(const ChaseStart *grid, Color color) {
    bool wins = oracle_chase_empty(grid) > 0;
    Outcomes moves;
    oracle_chase_moves(grid, color, &moves);
    for (int32_t i = 0; i < moves.count && wins; i++) {
        wins = oracle_chase_wins(&moves.after[i]);
    }
    return wins;
}

bool oracle_chase_wins(const ChaseStart *grid) {
    bool wins = oracle_chase_dead(grid);
    for (Color color = 1; color <= 3 && !wins; color++) {
        wins = color != grid->ban && oracle_chase_wins_with(grid, color);
    }
    return wins;
}

int32_t oracle_chase_decisions(const ChaseStart *grid) {
    if (oracle_chase_dead(grid) || oracle_chase_empty(grid) == 0) {
        return oracle_chase_dead(grid) ? 0 : ORACLE_NEVER;
    }
    int32_t fewest = ORACLE_NEVER;
    bool can_go_wrong = false;
    for (Color color = 1; color <= 3; color++) {
        if (color == grid->ban) {
            continue;
        }
        Outcomes moves;
        oracle_chase_moves(grid, color, &moves);
        int32_t most = 0;
        for (int32_t i = 0; i < moves.count && most != ORACLE_NEVER; i++) {
            const int32_t decisions = oracle_chase_decisions(&moves.after[i]);
            most = decisions > most ? decisions : most;
        }
        can_go_wrong = can_go_wrong || most == ORACLE_NEVER;
        fewest = most < fewest ? most : fewest;
    }
    return fewest == ORACLE_NEVER ? ORACLE_NEVER : fewest + can_go_wrong;
}

static int32_t count_moves(const ChaseStart *grid, Color color) {
    Outcomes moves;
    oracle_chase_moves(grid, color, &moves);
    return color == grid->ban ? ORACLE_NEVER : moves.count;
}

/* `cycle` is six colors that repeat, or "" for a color that leaves the fewest moves. */
static bool habit_wins(const ChaseStart *grid, const char *cycle, int32_t turn) {
    bool wins = oracle_chase_dead(grid);
    for (Color color = 1; color <= 3 && !wins && oracle_chase_empty(grid) > 0; color++) {
        Outcomes moves;
        oracle_chase_moves(grid, color, &moves);
        wins = color != grid->ban;
        for (Color other = 1; other <= 3 && wins; other++) {
            wins = *cycle != '\0' ? cycle[turn % 6] == '0' + color
                                  : moves.count <= count_moves(grid, other);
        }
        for (int32_t i = 0; i < moves.count && wins; i++) {
            wins = habit_wins(&moves.after[i], cycle, turn + 1);
        }
    }
    return wins;
}

bool oracle_chase_habit(const ChaseStart *grid) {
    static const char *const cycles[] = {"121212", "131313", "212121", "232323", "313131",
                                         "323232", "123123", "132132", "213213", "231231",
                                         "312312", "321321", ""};
    for (size_t i = 0; i < sizeof cycles / sizeof cycles[0]; i++) {
        if (habit_wins(grid, cycles[i], 0)) {
            return true;
        }
    }
    return false;
}

// NOLINTEND(misc-no-recursion)
