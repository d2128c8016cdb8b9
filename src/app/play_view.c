/* What there is to say about the game on the table, and what the player can do next. */
#include "app/view.h"

#include "base/memory.h"
#include "table/words.h"

static void say(View *view, Style style, const char *text) {
    story_say(&view->story, style, text);
}

static void tell(View *view, Style style, Topic topic) {
    say(view, style, scene_say(&view->play.scene, topic));
}

static void set_scene(PlayView *shown, const Play *play) {
    const Game *game = &play->game;
    const Aids *aids = &play->aids;
    *shown = (PlayView){
        .scene = play_scene(play),
        .looking = aids->looking,

        .spectating = play_spectating(play),
        .coached = play_is_coached(play),

        .concluded = play_sequel(play) != SEQUEL_NONE,
        .running = play->playback.running,
        .plies_a_second = play_plies_a_second(play),
        .review = play->review.open ? &play->review.points : NULL,
    };
    shown->scene.mistake = play->level.mistake_ply > 0 || play_at_turning_point(play) ||
                           play_forward_kind(play) == FORWARD_FINISH;
    shown->sights = game->setup.type->controls.sights(&shown->scene);
    shown->scene.focus = aids->looking ? aids->look : shown->sights.focus;
    if (play->losing_ply > 0 && game_over(game) && !play->review.open) {
        shown->scene.has_blame = true;
        shown->scene.blame =
            notation_of(game, play->losing_ply - 1)->where(game, play->losing_ply - 1);
    }
    if (!shown->spectating) {
        shown->pad = game->setup.type->controls.pad(&shown->scene);
    }
}

static const char *solver_line(const Play *play) {
    const Side side = play_side(play);
    const bool can_win = play_level_is(play, LEVEL_OPEN) && game_leader(&play->game) == side;
    return phrase(can_win ? "You are %s, and can win" : "You are %s",
                  words_side(play->game.setup.type, side));
}

static void tell_heading(View *view, const Play *play) {
    const Game *game = &play->game;
    const Level *level = &play->level;
    view->story.title = game->title.length > 0 ? game->title.bytes : game->setup.type->title;
    if (game->setup.rung > 0) {
        view->story.title = phrase("Rung %d of %d", game->setup.rung, game->setup.type->rung_count);
    } else if (level->daily) {
        view->story.title = phrase("Daily puzzle, %s", level->name.text);
    }
    view->story.subtitle = play_is_coached(play) ? solver_line(play) : words_players(&game->setup);
    view->story.status =
        level->stages > 1 ? phrase("board %d of %d", level->stage + 1, level->stages)
        : play_is_coached(play) && game->last_turn > 0 /* or it reads as an allowance */
            ? phrase("turn %d", game_turn_of(game, game->ply - game_over(game)))
            : words_turn(game, play_spectating(play));
}

static void tell_stars(View *view, const Play *play) {
    static const char *const blemishes[] = {
        [BLEMISH_NONE] = "",
        [BLEMISH_WRONG_MOVE] = "A wrong move cost the second star.",
        [BLEMISH_HELP] = "A hint, the analysis or a review cost the second star.",
        [BLEMISH_UNDO] = "Taking a move back cost the second star."};
    const Level *level = &play->level;
    const bool coached = level_is_coached(level);
    if (!play_level_is(play, LEVEL_SOLVED) || level->earned == 0 || level->rushed) {
        return;
    }
    const char *stars = view_stars(level->earned);
    if (!(level->earned & STAR_UNAIDED)) {
        phrase_add(&stars, " %s", blemishes[level_blemish(&play->game)]);
    }
    if (!(level->earned & STAR_FASTEST)) {
        phrase_add(&stars, " %s",
                   coached ? "The third star is for the fewest moves."
                           : "The third star is for catching the first slip.");
    }
    say(view, STYLE_STAR, stars);
    if (level->daily) {
        say(view, STYLE_PLAIN, "To paste to a friend, here or after you quit:");
        say(view, STYLE_STRONG, level_share(play->progress, level->day));
    }
    if (level->daily && play->game.hinted) {
        say(view, STYLE_QUIET, "A daily puzzle solved with hints does not lengthen the streak.");
    }
}

static void tell_outcome(View *view, const Play *play) {
    const Game *game = &play->game;
    const Role viewer = view->play.scene.viewer;
    const bool won = viewer == role_of(game->winner);
    const bool lost = viewer == role_of(side_other(game->winner));
    const char *winner = words_side(game->setup.type, game->winner);
    say(view,
        lost  ? STYLE_LOST
        : won ? STYLE_WON
              : STYLE_GOOD,
        won ? "You win!" : phrase(lost ? "You lose: %s wins." : "%s wins.", winner));
    tell(view, STYLE_PLAIN, TOPIC_ENDING);
    if (lost && play->losing_ply > 0) {
        say(view, STYLE_HINT,
            phrase("You were winning until turn %d: %s.", game_turn_of(game, play->losing_ply - 1),
                   words_move(game, play->losing_ply - 1)));
    }
    if (lost && !play->taken_over) {
        tell(view, STYLE_HINT, TOPIC_LOSS);
    }
    tell_stars(view, play);
}

