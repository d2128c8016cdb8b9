#include "games/coloring/coloring.h"

#include "games/coloring/coach.h"
#include "games/coloring/explain.h"
#include "games/coloring/frozen.h"
#include "games/coloring/grid.h"
#include "games/coloring/habits.h"
#include "games/coloring/look.h"
#include "games/coloring/opponents.h"
#include "games/coloring/secret.h"
#include "games/coloring/start.h"
#include "games/coloring/tiles.h"
#include "games/common/alice_bob.h"

#include <stdlib.h>

enum { USUAL_SIZE = 5 };

static void begin(Game *game) {
    Board *board = board_of(game);
    coloring_lay_out(game->start.value, board);
    for (int32_t i = 0; i < board->filled; i++) {
        const Cell cell = board->placed[i];
        checkerboard_count(&coloring_of(game)->tally, (Token){cell, board->colors[cell]}, 1);
    }
    game->geometry = (Geometry){.columns = board->size,
                                .rows = board->size,
                                .tiled = true,
                                .home = square_of(board, board_first_empty(board))};
    game->plies_before_start = 2 * board->filled;
    game->last_turn = board_area(board);
}

static void free_position(void *position) {
    Coloring *coloring = position;
    board_free(&coloring->board);
    bob_free(&coloring->bob);
    analysis_free(&coloring->analysis);
    coloring_forget(coloring);
}

static Token token_of(const Game *game, Move move) {
    return (Token){cell_at(board_of(game), move_place(move)), move.number};
}

static Placement placement(const Game *game, Move move) {
    return game_to_move(game) == SIDE_FIRST
               ? PLACE_LEGAL
               : board_check(board_of(game), token_of(game, move), coloring_ban(game));
}

static Phrase check(const Game *game, Move move) {
    switch (placement(game, move)) {
    case PLACE_BANNED:
        return phrase(_("Alice banned %d, so Bob must play another color"), move.number);
    case PLACE_TAKEN:
        return phrase(_("row %d, column %d is taken, and Bob needs an empty cell"), move.y, move.x);
    case PLACE_LEGAL:
        break;
    }
    return NULL;
}

static MoveEffect effect(const Scene *scene, Move move) {
    const Game *game = scene->game;
    if (placement(game, move) != PLACE_LEGAL) {
        return placement(game, move) == PLACE_BANNED ? (MoveEffect){_("banned"), true}
                                                     : (MoveEffect){_("cell taken"), false};
    }
    if (game_to_move(game) == SIDE_FIRST) {
        return (MoveEffect){"", false};
    }
    const bool fits =
        colors_have(board_fitting(board_of(game), token_of(game, move).cell), move.number);
    return (MoveEffect){fits ? _("fits") : _("conflict"), false};
}

static ControlPad pad(const Scene *scene) {
    ControlPad controls = alice_bob_pad(scene, effect);
    if (coloring_has_habit(scene->game)) {
        alice_bob_offer_to_try(&controls);
    }
    return controls;
}

/* Only a habit's answer can be foretold. */
static Intent press(const Scene *scene, Action action) {
    return (coloring_has_habit(scene->game) ? alice_bob_press_or_try : alice_bob_press)(scene,
                                                                                        action);
}

static Intent type_line(const Scene *scene, Reader *reader, const char *line) {
    return coloring_has_habit(scene->game) ? alice_bob_type_try(scene, reader, line)
                                           : (Intent){.kind = INTENT_NONE};
}

static EndState apply(Game *game, Move move) {
    if (game_to_move(game) == SIDE_FIRST) {
        Coloring *coloring = coloring_of(game);
        const bool was_analyzed = coloring->found.analyzed;
        coloring_forget(coloring);
        coloring->has_findings = coloring->found.knows_bans_before = was_analyzed;
        coloring->found.bans_before = coloring->analysis.trapping;
        board_place(board_of(game), token_of(game, move));
        checkerboard_count(&coloring->tally, token_of(game, move), 1);
    }
    return board_over(board_of(game)) ? GAME_IS_FINISHED : GAME_IS_OPEN;
}

