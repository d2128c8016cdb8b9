#include "games/kings/kings.h"

#include "base/memory.h"
#include "engine/kings/strategy.h"
#include "games/common/king_steps.h"
#include "games/kings/cases.h"
#include "games/kings/dealing.h"
#include "games/kings/explain.h"
#include "games/kings/frozen.h"
#include "games/kings/start.h"
#include "games/kings/tiles.h"
#include "model/place.h"

static void begin(Game *game) {
    TwoKings *position = game->position;
    const KingsStart *start = kings_start_of(game);
    const Kings *kings = &start->kings;
    position->kings = *kings;
    position->referees[0] = referee_start(kings);
    if (start->short_run > 0) {
        position->referees[0].run_to_win = start->short_run;
    }
    game->geometry.upwards = true;
    game->plies_before_start = kings->to_move == BLACK;
}

static Phrase check(const Game *game, Move move) {
    Phrase fault = king_check(game, move);
    if (fault != NULL || kings_can_step(kings_of(game), move_step(move))) {
        return fault;
    }
    return kings_of(game)->to_move == WHITE
               ? _("that square is next to the black king, and kings may not touch")
               : _("that square is next to the white king, and kings may not touch");
}

static EndState apply(Game *game, Move move) {
    TwoKings *position = game->position;
    position->kings = kings_after(&position->kings, move_step(move));
    if (game->end_ply > 0) {
        return GAME_IS_OPEN;
    }
    Referee *referee = &position->referees[game->ply];
    *referee = referee[-1];
    position->ending = referee_step(referee, move_step(move));
    return position->ending != ENDING_NONE ? GAME_IS_CALLED : GAME_IS_OPEN;
}

static void undo(Game *game, Move move) {
    *kings_of(game) = kings_before(kings_of(game), move_step(move));
}

static Square piece(const Game *game, Side side) {
    return kings_of(game)->at[side];
}

static Result best_result(const Game *game) {
    return win_for(side_of_king(kings_winner(kings_of(game))));
}

/* The player is winning, and has made the step that matters. Black's first may be luck. */
static bool is_decided(const Game *game, int32_t from_ply) {
    const TwoKings *position = game->position;
    const Side solver = setup_solver(&game->setup);
    const Reason reason = kings_reason(&position->kings);
    int32_t steps = 0;
    bool mattered = false;
    if (best_result(game) != win_for(solver) || reason == REASON_ODD_GAP ||
        reason == REASON_MUST_GIVE_WAY) {
        return false;
    }
    for (int32_t ply = from_ply; ply < game->ply; ply++) {
        if (game_side_of(game, ply) == solver) {
            steps++;
            mattered |=
                kings_step_matters(&position->referees[ply].kings, move_step(game->moves[ply]));
        }
    }
    return mattered && (solver == SIDE_FIRST || steps > 1);
}

/* Such a record stops once its point is made, but the chase that follows is the proof. */
static void run_on(Game *game) {
    TwoKings *position = game->position;
    KingsStart *start = game->start.value;
    if (start->short_run == 0 || game->end_ply != game->count || position->ending != ENDING_RUN) {
        return;
    }
    game_seek(game, 0);
    start->short_run = game->end_ply = 0;
    position->referees[0] = referee_start(&start->kings);
    game_seek(game, game->count);
    game->end_ply = position->ending != ENDING_NONE ? game->count : 0;
    while (!game_over(game)) {
        game_play(game, game_best_move(game));
    }
}

static Move think(const Game *game, int32_t player) {
    (void)player;
    return step_move(kings_best_step(kings_of(game), game->setup.seed + (uint64_t)game->ply / 2));
}

enum { PRESET_USUAL, PRESET_OPPOSITION, PRESET_ODD_GAP };

static const struct {
    const char *name;
    Square white, black;
} presets[] = {
    [PRESET_USUAL] = {.name = N_("To suit your side")},
    [PRESET_OPPOSITION] = {N_("The opposition"), {0, 0}, {6, 0}},
    [PRESET_ODD_GAP] = {N_("An odd gap"), {0, 0}, {7, 0}},
    {N_("The diagonal run"), {0, 0}, {2, 1}},
    {N_("Sample 1"), {0, -1}, {2, 1}},
    {N_("Sample 2"), {-2, 3}, {2, 3}},
    {N_("Sample 3"), {2, 0}, {-1, 0}},
    {N_("A long walk"), {-20, 0}, {20, 0}},
    {N_("Near a billion"), {999999990, 1000000000}, {999999999, 1000000000}},
};

static Phrase start_name(int32_t index) {
    return _(presets[index].name);
}

static Start make_start(int32_t index, Role role) {
    if (index == PRESET_USUAL) {
        index = role == ROLE_FIRST ? PRESET_ODD_GAP : PRESET_OPPOSITION;
    }
    return kings_start((Kings){{presets[index].white, presets[index].black}, WHITE});
}

/* An escape comes first. Then come a hold, an escape from another row, and a long approach. */
static Start watched_start(int32_t number, uint64_t seed) {
    static const struct {
        int32_t least_gap, gaps, rows;
    } sorts[] = {{5, 3, 0}, {4, 3, 0}, {2, 3, 1}, {13, 4, 0}};
    Random random = {seed};
    const int32_t sort = number % COUNT_OF(sorts);
    const int32_t gap = sorts[sort].least_gap + 2 * random_below(&random, sorts[sort].gaps);
    const int32_t rows = random_below(&random, 2) == 0 ? sorts[sort].rows : -sorts[sort].rows;
    return kings_start((Kings){{{0, 0}, {gap, rows}}, WHITE});
}

