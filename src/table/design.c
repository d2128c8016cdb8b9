#include "table/design.h"

#include "table/record_write.h"
#include "table/words.h"

#include <string.h>

void design_set_player(Design *design, Side player) {
    design->layout.player = player;
    design->goal_moves = player == SIDE_SECOND ? design->layout.craft->defense_goal : 0;
}

Design design_of_layout(const Layout *layout) {
    Design design = {.layout = *layout};
    design_set_player(&design, layout->player);
    return design;
}

Design design_of_level(const Game *game, const Attempt *attempt) {
    Design design = {layout_of_game(game), .goal_moves = attempt->goal_moves};
    text_set(&design.words[WORDS_TITLE], text_string(&game->title));
    text_set(&design.words[WORDS_TASK], game_note(game, 0));
    text_set(&design.words[WORDS_MORAL], text_string(&attempt->moral));
    return design;
}

Design design_copy(const Design *design) {
    Design copy = {design->layout, .goal_moves = design->goal_moves};
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        text_set(&copy.words[i], text_string(&design->words[i]));
    }
    return copy;
}

bool designs_equal(const Design *a, const Design *b) {
    bool equal = layouts_equal(&a->layout, &b->layout) && a->goal_moves == b->goal_moves;
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        equal &= strcmp(text_string(&a->words[i]), text_string(&b->words[i])) == 0;
    }
    return equal;
}

void design_free(Design *design) {
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        text_free(&design->words[i]);
    }
}

void design_set_up(const Design *design, Game *game, Attempt *attempt) {
    const Layout *layout = &design->layout;
    const Outset outset = layout->craft->open(layout);
    Setup setup = setup_of_best_players(layout->type);
    setup_seat(&setup, role_of(layout->player));
    *game = game_new(&setup, outset.start);
    text_set(&game->title, text_string(&design->words[WORDS_TITLE]));
    text_set(game_annotate(game), text_string(&design->words[WORDS_TASK]));
    if (outset.has_move) {
        game_play(game, outset.move);
    }
    *attempt = (Attempt){.goal_moves = design->goal_moves};
    text_set(&attempt->moral, text_string(&design->words[WORDS_MORAL]));
}

Phrase design_as_file(const Design *design, Form form) {
    Game game;
    Attempt attempt;
    Text file = {0};
    design_set_up(design, &game, &attempt);
    const Design bare = {.layout = design->layout};
    if (form == FORM_BOARD && designs_equal(design, &bare) && bare.layout.player == SIDE_FIRST &&
        game.ply == 0) {
        text_set(&file, game_say(&game, TOPIC_FILE));
    } else {
        record_write(&game, &attempt, &file);
    }
    attempt_free(&attempt);
    game_free(&game);
    return text_to_phrase(&file);
}
