#include "table/record.h"

#include "table/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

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

void record_write_setup(const Game *game, Text *out) {
    const Setup *setup = &game->setup;
    /* The lowest version that will do, so that older releases can read most records. */
    text_add(out, "parity record %d\ngame %s\n", game->hinted ? 2 : 1, setup->type->name);
    write_text(out, "title", text_string(&game->title));
    text_add(out, "%s", text_string(&game->start));
    for (int32_t i = 0; i < SIDES; i++) {
        const SideType *side = &setup->type->sides[i];
        if (setup->seats[i] != SEAT_UNNAMED) {
            text_add(out, "player %s %s\n", side->name,
                     setup->seats[i] == SEAT_HUMAN ? "human" : side->players[setup->players[i]]);
        }
    }
    text_add(out, "seed %" PRIu64 "\n", setup->seed);
    if (setup->rung > 0) {
        text_add(out, "rung %d\n", setup->rung);
    }
    if (game->goal_moves > 0) {
        text_add(out, "goal %d\n", game->goal_moves);
    }
    text_add(out, "%s", game->hinted ? "hinted\n" : "");
    write_text(out, "moral", text_string(&game->moral));
    write_text(out, "note", game_note(game, 0));
}

void record_write_moves(Game *game, int32_t from, Text *out) {
    const int32_t ply = game->ply;
    for (int32_t next = from + 1; next <= game->count; next++) {
        game_seek(game, next);
        write_move(game, out);
        write_text(out, "note", game_note(game, next));
    }
    game_seek(game, ply);
}

void record_write(Game *game, Text *out) {
    record_write_setup(game, out);
    record_write_moves(game, 0, out);
    if (game->end_ply > 0) {
        text_add(out, "result %s\n", game->setup.type->sides[game->winner].name);
    }
}

bool record_save(Game *game, const char *path, Overwrite overwrite) {
    Text record = {0};
    record_write(game, &record);
    errno = EFBIG;
    const bool saved = record.length <= RECORD_LIMIT && write_file(path, &record, overwrite);
    text_free(&record);
    return saved;
}
