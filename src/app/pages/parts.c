#include "app/pages/parts.h"

#include "levels/graded_name.h"
#include "levels/stars.h"
#include "model/level_file.h"
#include "model/words.h"

WordedEntry starred_item(Phrase label, StarSet credit, Phrase detail) {
    return (WordedEntry){label, stars_row(credit), detail,
                         .style = credit != 0 ? STYLE_STAR : STYLE_QUIET};
}

WordedEntry titled_item(Listing *listing) {
    const GameType *type = listing_read(listing)->setup.type;
    return plain_item(_(listing_title(listing)),
                      type != NULL ? words_kind(type, listing->variant) : _("cannot be read"),
                      _(text_string(&listing->note)));
}

Gauge stars_gauge(Phrase label, int32_t stars, int32_t levels) {
    const int32_t most = STARS * levels;
    return (Gauge){label, phrase(plural("%d of %d star", "%d of %d stars", most), stars, most),
                   stars, most};
}

void add_statistic(MenuView *shown, Phrase label, Phrase value) {
    shown->statistics[shown->statistic_count++] = (Statistic){label, value};
}

Phrase solved_count(int32_t count) {
    return phrase(plural("%d solved", "%d solved", count), count);
}

static void empty_listings(void *listings) {
    listings_free(listings);
}

Listings *listings_kept_by(App *app, const void *owner) {
    return app_memory(app, owner, sizeof(Listings), empty_listings);
}

Phrase nothing_found(const App *app) {
    return phrase(_("Nothing was found in %s."), escaped(app->profile.store.data.text));
}

bool picture_file(const App *app, const char *path, MenuPicture *picture) {
    Attempt attempt;
    if (!listing_is_short(path) || !record_load(path, app->profile.store.games, RECORD_WHOLE,
                                                &picture->game, &attempt, NULL)) {
        return false;
    }
    picture->is_secret = attempt.match.step != MATCH_NONE;
    attempt_free(&attempt);
    return true;
}

bool picture_level(App *app, Level level, MenuPicture *picture) {
    Round round;
    if (!round_open(&round, &app->profile, &level, 0, NULL)) {
        return false;
    }
    picture->game = game_take(&round.game);
    round_free(&round);
    return true;
}

bool picture_design(LevelDesign design, MenuPicture *picture) {
    const bool legal = !design.drawing.editable->board_fault(&design.drawing).is_illegal;
    Attempt attempt = {0};
    if (legal) {
        design_set_up(&design, &picture->game, &attempt);
    }
    attempt_free(&attempt);
    design_free(&design);
    return legal;
}

bool picture_drawn_file(const App *app, const char *path, MenuPicture *picture) {
    LevelDesign design;
    LevelFileForm form = FORM_RECORD;
    return level_file_design(path, app->profile.store.games, NULL, &design, &form, NULL) &&
           picture_design(design, picture);
}

void picture_pose(MenuPicture *picture, PicturePurpose what) {
    Game *game = &picture->game;
    const GameType *type = game->setup.type;
    const int32_t ply = type->pictured_ply != NULL ? type->pictured_ply(game, what) : 0;
    game_seek(game, ply);
    while (game->ply < ply && !game_over(game) && game_let_computer_move(game)) {
    }
}

bool picture_typical(const App *app, const Grading *grading, MenuPicture *picture) {
    enum { TYPICAL_GRADE = 2 };
    if (grading == NULL) {
        return false;
    }
    const Setup setup = setup_default(grading_game(app->profile.store.games, grading));
    picture->game = game_new(&setup, grading->make(TYPICAL_GRADE, 0));
    text_set(&picture->caption, TYPICAL_CAPTION);
    return true;
}
