/*
 * The whole interactive program but its looks: a stack of screens, and what they share. The display
 * and line mode both drive this.
 */
#ifndef PARITY_APP_APP_H
#define PARITY_APP_APP_H

#include "app/settings.h"
#include "app/view.h"
#include "levels/profile.h"
#include "model/design.h"

/* A line that the player is typing. It ends with the screen that it belongs to. */
typedef struct {
    bool open;
    /* NULL for the line that takes any command. */
    void (*answer)(Screen *screen, const char *typed);
    Text label;              /* of one that has an `answer` */
    Text typed, after_caret; /* so far, on a display */
    bool amends;             /* a text, which may be made empty */
} Prompt;

struct App {
    Profile profile;
    Settings settings;
    Screen *top;         /* use app_top to act on it */
    int32_t last_number; /* that a screen or a board has been given */
    Prompt prompt;
    Text notice;           /* the answer to the player's last action */
    Text fault;            /* the cause of the last failure, as the command line reports it */
    Strings codes_sent;    /* in order; a display copies each, and they are printed at exit */
    Strings lost_drawings; /* what is to be said at exit of each draft that could not be kept */
    bool is_newcomer;      /* nothing has been stored yet */
    bool quitting;
};

#define FAILURE_NOTICE _("That did not work: %s.")
#define UNKNOWN_COMMAND_NOTICE _("Unknown command %s; 'help' lists them.")

/* `app` must stay where it is, and needs a first screen next. `program` is argv[0]. */
void app_init(App *app, GameList games, const char *program, uint64_t seed);
void app_free(App *app);

/* Call it next for a script, which must play the same whatever was chosen in an earlier run. */
void app_serve_script(App *app);

/* Opens a screen on top of the others. Its state is `size` zeroed bytes, for the caller to fill. */
Screen *app_push(App *app, const ScreenType *type, size_t size);

/* The top screen, entered if it has just come there. */
Screen *app_top(App *app);

/* Closes the top screen, with its prompt and the notice; but never the first. */
void app_back(App *app);

/* Closes a screen that may have others above it, which must not depend on it. */
void app_close(Screen *screen);

/* Closes all but the first. */
void app_go_home(App *app);

/* Sets the notice, which stands until the player's next action. */
void app_tell(App *app, const char *notice);

/* Tells the player why something did not work, and returns false. */
bool app_fail(App *app, const char *cause);

/* `answer` gets the top screen and the trimmed line, unless that is empty. */
void app_ask(App *app, const char *label, void (*answer)(Screen *screen, const char *typed));

/* The same for a line that starts as `text`. Its answer may be empty. */
void app_ask_to_amend(App *app, const char *label, const char *text,
                      void (*answer)(Screen *screen, const char *typed));

/* Whether the answer to a question such as "Replace it? (y/n)" is yes. */
bool answer_is_yes(const char *typed);

/* Puts the code of a legal design where the player can pass it on, and tells him. */
void app_send_code(App *app, const LevelDesign *design);

/* Puts a setting in force, and saves it. */
void app_set(App *app, const Setting *setting, int32_t index);

/* The same for a choice that bears on play, and to get one back. A script has none. */
void app_remember(App *app, Setting setting, int32_t index);
int32_t app_recall(const App *app, Setting setting); /* or SETTING_UNSET */
void app_toggle_coach(App *app);

/* What `owner` remembers during this run, beyond any screen: see base/run_memory.h. */
void *app_memory(App *app, const void *owner, size_t size, void (*empty)(void *content));

#endif
