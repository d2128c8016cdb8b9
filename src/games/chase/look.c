#include "games/chase/look.h"

#include "games/chase/position.h"
#include "games/common/cell_words.h"
#include "model/place.h"

static int32_t kind_of(const Scene *scene, Square square) {
    const ChaseStart now = chase_now(scene->game);
    const char mark = now.at[square.y - 1][square.x - 1];
    const int32_t cell = arena_cell(&chase_game(scene->game)->arena, square);
    return mark == '#'   ? CELL_HOLE
           : mark == '.' ? cell_kind_of_empty(chase_fitting(chase_of(scene->game), cell))
                         : cell_kind_of_token((Color)(mark - '0'));
}

const SquareWords chase_square_words = {cell_kinds, CELL_KINDS, kind_of, CHASE_SIDE_MOST};

Phrase chase_look(const Scene *scene) {
    const Game *game = scene->game;
    const Chase *chase = chase_of(game);
    if (chase_over(chase)) {
        return "";
    }
    Phrase reach = chase->jumps ? _("Bob may play on any empty cell.")
                                : phrase(_("Bob must play beside his last token, at %s."),
                                         place_as_typed(game, chase_now(game).last));
    return chase->ban == EMPTY
               ? reach
               : phrase("%s\n%s", reach, phrase(_("Alice's last ban is %d."), chase->ban));
}
