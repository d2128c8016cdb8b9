#include "levels/kinds/opponent.h"

#include "levels/fair_seed.h"
#include "levels/played_out.h"

#include <string.h>

static bool is_beaten(const Profile *profile, const Opponent *opponent) {
    const Progress *progress = &profile->progress;
    return progress_of(progress, ACHIEVED_OPPONENT, opponent->name) != 0 ||
           progress_of(progress, ACHIEVED_RUNG, phrase("%d", opponent->rung)) != 0;
}

int32_t opponent_next(const Profile *profile, const GameType *type) {
    int32_t index = 0;
    while (index + 1 < type->opponents->row_length &&
           is_beaten(profile, &type->opponents->row[index])) {
        index++;
    }
    return index;
}

int32_t opponents_beaten(const Profile *profile, const GameType *type) {
    int32_t count = 0;
    for (int32_t i = 0; type->opponents != NULL && i < type->opponents->row_length; i++) {
        count += is_beaten(profile, &type->opponents->row[i]);
    }
    return count;
}

int32_t opponent_of(const Setup *setup, int32_t start) {
    const bool has_row = setup->type->opponents != NULL && setup_role(setup) == ROLE_FIRST;
    for (int32_t i = 0; has_row && i < setup->type->opponents->row_length; i++) {
        const Opponent *opponent = &setup->type->opponents->row[i];
        if (opponent->player == setup->computer_players[SIDE_SECOND] && opponent->start == start) {
            return i;
        }
    }
    return -1;
}

static const GameType *type_of(const Profile *profile, const Level *level) {
    const GameType *const *type = profile->store.games.types;
    while ((*type)->opponents == NULL || level->number >= (*type)->opponents->row_length ||
           strcmp((*type)->opponents->row[level->number].name, level->name) != 0) {
        type++;
    }
    return *type;
}

static bool open_game(Round *round, Phrase *error) {
    const GameType *type = type_of(round->profile, &round->level);
    const Opponent *opponent = &type->opponents->row[round->level.number];
    Setup setup = setup_default(type);
    (void)error;
    setup_seat(&setup, ROLE_FIRST);
    setup.computer_players[SIDE_SECOND] = opponent->player;
    round->game = game_new(&setup, type->starts.make(opponent->start, 0, ROLE_FIRST));
    return true;
}

static bool next(const Round *round, Level *level) {
    const GameType *type = round->game.setup.type;
    if (round->level.number + 1 == type->opponents->row_length) {
        return false;
    }
    *level = opponent_level(type, round->level.number + 1);
    return true;
}

Level opponent_level(const GameType *type, int32_t index) {
    static const Series row = {
        next, N_("next opponent"),
        .farewell =
            N_("That was the last opponent. Try him without the coach, or on a larger board.")};
    return (Level){&opponent_kind, type->opponents->row[index].name, open_game, &row,
                   .number = index};
}

/* A newcomer is to see how a game is won, even if he has understood nothing yet. */
static Phrase begin(Round *round) {
    fair_seed_choose(&round->game, profile_take_seed(round->profile),
                     round->level.number == 0 ? WON_BY_ANYONE : WON_BY_THOUGHT);
    return "";
}

/* A record does not say where its game was begun, so any against the next opponent counts. */
static bool claim(Round *round) {
    const Game *game = &round->game;
    const GameType *type = game->setup.type;
    if (type->opponents == NULL || round->taken_over) {
        return false;
    }
    const int32_t index = opponent_next(round->profile, type);
    Start start = type->starts.make(type->opponents->row[index].start, 0, ROLE_FIRST);
    const bool same = opponent_of(&game->setup, type->opponents->row[index].start) == index &&
                      starts_equal(&start, &game->start);
    start_free(&start);
    round->level = same ? opponent_level(type, index) : round->level;
    return same;
}

static void credit(Round *round) {
    progress_add(&round->profile->progress, ACHIEVED_OPPONENT, round->level.name, FIRST_TWO_STARS);
}

static void head(const Round *round, Story *story) {
    story->subtitle = phrase(_("%s, opponent %d of %d"), story->subtitle, round->level.number + 1,
                             round->game.setup.type->opponents->row_length);
}

const LevelKind opponent_kind = {
    .flow = &played_out_flow,
    .claim = claim,
    .begin = begin,
    .save = played_out_save,
    .credit = credit,
    .head = head,
};
