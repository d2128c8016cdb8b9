#include "app/play/pencil.h"

#include <stdlib.h>

bool play_has_pencil(const Play *play) {
    return play->round->game.setup.type->controls.takes_pencil != NULL && !play_spectating(play);
}

#define NO_PENCIL_NOTICE _("The pencil is for a maze that you are playing.")

void play_toggle_pencil(Play *play) {
    const Game *game = &play->round->game;
    if (!play_has_pencil(play) || !play_awaits_move(play)) {
        app_tell(play->app, NO_PENCIL_NOTICE);
    } else if (!play->round->profile->on_display) {
        app_tell(play->app, _("Type pencil, a square and a digit, as in pencil 3,2 1."));
    } else {
        const Scene scene = play_scene(play);
        play->aids.pencilling = !play->aids.pencilling;
        play->aids.cursor = game->setup.type->controls.in_view(&scene).focus;
    }
}

void play_pencil_digit(Play *play, Square square, int32_t digit) {
    Round *own = play->real_round;
    Phrase error = "";
    if (!play_has_pencil(play)) {
        app_tell(play->app, NO_PENCIL_NOTICE);
    } else if (!own->game.setup.type->controls.takes_pencil(&own->game, square)) {
        app_tell(play->app, _("No king can stand there."));
    } else if (!pencil_toggle(&own->attempt.pencil, square, digit, &error)) {
        app_tell(play->app, phrase(FAILURE_NOTICE, error));
    } else {
        own->save.wanted = own->save.outdated = true; /* the marks stand in the record's setup */
        round_save(own);
    }
}

static void move_cursor(Play *play, Step step) {
    const Scene scene = play_scene(play);
    const Geometry *board = &scene.game->geometry;
    const int64_t way = scene_is_turned(&scene) ? -1 : 1;
    play->aids.cursor = (Square){clamp(scene.cursor.x + way * step.dx, 1, board->columns),
                                 clamp(scene.cursor.y + way * step.dy, 1, board->rows)};
}

bool play_use_pencil(Play *play, Action action) {
    const Binding *binding = action_binding(play->round->game.setup.type->controls.keys, action);
    if (action_is_direction(action)) {
        move_cursor(play, binding->step);
        return true;
    }
    if (action_is_own(action)) {
        play_pencil_digit(play, play->aids.cursor, binding->keys[0] - '0');
        return true;
    }
    play->aids.pencilling = false;
    return action == ACTION_PENCIL || action == ACTION_CONFIRM || action == ACTION_LEAVE;
}
