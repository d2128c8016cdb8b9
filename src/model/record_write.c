#include "model/record_write.h"

#include "base/characters.h"
#include "base/unicode.h"
#include "model/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

/* Long text goes on several lines with the same keyword, which the reader joins again. */
static void write_text(Text *out, const char *keyword, const char *text) {
    enum { WIDTH = 72 };
    while (*text != '\0') {
        size_t length = strnlen(text, WIDTH);
        length += strcspn(text + length, " ");
        text_add(out, "%s %.*s\n", keyword, (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void write_count(Text *out, const char *keyword, int32_t count) {
    if (count > 0) {
        text_add(out, "%s %d\n", keyword, count);
    }
}

static void write_pencil(Text *out, const PencilMarks *pencil) {
    for (int32_t i = 0; i < pencil->count; i++) {
        const Square square = pencil->marks[i].square;
        for (Phrase digit = pencil_digits(pencil, square); *digit != '\0'; digit++) {
            text_add(out, "pencil %" PRId64 " %" PRId64 " %c\n", square.x, square.y, *digit);
        }
    }
}

static bool has_level_player(const Setup *setup) {
    bool found = false;
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        found |= setup->seats[side] == SEAT_COMPUTER &&
                 setup->computer_players[side] >= setup->type->sides[side].player_count;
    }
    return found;
}

int32_t record_version_for(const Game *game, const Attempt *attempt) {
    const bool of_second =
        attempt->hinted || attempt->undos > 0 || attempt->stage > 0 || attempt->chapter.length > 0;
    const int32_t version = has_level_player(&game->setup) || attempt->match.step != MATCH_NONE ? 5
                            : attempt->pencil.count > 0                                         ? 4
                            : attempt->mistaken                                                 ? 3
                            : of_second                                                         ? 2
                                                                                                : 1;
    const StartType *start = game->start.type;
    return greater(version, start->version != NULL ? start->version(game->start.value) : 1);
}

void record_write_setup(const Game *game, const Attempt *attempt, Text *out) {
    const Setup *setup = &game->setup;
    text_add(out, "parity record %d\ngame %s\n", record_version_for(game, attempt),
             setup->type->name);
    write_text(out, "chapter", text_string(&attempt->chapter));
    write_text(out, "title", text_string(&game->title));
    game->start.type->write(game->start.value, out);
    for (int32_t i = 0; i < SIDES; i++) {
        const SideType *side = &setup->type->sides[i];
        if (setup->seats[i] != SEAT_UNNAMED) {
            text_add(out, "player %s %s\n", side->name,
                     setup->seats[i] == SEAT_HUMAN ? "human"
                                                   : side->players[setup->computer_players[i]]);
        }
    }
    text_add(out, "seed %" PRIu64 "\n", setup->seed);
    write_count(out, "rung", attempt->rung);
    write_count(out, "goal", attempt->goal_moves);
    write_count(out, "stage", attempt->stage);
    write_count(out, "undos", attempt->undos);
    text_add(out, "%s%s", attempt->hinted ? "hinted\n" : "", attempt->mistaken ? "mistaken\n" : "");
    match_write_lines(&attempt->match, setup->type, out);
    write_pencil(out, &attempt->pencil);
    write_text(out, "moral", text_string(&attempt->moral));
    write_text(out, "note", game_note(game, 0));
}

void record_write_moves(Game *game, int32_t from, Text *out) {
    const int32_t ply = game->ply;
    for (int32_t next = from + 1; next <= game->count; next++) {
        /* Stepping would drop what is known of the position, which is costly on a large grid. */
        game_seek(game, notation_of(game, next - 1)->needs_no_position ? ply : next);
        Game after = *game;
        after.ply = next;
        write_move(&after, out);
        write_text(out, "note", game_note(game, next));
    }
    game_seek(game, ply);
}

void record_write(Game *game, const Attempt *attempt, Text *out) {
    record_write_setup(game, attempt, out);
    record_write_moves(game, 0, out);
    if (game->end_ply > 0) {
        text_add(out, "result %s\n", record_result_name(game->setup.type, game->result));
    }
}

bool record_line_has_keyword(const char *line, const char *keyword) {
    Utf8 next = utf8_decode(line, UTF8_LONGEST);
    for (; classify(next.code) == CLASS_SPACE || classify(next.code) == CLASS_SEPARATOR;
         next = utf8_decode(line, UTF8_LONGEST)) {
        line += next.length;
    }
    size_t length = 0;
    while (ascii_lower(line[length]) >= 'a' && ascii_lower(line[length]) <= 'z') {
        length++;
    }
    return length == strlen(keyword) && strncasecmp(line, keyword, length) == 0;
}

Phrase record_retitled(const char *record, const char *title) {
    Text out = {0};
    for (const char *line = record; *line != '\0';) {
        size_t length = strcspn(line, "\r\n");
        length += strspn(line + length, "\r\n");
        text_add_bytes(&out, line, record_line_has_keyword(line, "title") ? 0 : length);
        write_text(&out, "title", record_line_has_keyword(line, "game") ? title : "");
        line += length;
    }
    return text_to_phrase(&out);
}

bool record_save(Game *game, const Attempt *attempt, const char *path, Overwrite overwrite) {
    Text record = {0};
    record_write(game, attempt, &record);
    errno = EFBIG;
    const bool saved = record.length <= RECORD_LIMIT && write_file(path, &record, overwrite);
    text_free(&record);
    return saved;
}
