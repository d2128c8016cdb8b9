#include "games/coloring/explain.h"

#include "games/coloring/coach.h"
#include "games/coloring/habits.h"
#include "games/coloring/secret.h"
#include "games/coloring/tiles.h"
#include "games/common/alice_bob.h"
#include "model/place.h"

static bool is_dead_cell(const Board *board, const Trap *trap) {
    return trap->length == 1 && board_fitting(board, trap->first) == 0;
}

/* There must be one. */
static const Trap *any_trap(const Game *game) {
    return coloring_trap(game, coloring_analysis(game)->trapping);
}

/* For a player who cannot see its marks. */
static Phrase describe_trap(const Game *game, const Trap *trap) {
    const Board *board = board_of(game);
    Phrase cell = coloring_place(game, trap->first);
    if (is_dead_cell(board, trap)) {
        return phrase(_("Cell %s touches all three colors, so nothing fits there."), cell);
    }
    const CellPair ends = {lesser(trap->from, trap->to), greater(trap->from, trap->to)};
    const Color a = board->colors[ends.first];
    const Color b = board->colors[ends.second];
    Phrase at_a = coloring_place(game, ends.first);
    Phrase at_b = coloring_place(game, ends.second);
    if (trap->length == 1) {
        return phrase(_("The %d at %s and the %d at %s both touch cell %s, so only %d fits there."),
                      a, at_a, b, at_b, cell, colors_lowest(board_fitting(board, trap->first)));
    }
    if (a == b) {
        return phrase(_("The %d at %s and the %d at %s make their region unsound: equal colors, an "
                        "odd number of steps apart."),
                      a, at_a, b, at_b);
    }
    return phrase(_("The %d at %s and the %d at %s make their region unsound: different colors, an "
                    "even number of steps apart."),
                  a, at_a, b, at_b);
}

/* What is wrong at the trap that the tiles show. */
static Phrase show_trap(const Scene *scene) {
    const Trap *trap = coloring_shown_trap(scene);
    if (trap->length > 1) {
        return _(
            "Without one of the colors, Bob cannot fill the lit path between the framed tokens.");
    }
    return board_fitting(board_of(scene->game), trap->first) == 0
               ? _("The crossed cell touches all three colors.")
               : _("The lit cell has only one color left.");
}

Phrase coloring_value(const Scene *scene) {
    const Game *game = scene->game;
    if (coloring_has_habit(game)) {
        return habit_value(scene);
    }
    const Analysis *analysis = coloring_analysis(game);
    const Color ban = coloring_ban(game);
    const int32_t safe = count_allowed(analysis->safe_by_color, ban);
    if (analysis->bob_wins) {
        return phrase(plural("Bob is winning: every region is sound, and he has %s safe move.",
                             "Bob is winning: every region is sound, and he has %s safe moves.",
                             safe),
                      number_grouped(safe));
    }
    Phrase flaw = scene->board_is_shown ? "" : phrase(" %s", describe_trap(game, any_trap(game)));
    if (game_best_result(game) == RESULT_SECOND_WINS) {
        return phrase(plural("Bob is winning if he repairs now, with %s safe move.%s",
                             "Bob is winning if he repairs now, with %s safe moves.%s", safe),
                      number_grouped(safe), flaw);
    }
    if (ban == EMPTY && analysis->safe_moves > 0) {
        return phrase(_("Alice is winning if she bans %d.%s"), colors_lowest(analysis->winning),
                      flaw);
    }
    return phrase(_("Alice is winning, and Bob has no repair.%s"), flaw);
}

/* Of several winning bans, the one that answers the coach's question. */
static Color hinted_ban(const Game *game) {
    return coloring_analysis(game)->bob_wins ? colors_lowest(alice_best(coloring_analysis(game)))
                                             : coach_trap(game)->ban;
}

/* While Bob has kept to the checkerboard strategy, that is all the advice that he needs. */
static bool follows_checkerboard(const Game *game) {
    return coloring_stage(game) != CHECKERBOARD_BROKEN;
}

Hint coloring_hint(const Game *game) {
    if (coloring_has_habit(game)) {
        return habit_hint(game);
    }
    const Analysis *analysis = coloring_analysis(game);
    const Board *board = board_of(game);
    Hint hint = {0};
    if (game_to_move(game) == SIDE_FIRST) {
        hint.move.number = hinted_ban(game);
    } else {
        Bob adviser = {.kind = follows_checkerboard(game) ? BOB_CHECKERBOARD : BOB_PERFECT,
                       .seed = game->setup.seed};
        hint.move =
            token_move(board, bob_move(&adviser, board_of(game), coloring_ban(game), analysis));
    }
    if (!analysis->bob_wins) {
        const Trap *trap =
            coloring_shown_trap(&(Scene){game, .hint_step = HINT_NUDGE, .hint = hint});
        hint = (Hint){hint.move,
                      {square_of(board, lesser(trap->from, trap->to)),
                       square_of(board, greater(trap->from, trap->to))},
                      .spot_count = 2};
    }
    return hint;
}

