#include "support/testing.h"

#include "engine/chase/difficulty.h"
#include "games/chase/chase.h"
#include "model/record.h"
#include "support/chase_oracle.h"
#include "support/games.h"
#include "support/sandbox.h"

#include <stdlib.h>

enum { LEVELS_MOST = 100, SYMMETRIES = 8, RENAMINGS = 6 };

/* A chapter is a lesson's number without its last digit. */
enum { CHAPTER_OF_BOB = 15, CHAPTER_LONG = 21 };
static const int32_t chapter_of[] = {
    [IDEA_LAST_COLOR] = 3,     [IDEA_FORK] = 4,          [IDEA_COUNT_BACK] = 5,
    [IDEA_SHUT_THE_DOOR] = 12, [IDEA_KEEP_IN_HAND] = 13, [IDEA_SQUEEZE] = 14};

typedef struct {
    Path name;
    Game game;
    int32_t chapter;
} Lesson;

static Lesson lessons[LEVELS_MOST];

static int32_t open_lessons(void) {
    Strings paths = {0};
    int32_t count = 0;
    list_levels(&paths);
    for (int32_t i = 0; i < paths.count; i++) {
        if (strstr(file_get(paths.items[i]), "\ngame chase\n") != NULL) {
            ck_assert_int_lt(count, LEVELS_MOST);
            Lesson *lesson = &lessons[count++];
            lesson->chapter = (int32_t)strtol(strrchr(paths.items[i], '/') + 1, NULL, 10) / 10;
            lesson->name = path_of("%s", store_name(paths.items[i]));
            lesson->game = open_level(lesson->name.text);
        }
    }
    strings_free(&paths);
    ck_assert_int_ge(count, 30);
    return count;
}

static void close_lessons(int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        game_free(&lessons[i].game);
    }
}

START_TEST(the_player_can_win_each_chase_level) {
    const int32_t count = open_lessons();
    for (const Lesson *lesson = lessons; lesson < lessons + count; lesson++) {
        const Side player = (Side)setup_role(&lesson->game.setup);
        ck_assert(!game_over(&lesson->game));
        ck_assert((player == SIDE_SECOND) == (lesson->chapter == CHAPTER_OF_BOB));
        ck_assert_msg(oracle_leader(&lesson->game) == player, "%s", lesson->name.text);
    }
    close_lessons(count);
}
END_TEST

/* Where a square goes: the bits of `symmetry` mirror, flip and transpose. */
static Square moved(const ChaseStart *start, Square at, int32_t symmetry) {
    const Square to = {symmetry & 1 ? start->columns + 1 - at.x : at.x,
                       symmetry & 2 ? start->rows + 1 - at.y : at.y};
    return symmetry & 4 ? (Square){to.y, to.x} : to;
}

/* Compares the boards alone: another last color or token does not make a new level. */
static bool maps_onto(const ChaseStart *a, const ChaseStart *b, int32_t symmetry,
                      const char *colors) {
    const Square size = moved(a, (Square){a->columns, a->rows}, symmetry & 4);
    bool same = size.x == b->columns && size.y == b->rows;
    for (int32_t i = 0; i < a->rows * a->columns && same; i++) {
        const Square from = {i % a->columns + 1, i / a->columns + 1};
        const Square to = moved(a, from, symmetry);
        const char mark = a->at[from.y - 1][from.x - 1];
        same =
            b->at[to.y - 1][to.x - 1] == (mark == '.' || mark == '#' ? mark : colors[mark - '1']);
    }
    return same;
}

static bool are_alike(const ChaseStart *a, const ChaseStart *b) {
    static const char *const renamings[RENAMINGS] = {"123", "132", "213", "231", "312", "321"};
    bool alike = false;
    for (int32_t i = 0; i < SYMMETRIES * RENAMINGS; i++) {
        alike = alike || maps_onto(a, b, i % SYMMETRIES, renamings[i / SYMMETRIES]);
    }
    return alike;
}

START_TEST(no_two_chase_levels_are_alike) {
    const ChaseStart board = chase_grid("1.#/..2", EMPTY, 0, 0);
    const ChaseStart turned = chase_grid(".3/../1#", EMPTY, 0, 0);
    ck_assert(are_alike(&board, &turned));
    const int32_t count = open_lessons();
    for (const Lesson *a = lessons; a < lessons + count; a++) {
        for (const Lesson *b = lessons; b < a; b++) {
            ck_assert_msg(!are_alike((&a->game)->start.value, (&b->game)->start.value), "%s is %s",
                          a->name.text, b->name.text);
        }
    }
    close_lessons(count);
}
END_TEST

/* Whether the idea settles a turn of the best line on which a color throws the win away. */
static bool line_needs(Game *game, ChaseIdea idea) {
    const ChaseGame *position = chase_game(game);
    for (; !game_over(game); game_play(game, game_computer_move(game))) {
        const Chase *chase = chase_of(game);
        if (!chase->bob_to_move &&
            chase_advice(position->solver, &position->arena, chase).idea == idea &&
            solver_winning_colors(position->solver, chase) != colors_allowed(chase->ban)) {
            return true;
        }
    }
    return false;
}

START_TEST(a_chase_chapter_needs_its_idea) {
    const int32_t count = open_lessons();
    for (ChaseIdea idea = IDEA_LAST_COLOR; idea <= IDEA_SQUEEZE; idea++) {
        int32_t found = 0;
        for (Lesson *lesson = lessons; lesson < lessons + count; lesson++) {
            if (lesson->chapter == chapter_of[idea]) {
                ck_assert_msg(line_needs(&lesson->game, idea), "%s", lesson->name.text);
                found++;
            }
        }
        ck_assert_int_ge(found, 3);
    }
    close_lessons(count);
}
END_TEST

START_TEST(bob_needs_only_moves_and_no_habit_wins_a_long_chase) {
    const int32_t count = open_lessons();
    for (const Lesson *lesson = lessons; lesson < lessons + count; lesson++) {
        const ChaseGame *game = chase_game(&lesson->game);
        const char *name = lesson->name.text;
        if (lesson->chapter == CHAPTER_OF_BOB) {
            ck_assert_msg(chase_has_only_moves(game->solver, &game->arena, &game->after[0], 2),
                          "%s", name);
        } else if (lesson->chapter == CHAPTER_LONG) {
            ck_assert_msg(!oracle_chase_habit(lesson->game.start.value), "%s", name);
        }
    }
    close_lessons(count);
}
END_TEST

TEST_GROUP(chase_levels, the_player_can_win_each_chase_level, no_two_chase_levels_are_alike,
           a_chase_chapter_needs_its_idea, bob_needs_only_moves_and_no_habit_wins_a_long_chase)
