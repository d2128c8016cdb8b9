#include "support/testing.h"

#include "engine/maze/difficulty.h"
#include "games/maze/maze.h"
#include "model/record.h"
#include "support/games.h"
#include "support/maze_oracle.h"
#include "support/sandbox.h"

enum { LEVELS_MOST = 100, SYMMETRIES = 8, TURN = 1, FLIP_X = 2, FLIP_Y = 4 };

typedef struct {
    Path name;
    MazeStart start;
    King human;
    int32_t goal;
    MazeIdea idea; /* of its chapter */
    bool opens_chapter;
} MazeLevel;

static MazeLevel levels[LEVELS_MOST];

static MazeIdea chapter_idea(const char *text) {
    static const char *const lines[] = {
        [MAZE_RUN] = "\nchapter run\n",
        [MAZE_OPPOSITION] = "\nchapter opposition\n",
        [MAZE_DISTANT_OPPOSITION] = "\nchapter distant-opposition\n",
        [MAZE_OUTFLANKING] = "\nchapter outflanking\n",
        [MAZE_CORRESPONDING] = "\nchapter corresponding-squares\n",
        [MAZE_MINED_SQUARE] = "\nchapter mined-square\n",
        [MAZE_TRIANGULATION] = "\nchapter triangulation\n",
        [MAZE_TWO_FLAGS] = "\nchapter two-flags\n",
    };
    for (MazeIdea idea = MAZE_RUN; idea <= MAZE_TWO_FLAGS; idea++) {
        if (strstr(text, lines[idea]) != NULL) {
            return idea;
        }
    }
    return MAZE_IDEA_NONE;
}

/* Fills `levels` in the order of the campaign, and returns how many there are. */
static int32_t read_levels(void) {
    Strings paths = {0};
    list_levels(&paths);
    int32_t count = 0;
    MazeIdea idea = MAZE_IDEA_NONE;
    for (int32_t i = 0; i < paths.count; i++) {
        const char *text = file_get(paths.items[i]);
        const bool opens_chapter = strstr(text, "\nchapter ") != NULL;
        idea = opens_chapter ? chapter_idea(text) : idea;
        Round round = open_round(store_name(paths.items[i]), 0);
        if (round.game.setup.type == &maze_type) {
            ck_assert_int_lt(count, LEVELS_MOST);
            levels[count++] = (MazeLevel){
                .name = path_of("%s", round.level.name),
                .start = *maze_start_of(&round.game),
                .human = round_solver(&round) == SIDE_FIRST ? WHITE : BLACK,
                .goal = round.attempt.goal_moves,
                .idea = idea,
                .opens_chapter = opens_chapter,
            };
        }
        round_free(&round);
    }
    strings_free(&paths);
    ck_assert_int_ge(count, 30);
    return count;
}

START_TEST(the_player_can_win_every_maze_level) {
    const int32_t count = read_levels();
    for (const MazeLevel *level = levels; level < levels + count; level++) {
        if (level->start.maze.is_race) {
            Game game = open_level(level->name.text);
            const Result asked = level->goal > 0 ? RESULT_DRAW : win_for((Side)level->human);
            ck_assert_msg(oracle_result(&game) == asked, "%s", level->name.text);
            game_free(&game);
            continue;
        }
        MazeOracle *oracle = maze_oracle_new(&level->start.maze);
        const King winner = maze_oracle_moves(oracle, &level->start.kings) >= 0 ? WHITE : BLACK;
        ck_assert(maze_oracle_allows(oracle, &level->start.kings));
        ck_assert_msg(winner == level->human, "%s is lost", level->name.text);
        ck_assert_msg((level->goal > 0) == (level->human == BLACK), "%s: goal", level->name.text);
        maze_oracle_free(oracle);
    }
}
END_TEST

static int32_t holding_steps(const MazeOracle *oracle, const Kings *kings) {
    int32_t count = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        count += maze_oracle_allows(oracle, &after) && maze_oracle_moves(oracle, &after) < 0;
    }
    return count;
}

