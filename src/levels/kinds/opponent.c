#include "levels/kinds/opponent.h"

#include "levels/played_out.h"
#include "levels/round.h"
#include "levels/stars.h"
#include "model/words.h"

#include <string.h>

/* NULL if no game has an opponent of that name. */
static const GameType *type_with(const Profile *profile, const char *name, int32_t *index) {
    for (int32_t i = 0; i < profile->store.games.count; i++) {
        const GameType *type = profile->store.games.types[i];
        for (*index = 0; type->opponents != NULL && *index < type->opponents->row_length;
             ++*index) {
            if (same_word(name, type->opponents->row[*index].name)) {
                return type;
            }
        }
    }
    return NULL;
}

static const Opponent *opponent_of(const Round *round) {
    return &round->game.setup.type->opponents->row[round->level.number];
}

static bool is_on_his_side(const Round *round) {
    return round_solver(round) == SIDE_SECOND;
}

static bool cannot_be_won(const Round *round) {
    return opponent_of(round)->moral == NULL && !is_on_his_side(round);
}

/* The title tells a stored game of this kind from any other. */
static Game game_against(const GameType *type, int32_t index, Role role) {
    const Opponent *opponent = &type->opponents->row[index];
    Setup setup = setup_of_best_players(type);
    setup_seat(&setup, role);
    setup.computer_players[SIDE_SECOND] = opponent->player;
    Game game = game_new(&setup, type->opponents->start_against(opponent));
    text_add(&game.title, PUZZLE_TITLE, opponent->name);
    return game;
}

static void open_as(Round *round, Role role) {
    int32_t index = 0;
    const GameType *type = type_with(round->profile, round->level.name, &index);
    round->game = game_against(type, index, role);
}

static bool open_against_him(Round *round, Phrase *error) {
    (void)error;
    open_as(round, ROLE_FIRST);
    return true;
}

static bool open_on_his_side(Round *round, Phrase *error) {
    (void)error;
    open_as(round, ROLE_SECOND);
    return true;
}

static bool next(const Round *round, Level *level) {
    const GameType *type = round->game.setup.type;
    if (cannot_be_won(round)) {
        *level = round->level;
        level->open = open_on_his_side;
    } else if (round->level.number + 1 < type->opponents->row_length) {
        *level = opponent_level(type, round->level.number + 1);
    } else {
        return false;
    }
    return true;
}

Level opponent_level(const GameType *type, int32_t index) {
    static const Series row = {
        next, N_("next Bob"),
        .farewell =
            N_("That was the last Bob. Set up a game, to play one who has no fixed habit.")};
    return (Level){&opponent_kind, type->opponents->row[index].name, open_against_him, &row,
                   .number = index};
}

bool opponent_find(Profile *profile, const char *name, Level *level, Phrase *error) {
    int32_t index = 0;
    const GameType *type = type_with(profile, name, &index);
    (void)error;
    if (type != NULL) {
        *level = opponent_level(type, index);
    }
    return type != NULL;
}

static bool is_same_game(const Game *game, const Game *model) {
    return strcmp(text_string(&game->title), model->title.bytes) == 0 &&
           starts_equal(&game->start, &model->start) &&
           strcmp(words_players(&game->setup), words_players(&model->setup)) == 0;
}

static bool claim(Round *round) {
    const GameType *type = round->game.setup.type;
    const Role role = role_of(round_solver(round));
    bool same = false;
    for (int32_t i = 0; type->opponents != NULL && i < type->opponents->row_length && !same; i++) {
        Game model = game_against(type, i, role);
        same = is_same_game(&round->game, &model) &&
               (role == ROLE_FIRST || type->opponents->row[i].moral == NULL);
        game_free(&model);
        if (same) {
            round->level = opponent_level(type, i);
            round->level.open = role == ROLE_FIRST ? open_against_him : open_on_his_side;
        }
    }
    return same;
}

/* Whoever has got as far as his side goes on there, but is never sent back from it. */
static bool goes_on_with(const Round *round, const Listing *listing) {
    return strcmp(text_string(&listing->title), round->game.title.bytes) == 0 &&
           (!is_on_his_side(round) || setup_role(&listing->setup) == ROLE_SECOND);
}

static Phrase begin(Round *round) {
    round->game.setup.seed = profile_take_seed(round->profile);
    played_out_resume(round, goes_on_with);
    return round->save.torn ? _(TORN_NOTICE) : "";
}

