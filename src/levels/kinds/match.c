#include "levels/kinds/match.h"

#include "levels/deals.h"
#include "levels/match_outcome.h"
#include "levels/match_words.h"
#include "levels/round.h"
#include "model/words.h"

#include <inttypes.h>
#include <string.h>

static GameList games_of(const Round *round) {
    return round->profile->store.games;
}

/* `score` has the terms and the earlier games. */
static Round deal_round(Profile *profile, Match score) {
    score.step = score.terms.for_two ? MATCH_CHANGING : MATCH_CHOOSING;
    return (Round){{.kind = &match_kind},
                   profile,
                   deals_game(profile->store.games, &score.terms, match_game_number(&score)),
                   .attempt.match = score,
                   .save = {&profile->store, .wanted = true}};
}

Round match_round(Profile *profile, const MatchTerms *terms) {
    return deal_round(profile, (Match){.terms = *terms});
}

static bool suits(GameList games, const Match *match, const MatchRequest *request) {
    const MatchTerms *stored = &match->terms;
    const MatchTerms *wanted = &request->terms;
    return match->step != MATCH_NONE && stored->dealing == wanted->dealing &&
           stored->for_two == wanted->for_two &&
           (!request->has_seed || stored->seed == wanted->seed) &&
           (!request->has_grades ||
            strcmp(deals_name_grades(games, stored), deals_name_grades(games, wanted)) == 0);
}

Round match_take_up(Profile *profile, const MatchRequest *request) {
    Listings unfinished = {0};
    Round round;
    bool is_resumed = false;
    listings_add_shelf(&unfinished, &profile->store, SHELF_UNFINISHED);
    for (int32_t i = 0; i < unfinished.count && !is_resumed; i++) {
        const Listing *listing = listing_read(&unfinished.items[i]);
        is_resumed = suits(profile->store.games, &listing->attempt->match, request) &&
                     round_resume(&round, profile, listing->path, NULL);
    }
    listings_free(&unfinished);
    return is_resumed ? round : match_round(profile, &request->terms);
}

static void take_seats(Round *round) {
    const Match *match = &round->attempt.match;
    const bool is_alone = !match->terms.for_two && match->step == MATCH_PLAYING;
    setup_seat(&round->game.setup, is_alone ? role_of(match->side) : ROLE_BOTH);
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        round->game.setup.computer_players[side] = game_dealing(&round->game)->player;
    }
    round->asks_for_draw = is_alone && match->answer == RESULT_DRAW;
}

static bool claim(Round *round) {
    if (round->attempt.match.step == MATCH_NONE) {
        return false;
    }
    round->level = (Level){.kind = &match_kind};
    take_seats(round);
    return true;
}

static Phrase caption(const Attempt *attempt) {
    return attempt->match.step != MATCH_NONE ? C_("tag of 7 columns", "match") : NULL;
}

/* The match stands in the record's setup, so each step means a new file. */
static void go_to_step(Round *round, MatchStep step) {
    round->attempt.match.step = step;
    round->save.outdated = true;
    take_seats(round);
}

void match_keep_change(Round *round, Start start) {
    Game changed = game_new(&round->game.setup, start);
    text_set(&changed.title, text_string(&round->game.title));
    game_free(&round->game);
    round->game = changed;
    go_to_step(round, MATCH_CHOOSING);
}

/* Whoever calls a draw lets his rival pick a side, or a won game could be drawn for a point. */
void match_answer(Round *round, Result answer) {
    Match *match = &round->attempt.match;
    if (match->step == MATCH_OPPOSING) {
        match->answer = RESULT_DRAW;
        match->side = side_other(result_winner(answer));
    } else if (answer != RESULT_DRAW) {
        match->answer = answer;
        match->side = result_winner(answer);
    } else if (match->terms.for_two) {
        go_to_step(round, MATCH_OPPOSING);
        return;
    } else {
        match->answer = RESULT_DRAW;
        match->side = game_mover_wins(&round->game) ? side_other(game_to_move(&round->game))
                                                    : game_to_move(&round->game);
    }
    go_to_step(round, MATCH_PLAYING);
}

static void resign(Round *round) {
    Match *match = &round->attempt.match;
    match->is_resigned = true;
    match->resigner = round_resigner(round);
    go_to_step(round, MATCH_PLAYING);
}

/* "481-2". */
static Phrase name_of_game(const Match *match) {
    return phrase("%" PRIu64 "-%d", match->terms.seed, match_game_number(match) + 1);
}

/* Only a game that has reached its end can have a result, so a note tells of any other ending. */
static bool copy_to_library(Round *round) {
    const Match *match = &round->attempt.match;
    Game copy = game_copy(&round->game);
    if (round->game.title.length > 0) {
        text_add(&copy.title, "%s (%d)", round->game.title.bytes, match_game_number(match) + 1);
    } else {
        text_add(&copy.title, MATCH_TITLE, name_of_game(match));
    }
    if (!game_over(&copy)) {
        text_set(game_annotate(&copy),
                 match->is_resigned ? RESIGNED_NOTE
                                    : N_("The game was stopped here, since its result was plain."));
    }
    const bool is_kept = copy.count == 0 || autosave_copy_to_library(&round->profile->store, &copy);
    game_free(&copy);
    return is_kept;
}

