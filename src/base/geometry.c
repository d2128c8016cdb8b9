#include "base/geometry.h"

const Step king_steps[DIRECTIONS] = {{1, 0},  {1, 1},  {1, -1},  {0, 1},
                                     {0, -1}, {-1, 1}, {-1, -1}, {-1, 0}};