START_TEST(a_level_for_black_asks_for_an_only_move_on_every_turn) {
    const int32_t count = read_levels();
    int32_t played = 0;
    for (const MazeLevel *level = levels; level < levels + count; level++) {
        if (level->human == WHITE || level->start.maze.is_race) {
            continue;
        }

        Game game = open_level(level->name.text);
        MazeOracle *oracle = maze_oracle_new(maze_of(&game));
        for (int32_t turn = 0; turn < level->goal; turn++) {
            ck_assert(!game_over(&game));
            ck_assert_msg(holding_steps(oracle, maze_kings(&game)) == 1, "%s", level->name.text);
            game_play(&game, game_computer_move(&game));
            game_play(&game, game_computer_move(&game));
        }
        maze_oracle_free(oracle);
        game_free(&game);
        played++;
    }
    ck_assert_int_ge(played, 5);
}
END_TEST

static Square image(const Maze *maze, Square square, int32_t symmetry) {
    const int64_t x = symmetry & FLIP_X ? maze->columns + 1 - square.x : square.x;
    const int64_t y = symmetry & FLIP_Y ? maze->rows + 1 - square.y : square.y;
    return symmetry & TURN ? (Square){y, x} : (Square){x, y};
}

static bool maps_onto(const MazeStart *from, const MazeStart *to, int32_t symmetry) {
    const Maze *maze = &from->maze;
    const int32_t area = maze->columns * maze->rows;
    bool same = area == to->maze.columns * to->maze.rows;
    for (King king = WHITE; king <= BLACK; king++) {
        same &= squares_equal(image(maze, from->kings.at[king], symmetry), to->kings.at[king]);
    }
    for (int32_t i = 0; same && i < area; i++) {
        const Square square = maze_square(maze, i);
        same = maze_mark(maze, square) == maze_mark(&to->maze, image(maze, square, symmetry));
    }
    return same;
}

static bool are_alike(const MazeStart *one, const MazeStart *other) {
    bool alike = false;
    for (int32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        alike |= maps_onto(one, other, symmetry);
    }
    return alike;
}

START_TEST(no_two_maze_levels_are_alike_up_to_symmetry) {
    const MazeStart upright = maze_drawn("W.B/#.*");
    const MazeStart turned = maze_drawn("#W/../*B");
    ck_assert(are_alike(&upright, &turned));
    const int32_t count = read_levels();
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; j < i; j++) {
            ck_assert_msg(!are_alike(&levels[i].start, &levels[j].start), "%s repeats %s",
                          levels[i].name.text, levels[j].name.text);
        }
    }
}
END_TEST

/* A chapter opens on its idea's smallest map, where a later idea may show in passing. */
START_TEST(a_maze_level_shows_the_idea_of_its_chapter_and_no_later_one) {
    const int32_t count = read_levels();
    int32_t shown[MAZE_TWO_FLAGS + 1] = {0};
    for (const MazeLevel *level = levels; level < levels + count; level++) {
        if (level->human == BLACK || level->idea == MAZE_IDEA_NONE) {
            continue;
        }
        MazeSolution *solution = maze_solve(&level->start.maze);
        MazeMeasurer gauge = maze_measurer(solution, &level->start.maze);
        const uint32_t ideas = maze_line_ideas(&gauge, &level->start.kings, MAZE_EVERY_MOVE);
        ck_assert_msg(ideas >> level->idea & 1, "%s misses its idea", level->name.text);
        ck_assert_msg(level->opens_chapter || ideas >> level->idea == 1, "%s needs a later idea",
                      level->name.text);
        shown[level->idea]++;
        maze_measurer_free(&gauge);
        maze_solution_free(solution);
    }
    for (MazeIdea idea = MAZE_RUN; idea <= MAZE_TWO_FLAGS; idea++) {
        ck_assert_int_ge(shown[idea], 4);
    }
}
END_TEST

TEST_GROUP(maze_levels, the_player_can_win_every_maze_level,
           a_level_for_black_asks_for_an_only_move_on_every_turn,
           no_two_maze_levels_are_alike_up_to_symmetry,
           a_maze_level_shows_the_idea_of_its_chapter_and_no_later_one)
