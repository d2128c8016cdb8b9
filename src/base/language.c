#include "base/language.h"

#include <string.h>

static const char *without_context(const char *text) {
    const char *end = text != NULL ? strchr(text, '\004') : NULL;
    return end != NULL ? end + 1 : text;
}

#ifdef ENABLE_NLS

#include "base/memory.h"

#include <libintl.h>
#include <locale.h>
#include <stdlib.h>

static bool translating;

/* The empty text is left alone, since gettext answers it with the catalog's header. */
const char *translated(const char *text) {
    return without_context(translating && text != NULL && *text != '\0' ? gettext(text) : text);
}

const char *plural(const char *one, const char *many, int64_t count) {
    return translating ? ngettext(one, many, (unsigned long)count) : count == 1 ? one : many;
}

void language_use(const char *directory, const char *code) {
    static char *of_environment;
    if (of_environment == NULL) {
        const char *given = getenv("LANGUAGE");
        of_environment = copy_string(given != NULL ? given : "");
    }
    setenv("LANGUAGE", *code != '\0' ? code : of_environment, 1);
    /* musl ignores LANGUAGE, but takes any name as a locale. Others refuse one that they lack. */
    if (setlocale(LC_MESSAGES, code) == NULL) {
        setlocale(LC_MESSAGES, "");
    }
    bindtextdomain("parity", directory);
    bind_textdomain_codeset("parity", "UTF-8");
    textdomain("parity");               /* which also makes gettext forget the last language */
    translating = *gettext("") != '\0'; /* with no catalog, it would search again for each text */
}

void language_use_english(void) {
    translating = false;
    setlocale(LC_MESSAGES, "C"); /* for strerror */
}

#else

const char *translated(const char *text) {
    return without_context(text);
}

const char *plural(const char *one, const char *many, int64_t count) {
    return count == 1 ? one : many;
}

void language_use(const char *directory, const char *code) {
    (void)directory;
    (void)code;
}

void language_use_english(void) {
}

#endif
