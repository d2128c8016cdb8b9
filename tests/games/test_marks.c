/* The marks on a bounded board, against what its pieces alone imply, in seeded random games. */
#include "app/driver.h"

#include "base/colors.h"
#include "base/random.h"
#include "games/chase/chase.h"
#include "games/coloring/coloring.h"
#include "games/coloring/tiles.h"
#include "games/common/king_steps.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "model/place.h"
#include "model/words.h"

static const char chase_board[] = "row 1...#\nrow ..2..\nrow #...1";
static const char maze_map[] = "row ..W.#.B*\nrow .+.....*\nrow ...-#..*\nrow #......*";
static const Square beside[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static int32_t area_of(const Game *game) {
    return game->geometry.columns * game->geometry.rows;
}

static Square nth_square(const Game *game, int32_t index) {
    return (Square){index % game->geometry.columns + 1, index / game->geometry.columns + 1};
}

/* A square off the board is blank. */
static Tile tile_at(const Scene *scene, Square square) {
    const Geometry *geometry = &scene->game->geometry;
    const bool inside = square.x >= 1 && square.x <= geometry->columns && square.y >= 1 &&
                        square.y <= geometry->rows;
    return inside ? scene->game->setup.type->tile(scene, square) : (Tile){0};
}

static Color color_of(Tile tile) {
    return tile.shape >= SHAPE_1 && tile.shape <= SHAPE_3 ? (Color)(tile.shape - SHAPE_1 + 1)
                                                          : EMPTY;
}

static bool is_lit(Tile tile) {
    return tile.ground == STYLE_LIT || tile.ground == STYLE_LIT_ODD;
}

static int32_t count_of(const char *text, char mark) {
    int32_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == mark;
    }
    return count;
}

static void play_at_random(Game *game, Random *random) {
    Move move;
    int32_t moves = 0;
    while (nth_move(game, moves, &move)) {
        moves++;
    }
    do {
        nth_move(game, random_below(random, moves), &move);
    } while (game_check(game, move) != NULL);
    game_play(game, move);
}

/* Calls `check` on each position of some random games, the last one too. */
static void visit_positions(const GameType *type, const char *start, void (*check)(Scene *scene)) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = random_stream(seed, 0);
        Game game = start_game(type, start, seed);
        for (bool going = true; going;) {
            Scene scene = {&game, .viewer = (Role)(seed % 3)};
            type->study(&scene);
            check(&scene);
            going = !game_over(&game) && game.ply < 40;
            if (going) {
                play_at_random(&game, &random);
            }
        }
        game_free(&game);
    }
}

static ColorSet colors_around(const Scene *scene, Square square) {
    ColorSet colors = 0;
    for (int32_t i = 0; i < COUNT_OF(beside); i++) {
        const Tile tile = tile_at(scene, (Square){square.x + beside[i].x, square.y + beside[i].y});
        colors |= color_bit(color_of(tile)) & ALL_COLORS;
    }
    return colors;
}

static int32_t conflicts_seen;

static void check_tokens(Scene *scene) {
    const Game *game = scene->game;
    const Square last =
        game->ply >= 2 ? move_place(game->moves[game->ply - 1 - game->ply % 2]) : (Square){0};
    int32_t conflicts = 0;
    for (int32_t i = 0; i < area_of(game); i++) {
        const Square square = nth_square(game, i);
        const Tile tile = tile_at(scene, square);
        const Color color = color_of(tile);
        const bool conflict = color != EMPTY && colors_have(colors_around(scene, square), color);
        REQUIRE(color == EMPTY || (tile.frame == FRAME_CONFLICT) == conflict);
        REQUIRE(color == EMPTY || (int32_t)tile.ground == STYLE_TOKEN_1 + color - 1);
        REQUIRE((tile.frame == FRAME_LAST) == (squares_equal(square, last) && !conflict));
        conflicts += conflict;
    }
    REQUIRE(count_of(scene_say(scene, TOPIC_DIAGRAM), '!') == conflicts);
    conflicts_seen += conflicts;
}