static void undo(Game *game, Move move) {
    if (game_to_move(game) == SIDE_SECOND) {
        checkerboard_count(&coloring_of(game)->tally, token_of(game, move), -1);
        board_take_back(board_of(game));
        coloring_forget(coloring_of(game));
    }
}

static Result best_result(const Game *game) {
    if (board_over(board_of(game))) {
        return board_of(game)->conflicts > 0 ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
    }
    if (coloring_has_habit(game)) {
        return coloring_plan(game)->turns > 0 ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
    }
    const Analysis *analysis = coloring_analysis(game);
    const Color ban = coloring_ban(game);
    const bool bob_wins = ban == EMPTY ? analysis->bob_wins : !colors_have(analysis->winning, ban);
    return bob_wins ? RESULT_SECOND_WINS : RESULT_FIRST_WINS;
}

static bool is_decided(const Game *game, int32_t from_ply) {
    return setup_solver(&game->setup) == SIDE_FIRST && !coloring_has_habit(game) &&
           (game->ply - 1) / SIDES * SIDES >= from_ply && coloring_is_trapped(game);
}

/* Bob could put it off, but he has to fill the trap some time, so he is shown doing it now. */
static Move spring_trap(const Game *game) {
    return game_to_move(game) == SIDE_FIRST
               ? (Move){.number = coloring_last_ban(game)}
               : token_move(board_of(game), trap_token(coach_sprung_trap(game)));
}

static int32_t plies_to_spring(const Game *game) {
    return SIDES * coach_sprung_trap(game)->length;
}

static const PlayOut play_out = {
    is_decided, N_("He has to fill it sooner or later. Press Enter to see it now."), spring_trap,
    plies_to_spring};

static Move think(const Game *game, int32_t player) {
    Coloring *coloring = coloring_of(game);
    Board *board = &coloring->board;
    if (game_to_move(game) == SIDE_FIRST && player == ALICE_PERFECT && coloring_has_habit(game) &&
        coloring_plan(game)->turns > 0) {
        return (Move){.number = coloring_plan(game)->ban};
    }
    if (game_to_move(game) == SIDE_FIRST) {
        return (Move){
            .number = alice_move((AliceKind)player, game->setup.seed, board, &coloring->analysis)};
    }
    if (player >= BOB_KINDS) {
        return token_move(board, coloring_habit_move(game, coloring_ban(game)));
    }
    coloring->bob.kind = (BobKind)player;
    coloring->bob.seed = game->setup.seed;
    return token_move(board, bob_move(&coloring->bob, board, coloring_ban(game),
                                      coloring->found.analyzed ? &coloring->analysis : NULL));
}

static Phrase start_name(int32_t index) {
    return phrase("%d×%d", index + SIZE_LEAST, index + SIZE_LEAST);
}

static Start make_start(int32_t index, Role role) {
    (void)role;
    return coloring_empty_start(index + SIZE_LEAST);
}

void coloring_start(Game *game, int32_t size) {
    const Setup setup = setup_of_best_players(&coloring_type);
    *game = game_new(&setup, coloring_empty_start(size));
}

static Phrase say_brief(const Scene *scene) {
    return start_name(board_of(scene->game)->size - SIZE_LEAST);
}

static Phrase say_position(const Scene *scene) {
    return phrase("%dx%d", board_of(scene->game)->size, board_of(scene->game)->size);
}

static Phrase say_file(const Scene *scene) {
    Text rows = {0};
    grid_write_rows(board_of(scene->game), "", &rows);
    return text_to_phrase(&rows);
}

static Phrase say_file_omits(const Scene *scene) {
    const Color ban = coloring_ban(scene->game);
    return ban != EMPTY
               ? phrase(_("this level is Bob's to win, and he is to move with %d banned; a "
                          "grid cannot say that, so analyze lets Alice ban again"),
                        ban)
               : "";
}

static Phrase say_start(const Scene *scene) {
    return scene->game->plies_before_start > 0 ? coloring_diagram(scene) : "";
}

