#include "games/chase/explain.h"

#include "games/chase/reasons.h"
#include "games/common/alice_bob.h"
#include "model/place.h"

enum { REPLIES_LISTED = 8 };

/* Bob's replies to a color that do not lose on the spot. Returns how many there are. */
static int32_t list_replies(const Game *game, Color ban, Text *list) {
    const ChaseBoard *arena = &chase_game(game)->arena;
    const Chase after = chase_ban(chase_of(game), ban);
    int32_t count = 0;
    for (int32_t cell = 0; cell < arena->count; cell++) {
        const ColorSet safe = chase_safe(arena, &after, cell);
        const Color low = colors_lowest(safe);
        const Color high = colors_lowest(colors_without(safe, color_bit(low)));
        if (safe != 0) {
            text_add_item(list, C_("between items", "; "),
                          high != EMPTY
                              ? phrase(_("%d or %d at %s"), low, high, chase_cell_name(game, cell))
                              : chase_reply_name(game, (Reply){cell, low}));
        }
        count += colors_count(safe);
    }
    return count;
}

static Phrase preview(const Game *game, Color color) {
    Text replies = {0};
    const int32_t count = list_replies(game, color, &replies);
    Phrase list = text_to_phrase(&replies);
    if (count == 0) {
        return phrase(_("If you ban %d, every move of Bob's loses at once."), color);
    }
    return count > REPLIES_LISTED ? phrase(plural("If you ban %d, Bob has %d reply.",
                                                  "If you ban %d, Bob has %d replies.", count),
                                           color, count)
                                  : phrase(count == 1 ? _("If you ban %d, Bob must put %s.")
                                                      : _("If you ban %d, Bob can put %s."),
                                           color, list);
}

/* `one` and `other` are the colors that were not banned last. */
static Phrase short_prompt(const Scene *scene, int32_t one, int32_t other) {
    const Chase *chase = chase_of(scene->game);
    if (scene->viewer == ROLE_SECOND) {
        return chase->bob_to_move ? phrase(_("Put %d or %d on a lit cell."), one, other)
                                  : _("Alice is choosing.");
    }
    if (scene->considering) {
        Text replies = {0};
        const bool answers = list_replies(scene->game, scene->considered.number, &replies) > 0;
        text_free(&replies);
        return phrase(scene->analysis ? _("Ban %d?")
                      : answers       ? _("Ban %d? His answers are marked.")
                                      : _("Ban %d? He has no answer."),
                      scene->considered.number);
    }
    return chase->ban == EMPTY ? _("Ban a color.") : phrase(_("Ban %d or %d."), one, other);
}

Phrase chase_prompt(const Scene *scene) {
    const Chase *chase = chase_of(scene->game);
    const bool jumps = chase->jumps;
    const int32_t one = chase->ban == 1 ? 2 : 1;
    const int32_t other = chase->ban == 3 ? 2 : 3;
    if (!alice_bob_needs_name(scene)) {
        return short_prompt(scene, one, other);
    }
    if (scene->considering) {
        return preview(scene->game, scene->considered.number);
    }
    if (chase->bob_to_move) {
        return phrase(jumps ? _("Bob, put %d or %d on any empty cell.")
                            : _("Bob, put %d or %d beside your last token."),
                      one, other);
    }
    Phrase task = chase->ban == EMPTY ? _("Alice, ban a color.")
                                      : phrase(_("Alice, ban %d or %d."), one, other);
    return phrase(jumps ? _("%s Bob may take any empty cell.")
                        : _("%s Bob must play beside his last token."),
                  task);
}

const char *chase_reminder(const Scene *scene) {
    (void)scene;
    return _("Choose a color by its digit.");
}

const char *chase_goal(const Scene *scene) {
    if (scene->viewer == ROLE_BOTH) {
        return _("Alice wins when no color fits where Bob must play, and he by filling the board.");
    }
    return scene->viewer == ROLE_SECOND
               ? _("Fill the board, and keep equal colors apart. Small digits show what fits.")
               : _("Bob must play another color on a lit cell. You win when none fits.");
}

const char *chase_verdict(const Scene *scene) {
    return game_best_result(scene->game) == RESULT_FIRST_WINS ? _("Alice traps him")
                                                              : _("Bob gets away");
}

Phrase chase_value(const Scene *scene) {
    const int32_t turns = solver_turns(chase_game(scene->game)->solver, chase_of(scene->game));
    if (turns < 0) {
        return _("Bob is winning: he can fill the board whatever Alice bans.");
    }
    return turns == 1 ? _("Alice is winning: Bob loses on this turn.")
                      : phrase(plural("Alice is winning: Bob can last %d turn at most.",
                                      "Alice is winning: Bob can last %d turns at most.", turns),
                               turns);
}

int32_t chase_idea(const Game *game) {
    const ChaseGame *position = chase_game(game);
    return (int32_t)chase_true_idea(position->solver, &position->arena, chase_of(game));
}

Phrase chase_answer(const Scene *scene) {
    const Game *game = scene->game;
    const Move move = scene->hint.move;
    const bool winning = game_mover_wins(game);
    if (chase_of(game)->bob_to_move) {
        return phrase(winning ? _("Put %d at %s. From there you can fill the board.")
                              : _("Put %d at %s. It holds out longest."),
                      move.number, place_in_words(game, move_place(move)));
    }
    return winning ? phrase(_("Ban %d. %s"), move.number, preview(game, move.number))
                   : phrase(_("Ban %d. It gives Bob the best chance to go wrong."), move.number);
}

Phrase chase_ending(const Scene *scene) {
    const Game *game = scene->game;
    const ChaseGame *position = chase_game(game);
    const Chase *chase = chase_of(game);
    const Move last = game->moves[game->ply - 1];
    if (!chase_bob_lost(chase)) {
        return _("Bob filled the board without a conflict.");
    }
    if (!chase->conflict && scene->board_is_shown) {
        return _("The crossed cell touches all three colors, so Bob can never fill it.");
    }
    if (!chase->conflict) {
        return phrase(_("Cell %s touches all three colors, so Bob can never fill it."),
                      chase_cell_name(game, __builtin_ctz(chase_dead(chase))));
    }
    ColorSet playable = 0;
    for (int32_t cell = 0; cell < position->arena.count; cell++) {
        playable |= chase_playable(&position->after[game->ply - 1], cell);
    }
    if (scene->board_is_shown) {
        return alice_bob_conflict(scene, playable == 0);
    }
    return phrase(
        playable == 0
            ? _("With %d banned, nothing fitted where Bob had to play. His %d at %s is a conflict.")
            : _("With %d banned, Bob chose a %d at %s, which is a conflict."),
        chase->ban, last.number, place_as_typed(game, move_place(last)));
}
