/* Numbered games shared out among one process for each core. */
#ifndef PARITY_JUDGE_CREW_H
#define PARITY_JUDGE_CREW_H

#include "cli/options.h"
#include "judge/program.h"

#include <stdatomic.h>
#include <sys/types.h>

enum { MOST_WORKERS = 32 };

typedef struct {
    int32_t game;
    char text[WORD_ROOM]; /* empty for none */
} OddToken;

/* In memory that all of them share. */
typedef struct {
    int32_t games, shared_out; /* the last may be set aside */
    int barrier[2];
    _Atomic uint32_t next;         /* unsigned, since each worker draws once past the last game */
    _Atomic int32_t first_failure; /* `games` while there is none */
    _Atomic pid_t on_last_game;    /* that has begun with it, until done; negated if called off */
    _Atomic int32_t passed, largest, slowest_ms;
    OddToken odd_tokens[MOST_WORKERS]; /* each worker's earliest */
} Crew;

/* `game` is the one to begin with, or negative. At most one of them may report, by its status. */
typedef Status (*Worker)(Crew *crew, int32_t game, const void *context);

Status crew_run(int32_t games, Worker worker, const void *context);

/* The next game that could be the first to fail; negative if there is none. */
int32_t crew_take(Crew *crew);
void crew_fail(Crew *crew, int32_t game);

/* Waits for the others to stop playing. Returns the first game that failed, or else the last. */
int32_t crew_await(Crew *crew);

/* Of the tokens noted, the one from the earliest game up to `last_game`; or NULL. */
void crew_note_token(Crew *crew, int32_t game, const char *token);
const char *crew_first_token(const Crew *crew, int32_t last_game);

void crew_raise(_Atomic int32_t *most, int32_t value);

#endif
