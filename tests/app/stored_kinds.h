/* Every kind of file that the program keeps, and how a player comes to write and to read it. */
#ifndef PARITY_TESTS_STORED_KINDS_H
#define PARITY_TESTS_STORED_KINDS_H

#include "app/driver.h"

/* Each kind has so many changes, of which none undoes another. */
enum { STORED_CHANGES = 3 };

typedef struct {
    const char *name;
    const char *folder;                  /* in which the first change makes just one file */
    Driver *(*approach)(int32_t change); /* a window in which `key` saves that change */
    bool (*holds)(int32_t change);       /* whether a later start has it */
    Driver *(*read)(void);               /* a window that has come upon the first change's file */
    Key key;
    bool has_a_file_for_each_change;
} StoredKind;

enum { STORED_KINDS = 7 };
extern const StoredKind stored_kinds[STORED_KINDS];

#endif
