/* The first page of the menu. It has at most eight entries, besides Continue. */
#ifndef PARITY_APP_PAGES_FIRST_H
#define PARITY_APP_PAGES_FIRST_H

#include "app/page.h"

extern const Page first_page;

#endif
