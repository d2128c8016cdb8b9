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

const LevelKind free_game_kind = {&played_out_flow, .claim = claim, .save = played_out_save};

Round free_game_new(Profile *profile, const Setup *setup, Start start) {
    return (Round){{.kind = &free_game_kind},
                   profile,
                   seeded_game(profile, *setup, start),
                   .save.store = &profile->store};
}

void replay_prepare(Round *round) {
    const EndlessGame *endless = round->game.setup.type->endless;
    if (endless != NULL) {
        endless->run_on(&round->game);
    }
    game_seek(&round->game, 0);
    round->is_replay = true;
}

Round free_game_replay(Profile *profile, Game game, Attempt attempt) {
    Round round = {
        {.kind = &free_game_kind}, profile, game, attempt, .save.store = &profile->store};
    replay_prepare(&round);
    return round;
}

/* As it was chosen, since a side may be taken over during a game. */
static Setup *chosen_setup(Profile *profile) {
    return run_memory_get(&profile->memory, &free_game_kind, sizeof(Setup), NULL);
}

static bool open_new_board(Round *round, Phrase *error) {
    const Setup *setup = chosen_setup(round->profile);
    (void)error;
    round->game =
        seeded_game(round->profile, *setup,
                    setup->type->frozen->board(1, round->profile->seed, setup_solver(setup)));
    return true;
}

static bool another_like_it(const Round *round, Level *level) {
    *level = round->level;
    return true;
}

Level free_game_generated(Profile *profile, const Setup *setup) {
    static const Series new_boards = {another_like_it, .next_label = N_("new board")};
    *chosen_setup(profile) = *setup;
    return (Level){&free_game_kind, .open = open_new_board, &new_boards};
}

static bool open_watched(Round *round, Phrase *error) {
    const Setup *setup = chosen_setup(round->profile);
    (void)error;
    round->game =
        seeded_game(round->profile, *setup,
                    setup->type->endless->watched(round->level.number, round->profile->seed));
    return true;
}

static bool next_watched(const Round *round, Level *level) {
    *level = round->level;
    level->number++;
    return true;
}

Round free_game_watched(Profile *profile, const Setup *setup, Start start) {
    static const Series watched = {next_watched, N_("another game"), .is_for_spectator = true};
    Round round = free_game_new(profile, setup, start);
    *chosen_setup(profile) = *setup;
    /* Game 0 of the series is won by the first side, and is skipped only after another such. */
    round.level = (Level){&free_game_kind, .open = open_watched, &watched,
                          .number = game_best_result(&round.game) == RESULT_FIRST_WINS ? 0 : -1};
    return round;
}
