/* The page on which the editor's level is saved, sent, and given its words. */
#ifndef PARITY_APP_EDITOR_DETAILS_H
#define PARITY_APP_EDITOR_DETAILS_H

#include "app/page.h"

extern const Page details_page;

#endif