static Phrase say_prompt(const Scene *scene) {
    const Color ban = coloring_ban(scene->game);
    const bool named = alice_bob_needs_name(scene);
    if (coloring_has_habit(scene->game)) {
        return habit_prompt(scene);
    }
    if (scene_side(scene) == SIDE_FIRST && scene->board_is_shown && secret_is_shown(scene->game)) {
        return _("Nobody can beat this Bob. Try!");
    }
    if (scene_side(scene) == SIDE_FIRST) {
        return named ? _("Alice, ban a color.") : _("Ban a color.");
    }
    return ban == EMPTY ? _("Alice is choosing.")
                        : phrase(named ? _("Bob, put %d or %d on an empty cell.")
                                       : _("Put %d or %d on an empty cell."),
                                 ban == 1 ? 2 : 1, ban == 3 ? 2 : 3);
}

static const char *say_goal(const Scene *scene) {
    if (scene->viewer == ROLE_BOTH) {
        return _(coloring_type.goal);
    }
    return scene->viewer == ROLE_FIRST
               ? _("Bob must play one of the other two. You win if he puts "
                   "equal colors side by side, and lose if he fills the grid.")
               : _("Fill the grid, and never put equal colors side by side.");
}

static Phrase say_opponent(const Scene *scene) {
    Phrase words = coloring_has_habit(scene->game) ? habit_words(scene) : secret_words(scene);
    return *words != '\0' && !scene->board_is_shown && scene->game->ply == 0
               ? phrase(_("%s A cell is dark if its row plus its column is even, and otherwise "
                          "light."),
                        words)
               : words;
}

/* An empty grid shows nothing of the game, so a small one is pictured two thirds played. */
static int32_t pictured_ply(const Game *game, PicturePurpose what) {
    enum { MOST_CELLS_PLAYED = 100 };
    if (what == PICTURE_OF_REPLAY) {
        return game->count * 2 / 3;
    }
    return game->last_turn <= MOST_CELLS_PLAYED ? SIDES * (game->last_turn * 2 / 3) : 0;
}

static const PlayerWords bobs[BOB_KINDS + HABITS] = {
    {N_("Reckless"), N_("Reckless Bob"),
     N_("Reckless Bob plays any move that makes no conflict right away.")},
    {N_("Wary"), N_("Wary Bob"),
     N_("Wary Bob also avoids leaving a cell with only one color that fits.")},
    {N_("Greedy"), N_("Greedy Bob"),
     N_("Greedy Bob takes the first cell that fits, with the lowest color.")},
    {N_("Sly"), N_("Sly Bob"),
     N_("Sly Bob tries to slip once if you vary your colors, and repairs it if you let him.")},
    {N_("Cunning"), N_("Cunning Bob"),
     N_("Cunning Bob fences off regions with different colors, and tries to slip once in one.")},
    {N_("Checkerboard"), N_("Checkerboard Bob"),
     N_("Checkerboard Bob plays the winning strategy. He cannot be beaten.")},
    {N_("Perfect"), N_("Perfect Bob"),
     N_("Perfect Bob picks freely among the safe moves. He cannot be beaten.")},
    {.title = N_("Counting Bob"),
     N_("He numbers the cells 1, 2, 3, 1, 2, 3, along the top row and back along the next. If you "
        "ban that number, he plays the next.")},
    {.title = N_("First-fit Bob"),
     N_("He takes the first empty cell, and the lowest color that fits there.")},
    {.title = N_("Dark-first Bob"),
     N_("He fills the dark cells first, with 1, or with 3 if you ban 1. Then the light ones, with "
        "2 or whatever fits.")},
    {.title = N_("Row-by-row Bob"),
     N_("He puts 1 on dark or 2 on light, one row at a time. If the rest of that row needs the "
        "banned color, he plays 3.")},
    {.title = N_("Nearsighted Bob"),
     N_("He puts 1 on dark or 2 on light, but sees only the first three empty cells. If they all "
        "need the banned color, he plays 3.")},
    {.title = N_("Half-by-half Bob"),
     N_("He puts 1 on dark or 2 on light, top half first, and 3 if the rest of that half needs the "
        "banned color. After his first 3, he looks at the whole grid.")},
};

static const PlayerWords alices[ALICE_KINDS] = {
    {N_("Random"), N_("Random Alice"), N_("Random Alice bans any color.")},
    {N_("Stubborn"), N_("Stubborn Alice"), N_("Stubborn Alice bans one color throughout.")},
    {NC_("Alice", "Perfect"), N_("Perfect Alice"),
     N_("Perfect Alice takes every win, and otherwise sets the hardest problem.")},
};

