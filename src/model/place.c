#include "model/place.h"

#include <inttypes.h>
#include <string.h>

Phrase place_as_typed(const Game *game, Square square) {
    const bool upwards = game->geometry.upwards;
    if (game->geometry.lettered) {
        return phrase("%c%" PRId64, (char)('a' + square.x - 1), square.y);
    }
    return phrase("%" PRId64 ",%" PRId64, upwards ? square.x : square.y,
                  upwards ? square.y : square.x);
}

Phrase place_in_words(const Game *game, Square square) {
    if (game->geometry.lettered) {
        return place_as_typed(game, square);
    }
    return game->geometry.upwards
               ? phrase("(%s)", place_as_typed(game, square))
               : phrase(_("row %lld, column %lld"), (long long)square.y, (long long)square.x);
}

const char *place_prompt(const Game *game) {
    if (game->geometry.lettered) {
        return _("Turn, or square");
    }
    return game->geometry.upwards ? _("Turn, or x y") : _("Turn, or row column");
}

static bool read_pair(Reader *reader, Range first, Range second, int64_t *a, int64_t *b) {
    return reader_number(reader, first, a) &&
           (reader_partner(reader) ||
            reader_fail(reader, "the line ends early; expected %s", _(second.name))) &&
           reader_as_number(reader, second, b);
}

bool place_take_lettered(const Geometry *geometry, const char **at, Square *square) {
    const char *word = *at;
    const Square named = {(word[0] | 0x20) - 'a' + 1, word[0] != '\0' ? word[1] - '0' : 0};
    if (named.x < 1 || named.x > geometry->columns || named.y < 1 || named.y > geometry->rows) {
        return false;
    }
    *square = named;
    *at += 2;
    return true;
}

static bool names_square(const Game *game, const char *word, Square *square) {
    word += (*word == 'K' || *word == 'k');
    return place_take_lettered(&game->geometry, &word, square) && *word == '\0';
}

bool place_read(Reader *reader, const Game *game, Square *square) {
    const Geometry *geometry = &game->geometry;
    if (geometry->lettered) {
        return reader_expect(reader, N_("a square")) &&
               (names_square(game, reader->word, square) ||
                reader_fail(reader, "%s is no square; expected a1 to h8", quoted(reader->word)));
    }
    if (!geometry->upwards) {
        return read_pair(reader, (Range){N_("a row"), 1, geometry->rows},
                         (Range){N_("a column"), 1, geometry->columns}, &square->y, &square->x);
    }
    /* Wider than the limit on starts, since a king may walk past that. */
    const Range any = {N_("a coordinate"), -2 * COORDINATE_LIMIT, 2 * COORDINATE_LIMIT};
    return read_pair(reader, any, any, &square->x, &square->y);
}

Phrase place_unpunctuated(const char *line) {
    Text spaced = {0};
    for (const char *at = line; *at != '\0'; at++) {
        /* "1,000" stays, for the reader to refuse. */
        const bool groups = strncmp(at, ",0", 2) == 0 && strspn(at + 1, "0123456789") == 3;
        text_add_bytes(&spaced, strchr(",()", *at) != NULL && !groups ? " " : at, 1);
    }
    return text_to_phrase(&spaced);
}
