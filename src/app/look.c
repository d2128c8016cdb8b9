#include "app/look.h"

#include "model/look.h"
#include "model/place.h"

#include <string.h>

static void answer(App *app, const PlayView *shown, Reader *reader) {
    const Scene *scene = &shown->scene;
    Square square = {0};
    if (!reader_word(reader)) {
        app_tell(app, look_at_board(scene, shown->concluded));
        return;
    }
    reader_repeat(reader);
    if (!place_read(reader, scene->game, &square) || !reader_end_line(reader)) {
        return;
    }
    Screen *screen = app_top(app);
    app_tell(app, app->profile.on_display ? "" : look_at_square(scene, square));
    if (screen->type->click != NULL) {
        screen->type->click(screen, (Click){CLICK_LOOK, .square = square});
    }
}

bool look_obey(App *app, const char *line) {
    Phrase spaced = place_unpunctuated(line);
    Phrase error = "";
    Reader reader;
    View view;
    reader_from_memory(&reader, "", spaced, strlen(spaced));
    bool is_meant = reader_word(&reader) && same_word(reader.word, "look");
    if (is_meant) {
        view_build(&view, app);
        is_meant = view.shape == VIEW_GAME;
    }
    if (is_meant) {
        answer(app, &view.play, &reader);
    }
    if (!reader_close(&reader, &error) && is_meant) {
        app_tell(app, phrase(FAILURE_NOTICE, error));
    }
    return is_meant;
}
