/* Names are shared between people: a change to what a name generates needs a new kind of name. */
#include "levels/puzzle.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/random.h"
#include "engine/kings/strategy.h"

#include <string.h>

const char *const puzzle_kind_names[PUZZLE_KINDS] = {"trap", "repair", "break", "hold"};
const char *const level_names[LEVELS] = {"easy", "medium", "hard"};

/* The measures of difficulty; docs/learning.md explains them. */
typedef struct {
    int32_t size, empty_cells;
    int32_t least_span, most_span; /* steps between the clashing tokens */
    int32_t least_region;
    int32_t least_gap, most_gap; /* columns between the kings */
    int32_t moves_to_hold;
} Level;

static const Level levels[LEVELS] = {
    {4, 4, 2, 2, 1, 2, 3, 4},
    {6, 10, 2, INT32_MAX, 3, 4, 8, 6},
    {8, 20, 3, INT32_MAX, 5, 9, 16, 8},
};

enum { FIRST_DAILY_NUMBER = 1000000 };

const char *puzzle_name(Puzzle puzzle) {
    return phrase("%s-%d-%d", puzzle_kind_names[puzzle.kind], puzzle.level, puzzle.number);
}

Puzzle puzzle_of_day(int32_t day) {
    return (Puzzle){(PuzzleKind)(day % PUZZLE_KINDS), 2 + day / PUZZLE_KINDS % 2,
                    FIRST_DAILY_NUMBER + day};
}

/* Ends `word` at its first hyphen, and returns what follows. */
static char *split(char *word) {
    char *rest = word + strcspn(word, "-");
    if (*rest == '-') {
        *rest++ = '\0';
    }
    return rest;
}

bool puzzle_parse(const char *name, int32_t today, Puzzle *puzzle, const char **error) {
    Path whole = path_of("%s", name);
    char *parts = whole.text;
    char *rest = split(parts);
    int32_t day = today;
    if (same_word(name, "daily") || (same_word(parts, "daily") && day_parse(rest, &day))) {
        *puzzle = puzzle_of_day(day);
        return true;
    }
    const char *last = split(rest);
    int32_t kind = 0;
    int64_t level = 0;
    int64_t number = 0;
    if (name_parse(parts, "kind", puzzle_kind_names, PUZZLE_KINDS, &kind, error) &&
        number_parse(rest, (Range){"a level", 1, LEVELS}, &level, error) &&
        number_parse(last, (Range){"a number", 0, PUZZLE_NUMBER_MOST}, &number, error)) {
        *puzzle = (Puzzle){(PuzzleKind)kind, (int32_t)level, (int32_t)number};
        return true;
    }
    return fail(error,
                "unknown puzzle %s; expected KIND-LEVEL-NUMBER such as trap-2-481 (trap, repair, "
                "break or hold; 1 to %d; up to %d), daily or daily-2026-12-25",
                quoted(name), LEVELS, PUZZLE_NUMBER_MOST);
}

int32_t puzzle_boards(Puzzle puzzle) {
    return puzzle.kind == PUZZLE_TRAP ? puzzle.level : 1;
}

static bool suits(const Level *level, Board *board, const Analysis *analysis) {
    if (analysis->flaw_count != 1 || analysis->safe_moves == 0) {
        return false;
    }
    const Flaw *flaw = &analysis->flaws[0];
    const int32_t span = board_distance(board, flaw->clash.first, flaw->clash.second);
    /* Bob's cursor starts on the first empty cell, which must not be the answer. */
    return span >= level->least_span && span <= level->most_span &&
           flaw->size >= level->least_region &&
           analysis_safe(analysis, board_first_empty(board)) == 0;
}

/* Adds a token that makes the position suit the level, if there is one. */
static bool add_slip(const Level *level, Board *board, Analysis *analysis, Random *random) {
    const Cell first = random_below(random, board->span);
    for (int32_t i = 0; i < board->span * COLORS; i++) {
        const Token token = {(first + i / COLORS) % board->span, (Color)(i % COLORS + 1)};
        if (colors_have(board_fitting(board, token.cell), token.color)) {
            board_place(board, token);
            analysis_run(analysis, board);
            if (suits(level, board, analysis)) {
                return true;
            }
            board_take_back(board);
        }
    }
    return false;
}

