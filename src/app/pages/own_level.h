/* The page of one of the player's own levels, and that of those which he has deleted. */
#ifndef PARITY_APP_PAGES_OWN_LEVEL_H
#define PARITY_APP_PAGES_OWN_LEVEL_H

#include "app/page.h"

void own_level_open(App *app, const char *path);

/* For a page's `fill`, if there are any. */
void own_level_add_deleted_link(OpenPage *menu);

#endif