static bool is_lone(const Game *game, Move move) {
    return board_empty_around(board_of(game), cell_at(board_of(game), move_place(move))) == 0;
}

Phrase coloring_nudge(const Scene *scene) {
    const Game *game = scene->game;
    const Hint *hint = &scene->hint;
    if (coloring_has_habit(game)) {
        return habit_nudge(scene);
    }
    if (secret_is_shown(game) && game_to_move(game) == SIDE_FIRST) {
        return _("There is no ban to find. Watch where his colors go, and when he needs a 3.");
    }
    if (scene->board_is_shown && game_to_move(game) == SIDE_SECOND && coloring_is_trapped(game)) {
        const Trap *trap = coloring_shown_trap(scene);
        return phrase(_("No move is safe now. Alice can keep %d banned. %s"), trap->ban,
                      coach_proof(scene, trap));
    }
    if (scene->board_is_shown && hint->spot_count > 0) {
        const bool is_hopeless = game_to_move(game) == SIDE_SECOND && !game_mover_wins(game);
        return is_hopeless ? phrase(_("No move is safe now. %s"), show_trap(scene))
                           : show_trap(scene);
    }
    if (scene->viewer == ROLE_FIRST && hint->spot_count == 0 && *coach_on_monotony(game) != '\0') {
        return coach_on_monotony(game);
    }
    if (game_to_move(game) == SIDE_FIRST) {
        return hint->spot_count == 0
                   ? _("No ban wins yet. Watch the empty cells beside each "
                       "new token.")
                   : phrase(_("Look at the tokens at %s and %s, and the empty cells between them."),
                            place_as_typed(game, hint->spots[0]),
                            place_as_typed(game, hint->spots[1]));
    }
    if (hint->spot_count > 0) {
        return describe_trap(game, coloring_shown_trap(scene));
    }
    if (follows_checkerboard(game)) {
        return phrase(_("Look at row %d. %s"), hint->move.y, secret_advice(game));
    }
    return phrase(is_lone(game, hint->move)
                      ? _("Look at row %d, for an empty cell that touches no other.")
                      : _("Look at row %d. Keep the tokens around each empty region in a "
                          "checkerboard of two colors."),
                  hint->move.y);
}

static Phrase answer_alice(const Scene *scene, Move move) {
    const Game *game = scene->game;
    const Analysis *analysis = coloring_analysis(game);
    const Color best = move.number;
    if (secret_is_shown(game)) {
        return phrase(_("Ban %d, or any color: this Bob never slips."), best);
    }
    if (analysis->bob_wins) {
        const int32_t fitting = count_allowed(analysis->fitting_by_color, best);
        const int32_t slips = fitting - count_allowed(analysis->safe_by_color, best);
        return slips == 0 ? phrase(_("Ban %d, or any color: Bob cannot slip on this turn."), best)
                          : phrase(plural("Ban %d. It leaves Bob the most room to slip: %d of his "
                                          "%d conflict-free move would lose.",
                                          "Ban %d. It leaves Bob the most room to slip: %d of his "
                                          "%d conflict-free moves would lose.",
                                          fitting),
                                   best, slips, fitting);
    }
    return phrase(_("Ban %d. %s"), best, coach_proof(scene, coloring_shown_trap(scene)));
}

static const char *why_bob_plays(const Game *game, Move move) {
    const Board *board = board_of(game);
    if (follows_checkerboard(game)) {
        return secret_advice(game);
    }
    if (coloring_analysis(game)->bob_wins) {
        return is_lone(game, move) ? _("No empty cell touches it, so any color that fits is safe.")
                                   : _("It leaves every region sound.");
    }
    if (game_best_result(game) == RESULT_SECOND_WINS) {
        return _("That repairs the region: every part left of it is sound.");
    }
    return colors_have(board_fitting(board, cell_at(board, move_place(move))), move.number)
               ? _("No move is safe now, but this one makes no conflict yet.")
               : _("Every move makes a conflict now.");
}

Phrase coloring_answer(const Scene *scene) {
    const Game *game = scene->game;
    const Move move = scene->hint.move;
    if (coloring_has_habit(game)) {
        return habit_answer(scene);
    }
    return game_to_move(game) == SIDE_FIRST
               ? answer_alice(scene, move)
               : phrase(_("Put %d at %s. %s"), move.number, place_in_words(game, move_place(move)),
                        why_bob_plays(game, move));
}

