#include "games/coloring/position.h"

static ColoringFindings *findings_of(const Game *game) {
    coloring_of(game)->has_findings = true;
    return &coloring_of(game)->found;
}

static Habit habit_of(const Game *game) {
    return (Habit)(game->setup.computer_players[SIDE_SECOND] - BOB_KINDS);
}

bool coloring_has_habit(const Game *game) {
    return game->setup.seats[SIDE_SECOND] == SEAT_COMPUTER &&
           game->setup.computer_players[SIDE_SECOND] >= BOB_KINDS &&
           game->plies_before_start == 0 && board_of(game)->size == habit_grid_size(habit_of(game));
}

Token coloring_habit_move(const Game *game, Color ban) {
    return habit_move(habit_of(game), board_of(game), ban);
}

int32_t coloring_fewest_turns(const Game *game) {
    Coloring *coloring = coloring_of(game);
    if (coloring->fewest_turns == 0) {
        Board empty;
        board_init(&empty, coloring->board.size);
        coloring->fewest_turns = habit_plan(habit_of(game), &empty, ALL_COLORS).turns;
        board_free(&empty);
    }
    return coloring->fewest_turns;
}

const Analysis *coloring_analysis(const Game *game) {
    Coloring *coloring = coloring_of(game);
    if (!findings_of(game)->analyzed) {
        analysis_run(&coloring->analysis, &coloring->board);
        coloring->found.analyzed = true;
    }
    return &coloring->analysis;
}

const HabitPlan *coloring_plan(const Game *game) {
    ColoringFindings *found = findings_of(game);
    const Color ban = coloring_ban(game);
    if (!found->knows_plan || found->planned_ban != ban) {
        found->plan =
            habit_plan(habit_of(game), board_of(game), ban == EMPTY ? ALL_COLORS : color_bit(ban));
        found->planned_ban = ban;
        found->knows_plan = true;
    }
    return &found->plan;
}

/* It fills in those of `traps` that it needs. */
static Trap *shortest_trap(const Board *board, ColorSet bans, Trap traps[COLORS + 1]) {
    Trap *shortest = &traps[colors_lowest(bans)];
    for (Color ban = 1; ban <= COLORS; ban++) {
        if (colors_have(bans, ban)) {
            traps[ban] = traps[ban].ban == ban ? traps[ban] : trap_find(board, ban);
            shortest = traps[ban].length < shortest->length ? &traps[ban] : shortest;
        }
    }
    return shortest;
}

static void free_traps(Trap traps[COLORS + 1]) {
    for (Color ban = 1; ban <= COLORS; ban++) {
        trap_free(&traps[ban]);
    }
}

const Trap *coloring_trap(const Game *game, ColorSet bans) {
    return shortest_trap(board_of(game), bans, findings_of(game)->traps);
}

ColorSet coloring_bans_before(const Game *game) {
    ColoringFindings *found = findings_of(game);
    if (game->ply < SIDES) {
        return 0;
    }
    if (!found->knows_bans_before) {
        Analysis before = {0};
        const Token last = board_last_token(board_of(game));
        board_take_back(board_of(game));
        analysis_run(&before, board_of(game));
        board_place(board_of(game), last);
        found->bans_before = before.trapping;
        found->knows_bans_before = true;
        analysis_free(&before);
    }
    return found->bans_before;
}

const Trap *coloring_trap_before(const Game *game) {
    ColoringFindings *found = findings_of(game);
    if (found->trap_before.length == 0) {
        const ColorSet bans = coloring_bans_before(game);
        const Token last = board_last_token(board_of(game));
        board_take_back(board_of(game));
        Trap traps[COLORS + 1] = {0};
        Trap *shortest = shortest_trap(board_of(game), bans, traps);
        board_place(board_of(game), last);
        found->trap_before = *shortest;
        *shortest = (Trap){0};
        free_traps(traps);
    }
    return &found->trap_before;
}

bool coloring_is_trapped(const Game *game) {
    return game->ply > 0 &&
           colors_have(game_to_move(game) == SIDE_SECOND ? coloring_analysis(game)->trapping
                                                         : coloring_bans_before(game),
                       coloring_last_ban(game));
}

void coloring_forget(Coloring *coloring) {
    /* A jump through a long game passes many positions about which nothing was asked. */
    if (coloring->has_findings) {
        free_traps(coloring->found.traps);
        trap_free(&coloring->found.trap_before);
        coloring->found = (ColoringFindings){0};
        coloring->has_findings = false;
    }
}
