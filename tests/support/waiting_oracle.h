/*
 * One king's wins on a small map, by the rules alone: every position is looked at again and again
 * until nothing changes. Either king may be allowed to stand still.
 */
#ifndef PARITY_TESTS_WAITING_ORACLE_H
#define PARITY_TESTS_WAITING_ORACLE_H

#include "engine/maze/rules.h"

typedef enum { NOBODY_WAITS, ATTACKER_WAITS, DEFENDER_WAITS } WhoWaits;
enum { WAITINGS = DEFENDER_WAITS + 1 };

/* Each table is made when it is first needed. */
typedef struct {
    const Maze *maze;
    int16_t *moves[2][WAITINGS];
} WaitingOracle;

void waiting_oracle_free(WaitingOracle *oracle);

/* Whether the kings can stand so. */
bool waiting_oracle_allows(const WaitingOracle *oracle, const Kings *kings);

/* Positions are numbered from 0 to the second. */
int32_t waiting_oracle_number(const WaitingOracle *oracle, const Kings *kings);
int32_t waiting_oracle_positions(const WaitingOracle *oracle);

/* The attacker's moves to a flag, or -1. */
int32_t waiting_oracle_moves(WaitingOracle *oracle, King attacker, WhoWaits who,
                             const Kings *kings);

#endif
