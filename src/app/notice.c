#include "app/notice.h"

#include "table/words.h"

#include <string.h>

void notice_quote(Notice *notice, NoticeKind kind, const char *quote) {
    notice->kind = kind;
    text_set(&notice->quote, quote);
}

const char *notice_words(const Notice *notice, const Game *game) {
    static const char *const fixed[] = {
        [NOTICE_NONE] = "",
        [NOTICE_NO_MOVE_TO_MAKE] = "There is no move to make now.",
        [NOTICE_NO_MOVE_TO_FIND] = "There is no move to find now.",
        [NOTICE_CHOOSE_A_COLOR] = "Choose a color: 1, 2 or 3.",
        [NOTICE_ONLY_WATCHING] = "You are watching; take over a side to play.",
        [NOTICE_PLAYING_ALREADY] = "You are playing already.",
        [NOTICE_OVER_HERE] = "The game is over here; step back first.",
        [NOTICE_NOT_OVER] = "The game is not over yet.",
        [NOTICE_NO_EARLIER_MOVE] = "There is no earlier move.",
        [NOTICE_NO_LATER_MOVE] = "There is no later move.",
        [NOTICE_NO_EARLIER_POINT] = "There is no earlier turning point.",
        [NOTICE_NO_LATER_POINT] = "There is no later turning point.",
        [NOTICE_NOT_AT_POINT] = "Go to a turning point of the review to retry it.",
        [NOTICE_NOTHING_TO_REVIEW] =
            "A wrong move is explained as you make it, so there is nothing to review.",
        [NOTICE_NOT_DECIDED] = "Nothing can be skipped yet: first find the way to win.",
        [NOTICE_NO_SLIP] = "Bob would not slip in this game, so there is nothing to skip to.",
        [NOTICE_NO_OPENING] = "There is no quiet opening to skip: this Bob can slip at once.",
        [NOTICE_SKIPPED] = "Bob's slip is a few turns away: keep varying your colors, and watch.",
        [NOTICE_PAUSED] = "Paused after 100 moves. The kings could go on like this forever.",
        [NOTICE_KEPT] = "This game is kept in the library.",
        [NOTICE_NOTHING_TO_KEEP] = "There is no move to keep yet.",
        [NOTICE_LEVEL_NOT_KEPT] = "A level is kept by itself until you solve it.",
        [NOTICE_TORN] = "The file's last line is cut short, and was left out.",
        [NOTICE_ATTEMPT_IN_USE] =
            "Another parity is playing this level. This attempt is kept apart from that one.",
        [NOTICE_LEVEL_CHANGED] =
            "This level has changed. Your earlier attempt is now a game in the library.",
        [NOTICE_DELETED] = "The game is deleted.",
        [NOTICE_NOT_IN_RUSH] = "A rush takes only moves.",
        [NOTICE_LAST_LEVEL] =
            "That was the last level. Missing stars, the daily puzzle and rush await.",
    };
    const char *quote = text_string(&notice->quote);
    switch (notice->kind) {
    case NOTICE_FAULT:
        return phrase("%s.", capitalized(quote));
    case NOTICE_ILLEGAL:
        return phrase("%s.", capitalized(game_check(game, notice->move)));
    case NOTICE_UNKNOWN_COMMAND:
        return phrase("Unknown command %s; 'help' lists them.", quoted(quote));
    case NOTICE_STOPPED:
        return phrase("Stopped at %s.", words_turn(game, true));
    case NOTICE_NO_FURTHER:
        return phrase("The game goes no further than %s.", words_turn(game, true));
    case NOTICE_DAMAGED_GAME:
        return phrase("A saved game cannot be read, and was kept as it is. %s", quote);
    case NOTICE_EXPORTED:
        return phrase("Exported to %s.", escaped(quote));
    case NOTICE_NOT_EXPORTED:
        return phrase("Not exported to %s: %s.", escaped(quote), strerror(notice->failure));
    default:
        return fixed[notice->kind];
    }
}
