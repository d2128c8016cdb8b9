/* Whatever `parity replay` is given: a record, Alice's colors or king cases. */
#ifndef PARITY_GAMES_IMPORT_H
#define PARITY_GAMES_IMPORT_H

#include "model/attempt.h"
#include "model/game_type.h"

/* Starts as {0}. Either a game, or cases to choose from. */
typedef struct {
    Game game;
    Attempt attempt;
    void *cases;
    int32_t case_count, case_capacity;
    bool torn; /* a last line that was cut short has been left out */
} Import;

/* Closes the reader. Free `import` whatever the outcome. */
bool import_read(Import *import, Reader *reader, GameList games, uint64_t seed, Phrase *error);
void import_free(Import *import);

/* Case `index` at its start, with best play up to the ending as its history. */
void import_play_case(const Import *import, int32_t index, uint64_t seed, Game *game);

#endif
