/* The entries from which training is started. */
#ifndef PARITY_APP_PAGES_TRAINING_H
#define PARITY_APP_PAGES_TRAINING_H

#include "app/page.h"

void training_add_entries(OpenPage *menu);

/* "Chase 5, Maze 6, Race 2", or "grades 5, 6, 2". */
typedef enum { GRADES_NAMED, GRADES_BRIEF } GradesForm;
Phrase training_grades(const Profile *profile, GradesForm form);

#endif
