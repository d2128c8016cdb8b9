#include "model/explanation.h"

#include "base/memory.h"
#include "base/work.h"
#include "model/game_type.h"

#include <stdlib.h>
#include <string.h>

PlayLine play_line_of(const Game *game, int32_t count) {
    const PlayLine line = {allocate((size_t)count + 1, sizeof(Move)), .count = count};
    for (int32_t ply = 0; ply < count; ply++) {
        line.moves[ply] = game->moves[ply];
    }
    return line;
}

void play_line_free(PlayLine *line) {
    free(line->moves);
    *line = (PlayLine){0};
}

void play_line_enter(const PlayLine *line, Game *game) {
    game_seek(game, 0);
    game_drop_future(game);
    for (int32_t ply = 0; ply < line->count; ply++) {
        game_play(game, line->moves[ply]);
    }
}

/* The player's own, unless he could only lose. */
static Side side_to_explain(const Game *game) {
    const Result result = game_best_result(game);
    const Role role = setup_role(&game->setup);
    return result != RESULT_DRAW ? result_winner(result)
           : role <= ROLE_SECOND ? (Side)role
                                 : game_to_move(game);
}

bool explanation_make(Explanation *explanation, Game *game, int32_t start_ply,
                      const PlayLine *wrong) {
    if (wrong->count > 0) {
        const int32_t ply = wrong->count - 1;
        Game tried = game_restarted(game);
        play_line_enter(wrong, &tried);
        game->setup.type->explain(&(WhyQuestion){&tried, ply, true, game_side_of(game, ply)},
                                  explanation);
        game_free(&tried);
    } else {
        const int32_t ply = game->ply;
        game_seek(game, start_ply);
        game->setup.type->explain(&(WhyQuestion){game, start_ply, false, side_to_explain(game)},
                                  explanation);
        game_seek(game, ply);
    }
    if (work_stopped()) {
        explanation_free(explanation);
    }
    return explanation->count > 0;
}

void explanation_free(Explanation *explanation) {
    for (WhyStep *step = explanation->steps; step < explanation->steps + explanation->count;
         step++) {
        text_free(&step->label);
        text_free(&step->lead);
        text_free(&step->claim);
        text_free(&step->note);
        for (int32_t i = 0; i < step->line_count; i++) {
            play_line_free(&step->lines[i]);
        }
    }
    explanation->count = 0;
}

WhyStep *explanation_add(Explanation *explanation, const char *label, int32_t ply) {
    WhyStep *step = &explanation->steps[explanation->count++];
    *step = (WhyStep){.ply = ply, .from_ply = ply, .retry_ply = -1};
    text_set(&step->label, label);
    return step;
}

Move *why_add_line(WhyStep *step, int32_t count, Result result) {
    PlayLine *line = &step->lines[step->line_count++];
    *line = (PlayLine){allocate((size_t)count + 1, sizeof(Move)), count, result};
    return line->moves;
}

void why_say(WhyStep *step, const char *sentence) {
    if (*sentence != '\0') {
        text_add_item(&step->claim, " ", sentence);
    }
}

void why_list(WhyStep *step, const char *sentence) {
    text_add_item(&step->claim, "\n", sentence);
}

void why_blame(WhyStep *choice, WhyStep *failure, const WhyQuestion *question) {
    const bool has_one_player = setup_role(&question->game->setup) <= ROLE_SECOND;
    text_set(&choice->claim, phrase("%s\n%s", choice->lead.bytes, choice->claim.bytes));
    text_set(&choice->lead, has_one_player ? _("Here you went wrong.") : _("Here it went wrong."));
    text_set(&failure->label,
             has_one_player ? _("Your try, at its best") : _("That try, at its best"));
    choice->retry_ply = failure->retry_ply = choice->ply;
}