/* A perfect game cut short by one slip, recolored so that `winning` is the one winning color. */
static void make_slip(const Level *level, Color winning, Random *random, Board *result) {
    Board board;
    Bob bob = {.kind = BOB_PERFECT};
    board_init(&board, level->size);
    do {
        bob.seed = random_next(random);
        while (board.filled > 0) {
            board_take_back(&board);
        }
        while (board.filled < board_area(&board) - level->empty_cells - 1) {
            board_place(&board,
                        bob_move(&bob, &board, (Color)random_between(random, 1, COLORS), NULL));
        }
    } while (!add_slip(level, &board, &bob.analysis, random));
    const int32_t shift = COLORS + winning - colors_lowest(bob.analysis.winning);
    for (int32_t i = 0; i < board.filled; i++) {
        const Cell cell = board.placed[i];
        board_place(result, (Token){cell, (Color)((board.colors[cell] - 1 + shift) % COLORS + 1)});
    }
    bob_free(&bob);
    board_free(&board);
}

static int32_t losing_steps(const Kings *kings) {
    int32_t count = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        count += kings_can_step(kings, king_steps[i]) && !kings_step_wins(kings, king_steps[i]);
    }
    return count;
}

static Kings make_kings(const Level *level, King solver, Random *random) {
    Kings kings = {.to_move = solver};
    do {
        kings.at[WHITE].x = random_between(random, -30, 30);
        kings.at[WHITE].y = random_between(random, -30, 30);
        kings.at[BLACK].x =
            kings.at[WHITE].x + random_between(random, level->least_gap, level->most_gap);
        kings.at[BLACK].y = kings.at[WHITE].y + random_between(random, -1, 1);
    } while (kings_winner(&kings) != solver || losing_steps(&kings) < 2);
    return kings;
}

static void describe(Puzzle puzzle, Game *game) {
    static const char *const tasks[PUZZLE_KINDS] = {
        "Bob has slipped, and only one color stops his repair. Find it, and win the game.",
        "One region is unsound, but Alice named the wrong color. Find the move that repairs it.",
        "White can break through. Find the way, and run until Black has no hope.",
        "Black can hold. Find the way, and keep it up against White's tricks.",
    };
    static const char *const morals[PUZZLE_KINDS] = {
        "Without that color, the unsound region could never be filled.",
        "Every region is sound again, so Bob can fill the grid.",
        "Black never got the opposition.",
        "The same row and an even gap, after every move.",
    };
    text_add(&game->title, "Puzzle %s", puzzle_name(puzzle));
    text_add(game_annotate(game), "%s", tasks[puzzle.kind]);
    text_add(&game->moral, "%s", morals[puzzle.kind]);
}

void puzzle_make(Puzzle puzzle, int32_t board, Game *game) {
    const Level *level = &levels[puzzle.level - 1];
    const bool coloring = puzzle.kind == PUZZLE_TRAP || puzzle.kind == PUZZLE_REPAIR;
    const bool first = puzzle.kind == PUZZLE_TRAP || puzzle.kind == PUZZLE_BREAK;
    Random random =
        random_stream((uint64_t)puzzle.number, puzzle.kind * 16U + (uint32_t)puzzle.level);
    Color winning = (Color)random_between(&random, 1, COLORS);
    for (int32_t i = 0; i < board; i++) {
        winning = (Color)((winning + random_below(&random, 2)) % COLORS + 1);
    }
    random = random_stream(random_next(&random), (uint64_t)board);

    Setup setup = setup_default(coloring ? GAME_COLORING : GAME_KINGS);
    setup_seat(&setup, first ? ROLE_FIRST : ROLE_SECOND);
    setup.size = level->size;
    setup.bob = BOB_PERFECT;
    setup.seed = (uint64_t)puzzle.number;
    if (!coloring) {
        setup.start = make_kings(level, first ? WHITE : BLACK, &random);
    }
    game_init(game, &setup);
    describe(puzzle, game);
    if (coloring) {
        make_slip(level, winning, &random, &game->board);
    }
    if (puzzle.kind == PUZZLE_REPAIR) {
        game_play(game,
                  (Move){.color = (Color)((winning + random_below(&random, 2)) % COLORS + 1)});
    }
    game->goal_moves = first ? 0 : coloring ? 1 : level->moves_to_hold;
}
