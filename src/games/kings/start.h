/* The start of Two Kings. */
#ifndef PARITY_GAMES_KINGS_START_H
#define PARITY_GAMES_KINGS_START_H

#include "engine/kings/kings.h"
#include "model/start.h"

typedef struct {
    Kings kings;
    int32_t short_run; /* the moves of a run that ends this game; 0 for the usual number */
    bool shows_cone;   /* of the published rule */
    bool is_quiz;      /* a spectator is to judge the moves for himself */
} KingsStart;

extern const StartType kings_start_type;

/* The kings must not touch. */
Start kings_start(Kings kings);

#endif
