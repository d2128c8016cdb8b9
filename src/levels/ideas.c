#include "levels/ideas.h"

#include <string.h>

int32_t idea_by_name(const Grading *grading, const char *name) {
    int32_t idea = grading->idea_count - 1;
    while (idea > 0 && !same_word(grading->ideas[idea].name, name)) {
        idea--;
    }
    return idea;
}

Phrase idea_names_since(Game *game, int32_t from) {
    const Grading *grading = game_grading(game);
    const int32_t now = game->ply;
    IdeaSet met = 0;
    Text names = {0};
    for (int32_t ply = from; ply < now; ply += SIDES) {
        game_seek(game, ply);
        const int32_t idea = grading->idea(game);
        if (idea != 0 && !ideas_have(met, idea)) {
            text_add_item(&names, " ", grading->ideas[idea].name);
        }
        met |= idea_bit(idea);
    }
    game_seek(game, now);
    return text_to_phrase(&names);
}

Phrase idea_names_ahead(const Game *game) {
    enum { MOST_PLIES = 24 };
    if (game->setup.type->grading == NULL) {
        return "";
    }
    Game line = game_copy(game);
    while (line.ply < game->ply + MOST_PLIES && !game_over(&line)) {
        game_play(&line, game_best_move(&line));
    }
    Phrase names = idea_names_since(&line, game->ply);
    game_free(&line);
    return names;
}

Phrase idea_first_of(const char *names) {
    return phrase("%.*s", (int)strcspn(names, " "), names);
}

SolvedShare idea_share(const Progress *progress, const char *idea) {
    const Achievements *misses = &progress->achieved[ACHIEVED_MISS];
    SolvedShare share = {0};
    for (int32_t i = 0; i < progress->tries.count; i++) {
        const FirstTry *try = &progress->tries.items[i];
        if (try_has_idea(try, idea)) {
            share.solved += try->result == TRY_SOLVED;
            share.tried++;
        }
    }
    /* Earlier releases kept only the wrong moves. */
    for (int32_t i = 0; i < misses->count; i++) {
        share.tried += same_word(misses->items[i].idea, idea) &&
                       tries_find(&progress->tries, misses->items[i].name) == NULL;
    }
    return share;
}
