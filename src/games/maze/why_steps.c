#include "games/maze/why_steps.h"

#include "engine/maze/answers.h"
#include "engine/maze/walks.h"
#include "games/common/king_steps.h"
#include "model/place.h"
#include "model/words.h"

enum { NUMBERED_MOVES = 12 };

static const char *name_of(const MazeTeller *teller, King king) {
    return maze_king_name(teller->game, king);
}

static Phrase place_of(const MazeTeller *teller, const KingsLine *line, int32_t ply, King king) {
    return place_in_words(teller->game, line->after[ply].at[king]);
}

/* Up to ply `to`. */
static void add_line(const MazeTeller *teller, WhyStep *step, const KingsLine *line, int32_t to) {
    const KingsLine start = {line->after, .ply = to};
    const Maze *maze = outlook_map(teller->outlook);
    const MazeEnding ending = line_ending(&start, maze);
    const MazeWinner winner = ending == MAZE_OPEN
                                  ? maze_winner(teller->outlook->solution, line_end(&start))
                                  : maze_winner_at_end(maze, line_end(&start), ending);
    Move *moves = why_add_line(step, to, result_of_winner(winner));
    for (int32_t ply = 0; ply < to; ply++) {
        moves[ply] = step_move(line_step_at(line, ply));
    }
}

static void mark(WhyStep *step, MarkKind kind, Square square) {
    marks_add(&step->marks, (Mark){kind, .square = square});
}

/* The step that leads to `after`. */
static void mark_step(WhyStep *step, MarkKind kind, const Kings *after, int32_t number) {
    const King mover = king_other(after->to_move);
    marks_add(&step->marks, (Mark){kind, after->at[mover], (Side)mover, number});
}

/* From the step's own position up to ply `to`. */
static void add_walks(const MazeTeller *teller, WhyStep *step, const KingsLine *line, int32_t to) {
    add_line(teller, step, line, to);
    for (int32_t i = 0; i < lesser(to - step->ply, SIDES * NUMBERED_MOVES); i++) {
        mark_step(step, MARK_STEP, &line->after[step->ply + i + 1], i / SIDES + 1);
    }
    step->key = to - step->ply > SIDES * NUMBERED_MOVES ? _("Only the first steps are numbered.")
                                                        : _("The numbers count each king's steps.");
}

/* Returns how many steps there are. */
static int32_t add_answers(const MazeTeller *teller, WhyStep *step, const KingsLine *whole) {
    KingsLine line = line_of(whole->after, step->ply);
    const MarkKind answer = line_end(&line)->to_move == teller->hero ? MARK_STEP : MARK_RIGHT;
    const MazeAnswers found = maze_answers(teller->outlook, whole, step->ply);
    int32_t most = 0;
    for (int32_t i = 0; i < found.legal.count; i++) {
        line.ply = step->ply;
        line_step(&line, found.legal.steps[i]);
        if (found.numbers[i] > 0) {
            mark_step(step, MARK_STEP, line_end(&line), found.numbers[i]);
            line_step(&line, found.answers[i]);
            mark_step(step, answer, line_end(&line), found.numbers[i]);
            most = greater(most, found.numbers[i]);
        }
        add_line(teller, step, &line, line.ply);
    }
    step->key = most > 1    ? _("Each step is met by the reply that has its number.")
                : most == 1 ? _("One reply meets every marked step.")
                            : NULL;
    line_free(&line);
    return found.legal.count;
}

static Phrase say_after(const MazeTeller *teller, int32_t ply, const MazeProof *proof) {
    const King mover = proof->line.after[ply].to_move;
    return phrase(_("After %s: %s"), place_of(teller, &proof->line, ply + 1, mover),
                  maze_say_proof(teller->game, proof));
}

/* Whether both lead to the same squares, but with different kings to move. */
static bool differ_by_a_move(const MazeProof *right, const MazeProof *wrong) {
    const Kings passed = kings_passed(proof_position(wrong));
    return wrong->point == POINT_WRONG_TURN && right->point == POINT_GIVING_WAY &&
           kings_equal(&passed, proof_position(right));
}

