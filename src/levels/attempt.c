/* A level that is left half done is a record under the level's name, until it is solved. */
#include "levels/level.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static Path path_for(const Store *store, const Level *level) {
    const Path shelf = store_shelf(store, SHELF_ATTEMPTS);
    return shelf.text[0] != '\0' ? path_of("%s/%s" RECORD_SUFFIX, shelf.text, level->name.text)
                                 : shelf;
}

void attempt_save(Store *store, const Level *level, Game *game) {
    const Path path = path_for(store, level);
    const bool begun =
        game->ply > level->start_ply || level->stage > 0 || game->hinted || game->undos > 0;
    if (level->earned != 0 || !begun) {
        unlink(path.text);
        return;
    }
    Text record = {0};
    game->stage = level->stage;
    record_write(game, &record);
    text_add(&record, "at %d\n", level->mistake_ply > 0 ? level->mistake_ply - 1 : game->ply);
    const bool saved = make_directories(store_shelf(store, SHELF_ATTEMPTS).text) &&
                       write_file(path.text, &record, FILE_REPLACE);
    store->game_failure = saved ? 0 : errno;
    text_free(&record);
}

/* One that is damaged, or of a level that has changed since, is passed over. */
void attempt_resume(const Store *store, Level *level, Game *game) {
    const Path path = path_for(store, level);
    Game saved;
    if (!path_exists(path.text) ||
        !record_load(path.text, store->games, RECORD_WHOLE, &saved, NULL)) {
        return;
    }
    Level there = *level;
    Game fresh = {0};
    there.stage = lesser(saved.stage, level->stages - 1);
    if (level_open(store, &there, 0, &fresh, NULL) && saved.setup.type == fresh.setup.type &&
        saved.ply >= there.start_ply && setup_role(&saved.setup) == setup_role(&fresh.setup) &&
        strcmp(text_string(&saved.start), text_string(&fresh.start)) == 0) {
        game_drop_future(&saved);
        game_free(game);
        *game = game_take(&saved);
        *level = there;
    }
    game_free(&fresh);
    game_free(&saved);
}
