#include "model/keyboards.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <wchar.h>
#include <wctype.h>

static const struct {
    const wchar_t *typed;
    const char *meant;
} rows[] = {
    /* Russian. The capitals that are left out mean the same as their small letters. */
    {L"йцукенгшщзхъ", "qwertyuiop[]"},
    {L"фывапролджэ", "asdfghjkl;'"},
    {L"ячсмитьбюЖБЮ", "zxcvbnm,.:<>"},
    /* The punctuation of Chinese input methods. */
    {L"，。？：【】《》", ",.?:[]<>"},
};

/* In a Turkish locale, towlower would take the dot off an I. */
Key key_in_lower_case(Key key) {
    return key < 0x80 ? ascii_lower((char)key) : (Key)towlower((wint_t)key);
}

static Key meant_by(Key key) {
    for (int32_t i = 0; i < COUNT_OF(rows) && key != PRESS_NONE; i++) {
        const wchar_t *found = wcschr(rows[i].typed, (wchar_t)key);
        if (found != NULL) {
            return rows[i].meant[found - rows[i].typed];
        }
    }
    return PRESS_NONE;
}

Key key_on_us_keyboard(Key key) {
    const Key meant =
        meant_by(key) != PRESS_NONE ? meant_by(key) : meant_by(key_in_lower_case(key));
    return meant != PRESS_NONE ? meant : key;
}

Key key_as_french_digit(Key key) {
    static const wchar_t row[] = L"à&é\"'(-è_ç";
    const wchar_t *found = key != PRESS_NONE ? wcschr(row, (wchar_t)key_in_lower_case(key)) : NULL;
    return found != NULL ? '0' + (Key)(found - row) : PRESS_NONE;
}

Phrase typed_in_lower_case(const char *text) {
    Text lower = {0};
    for (; *text != '\0'; text += utf8_length(*text)) {
        char bytes[UTF8_LONGEST];
        text_add_bytes(&lower, bytes,
                       utf8_encode(key_in_lower_case(utf8_decode(text, UTF8_LONGEST).code), bytes));
    }
    return text_to_phrase(&lower);
}
