/* Prints a sentence in the language that the setting would name. CI builds this against musl. */
#include "base/language.h"
#include "base/number.h"

#include <stdio.h>

int main(int argc, char **argv) {
    Phrase error = "";
    int64_t number = 0;
    for (int i = 2; i < argc; i++) {
        language_use(argv[1], argv[i]);
        number_parse("7", (Range){"a row", 1, 5}, &number, &error);
        puts(error);
    }
    return 0;
}