/* A few steps show what the game is. A replay keeps them back, since they could solve a level. */
static int32_t pictured_ply(const Game *game, PicturePurpose what) {
    (void)game;
    return what == PICTURE_OF_GAME ? 6 : 0;
}

static Phrase say_tag(const Scene *scene) {
    (void)scene;
    return C_("tag of 7 columns", "kings");
}

static Phrase say_brief(const Scene *scene) {
    const Square *at = kings_of(scene->game)->at;
    return phrase("%s %s", place_in_words(scene->game, at[WHITE]),
                  place_in_words(scene->game, at[BLACK]));
}

/* The squares may be far too large to subtract by ear. */
static Phrase say_distance(const Scene *scene) {
    const int64_t dx = kings_dx(kings_of(scene->game));
    const int64_t dy = kings_dy(kings_of(scene->game));
    Phrase across = dx == 0 ? _("in the same column")
                            : phrase(dx > 0 ? _("%s to the right") : _("%s to the left"),
                                     number_grouped(magnitude(dx)));
    Phrase up = dy == 0 ? _("on the same row")
                        : phrase(dy > 0 ? _("%s up") : _("%s down"), number_grouped(magnitude(dy)));
    return phrase(_("Seen from White, Black stands %s and %s."), across, up);
}

static Phrase say_file(const Scene *scene) {
    return case_line(kings_of(scene->game));
}

static Phrase say_file_omits(const Scene *scene) {
    return kings_of(scene->game)->to_move == BLACK
               ? _("Black is to move in this level; a case cannot say that, so verdict lets White "
                   "move first")
               : "";
}

static const char *const players[] = {"perfect"};
static const EndlessGame endless = {watched_start, run_on, kings_footnote};
static const PlayOut play_out = {is_decided,
                                 .offer = N_("Press Enter to have your win played out.")};

const GameType kings_type = {
    .name = "kings",
    .title = N_("Two Kings"),
    .menu_label = N_("Watch or play Two Kings"),
    .menu_detail = N_("A white king tries to run right forever, and a black one to stop him. "
                      "Watch, or take either side."),
    .goal =
        N_("White wins by running to the right forever, and Black by stopping him. The kings may "
           "not touch."),
    .rules =
        N_("The kings take turns to step one square, and may never touch or skip a turn. White "
           "wins if he can run to the right forever, and Black if he can stop that."),
    .ideas = N_(
        "A king has the opposition when the other has to move, and Black stands on White's row, an "
        "even number of steps ahead. Black wins exactly when he has it, or can take it at once."),
    .typing = N_("5,-1\tstep the king to x = 5, y = -1; or look at a place\n"),
    .sides = {{"white", N_("White"), "white", &step_notation, players, .player_count = 1,
               .pace = {0.2, .refutation_plies = 5, .refutation_pause = 0.3}},
              {"black", N_("Black"), "black", &step_notation, players, .player_count = 1,
               .pace = {0.2, .refutation_plies = 5, .refutation_pause = 0.3}}},
    .controls = {.keys = {keypad_keys, KEYPAD_KEYS},
                 .keys_on_move = keypad_keys_on_move,
                 .press = king_press,
                 .click = king_click,
                 .type = king_type,
                 .pad = king_pad,
                 .in_view = kings_in_view},
    .usual_role = ROLE_NONE,
    .starts = {N_("Position"), N_("Ready-made starts, among them the contest's samples."),
               COUNT_OF(presets), .setting = "position", .first_number = 1, .cycles = true,
               .name = start_name, .make = make_start, .keyword = "start",
               .prompt = N_("White x y, Black x y"), .placing_label = N_("Place the kings"),
               .placing_detail = N_("Put them anywhere, and see at once who wins.")},
    .endless = &endless,
    .play_out = &play_out,
    .frozen = &kings_frozen,
    .dealing = &kings_dealing,
    .position_size = sizeof(TwoKings),
    .start_type = &kings_start_type,
    .begin = begin,
    .check = check,
    .apply = apply,
    .undo = undo,
    .piece = piece,
    .best_result = best_result,
    .think = think,
    .tile = kings_tile,
    .legend = kings_legend,
    .pictured_ply = pictured_ply,
    .say = {[TOPIC_BRIEF] = say_brief,
            [TOPIC_TAG] = say_tag,
            [TOPIC_COMMENTARY] = kings_value,
            [TOPIC_VERDICT] = kings_verdict,
            [TOPIC_CAPTION] = kings_caption,
            [TOPIC_PROMPT] = kings_prompt,
            [TOPIC_GOAL] = kings_goal,
            [TOPIC_OPPONENT] = kings_way_back,
            [TOPIC_DECIDED] = kings_decided,
            [TOPIC_POSITION] = king_position,
            [TOPIC_LOOK] = say_distance,
            [TOPIC_FILE] = say_file,
            [TOPIC_FILE_OMITS] = say_file_omits,
            [TOPIC_VALUE] = kings_value,
            [TOPIC_NUDGE] = kings_nudge,
            [TOPIC_ANSWER] = kings_answer,
            [TOPIC_MISTAKE] = kings_mistake,
            [TOPIC_ENDING] = kings_ending,
            [TOPIC_CAVEAT] = kings_caveat},
};
