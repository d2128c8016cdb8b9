#include "model/design.h"

#include "model/record_write.h"
#include "model/words.h"

#include <string.h>

void design_set_player(LevelDesign *design, Side player) {
    design->drawing.player = player;
    design->goal_moves = player == SIDE_SECOND ? design->drawing.editable->defense_goal : 0;
}

LevelDesign design_of_drawing(const BoardDrawing *drawing) {
    LevelDesign design = {.drawing = *drawing};
    design_set_player(&design, drawing->player);
    return design;
}

LevelDesign design_of_level(const Game *game, const Attempt *attempt) {
    LevelDesign design = {drawing_of_game(game), .goal_moves = attempt->goal_moves};
    text_set(&design.words[WORDS_TITLE], game->is_titled_by_file ? "" : text_string(&game->title));
    text_set(&design.words[WORDS_TASK], game_note(game, 0));
    text_set(&design.words[WORDS_MORAL], text_string(&attempt->moral));
    return design;
}

LevelDesign design_copy(const LevelDesign *design) {
    LevelDesign copy = {design->drawing, .goal_moves = design->goal_moves};
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        text_set(&copy.words[i], text_string(&design->words[i]));
    }
    return copy;
}

bool designs_equal(const LevelDesign *a, const LevelDesign *b) {
    bool equal = drawings_equal(&a->drawing, &b->drawing) && a->goal_moves == b->goal_moves;
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        equal &= strcmp(text_string(&a->words[i]), text_string(&b->words[i])) == 0;
    }
    return equal;
}

void design_free(LevelDesign *design) {
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        text_free(&design->words[i]);
    }
}

void design_set_up(const LevelDesign *design, Game *game, Attempt *attempt) {
    const BoardDrawing *drawing = &design->drawing;
    const StartAndMove beginning = drawing->editable->open(drawing);
    Setup setup = setup_of_best_players(drawing->type);
    setup_seat(&setup, role_of(drawing->player));
    *game = game_new(&setup, beginning.start);
    text_set(&game->title, text_string(&design->words[WORDS_TITLE]));
    text_set(game_annotate(game), text_string(&design->words[WORDS_TASK]));
    if (beginning.has_move) {
        game_play(game, beginning.move);
    }
    *attempt = (Attempt){.goal_moves = design->goal_moves};
    text_set(&attempt->moral, text_string(&design->words[WORDS_MORAL]));
}

Phrase design_as_file(const LevelDesign *design, LevelFileForm form) {
    Game game;
    Attempt attempt;
    Text file = {0};
    design_set_up(design, &game, &attempt);
    const LevelDesign bare = {.drawing = design->drawing};
    if (form == FORM_BOARD && designs_equal(design, &bare) && bare.drawing.player == SIDE_FIRST &&
        game.ply == 0) {
        text_set(&file, game_say(&game, TOPIC_FILE));
    } else {
        record_write(&game, &attempt, &file);
    }
    attempt_free(&attempt);
    game_free(&game);
    return text_to_phrase(&file);
}
