#include "levels/kinds/free_game.h"

#include "levels/played_out.h"
#include "levels/round.h"

static Game seeded_game(Profile *profile, Setup setup, Start start) {
    setup.seed = profile_take_seed(profile);
    return game_new(&setup, start);
}

static bool claim(Round *round) {
    round->level = (Level){.kind = &free_game_kind};
    return true;
}

const LevelKind free_game_kind = {&played_out_rules, .claim = claim, .reopen = round_rematch};

Round free_game_new(Profile *profile, const Setup *setup, Start start) {
    return (Round){{.kind = &free_game_kind},
                   profile,
                   seeded_game(profile, *setup, start),
                   .save.store = &profile->store};
}

Round free_game_replay(Profile *profile, Game game, Attempt attempt) {
    game_seek(&game, 0);
    return (Round){{.kind = &free_game_kind},     profile,          game, attempt,
                   .save.store = &profile->store, .is_replay = true};
}

static const LevelKind generated_kind;

/* As it was chosen, since a side may be taken over during a game. */
static Setup *chosen_setup(Profile *profile) {
    return pockets_get(&profile->pockets, &generated_kind, sizeof(Setup), NULL);
}

static bool open_new_board(Round *round, Phrase *error) {
    const Setup *setup = chosen_setup(round->profile);
    (void)error;
    round->game = seeded_game(
        round->profile, *setup,
        setup->type->starts.make(round->level.number, round->profile->seed, setup_role(setup)));
    return true;
}

static bool another_like_it(const Round *round, Level *level) {
    *level = round->level;
    return true;
}

static const LevelKind generated_kind = {&played_out_rules, .open = open_new_board,
                                         .reopen = round_rematch, .next = another_like_it,
                                         .next_label = N_("new board")};

Level free_game_generated(Profile *profile, const Setup *setup, int32_t start_index) {
    *chosen_setup(profile) = *setup;
    return (Level){&generated_kind, .number = start_index};
}

static bool open_watched(Round *round, Phrase *error) {
    const Setup *setup = chosen_setup(round->profile);
    (void)error;
    round->game =
        seeded_game(round->profile, *setup,
                    setup->type->starts.watched(round->level.number, round->profile->seed));
    return true;
}

static bool next_watched(const Round *round, Level *level) {
    *level = (Level){round->level.kind, .number = round->level.number + 1};
    return true;
}

static const LevelKind watched_kind = {&watched_rules, .open = open_watched,
                                       .reopen = round_rematch, .next = next_watched,
                                       .next_label = N_("another game")};

Round free_game_watched(Profile *profile, const Setup *setup, Start start) {
    Round round = free_game_new(profile, setup, start);
    *chosen_setup(profile) = *setup;
    /* Game 0 of the series is won by the first side, and is skipped only after another such. */
    round.level = (Level){&watched_kind,
                          .number = game_best_result(&round.game) == RESULT_FIRST_WINS ? 0 : -1};
    return round;
}
