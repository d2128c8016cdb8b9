#include "judge/shell.h"

#include <string.h>

Phrase for_shell(const char *word) {
    static const char harmless[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                   "0123456789_-+./:,@";
    if (*word != '\0' && word[strspn(word, harmless)] == '\0') {
        return word;
    }
    Text start = {0};
    for (const char *quote = NULL; (quote = strchr(word, '\'')) != NULL; word = quote + 1) {
        text_add(&start, "%.*s'\\''", (int)(quote - word), word);
    }
    return escaped(phrase("'%s%s'", text_to_phrase(&start), word));
}
