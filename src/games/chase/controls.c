#include "games/chase/controls.h"

#include "games/common/alice_bob.h"

/* The next color in that direction that Alice may name, starting from that end of the row. */
static Color next_color(const Scene *scene, int32_t change) {
    int32_t index = scene->considering ? scene->considered.number - 1 : change > 0 ? -1 : 0;
    do {
        index = cycle(index + change, COLORS);
    } while (!chase_may_name(chase_of(scene->game), (Color)(index + 1)));
    return (Color)(index + 1);
}

Intent chase_press(const Scene *scene, Action action) {
    if (scene_side(scene) == SIDE_SECOND || action_is_own(action)) {
        return alice_bob_press(scene, action);
    }
    const Step step = bindings[action].step;
    return (Intent){INTENT_CONSIDER,
                    .move.number = next_color(scene, step.dx != 0 ? step.dx : -step.dy)};
}

Intent chase_type_line(const Scene *scene, Reader *reader, const char *line) {
    int64_t color = 0;
    (void)line;
    if (!same_word(reader->word, "try")) {
        return (Intent){.kind = INTENT_NONE};
    }
    if (reader_number(reader, color_range, &color) && reader_end_line(reader) &&
        scene->has_cursor) {
        reader_fail(reader, "only Alice can try a color out");
    }
    return (Intent){INTENT_CONSIDER, .move.number = (Color)color};
}

static Phrase naming_effect(const Scene *scene, Color color) {
    const Chase after = chase_name(chase_of(scene->game), color);
    if (!scene->analysis) {
        return "";
    }
    const int32_t turns = solver_turns(chase_game(scene->game)->solver, &after);
    return turns < 0 ? _("loses") : phrase(_("wins in %d"), turns);
}

static Effect effect(const Scene *scene, Move move) {
    static const char *const refusals[] = {[REPLY_BANNED] = N_("banned"),
                                           [REPLY_TAKEN] = N_("not empty"),
                                           [REPLY_TOO_FAR] = N_("too far")};
    const Chase *chase = chase_of(scene->game);
    if (!chase->bob_to_move) {
        return chase_may_name(chase, move.number)
                   ? (Effect){naming_effect(scene, move.number), false}
                   : (Effect){_("last ban"), true};
    }
    const Reply reply = reply_of(scene->game, move);
    const ReplyCheck verdict = chase_check(chase, reply);
    if (verdict != REPLY_LEGAL) {
        return (Effect){_(refusals[verdict]), verdict == REPLY_BANNED};
    }
    return (Effect){colors_have(chase_fitting(chase, reply.cell), move.number) ? _("fits")
                                                                               : _("conflict"),
                    false};
}

Pad chase_pad(const Scene *scene) {
    Pad pad = alice_bob_pad(scene, effect);
    pad.tells_effects = true;
    if (scene_side(scene) == SIDE_FIRST) {
        pad.offers[pad.offer_count++] = (Offer){ACTION_LEFT, 1, _("preview")};
        pad.confirm = N_("ban it");
        pad.typed = _("1, 2 or 3, try and a color");
    }
    return pad;
}
