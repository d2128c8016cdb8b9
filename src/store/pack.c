#include "store/pack.h"

#include "base/memory.h"
#include "base/work.h"
#include "table/level_file.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

Path pack_of_player(const Store *store) {
    return store->packs.text[0] != '\0' ? path_of("%s/my-levels", store->packs.text) : store->packs;
}

static void list_those(const char *folder, bool (*is_wanted)(const char *path), Strings *paths) {
    Strings all = {0};
    list_files(folder, "", &all);
    for (int32_t i = 0; i < all.count; i++) {
        if (is_wanted(all.items[i])) {
            strings_add(paths, all.items[i]);
        }
    }
    strings_free(&all);
}

void pack_list_folders(const Store *store, Strings *folders) {
    list_those(store_shelf(store, SHELF_PACKS).text, path_is_directory, folders);
    list_those(store->packs.text, path_is_directory, folders);
}

bool pack_admits(const char *path) {
    static const char *const companions[] = {"README*", "readme*", "LICENSE*", "COPYING*", "*.md",
                                             "*.png",   "*.jpg",   "*~",       ".*"};
    for (int32_t i = 0; i < COUNT_OF(companions); i++) {
        if (fnmatch(companions[i], path_last(path), 0) == 0) {
            return false;
        }
    }
    return path_is_file(path) || !path_exists(path); /* a broken link is a damaged level */
}

int pack_compare(const char *a, const char *b) {
    static const char digits[] = "0123456789";
    for (size_t at = 0; a[at] != '\0' && b[at] != '\0'; at++) {
        const size_t digits_of_a = strspn(a + at, digits);
        const size_t digits_of_b = strspn(b + at, digits);
        if (digits_of_a > 0 && digits_of_b > 0 && digits_of_a != digits_of_b) {
            return digits_of_a < digits_of_b ? -1 : 1;
        }
        if (a[at] != b[at]) {
            break;
        }
    }
    return strcmp(a, b);
}

static int by_pack_order(const void *a, const void *b) {
    return pack_compare(*(char *const *)a, *(char *const *)b);
}

void pack_list_files(const char *folder, Strings *paths) {
    const int32_t first = paths->count;
    list_those(folder, pack_admits, paths);
    if (paths->count > first) {
        qsort(paths->items + first, (size_t)(paths->count - first), sizeof(char *), by_pack_order);
    }
}

static Phrase as_title(const char *name) {
    Text title = {0};
    for (const char *at = name; *at != '\0'; at++) {
        const bool raised = at == name && *at >= 'a' && *at <= 'z';
        text_add(&title, "%c", raised ? *at - 'a' + 'A' : *at == '-' ? ' ' : *at);
    }
    return text_to_phrase(&title);
}

Phrase pack_title(const char *folder) {
    return _(as_title(escaped(path_last(folder))));
}

bool pack_load_file(const char *path, GameList games, Game *game, Attempt *attempt, Phrase *error) {
    if (!level_file_load(path, games, game, attempt, error)) {
        return false;
    }
    if (game->title.length == 0 && strcmp(path, "-") != 0) {
        text_set(&game->title, store_name(path));
    }
    return true;
}

static void empty_level(PackLevel *level) {
    free(level->path);
    text_free(&level->title);
    text_free(&level->board);
    text_free(&level->note);
}

/* With `solves`, it also finds out whether the level can be won. */
static void read_level(PackLevel *level, GameList games, bool solves) {
    const int32_t mark = phrases_mark();
    Phrase error = "";
    Game game;
    Attempt attempt;
    if (pack_load_file(level->path, games, &game, &attempt, &error)) {
        level->soundness = !solves ? LEVEL_UNSOLVED
                           : level_can_be_won(&game, path_last(level->path), &error)
                               ? LEVEL_WINNABLE
                               : LEVEL_UNWINNABLE;
        text_set(&level->title, text_string(&game.title));
        text_set(&level->board, level_board_name(&game));
        text_set(&level->note, pack_level_is_faulty(level) ? error : game_note(&game, 0));
        game_free(&game);
        attempt_free(&attempt);
    } else {
        /* An error starts with the path, and the folder would push its cause out of sight. */
        Phrase folder =
            escaped(phrase("%.*s", (int)(path_last(level->path) - level->path), level->path));
        level->soundness = work_stopped() ? LEVEL_UNSOLVED : LEVEL_DAMAGED;
        text_set(&level->title, escaped(path_last(level->path)));
        text_clear(&level->board);
        text_set(&level->note, error + strnlen(error, strlen(folder)));
    }
    phrases_release(mark);
}

void pack_refresh(Pack *pack, GameList games) {
    Strings paths = {0};
    pack_list_files(pack->folder, &paths);
    PackLevel *levels = allocate((size_t)paths.count + 1, sizeof(PackLevel));
    int32_t old = 0;
    for (int32_t i = 0; i < paths.count; i++) {
        const double modified = path_modified(paths.items[i]);
        while (old < pack->count && pack_compare(pack->levels[old].path, paths.items[i]) < 0) {
            empty_level(&pack->levels[old++]);
        }
        if (old < pack->count && strcmp(pack->levels[old].path, paths.items[i]) == 0 &&
            pack->levels[old].modified == modified &&
            pack->levels[old].soundness != LEVEL_DAMAGED) {
            levels[i] = pack->levels[old++];
        } else {
            levels[i] = (PackLevel){copy_string(paths.items[i]), .modified = modified};
            read_level(&levels[i], games, false);
        }
    }
    while (old < pack->count) {
        empty_level(&pack->levels[old++]);
    }
    free(pack->levels);
    pack->levels = levels;
    pack->count = paths.count;
    strings_free(&paths);
}

void pack_solve_level(PackLevel *level, GameList games) {
    if (level->soundness == LEVEL_UNSOLVED) {
        read_level(level, games, true);
    }
}

void pack_free(Pack *pack) {
    for (int32_t i = 0; i < pack->count; i++) {
        empty_level(&pack->levels[i]);
    }
    free(pack->levels);
    free(pack->folder);
}
