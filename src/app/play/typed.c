#include "app/play/typed.h"

#include "app/play/input.h"
#include "app/play/pencil.h"
#include "app/play/playback.h"
#include "model/notation.h"
#include "model/place.h"

#include <string.h>

static void read_look(Play *play, Reader *reader) {
    Square square = {0};
    if (place_read(reader, &play->round->game, &square) && reader_end_line(reader)) {
        play_obey(play, (Intent){INTENT_LOOK, .square = square});
    }
}

static void read_pencil(Play *play, Reader *reader) {
    const char *refusal = round_refusal(play->round, ACTION_PENCIL);
    Square square = {0};
    int64_t digit = 0;
    if (refusal != NULL) {
        app_tell(play->app, refusal);
    } else if (place_read(reader, &play->round->game, &square) &&
               reader_number(reader, pencil_digit_range, &digit) && reader_end_line(reader)) {
        play_pencil_digit(play, square, (int32_t)digit);
    }
}

static void read_turn(Play *play, Reader *reader) {
    const Game *game = &play->round->game;
    const bool open_ended = play_spectating(play) && !play_replaying(play);
    const Range turns = {N_("a turn"), 0,
                         open_ended ? 1000000 : game_turn_of(game, game->count - 1)};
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

static void read_numbers(Play *play, Reader *reader, int32_t count) {
    Move move;
    if (count == 2) {
        read_look(play, reader);
    } else if (play_spectating(play)) {
        read_turn(play, reader);
    } else if (!play_awaits_move(play)) {
        app_tell(play->app, NO_MOVE_NOTICE);
    } else if (read_move(reader, &play->round->game, &move) && reader_end_line(reader)) {
        play_move(play, move);
    }
}

/* False if the line means nothing to the game's own controls. */
static bool let_game_read(Play *play, Reader *reader, const char *line) {
    const Controls *controls = &play->round->game.setup.type->controls;
    const Scene scene = play_scene(play);
    const Intent intent = controls->type != NULL ? controls->type(&scene, reader, line)
                                                 : (Intent){.kind = INTENT_NONE};
    if (!reader->failed) {
        play_obey(play, intent);
    }
    return intent.kind != INTENT_NONE || reader->failed;
}

bool play_submit(Screen *screen, const char *line, Action named) {
    if (named != ACTION_NONE) {
        return false;
    }
    Play *play = screen->state;
    Phrase spaced = place_unpunctuated(line);
    Phrase error = "";
    Reader reader;
    reader_from_memory(&reader, "", spaced, strlen(spaced));
    if (!reader_word(&reader) || let_game_read(play, &reader, spaced)) {
        /* Nothing was typed, or the game has dealt with it. */
    } else if (same_word(reader.word, "go")) {
        read_turn(play, &reader);
    } else if (same_word(reader.word, bindings[ACTION_PENCIL].word)) {
        read_pencil(play, &reader);
    } else if ((uint8_t)reader.word[0] >= 'A') {
        app_tell(play->app, phrase(UNKNOWN_COMMAND_NOTICE, quoted(reader.word)));
    } else {
        reader_repeat(&reader);
        read_numbers(play, &reader, count_words(spaced));
    }
    if (!reader_close(&reader, &error)) {
        app_tell(play->app, phrase(FAILURE_NOTICE, error));
    }
    return true;
}
