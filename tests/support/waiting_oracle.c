#include "support/waiting_oracle.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void waiting_oracle_free(WaitingOracle *oracle) {
    for (int32_t i = 0; i < 2 * WAITINGS; i++) {
        free(oracle->moves[i / WAITINGS][i % WAITINGS]);
    }
    *oracle = (WaitingOracle){0};
}

bool waiting_oracle_allows(const WaitingOracle *oracle, const Kings *kings) {
    return strchr(".+*", maze_mark(oracle->maze, kings->at[WHITE])) != NULL &&
           strchr(".-o", maze_mark(oracle->maze, kings->at[BLACK])) != NULL &&
           (llabs(kings_dx(kings)) > 1 || llabs(kings_dy(kings)) > 1);
}

static int32_t area_of(const WaitingOracle *oracle) {
    return oracle->maze->columns * oracle->maze->rows;
}

int32_t waiting_oracle_positions(const WaitingOracle *oracle) {
    return 2 * area_of(oracle) * area_of(oracle);
}

int32_t waiting_oracle_number(const WaitingOracle *oracle, const Kings *kings) {
    int64_t number = 0;
    for (King king = WHITE; king <= BLACK; king++) {
        number = number * area_of(oracle) + (kings->at[king].y - 1) * oracle->maze->columns +
                 kings->at[king].x - 1;
    }
    return (int32_t)(2 * number + kings->to_move);
}

static Kings position_at(const WaitingOracle *oracle, int32_t number) {
    const int32_t columns = oracle->maze->columns;
    const int32_t white = number / 2 / area_of(oracle);
    const int32_t black = number / 2 % area_of(oracle);
    return (Kings){
        {{white % columns + 1, white / columns + 1}, {black % columns + 1, black / columns + 1}},
        (King)(number % 2)};
}

/* Where the mover can go. It has no place at all in a game that has ended. */
typedef struct {
    int32_t to[DIRECTIONS + 1], count;
} Exits;

static bool is_on_flag(const WaitingOracle *oracle, const Kings *kings, King king) {
    return maze_mark(oracle->maze, kings->at[king]) == "*o"[king];
}

static Exits exits_of(const WaitingOracle *oracle, const Kings *kings, bool is_attacker,
                      WhoWaits who) {
    Exits exits = {0};
    if (!waiting_oracle_allows(oracle, kings) || is_on_flag(oracle, kings, WHITE) ||
        is_on_flag(oracle, kings, BLACK)) {
        return exits;
    }
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        if (waiting_oracle_allows(oracle, &after)) {
            exits.to[exits.count++] = waiting_oracle_number(oracle, &after);
        }
    }
    if (is_attacker ? who == ATTACKER_WAITS : who == DEFENDER_WAITS && exits.count > 0) {
        exits.to[exits.count++] = waiting_oracle_number(oracle, kings) ^ 1;
    }
    return exits;
}

static int16_t *solve(const WaitingOracle *oracle, King attacker, WhoWaits who) {
    const int32_t positions = waiting_oracle_positions(oracle);
    int16_t *moves = allocate((size_t)positions, sizeof(int16_t));
    Exits *exits = allocate((size_t)positions, sizeof(Exits));
    for (int32_t at = 0; at < positions; at++) {
        const Kings kings = position_at(oracle, at);
        exits[at] = exits_of(oracle, &kings, kings.to_move == attacker, who);
        moves[at] = (int16_t)(is_on_flag(oracle, &kings, attacker) ? 0 : -1);
    }
    bool changed = true;
    for (int32_t half = 2; changed || half % 2 == 1; half++) {
        const bool attacks = half % 2 == 0;
        changed = changed && !attacks;
        for (int32_t at = (int32_t)(attacks ? attacker : king_other(attacker)); at < positions;
             at += 2) {
            int32_t won = 0;
            for (int32_t i = 0; i < exits[at].count && moves[at] < 0; i++) {
                won += moves[exits[at].to[i]] >= 0;
            }
            if (won > 0 && (attacks || won == exits[at].count)) {
                moves[at] = (int16_t)(half / 2);
                changed = true;
            }
        }
    }
    free(exits);
    return moves;
}

int32_t waiting_oracle_moves(WaitingOracle *oracle, King attacker, WhoWaits who,
                             const Kings *kings) {
    int16_t **moves = &oracle->moves[attacker][who];
    *moves = *moves != NULL ? *moves : solve(oracle, attacker, who);
    return waiting_oracle_allows(oracle, kings) ? (*moves)[waiting_oracle_number(oracle, kings)]
                                                : -1;
}
