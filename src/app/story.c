#include "app/story.h"

#include "games/words.h"
#include "levels/ladder.h"

static void say(Story *story, Tone tone, const char *text) {
    if (*text != '\0' && story->paragraph_count < MOST_PARAGRAPHS) {
        Paragraph *paragraph = &story->paragraphs[story->paragraph_count++];
        paragraph->tone = tone;
        text_add(&paragraph->text, "%s", text);
    }
}

static void offer(Story *story, Action action, int32_t span, const char *label) {
    story->offers[story->offer_count++] = (Offer){action, span, label};
}

static void tell_heading(Story *story, const Play *play) {
    const Game *game = &play->game;
    story->title =
        phrase("%s", game->title.length > 0 ? game->title.bytes : game_titles[game->setup.kind]);
    if (game->setup.rung > 0) {
        story->title = phrase("Rung %d of %d", game->setup.rung, RUNGS);
    }
    if (play->mode == MODE_TASK && task_is_daily(&play->task)) {
        story->title = phrase("Daily puzzle, %s", puzzle_name(play->task.puzzle));
    }
    story->subtitle = words_players(&game->setup);
    story->status = words_turn(game, play_spectating(play));
    if (play->mode == MODE_TASK && !task_is_lesson(&play->task) &&
        puzzle_boards(play->task.puzzle) > 1) {
        story->status =
            phrase("board %d of %d", play->task.board + 1, puzzle_boards(play->task.puzzle));
    }
}

static void tell_outcome(Story *story, const Play *play) {
    const Game *game = &play->game;
    const Role role = play_replaying(play) ? ROLE_NONE : setup_role(&game->setup);
    const bool alone = role == ROLE_FIRST || role == ROLE_SECOND;
    const bool lost = alone && (role == ROLE_FIRST) != (game->winner == SIDE_FIRST);
    const char *winner = words_side(game->setup.kind, game->winner);
    say(story, lost ? TONE_BAD : TONE_GOOD,
        (!alone ? phrase("%s wins.", winner)
         : lost ? phrase("You lose: %s wins.", winner)
                : phrase("You win!")));
    say(story, TONE_PLAIN, words_ending(game));
    if (lost && game_is_coloring(game) && role == ROLE_FIRST && !play->taken_over &&
        game_turn_of(game, 0) == 1) {
        say(story, TONE_HINT, explain_loss_to(game->setup.bob));
    }
    if (game->hinted && alone && !lost) {
        say(story, TONE_QUIET, "It counts as won with hints. Win it without to clear that mark.");
    }
    if (game->setup.rung == RUNGS && alone && !lost) {
        say(story, TONE_GOOD, "That was the top of the ladder. Well played.");
    }
}

static void tell_review(Story *story, Play *play) {
    const Review *review = &play->review;
    const int32_t ply = play->game.ply;
    if (play_at_turning_point(play)) {
        say(story, TONE_BAD,
            phrase("Turning point %d of %d.", review_rank(review, ply), review->count));
        say(story, TONE_HINT, explain_mistake(&play->game));
    } else {
        say(story, TONE_HINT,
            review->count == 0 ? "Review: no move changed the result."
                               : phrase("Review: %s.", number_of(review->count, "turning point")));
    }
    if (review->partial) {
        say(story, TONE_QUIET, "On a grid this large, repairs that Bob missed may go unmarked.");
    }
}

static const char *prompt(const Play *play) {
    const Game *game = &play->game;
    const char *side = words_side(game->setup.kind, game_to_move(game));
    if (!game_is_coloring(game)) {
        return phrase("Your move, %s.", side);
    }
    if (game_to_move(game) == SIDE_FIRST) {
        return phrase("Alice, name the color that Bob may not play.");
    }
    return phrase("Bob, put %s on an empty cell.", words_colors(colors_allowed(game_ban(game))));
}

/* Returns whether the task is over. */
static bool tell_task(Story *story, const Play *play) {
    const Task *task = &play->task;
    const TaskState state = task_state(task, &play->game);
    if (state == TASK_SOLVED) {
        say(story, TONE_GOOD, task_has_next_board(task) ? "This board is won." : "Solved!");
        say(story, TONE_HINT, text_string(&play->game.moral));
        if (play->game.hinted && !task_has_next_board(task)) {
            say(story, TONE_QUIET,
                task_is_daily(task)
                    ? "It counts as solved with hints, which does not lengthen the streak."
                    : "It counts as solved with hints.");
        }
    } else if (state != TASK_OPEN) {
        say(story, TONE_BAD, "Not that one. The board shows what follows.");
        say(story, TONE_HINT, task->mistake_ply > 0 ? task->mistake : "");
    }
    if (game_over(&play->game)) {
        say(story, TONE_PLAIN, words_ending(&play->game));
    }
    return state != TASK_OPEN;
}

static void tell_position(Story *story, Play *play) {
    Game *game = &play->game;
    const bool task = play->mode == MODE_TASK;
    const bool task_over = task && tell_task(story, play);
    if (play->reviewing) {
        tell_review(story, play);
    }
    if (!task && game_over(game)) {
        tell_outcome(story, play);
    }
    if (play->hint_step != HINT_NONE) {
        say(story, TONE_HINT, play->hint_step == HINT_LOOK ? play->hint.look : play->hint.answer);
    }
    if (!task_over) {
        say(story, task ? TONE_PLAIN : TONE_HINT, game_note(game, task ? 0 : game->ply));
    }
    if (!game_over(game)) {
        say(story, TONE_PLAIN, words_last_move(game));
    }
    if (play_awaits_move(play)) {
        say(story, TONE_PROMPT, prompt(play));
    }
}

