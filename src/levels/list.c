#include "levels/list.h"

#include "base/memory.h"
#include "levels/custom.h"
#include "levels/kinds/daily.h"
#include "levels/kinds/free_game.h"
#include "levels/kinds/graded_puzzle.h"
#include "levels/kinds/lesson.h"
#include "levels/kinds/opponent.h"
#include "levels/kinds/puzzle.h"
#include "levels/kinds/rung.h"
#include "levels/kinds/rush.h"
#include "levels/kinds/training.h"
#include "levels/twin.h"

/* The first that fits is taken, so a special kind stands before the general one. */
static const LevelKind *const kinds[] = {
    &rung_kind,          &lesson_kind, &comeback_kind, &twin_kind,     &custom_kind,   &daily_kind,
    &graded_puzzle_kind, &puzzle_kind, &rush_kind,     &opponent_kind, &free_game_kind};

const KindList all_level_kinds = {kinds, COUNT_OF(kinds)};
