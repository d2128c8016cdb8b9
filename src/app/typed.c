#include "app/typed.h"

#include "games/notation.h"

#include <string.h>

static void read_place(Play *play, Reader *reader) {
    const Board *board = &play->game.board;
    Cell cell = NO_CELL;
    Square square = {0};
    if (!(game_is_coloring(&play->game) ? read_cell(reader, board, &cell)
                                        : read_square(reader, &square)) ||
        !reader_end_line(reader)) {
        return;
    }
    play->cursor = cell != NO_CELL ? cell : play->cursor;
    play->look = cell != NO_CELL ? square_of(board, cell) : square;
    play->looking = true;
    play->running = false;
}

static void read_turn(Play *play, Reader *reader) {
    const Game *game = &play->game;
    const bool open_ended = play_spectating(play) && !play_replaying(play);
    const Range turns = {"a turn", 0, open_ended ? 1000000 : game_turn_of(game, game->count - 1)};
    int64_t turn = 0;
    if (reader_number(reader, turns, &turn) && reader_end_line(reader)) {
        play_jump(play, game_ply_after(game, (int32_t)turn));
    }
}

static int32_t count_words(const char *line) {
    int32_t count = 0;
    for (const char *at = line; *at != '\0'; at++) {
        count += *at != ' ' && (at == line || at[-1] == ' ');
    }
    return count;
}

const char *typed_numbers(const char *line) {
    const char *spaced = phrase("%s", line);
    for (char *at = strpbrk(spaced, ",()"); at != NULL; at = strpbrk(at, ",()")) {
        if (strncmp(at, ",0", 2) == 0 && strspn(at + 1, "0123456789") == 3) {
            at++; /* "1,000" stays, for the reader to refuse */
        } else {
            *at = ' ';
        }
    }
    return spaced;
}

void typed_command(Play *play, const char *line) {
    const char *spaced = typed_numbers(line);
    const int32_t words = count_words(spaced);
    Reader reader;
    Move move;
    play->message = "";
    reader_from_memory(&reader, "", spaced, strlen(spaced));
    if (!reader_word(&reader)) {
        /* Nothing was typed. */
    } else if (same_word(reader.word, "go")) {
        read_turn(play, &reader);
    } else if (same_word(reader.word, "look")) {
        read_place(play, &reader);
    } else if (reader.word[0] >= 'A') {
        reader_fail(&reader, "unknown command %s; 'help' lists them", quoted(reader.word));
    } else {
        reader_repeat(&reader);
        if (words == 2 && (game_is_coloring(&play->game) || !play_awaits_move(play))) {
            read_place(play, &reader);
        } else if (play_spectating(play)) {
            read_turn(play, &reader);
        } else if (!play_awaits_move(play)) {
            reader_fail(&reader, "there is no move to make now");
        } else if (read_move(&reader, &play->game, &move) && reader_end_line(&reader)) {
            play_move(play, move);
        }
    }
    const char *error = "";
    if (!reader_close(&reader, &error)) {
        play_refuse(play, error);
    }
}