START_TEST(a_token_is_marked_just_when_it_is_in_conflict_or_the_last) {
    visit_positions(&coloring_type, "size 4", check_tokens);
    ck_assert_int_gt(conflicts_seen, 0);
    conflicts_seen = 0;
    visit_positions(&chase_type, chase_board, check_tokens);
    ck_assert_int_gt(conflicts_seen, 0);
}
END_TEST

/* What the diagram tells a listener of an empty cell, as "2,3 takes 1 3". */
static const char *told_of(const Scene *scene, Square square, ColorSet fitting) {
    const char *told = phrase("%s takes", place_as_typed(scene->game, square));
    for (Color color = 1; color <= COLORS; color++) {
        told = phrase("%s%s", told, colors_have(fitting, color) ? phrase(" %d", color) : "");
    }
    return told;
}

static void check_empty_cells(Scene *scene) {
    const Game *game = scene->game;
    scene->reach = 20;
    const char *diagram = scene_say(scene, TOPIC_DIAGRAM);
    const char *others = strstr(diagram, "Other cells");
    int32_t closed = 0;
    for (int32_t i = 0; i < area_of(game); i++) {
        const Square square = nth_square(game, i);
        const Tile tile = tile_at(scene, square);
        if (tile.ground == STYLE_PLAIN || color_of(tile) != EMPTY) {
            continue;
        }
        const ColorSet fitting = colors_allowed(EMPTY) & (ColorSet)~colors_around(scene, square);
        REQUIRE(tile.pencil == fitting);
        REQUIRE((tile.frame == FRAME_CONFLICT) == (fitting == 0));
        REQUIRE(!game_over(game) || !is_lit(tile));
        if (!game_over(game)) {
            const char *told = told_of(scene, square, fitting);
            const char *at = strstr(diagram, told);
            REQUIRE(at != NULL && strchr(";.", at[strlen(told)]) != NULL);
            REQUIRE(is_lit(tile) == (others == NULL || at < others));
            closed += !is_lit(tile);
        }
    }
    REQUIRE((others != NULL) == (closed > 0));
}

START_TEST(a_chase_cell_shows_and_tells_the_colors_that_no_neighbor_has) {
    visit_positions(&chase_type, chase_board, check_empty_cells);
}
END_TEST

/* The first step marks the spots to look at, and the second the place of the move. */
static void check_hint(Scene *scene) {
    const Game *game = scene->game;
    const GameType *type = game->setup.type;
    if (game_over(game)) {
        return;
    }
    const Side side = game_to_move(game);
    scene->hint = type->hint(game);
    const Square answer = notation_of(game, game->ply) == &step_notation
                              ? square_after(type->piece(game, side), move_step(scene->hint.move))
                              : move_place(scene->hint.move);
    for (HintStep step = HINT_NONE; step <= HINT_ANSWER; step++) {
        scene->hint_step = step;
        type->study(scene);
        for (int32_t i = 0; i < area_of(game); i++) {
            const Square square = nth_square(game, i);
            const Tile tile = tile_at(scene, square);
            const bool is_spot =
                (scene->hint.spot_count > 0 && squares_equal(square, scene->hint.spots[0])) ||
                (scene->hint.spot_count > 1 && squares_equal(square, scene->hint.spots[1]));
            const bool is_answer = step == HINT_ANSWER && squares_equal(square, answer);
            const bool in_row = type == &coloring_type && step == HINT_NUDGE &&
                                scene->hint.spot_count == 0 && square.y == answer.y;
            /* A cell with one color left is lit, in place of frames on the tokens. */
            const bool covered = type == &coloring_type && is_spot && step != HINT_NONE &&
                                 coloring_shown_trap(scene)->length == 1;
            /* The end of a proof has the frame of a conflict. */
            const bool clashes = is_spot && tile.frame == FRAME_CONFLICT;
            const bool must = is_answer || (is_spot && step == HINT_NUDGE);
            const bool may = must || in_row || (is_spot && step == HINT_ANSWER);
            REQUIRE(tile.frame == FRAME_HINT ? may : !must || covered || clashes);
        }
    }
}