static int32_t fewest_turns(const Round *round) {
    return round->game.setup.type->opponents->fewest_turns(&round->game);
}

/* On his side every win is as long as any other. */
static void credit(Round *round) {
    const bool fastest =
        is_on_his_side(round) || game_turn_shown(&round->game, true) <= fewest_turns(round);
    stars_credit_game(round, fastest);
    progress_add(&round->profile->progress, ACHIEVED_OPPONENT, round->level.name, round->earned);
}

static StarSet stars(const Profile *profile, const Level *level) {
    return progress_of(&profile->progress, ACHIEVED_OPPONENT, level->name);
}

static const char *refusal(Action action) {
    if (action == ACTION_FORWARD) {
        return _("Against this Bob every turn counts, so none is skipped.");
    }
    return action == ACTION_COACH ? NO_COACH_NOTICE : NULL;
}

Phrase opponents_title(const GameType *type) {
    return phrase(_("Play %s"), words_side(type, SIDE_FIRST));
}

static void head(const Round *round, Story *story) {
    const Game *game = &round->game;
    story->title = is_on_his_side(round) ? _("Take his side") : opponents_title(game->setup.type);
    story->subtitle =
        phrase(C_("Bob 3 of 7", "%s %d of %d"), words_side(game->setup.type, SIDE_SECOND),
               round->level.number + 1, game->setup.type->opponents->row_length);
    if (fewest_turns(round) > 0) {
        story->status = phrase(plural("turn %d   fastest: %d turn", "turn %d   fastest: %d turns",
                                      fewest_turns(round)),
                               game_turn_shown(game, false), fewest_turns(round));
    }
}

static void tell_result(const Round *round, Story *story) {
    story_say(story, STYLE_PLAIN,
              is_on_his_side(round) ? _("Even the perfect Alice cannot stop that.")
                                    : _(opponent_of(round)->moral));
    stars_tell_game(round, story,
                    phrase(plural("The third star is for a win in %d turn.",
                                  "The third star is for a win in %d turns.", fewest_turns(round)),
                           fewest_turns(round)));
}

/* To go back to the empty grid is to begin again, and so is no undo. */
static void play(Round *round, Move move) {
    round->attempt.undos = round->game.ply < SIDES ? 0 : round->attempt.undos;
    played_out_flow.play(round, move);
}

static RoundState state(const Round *round) {
    return played_out_flow.state(round);
}

static EnterOffer offer_enter(const Round *round) {
    if (state(round) == ROUND_SOLVED && is_on_his_side(round)) {
        return (EnterOffer){NEXT_LEVEL, .label = N_("go on")};
    }
    if (state(round) != ROUND_FAILED) {
        return played_out_flow.offer_enter(round);
    }
    return cannot_be_won(round) ? (EnterOffer){NEXT_LEVEL, .label = N_("take his side")}
                                : (EnterOffer){NEXT_RESTART, .label = N_("try again")};
}

static NextStep after_retry(const Round *round) {
    return state(round) != ROUND_OPEN ? NEXT_RESTART : NEXT_RETRY;
}

static void tell(Round *round, const Scene *scene, Story *story) {
    played_out_flow.tell(round, scene, story);
}

/* The first of the row may be the first game that the player sees, so the display has the goal. */
static void introduce(const Round *round, const Scene *scene, Story *story) {
    const GameType *type = round->game.setup.type;
    if (round->level.number == 0 && state(round) == ROUND_OPEN && scene->board_is_shown) {
        story_add(story, (Paragraph){STYLE_PLAIN, _(type->menu_detail), PARAGRAPH_TASK});
    }
    played_out_flow.introduce(round, scene, story);
}

static void offer_more(const Round *round, const Scene *scene, Story *story) {
    (void)scene;
    if (offer_enter(round).step != NEXT_RESTART) {
        story_offer(story, ACTION_RETRY, 1, _("try again"));
    }
    story_offer(story, ACTION_UNDO, 1, _("undo"));
}

static const RoundFlow flow = {play,
                               state,
                               offer_enter,
                               after_retry,
                               tell,
                               refusal,
                               introduce,
                               .offer_more = offer_more,
                               .resign = played_out_resign};

const LevelKind opponent_kind = {
    .flow = &flow,
    .claim = claim,
    .begin = begin,
    .save = played_out_save,
    .credit = credit,
    .stars = stars,
    .head = head,
    .tell_result = tell_result,
};
