#include "levels/played_out.h"

#include "levels/round.h"
#include "table/words.h"

static void play(Round *round, Move move) {
    game_play(&round->game, move);
}

static RoundState state(const Round *round) {
    if (!game_over(&round->game)) {
        return ROUND_OPEN;
    }
    return round->game.winner == round_solver(round) ? ROUND_SOLVED : ROUND_FAILED;
}

/* Where nothing is at stake, a loss leads on as a win does. */
static NextStep after_confirm(const Round *round) {
    if (state(round) == ROUND_OPEN) {
        return NEXT_NOTHING;
    }
    if (round->level.kind->next != NULL &&
        (state(round) == ROUND_SOLVED || !round_has_stakes(round))) {
        return NEXT_LEVEL;
    }
    if (game_can_go_on(&round->game)) {
        return NEXT_PLAY_ON;
    }
    return round->is_replay ? NEXT_NOTHING : NEXT_RESTART;
}

static NextStep after_again(const Round *round) {
    const bool has_ended = round->game.end_ply > 0 || round->earned != 0;
    return has_ended && !round->is_replay ? NEXT_RESTART : NEXT_NOTHING;
}

static void save(Round *round) {
    autosave_update(&round->save, &round->game, &round->attempt);
}

static void tell_outcome(const Round *round, const Scene *scene, Story *story) {
    const Game *game = &round->game;
    const char *winner = words_side(game->setup.type, game->winner);
    const bool lost = scene->viewer == role_of(side_other(game->winner));
    if (scene->viewer == role_of(game->winner)) {
        story_say(story, STYLE_WON, "You win!");
    } else {
        story_say(story, lost ? STYLE_LOST : STYLE_GOOD,
                  phrase(lost ? "You lose: %s wins." : "%s wins.", winner));
    }
    story_say(story, STYLE_PLAIN, scene_say(scene, TOPIC_ENDING));
    if (lost && round->losing_ply > 0) {
        story_say(story, STYLE_HINT,
                  phrase("You were winning until turn %d: %s.",
                         game_turn_of(game, round->losing_ply - 1),
                         words_move(game, round->losing_ply - 1)));
    }
    if (lost && !round->taken_over) {
        story_say(story, STYLE_HINT, scene_say(scene, TOPIC_LOSS));
    }
    if (state(round) == ROUND_SOLVED) {
        round_tell_stars(round, story);
    }
}

static void tell(Round *round, const Scene *scene, Story *story) {
    const Game *game = &round->game;
    story->title = words_title(game);
    story->subtitle = words_players(&game->setup);
    story->status = words_turn(game, scene->viewer == ROLE_NONE);
    if (game_over(game)) {
        tell_outcome(round, scene, story);
    }
    story_say(story, STYLE_HINT, game_note(game, game->ply));
}

/* Before the first move: the goal, and how the computer will answer. */
static void introduce(const Round *round, const Scene *scene, Story *story) {
    const Setup *setup = &round->game.setup;
    const PlayerWords *answerers = setup->type->sides[SIDE_SECOND].player_words;
    if (round->game.ply > 0 || scene->viewer == ROLE_NONE) {
        return;
    }
    story_say(story, STYLE_QUIET, setup->type->goal);
    if (scene->viewer == ROLE_FIRST && answerers != NULL) {
        story_say(story, STYLE_QUIET, answerers[setup->players[SIDE_SECOND]].habit);
    }
}

static void offer(const Round *round, const Scene *scene, Story *story) {
    const NextStep next = after_confirm(round);
    story_offer(story, ACTION_CONFIRM, 1,
                next == NEXT_PLAY_ON   ? "play on"
                : next == NEXT_RESTART ? "rematch"
                                       : round_next_label(round));
    story_offer(story, ACTION_REVIEW, 1, "review");
    if (next != NEXT_RESTART && after_again(round) == NEXT_RESTART) {
        story_offer(story, ACTION_AGAIN, 1, "rematch");
    }
    if (scene->viewer != ROLE_NONE) {
        story_offer(story, ACTION_UNDO, 1, "undo");
    }
}

const Rules played_out_rules = {
    .play = play,
    .state = state,
    .after_confirm = after_confirm,
    .after_again = after_again,
    .save = save,
    .tell = tell,
    .introduce = introduce,
    .offer = offer,
    .leave_label = "menu",
};