START_TEST(a_hint_marks_its_spots_and_then_its_answer_and_nothing_else) {
    visit_positions(&coloring_type, "size 4", check_hint);
    visit_positions(&chase_type, chase_board, check_hint);
    visit_positions(&maze_type, maze_map, check_hint);
}
END_TEST

static void check_maze(Scene *scene) {
    static const char ground[] = "#......*...-#..*.+.....*....#..*"; /* from the bottom */
    const Game *game = scene->game;
    const Square white = maze_type.piece(game, SIDE_FIRST);
    const Square black = maze_type.piece(game, SIDE_SECOND);
    for (int32_t i = 0; i < area_of(game); i++) {
        const Square square = nth_square(game, i);
        const Tile tile = tile_at(scene, square);
        const bool taken = squares_equal(square, white) || squares_equal(square, black);
        REQUIRE((tile.ground == STYLE_WALL) == (ground[i] == '#'));
        REQUIRE((tile.ground == STYLE_PRIZE) == (ground[i] == '*' && taken));
        REQUIRE((tile.shape == SHAPE_FLAG) == (ground[i] == '*' && !taken));
        REQUIRE((tile.shape == SHAPE_WHITE_DOT) == (ground[i] == '+' && !taken));
        REQUIRE((tile.shape == SHAPE_BLACK_DOT) == (ground[i] == '-' && !taken));
        REQUIRE(ground[i] != '.' ||
                (tile.ground == checkered(STYLE_FLOOR, square) && tile.shape == SHAPE_NONE));
        REQUIRE(tile.frame == FRAME_NONE && *tile.labels[0] == '\0' && *tile.labels[1] == '\0');
    }
}

START_TEST(a_maze_shows_its_ground_and_nothing_else) {
    visit_positions(&maze_type, maze_map, check_maze);
}
END_TEST

START_TEST(a_mazes_goal_explains_one_sided_squares_only_if_it_has_some) {
    static const char *const maps[] = {"row W..B*\nrow ..#.*", "row W+.B*\nrow ..#.*",
                                       "row W..B*\nrow .-#.*"};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        Game game = start_game(&maze_type, maps[i], 0);
        ck_assert((strstr(game_say(&game, TOPIC_GOAL), "A dot") != NULL) == (i > 0));
        game_free(&game);
    }
}
END_TEST

/* A key is shown as barred only if it is barred wherever the cursor stands. */
static void check_effects(Scene *scene) {
    const Game *game = scene->game;
    const int32_t last_naming = (game->ply - 1) / SIDES * SIDES;
    const uint8_t named = game->ply > 0 ? game->moves[last_naming].number : 0;
    const bool placing = game_to_move(game) == SIDE_SECOND;
    Move move;
    for (int32_t i = 0; !game_over(game) && nth_move(game, i, &move); i++) {
        scene->awaits_move = true;
        scene->viewer = ROLE_BOTH;
        scene->cursor = move_place(move);
        const Button button = game->setup.type->controls.pad(scene).buttons[move.number - 1];
        const bool legal = game_check(game, move) == NULL;
        const bool clashes =
            placing && colors_have(colors_around(scene, move_place(move)), move.number);
        REQUIRE(button.barred == (placing ? move.number == named : !legal));
        REQUIRE((strcmp(button.effect, "fits") == 0) == (placing && legal && !clashes));
        REQUIRE((strcmp(button.effect, "conflict") == 0) == (legal && clashes));
        REQUIRE((*button.effect == '\0') == (legal && !placing));
    }
}

