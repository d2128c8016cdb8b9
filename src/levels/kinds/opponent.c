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
    while (index + 1 < type->opponent_count && is_beaten(profile, &type->opponents[index])) {
        index++;
    }
    return index;
}

int32_t opponents_beaten(const Profile *profile, const GameType *type) {
    int32_t count = 0;
    for (int32_t i = 0; i < type->opponent_count; i++) {
        count += is_beaten(profile, &type->opponents[i]);
    }
    return count;
}

int32_t opponent_of(const Setup *setup, int32_t start) {
    for (int32_t i = 0; i < setup->type->opponent_count && setup_role(setup) == ROLE_FIRST; i++) {
        const Opponent *opponent = &setup->type->opponents[i];
        if (opponent->player == setup->players[SIDE_SECOND] && opponent->start == start) {
            return i;
        }
    }
    return -1;
}

Level opponent_level(const GameType *type, int32_t index) {
    return (Level){&opponent_kind, type->opponents[index].name, index};
}

static const GameType *type_of(const Profile *profile, const Level *level) {
    const GameType *const *type = profile->store.games.types;
    while (level->number >= (*type)->opponent_count ||
           strcmp((*type)->opponents[level->number].name, level->name) != 0) {
        type++;
    }
    return *type;
}

static bool open_game(Round *round, Phrase *error) {
    const GameType *type = type_of(round->profile, &round->level);
    const Opponent *opponent = &type->opponents[round->level.number];
    Setup setup = setup_default(type);
    (void)error;
    setup_seat(&setup, ROLE_FIRST);
    setup.players[SIDE_SECOND] = opponent->player;
    round->game = game_new(&setup, type->starts.make(opponent->start, 0, ROLE_FIRST));
    return true;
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
    if (type->opponent_count == 0 || round->taken_over) {
        return false;
    }
    const int32_t index = opponent_next(round->profile, type);
    Start start = type->starts.make(type->opponents[index].start, 0, ROLE_FIRST);
    const bool same = opponent_of(&game->setup, type->opponents[index].start) == index &&
                      starts_equal(&start, &game->start);
    start_free(&start);
    round->level = same ? opponent_level(type, index) : round->level;
    return same;
}

static void credit(Round *round) {
    progress_add(&round->profile->progress, ACHIEVED_OPPONENT, round->level.name, CREDIT_PLAIN);
}

static bool next(const Round *round, Level *level) {
    const GameType *type = round->game.setup.type;
    if (round->level.number + 1 == type->opponent_count) {
        return false;
    }
    *level = opponent_level(type, round->level.number + 1);
    return true;
}

static void head(const Round *round, Story *story) {
    story->subtitle = phrase(_("%s, opponent %d of %d"), story->subtitle, round->level.number + 1,
                             round->game.setup.type->opponent_count);
}

const LevelKind opponent_kind = {
    .rules = &played_out_rules,
    .claim = claim,
    .open = open_game,
    .begin = begin,
    .credit = credit,
    .next = next,
    .next_label = N_("next opponent"),
    .farewell = N_("That was the last opponent. Try him without the coach, or on a larger board."),
    .head = head,
};
