#include "levels/played_out.h"

#include "levels/round.h"
#include "model/words.h"

static void play(Round *round, Move move) {
    game_play(&round->game, move);
}

static RoundState state(const Round *round) {
    if (round->attempt.is_resigned) {
        return ROUND_FAILED;
    }
    if (!game_over(&round->game)) {
        return ROUND_OPEN;
    }
    return round->game.result == win_for(round_solver(round)) ? ROUND_SOLVED : ROUND_FAILED;
}

/* Where nothing is at stake, a loss leads on as a win does. */
static EnterOffer offer_enter(const Round *round) {
    if (state(round) == ROUND_OPEN) {
        return (EnterOffer){0};
    }
    if (round->level.series != NULL && (state(round) == ROUND_SOLVED || !round_has_stakes(round))) {
        return round_offer_next_level(round);
    }
    if (game_can_go_on(&round->game) && !round->attempt.is_resigned) {
        return (EnterOffer){NEXT_PLAY_ON, .label = N_("play on")};
    }
    return round->is_replay ? (EnterOffer){0} : (EnterOffer){NEXT_RESTART, .label = N_("rematch")};
}

static NextStep after_retry(const Round *round) {
    const bool has_ended = round->game.end_ply > 0 || round->credited || round->attempt.is_resigned;
    return has_ended && !round->is_replay ? NEXT_RESTART : NEXT_NOTHING;
}

/* Only the file has the note, since the player may yet take the resignation back. */
static void save_as_resigned(Round *round) {
    Autosave *save = &round->save;
    Text *note = game_annotate(&round->game);
    Phrase earlier = phrase("%s", text_string(note));
    text_add_item(note, " ", RESIGNED_NOTE);
    save->outdated = true;
    autosave_update(save, &round->game, &round->attempt);
    text_set(note, earlier);
    if (save->failure == 0) {
        autosave_release(save);
        save->wanted = false;
    }
}

void played_out_save(Round *round) {
    if (round->attempt.is_resigned && round->save.wanted) {
        save_as_resigned(round);
    } else {
        autosave_update(&round->save, &round->game, &round->attempt);
    }
}

/* The record goes to the library as it stands. If he takes it back, that is a new game. */
void played_out_resign(Round *round) {
    Game *game = &round->game;
    Autosave *save = &round->save;
    game_drop_future(game);
    round->attempt.is_resigned = true;
    if (save->shelf == SHELF_LIBRARY) { /* he has gone back from an ending, which stays there */
        autosave_release(save);
    }
    if (game->count == 0) {
        autosave_discard(save);
    }
    save->wanted = game->count > 0;
    played_out_save(round);
}

bool played_out_resume(Round *round, bool (*suits)(const Round *round, const Listing *listing)) {
    Listings unfinished = {0};
    Round resumed;
    bool found = false;
    listings_add_shelf(&unfinished, &round->profile->store, SHELF_UNFINISHED);
    for (int32_t i = 0; i < unfinished.count && !found; i++) {
        const Listing *listing = listing_read(&unfinished.items[i]);
        found =
            suits(round, listing) && round_resume(&resumed, round->profile, listing->path, NULL);
    }
    listings_free(&unfinished);
    if (found) {
        round_free(round);
        *round = resumed;
    }
    return found;
}

static void tell_result(const Game *game, Role viewer, Story *story) {
    if (role_wins(viewer, game->result)) {
        story_say(story, STYLE_WON, _("You win!"));
    } else if (role_loses(viewer, game->result)) {
        story_say(story, STYLE_LOST,
                  phrase(_("You lose: %s wins."),
                         words_side(game->setup.type, result_winner(game->result))));
    } else {
        story_say(story, result_style(game->result), words_result(game->setup.type, game->result));
    }
}

static void tell_slip(const Round *round, Story *story) {
    const Game *game = &round->game;
    const int32_t ply = round->losing_ply - 1;
    if (ply >= 0) {
        story_say(story, STYLE_QUIET,
                  phrase(round->slipped_from == RESULT_DRAW
                             ? _("Your move %d, \"%s\", let the draw go.")
                             : _("Your move %d, \"%s\", let the win go."),
                         game_turn_of(game, ply), words_move(game, ply)));
    }
}

static void tell_loss(const Round *round, const Scene *scene, Story *story) {
    tell_slip(round, story);
    if (!round->taken_over) {
        story_add(story, (Paragraph){STYLE_QUIET, scene_say(scene, TOPIC_LOSS),
                                     round->losing_ply > 0 ? PARAGRAPH_ASIDE : PARAGRAPH_STANDING});
    }
}

