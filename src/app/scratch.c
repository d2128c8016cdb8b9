#include "app/scratch.h"

#include "base/memory.h"
#include "levels/kinds/what_if.h"
#include "table/place.h"

#include <stdlib.h>

static void open_what_if(Play *play) {
    play->set_aside = allocate(1, sizeof(SetAside));
    *play->set_aside = (SetAside){play->round, play->aids, play->playback.winning_moves};
    play->round = what_if_round(&play->set_aside->round);
    play->aids.analysis = false;
    play_settle(play);
}

static void close_what_if(Play *play) {
    round_free(&play->round);
    play->round = play->set_aside->round;
    play->aids = play->set_aside->aids;
    play->playback.winning_moves = play->set_aside->winning_moves;
    free(play->set_aside);
    play->set_aside = NULL;
}

void scratch_toggle_what_if(Play *play) {
    const bool stands_still = play_awaits_move(play) || round_state(&play->round) == ROUND_FAILED;
    if (play->set_aside != NULL) {
        close_what_if(play);
    } else if (play_spectating(play) || !stands_still || game_over(&play->round.game)) {
        text_set(play->notice, _("There is no move of yours to try out now."));
    } else {
        open_what_if(play);
    }
}

bool scratch_has_pencil(const Play *play) {
    return play->round.game.setup.type->controls.takes_pencil != NULL && !play_spectating(play);
}

#define NO_PENCIL_NOTICE _("The pencil is for a maze that you are playing.")

void scratch_toggle_pencil(Play *play) {
    const Game *game = &play->round.game;
    if (!scratch_has_pencil(play) || !play_awaits_move(play)) {
        text_set(play->notice, NO_PENCIL_NOTICE);
    } else if (!play->round.profile->on_screen) {
        text_set(play->notice, _("Type pencil, a square and a digit, as in pencil 3,2 1."));
    } else {
        const Scene scene = play_scene(play);
        play->aids.pencilling = !play->aids.pencilling;
        play->aids.cursor = game->setup.type->controls.sights(&scene).focus;
    }
}

void scratch_pencil(Play *play, Square square, int32_t digit) {
    Round *own = play_own_round(play);
    Phrase error = "";
    if (!scratch_has_pencil(play)) {
        text_set(play->notice, NO_PENCIL_NOTICE);
    } else if (!own->game.setup.type->controls.takes_pencil(&own->game, square)) {
        text_set(play->notice, _("No king can stand there."));
    } else if (!pencil_toggle(&own->attempt.pencil, square, digit, &error)) {
        text_set(play->notice, phrase(FAILURE_NOTICE, error));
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

bool scratch_use_pencil(Play *play, Action action) {
    const Binding *binding = action_binding(play->round.game.setup.type->controls.keys, action);
    if (action_is_direction(action)) {
        move_cursor(play, binding->step);
        return true;
    }
    if (action_is_own(action)) {
        scratch_pencil(play, play->aids.cursor, binding->keys[0] - '0');
        return true;
    }
    play->aids.pencilling = false;
    return action == ACTION_PENCIL || action == ACTION_CONFIRM || action == ACTION_LEAVE;
}

Phrase scratch_list_pencil(const Scene *scene) {
    Text list = {0};
    for (int32_t i = 0; i < scene->pencil->count; i++) {
        const Square square = scene->pencil->marks[i].square;
        text_add_item(&list, C_("between items", "; "),
                      phrase(_("%s at %s"), pencil_digits(scene->pencil, square),
                             place_in_words(scene->game, square)));
    }
    return list.length > 0 ? phrase(_("Pencilled: %s."), text_to_phrase(&list)) : "";
}