Phrase coloring_mistake(const Scene *scene) {
    const Game *game = scene->game;
    if (coloring_has_habit(game)) {
        return habit_value(scene);
    }
    if (board_of(game)->conflicts > 0) {
        return _("Bob made a conflict, though he had a safe move.");
    }
    Phrase flaw = scene->board_is_shown && scene->points_out_move
                      ? show_trap(scene)
                      : describe_trap(game, any_trap(game));
    /* Unless this very position is on show, Bob has made the repair, and the flaw is gone. */
    return game_to_move(game) == SIDE_SECOND
               ? phrase(scene->points_out_move
                            ? _("Alice let a win go: banning %d leaves Bob a repair. %s")
                            : _("Alice let a win go: banning %d leaves Bob a repair."),
                        coloring_ban(game), flaw)
               : phrase(_("Bob slipped. %s"), flaw);
}

/* For someone who sees it. The board is left as it was. */
static Phrase show_conflict(const Scene *scene) {
    const Game *game = scene->game;
    Board *board = board_of(game);
    const ColorSet allowed = colors_allowed(coloring_last_ban(game));
    const Token last = board_last_token(board);
    ColorSet fitting = 0;
    board_take_back(board);
    for (Cell cell = board_first_empty(board); cell < board->span; cell++) {
        fitting |= board_fitting(board, cell);
    }
    const bool was_trap = (board_fitting(board, last.cell) & allowed) == 0;
    board_place(board, last);
    return was_trap && (fitting & allowed) != 0
               ? phrase(_("With %d banned, no color fitted where Bob has just played. Alice could "
                          "keep it banned, and he had to fill that cell sooner or later."),
                        coloring_last_ban(game))
               : alice_bob_conflict(scene, was_trap);
}

Phrase coloring_ending(const Scene *scene) {
    const Game *game = scene->game;
    const Board *board = board_of(game);
    if (board->conflicts == 0 && scene->board_is_shown) {
        return secret_is_shown(game) ? secret_words(scene)
                                     : _("Bob filled the grid, with no equal colors side by side.");
    }
    if (board->conflicts == 0) {
        return phrase("%s%s%s", _("Bob filled the grid without a conflict."),
                      secret_is_shown(game) ? " " : "", secret_words(scene));
    }
    if (scene->board_is_shown) {
        return show_conflict(scene);
    }
    const Cell last = board_last_token(board).cell;
    const Color color = board->colors[last];
    Phrase at = place_in_words(game, square_of(board, last));
    Phrase others[NEIGHBORS] = {0};
    int32_t count = 0;
    for (int32_t direction = NEIGHBORS - 1; direction >= 0; direction--) {
        const Cell other = board_neighbor(board, last, direction);
        if (board->colors[other] == color) {
            others[count++] = place_in_words(game, square_of(board, other));
        }
    }
    static const char *const conflicts[NEIGHBORS] = {
        N_("Conflict: the %d at %s touches the %d at %s."),
        N_("Conflict: the %d at %s touches the %d at %s and at %s."),
        N_("Conflict: the %d at %s touches the %d at %s and at %s and at %s."),
        N_("Conflict: the %d at %s touches the %d at %s and at %s and at %s and at %s.")};
    return phrase(translated_format(conflicts[greater(count - 1, 0)], "%d %s %d %s %s %s %s"),
                  color, at, color, others[0], others[1], others[2], others[3]);
}

const char *coloring_loss(const Scene *scene) {
    const BobKind kind = (BobKind)scene->game->setup.computer_players[SIDE_SECOND];
    if (scene->viewer != ROLE_FIRST || scene->game->plies_before_start > 0 ||
        scene->game->setup.computer_players[SIDE_SECOND] >= BOB_KINDS ||
        secret_is_shown(scene->game)) {
        return "";
    }
    if (kind == BOB_SLY) {
        return _("This Bob slips once at most, and only if you vary your colors. The review shows "
                 "any chance that you had.");
    }
    if (kind == BOB_CUNNING) {
        return _("This Bob slips once at most, and only after all three colors are on the board. "
                 "Check each new token against its own region, not against the whole grid.");
    }
    if (!bob_unbeatable(kind)) {
        return _(
            "This Bob makes mistakes, the more so on a larger grid. The review shows any chance "
            "that you had.");
    }
    return _("This Bob cannot lose. He keeps the empty cells ready for a checkerboard of two "
             "colors, and you can ban only one of them.");
}
