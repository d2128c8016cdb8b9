#include "app/control.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/play_input.h"
#include "app/playback.h"
#include "app/typed.h"
#include "table/place.h"
#include "table/record_write.h"

static void report(App *app, Phrase error) {
    if (*error != '\0') {
        text_set(&app->notice, phrase("That did not work: %s.", error));
    }
}

static void open_stored(App *app) {
    const Listing *stored = &app->menu.subject;
    if ((stored->unfinished ? app_resume : app_begin_replay)(app, stored->path)) {
        app->menu.page = PAGE_LIBRARY; /* the game may have moved by the time it is left */
    }
}

static void choose(App *app, Entry entry, Phrase *error) {
    Menu *menu = &app->menu;
    const Starts *starts = &menu->draft->setup.type->starts;
    switch (entry.choice) {
    case CHOICE_PAGE:
        app_open(app, (Page)entry.number);
        break;
    case CHOICE_GAME:
        menu->draft = &menu->drafts[entry.number];
        menu->selected[PAGE_SETUP] = 0;
        app_open(app, PAGE_SETUP);
        break;
    case CHOICE_CONTINUE:
        app_resume(app, menu->subject.path);
        break;
    case CHOICE_DAILY:
        app_begin_named(app, "daily");
        break;
    case CHOICE_RUSH:
        app_begin_rush(app);
        break;
    case CHOICE_MISSED:
        app_begin_level(app, puzzle_level(menu->rush->missed[entry.number]));
        break;
    case CHOICE_PLAY:
        app_begin_draft(app);
        break;
    case CHOICE_START:
    case CHOICE_TYPED_START:
        if (entry.choice == CHOICE_TYPED_START ||
            (starts->keyword != NULL && starts->typed_label == NULL)) {
            app->prompt = PROMPT_START;
        } else {
            menu_adjust(menu, 1);
        }
        break;
    case CHOICE_PUZZLE_NAME:
        app->prompt = PROMPT_PUZZLE;
        break;
    case CHOICE_EXPORT:
        app->prompt = PROMPT_EXPORT;
        break;
    case CHOICE_CHAPTER:
    case CHOICE_PRACTICE:
        menu->chapter = entry.number;
        app_open(app, PAGE_CHAPTER);
        break;
    case CHOICE_NEXT_LEVEL:
    case CHOICE_CAMPAIGN_LEVEL:
        app_begin_level(app, campaign_level(menu->profile, entry.number));
        break;
    case CHOICE_PUZZLE:
        app_begin_level(app, puzzle_unsolved(menu->profile, menu_puzzle(menu, entry.number)));
        break;
    case CHOICE_SHIPPED:
        app_begin_replay(app, menu->listings[entry.number].path);
        break;
    case CHOICE_STORED:
        menu_set_subject(menu, menu->listings[entry.number].path);
        app_open(app, PAGE_STORED);
        break;
    case CHOICE_OPEN_STORED:
        open_stored(app);
        break;
    case CHOICE_DELETE:
        if (autosave_delete(menu->subject.path, error)) {
            app_open(app, PAGE_LIBRARY);
            text_set(&app->notice, "The game is deleted.");
        }
        break;
    case CHOICE_CASE:
        app_begin_case(app, entry.number);
        break;
    default:
        menu_adjust(menu, 1);
    }
}

static Action act_in_menu(App *app, Action action, Phrase *error) {
    enum { PAGE_STEP = 10 };
    Menu *menu = &app->menu;
    int32_t *selected = &menu->selected[menu->page];
    const Step step = bindings[action].step;
    if (menu->count == 0 && action != ACTION_LEAVE) {
        return action;
    }
    if (action == ACTION_LEAVE) {
        app_open(app, menu_parent(menu->page));
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        *selected = cycle(*selected - step.dy, menu->count);
    } else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) {
        *selected = clamp(*selected - step.dy * PAGE_STEP, 0, menu->count - 1);
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        *selected = action == ACTION_FIRST ? 0 : menu->count - 1;
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        menu_adjust(menu, step.dx);
    } else if (action != ACTION_CONFIRM && action != ACTION_RUN) {
        return action;
    } else {
        choose(app, menu_selected(menu), error);
    }
    return ACTION_NONE;
}

