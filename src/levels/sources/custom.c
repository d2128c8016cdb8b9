#include "levels/sources/custom.h"

#include "base/memory.h"
#include "levels/half_done.h"
#include "levels/kinds/puzzle.h"
#include "levels/round.h"
#include "model/code_search.h"
#include "model/level_file.h"
#include "model/record_write.h"
#include "store/pack.h"

#include <stdlib.h>
#include <string.h>

/* A level as it was when it was read, since its file may change or be a pipe. */
typedef struct {
    const char *name;
    Text record;
    bool guided, is_titled_by_file; /* which a written record leaves out */
    Text path;                      /* within its pack; empty if it stands alone */
} Copy;

/* Those of this run. A level's number is its index. */
typedef struct {
    Copy *items;
    int32_t count, capacity;
} Copies;

static void empty_copies(void *content) {
    Copies *copies = content;
    for (int32_t i = 0; i < copies->count; i++) {
        text_free(&copies->items[i].record);
        text_free(&copies->items[i].path);
    }
    free(copies->items);
}

static const Series pack_series;

static Copies *copies_of(Profile *profile) {
    return run_memory_get(&profile->memory, &pack_series, sizeof(Copies), empty_copies);
}

static const Copy *copy_of(const Round *round) {
    return &copies_of(round->profile)->items[round->level.number];
}

static bool open_copy(Round *round, Phrase *error) {
    const Copy *copy = copy_of(round);
    Reader reader;
    reader_from_memory(&reader, copy->name, copy->record.bytes, (size_t)copy->record.length);
    record_read(&reader, round->profile->store.games, RECORD_WHOLE, &round->game, &round->attempt);
    round->attempt.guided = copy->guided;
    round->game.is_titled_by_file = copy->is_titled_by_file;
    return reader_close(&reader, error);
}

static Level level_at(const Copies *copies, int32_t index) {
    const Copy *copy = &copies->items[index];
    Level level = puzzle_level(copy->name, open_copy, copy->path.length > 0 ? &pack_series : NULL);
    level.number = index;
    return level;
}

LevelArgumentKind level_argument_kind(Profile *profile, const char *word) {
    Level level;
    if (level_find(profile, word, &level, NULL)) {
        return WORD_IS_NAME;
    }
    if (path_exists(word)) {
        return path_is_directory(word) ? WORD_IS_FOLDER : WORD_IS_FILE;
    }
    if (code_within(word) != NULL && (strchr(word, '/') == NULL || strstr(word, "://") != NULL)) {
        return WORD_IS_CODE;
    }
    return strpbrk(word, "./") != NULL || strcmp(word, "-") == 0 ? WORD_IS_FILE : WORD_IS_NAME;
}

static bool load_named(Profile *profile, const char *name, Game *game, Attempt *attempt,
                       Phrase *error) {
    Level level;
    Round round;
    if (!level_find(profile, name, &level, error) ||
        !round_open(&round, profile, &level, 0, error)) {
        return false;
    }
    *game = game_take(&round.game);
    *attempt = round.attempt;
    return true;
}

bool level_load(Profile *profile, const char *word, Game *game, Attempt *attempt, Phrase *error) {
    switch (level_argument_kind(profile, word)) {
    case WORD_IS_NAME:
        return load_named(profile, word, game, attempt, error);
    case WORD_IS_CODE:
        return level_code_load(code_within(word), profile->store.games, game, attempt, error);
    case WORD_IS_FILE:
        return pack_load_file(word, profile->store.games, game, attempt, error);
    case WORD_IS_FOLDER:
        break;
    }
    return fail(error, "%s: this is a folder; expected one level", escaped(word));
}

/* `path_in_pack` may be empty. */
static bool take_in(Profile *profile, const char *word, const char *path_in_pack, Level *level,
                    Phrase *error) {
    Game game = {0};
    Attempt attempt = {0};
    const bool loaded = level_load(profile, word, &game, &attempt, error);
    const bool sound = loaded && level_can_be_solved(&game, word, error);
    if (loaded && !sound && error != NULL &&
        half_done_release(profile, level_name_for_stars(&game))) {
        fail(error, "%s; your earlier attempt is now a game in the library", *error);
    }
    if (sound) {
        Copies *copies = copies_of(profile);
        Copy copy = {lasting(level_name_for_stars(&game)), .guided = attempt.guided,
                     .is_titled_by_file = game.is_titled_by_file};
        record_write(&game, &attempt, &copy.record);
        text_set(&copy.path, path_in_pack);
        copies->items = grow(copies->items, &copies->capacity, copies->count + 1, sizeof(Copy));
        copies->items[copies->count++] = copy;
        *level = level_at(copies, copies->count - 1);
    }
    game_free(&game);
    attempt_free(&attempt);
    return sound;
}

bool level_of_word(Profile *profile, const char *word, Level *level, Phrase *error) {
    return level_argument_kind(profile, word) == WORD_IS_NAME
               ? level_find(profile, word, level, error)
               : take_in(profile, word, "", level, error);
}

bool level_of_pack(Profile *profile, const char *path, Level *level, Phrase *error) {
    return take_in(profile, path, path, level, error);
}

bool custom_find(Profile *profile, const char *name, Level *level, Phrase *error) {
    const Copies *copies = copies_of(profile);
    (void)error;
    for (int32_t i = copies->count - 1; i >= 0; i--) {
        if (same_word(name, copies->items[i].name)) {
            *level = level_at(copies, i);
            return true;
        }
    }
    return false;
}

StarSet board_stars(const Profile *profile, const char *board) {
    return progress_of(&profile->progress, ACHIEVED_PUZZLE, board);
}

/* It passes over the levels that cannot be played. */
static bool next(const Round *round, Level *level) {
    const Path path = path_of("%s", text_string(&copy_of(round)->path));
    Strings paths = {0};
    bool found = false;
    if (path.text[0] != '\0') {
        pack_list_files(path_directory(path.text).text, &paths);
    }
    for (int32_t i = 0; i < paths.count && !found; i++) {
        found = pack_compare(path_last(paths.items[i]), path_last(path.text)) > 0 &&
                level_of_pack(round->profile, paths.items[i], level, NULL);
    }
    strings_free(&paths);
    return found;
}

static const Series pack_series = {next, N_("next level"),
                                   N_("That was the last level of this pack."), .skip = next};