Round match_next_round(Round *before) {
    Store *store = &before->profile->store;
    Match score = outcome_score(before);
    if (match_is_over(&score)) {
        score.terms.seed = profile_take_seed(before->profile);
        for (int32_t i = 0; i < MATCH_GRADES && match_is_won_alone(&score); i++) {
            score.terms.grades[i] = lesser(score.terms.grades[i] + 1, GRADES);
        }
        return match_round(before->profile, &score.terms);
    }
    if (!copy_to_library(before)) {
        store->lost_game = store->game_failure;
    }
    Round round = deal_round(before->profile, score);
    text_set(&round.game.title, text_string(&before->game.title)); /* a name from the library */
    round.save = before->save;
    round.save.outdated = true;
    before->save = (Autosave){.store = store};
    return round;
}

/* Until its last game is in the library, a match stays among the unfinished games. */
static void save(Round *round) {
    Match *match = &round->attempt.match;
    const Match score = outcome_is_known(round) ? outcome_score(round) : *match;
    if (!match->is_closed && match_is_over(&score) && copy_to_library(round)) {
        autosave_discard(&round->save);
        match->is_closed = true;
    }
    if (!match->is_closed) {
        autosave_update(&round->save, &round->game, &round->attempt);
    }
}

static Match *latest_result(Profile *profile) {
    return run_memory_get(&profile->memory, &match_kind, sizeof(Match), NULL);
}

/* Only the first time that a deal is judged counts, since its seed can bring it again. */
static void keep_judgment(const Round *round) {
    const Match *match = &round->attempt.match;
    Progress *progress = &round->profile->progress;
    Phrase deal = phrase("%s-g%d-%s", game_dealing(&round->game)->name, deals_grade_of(round),
                         name_of_game(match));
    progress_begin_change(progress);
    if (progress_of(progress, ACHIEVED_JUDGMENT, deal) == 0 &&
        progress_of(progress, ACHIEVED_MISJUDGMENT, deal) == 0) {
        progress_add(progress,
                     match->answer == match->dealt ? ACHIEVED_JUDGMENT : ACHIEVED_MISJUDGMENT, deal,
                     FIRST_TWO_STARS);
    }
    progress_end_change(progress);
}

static void conclude(Round *round) {
    if (!outcome_is_known(round)) {
        return;
    }
    outcome_review(round);
    const Match score = outcome_score(round);
    if (!score.terms.for_two) {
        keep_judgment(round);
    }
    if (match_is_over(&score)) {
        *latest_result(round->profile) = score;
    }
}

Phrase match_share(Profile *profile) {
    const Match *score = latest_result(profile);
    return match_is_over(score) ? match_say_result(profile->store.games, score) : "";
}

static void play(Round *round, Move move) {
    game_play(&round->game, move);
}

static RoundState state(const Round *round) {
    return !outcome_is_known(round)     ? ROUND_OPEN
           : outcome_scorer(round) == 0 ? ROUND_SOLVED
                                        : ROUND_FAILED;
}

static EnterOffer offer_enter(const Round *round) {
    if (!outcome_is_known(round)) {
        return (EnterOffer){0};
    }
    const Match score = outcome_score(round);
    bool can_rise = false;
    for (int32_t i = 0; dealing_at(games_of(round), i) != NULL; i++) {
        const Dealing *dealing = dealing_at(games_of(round), i);
        can_rise |= (score.terms.dealing == NULL || score.terms.dealing == dealing) &&
                    deals_grade(games_of(round), &score.terms, dealing) < GRADES;
    }
    return (EnterOffer){NEXT_STAGE, .label = !match_is_over(&score) ? N_("next game")
                                             : match_is_won_alone(&score) && can_rise
                                                 ? N_("a harder match")
                                                 : N_("another match")};
}

static NextStep after_retry(const Round *round) {
    (void)round;
    return NEXT_NOTHING;
}

static const char *refusal(Action action) {
    const bool allowed = action <= ACTION_TYPE || action >= ACTION_PAN_LEFT ||
                         action == ACTION_WHAT_IF || action == ACTION_PENCIL ||
                         action == ACTION_RESIGN;
    return allowed ? NULL
           : action == ACTION_WHY
               ? _("The explanation comes after the game.")
               : _("A match has no help and no way back, but it has the what-if board.");
}

static void offer_more(const Round *round, const Scene *scene, Story *story) {
    (void)round, (void)scene;
    story_offer(story, ACTION_WHY, 1, _("why"));
}

static const RoundFlow flow = {play,
                               state,
                               offer_enter,
                               after_retry,
                               match_tell,
                               refusal,
                               .offer_more = offer_more,
                               .conclude = conclude,
                               .resign = resign};

const LevelKind match_kind = {&flow, .claim = claim, .caption = caption, .save = save,
                              .keeps_secret = true};
