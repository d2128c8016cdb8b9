#include "games/maze/maze.h"

#include "games/common/king_steps.h"
#include "games/maze/dealing.h"
#include "games/maze/editable.h"
#include "games/maze/explain.h"
#include "games/maze/frozen.h"
#include "games/maze/grading.h"
#include "games/maze/hint.h"
#include "games/maze/look.h"
#include "games/maze/migration.h"
#include "games/maze/reasons.h"
#include "games/maze/start.h"
#include "games/maze/tiles.h"
#include "games/maze/variants.h"
#include "games/maze/why.h"

static void begin(Game *game) {
    const MazeStart *start = maze_start_of(game);
    history_init(&maze_game(game)->history, &start->maze, start->kings);
    game->variant = maze_variant_of(start);
    game->geometry = (Geometry){start->maze.columns, start->maze.rows, .upwards = true,
                                .lettered = start->chess};
    game->plies_before_start = start->kings.to_move == BLACK;
}

static void free_position(void *position) {
    history_free(&((MazeGame *)position)->history);
}

static bool leads_to_flag_of_other(const Game *game, Move move) {
    const Kings *kings = maze_kings(game);
    return maze_is_flag(maze_of(game), king_other(kings->to_move),
                        square_after(kings->at[kings->to_move], move_step(move)));
}

static Phrase check(const Game *game, Move move) {
    const bool chess = game->geometry.lettered;
    Phrase fault = king_check(game, move);
    if (fault != NULL) {
        return fault;
    }
    switch (maze_check(maze_of(game), maze_kings(game), move_step(move))) {
    case STEP_OFF_MAP:
        return _("that step leaves the board");
    case STEP_WALL:
        return chess ? _("that pawn cannot be taken") : _("there is a wall");
    case STEP_CLOSED:
        return chess ? _("a pawn stands on that square or attacks it")
               : leads_to_flag_of_other(game, move) ? _("a king may not stand on the other's flag")
                                                    : _("that square is for the other king alone");
    case STEP_TOUCHES:
        return _("that square is next to the other king, and kings may not touch");
    case STEP_LEGAL:
        break;
    }
    return NULL;
}

static EndState apply(Game *game, Move move) {
    history_step(&maze_game(game)->history, move_step(move));
    return maze_end(game) != MAZE_OPEN ? GAME_IS_FINISHED : GAME_IS_OPEN;
}

static void undo(Game *game, Move move) {
    (void)move;
    history_take_back(&maze_game(game)->history);
}

static Square piece(const Game *game, Side side) {
    return maze_kings(game)->at[side];
}

static Result best_result(const Game *game) {
    const MazeEnding ending = game->ply == game->end_ply ? maze_end(game) : MAZE_OPEN;
    return result_of_winner(ending == MAZE_OPEN
                                ? maze_winner_at(game, game->ply)
                                : maze_winner_at_end(maze_of(game), maze_kings(game), ending));
}

static Move think(const Game *game, int32_t player) {
    const uint64_t seed = game->setup.seed + (uint64_t)game->ply;
    return player == MAZE_PROBING ? step_move(maze_probing_step(&maze_game(game)->history, seed))
                                  : maze_best_move_at(game, game->ply);
}

static bool takes_pencil(const Game *game, Square square) {
    return maze_mark(maze_of(game), square) != '#';
}

static Phrase say_tag(const Scene *scene) {
    (void)scene;
    return C_("tag of 7 columns", "maze");
}

static Phrase say_brief(const Scene *scene) {
    const Geometry *geometry = &scene->game->geometry;
    return geometry->lettered ? _("a chess position")
                              : phrase(_("a map of %d×%d"), geometry->columns, geometry->rows);
}

static Phrase say_file(const Scene *scene) {
    MazeStart now = *maze_start_of(scene->game);
    now.kings = *maze_kings(scene->game);
    return maze_write(&now, false);
}

static const char *const players[] = {[MAZE_PERFECT] = "perfect", [MAZE_PROBING] = "probing"};
const GameType maze_type = {
    .name = "maze",
    .title = N_("Maze"),
    .goal =
        N_("White wins on a flag, and Black by keeping him off. Kings must move, and never touch."),
    .rules =
        N_("The kings take turns to step one square, diagonally between walls too, and may never "
           "touch or skip a turn. White wins by stepping onto a flag, where Black may not stand. A "
           "square with a dot is for the king of that color alone. Black wins when a position "
           "stands for the third time, or the king to move has no move."),
    .typing = N_("5,2\tstep the king to x = 5, y = 2; or look at a place\n"
                 "b1\tthe same in a chess position\n"
                 "pencil 5,2 1\tpencil a 1 on that square, or rub it out\n"),
    .sides = {{"white", N_("White"), "white", &step_notation, players, .player_count = 1,
               .level_player_count = 1,
               .pace = {0.2, .refutation_plies = 5, .refutation_pause = 0.4}},
              {"black", N_("Black"), "black", &step_notation, players, .player_count = 1,
               .level_player_count = 1,
               .pace = {0.2, .refutation_plies = INT32_MAX, .refutation_pause = 0.3}}},
    .controls = {.keys = {keypad_keys, KEYPAD_KEYS},
                 .keys_on_move = keypad_keys_on_move,
                 .press = king_press,
                 .click = king_click,
                 .type = king_type,
                 .pad = king_pad,
                 .in_view = king_in_view,
                 .takes_pencil = takes_pencil},
    .usual_role = ROLE_FIRST,
    .frozen = &maze_frozen,
    .grading = &maze_grading,
    .dealing = &maze_dealing,
    .variant = &race_variant,
    .editable_boards = maze_editable_boards,
    .editable_count = MAZE_EDITABLE_BOARDS,
    .position_size = sizeof(MazeGame),
    .square_words = &maze_square_words,
    .start_type = &maze_start_type,
    .begin = begin,
    .free = free_position,
    .migrate = maze_migrate,
    .check = check,
    .apply = apply,
    .undo = undo,
    .piece = piece,
    .best_result = best_result,
    .think = think,
    .hint = maze_hint,
    .explain = maze_explain,
    .study = maze_study,
    .tile = maze_tile,
    .legend = maze_legend,
    .say = {[TOPIC_BRIEF] = say_brief,
            [TOPIC_TAG] = say_tag,
            [TOPIC_COMMENTARY] = maze_value,
            [TOPIC_VERDICT] = maze_verdict,
            [TOPIC_CAPTION] = maze_caption,
            [TOPIC_PROMPT] = maze_prompt,
            [TOPIC_GOAL] = maze_goal,
            [TOPIC_POSITION] = king_position,
            [TOPIC_DIAGRAM] = maze_diagram,
            [TOPIC_START_DIAGRAM] = maze_diagram,
            [TOPIC_FILE] = say_file,
            [TOPIC_VALUE] = maze_value,
            [TOPIC_NUDGE] = maze_nudge,
            [TOPIC_ANSWER] = maze_answer,
            [TOPIC_MISTAKE] = maze_mistake,
            [TOPIC_SETBACK] = maze_setback,
            [TOPIC_POINT] = maze_point,
            [TOPIC_ENDING] = maze_say_ending},
};
