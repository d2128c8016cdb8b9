#include "games/maze/why.h"

#include "base/work.h"
#include "engine/maze/answers.h"
#include "engine/maze/decision.h"
#include "games/common/king_steps.h"
#include "games/maze/why_steps.h"
#include "model/place.h"

typedef struct {
    MazeTeller teller;
    MazeProof proof; /* of the start */
    KingsLine line;  /* on which the hero meets his decisions */
    MazeDecision decisions[DECISIONS_FOUND];
} Lesson;

static bool has_room(const Lesson *lesson) {
    return lesson->teller.explanation->count < MOST_STEPS && !work_stopped();
}

static MazeProof prove_step(const MazeTeller *teller, const Kings *after, int32_t ply, Step step,
                            King attacker) {
    KingsLine line = line_of(after, ply);
    line_step(&line, step);
    return maze_prove(teller->outlook, line, attacker);
}

static WhyStep *tell_failure(const MazeTeller *teller, int32_t ply, const MazeProof *wrong) {
    const Square square = wrong->line.after[ply + 1].at[teller->hero];
    WhyStep *step = maze_tell_point(teller, wrong);
    text_set(&step->label, phrase(_("Why not %s"), place_in_words(teller->game, square)));
    step->from_ply = step->ply - ply <= MOST_PLIES_TOLD ? ply : step->ply;
    if (maze_of(teller->game)->is_race && !proof_is_win(wrong) && wrong->point != POINT_ENDING) {
        text_set(&step->note, _("So neither king gets through."));
    }
    return step;
}

static void tell_decision(const Lesson *lesson, const MazeDecision *decision, bool with_failure) {
    const MazeTeller *teller = &lesson->teller;
    const Kings *after = lesson->line.after;
    const int32_t ply = decision->ply;
    MazeProof right =
        prove_step(teller, after, ply, line_step_at(&lesson->line, ply), king_other(teller->hero));
    MazeProof wrong = prove_step(teller, after, ply, decision->wrong, teller->hero);
    if (!work_stopped()) {
        maze_tell_choice(teller, ply, &right, &wrong);
    }
    if (with_failure && !work_stopped()) {
        tell_failure(teller, ply, &wrong);
    }
    maze_proof_free(&right);
    maze_proof_free(&wrong);
}

static void tell_try(MazeTeller *teller, const WhyQuestion *question) {
    const Game *game = question->game;
    const int32_t ply = question->ply;
    MazeProof wrong = maze_prove_mistake(game);
    const Kings *before = maze_kings(game) - 1;
    const bool could_win = maze_moves_at(game, teller->hero, ply) >= 0;
    MazeOutlook *outlook = teller->outlook = history_whole_outlook(&maze_game(game)->history, ply);
    MazeProof right = maze_prove_step(
        game, ply,
        maze_proving_step(outlook, could_win ? teller->hero : king_other(teller->hero), before));
    if (!work_stopped()) {
        WhyStep *choice = maze_tell_choice(teller, ply, &right, &wrong);
        why_blame(choice, tell_failure(teller, ply, &wrong), question);
    }
    maze_proof_free(&right);
    maze_proof_free(&wrong);
}

/* From the point of a win to the flag. */
static void tell_rest(const MazeTeller *teller, const MazeProof *proof) {
    if (proof->run_ply > proof->ply + 1) {
        MazeProof again = *proof;
        again.ply = proof->run_ply - 1;
        maze_tell_rest(teller, proof);
        text_set(&maze_tell_point(teller, &again)->label, _("He gives way again"));
    } else if (proof->run_moves > 1) {
        maze_tell_run(teller, proof, proof->run_ply);
    }
}

static void tell_win(const Lesson *lesson) {
    const MazeTeller *teller = &lesson->teller;
    const MazeProof *proof = &lesson->proof;
    const int32_t start = teller->start;
    const bool gives_way = proof->point == POINT_GIVING_WAY;
    /* A count of one step says nothing, so such a run is shown whole. */
    const bool gets_clear = !gives_way && proof->clear_ply > proof->run_ply &&
                            proof->clear_ply + SIDES < proof->line.ply;
    if (gives_way) {
        maze_tell_point(teller, proof);
    }
    if (gets_clear || (gives_way && proof->ply > start + 1)) {
        maze_tell_way(teller, proof, start, gets_clear ? proof->clear_ply : proof->ply);
    }
    if (gives_way) {
        tell_rest(teller, proof);
    } else {
        maze_tell_run(teller, proof, gets_clear ? proof->clear_ply : proof->run_ply);
    }
}

static void tell_hold(const Lesson *lesson) {
    const MazeTeller *teller = &lesson->teller;
    const MazeProof *proof = &lesson->proof;
    const int32_t start = teller->start;
    maze_tell_point(teller, proof);
    if (proof->ply > start + 1) {
        maze_tell_way(teller, proof, start, proof->ply);
    } else if (lesson->line.ply > start) {
        maze_tell_tries(teller, &lesson->line, start, teller->hero);
    }
    if (maze_of(teller->game)->is_race && has_room(lesson)) {
        MazeProof no_win =
            maze_prove(teller->outlook, line_of(lesson->line.after, start), teller->hero);
        text_set(&maze_tell_point(teller, &no_win)->label, _("Why there is no win"));
        maze_proof_free(&no_win);
    }
}

static void tell_all(const Lesson *lesson, bool has_wrong_move) {
    const MazeTeller *teller = &lesson->teller;
    const MazeDecision *hardest = &lesson->decisions[0];
    const MazeDecision *next = &lesson->decisions[1];
    if (has_wrong_move) {
        next = hardest->ply == teller->start ? next : hardest;
    } else if (hardest->hardness > 0) {
        tell_decision(lesson, hardest, true);
    } else {
        maze_tell_start(teller, &lesson->line, teller->start);
    }
    (proof_is_win(&lesson->proof) ? tell_win : tell_hold)(lesson);
    if (has_room(lesson) && next->hardness >= TEMPTING_HARDNESS) {
        tell_decision(lesson, next, false);
    }
    if (teller->explanation->count < LEAST_STEPS && proof_is_win(&lesson->proof)) {
        maze_tell_point(teller,
                        &(MazeProof){POINT_ENDING, .line = lesson->line, .ply = lesson->line.ply});
    }
}

void maze_explain(const WhyQuestion *question, Explanation *explanation) {
    const Game *game = question->game;
    const int32_t start = question->ply;
    const King hero = (King)question->side;
    MazeHistory *history = &maze_game(game)->history;
    Lesson lesson = {.teller = {explanation, game, NULL, hero, start}};
    history->stopping = STOP_IF_ASKED;
    if (question->has_wrong_move) {
        tell_try(&lesson.teller, question);
    }
    MazeOutlook *outlook = lesson.teller.outlook = history_whole_outlook(history, start - 1);
    lesson.proof = maze_prove(outlook, line_of(history->after, start), king_other(hero));
    const bool wins = proof_is_win(&lesson.proof);
    lesson.line = line_of(lesson.proof.line.after, wins ? lesson.proof.line.ply : start);
    if (!wins && !work_stopped()) {
        maze_add_tries(outlook, &lesson.line, hero, game->setup.seed);
    }
    maze_hardest_decisions(outlook, &lesson.line, start, hero, lesson.decisions);
    if (!work_stopped()) {
        tell_all(&lesson, question->has_wrong_move);
    }
    history->stopping = RUN_TO_THE_END;
    line_free(&lesson.line);
    maze_proof_free(&lesson.proof);
}
