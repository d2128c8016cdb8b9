#include "engine/coloring/bob.h"

#include "base/number.h"
#include "base/random.h"
#include "base/work.h"
#include "engine/coloring/checkerboard.h"
#include "engine/coloring/hindsight.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t diagonal; /* steps from the plan's corner */
    Color color;
} Fence;

typedef struct {
    Cell corner;
    Fence near, far;
} Fencing;

static Fencing fencing_plan(const Board *board, uint64_t seed) {
    Random random = random_stream(seed, UINT64_MAX - 1);
    const int32_t size = board->size;
    const int32_t row = random_below(&random, 2) == 0 ? 1 : size;
    const int32_t column = random_below(&random, 2) == 0 ? 1 : size;
    const int32_t gap = random_between(&random, size / 6, size / 4);
    const Color near = (Color)random_between(&random, 1, COLORS);
    const Color far = (Color)((near + random_below(&random, 2)) % COLORS + 1);
    return (Fencing){board_cell(board, row, column), {size - 1 - gap, near}, {size + gap, far}};
}

/* The plan's color for a cell. Together these colors fill the grid without a conflict. */
static Color fencing_color(const Fencing *plan, const Board *board, Cell cell) {
    const int32_t diagonal = board_distance(board, plan->corner, cell);
    const Color third = color_third(plan->near.color, plan->far.color);
    if ((diagonal - plan->near.diagonal) % 2 == 0) {
        return diagonal < plan->far.diagonal ? plan->near.color : third;
    }
    return diagonal > plan->near.diagonal ? plan->far.color : third;
}

static bool fencing_is_fence(const Fencing *plan, const Board *board, Cell cell) {
    const int32_t diagonal = board_distance(board, plan->corner, cell);
    return diagonal == plan->near.diagonal || diagonal == plan->far.diagonal;
}

const char *const bob_names[BOB_KINDS + HABITS] = {
    "reckless", "wary",      "greedy",     "sly",        "cunning",     "checkerboard", "perfect",
    "counting", "first-fit", "dark-first", "row-by-row", "nearsighted", "half-by-half"};

typedef struct {
    Board *board;
    Color ban;
    Random random;
    const Analysis *analysis;
    Fencing plan; /* the cunning Bob's */
} Turn;

/* A way to choose moves: it gives the colors that it would play on a cell, ignoring the ban. */
typedef ColorSet (*Choice)(const Turn *turn, Cell cell);

static const Token no_move = {NO_CELL, EMPTY};

static ColorSet any_legal(const Turn *turn, Cell cell) {
    return turn->board->colors[cell] == EMPTY ? ALL_COLORS : 0;
}

static ColorSet any_fitting(const Turn *turn, Cell cell) {
    return board_fitting(turn->board, cell);
}

/* Leaves every empty neighbor two colors, as far as that depends on this move. */
static ColorSet any_wary(const Turn *turn, Cell cell) {
    const Board *board = turn->board;
    ColorSet colors = board_fitting(board, cell);
    for (int32_t direction = 0; colors != 0 && direction < NEIGHBORS; direction++) {
        const ColorSet left = board_fitting(board, board_neighbor(board, cell, direction));
        if (colors_count(left) <= 2) {
            colors = colors_without(colors, left);
        }
    }
    return colors;
}

static ColorSet any_safe(const Turn *turn, Cell cell) {
    return analysis_safe(turn->analysis, cell);
}

static ColorSet any_slip(const Turn *turn, Cell cell) {
    return colors_without(any_fitting(turn, cell), any_safe(turn, cell));
}

/* A token with one empty neighbor can be walled in, so on a large grid repairs are found here. */
static ColorSet any_dead_end_slip(const Turn *turn, Cell cell) {
    return board_empty_around(turn->board, cell) == 1 ? any_slip(turn, cell) : 0;
}

/* A waiting move in a sound region, which keeps a repair of another region possible. */
static ColorSet any_waiting(const Turn *turn, Cell cell) {
    return analysis_unsound(turn->analysis, cell) ? 0 : analysis_tidy(turn->analysis, cell);
}

static ColorSet any_planned(const Turn *turn, Cell cell) {
    return any_safe(turn, cell) & color_bit(fencing_color(&turn->plan, turn->board, cell));
}

