#include "games/chase/chase.h"

#include "games/chase/dealing.h"
#include "games/chase/editable.h"
#include "games/chase/explain.h"
#include "games/chase/frozen.h"
#include "games/chase/grading.h"
#include "games/chase/look.h"
#include "games/chase/reasons.h"
#include "games/chase/start.h"
#include "games/chase/tiles.h"
#include "games/chase/why.h"
#include "games/common/alice_bob.h"

static Phrase naming_effect(const Scene *scene, Color color) {
    const Chase after = chase_ban(chase_of(scene->game), color);
    if (!scene->analysis) {
        return "";
    }
    const int32_t turns = solver_turns(chase_game(scene->game)->solver, &after);
    return turns < 0 ? _("loses") : phrase(_("wins in %d"), turns);
}

static MoveEffect effect(const Scene *scene, Move move) {
    static const char *const refusals[] = {[REPLY_BANNED] = N_("banned"),
                                           [REPLY_TAKEN] = N_("not empty"),
                                           [REPLY_TOO_FAR] = N_("too far")};
    const Chase *chase = chase_of(scene->game);
    if (!chase->bob_to_move) {
        return chase_may_ban(chase, move.number)
                   ? (MoveEffect){naming_effect(scene, move.number), false}
                   : (MoveEffect){_("last ban"), true};
    }
    const Reply reply = reply_of(scene->game, move);
    const ReplyCheck verdict = chase_check(chase, reply);
    if (verdict != REPLY_LEGAL) {
        return (MoveEffect){_(refusals[verdict]), verdict == REPLY_BANNED};
    }
    return (MoveEffect){colors_have(chase_fitting(chase, reply.cell), move.number) ? _("fits")
                                                                                   : _("conflict"),
                        false};
}

static const char *say_bans_left(const Game *game) {
    const Color barred = chase_of(game)->ban;
    const Color low = colors_lowest(colors_allowed(barred));
    return lasting(phrase(_("%d or %d, try and a color"), low, color_third(barred, low)));
}

static ControlPad chase_pad(const Scene *scene) {
    ControlPad pad = alice_bob_pad(scene, effect);
    pad.tells_effects = true;
    if (scene_side(scene) == SIDE_FIRST) {
        alice_bob_offer_to_try(&pad);
        pad.typed = chase_of(scene->game)->ban != EMPTY ? say_bans_left(scene->game) : pad.typed;
    }
    return pad;
}

static Square home(const Game *game) {
    const Cells open = chase_of(game)->open;
    return chase_game(game)->arena.squares[open != 0 ? __builtin_ctz(open) : 0];
}

static void begin(Game *game) {
    ChaseGame *position = chase_game(game);
    const ChaseStart *start = game->start.value;
    position->after[0] = chase_start(start, &position->arena);
    position->solver = solver_new(&position->arena);
    game->geometry = (Geometry){start->columns, start->rows, .tiled = true, .home = home(game)};
    game->last_turn = position->arena.count;
}

static void free_position(void *position) {
    solver_free(((ChaseGame *)position)->solver);
}

static Phrase check(const Game *game, Move move) {
    const Chase *chase = chase_of(game);
    if (!chase->bob_to_move) {
        return chase_may_ban(chase, move.number)
                   ? NULL
                   : phrase(_("Alice banned %d last turn, and may not repeat it"), move.number);
    }
    switch (chase_check(chase, reply_of(game, move))) {
    case REPLY_BANNED:
        return phrase(_("Alice banned %d, so Bob must play another color"), move.number);
    case REPLY_TAKEN:
        return phrase(_("row %d, column %d is no empty cell, and Bob needs one"), move.y, move.x);
    case REPLY_TOO_FAR:
        return phrase(_("row %d, column %d is not beside Bob's last token, where he must play"),
                      move.y, move.x);
    case REPLY_LEGAL:
        break;
    }
    return NULL;
}

static EndState apply(Game *game, Move move) {
    ChaseGame *position = chase_game(game);
    const Chase *before = &position->after[game->ply - 1];
    position->after[game->ply] = before->bob_to_move
                                     ? chase_put(&position->arena, before, reply_of(game, move))
                                     : chase_ban(before, move.number);
    return chase_over(chase_of(game)) ? GAME_IS_FINISHED : GAME_IS_OPEN;
}

