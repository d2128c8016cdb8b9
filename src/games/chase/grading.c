#include "games/chase/grading.h"

#include "engine/chase/graded.h"
#include "games/chase/explain.h"
#include "games/chase/start.h"

static const IdeaName ideas[CHASE_IDEAS] = {
    [IDEA_NONE] = {"", "", "", 0},
    [IDEA_LAST_COLOR] = {"last-color", N_("Last color"),
                         N_("Ban the only color that he can safely play."), 0},
    [IDEA_FORK] = {"fork", N_("Fork"), N_("Leave him only moves that you can punish."), 0},
    [IDEA_COUNT_BACK] = {"count-back", N_("Count back"),
                         N_("Follow his forced moves, and plan your colors backwards."), 0},
    [IDEA_SHUT_THE_DOOR] = {"shut-the-door", N_("Shut the door"),
                            N_("Keep him out of dead ends, which let him jump."), GRADES},
    [IDEA_KEEP_IN_HAND] = {"keep-it-in-hand", N_("Keep it in hand"),
                           N_("Do not ban now what you need next turn."), GRADES},
    [IDEA_SQUEEZE] = {"squeeze", N_("Squeeze"),
                      N_("If nothing else decides, leave him the fewest moves."), GRADES},
};

static Start make(int32_t grade, uint64_t number) {
    const ChaseStart start = chase_generate_graded(grade, number);
    return start_of(&chase_start_type, &start);
}

static int32_t twin_grade(const Game *game) {
    const ChaseGame *position = chase_game(game);
    return reasoning_twin_grade(
        chase_measure(position->solver, &position->arena, chase_of(game)).reasoning);
}

/* The first disguise is a mirror image and the second is upside down. Each renames the colors. */
static Move disguised_move(const Game *game, Move move, int32_t disguise) {
    const Geometry *board = &game->geometry;
    if (move.x != 0) {
        move.x = (int16_t)(board->columns + 1 - move.x);
        move.y = (int16_t)(disguise == 1 ? move.y : board->rows + 1 - move.y);
    }
    if (move.number != EMPTY) {
        move.number = (Color)((move.number - 1 + disguise) % COLORS + 1);
    }
    return move;
}

static Start disguised_start(const Game *game, int32_t disguise) {
    const ChaseStart *start = game->start.value;
    ChaseStart disguised = *start;
    for (int32_t i = 0; i < start->rows * start->columns; i++) {
        const char cell = start->at[i / start->columns][i % start->columns];
        const Move token = {(int16_t)(i % start->columns + 1), (int16_t)(i / start->columns + 1),
                            (Color)(is_digit(cell) ? cell - '0' : EMPTY)};
        const Move to = disguised_move(game, token, disguise);
        disguised.at[to.y - 1][to.x - 1] = (char)(is_digit(cell) ? '0' + to.number : cell);
    }
    const Move last = disguised_move(
        game, (Move){(int16_t)start->last.x, (int16_t)start->last.y, start->ban}, disguise);
    disguised.last = move_place(last);
    disguised.ban = last.number;
    return start_of(&chase_start_type, &disguised);
}

const Grading chase_grading = {
    .name = "chase",
    .title = N_("Chase"),
    .daily_turn = 1,
    .ideas = ideas,
    .grades = chase_idea_grades,
    .idea_count = CHASE_IDEAS,
    .make = make,
    .is_flawless = chase_graded_is_flawless,
    .twin_grade = twin_grade,
    .idea = chase_idea,
    .disguised_start = disguised_start,
    .disguised_move = disguised_move,
};
