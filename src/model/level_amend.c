#include "model/level_amend.h"

#include "model/level_file.h"
#include "model/record_write.h"

#include <string.h>

enum { MOST_START_KEYWORDS = 8 };

/* What a line of a record belongs to. The editor has no say in the last. */
typedef enum {
    PART_TITLE,
    PART_START, /* the first of one for each of its keywords */
    PART_PLAYERS = PART_START + MOST_START_KEYWORDS,
    PART_GOAL,
    PART_MORAL,
    PART_TASK,
    PART_MOVES,
    PART_OTHER
} Part;

/* Goes through a text whose every line has its newline. Set `type` and `end`, to its start. */
typedef struct {
    const GameType *type;
    const char *start, *end;
    Part part;
    bool past_setup;
} Line;

static Part part_of(const Line *line) {
    static const char *const words[PART_OTHER] = {
        [PART_TITLE] = "title", [PART_PLAYERS] = "player", [PART_GOAL] = "goal",
        [PART_MORAL] = "moral", [PART_TASK] = "note",      [PART_MOVES] = "at"};
    const GameType *type = line->type;
    const char *text = line->start;
    if (record_line_has_keyword(text, type->sides[SIDE_FIRST].keyword) ||
        record_line_has_keyword(text, type->sides[SIDE_SECOND].keyword) ||
        (line->past_setup && record_line_has_keyword(text, words[PART_TASK]))) {
        return PART_MOVES;
    }
    for (int32_t i = 0; i < type->start_type->keyword_count; i++) {
        if (record_line_has_keyword(text, type->start_type->keywords[i].word)) {
            return (Part)(PART_START + i);
        }
    }
    Part part = PART_TITLE;
    while (part < PART_OTHER &&
           (words[part] == NULL || !record_line_has_keyword(text, words[part]))) {
        part++;
    }
    return part;
}

static bool next_line(Line *line) {
    if (*line->end == '\0') {
        return false;
    }
    line->start = line->end;
    line->end = strchr(line->start, '\n') + 1;
    line->part = part_of(line);
    line->past_setup |= line->part == PART_MOVES;
    return true;
}

static void add_line(Text *text, const Line *line) {
    text_add_bytes(text, line->start, (size_t)(line->end - line->start));
}

static Phrase lines_of(const GameType *type, const char *record, Part part) {
    Text lines = {0};
    for (Line line = {type, .end = record}; next_line(&line);) {
        if (line.part == part) {
            add_line(&lines, &line);
        }
    }
    return text_to_phrase(&lines);
}