static void say_difference(const MazeTeller *teller, WhyStep *step, const MazeProof *right,
                           const MazeProof *wrong) {
    const King mover = right->line.after[step->ply].to_move;
    const Square *at = proof_position(right)->at;
    if (!differ_by_a_move(right, wrong)) {
        why_list(step, say_after(teller, step->ply, right));
        why_list(step, say_after(teller, step->ply, wrong));
        return;
    }
    why_say(step,
            phrase(_("Both lead to White on %s and Black on %s, where whoever must move gives "
                     "way."),
                   place_in_words(teller->game, at[WHITE]),
                   place_in_words(teller->game, at[BLACK])));
    why_say(step,
            phrase(_("After %s that is %s, and after %s it is %s."),
                   place_of(teller, &right->line, step->ply + 1, mover),
                   name_of(teller, king_other(mover)),
                   place_of(teller, &wrong->line, step->ply + 1, mover), name_of(teller, mover)));
}

WhyStep *maze_tell_choice(const MazeTeller *teller, int32_t ply, const MazeProof *right,
                          const MazeProof *wrong) {
    const King mover = right->line.after[ply].to_move;
    Phrase square = place_of(teller, &right->line, ply + 1, mover);
    WhyStep *step =
        explanation_add(teller->explanation,
                        phrase(_("Move %d: why %s"), game_turn_of(teller->game, ply), square), ply);
    text_add(&step->lead, _("%s should step to %s, not to %s."), name_of(teller, mover), square,
             place_of(teller, &wrong->line, ply + 1, mover));
    say_difference(teller, step, right, wrong);
    add_line(teller, step, &right->line, right->point == POINT_RUN ? right->line.ply : right->ply);
    if (wrong->ply - ply <= MOST_PLIES_TOLD) {
        add_line(teller, step, &wrong->line,
                 wrong->point == POINT_RUN ? wrong->line.ply : wrong->ply);
    } else {
        add_walks(teller, step, &wrong->line, wrong->ply);
        step->key = _("The numbers play the wrong step out.");
    }
    mark_step(step, MARK_RIGHT, &right->line.after[ply + 1], 0);
    const Square crossed = wrong->line.after[ply + 1].at[mover];
    mark(step, MARK_CROSS, crossed);
    for (King king = WHITE; king <= BLACK && right->point == POINT_GIVING_WAY; king++) {
        if (!squares_equal(proof_position(right)->at[king], crossed)) {
            mark(step, MARK_FRAME, proof_position(right)->at[king]);
        }
    }
    return step;
}

static void say_count(const MazeTeller *teller, WhyStep *step, const MazeProof *proof) {
    const RunCount *count = &proof->count;
    const char *attacker = name_of(teller, proof->attacker);
    const char *defender = name_of(teller, king_other(proof->attacker));
    if (count->steps_to_block == WALK_NONE) {
        why_say(step, phrase(_("%s cannot get in his way at all."), defender));
    } else {
        why_say(step, phrase(_("%s moves first, and is on %s with step %d."), attacker,
                             place_in_words(teller->game, count->tightest), count->steps_there));
        why_say(step, phrase(plural("%s needs at least %d step to block that square.",
                                    "%s needs at least %d steps to block that square.",
                                    count->steps_to_block),
                             defender, count->steps_to_block));
        mark(step, MARK_FRAME, count->tightest);
    }
    if (count->steps_to_own_flag != WALK_NONE) {
        why_say(step, phrase(plural("%s needs at least %d step to his own goal.",
                                    "%s needs at least %d steps to his own goal.",
                                    count->steps_to_own_flag),
                             defender, count->steps_to_own_flag));
    }
}