static void tell_review(View *view, const Play *play) {
    const Review *points = &play->review.points;
    if (play_at_turning_point(play)) {
        say(view, STYLE_BAD,
            phrase("Turning point %d of %d.", review_rank(points, play->game.ply), points->count));
        tell(view, STYLE_HINT, TOPIC_MISTAKE);
    } else if (points->count == 0) {
        say(view, STYLE_HINT, "Review: no move changed the result.");
    } else {
        say(view, STYLE_HINT,
            phrase(points->count == 1 ? "Review: %s turning point." : "Review: %s turning points.",
                   number_grouped(points->count)));
    }
    if (points->partial) {
        say(view, STYLE_QUIET, "In a game this large, some missed chances may go unmarked.");
    }
}

/* The refutation has moved on since, so this looks back. */
static const char *mistake_of(Play *play) {
    const int32_t ply = play->game.ply;
    game_seek(&play->game, play->level.mistake_ply);
    const char *mistake = game_say(&play->game, TOPIC_MISTAKE);
    game_seek(&play->game, ply);
    return mistake;
}

static void tell_verdict(View *view, Play *play) {
    const Level *level = &play->level;
    const bool last = level->stage + 1 == level->stages;
    if (play_level_is(play, LEVEL_SOLVED)) {
        say(view, last ? STYLE_WON : STYLE_GOOD, last ? "Solved!" : "This board is won.");
        say(view, STYLE_HINT, text_string(&play->game.moral));
        tell_stars(view, play);
    } else {
        say(view, STYLE_BAD,
            level->rushed ? "Missed." : "Not that one. The board shows what follows.");
        say(view, STYLE_HINT, level->mistake_ply > 0 ? mistake_of(play) : "");
    }
    if (game_over(&play->game)) {
        tell(view, STYLE_PLAIN, TOPIC_ENDING);
    }
}

static void tell_position(View *view, Play *play) {
    const Game *game = &play->game;
    const bool coached = view->play.coached;
    if (coached && view->play.concluded) {
        tell_verdict(view, play);
    }
    if (play->review.open) {
        tell_review(view, play);
    }
    if (!coached && game_over(game)) {
        tell_outcome(view, play);
    }
    if (play->aids.hint_step != HINT_NONE) {
        tell(view, STYLE_HINT, play->aids.hint_step == HINT_LOOK ? TOPIC_LOOK : TOPIC_ANSWER);
    }
    if (!(coached && view->play.concluded)) {
        say(view, coached ? STYLE_PLAIN : STYLE_HINT, game_note(game, coached ? 0 : game->ply));
    }
    if (!game_over(game)) {
        say(view, STYLE_PLAIN, words_last_move(game));
    }
    if (play_forward_kind(play) == FORWARD_FINISH) {
        say(view, STYLE_GOOD,
            phrase("It is decided. Press %s or Enter to have your win played out.",
                   key_label(bindings[ACTION_FORWARD].keys[0])));
    } else if (play_awaits_move(play)) {
        const char *prompt = scene_say(&view->play.scene, TOPIC_PROMPT);
        say(view, STYLE_STRONG,
            *prompt != '\0'
                ? prompt
                : phrase("Your move, %s.", words_side(game->setup.type, game_to_move(game))));
    }
}

static void tell_background(View *view, const Play *play) {
    const Game *game = &play->game;
    const GameType *type = game->setup.type;
    const Scene *scene = &view->play.scene;
    Phrase commentary =
        play_spectating(play) && !game_over(game) ? scene_say(scene, TOPIC_COMMENTARY) : "";
    const bool explained = scene->hint_step == HINT_ANSWER || play_at_turning_point(play);
    if (!explained && *commentary != '\0') {
        say(view, STYLE_STRONG, commentary);
    } else if (!explained && scene->analysis && game_can_go_on(game)) {
        tell(view, STYLE_HINT, TOPIC_VALUE);
    }
    tell(view, game->ply <= 1 ? STYLE_BAD : STYLE_QUIET, TOPIC_CAVEAT);
    story_add(&view->story,
              (Paragraph){STYLE_QUIET, scene_say(scene, TOPIC_LEGEND), PARAGRAPH_LEGEND});
    story_add(&view->story,
              (Paragraph){STYLE_QUIET, scene_say(scene, TOPIC_MARKS), PARAGRAPH_LEGEND});
    if (game->ply == 0 && !play_is_coached(play) && !play_spectating(play)) {
        const PlayerWords *players = type->sides[SIDE_SECOND].player_words;
        say(view, STYLE_QUIET, type->goal);
        say(view, STYLE_QUIET,
            scene->viewer == ROLE_FIRST && players != NULL
                ? players[game->setup.players[SIDE_SECOND]].habit
                : "");
    }
}