static Result best_result(const Game *game) {
    return solver_alice_wins(chase_game(game)->solver, chase_of(game)) ? RESULT_FIRST_WINS
                                                                       : RESULT_SECOND_WINS;
}

static Move think(const Game *game, int32_t player) {
    const ChaseLine line = chase_line_of(game);
    (void)player;
    return reply_move(line.arena, chase_line_best(&line));
}

static int32_t pictured_ply(const Game *game, PicturePurpose what) {
    return what == PICTURE_OF_REPLAY ? game->count * 2 / 3 : 0;
}

static Phrase say_tag(const Scene *scene) {
    (void)scene;
    return C_("tag of 7 columns", "chase");
}

static Phrase say_brief(const Scene *scene) {
    return phrase(plural("%d empty cell", "%d empty cells", scene->game->last_turn),
                  scene->game->last_turn);
}

static Phrase say_file(const Scene *scene) {
    const ChaseStart now = chase_now(scene->game);
    return chase_write(&now, "");
}

static Phrase say_file_omits(const Scene *scene) {
    const Chase *chase = chase_of(scene->game);
    return chase->bob_to_move
               ? phrase(_("this level is Bob's to win, and he is to move with %d banned; a board "
                          "cannot "
                          "say that, so analyze and chase give Alice another turn first"),
                        chase->ban)
               : "";
}

static const char *const players[] = {"perfect"};
const GameType chase_type = {
    .name = "chase",
    .title = N_("Chase"),
    .goal = N_(
        "Alice wins if Bob puts equal colors side by side, or leaves a cell that no color fits."),
    .rules =
        N_("Each turn Alice bans a color, but never the one that she banned last. Bob puts one "
           "of the other two on an empty cell beside his last token; if there is none, he may "
           "jump to any. He loses by putting equal colors side by side, or when an empty cell "
           "touches all three. He wins by filling the board."),
    .typing = N_("2\tas Alice, ban color 2\n"
                 "try 2\tsee Bob's replies to it first\n"
                 "2 3 4\tas Bob, put 2 at row 3, column 4\n"),
    .sides = {{"alice", N_("Alice"), "ban", &ban_notation, players, .player_count = 1,
               .pace = {0.4, .refutation_plies = INT32_MAX, .refutation_pause = 0.5}},
              {"bob", N_("Bob"), "put", &token_notation, players, .player_count = 1,
               .pace = {0.3, .refutation_plies = INT32_MAX, .refutation_pause = 0.5}}},
    .controls = {{color_keys, COLORS},
                 alice_bob_press_or_try,
                 alice_bob_click,
                 alice_bob_type_try,
                 .pad = chase_pad,
                 .in_view = alice_bob_in_view,
                 .home = home},
    .usual_role = ROLE_FIRST,
    .frozen = &chase_frozen,
    .grading = &chase_grading,
    .dealing = &chase_dealing,
    .editable_boards = chase_editable_boards,
    .editable_count = CHASE_EDITABLE_BOARDS,
    .position_size = sizeof(ChaseGame),
    .square_words = &chase_square_words,
    .start_type = &chase_start_type,
    .begin = begin,
    .free = free_position,
    .check = check,
    .apply = apply,
    .best_result = best_result,
    .think = think,
    .hint = chase_hint,
    .explain = chase_explain,
    .study = chase_study,
    .tile = chase_tile,
    .legend = chase_legend,
    .pictured_ply = pictured_ply,
    .say = {[TOPIC_BRIEF] = say_brief,
            [TOPIC_TAG] = say_tag,
            [TOPIC_COMMENTARY] = chase_value,
            [TOPIC_REMINDER] = chase_reminder,
            [TOPIC_VERDICT] = chase_verdict,
            [TOPIC_GOAL] = chase_goal,
            [TOPIC_POSITION] = say_brief,
            [TOPIC_DIAGRAM] = chase_diagram,
            [TOPIC_START_DIAGRAM] = chase_diagram,
            [TOPIC_LOOK] = chase_look,
            [TOPIC_FILE] = say_file,
            [TOPIC_FILE_OMITS] = say_file_omits,
            [TOPIC_PROMPT] = chase_prompt,
            [TOPIC_VALUE] = chase_value,
            [TOPIC_NUDGE] = chase_nudge,
            [TOPIC_ANSWER] = chase_answer,
            [TOPIC_MISTAKE] = chase_mistake,
            [TOPIC_POINT] = chase_point,
            [TOPIC_ENDING] = chase_ending},
};