WhyStep *maze_tell_run(const MazeTeller *teller, const MazeProof *proof, int32_t ply) {
    const KingsLine *line = &proof->line;
    const char *attacker = name_of(teller, proof->attacker);
    const int32_t moves = (line->ply - ply + 1) / SIDES;
    WhyStep *step = explanation_add(teller->explanation, phrase(_("%s runs"), attacker), ply);
    text_add(&step->lead, plural("%s runs to %s in %d step.", "%s runs to %s in %d steps.", moves),
             attacker, place_of(teller, line, line->ply, proof->attacker), moves);
    add_walks(teller, step, line, line->ply);
    if (ply == proof->clear_ply) {
        say_count(teller, step, proof);
    } else {
        why_say(step, phrase(plural("Whatever %s does, and even if he could stand still, some goal "
                                    "is reached within %d step.",
                                    "Whatever %s does, and even if he could stand still, some goal "
                                    "is reached within %d steps.",
                                    proof->run_moves),
                             name_of(teller, king_other(proof->attacker)), proof->run_moves));
    }
    return step;
}

static void say_giving_way(const MazeTeller *teller, WhyStep *step, const MazeProof *proof) {
    const int32_t steps = add_answers(teller, step, &proof->line);
    const char *attacker = name_of(teller, proof->attacker);
    const Kings *now = proof_position(proof);
    for (int32_t i = 0; i < DIRECTIONS && !teller->game->geometry.lettered; i++) {
        if (kings_can_step(now, king_steps[i]) &&
            maze_is_flag(outlook_map(teller->outlook), proof->attacker,
                         square_after(now->at[now->to_move], king_steps[i]))) {
            text_set(&step->note, _("He may not step on his rival's flag."));
        }
    }
    why_say(step, _("He would hold if he could stand still."));
    why_say(step, steps == 1 ? phrase(_("But his only step lets %s through."), attacker)
                             : phrase(plural("But each of his %d step lets %s through.",
                                             "But each of his %d steps lets %s through.", steps),
                                      steps, attacker));
}

static void say_denied(const MazeTeller *teller, WhyStep *step, const MazeProof *proof) {
    const char *attacker = name_of(teller, proof->attacker);
    const char *defender = name_of(teller, king_other(proof->attacker));
    Phrase squares = maze_list_squares(teller->game, proof->denied, proof->denied_count);
    add_answers(teller, step, &proof->line);
    why_say(step, proof->point == POINT_BLOCKED
                      ? phrase(_("He keeps %s off %s, and no other step helps."), attacker, squares)
                      : phrase(_("Any step that he has toward his goal lets %s through first."),
                               defender));
    why_say(step, proof->waiting_helps
                      ? ""
                      : phrase(_("%s would not get through even by standing still."), attacker));
    for (int32_t i = 0; i < proof->denied_count; i++) {
        mark(step, MARK_CROSS, proof->denied[i]);
    }
}

static WhyStep *begin_point(const MazeTeller *teller, const MazeProof *proof, const char *label,
                            const char *lead, King king) {
    const char *name = name_of(teller, king);
    WhyStep *step = explanation_add(teller->explanation,
                                    phrase(translated_format(label, "%s"), name), proof->ply);
    text_add(&step->lead, translated_format(lead, "%s"), name);
    return step;
}

WhyStep *maze_tell_point(const MazeTeller *teller, const MazeProof *proof) {
    const King defender = king_other(proof->attacker);
    WhyStep *step = NULL;
    switch (proof->point) {
    case POINT_RUN:
        return maze_tell_run(teller, proof, proof->ply);
    case POINT_GIVING_WAY:
        step =
            begin_point(teller, proof, N_("%s must give way"), N_("Now %s must move."), defender);
        say_giving_way(teller, step, proof);
        return step;
    case POINT_WRONG_TURN:
        step = begin_point(teller, proof, N_("%s has the move"), N_("Now %s must move."),
                           proof->attacker);
        add_answers(teller, step, &proof->line);
        why_say(step, phrase(_("If %s had to move here, he would let his rival through."),
                             name_of(teller, defender)));
        return step;
    case POINT_BLOCKED:
        step =
            begin_point(teller, proof, N_("%s is in the way"), N_("%s is in the way."), defender);
        say_denied(teller, step, proof);
        return step;
    case POINT_TIED_DOWN:
        step = begin_point(teller, proof, N_("%s is tied down"), N_("%s is tied down."),
                           proof->attacker);
        say_denied(teller, step, proof);
        return step;
    case POINT_NO_WAY:
    case POINT_REPETITION:
    case POINT_ENDING:
        break;
    }
    step = explanation_add(teller->explanation, _("How it ends"), proof->ply);
    text_set(&step->lead, maze_say_proof(teller->game, proof));
    add_line(teller, step, &proof->line, proof->ply);
    return step;
}

