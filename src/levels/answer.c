#include "levels/answer.h"

#include "table/level_file.h"

static const char *board_or_level(const Round *round) {
    return round->board != NULL ? round->board : round->level.name;
}

bool answer_was_shown(const Round *round) {
    const Progress *progress = &round->profile->progress;
    return progress_of(progress, ACHIEVED_SHOWN, round->level.name) != 0 ||
           progress_of(progress, ACHIEVED_SHOWN, board_or_level(round)) != 0;
}

bool answer_is_known(const Round *round) {
    const Progress *progress = &round->profile->progress;
    return progress_knows_answer(progress, round->level.name) ||
           progress_knows_answer(progress, board_or_level(round));
}

void answer_note_shown(const Round *round) {
    Progress *progress = &round->profile->progress;
    progress_begin_change(progress);
    progress_add(progress, ACHIEVED_SHOWN, round->level.name, CREDIT_PLAIN);
    progress_add(progress, ACHIEVED_SHOWN, board_or_level(round), CREDIT_PLAIN);
    progress_end_change(progress);
}

void answer_note_missed(const Round *round, const char *idea) {
    Progress *progress = &round->profile->progress;
    progress_begin_change(progress);
    progress_count_miss(progress, round->level.name, idea);
    if (!progress_knows_answer(progress, board_or_level(round))) {
        progress_count_miss(progress, round->board, "");
    }
    progress_end_change(progress);
}

bool answer_note_board_shown(Profile *profile, const Game *game) {
    Phrase board = level_board_name(game);
    const bool is_news = !progress_knows_answer(&profile->progress, board);
    progress_add(&profile->progress, ACHIEVED_SHOWN, board, CREDIT_PLAIN);
    return is_news;
}
