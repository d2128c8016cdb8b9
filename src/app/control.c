#include "app/control.h"

#include "app/menu.h"
#include "app/typed.h"
#include "base/clock.h"
#include "table/record.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int32_t cycle(int32_t value, int32_t change, int32_t count) {
    return (value + change + count) % count;
}

static void adjust(App *app, Entry entry, int32_t change) {
    Setup *coloring = &app->setups[GAME_COLORING];
    Kings *kings = &app->setups[GAME_KINGS].start;
    if (entry.choice == CHOICE_ROLE) {
        Setup *setup = &app->setups[entry.number];
        setup_seat(setup, (Role)cycle((int32_t)setup_role(setup), change, ROLES));
    } else if (entry.choice == CHOICE_SIZE) {
        coloring->size = clamp(coloring->size + change, SIZE_LEAST, SIZE_MOST);
    } else if (entry.choice == CHOICE_BOB) {
        coloring->bob = (BobKind)cycle((int32_t)coloring->bob, change, BOB_KINDS);
    } else if (entry.choice == CHOICE_ALICE) {
        coloring->alice = (AliceKind)cycle((int32_t)coloring->alice, change, ALICE_KINDS);
    } else if (entry.choice == CHOICE_PRESET) {
        const Preset *preset = &presets[cycle(preset_of(kings), change, PRESETS)];
        *kings = (Kings){{preset->white, preset->black}, WHITE};
    } else if (entry.choice == CHOICE_LEVEL) {
        app->puzzle_level = cycle(app->puzzle_level - 1, change, LEVELS) + 1;
    }
}

static void open_page(App *app, Page page) {
    app_open(app, page);
    if (page == PAGE_LADDER || page == PAGE_LESSONS) { /* at the first thing left to do */
        int32_t next = 0;
        while (next + 1 < menu_count(app) && menu_item(app, next).credit != CREDIT_NONE) {
            next++;
        }
        app->selected[page] = next;
    }
}

static Action choose(App *app, Entry entry) {
    const char **error = &app->notice;
    switch (entry.choice) {
    case CHOICE_PAGE:
        open_page(app, (Page)entry.number);
        break;
    case CHOICE_CONTINUE:
        app_resume(app, app->unfinished.text, error);
        break;
    case CHOICE_DAILY:
        app_begin_puzzle(app, puzzle_of_day(clock_today()), 0);
        break;
    case CHOICE_HELP:
        return ACTION_HELP;
    case CHOICE_QUIT:
        app->quitting = true;
        break;
    case CHOICE_START:
        app_begin_game(app, &app->setups[entry.number]);
        break;
    case CHOICE_SIZE:
        app->prompt = PROMPT_SIZE;
        break;
    case CHOICE_SQUARES:
        app->prompt = PROMPT_SQUARES;
        break;
    case CHOICE_PUZZLE_NAME:
        app->prompt = PROMPT_PUZZLE;
        break;
    case CHOICE_EXPORT:
        app->prompt = PROMPT_EXPORT;
        break;
    case CHOICE_RUNG:
        app_begin_rung(app, entry.number + 1);
        break;
    case CHOICE_LESSON:
        app_begin_lesson(app, app->files.items[entry.number], error);
        break;
    case CHOICE_PUZZLE:
        app_begin_puzzle(app, app_unsolved(app, (PuzzleKind)entry.number, app->puzzle_level), 0);
        break;
    case CHOICE_SHIPPED:
        app_begin_replay(app, app->files.items[entry.number], error);
        break;
    case CHOICE_STORED:
        app->stored = path_of("%s", app->files.items[entry.number]);
        app_open(app, PAGE_STORED);
        break;
    case CHOICE_OPEN_STORED:
        if ((menu_stored_is_unfinished(app) ? app_resume : app_begin_replay)(app, app->stored.text,
                                                                             error)) {
            app->page = PAGE_LIBRARY; /* the game may have moved by the time it is left */
        }
        break;
    case CHOICE_DELETE:
        if (autosave_delete(app->stored.text, error)) {
            app_open(app, PAGE_LIBRARY);
            app->notice = phrase("The game is deleted.");
        }
        break;
    case CHOICE_CASE:
        app_begin_case(app, entry.number);
        break;
    default:
        adjust(app, entry, 1);
    }
    return ACTION_NONE;
}

static Action act_in_menu(App *app, Action action) {
    enum { PAGE_STEP = 10 };
    const int32_t count = menu_count(app);
    int32_t *selected = &app->selected[app->page];
    const Step step = bindings[action].step;
    if (count == 0 && action != ACTION_LEAVE) {
        return action;
    }
    if (action == ACTION_LEAVE) {
        app_open(app, menu_parent(app->page));
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        *selected = cycle(*selected, -step.dy, count);
    } else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) {
        *selected = clamp(*selected - step.dy * PAGE_STEP, 0, count - 1);
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        *selected = action == ACTION_FIRST ? 0 : count - 1;
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        adjust(app, menu_entry(app, *selected), step.dx);
    } else if (action == ACTION_CONFIRM || action == ACTION_RUN) {
        return choose(app, menu_entry(app, *selected));
    } else {
        return action;
    }
    return ACTION_NONE;
}

