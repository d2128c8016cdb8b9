#include "games/explain.h"

#include "engine/kings/strategy.h"
#include "games/notation.h"
#include "games/words.h"

const char *explain_kings(const Kings *kings) {
    const char *gap = number_grouped(kings_dx(kings));
    switch (kings_reason(kings)) {
    case REASON_OPPOSITION:
        return phrase("Black has the opposition (same row, even gap of %s), and restores it after "
                      "every step",
                      gap);
    case REASON_TAKES_OPPOSITION:
        if (kings_dy(kings) == 0) {
            return phrase(
                "Black can step along White's row to an even gap, which is the opposition");
        }
        return phrase("Black can step onto White's row at an even gap, which is the opposition");
    case REASON_PAST:
        if (kings_dx(kings) == 0 && kings->to_move == BLACK) {
            return phrase(
                "Black is only level with White, who can match every column that he gains");
        }
        return phrase("Black is not ahead of White, and can never overtake him");
    case REASON_OFF_ROW:
        return phrase(
            "Black is %s off, and White can slant away as he runs, so Black is always a step late",
            number_of(magnitude(kings_dy(kings)), "row"));
    case REASON_ODD_GAP:
        return phrase("the gap of %s on the row is odd, so White steps ahead and Black must give "
                      "way",
                      gap);
    case REASON_MUST_GIVE_WAY:
        break;
    }
    return phrase("White has the opposition (same row, even gap of %s), so Black must give way",
                  gap);
}

const char *explain_loss_to(BobKind kind) {
    if (kind == BOB_SLY) {
        return "This Bob slips once at most, and only if you vary your colors. The review shows "
               "any chance that you had.";
    }
    if (!bob_unbeatable(kind)) {
        return "This Bob makes mistakes, the more so on a larger grid. The review shows any chance "
               "that you had.";
    }
    return kind == BOB_CHECKERBOARD
               ? "This Bob cannot lose. He keeps 1 for the even cells and 2 for the odd ones, and "
                 "you can ban only one of them. When one kind runs out, no two empty cells touch, "
                 "and 3 fits anywhere."
               : "This Bob cannot lose. He keeps every empty region ready to be filled like a "
                 "checkerboard of two colors. You can ban only one of them, and two colors fit "
                 "a lone empty cell.";
}

static bool is_dead_cell(const Board *board, const Flaw *flaw) {
    return flaw->size == 1 && board_fitting(board, flaw->cell) == 0;
}

static const char *explain_flaw(const Board *board, const Flaw *flaw) {
    const char *cell = words_cell_short(board, flaw->cell);
    if (is_dead_cell(board, flaw)) {
        return phrase("Cell %s touches all three colors, so nothing fits there.", cell);
    }
    const Color a = board->colors[flaw->clash.first];
    const Color b = board->colors[flaw->clash.second];
    const char *at_a = words_cell_short(board, flaw->clash.first);
    const char *at_b = words_cell_short(board, flaw->clash.second);
    if (flaw->size == 1) {
        return phrase("The %d at %s and the %d at %s both touch cell %s, so only %d fits there.", a,
                      at_a, b, at_b, cell, colors_lowest(board_fitting(board, flaw->cell)));
    }
    if (a == b) {
        return phrase("The %d at %s and the %d at %s make their region unsound: equal colors, an "
                      "odd number of steps apart.",
                      a, at_a, b, at_b);
    }
    return phrase("The %d at %s and the %d at %s make their region unsound: different colors, an "
                  "even number of steps apart.",
                  a, at_a, b, at_b);
}

static const char *explain_coloring(Game *game) {
    const Analysis *analysis = game_analysis(game);
    const Color ban = game_ban(game);
    const char *safe = number_of(count_allowed(analysis->safe_by_color, ban), "safe move");
    if (analysis->bob_wins) {
        return phrase("Bob is winning: every region is sound, and he has %s.", safe);
    }
    const char *flaw = explain_flaw(&game->board, &analysis->flaws[0]);
    if (game_leader(game) == SIDE_SECOND) {
        return phrase("Bob is winning if he repairs now, with %s. %s", safe, flaw);
    }
    if (ban == EMPTY && analysis->safe_moves > 0) {
        return phrase("Alice is winning if she names %d. %s", colors_lowest(analysis->winning),
                      flaw);
    }
    return phrase("Alice is winning, and Bob has no repair. %s", flaw);
}

const char *explain_position(Game *game) {
    if (game_is_coloring(game)) {
        return explain_coloring(game);
    }
    return phrase("%s is winning: %s.", words_side(GAME_KINGS, game_leader(game)),
                  explain_kings(&game->kings));
}