static void tell_outcome(const Round *round, const Scene *scene, Story *story) {
    const Game *game = &round->game;
    const bool noted = *game_note(game, game->ply) != '\0';
    tell_result(game, scene->viewer, story);
    story_add(story, (Paragraph){STYLE_PLAIN, scene_say(scene, TOPIC_ENDING),
                                 noted ? PARAGRAPH_ASIDE : PARAGRAPH_STANDING});
    if (role_loses(scene->viewer, game->result)) {
        tell_loss(round, scene, story);
    } else if (game->result == RESULT_DRAW && role_wins(scene->viewer, round->slipped_from)) {
        tell_slip(round, story);
    } else if (scene->board_is_shown && role_wins(scene->viewer, game->result) &&
               round->losing_ply > 0) {
        story_say(story, STYLE_QUIET,
                  phrase(_("%s went wrong on turn %d, and you punished it."),
                         words_side(game->setup.type, side_other(result_winner(game->result))),
                         game_turn_of(game, round->losing_ply - 1)));
    }
    if (state(round) == ROUND_SOLVED) {
        round_tell_result(round, story);
    }
}

/* The last turning point is his own slip only if he stands worse for it now. */
static void tell_resignation(const Round *round, Story *story) {
    const Game *game = &round->game;
    const Side loser = round_resigner(round);
    const char *name = words_side(game->setup.type, loser);
    const Result result = game_best_result(game);
    story_say(story, STYLE_LOST, phrase(_("%s has resigned."), name));
    if (result != loss_for(loser)) {
        story_say(story, STYLE_PLAIN,
                  phrase(result == RESULT_DRAW ? _("With best play, %s would have held the draw.")
                                               : _("With best play, %s would have won."),
                         name));
    } else {
        story_say(story, STYLE_PLAIN,
                  phrase(_("With best play, %s wins from here."),
                         words_side(game->setup.type, side_other(loser))));
        tell_slip(round, story);
    }
}

/* The same two pieces win or lose by whose move it is, which a spectator's board does not show. */
static Phrase status_of(const Scene *scene) {
    const Game *game = scene->game;
    const bool is_watched = scene->viewer == ROLE_NONE;
    if (is_watched && scene->board_is_shown && game->setup.type->piece != NULL &&
        !game_over(game)) {
        const char *mover = words_side(game->setup.type, game_to_move(game));
        return phrase("%s   %s", words_turn(game, false), phrase(_("%s to move"), mover));
    }
    return words_turn(game, is_watched);
}

static void tell(Round *round, const Scene *scene, Story *story) {
    const Game *game = &round->game;
    const bool subtitled = scene->board_is_shown && round->is_replay && game->title.length > 0;
    story->title = subtitled ? words_kind(game->setup.type, game->variant) : words_title(game);
    story->subtitle = subtitled ? words_title(game) : words_players(&game->setup);
    story->status = status_of(scene);
    if (game_over(game)) {
        tell_outcome(round, scene, story);
    } else if (round->attempt.is_resigned && scene->viewer != ROLE_NONE) {
        tell_resignation(round, story);
    }
    /* While a game runs, a spectator's caption has the note. */
    if (!scene->board_is_shown || scene->viewer != ROLE_NONE || game_over(game)) {
        story_add(story, (Paragraph){STYLE_PLAIN, _(game_note(game, game->ply)), PARAGRAPH_TASK});
    }
}

/* Before the first move: the goal, and how the computer will answer. */
static void introduce(const Round *round, const Scene *scene, Story *story) {
    const Setup *setup = &round->game.setup;
    if (round->game.ply > 0 || round->attempt.is_resigned || scene->viewer == ROLE_NONE) {
        return;
    }
    story_add(story, (Paragraph){STYLE_QUIET, words_goal(&round->game), PARAGRAPH_ASIDE});
    if (scene->viewer == ROLE_FIRST && *scene_say(scene, TOPIC_OPPONENT) == '\0') {
        const char *habit =
            words_habit(setup->type, SIDE_SECOND, setup->computer_players[SIDE_SECOND]);
        story_add(story, (Paragraph){STYLE_QUIET, habit, PARAGRAPH_ASIDE});
    }
}

static void offer_more(const Round *round, const Scene *scene, Story *story) {
    if (offer_enter(round).step != NEXT_RESTART && after_retry(round) == NEXT_RESTART) {
        story_offer(story, ACTION_RETRY, 1, _("rematch"));
    }
    if (round->game.setup.type->explain == NULL) {
        story_offer(story, ACTION_REVIEW, 1, _("review"));
    }
    if (scene->viewer != ROLE_NONE) {
        story_offer(story, ACTION_UNDO, 1, _("undo"));
    }
}

const RoundFlow played_out_flow = {
    .play = play,
    .state = state,
    .offer_enter = offer_enter,
    .after_retry = after_retry,
    .tell = tell,
    .introduce = introduce,
    .offer_more = offer_more,
    .resign = played_out_resign,
};
