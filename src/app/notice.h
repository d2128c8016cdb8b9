/* The answer to the player's last action, kept as a fact until it is shown. */
#ifndef PARITY_APP_NOTICE_H
#define PARITY_APP_NOTICE_H

#include "table/game.h"

typedef enum {
    NOTICE_NONE,
    NOTICE_FAULT, /* quotes what a reader said of a file or a typed line */
    NOTICE_ILLEGAL,
    NOTICE_UNKNOWN_COMMAND,
    NOTICE_NO_MOVE_TO_MAKE,
    NOTICE_NO_MOVE_TO_FIND,
    NOTICE_CHOOSE_A_COLOR,
    NOTICE_ONLY_WATCHING,
    NOTICE_PLAYING_ALREADY,
    NOTICE_OVER_HERE,
    NOTICE_NOT_OVER,
    NOTICE_NO_EARLIER_MOVE,
    NOTICE_NO_LATER_MOVE,
    NOTICE_NO_EARLIER_POINT,
    NOTICE_NO_LATER_POINT,
    NOTICE_NOT_AT_POINT,
    NOTICE_NOTHING_TO_REVIEW,
    NOTICE_NOT_DECIDED,
    NOTICE_NO_SLIP,
    NOTICE_SKIPPED,
    NOTICE_NO_OPENING,
    NOTICE_STOPPED,
    NOTICE_NO_FURTHER,
    NOTICE_PAUSED,
    NOTICE_KEPT,
    NOTICE_NOTHING_TO_KEEP,
    NOTICE_LEVEL_NOT_KEPT,
    NOTICE_TORN,
    NOTICE_DAMAGED_GAME,
    NOTICE_ATTEMPT_IN_USE,
    NOTICE_LEVEL_CHANGED,
    NOTICE_DELETED,
    NOTICE_EXPORTED,
    NOTICE_NOT_EXPORTED,
    NOTICE_NOT_IN_RUSH,
    NOTICE_LAST_LEVEL,
} NoticeKind;

/* Starts as {0}. */
typedef struct {
    NoticeKind kind;
    Move move;
    int failure; /* an errno */
    Text quote;
} Notice;

void notice_quote(Notice *notice, NoticeKind kind, const char *quote);

/* `game` is the one on the table; a notice in the menu does not look at it. */
const char *notice_words(const Notice *notice, const Game *game);

#endif
