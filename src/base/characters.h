/* What part a character plays in the input, however people save or type it. */
#ifndef PARITY_BASE_CHARACTERS_H
#define PARITY_BASE_CHARACTERS_H

#include <stdint.h>

enum { END_OF_INPUT = -2 };

typedef enum {
    CLASS_LETTER,
    CLASS_SPACE,
    CLASS_SEPARATOR,
    CLASS_BRACKET,
    CLASS_COMMENT,
    CLASS_LINE_END
} CharacterClass;

static inline CharacterClass classify(int32_t code) {
    if (code > ',' && code < 0x80) {
        return code == ';' ? CLASS_SEPARATOR : CLASS_LETTER;
    }
    switch (code) {
    case END_OF_INPUT:
    case '\n':
    case '\r':
        return CLASS_LINE_END;
    case ',':
        return CLASS_SEPARATOR;
    case '(':
    case ')':
        return CLASS_BRACKET;
    case '#':
        return CLASS_COMMENT;
    case ' ':
    case '\t':
    case '\f':
    case '\v':
    case '"':  /* spreadsheets may quote every cell */
    case 0x1a: /* DOS ends a file with it */
    case 0xa0:
    case 0x202f:
    case 0x3000:
    case 0xfeff:
        return CLASS_SPACE;
    default:
        return code >= 0x2000 && code <= 0x200b ? CLASS_SPACE : CLASS_LETTER;
    }
}

#endif
