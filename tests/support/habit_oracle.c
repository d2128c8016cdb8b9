#include "support/habit_oracle.h"

/* The empty cells in reading order, each with the color of its shade: 1 for dark, 2 for light. */
typedef struct {
    GridMove cells[ORACLE_MOST * ORACLE_MOST];
    int32_t count;
} Empties;

static void list_empties(const Grid *grid, Empties *empties) {
    empties->count = 0;
    for (int32_t i = 0; i < grid->size * grid->size; i++) {
        const int32_t row = i / grid->size;
        const int32_t column = i % grid->size;
        if (grid->at[row][column] == EMPTY) {
            empties->cells[empties->count++] = (GridMove){row, column, (row + column) % 2 ? 2 : 1};
        }
    }
}

/* The first of these digits that is allowed and fits; failing that, the lowest that is allowed. */
static GridMove with_first_of(const Grid *grid, GridMove cell, const char *colors, Color ban) {
    for (; *colors != '\0'; colors++) {
        cell.color = (Color)(*colors - '0');
        if (cell.color != ban && grid_fits(grid, cell.row, cell.column, cell.color)) {
            return cell;
        }
    }
    cell.color = ban == 1 ? 2 : 1;
    return cell;
}

static GridMove counting(const Grid *grid, int32_t turn, Color ban) {
    const int32_t row = turn / grid->size;
    const int32_t along = turn % grid->size;
    const int32_t skipped = turn % 3 + 1 == ban;
    return (GridMove){row, row % 2 ? grid->size - 1 - along : along,
                      (Color)((turn + skipped) % 3 + 1)};
}

static bool has_a_3(const Grid *grid) {
    bool found = false;
    for (int32_t i = 0; i < grid->size * grid->size; i++) {
        found |= grid->at[i / grid->size][i % grid->size] == 3;
    }
    return found;
}

static bool is_in_sight(Habit habit, const Grid *grid, const Empties *empties, int32_t index) {
    const int32_t row = empties->cells[index].row;
    if (habit == HABIT_HALF_BY_HALF) {
        return (row < 2) == (empties->cells[0].row < 2) || has_a_3(grid);
    }
    return habit == HABIT_ROW_BY_ROW ? row == empties->cells[0].row : index < 3;
}

GridMove oracle_habit_move(Habit habit, const Grid *grid, Color ban) {
    Empties empties;
    empties.cells[0] = (GridMove){0};
    list_empties(grid, &empties);
    const GridMove first = empties.cells[0];
    if (habit == HABIT_COUNTING) {
        return counting(grid, grid->size * grid->size - empties.count, ban);
    }
    if (habit == HABIT_FIRST_FIT) {
        return with_first_of(grid, first, "123", ban);
    }
    for (int32_t i = 0; i < empties.count; i++) {
        const GridMove cell = empties.cells[i];
        if (habit == HABIT_DARK_FIRST && cell.color == 1) {
            return (GridMove){cell.row, cell.column, ban == 1 ? 3 : 1};
        }
        if (habit != HABIT_DARK_FIRST && cell.color != ban &&
            is_in_sight(habit, grid, &empties, i)) {
            return cell;
        }
    }
    return habit == HABIT_DARK_FIRST ? with_first_of(grid, first, "213", ban)
                                     : (GridMove){first.row, first.column, 3};
}

static bool wins_within(Habit habit, Grid *grid, int32_t turns) {
    GridMove tried[COLORS + 1] = {0};
    bool wins = false;
    for (Color ban = 1; ban <= COLORS && turns > 0 && !wins; ban++) {
        const GridMove move = tried[ban] = oracle_habit_move(habit, grid, ban);
        bool is_new = true;
        for (Color other = 1; other < ban; other++) {
            is_new &= tried[other].row != move.row || tried[other].column != move.column ||
                      tried[other].color != move.color;
        }
        wins = !grid_fits(grid, move.row, move.column, move.color);
        if (is_new && !wins) {
            grid->at[move.row][move.column] = move.color;
            wins = wins_within(habit, grid, turns - 1);
            grid->at[move.row][move.column] = EMPTY;
        }
    }
    return wins;
}

int32_t oracle_fewest_turns(Habit habit, const Grid *grid) {
    Empties empties;
    Grid trial = *grid;
    list_empties(grid, &empties);
    for (int32_t turns = 1; turns <= empties.count; turns++) {
        if (wins_within(habit, &trial, turns)) {
            return turns;
        }
    }
    return 0;
}