static void offer_sequel(View *view, const Play *play) {
    static const char *const labels[] = {
        [SEQUEL_PLAY_ON] = "play on", [SEQUEL_RETRY] = "try again", [SEQUEL_REMATCH] = "rematch"};
    static const char *const next[] = {[ACHIEVED_RUNG] = "next level",
                                       [ACHIEVED_LESSON] = "next level",
                                       [ACHIEVED_PUZZLE] = "next puzzle"};
    const Sequel sequel = play_sequel(play);
    const Level *level = &play->level;
    story_offer(&view->story, ACTION_CONFIRM, 1,
                sequel != SEQUEL_NEXT              ? labels[sequel]
                : level->stage + 1 < level->stages ? "next board"
                : play->mode == MODE_GAME          ? "new board"
                                                   : next[level->feat]);
    if (!play_is_coached(play)) {
        story_offer(&view->story, ACTION_REVIEW, 1, "review");
        if (play->mode != MODE_REPLAY && sequel != SEQUEL_REMATCH) {
            story_offer(&view->story, ACTION_AGAIN, 1, "rematch");
        }
    }
}

static void offer_to_spectator(View *view, const Play *play) {
    if (play_at_turning_point(play)) {
        story_offer(&view->story, ACTION_AGAIN, 1, "retry this move");
    }
    if (play->review.open && play->review.points.count > 0) {
        story_offer(&view->story, ACTION_PREVIOUS_MARK, 2, "turning points");
    }
    story_offer(&view->story, ACTION_RUN, 1, play->playback.running ? "pause" : "play");
    story_offer(&view->story, ACTION_UNDO, 2, "step");
    story_offer(&view->story, ACTION_SLOWER, 2, "speed");
    story_offer(&view->story, ACTION_TAKE_OVER, 1, "take over");
    if (play->mode == MODE_GAME && !play->autosave.wanted && play->game.count > 0) {
        story_offer(&view->story, ACTION_KEEP, 1, "save");
    }
}

static void offer_to_player(View *view, const Play *play) {
    const Pad *pad = &view->play.pad;
    const Forward forward = play_forward_kind(play);
    const HintStep hint_step = play->aids.hint_step;
    for (int32_t i = 0; i < pad->offer_count; i++) {
        const Offer *own = &pad->offers[i];
        story_offer(&view->story, own->action, own->span, own->label);
    }
    if (play->level.rushed) {
        return;
    }
    if (forward != FORWARD_NONE) {
        story_offer(&view->story, ACTION_FORWARD, 1,
                    forward == FORWARD_OPENING ? "skip the opening" : "play it out");
    }
    if (hint_step == HINT_ANSWER) {
        story_offer(&view->story, ACTION_CONFIRM, 1, "play the hint");
    } else {
        if (play->aids.considering) {
            story_offer(&view->story, ACTION_CONFIRM, 1, pad->confirm);
        }
        story_offer(&view->story, ACTION_HINT, 1,
                    hint_step == HINT_NONE ? "hint" : "show the move");
    }
    story_offer(&view->story, ACTION_UNDO, 2, "undo redo");
}

static void offer(View *view, const Play *play) {
    const bool concluded = view->play.concluded;
    if (play->level.rushed) {
        if (concluded) {
            story_offer(&view->story, ACTION_CONFIRM, 1, "go on");
        } else {
            offer_to_player(view, play);
        }
        story_offer(&view->story, ACTION_LEAVE, 1, "end the rush");
        return;
    }
    if (concluded) {
        offer_sequel(view, play);
    }
    if (play_spectating(play)) {
        offer_to_spectator(view, play);
    } else if (!concluded) {
        offer_to_player(view, play);
    } else if (!play_is_coached(play)) {
        story_offer(&view->story, ACTION_UNDO, 1, "undo");
    }
    if (play_is_coached(play) && play->level.earned != 0) {
        story_offer(&view->story, ACTION_AGAIN, 1, "again");
    } else if (play->mode == MODE_LEVEL && play->level.earned == 0 && !play->review.open) {
        story_offer(&view->story, ACTION_SKIP, 1, "skip");
    }
    if (!concluded && !play->review.open && play->mode == MODE_REPLAY) {
        story_offer(&view->story, ACTION_REVIEW, 1, "review");
    }
    story_offer(&view->story, ACTION_OVERLAY, 1, "analysis");
    story_offer(&view->story, ACTION_LEAVE, 1, play->review.open ? "end review" : "menu");
}

void view_of_play(View *view, Play *play) {
    set_scene(&view->play, play);
    view->keys = play->game.setup.type->controls.keys;
    tell_heading(view, play);
    tell_position(view, play);
    tell_background(view, play);
    offer(view, play);
    if (play->game.setup.type->study != NULL) {
        play->game.setup.type->study(&view->play.scene);
    }
}
