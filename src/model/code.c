#include "model/code.h"

#include "base/digest.h"

#include <string.h>

/* Without i, l, o and u, which are mistaken for others or make words. */
static const char digits[] = "0123456789abcdefghjkmnpqrstvwxyz";

enum { DIGIT_BITS = 5, EDITABLE_BITS = 3, SIDE_BITS = 6, SETTING_BITS = 2, CHECK_BITS = 32 };

/*
 * In version 2, a code may have the level's goal and title. It then adds this to the number of its
 * editable board, and says itself how its marks are packed.
 */
enum { WITH_WORDS = 4, GOAL_BITS = 10, LENGTH_BITS = 8, BYTE_BITS = 8 };
enum { FULL_PIECE = (1 << LENGTH_BITS) - 1 };

/* Three marks are one number. Version 1 has no room for a mark past the fifth brush. */
enum { MARKS_IN_A_GROUP = 3, CODE_VERSION = 2 };
static const struct {
    const char *prefix;
    int32_t base, group_bits;
} versions[CODE_VERSION + 1] = {[1] = {CODE_STEM "1-", 5, 7}, [2] = {CODE_STEM "2-", 8, 9}};

int32_t code_version(const BoardDrawing *drawing) {
    bool fits_first = true;
    for (int32_t i = 0; i < drawing_area(drawing) && fits_first; i++) {
        fits_first = drawing_mark(drawing, drawing_square(drawing, i)) < versions[1].base;
    }
    return fits_first ? 1 : 2;
}

/* Enough for the number of a square, and for none. */
static int32_t piece_bits(const BoardDrawing *drawing) {
    int32_t bits = 1;
    while (1 << bits <= drawing_area(drawing)) {
        bits++;
    }
    return bits;
}

typedef struct {
    Text text;
    uint32_t digit; /* the bits so far of the next one */
    int32_t digit_bits;
} Writer;

static void put(Writer *writer, int64_t value, int32_t bits) {
    while (bits-- > 0) {
        writer->digit = writer->digit << 1 | (uint32_t)(value >> bits & 1);
        if (++writer->digit_bits == DIGIT_BITS) {
            text_add_bytes(&writer->text, &digits[writer->digit], 1);
            *writer = (Writer){.text = writer->text};
        }
    }
}

static void fill_last_digit(Writer *writer) {
    put(writer, 0, (DIGIT_BITS - writer->digit_bits) % DIGIT_BITS);
}

static void put_check(Writer *writer) {
    put(writer, digest_check(writer->text.bytes), CHECK_BITS);
    fill_last_digit(writer);
}

/* The title goes in pieces, each after its length. A full piece says that another follows. */
static void put_words(Writer *writer, int32_t goal, const char *title) {
    put(writer, goal, GOAL_BITS);
    put(writer, *title != '\0', 1);
    for (bool has_more = *title != '\0'; has_more;) {
        const size_t length = strnlen(title, FULL_PIECE);
        put(writer, (int64_t)length, LENGTH_BITS);
        for (size_t i = 0; i < length; i++) {
            put(writer, (uint8_t)*title++, BYTE_BITS);
        }
        has_more = length == FULL_PIECE;
    }
}

Phrase code_of_design(const LevelDesign *design) {
    const BoardDrawing *drawing = &design->drawing;
    const int32_t version = code_version(drawing);
    const char *title = text_string(&design->words[WORDS_TITLE]);
    const bool has_words =
        *title != '\0' || design->goal_moves != design_of_drawing(drawing).goal_moves;
    Writer writer = {0};
    text_set(&writer.text, versions[has_words ? CODE_VERSION : version].prefix);
    put(&writer, drawing->editable->number + (has_words ? WITH_WORDS : 0), EDITABLE_BITS);
    if (has_words) {
        put(&writer, version - 1, 1);
        put_words(&writer, design->goal_moves, title);
    }
    put(&writer, drawing->columns - 1, SIDE_BITS);
    put(&writer, drawing->rows - 1, SIDE_BITS);
    put(&writer, drawing->player, 1);
    put(&writer, drawing->to_move, 1);
    put(&writer, drawing->parameter, SETTING_BITS);
    for (int32_t i = 0; i < drawing->editable->piece_count; i++) {
        const Square at = drawing->pieces[i];
        put(&writer, at.x == 0 ? 0 : (at.y - 1) * drawing->columns + at.x, piece_bits(drawing));
    }
    for (int32_t first = 0; first < drawing_area(drawing); first += MARKS_IN_A_GROUP) {
        int32_t group = 0;
        for (int32_t i = lesser(first + MARKS_IN_A_GROUP, drawing_area(drawing)); i-- > first;) {
            group =
                group * versions[version].base + drawing_mark(drawing, drawing_square(drawing, i));
        }
        put(&writer, group, versions[version].group_bits);
    }
    fill_last_digit(&writer);
    put_check(&writer);
    return text_to_phrase(&writer.text);
}

Phrase code_of(const BoardDrawing *drawing) {
    const LevelDesign bare = design_of_drawing(drawing);
    return code_of_design(&bare);
}

bool code_has_its_check(const char *word) {
    enum { CHECK_DIGITS = (CHECK_BITS + DIGIT_BITS - 1) / DIGIT_BITS };
    const int32_t length = (int32_t)strlen(word);
    Writer writer = {0};
    text_set(&writer.text, "");
    for (int32_t i = 0; i < length - CHECK_DIGITS; i++) {
        text_add_bytes(&writer.text, &(char){(char)ascii_lower(word[i])}, 1);
    }
    put_check(&writer);
    const bool fits = same_word(writer.text.bytes, word);
    text_free(&writer.text);
    return fits;
}

