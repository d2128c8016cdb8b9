#include "games/coloring/coach.h"

#include "model/place.h"

#include <string.h>

typedef enum { STAGE_QUIET, STAGE_SLIPPED, STAGE_NOT_YET, STAGE_TRAPPED, STAGE_ESCAPED } Stage;

/* A ban that does not trap Bob changes nothing until he has answered it. */
static Stage stage_of(const Game *game) {
    const ColorSet before = coloring_bans_before(game);
    const ColorSet now = coloring_analysis(game)->trapping;
    if (now == 0) {
        return before != 0 ? STAGE_ESCAPED : STAGE_QUIET;
    }
    if (colors_have(game_to_move(game) == SIDE_SECOND ? now : before, coloring_last_ban(game))) {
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
        return coloring_trap(game, color_bit(coloring_last_ban(game)));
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

const char *coach_on_monotony(const Game *game) {
    enum { TIMES = 3 };
    const Board *board = board_of(game);
    const int32_t answered = game->ply / SIDES;
    bool same = answered >= TIMES;
    for (int32_t turn = answered - TIMES; same && turn < answered; turn++) {
        same = ban_on(game, turn) == ban_on(game, answered - 1);
    }
    return same && memchr(board->colors, ban_on(game, answered - 1), (size_t)board->span) == NULL
               ? _("Two colors are easy to keep apart. Keep varying your colors, to bring in the "
                   "third.")
               : "";
}

static Phrase place_of(const Game *game, Cell cell) {
    return place_as_typed(game, square_of(board_of(game), cell));
}

static Phrase ask(const Scene *scene, const Trap *trap) {
    const Game *game = scene->game;
    if (trap->cell == NO_CELL) {
        return scene->board_is_shown
                   ? _("Sooner or later he must fill the lit path, alternating the two colors that "
                       "you leave him. Which ban makes that impossible?")
                   : phrase(_("Sooner or later he must fill a path from %s to %s, alternating the "
                              "two colors that you leave him. Which ban makes that impossible?"),
                            place_of(game, trap->clash.first), place_of(game, trap->clash.second));
    }
    if (board_fitting(board_of(game), trap->cell) == 0) {
        return scene->board_is_shown ? _("No color fits the crossed cell. Any ban traps him.")
                                     : phrase(_("No color fits cell %s. Any ban traps him."),
                                              place_of(game, trap->cell));
    }
    return scene->board_is_shown
               ? _("The lit cell has only one color left. Which ban traps him?")
               : phrase(_("Cell %s has only one color left. Which ban traps him?"),
                        place_of(game, trap->cell));
}

static Phrase confirm(const Scene *scene, const Trap *trap) {
    const Color ban = coloring_last_ban(scene->game);
    if (!scene->board_is_shown) {
        return phrase(_("Keep %d banned, and he can never fill the grid."), ban);
    }
    return phrase(trap->cell == NO_CELL ? _("Keep %d banned, and he can never fill the lit path.")
                                        : _("Keep %d banned, and he can never fill the lit cell."),
                  ban);
}

static Phrase show_escape(const Scene *scene, const Trap *trap) {
    const Board *board = board_of(scene->game);
    const Cell last = board->placed[board->filled - 1];
    const Color color = board->colors[last];
    if (!scene->board_is_shown) {
        return phrase(_("His %d at %s repairs the slip."), color, place_of(scene->game, last));
    }
    return phrase(trap->cell == NO_CELL
                      ? _("He needed a %d on that path, and you had not banned it.")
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
        return (Coaching){_("Bob is not trapped yet."), comment(scene, ask), false};
    case STAGE_TRAPPED:
        return (Coaching){_("Bob is trapped!"), comment(scene, confirm), false};
    case STAGE_ESCAPED:
        return (Coaching){_("Bob has escaped."), comment(scene, show_escape), true};
    case STAGE_QUIET:
        break;
    }
    return (Coaching){"", coach_on_monotony(scene->game), false};
}
