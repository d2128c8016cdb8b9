/* Saving and sending the editor's level. It asks before it replaces what it does not know. */
#ifndef PARITY_APP_EDITOR_SAVING_H
#define PARITY_APP_EDITOR_SAVING_H

#include "app/editor/editor.h"

/* Sends the level as a code. */
void saving_send(Editor *editor);

/* To its file, or else like the second. Both are for a page just above the editor, and close it
 * once it is saved. */
void saving_save(Editor *editor);
void saving_ask_for_name(Editor *editor);

#endif