static Hint hint_alice(Game *game) {
    const Analysis *analysis = game_analysis(game);
    const Color best = colors_lowest(alice_best(analysis));
    Hint hint = {.move.color = best};
    if (analysis->bob_wins) {
        hint.look = phrase("Every region is sound, so no color wins yet. Watch the empty cells "
                           "beside each new token of Bob's.");
        const int32_t fitting = count_allowed(analysis->fitting_by_color, best);
        const int32_t slips = fitting - count_allowed(analysis->safe_by_color, best);
        hint.answer = slips == 0
                          ? phrase("Name %d, or any color: Bob cannot slip on this turn.", best)
                          : phrase("Name %d. It leaves Bob the most room to slip: %d of his %d "
                                   "conflict-free moves would lose.",
                                   best, slips, fitting);
        return hint;
    }
    const Flaw *flaw = analysis->flaws;
    while (!colors_have(flaw->traps, best)) {
        flaw++;
    }
    hint.tokens = flaw->clash;
    hint.look = phrase("Look at the tokens at %s and %s, and the empty cells between them.",
                       words_cell_short(&game->board, flaw->clash.first),
                       words_cell_short(&game->board, flaw->clash.second));
    const char *why = explain_flaw(&game->board, flaw);
    hint.answer = is_dead_cell(&game->board, flaw)
                      ? phrase("Name %d. %s", best, why)
                      : phrase("Name %d. %s Without %d, Bob can never fill it.", best, why, best);
    return hint;
}

static Hint hint_bob(Game *game) {
    const Analysis *analysis = game_analysis(game);
    const Board *board = &game->board;
    Bob adviser = {.kind = BOB_PERFECT, .seed = game->setup.seed};
    const Token token = bob_move(&adviser, &game->board, game_ban(game), analysis);
    Hint hint = {.move = {.cell = token.cell, .color = token.color}};
    const char *put = phrase("Put %d at %s.", token.color, words_cell(board, token.cell));
    if (analysis->bob_wins && board_empty_around(board, token.cell) == 0) {
        hint.row = board_row(board, token.cell);
        hint.look = phrase("Look at row %d, for an empty cell that touches no other.", hint.row);
        hint.answer = phrase("%s No empty cell touches it, so any color that fits is safe.", put);
        return hint;
    }
    if (analysis->bob_wins) {
        hint.row = board_row(board, token.cell);
        hint.look = phrase("Look at row %d. Keep the tokens around each empty region in a "
                           "checkerboard of two colors.",
                           hint.row);
        hint.answer = phrase("%s It leaves every region sound.", put);
        return hint;
    }
    hint.tokens = analysis->flaws[0].clash;
    hint.look = explain_flaw(board, &analysis->flaws[0]);
    if (game_leader(game) == SIDE_SECOND) {
        hint.answer = phrase("%s That repairs the region: every part left of it is sound.", put);
    } else if (colors_have(board_fitting(board, token.cell), token.color)) {
        hint.answer = phrase("%s No move is safe now, but this one makes no conflict yet.", put);
    } else {
        hint.answer = phrase("%s Every move makes a conflict now.", put);
    }
    return hint;
}

static const char *king_question(const Kings *kings) {
    if (kings_dy(kings) != 0) {
        return phrase("The kings are %s apart. Can Black get onto White's row, ahead of him, at an "
                      "even gap?",
                      number_of(magnitude(kings_dy(kings)), "row"));
    }
    if (kings_dx(kings) < 0) {
        return phrase(
            "The kings share a row. Compare their x values: is Black in White's way at all?");
    }
    return phrase("The kings share a row. Count the columns between their x values: is the gap "
                  "even or odd, and who has to move?");
}

static Hint hint_king(const Game *game) {
    const Kings *kings = &game->kings;
    Hint hint = {.move.step = kings_best_step(kings, (uint64_t)game->ply / 2)};
    const Kings after = kings_after(kings, hint.move.step);
    hint.look = king_question(kings);
    hint.answer = phrase(
        "Step %s to %s. %s %s.", step_name(hint.move.step), words_square(after.at[kings->to_move]),
        kings_winner(kings) == kings->to_move ? "Then" : "It is as good as any, for then",
        explain_kings(&after));
    return hint;
}

Hint explain_hint(Game *game) {
    if (!game_is_coloring(game)) {
        return hint_king(game);
    }
    return game_to_move(game) == SIDE_FIRST ? hint_alice(game) : hint_bob(game);
}

static const char *king_mistake(const Game *game) {
    if (game_to_move(game) == SIDE_SECOND) {
        return "White let the win go";
    }
    Kings earlier = game->kings;
    for (int32_t ply = game->ply - 1; ply >= 0 && ply >= game->ply - 2; ply--) {
        earlier = kings_before(&earlier, game->moves[ply].step);
    }
    return kings_in_opposition(&earlier) ? "Black gave up the opposition"
                                         : "Black missed the opposition";
}

const char *explain_mistake(Game *game) {
    if (!game_is_coloring(game)) {
        return phrase("%s: after that step, %s.", king_mistake(game), explain_kings(&game->kings));
    }
    if (game->board.conflicts > 0) {
        return phrase("Bob made a conflict, though he had a safe move.");
    }
    const Analysis *analysis = game_analysis(game);
    const char *flaw = explain_flaw(&game->board, &analysis->flaws[0]);
    if (game_to_move(game) == SIDE_SECOND) {
        return phrase("Alice let a win go: naming %d leaves Bob a repair. %s", game_ban(game),
                      flaw);
    }
    return phrase("Bob slipped. %s", flaw);
}