static Action act_in_play(App *app, Action action) {
    const Action left = play_act(&app->play, action);
    if (left == ACTION_LEAVE) {
        open_page(app, app->page);
    } else if (left == ACTION_CONFIRM || left == ACTION_AGAIN) {
        app_go_on(app, left == ACTION_AGAIN);
    } else {
        return left;
    }
    return ACTION_NONE;
}

static void forget_answers(App *app) {
    app->notice = app->store.warning = "";
}

Action control_act(App *app, Action action) {
    forget_answers(app);
    if (action == ACTION_QUIT) {
        app->quitting = true;
        return ACTION_NONE;
    }
    if (action == ACTION_TYPE) {
        app->prompt = app->playing ? PROMPT_COMMAND : PROMPT_ITEM;
        return ACTION_NONE;
    }
    return app->playing ? act_in_play(app, action) : act_in_menu(app, action);
}

Action control_choose(App *app, int32_t index) {
    app->selected[app->page] = index;
    return control_act(app, ACTION_CONFIRM);
}

static bool load_stored(App *app, Game *game) {
    if (!menu_stored_is_unfinished(app)) {
        return record_load(app->stored.text, RECORD_WHOLE, game, &app->notice);
    }
    Autosave save = {.store = &app->store};
    if (autosave_resume(&save, app->stored.text, game, &app->notice) != RESUME_DONE) {
        return false;
    }
    autosave_release(&save);
    return true;
}

static void export_stored(App *app, const char *typed) {
    const char *home = getenv("HOME");
    const Path path = strncmp(typed, "~/", 2) == 0 && home != NULL
                          ? path_of("%s%s", home, typed + 1)
                          : path_of("%s", typed);
    Game game;
    if (!load_stored(app, &game)) {
        return;
    }
    const char *problem =
        record_save(&game, path.text, FILE_KEEP_EXISTING) ? NULL : strerror(errno);
    app->notice = problem == NULL ? phrase("Exported to %s.", escaped(typed))
                                  : phrase("Not exported to %s: %s.", escaped(typed), problem);
    game_free(&game);
}

static Action read_answer(App *app, Prompt prompt, Reader *reader) {
    int64_t number = 0;
    Kings kings;
    if (prompt == PROMPT_SQUARES) {
        if (read_kings(reader, &kings)) {
            app->setups[GAME_KINGS].start = kings;
            app->selected[PAGE_KINGS] = 0;
        }
    } else if (prompt == PROMPT_SIZE) {
        if (reader_number(reader, size_range, &number) && reader_end_line(reader)) {
            app->setups[GAME_COLORING].size = (int32_t)number;
        }
    } else if (reader_number(reader, (Range){"an item", 1, menu_count(app)}, &number) &&
               reader_end_line(reader)) {
        return control_choose(app, (int32_t)number - 1);
    }
    return ACTION_NONE;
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
    Action left = ACTION_NONE;
    app->prompt = PROMPT_NONE;
    if (action != ACTION_NONE && !action_is_color(action)) {
        return control_act(app, action);
    }
    forget_answers(app);
    if (typed[0] == '\0') {
        return ACTION_NONE;
    }
    if (prompt == PROMPT_COMMAND) {
        typed_command(&app->play, typed);
    } else if (prompt == PROMPT_PUZZLE) {
        app_begin_named(app, typed, &app->notice);
    } else if (prompt == PROMPT_EXPORT) {
        export_stored(app, typed);
    } else {
        const char *numbers = typed_numbers(typed);
        Reader reader;
        reader_from_memory(&reader, "", numbers, strlen(numbers));
        left = read_answer(app, prompt, &reader);
        reader_close(&reader, &app->notice);
    }
    return left;
}

const char *control_prompt_label(const App *app) {
    static const char *const labels[] = {
        [PROMPT_NONE] = "",
        [PROMPT_ITEM] = "Item number",
        [PROMPT_SIZE] = "Size, 2 to 1000",
        [PROMPT_SQUARES] = "White x y, Black x y",
        [PROMPT_PUZZLE] = "Name, as trap-2-481",
        [PROMPT_EXPORT] = "Export to file",
    };
    if (app->prompt != PROMPT_COMMAND) {
        return labels[app->prompt];
    }
    const bool coloring = game_is_coloring(&app->play.game);
    if (!play_awaits_move(&app->play)) {
        return coloring ? "Turn, or row column" : "Turn, or x y";
    }
    return !coloring ? "Step to x y" : play_has_cursor(&app->play) ? "Color row column" : "Color";
}
