#include "levels/coached.h"

#include "levels/round.h"
#include "levels/stars.h"
#include "table/words.h"

void coached_play_uncounted(Round *round, Move move) {
    Game *game = &round->game;
    const Side side = game_to_move(game);
    const bool was_winning = game_leader(game) == side;
    game_play(game, move);
    if (was_winning && game_leader(game) != side) {
        round->attempt.mistake_ply = game->ply;
        round->attempt.mistaken = true;
    }
}

void coached_play(Round *round, Move move) {
    Game *game = &round->game;
    const GameType *type = game->setup.type;
    coached_play_uncounted(round, move);
    if (round->attempt.mistake_ply > 0) {
        game_seek(game, game->ply - 1);
        const char *idea = type->idea != NULL ? type->idea(game) : "";
        game_seek(game, game->ply + 1);
        progress_count_miss(&round->profile->progress, round->level.name, idea);
    }
}

RoundState coached_state(const Round *round) {
    const Game *game = &round->game;
    const Attempt *attempt = &round->attempt;
    const Side solver = round_solver(round);
    if (attempt->mistake_ply > 0) {
        const bool shown = game->ply - attempt->mistake_ply >=
                           game->setup.type->sides[solver].pace.refutation_plies;
        return shown || game_over(game) ? ROUND_FAILED : ROUND_REFUTING;
    }
    if (game_over(game)) {
        return game->winner == solver ? ROUND_SOLVED : ROUND_FAILED;
    }
    const bool opens = game_side_of(game, attempt->start_ply) == solver;
    const int32_t made = (game->ply - attempt->start_ply + opens) / 2;
    return attempt->goal_moves > 0 && made >= attempt->goal_moves ? ROUND_SOLVED : ROUND_OPEN;
}

/* How long the level takes with the engine in the player's seat. */
static int32_t fewest_plies(const Round *round) {
    const int32_t start_ply = round->attempt.start_ply;
    Round best = {.game = game_restarted(&round->game),
                  .attempt = {.goal_moves = round->attempt.goal_moves, .start_ply = start_ply}};
    while (best.game.ply < start_ply) {
        game_play(&best.game, round->game.moves[best.game.ply]);
    }
    while (coached_state(&best) == ROUND_OPEN) {
        game_play(&best.game, game_computer_move(&best.game));
    }
    const int32_t plies = best.game.ply;
    game_free(&best.game);
    return plies;
}

Credit coached_stars(const Round *round) {
    return stars_earned(round, round->game.ply <= fewest_plies(round));
}

void coached_tell_stars(const Round *round, Story *story) {
    stars_tell(round, story, "The third star is for the fewest moves.");
}

static bool is_last_stage(const Round *round) {
    return round->attempt.stage == round->attempt.further_stages;
}

static NextStep after_confirm(const Round *round) {
    if (round_state(round) == ROUND_SOLVED) {
        return is_last_stage(round) ? NEXT_LEVEL : NEXT_STAGE;
    }
    return round_state(round) == ROUND_OPEN ? NEXT_NOTHING : NEXT_RETRY;
}

static NextStep after_again(const Round *round) {
    return round->earned != 0 ? NEXT_RESTART : NEXT_RETRY;
}

static const char *refusal(Action action) {
    if (action == ACTION_REVIEW || action == ACTION_PREVIOUS_TURNING_POINT ||
        action == ACTION_NEXT_TURNING_POINT) {
        return "A wrong move is explained as you make it, so there is nothing to review.";
    }
    if (action == ACTION_COACH) {
        return NO_COACH_NOTICE;
    }
    return action == ACTION_SAVE ? "A level is kept by itself until you solve it." : NULL;
}

/* The file is named after the level, and goes once that is solved. */
static void save(Round *round) {
    const Attempt *attempt = &round->attempt;
    if (round->earned != 0) {
        autosave_discard(&round->save);
        return;
    }
    round->save.level = round->level.name;
    round->save.wanted |=
        round->game.ply > attempt->start_ply || attempt->stage > 0 || attempt->hinted;
    autosave_update(&round->save, &round->game, attempt);
}

static Phrase status_of(const Round *round) {
    const Game *game = &round->game;
    const Attempt *attempt = &round->attempt;
    if (attempt->further_stages > 0) {
        return phrase("board %d of %d", attempt->stage + 1, attempt->further_stages + 1);
    }
    /* "turn 2 of 9" would read as if nine turns were allowed. */
    return game->last_turn > 0 ? phrase("turn %d", game_turn_shown(game, false))
                               : words_turn(game, false);
}

/* The refutation has moved on since, so this looks back. */
static Phrase explain_mistake(Round *round) {
    const int32_t ply = round->game.ply;
    game_seek(&round->game, round->attempt.mistake_ply);
    Phrase mistake = game_say(&round->game, TOPIC_MISTAKE);
    game_seek(&round->game, ply);
    return mistake;
}

void coached_tell(Round *round, const Scene *scene, Story *story, const char *failure) {
    const Game *game = &round->game;
    const RoundState state = round_state(round);
    const char *side = words_side(game->setup.type, round_solver(round));
    const bool can_win = state == ROUND_OPEN && game_leader(game) == round_solver(round);
    story->title = words_title(game);
    story->subtitle = phrase(can_win ? "You are %s, and can win" : "You are %s", side);
    story->status = status_of(round);
    if (state == ROUND_OPEN) {
        story_add(story, (Paragraph){STYLE_PLAIN, game_note(game, 0), PARAGRAPH_TASK});
        return;
    }
    if (state != ROUND_SOLVED) {
        story_say(story, STYLE_BAD, failure);
        story_say(story, STYLE_PLAIN, round->attempt.mistake_ply > 0 ? explain_mistake(round) : "");
    } else {
        story_say(story, is_last_stage(round) ? STYLE_WON : STYLE_GOOD,
                  is_last_stage(round) ? "Solved!" : "This board is won.");
        story_say(story, STYLE_PLAIN, text_string(&round->attempt.moral));
        round_tell_stars(round, story);
    }
    const bool explained =
        state == ROUND_SOLVED ? round->attempt.moral.length > 0 : round->attempt.mistake_ply > 0;
    story_add(story, (Paragraph){STYLE_PLAIN, game_over(game) ? scene_say(scene, TOPIC_ENDING) : "",
                                 explained ? PARAGRAPH_ASIDE : PARAGRAPH_STANDING});
}

static void tell(Round *round, const Scene *scene, Story *story) {
    coached_tell(round, scene, story, "Not that one.");
}

static void offer(const Round *round, const Scene *scene, Story *story) {
    const NextStep next = after_confirm(round);
    (void)scene;
    story_offer(story, ACTION_CONFIRM, 1,
                next == NEXT_RETRY   ? "try again"
                : next == NEXT_STAGE ? "next board"
                                     : round_next_label(round));
    if (round->earned != 0) {
        story_offer(story, ACTION_AGAIN, 1, "again");
    }
}

const Rules coached_rules = {
    .play = coached_play,
    .state = coached_state,
    .after_confirm = after_confirm,
    .after_again = after_again,
    .refusal = refusal,
    .save = save,
    .tell = tell,
    .offer = offer,
    .leave_label = "menu",
};
