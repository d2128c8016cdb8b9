/* What Chase adds to the controls of Alice and Bob: Alice can try a color out first. */
#ifndef PARITY_GAMES_CHASE_CONTROLS_H
#define PARITY_GAMES_CHASE_CONTROLS_H

#include "games/chase/position.h"

Intent chase_press(const Scene *scene, Action action);
Intent chase_type_line(const Scene *scene, Reader *reader, const char *line);
Pad chase_pad(const Scene *scene);

#endif
