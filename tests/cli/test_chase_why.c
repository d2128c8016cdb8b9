/* Every line, claim, mark and hint about Chase, against the search that knows only the rules. */
#include "cli/chase_claims.h"

#include "games/chase/chase.h"
#include "games/chase/position.h"
#include "model/words.h"
#include "support/drawings.h"
#include "support/games.h"
#include "support/sandbox.h"

static bool is_in_a_line(const Mark *mark) {
    bool is_in = false;
    for (const PlayLine *line = about.step->lines;
         line < about.step->lines + about.step->line_count; line++) {
        for (int32_t ply = about.step->ply; ply < line->count; ply++) {
            is_in |= squares_equal(move_place(line->moves[ply]), mark->square) &&
                     line->moves[ply].number == mark->number;
        }
    }
    return is_in;
}

static void check_marks(void) {
    Phrase words = phrase("%s %s", about.step->lead.bytes, text_string(&about.step->claim));
    const PlayLine *line = &about.step->lines[0];
    int32_t lettered = 0;
    int32_t ply = 0;
    for (const Mark *mark = about.step->marks.items;
         mark < about.step->marks.items + about.step->marks.count; mark++) {
        REQUIRE((mark->kind != MARK_TOKEN && mark->kind != MARK_OPTION) || is_in_a_line(mark));
        REQUIRE(mark->kind != MARK_FRAME ||
                strstr(words, phrase("%d,%d", (int)mark->square.y, (int)mark->square.x)) != NULL);
        if (mark->kind == MARK_ORDER) {
            while (lettered == 0 && !squares_equal(move_place(line->moves[ply]), mark->square)) {
                ply++;
            }
            REQUIRE(mark->number == ++lettered && ply < line->count &&
                    squares_equal(move_place(line->moves[ply]), mark->square));
            ply += 2;
        }
    }
    REQUIRE((lettered > 0) == (about.step->key != NULL));
    /* Tokens in a row cannot be followed without the bans that they answer. */
    REQUIRE(lettered < 2 || strstr(words, "should") != NULL || strstr(words, "bans") != NULL);
    REQUIRE(about.step->marks.count > 0 || is_over(&about.shown) ||
            strstr(words, "can begin") != NULL);
    const Color ban = about.shown.ban != EMPTY ? about.shown.ban : about.shown.grid.ban;
    REQUIRE(ban == EMPTY || is_over(&about.shown) ||
            strchr(about.step->note.bytes, '0' + ban) != NULL);
}

static void check_explanation(Game *game, int32_t start_ply, const PlayLine *wrong_line) {
    Explanation explanation = {0};
    REQUIRE(explanation_make(&explanation, game, start_ply, wrong_line));
    REQUIRE(explanation.count >= LEAST_STEPS);
    REQUIRE(explanation.steps[0].retry_ply == wrong_line->count - 1);
    for (about.step = explanation.steps; about.step < explanation.steps + explanation.count;
         about.step++) {
        for (int32_t i = 0; i < about.step->line_count; i++) {
            about.lines[i][0] = about.played[0];
            for (int32_t ply = 0; ply < about.step->lines[i].count; ply++) {
                about.lines[i][ply + 1] =
                    position_after(about.lines[i][ply], about.step->lines[i].moves[ply]);
            }
            REQUIRE(alice_wins(end_of(i)) == (about.step->lines[i].result == RESULT_FIRST_WINS));
        }
        about.shown = about.lines[0][about.step->ply];
        check_line(&chase_checker, 0, about.step->lead.bytes);
        check_line(&chase_checker, 0, text_string(&about.step->claim));
        check_marks();
    }
    explanation_free(&explanation);
}

static void check_hint(const Game *game) {
    const Scene scene = {game, .hint_step = HINT_NUDGE, .hint = chase_type.hint(game)};
    Phrase words = scene_say(&scene, TOPIC_NUDGE);
    const Square spot = scene.hint.spots[0];
    about.shown = about.played[game->ply];
    check_line(&chase_checker, 0, words);
    REQUIRE(scene.hint.spot_count == 1 && scene_tile(&scene, spot).frame == FRAME_HINT);
    ASSERT_HAS(words, phrase("%d,%d", (int)spot.y, (int)spot.x));
}

static void check_mistake(Game *game) {
    PlayLine wrong_line = play_line_of(game, game->ply);
    Phrase words = game_say(game, TOPIC_MISTAKE);
    about.shown = about.played[game->ply - 1];
    about.wrong = about.played[game->ply].ban;
    check_line(&chase_checker, 0, words);
    if (about.wrong != EMPTY) {
        const Move reply = game_computer_move(game);
        ASSERT_HAS(words, phrase("put %d at %d,%d", reply.number, reply.y, reply.x));
    }
    check_explanation(game, 0, &wrong_line);
    play_line_free(&wrong_line);
}

static Move careless_move(const Game *game, Random *random) {
    const Move move = {(int16_t)random_between(random, 1, game->geometry.columns),
                       (int16_t)random_between(random, 1, game->geometry.rows),
                       (Color)random_between(random, 1, COLORS)};
    const Move tried = game->ply % 2 == 0 ? (Move){.number = move.number} : move;
    return game_check(game, tried) == NULL ? tried : game_best_move(game);
}

/* From the start, and through one careless game and one of best play. */
static void check_game(Game game, Random *random) {
    const int32_t mark = phrases_mark();
    setup_seat(&game.setup, (Role)random_below(random, SIDES));
    about.played[0] = (Position){.grid = chase_now(&game)};
    file_put("game.parity", game_say(&game, TOPIC_FILE));
    for (int32_t careless = 0; careless < 2 && !is_over(about.played); careless++) {
        for (game_seek(&game, 0); !game_over(&game);) {
            const Move move = careless ? careless_move(&game, random) : game_best_move(&game);
            check_hint(&game);
            if (game.ply <= 1 && !careless) {
                check_explanation(&game, game.ply, &(PlayLine){0});
            }
            about.played[game.ply + 1] = position_after(about.played[game.ply], move);
            game_play(&game, move);
            if (alice_wins(&about.played[game.ply]) != alice_wins(&about.played[game.ply - 1])) {
                check_mistake(&game);
            }
        }
        check_line(&chase_checker, 0, careless ? "" : game_say(&game, TOPIC_POINT));
    }
    game_free(&game);
    phrases_release(mark);
}

START_TEST(graded_boards_are_explained_truly) {
    const Setup setup = setup_of_best_players(&chase_type);
    Random random = {37};
    for (int32_t i = 0; i < sample_size(500); i++) {
        check_game(game_new(&setup, chase_type.grading->make(i % GRADES + 1, (uint64_t)i)),
                   &random);
    }
}
END_TEST

START_TEST(every_sentence_is_said_of_some_board_and_is_true) {
    const Setup setup = setup_of_best_players(&chase_type);
    Random random = {38};
    for (int32_t i = 0; i < 600; i++) {
        const BoardDrawing drawing = random_chase_board(&random, 3, 3);
        check_game(game_new(&setup, i % 5 == 0
                                        ? chase_type.grading->make(i / 5 % 7 + 1, (uint64_t)i)
                                        : drawing.editable->open(&drawing).start),
                   &random);
    }
    require_all_seen(&chase_checker);
}
END_TEST

TEST_GROUP(chase_why, graded_boards_are_explained_truly,
           every_sentence_is_said_of_some_board_and_is_true)
