#include "app/play.h"

/* Far more than anyone will watch, and few enough for a record at any coordinates. */
enum { MOST_PLIES = 200000 };

void play_begin(Play *play, Game game, Mode mode, const Level *level, Progress *progress,
                Text *notice) {
    *play = (Play){.game = game,
                   .mode = mode,
                   .level = level != NULL ? *level : (Level){0},
                   .aids.cursor = game.geometry.home,
                   .autosave.store = progress->store,
                   .progress = progress,
                   .notice = notice};
    if (mode == MODE_REPLAY) {
        game_seek(&play->game, 0);
    }
    play_run(play, true);
}

static void save(Play *play) {
    if (!play_is_coached(play)) {
        autosave_update(&play->autosave, &play->game);
    } else if (!play->level.rushed) {
        attempt_save(&play->autosave, &play->level, &play->game);
    }
}

void play_end(Play *play) {
    if (play->autosave.failure != 0 && !play->review.open) {
        save(play); /* a last try */
    }
    autosave_release(&play->autosave);
    review_free(&play->review.points);
    game_free(&play->game);
}

bool play_is_coached(const Play *play) {
    return play->mode == MODE_LEVEL && level_is_coached(&play->level);
}

bool play_level_is(const Play *play, LevelState state) {
    return play->mode == MODE_LEVEL && level_state(&play->level, &play->game) == state;
}

bool play_replaying(const Play *play) {
    return play->mode == MODE_REPLAY || play->review.open;
}

bool play_spectating(const Play *play) {
    return play_replaying(play) || setup_role(&play->game.setup) == ROLE_NONE;
}

bool play_awaits_move(const Play *play) {
    return !play_replaying(play) && !play->playback.finishing && game_human_to_move(&play->game) &&
           (play->mode != MODE_LEVEL || play_level_is(play, LEVEL_OPEN));
}

Scene play_scene(const Play *play) {
    const Game *game = &play->game;
    const Aids *aids = &play->aids;
    return (Scene){.game = game,
                   .viewer = play_spectating(play) ? ROLE_NONE : setup_role(&game->setup),
                   .awaits_move = play_awaits_move(play),
                   .analysis = aids->analysis,
                   .has_cursor =
                       play_awaits_move(play) && notation_of(game, game->ply)->uses_cursor,
                   .cursor = aids->cursor,
                   .considering = aids->considering,
                   .considered = aids->considered,
                   .hint_step = aids->hint_step,
                   .hint = aids->hint};
}

Side play_side(const Play *play) {
    const Role role = play_spectating(play) ? ROLE_FIRST : setup_role(&play->game.setup);
    return role == ROLE_BOTH    ? game_to_move(&play->game)
           : role == ROLE_FIRST ? SIDE_FIRST
                                : SIDE_SECOND;
}

bool play_at_turning_point(const Play *play) {
    return play->review.open && review_marks(&play->review.points, play->game.ply);
}

bool play_can_advance(const Play *play) {
    const Game *game = &play->game;
    const bool full = game->last_turn == 0 && game->count >= MOST_PLIES;
    return game->ply < game->count || !(play_replaying(play) || game_over(game) || full);
}

Sequel play_sequel(const Play *play) {
    const Game *game = &play->game;
    if (play->review.open) {
        return SEQUEL_NONE;
    }
    if (play_level_is(play, LEVEL_SOLVED)) {
        return SEQUEL_NEXT;
    }
    if (play_is_coached(play)) {
        return play_level_is(play, LEVEL_OPEN) ? SEQUEL_NONE : SEQUEL_RETRY;
    }
    if (!game_over(game)) {
        return SEQUEL_NONE;
    }
    if (play->generated) {
        return SEQUEL_NEXT;
    }
    return game_can_go_on(game)        ? SEQUEL_PLAY_ON
           : play->mode == MODE_REPLAY ? SEQUEL_NONE
                                       : SEQUEL_REMATCH;
}

/* The loser's last turning point, where the game is short enough to review unasked. */
static int32_t find_losing_ply(Game *game) {
    enum { SHORT_GAME = 1000 };
    Review review = {0};
    int32_t ply = 0;
    if (game_over(game) && game->count <= SHORT_GAME &&
        setup_role(&game->setup) == role_of(side_other(game->winner)) &&
        review_run(&review, game) && review.count > 0) {
        ply = review.plies[review.count - 1];
    }
    review_free(&review);
    return ply;
}

static void home_cursor(Play *play) {
    const GameType *type = play->game.setup.type;
    play->aids.cursor = type->home != NULL ? type->home(&play->game) : play->aids.cursor;
}

void play_settle(Play *play) {
    home_cursor(play);
    play->aids.considering = false;
    play->aids.hint_step = HINT_NONE;
    play->aids.looking = false;
    play->playback.running &= play_spectating(play) && play_can_advance(play);
    play->playback.finishing &= play_sequel(play) == SEQUEL_NONE;
    if (!play_replaying(play)) {
        play->losing_ply = find_losing_ply(&play->game);
        if (play->mode == MODE_LEVEL) {
            level_credit(&play->level, &play->game, play->progress);
        }
        save(play);
    }
}

void play_note_help(Play *play) {
    if (play->mode == MODE_LEVEL && !play_level_is(play, LEVEL_SOLVED) && !play->game.hinted) {
        play->game.hinted = true;
        save(play);
    }
}

void play_move(Play *play, Move move) {
    Phrase fault = game_check(&play->game, move);
    if (fault != NULL) {
        text_set(play->notice, phrase("Not allowed: %s.", fault));
        return;
    }
    if (play_scene(play).has_cursor) {
        play->aids.cursor = move_place(move);
    }
    const GameType *type = play->game.setup.type;
    if (type->grasp != NULL) {
        play->playback.grasp = type->grasp(&play->game, move, play->playback.grasp);
    }
    if (play->mode == MODE_LEVEL) {
        level_play(&play->level, &play->game, move);
        if (play->level.mistake_ply > 0) {
            level_note_miss(&play->level, &play->game, play->progress);
        }
    } else {
        game_play(&play->game, move);
    }
    play->autosave.wanted = true;
    play_settle(play);
}
