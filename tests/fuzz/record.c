/* libFuzzer target: a record that loads must be written, read back the same, and reviewed. */
#include "model/record.h"
#include "games/list.h"
#include "model/record_write.h"
#include "model/review.h"
#include "model/words.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void review(Game *game) {
    TurningPoints marks = {0};
    review_run(&marks, game);
    for (int32_t i = 0; i < marks.count; i++) {
        game_seek(game, marks.plies[i]);
        game_say(game, TOPIC_MISTAKE);
    }
    review_free(&marks);
}

static bool rewrite(const char *bytes, size_t size, Text *out) {
    Reader reader;
    Game game;
    Attempt attempt;
    Phrase error = "";
    reader_from_memory(&reader, "f", bytes, size);
    if (record_read(&reader, all_games, RECORD_WHOLE, &game, &attempt)) {
        record_write(&game, &attempt, out);
        attempt_free(&attempt);
        if (game.geometry.rows < 30) {
            review(&game);
        }
        game_free(&game);
    }
    return reader_close(&reader, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text first = {0};
    Text second = {0};
    if (rewrite((const char *)data, size, &first) &&
        (!rewrite(first.bytes, (size_t)first.length, &second) ||
         strcmp(text_string(&first), text_string(&second)) != 0)) {
        abort();
    }
    text_free(&first);
    text_free(&second);
    phrases_release(0);
    return 0;
}
