/* The level in the editor, its versions for undo, and its draft. */
#ifndef PARITY_APP_EDITOR_EDITOR_H
#define PARITY_APP_EDITOR_EDITOR_H

#include "app/app.h"
#include "app/editor/findings.h"
#include "levels/round.h"
#include "store/level_draft.h"

/* What is laid over the board. */
typedef enum { OVERLAY_NONE, OVERLAY_SOLUTION, OVERLAY_SUGGESTIONS } Overlay;

/* A stroke paints wherever the cursor goes, and is undone as one. */
typedef struct {
    enum { PEN_UP, PEN_HELD_BY_KEY, PEN_HELD_BY_MOUSE } state;
    int32_t brush;
    bool has_version; /* so that the rest of the stroke changes that one */
} Stroke;

typedef struct {
    LevelDesign design;
    Text code; /* of its board, once a draft has needed that */
} DesignVersion;

/* The state of the editor's screen. */
typedef struct {
    App *app;
    const Store *store;
    DesignVersion *versions;
    int32_t version, version_count, version_capacity;
    LevelDesign
        saved; /* as it was opened or last saved; without an editable board if that is unknown */
    DraftOrigin origin;
    DraftFile draft;
    int draft_failure;      /* an errno, or 0 */
    Path target;            /* the file that the player is being asked about */
    bool gives_answer_away; /* to a level that can be played, which has yet to be noted */
    Level level;            /* that one, if it has a name */

    Square cursor;
    int32_t brush; /* in hand */
    Stroke stroke;
    Overlay overlay;
    int32_t chosen_change; /* of the advice */
    bool seeks_hardest;
    bool is_discarded;
    EditorFindings findings;

    /* For the frame that is being drawn. */
    Game picture;
    Square fault;
} Editor;

/* Takes ownership of both. */
void editor_begin(Editor *editor, App *app, LevelDesign design, DraftOrigin origin);

/* Takes ownership of both, and goes on with that draft in place of the level just begun. */
void editor_resume(Editor *editor, Draft draft, DraftFile file);

/* Another window may then take up its draft. One that cannot be kept goes to `lost_drawings`. */
void editor_end(Editor *editor);

const LevelDesign *editor_design(const Editor *editor);
const BoardDrawing *editor_drawing(const Editor *editor);
BoardFault editor_board_fault(const Editor *editor);
bool editor_has_unsaved(const Editor *editor);

/* Takes ownership of `design`. If it differs, it is a new version or goes on with a stroke. */
void editor_change(Editor *editor, LevelDesign design);
void editor_change_drawing(Editor *editor, const BoardDrawing *drawing);

/* A side that has played before gets back the goal that it had. */
void editor_change_player(Editor *editor);

/* False if there is no such version. */
bool editor_go_to_version(Editor *editor, int32_t version);

/* Writes the draft, or removes it if all is saved. */
void editor_keep_draft(Editor *editor);

/* If no game can begin on the board, this tells the player why. */
bool editor_requires_legal(Editor *editor);

/* By the side to play. The drawing must be legal. */
bool editor_cannot_be_won(const Editor *editor);

/* Drops its draft, for an editor that is about to be closed. */
void editor_discard(Editor *editor);

/* To be left on the terminal at exit: that of the level of the last editor to end, if it can be
 * played. */
Phrase editor_parting_code(App *app);

#endif
