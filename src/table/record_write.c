#include "table/record.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

const char *const game_names[GAME_KINDS] = {"coloring", "kings"};
const char *const move_keywords[GAME_KINDS][SIDES] = {{"ban", "put"}, {"white", "black"}};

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

static void write_grid(const Board *board, Text *out) {
    for (int32_t row = 1; row <= board->size && board->filled > 0; row++) {
        text_add(out, "row ");
        for (int32_t column = 1; column <= board->size; column++) {
            text_add_bytes(out, &".123"[board->colors[board_cell(board, row, column)]], 1);
        }
        text_add(out, "\n");
    }
}

static void write_player(const Setup *setup, Side side, Text *out) {
    const char *computer = setup->kind == GAME_KINGS ? "perfect"
                           : side == SIDE_FIRST      ? alice_names[setup->alice]
                                                     : bob_names[setup->bob];
    if (setup->seats[side] != SEAT_UNNAMED) {
        text_add(out, "player %s %s\n", role_names[setup->kind][side],
                 setup->seats[side] == SEAT_HUMAN ? "human" : computer);
    }
}

void record_write_setup(Game *game, Text *out) {
    const Setup *setup = &game->setup;
    const Square *start = setup->start.at;
    const int32_t ply = game->ply;
    game_seek(game, 0);
    /* The lowest version that will do, so that older releases can read most records. */
    text_add(out, "parity record %d\ngame %s\n", game->hinted ? 2 : 1, game_names[setup->kind]);
    write_text(out, "title", text_string(&game->title));
    if (game_is_coloring(game)) {
        text_add(out, "size %d\n", setup->size);
        write_grid(&game->board, out);
    } else {
        text_add(out, "start %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n%s", start[WHITE].x,
                 start[WHITE].y, start[BLACK].x, start[BLACK].y,
                 setup->start.to_move == BLACK ? "first black\n" : "");
    }
    write_player(setup, SIDE_FIRST, out);
    write_player(setup, SIDE_SECOND, out);
    text_add(out, "seed %" PRIu64 "\n", setup->seed);
    if (setup->rung > 0) {
        text_add(out, "rung %d\n", setup->rung);
    }
    text_add(out, "%s", game->hinted ? "hinted\n" : "");
    write_text(out, "note", game_note(game, 0));
    game_seek(game, ply);
}

/* The move that led to the current position. */
static void write_move(const Game *game, Text *out) {
    const Move move = game->moves[game->ply - 1];
    const char *keyword = move_keywords[game->setup.kind][game_side_of(game, game->ply - 1)];
    if (!game_is_coloring(game)) {
        const Square to = game->kings.at[king_other(game->kings.to_move)];
        text_add(out, "%s %" PRId64 " %" PRId64 "\n", keyword, to.x, to.y);
    } else if (move.cell == NO_CELL) {
        text_add(out, "%s %d\n", keyword, move.color);
    } else {
        text_add(out, "%s %d %d %d\n", keyword, move.color, board_row(&game->board, move.cell),
                 board_column(&game->board, move.cell));
    }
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
        text_add(out, "result %s\n", role_names[game->setup.kind][game->winner]);
    }
}

bool record_save(Game *game, const char *path, Overwrite overwrite) {
    Text record = {0};
    record_write(game, &record);
    errno = EFBIG;
    const bool saved = record.length <= RECORD_LIMIT && write_file(path, &record, overwrite);
    const int cause = errno;
    text_free(&record);
    errno = cause;
    return saved;
}
