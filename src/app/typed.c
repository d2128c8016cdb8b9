/* What a player types during a game. */
#include "app/play.h"

#include "table/notation.h"
#include "table/words.h"

#include <string.h>

static void look_at(Play *play, Square square) {
    play->aids.cursor = play->aids.look = square;
    play->aids.looking = true;
    play_run(play, false);
}

static void read_look(Play *play, Reader *reader) {
    Square square = {0};
    if (read_place(reader, &play->game, &square) && reader_end_line(reader)) {
        look_at(play, square);
    }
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

static void read_try(Play *play, Reader *reader) {
    int64_t number = 0;
    if (reader_number(reader, color_range, &number) && reader_end_line(reader)) {
        play_consider(play, (uint8_t)number);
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
    Text spaced = {0};
    for (const char *at = line; *at != '\0'; at++) {
        /* "1,000" stays, for the reader to refuse. */
        const bool groups = strncmp(at, ",0", 2) == 0 && strspn(at + 1, "0123456789") == 3;
        text_add_bytes(&spaced, strchr(",()", *at) != NULL && !groups ? " " : at, 1);
    }
    return text_to_phrase(&spaced);
}

static void read_numbers(Play *play, Reader *reader, int32_t count) {
    Move move;
    if (count == 2 && !play_awaits(play, CONTROL_STEP)) {
        read_look(play, reader);
    } else if (play_spectating(play)) {
        read_turn(play, reader);
    } else if (!play_awaits_move(play)) {
        text_set(play->notice, "There is no move to make now.");
    } else if (read_move(reader, &play->game, &move) && reader_end_line(reader)) {
        play_move(play, move);
    }
}

static void make_chess_move(Play *play, Reader *reader, Square from, Square to) {
    const Game *game = &play->game;
    const Square king = game->setup.type->piece(game, game_to_move(game));
    if (!play_awaits_move(play)) {
        look_at(play, to);
    } else if (from.x != 0 && !squares_equal(from, king)) {
        reader_fail(reader, "the king to move stands on %s, not on %s", words_place(game, king),
                    words_place(game, from));
    } else {
        play_move(play, game_step_to(game, to));
    }
}

void play_type(Play *play, const char *line) {
    Square from;
    Square to;
    const char *spaced = typed_numbers(line);
    Phrase error = "";
    Reader reader;
    reader_from_memory(&reader, "", spaced, strlen(spaced));
    if (!reader_word(&reader)) {
        /* Nothing was typed. */
    } else if (same_word(reader.word, "go")) {
        read_turn(play, &reader);
    } else if (same_word(reader.word, "look")) {
        read_look(play, &reader);
    } else if (same_word(reader.word, "try")) {
        read_try(play, &reader);
    } else if (names_chess_move(&play->game, spaced, &from, &to)) {
        make_chess_move(play, &reader, from, to);
    } else if (reader.word[0] >= 'A') {
        text_set(play->notice,
                 phrase("Unknown command %s; 'help' lists them.", quoted(reader.word)));
    } else {
        reader_repeat(&reader);
        read_numbers(play, &reader, count_words(spaced));
    }
    if (!reader_close(&reader, &error)) {
        text_set(play->notice, phrase("That did not work: %s.", error));
    }
}