static void tell_background(Story *story, Play *play) {
    Game *game = &play->game;
    const bool watching_kings =
        !game_is_coloring(game) && play_spectating(play) && !game_over(game);
    const bool explained = play->hint_step == HINT_ANSWER || play_at_turning_point(play);
    if ((play->overlay || watching_kings) && !explained &&
        !(game_is_coloring(game) && game_over(game))) {
        say(story, watching_kings ? TONE_PROMPT : TONE_HINT, explain_position(game));
    }
    if (game_is_coloring(game) && play_shows_analysis(play)) {
        say(story, TONE_LEGEND, "Marks: ~ unsound, > < its cause, + the colors that are safe.");
    }
    if (play->mode == MODE_GAME && game->ply == 0 && !play_spectating(play)) {
        say(story, TONE_QUIET,
            game_is_coloring(game) ? "Alice wins if Bob ever puts equal colors side by side. Bob "
                                     "wins by filling the grid."
                                   : "White wins by running to the right forever, and Black by "
                                     "stopping him. The kings may not touch.");
        if (game_is_coloring(game) && setup_role(&game->setup) == ROLE_FIRST) {
            say(story, TONE_QUIET, bob_habits[game->setup.bob]);
        }
    }
}

static void offer_sequel(Story *story, const Play *play) {
    static const char *const labels[] = {
        [SEQUEL_REMATCH] = "rematch",       [SEQUEL_PLAY_ON] = "play on",
        [SEQUEL_NEXT_RUNG] = "next rung",   [SEQUEL_RETRY] = "try again",
        [SEQUEL_NEXT_BOARD] = "next board", [SEQUEL_NEXT_TASK] = "next puzzle",
    };
    const Sequel sequel = play_sequel(play);
    const bool lesson = sequel == SEQUEL_NEXT_TASK && task_is_lesson(&play->task);
    offer(story, ACTION_CONFIRM, 1, lesson ? "next lesson" : labels[sequel]);
    if (play->mode != MODE_TASK) {
        offer(story, ACTION_REVIEW, 1, "review");
    }
    if (play->mode == MODE_GAME && sequel != SEQUEL_REMATCH) {
        offer(story, ACTION_AGAIN, 1, "rematch");
    }
}

static void offer_to_spectator(Story *story, const Play *play) {
    if (play_at_turning_point(play)) {
        offer(story, ACTION_AGAIN, 1, "retry this move");
    }
    if (play->reviewing && play->review.count > 0) {
        offer(story, ACTION_PREVIOUS_MARK, 2, "turning points");
    }
    offer(story, ACTION_RUN, 1, play->running ? "pause" : "play");
    offer(story, ACTION_UNDO, 2, "step");
    offer(story, ACTION_SLOWER, 2, "speed");
    offer(story, ACTION_TAKE_OVER, 1, "take over");
    if (play->mode == MODE_GAME && !play->kept && play->game.count > 0) {
        offer(story, ACTION_KEEP, 1, "save");
    }
}

static void offer_to_player(Story *story, const Play *play) {
    if (play_names_colors(play)) {
        offer(story, ACTION_COLOR_1, COLORS, "name a color");
    } else if (game_is_coloring(&play->game)) {
        offer(story, ACTION_COLOR_1, COLORS, "place");
        offer(story, ACTION_LEFT, 1, "move");
    } else {
        offer(story, ACTION_LEFT, 1, "step");
        offer(story, ACTION_UP_LEFT, 4, "diagonals");
    }
    if (play->hint_step == HINT_ANSWER) {
        offer(story, ACTION_CONFIRM, 1, "play the hint");
    } else {
        offer(story, ACTION_HINT, 1, play->hint_step == HINT_NONE ? "hint" : "show the move");
    }
    offer(story, ACTION_UNDO, 2, "undo redo");
}

static void tell_offers(Story *story, const Play *play) {
    const bool over = play_sequel(play) != SEQUEL_NONE;
    if (over) {
        offer_sequel(story, play);
    }
    if (play_spectating(play)) {
        offer_to_spectator(story, play);
    } else if (!over) {
        offer_to_player(story, play);
    } else if (play->mode == MODE_GAME) {
        offer(story, ACTION_UNDO, 1, "undo");
    }
    if (!over && !play->reviewing && play->mode == MODE_REPLAY) {
        offer(story, ACTION_REVIEW, 1, "review");
    }
    offer(story, ACTION_OVERLAY, 1, "analysis");
    offer(story, ACTION_LEAVE, 1, play->reviewing ? "end review" : "menu");
}

void story_tell(Story *story, Play *play, const char *warning) {
    *story = (Story){0};
    tell_heading(story, play);
    say(story, TONE_BAD, play->message);
    say(story, TONE_BAD, warning);
    say(story, TONE_BAD, store_alarm(play->progress->store));
    tell_position(story, play);
    tell_background(story, play);
    tell_offers(story, play);
}

void story_free(Story *story) {
    for (int32_t i = 0; i < story->paragraph_count; i++) {
        text_free(&story->paragraphs[i].text);
    }
}
