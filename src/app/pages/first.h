/* The first page of the menu. Line mode numbers its entries, so a new one goes last. */
#ifndef PARITY_APP_PAGES_FIRST_H
#define PARITY_APP_PAGES_FIRST_H

#include "app/app.h"

extern const Page first_page;

#endif
