/* The controls of 3-Coloring and Chase: Alice bans a color, and Bob puts another on a cell. */
#ifndef PARITY_GAMES_COMMON_ALICE_BOB_H
#define PARITY_GAMES_COMMON_ALICE_BOB_H

#include "base/colors.h"
#include "model/game_type.h"

extern const Range color_range;
extern const Binding color_keys[COLORS];
extern const Notation ban_notation, token_notation;

Intent alice_bob_press(const Scene *scene, Action action);
Intent alice_bob_click(const Scene *scene, Square square);

/* Where Alice can see Bob's answer to a ban before she makes it: by the arrows, or with "try 2". */
Intent alice_bob_press_or_try(const Scene *scene, Action action);
Intent alice_bob_type_try(const Scene *scene, Reader *reader, const char *line);
void alice_bob_offer_to_try(ControlPad *pad);

KeepInView alice_bob_in_view(const Scene *scene);

/* What a color's key would do now. */
typedef struct {
    Phrase word;
    bool barred; /* wherever the cursor is */
} MoveEffect;

/* With a button for each color. `effect` is asked only while a move is awaited. */
ControlPad alice_bob_pad(const Scene *scene, MoveEffect (*effect)(const Scene *scene, Move move));

Phrase alice_bob_reminder(const Scene *scene);

/* The ending, for someone who sees the conflict. It was `forced` if no move avoided one. */
Phrase alice_bob_conflict(const Scene *scene, bool forced);

/* Whether a prompt has to say whom it is for. */
bool alice_bob_needs_name(const Scene *scene);

#endif
