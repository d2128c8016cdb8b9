#include "base/unicode.h"

#include "base/memory.h"

#include <langinfo.h>
#include <string.h>
#include <wchar.h>

size_t utf8_length(char lead) {
    const uint8_t byte = (uint8_t)lead;
    if (byte < 0xc2 || byte > 0xf4) {
        return 1;
    }
    return byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
}

Utf8 utf8_decode(const char *bytes, size_t available) {
    static const int32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const Utf8 broken = {UTF8_BROKEN, 1};
    const uint8_t lead = (uint8_t)bytes[0];
    const size_t length = utf8_length(bytes[0]);
    if (length == 1 || length > available) {
        return lead < 0x80 ? (Utf8){lead, 1} : broken;
    }
    int32_t code = lead & (0x7f >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return broken;
        }
        code = code << 6 | (bytes[i] & 0x3f);
    }
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < least[length] || code > 0x10ffff || surrogate ? broken : (Utf8){code, length};
}

size_t utf8_encode(int32_t code, char *out) {
    static const int32_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6) {
        out[i] = (char)(0x80 | (code & 0x3f));
    }
    out[0] = (char)(lead[length] | code);
    return length;
}

bool unicode_is_harmless(int32_t code) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders;
}

bool unicode_is_mark(int32_t code) {
    /* In the C locale wcwidth knows only ASCII, but an accented name must still read well there. */
    const bool accent = code >= 0x300 && code <= 0x36f;
    return accent || (code > 0xff && unicode_is_harmless(code) && wcwidth((wchar_t)code) == 0);
}

int32_t unicode_width(const char *text) {
    int32_t columns = 0;
    while (*text != '\0') {
        const Utf8 next = utf8_decode(text, UTF8_LONGEST);
        columns += unicode_is_mark(next.code) ? 0 : wcwidth((wchar_t)next.code) == 2 ? 2 : 1;
        text += next.length;
    }
    return columns;
}

char unicode_to_ascii(int32_t code) {
    /* From U+00C0 on, so that a letter reads alike whether or not its accent is a mark. */
    static const char unaccented[] =
        "AAAAAA?CEEEEIIII?NOOOOOxOUUUUY??aaaaaa?ceeeeiiii?nooooo?ouuuuy?y";
    static const struct {
        int32_t code;
        char ascii;
    } stand_ins[] = {
        {U'·', '.'},  {U'•', '*'},  {U'…', '~'}, {U'−', '-'}, {U'–', '-'},  {U'—', '-'},
        {U'‘', '\''}, {U'’', '\''}, {U'“', '"'}, {U'”', '"'}, {U'←', '<'},  {U'→', '>'},
        {U'↑', '^'},  {U'↓', 'v'},  {U'↗', '/'}, {U'↙', '/'}, {U'↖', '\\'}, {U'↘', '\\'},
        {U'‹', '<'},  {U'›', '>'},  {U'▸', '>'}, {U'✓', '*'}, {U'─', '-'},  {U'━', '='},
        {U'⚑', '*'},  {U'★', '*'},  {U'☆', '.'}, {U'┌', '+'}, {U'┐', '+'},  {U'└', '+'},
        {U'┘', '+'},  {U'│', '|'},  {U'●', 'O'}, {U'○', 'o'}, {U'♔', 'W'},  {U'♚', 'B'},
        {U'◐', '>'},  {U'├', '+'},  {U'┤', '+'}, {U'┬', '+'}, {U'┴', '+'},  {U'┼', '+'},
        {U'░', ':'},  {U'▒', '#'},  {0xa0, ' '},
    };
    if (code >= ' ' && code <= '~') {
        return (char)code;
    }
    if (code >= 0xc0 && code <= 0xff) {
        return unaccented[code - 0xc0];
    }
    for (int32_t i = 0; i < COUNT_OF(stand_ins); i++) {
        if (stand_ins[i].code == code) {
            return stand_ins[i].ascii;
        }
    }
    return '?';
}

bool locale_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}
