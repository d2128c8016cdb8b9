#include "games/coloring/coach.h"

#include <string.h>

typedef enum { STAGE_QUIET, STAGE_SLIPPED, STAGE_NOT_YET, STAGE_TRAPPED, STAGE_ESCAPED } Stage;

/* A ban that does not trap Bob changes nothing until he has answered it. */
static Stage stage_of(const Game *game) {
    if (coloring_has_habit(game)) {
        return STAGE_QUIET;
    }
    const ColorSet before = coloring_bans_before(game);
    const ColorSet now = coloring_analysis(game)->trapping;
    if (now == 0) {
        return before != 0 ? STAGE_ESCAPED : STAGE_QUIET;
    }
    if (coloring_is_trapped(game)) {
        return STAGE_TRAPPED;
    }
    return before != 0 ? STAGE_NOT_YET : STAGE_SLIPPED;
}

const Trap *coach_trap(const Game *game) {
    switch (stage_of(game)) {
    case STAGE_SLIPPED:
    case STAGE_NOT_YET:
        return coloring_trap(game, coloring_analysis(game)->trapping);
    case STAGE_TRAPPED:
        return coach_sprung_trap(game);
    case STAGE_ESCAPED:
        return coloring_trap_before(game);
    case STAGE_QUIET:
        break;
    }
    return NULL;
}

/* Turns count from 0. */
static Color ban_on(const Game *game, int32_t turn) {
    const int32_t ply = SIDES * turn;
    return game->moves[ply].number;
}

/* The others either slip whatever is banned, or never do. */
static bool needs_third_color(const Game *game) {
    return coloring_bob_is(game, BOB_WARY) || coloring_bob_is(game, BOB_GREEDY) ||
           coloring_bob_is(game, BOB_SLY) || coloring_bob_is(game, BOB_CUNNING);
}

const char *coach_on_monotony(const Game *game) {
    enum { TIMES = 3 };
    const Board *board = board_of(game);
    const int32_t answered = game->ply / SIDES;
    bool same = answered >= TIMES && needs_third_color(game);
    for (int32_t turn = answered - TIMES; same && turn < answered; turn++) {
        same = ban_on(game, turn) == ban_on(game, answered - 1);
    }
    return same && memchr(board->colors, ban_on(game, answered - 1), (size_t)board->span) == NULL
               ? _("Two colors are easy to keep apart. Keep varying your colors, to bring in the "
                   "third.")
               : "";
}

static Phrase ask(const Scene *scene, const Trap *trap) {
    const Game *game = scene->game;
    if (trap->length > 1) {
        return scene->board_is_shown
                   ? _("Sooner or later he must fill the lit path, alternating the two colors that "
                       "you leave him. Which ban makes that impossible?")
                   : phrase(_("Sooner or later he must fill a path from %s to %s, alternating the "
                              "two colors that you leave him. Which ban makes that impossible?"),
                            coloring_place(game, trap->from), coloring_place(game, trap->to));
    }
    if (board_fitting(board_of(game), trap->first) == 0) {
        return scene->board_is_shown ? _("No color fits the crossed cell. Any ban traps him.")
                                     : phrase(_("No color fits cell %s. Any ban traps him."),
                                              coloring_place(game, trap->first));
    }
    return scene->board_is_shown
               ? _("The lit cell has only one color left. Which ban traps him?")
               : phrase(_("Cell %s has only one color left. Which ban traps him?"),
                        coloring_place(game, trap->first));
}

Phrase coach_proof(const Scene *scene, const Trap *trap) {
    const Game *game = scene->game;
    const Color last = trap_color(trap, trap->last);
    if (trap->length == 1) {
        const Color low = colors_lowest(colors_allowed(trap->ban));
        const Color high = color_third(trap->ban, low);
        return scene->board_is_shown
                   ? phrase(_("The lit cell touches a %d and a %d, so neither fits there."), low,
                            high)
                   : phrase(_("Cell %s touches a %d and a %d, so neither fits there."),
                            coloring_place(game, trap->first), low, high);
    }
    return scene->board_is_shown
               ? phrase(_("Then %d and %d must alternate along the lit path, which puts a %d "
                          "beside a %d."),
                        trap->colors[0], trap->colors[1], last, last)
               : phrase(_("Then %d and %d must alternate from cell %s to cell %s, which puts a %d "
                          "beside the %d at %s."),
                        trap->colors[0], trap->colors[1], coloring_place(game, trap->first),
                        coloring_place(game, trap->last), last, last,
                        coloring_place(game, trap->to));
}

static Phrase confirm(const Scene *scene, const Trap *trap) {
    return phrase(_("Keep %d banned. %s"), trap->ban, coach_proof(scene, trap));
}

const Trap *coach_sprung_trap(const Game *game) {
    return coloring_trap(game, color_bit(coloring_last_ban(game)));
}

Phrase coach_decided(const Scene *scene) {
    return confirm(scene, coach_sprung_trap(scene->game));
}

static Phrase show_escape(const Scene *scene, const Trap *trap) {
    const Board *board = board_of(scene->game);
    const Cell last = board_last_token(board).cell;
    const Color color = board->colors[last];
    if (!scene->board_is_shown) {
        return phrase(_("His %d at %s repairs the slip."), color,
                      coloring_place(scene->game, last));
    }
    return phrase(trap->length > 1 ? _("He needed a %d on that path, and you had not banned it.")
                                   : _("Only a %d fitted that cell, and you had not banned it."),
                  color);
}

/* He leaves the word to a hint or the analysis, and so need not trace a path of his own. */
static Phrase comment(const Scene *scene, Phrase (*on)(const Scene *scene, const Trap *trap)) {
    return scene->analysis || scene->hint_step != HINT_NONE ? ""
                                                            : on(scene, coach_trap(scene->game));
}

Coaching coloring_coach(const Scene *scene) {
    switch (stage_of(scene->game)) {
    case STAGE_SLIPPED:
        return (Coaching){_("Bob has slipped!"), comment(scene, ask), false};
    case STAGE_NOT_YET:
        return (Coaching){_("That ban did not trap him."), comment(scene, ask), false};
    case STAGE_TRAPPED:
        return (Coaching){_("Bob is trapped!"), comment(scene, confirm), false};
    case STAGE_ESCAPED:
        return (Coaching){_("Bob has escaped."), comment(scene, show_escape), true};
    case STAGE_QUIET:
        break;
    }
    return (Coaching){"", coach_on_monotony(scene->game), false};
}
