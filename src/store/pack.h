/* A pack is a folder of levels. */
#ifndef PARITY_STORE_PACK_H
#define PARITY_STORE_PACK_H

#include "store/store.h"

/* The pack in which the editor saves a level that is given a bare name. */
Path pack_of_player(const Store *store);

/* Appends the folders of the shipped packs, and then of the player's; or only his. */
void pack_list_folders(const Store *store, Strings *folders);
void pack_list_own_folders(const Store *store, Strings *folders);

/* False for what often lies beside levels, such as a README. */
bool pack_admits(const char *path);

/* The order of levels: by name, but with numbers by their value: 01, 2, 003, 10. As strcmp. */
int pack_compare(const char *a, const char *b);

/* Appends the paths of its levels, in that order. */
void pack_list_files(const char *folder, Strings *paths);

#define NO_LEVELS_ERROR _("%s: this folder has no levels")

/* "my-levels" is "My levels". */
Phrase pack_title(const char *folder);

/* The other way, for a file or a folder: "The long way round" gives "the-long-way-round". */
Phrase pack_name_for(const char *title);

/* With a number after the stem, if that name is taken. */
Path pack_free_path(const char *folder, const char *stem, const char *suffix);

/* Loads a level that has its file's name as its title, unless it has one of its own. */
bool pack_load_file(const char *path, GameList games, Game *game, Attempt *attempt, Phrase *error);

typedef enum { LEVEL_UNSOLVED, LEVEL_WINNABLE, LEVEL_UNWINNABLE, LEVEL_DAMAGED } LevelSoundness;

/* What a list says of a level. */
typedef struct {
    char *path;
    double modified;
    LevelSoundness soundness;
    Text title;
    Text board; /* the name under which its stars are kept; empty if it is damaged */
    Text note;  /* its task, or why it cannot be played */
} PackLevel;

static inline bool pack_level_is_faulty(const PackLevel *level) {
    return level->soundness >= LEVEL_UNWINNABLE;
}

/* Read, but not yet solved. */
PackLevel pack_level_of(const char *path, GameList games);
void pack_level_free(PackLevel *level);

/* Set `folder` to a copy; the rest starts zero. */
typedef struct {
    char *folder;
    PackLevel *levels;
    int32_t count;
} Pack;

/* Reads the files that are new, changed or damaged, but solves none: that can take much longer. */
void pack_refresh(Pack *pack, GameList games);
void pack_solve_level(PackLevel *level, GameList games);
void pack_free(Pack *pack);

#endif