START_TEST(each_number_key_tells_what_it_would_do) {
    visit_positions(&coloring_type, "size 4", check_effects);
    visit_positions(&chase_type, chase_board, check_effects);
}
END_TEST

static int32_t analyses_with_no_safe_move;

static void check_analysis_legend(Scene *scene) {
    bool drawn[3] = {0};
    bool listed[3] = {0};
    scene->analysis = true;
    coloring_type.study(scene);
    for (int32_t i = 0; i < area_of(scene->game); i++) {
        const Tile tile = tile_at(scene, nth_square(scene->game, i));
        drawn[0] |= tile.pencil != tile.picked;
        drawn[1] |= tile.frame == FRAME_HINT;
        drawn[2] |= is_lit(tile);
    }
    const Legend legend = coloring_type.legend(scene);
    for (int32_t i = 0; i < legend.count; i++) {
        listed[0] |= legend.entries[i].sample.pencil != 0;
        listed[1] |= legend.entries[i].sample.frame == FRAME_HINT;
        listed[2] |= is_lit(legend.entries[i].sample);
    }
    REQUIRE(memcmp(drawn, listed, sizeof drawn) == 0);
    analyses_with_no_safe_move += !drawn[0] && !game_over(scene->game);
}

START_TEST(the_legend_of_a_grids_analysis_lists_the_marks_that_are_drawn) {
    visit_positions(&coloring_type, "size 4", check_analysis_legend);
    ck_assert_int_gt(analyses_with_no_safe_move, 0);
}
END_TEST

static void check_read_back(Scene *scene) {
    const Game *game = scene->game;
    const GameType *type = game->setup.type;
    if (game_over(game) || (type == &chase_type && game_to_move(game) == SIDE_SECOND)) {
        return;
    }
    const char *const files[] = {scene_say(scene, TOPIC_FILE), scene_say(scene, TOPIC_DIAGRAM)};
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        Reader reader;
        const Start start = start_of(type->start_type, NULL);
        Phrase error = "";
        reader_from_memory(&reader, "f", files[i], strlen(files[i]));
        start.type->read_file(start.value, &reader);
        ck_assert_msg(reader_close(&reader, &error), "%s in:\n%s", error, files[i]);
        Game again = game_new(&scene->game->setup, start);
        ck_assert_str_eq(game_say(&again, TOPIC_DIAGRAM), files[1]);
        game_free(&again);
    }
}

START_TEST(a_position_in_play_reads_back_from_its_file_and_its_diagram) {
    visit_positions(&chase_type, chase_board, check_read_back);
    visit_positions(&maze_type, maze_map, check_read_back);
}
END_TEST

START_TEST(a_chess_diagram_has_its_pawns_and_its_letters) {
    Game game = start_game(&maze_type, "fen 8/k7/8/8/7p/7P/8/K7", 0);
    const char *diagram = game_say(&game, TOPIC_DIAGRAM);
    ASSERT_HAS(diagram, "      a  b  c  d  e  f  g  h\n  8:  .");
    ASSERT_HAS(diagram, "  7:  B  .");
    ASSERT_HAS(diagram, "  4:  .  .  .  .  .  .  +  p\n  3:  .  .  .  .  .  .  -  P\n");
    game_free(&game);
}
END_TEST

TEST_GROUP(marks, a_token_is_marked_just_when_it_is_in_conflict_or_the_last,
           a_chase_cell_shows_and_tells_the_colors_that_no_neighbor_has,
           a_hint_marks_its_spots_and_then_its_answer_and_nothing_else,
           a_maze_shows_its_ground_and_nothing_else,
           a_mazes_goal_explains_one_sided_squares_only_if_it_has_some,
           each_number_key_tells_what_it_would_do,
           the_legend_of_a_grids_analysis_lists_the_marks_that_are_drawn,
           a_position_in_play_reads_back_from_its_file_and_its_diagram,
           a_chess_diagram_has_its_pawns_and_its_letters)
