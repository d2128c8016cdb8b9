/* The page on which a game is set up, and that lists its replays. Its number, and its link's, is
 * the game's index. */
#ifndef PARITY_APP_PAGES_SETUP_H
#define PARITY_APP_PAGES_SETUP_H

#include "app/page.h"

extern const Page setup_page;
extern const EntryKind setup_link;

/* A typical position, for any entry whose number is the index of a game. */
bool setup_picture_game(Entry entry, MenuPicture *picture);

/*
 * Begins a game as the command line asks, which its page then shows as its settings. It takes
 * ownership of `start`; one without a value stands for the usual start.
 */
void setup_begin_game(App *app, const Setup *setup, Start start);

#endif
