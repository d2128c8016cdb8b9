/* What can be said of any game, and the way to ask a game for the rest. */
#ifndef PARITY_MODEL_WORDS_H
#define PARITY_MODEL_WORDS_H

#include "model/game_type.h"

/* Empty if the game has nothing to say on it. */
Phrase scene_say(const Scene *scene, Topic topic);
Phrase game_say(const Game *game, Topic topic);

/* The game's tile for the square, with the frames and the pencil marks that every game shares. */
Tile scene_tile(const Scene *scene, Square square);

/* Those of the variant, if there is one, or else the game's own. The first is "Maze" or "Race". */
const char *words_kind(const GameType *type, const Variant *variant);
const char *words_rules(const GameType *type, const Variant *variant);
const char *words_goal(const Game *game);

/* Of the banner that tells a spectator the result. */
static inline Style result_style(Result result) {
    return result == RESULT_DRAW         ? STYLE_STRONG
           : result == RESULT_FIRST_WINS ? STYLE_FIRST_WINS
                                         : STYLE_SECOND_WINS;
}

/* The titles that the program gives. A record holds them in English, with their name filled in. */
#define PUZZLE_TITLE N_("Puzzle %s")
#define TWIN_TITLE N_("Twin of %s")
#define MATCH_TITLE N_("Match %s")
#define CASE_TITLE N_("Case %s")

/* The note on the last position of such a game, which has no result by its moves. */
#define RESIGNED_NOTE N_("The game was resigned here.")

/* Its own title, or else that of its type. */
Phrase words_title(const Game *game);

/* As a record has it, and not empty. */
Phrase words_of_title(const char *title);

/* "alice", "both". */
const char *role_name(const GameType *type, Role role);

/* "Alice", "Sly Bob", "You (Alice) vs Sly Bob". */
const char *words_side(const GameType *type, Side side);
const char *words_player(const GameType *type, Side side, int32_t player);
const char *words_habit(const GameType *type, Side side, int32_t player); /* or "" */
Phrase words_players(const Setup *setup);

/* "Alice wins." */
Phrase words_result(const GameType *type, Result result);

/* "turn 9 of 25", "move 4": that of the next move, or looking back, of the last one. */
Phrase words_turn(const Game *game, bool looking_back);

/* That of the next move, without "of 9", which in a level would read as a limit. */
Phrase words_level_turn(const Game *game);

/* The move at `ply`, for a list. */
Phrase words_move(const Game *game, int32_t ply);

/* The moves between those plies; of a long line, those at its two ends. */
Phrase words_line(const Game *game, int32_t from, int32_t to);

/* How the position of that step comes about. The game has one of its lines. */
Phrase words_place_of_step(const Game *game, const WhyStep *step, int32_t start_ply);

/* The sentence for the move that led to the current position. */
Phrase words_last_move(const Game *game);

/* The squares round the scene's focus that words take in: at most `reach` each way. */
typedef struct {
    Square first;
    int32_t columns, rows;
} BoardPart;
BoardPart words_part_in_reach(const Scene *scene, int32_t reach);

/* The board with rulers, as far as the scene reaches. A cell is one or two characters. */
Phrase words_diagram(const Scene *scene, Phrase (*cell)(const Scene *scene, Square square));

#endif
