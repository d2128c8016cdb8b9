#include "levels/sources/replay.h"

#include "base/lines.h"
#include "levels/kinds/free_game.h"
#include "levels/round.h"

static bool open_replay(Round *round, Phrase *error) {
    const Store *store = &round->profile->store;
    const Path path = store_find(store, SHELF_SHIPPED, round->level.name);
    if (path.text[0] == '\0') {
        return fail(error, "there is no replay %s in %s", quoted(round->level.name),
                    escaped(store->data.text));
    }
    if (!record_load(path.text, store->games, RECORD_WHOLE, &round->game, &round->attempt, error)) {
        return false;
    }
    replay_prepare(round);
    return true;
}

static bool next(const Round *round, Level *level) {
    Strings paths = {0};
    bool found = false;
    store_list(&round->profile->store, SHELF_SHIPPED, &paths);
    for (int32_t i = 1; i < paths.count && !found; i++) {
        found = same_word(store_name(paths.items[i - 1]), round->level.name);
        if (found) {
            *level = replay_level(store_name(paths.items[i]));
        }
    }
    strings_free(&paths);
    return found;
}

Level replay_level(const char *name) {
    static const Series replays = {next, N_("next replay"), N_("That was the last replay."),
                                   .is_for_spectator = true};
    return (Level){&free_game_kind, lasting(name), open_replay, .series = &replays};
}
