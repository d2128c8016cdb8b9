/* The language of what the player reads. It is English until another is chosen. */
#ifndef PARITY_BASE_LANGUAGE_H
#define PARITY_BASE_LANGUAGE_H

#include <stdbool.h>
#include <stdint.h>

/*
 * _() translates. N_() only marks a text for the catalogs: one in a table, which is translated by
 * whoever shows it, or one that goes into a record. C_() and NC_() add a context, for a word with
 * several senses.
 */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gettext's usual name
#define _(text) translated(text)
#define N_(text) text
#define C_(context, text) translated(NC_(context, text))
#define NC_(context, text) context "\004" text

/* `text` itself if the catalog lacks it, so it may come from a file. NULL stays NULL. */
__attribute__((format_arg(1))) const char *translated(const char *text);

/* The form of a whole sentence that suits the count in it, translated. */
__attribute__((format_arg(1), format_arg(2))) const char *plural(const char *one, const char *many,
                                                                 int64_t count);

/*
 * Translates from now on, with the catalogs under `directory`. `code` is one such as "ru", or ""
 * for the language that the environment asks for.
 */
void language_use(const char *directory, const char *code);
void language_use_english(void);

#endif