static Phrase say_way(const MazeTeller *teller, const MazeProof *proof, int32_t from, int32_t to) {
    const Kings passed = kings_passed(&proof->line.after[from]);
    const King mover = proof->line.after[to].to_move;
    if (kings_equal(&passed, &proof->line.after[to])) {
        return phrase(_("Both kings come back to where they were, but then %s is to move."),
                      name_of(teller, mover));
    }
    return phrase(_("It ends with White on %s and Black on %s, and %s to move."),
                  place_of(teller, &proof->line, to, WHITE),
                  place_of(teller, &proof->line, to, BLACK), name_of(teller, mover));
}

void maze_tell_way(const MazeTeller *teller, const MazeProof *proof, int32_t from, int32_t to) {
    const King other = king_other(proof->attacker);
    WhyStep *step = explanation_add(teller->explanation, _("The way there"), from);
    text_add(&step->lead,
             proof->point == POINT_RUN ? _("%s gets clear.")
             : proof_is_win(proof)     ? _("How %s gets there.")
                                       : _("How %s keeps up."),
             name_of(teller, proof_is_win(proof) ? proof->attacker : other));
    why_say(step, proof->point == POINT_RUN
                      ? phrase(_("%s cannot keep him back, and could not by standing still."),
                               name_of(teller, other))
                      : "");
    why_say(step, say_way(teller, proof, from, to));
    add_walks(teller, step, &proof->line, to);
    mark(step, MARK_FRAME, proof->line.after[to].at[WHITE]);
    mark(step, MARK_FRAME, proof->line.after[to].at[BLACK]);
}

void maze_tell_rest(const MazeTeller *teller, const MazeProof *proof) {
    const KingsLine *line = &proof->line;
    const King other = king_other(proof->attacker);
    WhyStep *step = explanation_add(teller->explanation, _("The rest"), proof->ply + 1);
    text_add(&step->lead, _("%s goes on to %s."), name_of(teller, proof->attacker),
             place_of(teller, line, line->ply, proof->attacker));
    why_say(step, phrase(_("On the way, %s has to give way again on %s."), name_of(teller, other),
                         place_of(teller, line, proof->run_ply - 1, other)));
    add_walks(teller, step, line, line->ply);
    mark(step, MARK_FRAME, line->after[proof->run_ply - 1].at[other]);
}

void maze_tell_start(const MazeTeller *teller, const KingsLine *line, int32_t ply) {
    const Kings *start = &line->after[ply];
    const LegalSteps legal = maze_legal_steps(outlook_map(teller->outlook), start);
    WhyStep *step = explanation_add(teller->explanation, _("The start"), ply);
    Square good[DIRECTIONS];
    int32_t count = 0;
    for (int32_t i = 0; i < legal.count; i++) {
        if (maze_is_good(teller->outlook->solution, start, legal.steps[i])) {
            good[count++] = legal.after[i].at[start->to_move];
            mark_step(step, MARK_RIGHT, &legal.after[i], 0);
        }
    }
    text_add(&step->lead, _("%s is to move."), name_of(teller, start->to_move));
    why_say(step, count == 0
                      ? _("No step changes the result.")
                      : phrase(_("Good moves: %s."), maze_list_squares(teller->game, good, count)));
    add_line(teller, step, line, lesser(ply + 1, line->ply));
}

void maze_tell_tries(const MazeTeller *teller, const KingsLine *line, int32_t from, King defender) {
    enum { PLIES_SHOWN = 8 };
    WhyStep *step = explanation_add(teller->explanation, _("The hardest tries"), from);
    text_add(&step->lead, _("How %s keeps up."), name_of(teller, defender));
    why_say(step, phrase(_("None of these steps gets %s through."),
                         name_of(teller, king_other(defender))));
    add_walks(teller, step, line, lesser(line->ply, from + PLIES_SHOWN));
}
