/* Whatever `parity replay` is given: a record, a shipped game, Alice's colors or king cases. */
#ifndef PARITY_GAMES_IMPORT_H
#define PARITY_GAMES_IMPORT_H

#include "store/store.h"

#include "table/game.h"

/* Either a game, or king cases to choose from. */
typedef struct {
    Game game;
    const char *remark; /* that a torn last line was left out; or empty */
    Kings *cases;
    int32_t case_count, case_capacity;
} Import;

/* A file comes before a shipped game of the same name. Free `import` whatever the outcome. */
bool import_open(Import *import, const Store *store, const char *name, uint64_t seed,
                 const char **error);
void import_free(Import *import);

/* Case `index`, with best play up to the ending. */
void import_play_case(const Import *import, int32_t index, uint64_t seed, Game *game);

#endif