const GameType coloring_type = {
    .name = "coloring",
    .title = N_("3-Coloring"),
    .menu_label = N_("Play 3-Coloring as Alice"),
    .menu_detail = N_("Ban a color each turn. You win if Bob puts equal colors side by side."),
    .goal =
        N_("Alice wins if Bob ever puts equal colors side by side. Bob wins by filling the grid."),
    .rules = N_(
        "Each turn Alice bans a color, and Bob puts one of the other two on an empty cell. Equal "
        "colors side by side are a conflict, and Alice wins. Bob wins by filling the grid."),
    .ideas =
        N_("Bob wins by a checkerboard: 1 on dark cells and 2 on light ones, and 3 once a shade is "
           "full. A region of empty cells is sound if the tokens around it fit a checkerboard of "
           "two colors. Bob wins exactly while every region is sound."),
    .typing = N_("2\tas Alice, ban color 2\n"
                 "2 3 4\tas Bob, put 2 at row 3, column 4\n"
                 "try 2\tsee how a Bob with a habit answers that ban\n"),
    .sides = {{"alice", N_("Alice"), "ban", &ban_notation, alice_names, alices, ALICE_KINDS,
               .usual_player = ALICE_PERFECT, .best_player = ALICE_PERFECT,
               .pictured_player = ALICE_RANDOM, .pace = {0.2, .refutation_plies = 1}},
              {"bob", N_("Bob"), "put", &token_notation, bob_names, bobs, BOB_KINDS,
               .usual_player = BOB_SLY, .best_player = BOB_PERFECT, .pictured_player = BOB_WARY,
               .level_player_count = HABITS,
               .pace = {0.25, .refutation_plies = INT32_MAX, .refutation_pause = 0.08}}},
    .controls = {{color_keys, COLORS},
                 press,
                 alice_bob_click,
                 type_line,
                 .pad = pad,
                 .in_view = coloring_in_view},
    .usual_role = ROLE_FIRST,
    .starts = {N_("Size"), N_("Choose it to type any size from 2 to 1000."),
               SIZE_MOST - SIZE_LEAST + 1, .usual = USUAL_SIZE - SIZE_LEAST, .setting = "size",
               .first_number = SIZE_LEAST, .typical = USUAL_SIZE - SIZE_LEAST, .name = start_name,
               .make = make_start, .keyword = "size", .prompt = N_("Size, 2 to 1000")},
    .opponents = &coloring_opponents,
    .play_out = &play_out,
    .frozen = &coloring_frozen,
    .position_size = sizeof(Coloring),
    .square_words = &coloring_square_words,
    .start_type = &coloring_start_type,
    .begin = begin,
    .free = free_position,
    .check = check,
    .apply = apply,
    .undo = undo,
    .best_result = best_result,
    .think = think,
    .hint = coloring_hint,
    .study = coloring_study,
    .tile = coloring_tile,
    .legend = coloring_legend,
    .pictured_ply = pictured_ply,
    .say = {[TOPIC_BRIEF] = say_brief,
            [TOPIC_TAG] = say_brief,
            [TOPIC_REMINDER] = alice_bob_reminder,
            [TOPIC_GOAL] = say_goal,
            [TOPIC_OPPONENT] = say_opponent,
            [TOPIC_CAPTION] = secret_words,
            [TOPIC_DECIDED] = coach_decided,
            [TOPIC_POSITION] = say_position,
            [TOPIC_DIAGRAM] = coloring_diagram,
            [TOPIC_START_DIAGRAM] = say_start,
            [TOPIC_LOOK] = coloring_look,
            [TOPIC_FILE] = say_file,
            [TOPIC_FILE_OMITS] = say_file_omits,
            [TOPIC_PROMPT] = say_prompt,
            [TOPIC_VALUE] = coloring_value,
            [TOPIC_NUDGE] = coloring_nudge,
            [TOPIC_ANSWER] = coloring_answer,
            [TOPIC_MISTAKE] = coloring_mistake,
            [TOPIC_ENDING] = coloring_ending,
            [TOPIC_LOSS] = coloring_loss},
};