/* Whether the word starts as a code of any version does. */
static bool code_is_meant(const char *word) {
    size_t at = 0;
    while (at < strlen(CODE_STEM) && ascii_lower(word[at]) == CODE_STEM[at]) {
        at++;
    }
    const size_t version_length = strspn(word + at, "0123456789");
    return at == strlen(CODE_STEM) && version_length > 0 && word[at + version_length] == '-';
}

typedef struct {
    const char *body; /* of digits alone */
    size_t length, bits_taken;
} Scanner;

/* Past the end there are zeros. */
static int32_t take(Scanner *scanner, int32_t bits) {
    int32_t value = 0;
    for (; bits > 0; bits--, scanner->bits_taken++) {
        const size_t at = scanner->bits_taken / DIGIT_BITS;
        const ptrdiff_t digit =
            at < scanner->length ? strchr(digits, ascii_lower(scanner->body[at])) - digits : 0;
        value = value << 1 |
                (int32_t)(digit >> (DIGIT_BITS - 1 - scanner->bits_taken % DIGIT_BITS) & 1);
    }
    return value;
}

static bool find_editable(GameList games, int32_t number, BoardDrawing *drawing) {
    for (int32_t i = 0; i < games.count; i++) {
        for (int32_t k = 0; k < games.types[i]->editable_count; k++) {
            if (games.types[i]->editable_boards[k]->number == number) {
                *drawing = (BoardDrawing){.type = games.types[i],
                                          .editable = games.types[i]->editable_boards[k]};
                return true;
            }
        }
    }
    return false;
}

/* A title that is not harmless text comes out as another, so that its code is refused. */
static void take_words(Scanner *scanner, LevelDesign *design) {
    Text title = {0};
    design->goal_moves = lesser(take(scanner, GOAL_BITS), MOST_GOAL_MOVES);
    for (bool has_more = take(scanner, 1) != 0; has_more;) {
        const int32_t length = take(scanner, LENGTH_BITS);
        for (int32_t i = 0; i < length; i++) {
            text_add_bytes(&title, &(char){(char)take(scanner, BYTE_BITS)}, 1);
        }
        has_more = length == FULL_PIECE;
    }
    text_set(&design->words[WORDS_TITLE], escaped(text_to_phrase(&title)));
}

static bool take_board(int32_t version, Scanner *scanner, BoardDrawing *drawing) {
    const EditableBoard *editable = drawing->editable;
    const int32_t columns = take(scanner, SIDE_BITS) + 1;
    if (!drawing_resize(drawing, columns, take(scanner, SIDE_BITS) + 1, (Step){0})) {
        return false;
    }
    drawing->player = (Side)take(scanner, 1);
    drawing->to_move = (Side)take(scanner, 1);
    drawing->parameter = take(scanner, SETTING_BITS) * (editable->parameter_label != NULL);
    for (int32_t i = 0; i < editable->piece_count; i++) {
        const int32_t number = take(scanner, piece_bits(drawing)) - 1;
        if (number >= 0 && number < drawing_area(drawing)) {
            drawing->pieces[i] = drawing_square(drawing, number);
        }
    }
    const int32_t base = versions[version].base;
    for (int32_t i = 0, group = 0; i < drawing_area(drawing); i++, group /= base) {
        group = i % MARKS_IN_A_GROUP == 0 ? take(scanner, versions[version].group_bits) : group;
        if (brush_is_mark(editable, group % base)) {
            drawing_paint(drawing, group % base, drawing_square(drawing, i));
        }
    }
    return true;
}

/*
 * Whatever the bits are, this makes a drawing within its editable board's limits or none. It need
 * not find every fault, since only the very code that the level gives is accepted.
 */
static bool unpack(GameList games, int32_t version, Scanner *scanner, LevelDesign *design) {
    const int32_t number = take(scanner, EDITABLE_BITS);
    const bool has_words = number >= WITH_WORDS;
    const int32_t packing = has_words ? 1 + take(scanner, 1) : version;
    if (has_words) {
        take_words(scanner, design);
    }
    if (!find_editable(games, number % WITH_WORDS, &design->drawing) ||
        !take_board(packing, scanner, &design->drawing)) {
        return false;
    }
    if (!has_words) {
        design_set_player(design, design->drawing.player);
    }
    return true;
}

bool code_parse_design(GameList games, const char *word, LevelDesign *design, Phrase *error) {
    const size_t prefix_length = strlen(versions[1].prefix);
    int32_t version = CODE_VERSION;
    while (version > 0 &&
           !same_word(phrase("%.*s", (int)prefix_length, word), versions[version].prefix)) {
        version--;
    }
    if (version == 0) {
        return code_is_meant(word)
                   ? fail(error, "the code %s needs a newer parity, or has a typo", quoted(word))
                   : fail(error, "%s is no code; expected one that starts with %s", quoted(word),
                          versions[1].prefix);
    }
    Scanner scanner = {word + prefix_length, .length = strlen(word) - prefix_length};
    for (const char *at = scanner.body; *at != '\0'; at++) {
        if (strchr(digits, ascii_lower(*at)) == NULL) {
            return fail(error, "the code %s has a typo at character %d", quoted(word),
                        (int)(at - word) + 1);
        }
    }
    *design = (LevelDesign){0};
    Phrase own = unpack(games, version, &scanner, design) ? code_of_design(design) : "";
    if (same_word(own, word)) {
        return true;
    }
    design_free(design);
    return fail(error,
                strlen(own) > strlen(word) ? N_("the code %s is cut short, or has a typo")
                                           : N_("the code %s has a typo"),
                quoted(word));
}

bool code_parse(GameList games, const char *word, BoardDrawing *drawing, Phrase *error) {
    LevelDesign design;
    if (!code_parse_design(games, word, &design, error)) {
        return false;
    }
    *drawing = design.drawing;
    design_free(&design);
    return true;
}