static ColorSet any_fence(const Turn *turn, Cell cell) {
    return fencing_is_fence(&turn->plan, turn->board, cell) ? any_planned(turn, cell) : 0;
}

/*
 * Picks one of a choice's moves at random. If the draws keep missing, it takes the first move after
 * a random cell.
 */
static Token pick_move(Turn *turn, Choice choice) {
    enum { DRAWS = 64 };
    const Board *board = turn->board;
    Cell cell = NO_CELL;
    for (int32_t draw = 0; draw < DRAWS; draw++) {
        const int32_t row = random_between(&turn->random, 1, board->size);
        cell = board_cell(board, row, random_between(&turn->random, 1, board->size));
        const Color color = (Color)random_between(&turn->random, 1, COLORS);
        if (color != turn->ban && colors_have(choice(turn, cell), color)) {
            return (Token){cell, color};
        }
    }
    for (int32_t step = 0; step < board->span;
         step++, cell = cell + 1 < board->span ? cell + 1 : 0) {
        if (board->colors[cell] == EMPTY) {
            const Color color = colors_lowest(choice(turn, cell) & colors_allowed(turn->ban));
            if (color != EMPTY) {
                return (Token){cell, color};
            }
        }
    }
    return no_move;
}

static Token reckless_move(Turn *turn) {
    const Token token = pick_move(turn, any_fitting);
    return token.cell != NO_CELL ? token : pick_move(turn, any_legal);
}

static Token wary_move(Turn *turn) {
    const Token token = pick_move(turn, any_wary);
    return token.cell != NO_CELL ? token : reckless_move(turn);
}

static Token greedy_move(Board *board, Color ban) {
    for (Cell cell = board_first_empty(board); cell < board->span; cell++) {
        const Color color = colors_lowest(board_fitting(board, cell) & colors_allowed(ban));
        if (color != EMPTY) {
            return (Token){cell, color};
        }
    }
    return (Token){board_first_empty(board), colors_lowest(colors_allowed(ban))};
}

/* How many moves one turn may try out, each at the cost of an analysis. */
static int32_t trial_budget(const Board *board) {
    return clamp(30000 / board_area(board), 1, 48);
}

/*
 * Among some moves of a choice, the one that leaves a repair open and whose clashing tokens lie
 * farthest apart, which is the hardest to see. A larger board thus makes a harder Bob. The repair
 * must not need `spared`, which may be EMPTY.
 */
static Token repairable_move(Turn *turn, Choice choice, Color spared, int32_t trials) {
    Analysis after = {0};
    Token best = no_move;
    int32_t widest = 0;
    for (int32_t trial = 0; trial < trials && work_goes_on(0, 0); trial++) {
        const Token token = pick_move(turn, choice);
        if (token.cell == NO_CELL) {
            break;
        }
        board_place(turn->board, token);
        analysis_run(&after, turn->board);
        board_take_back(turn->board);
        if (after.flaw_count == 1 && count_allowed(after.safe_by_color, spared) > 0) {
            const CellPair clash = after.flaws[0].clash;
            const int32_t width = board_distance(turn->board, clash.first, clash.second);
            best = width > widest ? token : best;
            widest = greater(widest, width);
        }
    }
    analysis_free(&after);
    return best;
}

/* Takes a safe move. Failing that, he keeps one available in case Alice errs later. */
static Token perfect_move(Turn *turn) {
    if (count_allowed(turn->analysis->safe_by_color, turn->ban) > 0) {
        return pick_move(turn, any_safe);
    }
    Token token = pick_move(turn, any_waiting);
    if (token.cell == NO_CELL && turn->analysis->safe_moves > 0) {
        token = repairable_move(turn, any_fitting, EMPTY, trial_budget(turn->board) / 2);
    }
    return token.cell != NO_CELL ? token : wary_move(turn);
}

/* The number of tokens from which a sly or cunning Bob looks for his slip. */
static int32_t slip_time(const Bob *bob, const Board *board) {
    Random random = random_stream(bob->seed, UINT64_MAX);
    const int32_t tenths = bob->kind == BOB_SLY ? 3 : 4;
    return random_between(&random, board_area(board) * tenths / 10,
                          board_area(board) * (tenths + 1) / 10);
}

