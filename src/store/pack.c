#include "store/pack.h"

#include "base/memory.h"
#include "base/work.h"
#include "model/level_file.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

void pack_list_own_folders(const Store *store, Strings *folders) {
    list_those(store->packs.text, path_is_directory, folders);
}

void pack_list_folders(const Store *store, Strings *folders) {
    list_those(store_shelf(store, SHELF_PACKS).text, path_is_directory, folders);
    pack_list_own_folders(store, folders);
}

static bool matches_any(const char *name, const char *const *patterns, int flags) {
    while (*patterns != NULL && fnmatch(*patterns, name, flags) != 0) {
        patterns++;
    }
    return *patterns != NULL;
}

/* UTF-16 has NUL bytes too, but starts with its mark. */
static bool is_binary(const char *path) {
    char start[512];
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t length = fd >= 0 ? read(fd, start, sizeof start) : 0;
    close_quietly(fd);
    return length >= 2 && memcmp(start, "\xff\xfe", 2) != 0 && memcmp(start, "\xfe\xff", 2) != 0 &&
           memchr(start, '\0', (size_t)length) != NULL;
}

/* A level may have any name, so whatever could be one is admitted, and is named if it is damaged.
 */
bool pack_admits(const char *path) {
    static const char *const leftovers[] = {".*", "*~", "#*#", "~$*", NULL};
    static const char *const companions[] = {
        "readme*", "licen[cs]e", "licen[cs]e.*", "changelog", "authors", "icon\r", "*.md",  "*.htm",
        "*.html",  "*.pdf",      "*.rtf",        "*.json",    "*.xml",   "*.ini",  "*.db",  "*.url",
        "*.png",   "*.jpg",      "*.jpeg",       "*.gif",     "*.svg",   "*.webp", "*.zip", NULL};
    static const char *const in_capitals[] = {"LICENSE*", "COPYING*", NULL};
    const char *name = path_last(path);
    const bool is_file = path_is_file(path);
    if (matches_any(name, leftovers, 0) || (!is_file && path_exists(path))) {
        return false; /* but a broken link is a damaged level */
    }
    return fnmatch("*" RECORD_SUFFIX, name, FNM_CASEFOLD) == 0 ||
           !(matches_any(name, companions, FNM_CASEFOLD) || matches_any(name, in_capitals, 0) ||
             (is_file && is_binary(path)));
}

/* Takes a number from each of them, of any length. */
static int compare_numbers(const char **a, const char **b) {
    static const char digits[] = "0123456789";
    const char *first = *a + strspn(*a, "0");
    const char *second = *b + strspn(*b, "0");
    const size_t first_length = strspn(first, digits);
    const size_t second_length = strspn(second, digits);
    *a = first + first_length;
    *b = second + second_length;
    return first_length != second_length ? (first_length < second_length ? -1 : 1)
                                         : strncmp(first, second, first_length);
}

int pack_compare(const char *a, const char *b) {
    const char *first = a;
    const char *second = b;
    int order = 0;
    while (order == 0 && (*first != '\0' || *second != '\0')) {
        order = is_digit(*first) && is_digit(*second) ? compare_numbers(&first, &second)
                                                      : (uint8_t)*first++ - (uint8_t)*second++;
    }
    return order != 0 ? order : strcmp(a, b);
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

Phrase pack_name_for(const char *title) {
    enum { LONGEST = 120 }; /* in bytes, well within what any file system takes */
    Text name = {0};
    bool parted = false;
    for (const char *at = title; *at != '\0'; at++) {
        const int32_t letter = ascii_lower(*at);
        const bool kept =
            (letter >= 'a' && letter <= 'z') || is_digit(letter) || (uint8_t)*at >= 0x80;
        if (kept) {
            text_add(&name, "%s%c", parted && name.length > 0 ? "-" : "", letter);
        }
        parted = !kept && *at != '\'';
    }
    while (name.length > LONGEST) {
        text_drop_last(&name);
    }
    return text_to_phrase(&name);
}

Path pack_free_path(const char *folder, const char *stem, const char *suffix) {
    Path path = path_of("%s/%s%s", folder, stem, suffix);
    for (int32_t number = 2; path_exists(path.text); number++) {
        path = path_of("%s/%s-%d%s", folder, stem, number, suffix);
    }
    return path;
}

bool pack_load_file(const char *path, GameList games, Game *game, Attempt *attempt, Phrase *error) {
    if (!level_file_load(path, games, game, attempt, error)) {
        return false;
    }
    if (game->title.length == 0 && strcmp(path, "-") != 0) {
        text_set(&game->title, store_name(path));
        game->is_titled_by_file = true;
    }
    return true;
}

void pack_level_free(PackLevel *level) {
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
                           : level_can_be_solved(&game, path_last(level->path), &error)
                               ? LEVEL_WINNABLE
                               : LEVEL_UNWINNABLE;
        text_set(&level->title, text_string(&game.title));
        text_set(&level->board, level_name_for_stars(&game));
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

PackLevel pack_level_of(const char *path, GameList games) {
    PackLevel level = {copy_string(path), .modified = path_modified(path)};
    read_level(&level, games, false);
    return level;
}

void pack_refresh(Pack *pack, GameList games) {
    Strings paths = {0};
    pack_list_files(pack->folder, &paths);
    PackLevel *levels = allocate((size_t)paths.count + 1, sizeof(PackLevel));
    int32_t old = 0;
    for (int32_t i = 0; i < paths.count; i++) {
        const double modified = path_modified(paths.items[i]);
        while (old < pack->count && pack_compare(pack->levels[old].path, paths.items[i]) < 0) {
            pack_level_free(&pack->levels[old++]);
        }
        if (old < pack->count && strcmp(pack->levels[old].path, paths.items[i]) == 0 &&
            pack->levels[old].modified == modified &&
            pack->levels[old].soundness != LEVEL_DAMAGED) {
            levels[i] = pack->levels[old++];
        } else {
            levels[i] = pack_level_of(paths.items[i], games);
        }
    }
    while (old < pack->count) {
        pack_level_free(&pack->levels[old++]);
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
        pack_level_free(&pack->levels[i]);
    }
    free(pack->levels);
    free(pack->folder);
}