static int32_t count_lines(const char *text) {
    int32_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

static Phrase take_first_line(Phrase *lines) {
    Phrase line = phrase("%.*s", (int)strcspn(*lines, "\n") + 1, *lines);
    *lines += strlen(line);
    return line;
}

typedef struct {
    /* The new lines of each part that are still to be written; NULL if it has not changed. */
    Phrase lines[PART_OTHER + 1];
    /* Where a part changes line by line, as rows do: the same as the editor wrote them before. */
    Phrase earlier[PART_OTHER + 1];
} Changes;

/* False if the old record has moves that led to its board, and the board is no longer that. */
static bool find_changes(const GameType *type, const char *old, const char *was, const char *fresh,
                         Changes *changes) {
    bool board_differs = false;
    for (Part part = PART_TITLE; part < PART_OTHER; part++) {
        Phrase earlier = lines_of(type, was, part);
        Phrase lines = lines_of(type, fresh, part);
        const bool of_start = part >= PART_START && part < PART_PLAYERS;
        if (strcmp(lines, earlier) != 0) {
            const int32_t count = count_lines(lines_of(type, old, part));
            const bool pairs =
                of_start && count_lines(lines) == count && count_lines(earlier) == count;
            changes->lines[part] = lines;
            changes->earlier[part] = pairs ? earlier : NULL;
            board_differs |= of_start || part == PART_MOVES;
        }
    }
    return !board_differs ||
           strcmp(lines_of(type, old, PART_MOVES), lines_of(type, was, PART_MOVES)) == 0;
}

static void write_changes(Changes *changes, Part first, Part last, Text *out) {
    for (Part part = first; part <= last; part++) {
        if (changes->lines[part] != NULL) {
            text_add(out, "%s", changes->lines[part]);
            changes->lines[part] = "";
        }
    }
}

static void amend_line(Changes *changes, const Line *line, Text *out) {
    const Part part = line->part;
    bool stays = changes->lines[part] == NULL;
    if (!stays && changes->earlier[part] != NULL) {
        Phrase fresh = take_first_line(&changes->lines[part]);
        stays = strcmp(fresh, take_first_line(&changes->earlier[part])) == 0;
        text_add(out, "%s", stays ? "" : fresh);
    } else { /* the setup has to be complete before the first move */
        write_changes(changes, part == PART_MOVES ? PART_TITLE : part, part, out);
    }
    if (stays) {
        add_line(out, line);
    }
}

/* The new lines may need a later version than the heading names. */
static Phrase with_version_for(Phrase record, const char *fresh) {
    static const char digits[] = "0123456789";
    const char *heading = strcasestr(record, "parity record ");
    const char needed = fresh[strcspn(fresh, digits)];
    const int at = heading != NULL ? (int)(heading - record) + (int)strcspn(heading, digits) : 0;
    return heading != NULL && record[at] < needed
               ? phrase("%.*s%c%s", at, record, needed, record + at + 1)
               : record;
}

static Phrase amended_record(const char *old, const LevelDesign *before, const LevelDesign *after) {
    const GameType *type = after->drawing.type;
    Phrase was = design_as_file(before, FORM_RECORD);
    Phrase fresh = design_as_file(after, FORM_RECORD);
    Changes changes = {0};
    if (!find_changes(type, old, was, fresh, &changes)) {
        return NULL;
    }
    Text out = {0};
    for (Line line = {type, .end = old}; next_line(&line);) {
        amend_line(&changes, &line, &out);
    }
    write_changes(&changes, PART_TITLE, PART_MOVES, &out);
    return with_version_for(text_to_phrase(&out), fresh);
}

/* What stands above a board that is written plainly can only be comments. */
static Phrase amended_board(const char *old, const LevelDesign *before, const LevelDesign *after) {
    if (designs_equal(before, after)) {
        return old;
    }
    Phrase was = design_as_file(before, FORM_BOARD);
    const char *board = strstr(old, was);
    return board != NULL && board[strlen(was) + strspn(board + strlen(was), "\n")] == '\0'
               ? phrase("%.*s%s", (int)(board - old), old, design_as_file(after, FORM_BOARD))
               : NULL;
}

/* Every line, the last too, then ends in `end`. */
static Phrase with_line_ends(const char *text, const char *end) {
    Text out = {0};
    while (*text != '\0') {
        const size_t length = strcspn(text, "\r\n");
        text_add(&out, "%.*s%s", (int)length, text, end);
        text += length;
        text += strncmp(text, "\r\n", 2) == 0 ? 2 : *text != '\0';
    }
    return text_to_phrase(&out);
}

/* Records may be laid out in more ways than `part_of` knows, so the reader has the last word. */
static bool reads_as(const char *file, GameList games, const LevelDesign *design) {
    LevelDesign read = {0};
    LevelDesign wanted = {0};
    LevelFileForm form = FORM_RECORD;
    const bool equal =
        level_text_design(file, games, &read, &form) &&
        level_text_design(design_as_file(design, FORM_RECORD), games, &wanted, &form) &&
        designs_equal(&read, &wanted);
    design_free(&read);
    design_free(&wanted);
    return equal;
}

Phrase level_amended(const char *old, GameList games, const LevelDesign *design) {
    LevelDesign before;
    LevelFileForm form = FORM_RECORD;
    if (!level_text_design(old, games, &before, &form)) {
        return NULL;
    }
    Phrase lines = with_line_ends(old, "\n");
    const bool comparable = before.drawing.editable == design->drawing.editable &&
                            !before.drawing.editable->board_fault(&before.drawing).is_illegal;
    Phrase amended = !comparable          ? NULL
                     : form == FORM_BOARD ? amended_board(lines, &before, design)
                                          : amended_record(lines, &before, design);
    design_free(&before);
    return amended != NULL && reads_as(amended, games, design)
               ? with_line_ends(amended, strstr(old, "\r\n") != NULL ? "\r\n" : "\n")
               : NULL;
}