static bool slipped_since(const Board *board, int32_t tokens) {
    int32_t *flaws = hindsight_flaws(board);
    bool slipped = false;
    for (int32_t k = tokens; k <= board->filled; k++) {
        slipped |= flaws[k] > 0;
    }
    free(flaws);
    return slipped;
}

/* Alice must not win just by repeating her color, so the current ban must allow the repair. */
static Token repairable_slip(Turn *turn) {
    const int32_t trials = trial_budget(turn->board);
    return repairable_move(turn, trials >= 16 ? any_slip : any_dead_end_slip, turn->ban, trials);
}

/*
 * He waits while no token has the banned color. Alice may then have banned it all along, and would
 * win against any slip without thinking.
 */
static Token sly_slip(Turn *turn, int32_t due) {
    enum { PATIENCE = 40 };
    const Board *board = turn->board;
    const int32_t trials = trial_budget(board);
    if (memchr(board->colors, turn->ban, (size_t)board->span) == NULL) {
        return no_move;
    }
    Token slip = repairable_slip(turn);
    /* Late in the game any slip will do: chances run out, and Alice cannot win without one. */
    if (slip.cell == NO_CELL && board->filled >= lesser(board_area(board) / 2, due + PATIENCE)) {
        slip = repairable_move(turn, any_slip, EMPTY, trials);
        slip = slip.cell != NO_CELL ? slip : pick_move(turn, any_slip);
    }
    return slip;
}

/* He waits until every color has been on the board for a while, or a new one would stand out. */
static Token cunning_slip(Turn *turn) {
    const Board *board = turn->board;
    ColorSet colors_seen = 0;
    for (int32_t i = 0; i < board->filled - board->size / 2; i++) {
        colors_seen |= color_bit(board->colors[board->placed[i]]);
    }
    return colors_seen == ALL_COLORS ? repairable_slip(turn) : no_move;
}

/* The fences come first, and then tokens that give each region its own pair of colors. */
static Token fencing_move(Turn *turn) {
    /* On a large grid the fences are finished early, and looking for gaps later would be slow. */
    const bool early = turn->board->filled < 10 * turn->board->size;
    Token token = early ? pick_move(turn, any_fence) : no_move;
    token = token.cell != NO_CELL ? token : pick_move(turn, any_planned);
    return token.cell != NO_CELL ? token : perfect_move(turn);
}

static Token slipping_move(Bob *bob, Turn *turn) {
    const Board *board = turn->board;
    const int32_t due = slip_time(bob, board);
    const bool sly = bob->kind == BOB_SLY;
    if (board->filled < due) {
        return sly ? perfect_move(turn) : fencing_move(turn);
    }
    if (bob->slipped_as_of != board->filled) {
        bob->slipped = slipped_since(board, due);
    }
    bob->slipped_as_of = board->filled + 1;
    bob->slipped |= !turn->analysis->bob_wins;
    if (bob->slipped) {
        return perfect_move(turn);
    }
    const Token slip = sly ? sly_slip(turn, due) : cunning_slip(turn);
    bob->slipped = slip.cell != NO_CELL;
    return bob->slipped ? slip : perfect_move(turn);
}

Token bob_move(Bob *bob, Board *board, Color ban, const Analysis *known) {
    if (bob->kind == BOB_CHECKERBOARD) {
        return checkerboard_move(board, ban);
    }
    if (bob->kind == BOB_GREEDY) {
        return greedy_move(board, ban);
    }
    Turn turn = {board, ban, random_stream(bob->seed, (uint64_t)board->filled * 8 + ban), known,
                 fencing_plan(board, bob->seed)};
    if (bob->kind == BOB_RECKLESS) {
        return reckless_move(&turn);
    }
    if (bob->kind == BOB_WARY) {
        return wary_move(&turn);
    }
    if (known == NULL) {
        analysis_run(&bob->analysis, board);
        turn.analysis = &bob->analysis;
    }
    const Token token = bob->kind == BOB_PERFECT ? perfect_move(&turn) : slipping_move(bob, &turn);
    bob->slipped_as_of = work_stopped() ? -1 : bob->slipped_as_of;
    return token;
}

bool bob_unbeatable(BobKind kind) {
    return kind == BOB_CHECKERBOARD || kind == BOB_PERFECT;
}

void bob_free(Bob *bob) {
    analysis_free(&bob->analysis);
}