/* What ends the round on the table is decided here, and all the rest in play_input.c. */
static Action act_in_play(App *app, Action action) {
    Play *play = &app->play;
    const Round *round = &play->round;
    const char *refusal = round_refusal(round, action);
    if (refusal != NULL) {
        text_set(&app->notice, refusal);
        return ACTION_NONE;
    }
    if (action == ACTION_SKIP && round->level.kind->skip != NULL) {
        app_skip(app);
        return ACTION_NONE;
    }
    const NextStep step = play->review.open          ? NEXT_NOTHING
                          : action == ACTION_LEAVE   ? NEXT_LEAVE
                          : action == ACTION_CONFIRM ? play_next_step(play)
                          : action == ACTION_AGAIN   ? round_rules(round)->after_again(round)
                                                     : NEXT_NOTHING;
    return app_go_on(app, step) || play_act(play, action) ? ACTION_NONE : action;
}

static void forget_answers(App *app) {
    text_clear(&app->notice);
    app->profile.progress.set_aside = 0;
    text_clear(&app->profile.progress.damage);
}

Action control_act(App *app, Action action) {
    Phrase error = "";
    Action left = ACTION_NONE;
    forget_answers(app);
    if (action == ACTION_QUIT) {
        app->quitting = true;
    } else if (action == ACTION_TYPE) {
        app->prompt = app->playing ? PROMPT_COMMAND : PROMPT_ITEM;
    } else {
        left = app->playing ? act_in_play(app, action) : act_in_menu(app, action, &error);
    }
    report(app, error);
    return left;
}

Action control_item(App *app, int32_t index, Action action) {
    app->menu.selected[app->menu.page] = index;
    return control_act(app, action);
}

void control_touch(App *app, Square square) {
    forget_answers(app);
    play_touch(&app->play, square);
}

void control_jump(App *app, int32_t ply) {
    forget_answers(app);
    play_jump(&app->play, ply);
}

static void export_stored(App *app, const char *typed, Phrase *error) {
    const char *home = getenv("HOME");
    const Path path = strncmp(typed, "~/", 2) == 0 && home != NULL
                          ? path_of("%s%s", home, typed + 1)
                          : path_of("%s", typed);
    Import import = {0};
    if (import_named(&import, &app->profile.store, app->menu.subject.path, 0, error)) {
        text_set(&app->notice,
                 record_save(&import.game, &import.attempt, path.text, FILE_KEEP_EXISTING)
                     ? phrase("Exported to %s.", escaped(typed))
                     : phrase("Not exported to %s: %s.", escaped(typed), strerror(errno)));
    }
    import_free(&import);
}

static void set_start(Menu *menu, const char *typed, Phrase *error) {
    const Setup *setup = &menu->draft->setup;
    Start start;
    if (start_parse(setup->type->start_type, setup->type->starts.keyword, place_unpunctuated(typed),
                    &start, error)) {
        Game game = game_new(setup, start);
        menu_set_draft(menu, &game);
        game_free(&game);
        menu->selected[PAGE_SETUP] =
            setup->type->starts.typed_label != NULL ? 0 : menu->selected[PAGE_SETUP];
    }
}

static const char *trimmed(const char *line) {
    const char *start = line + strspn(line, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    return phrase("%.*s", (int)length, start);
}

Action control_submit(App *app, const char *line) {
    const Prompt prompt = app->prompt;
    const char *typed = trimmed(line);
    const bool takes_words = prompt == PROMPT_COMMAND || prompt == PROMPT_ITEM;
    const Action action = takes_words ? action_of_word(typed) : ACTION_NONE;
    Phrase error = "";
    int64_t item = 0;
    app->prompt = PROMPT_NONE;
    if (action != ACTION_NONE) {
        return control_act(app, action);
    }
    forget_answers(app);
    if (*typed == '\0') {
        return ACTION_NONE;
    }
    if (prompt == PROMPT_COMMAND) {
        play_type(&app->play, typed);
    } else if (prompt == PROMPT_START) {
        set_start(&app->menu, typed, &error);
    } else if (prompt == PROMPT_PUZZLE) {
        app_begin_named(app, typed);
    } else if (prompt == PROMPT_EXPORT) {
        export_stored(app, typed, &error);
    } else if (number_parse(typed, (Range){"an item", 1, app->menu.count}, &item, &error)) {
        return control_item(app, (int32_t)item - 1, ACTION_CONFIRM);
    }
    report(app, error);
    return ACTION_NONE;
}
