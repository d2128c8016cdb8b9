#include "cli/print.h"

#include "app/pages/replays.h"
#include "base/output.h"
#include "games/list.h"
#include "levels/catalog.h"
#include "levels/sources/custom.h"
#include "model/code.h"
#include "model/level_file.h"
#include "model/place.h"
#include "model/words.h"
#include "store/pack.h"

#include <stdlib.h>
#include <string.h>

static int by_file_name(const void *a, const void *b) {
    return strcmp(path_last(*(char *const *)a), path_last(*(char *const *)b));
}

/* The records of the shelves from `first` to `last`, in the order of their numbers. */
static Status print_shelves(const Options *options, Shelf first, Shelf last,
                            void (*print_entry)(const char *name, const Game *game)) {
    Store store;
    Strings paths = {0};
    Phrase error = "";
    Status status = STATUS_DONE;
    store_init(&store, all_games, options->program);
    for (Shelf shelf = first; shelf <= last; shelf++) {
        store_list(&store, shelf, &paths);
    }
    if (paths.count == 0) {
        status = complain(phrase("no shipped games were found in %s", escaped(store.data.text)));
    } else {
        qsort(paths.items, (size_t)paths.count, sizeof(char *), by_file_name);
    }
    for (int32_t i = 0; i < paths.count; i++) {
        Game game;
        if (record_load(paths.items[i], all_games, RECORD_SETUP_ONLY, &game, NULL, &error)) {
            print_entry(store_name(paths.items[i]), &game);
            game_free(&game);
        } else {
            status = complain(error);
        }
    }
    strings_free(&paths);
    return status;
}

static void print_title(const char *name, const Game *game) {
    print("%-22s %-11s %s\n", name, game->setup.type->title, text_string(&game->title));
}

static void print_side(const char *name, const Game *game) {
    const Setup *setup = &game->setup;
    print("%s %s %s\n", name, setup->type->name, role_name(setup->type, setup_role(setup)));
}

Status print_shipped_games(const Options *options) {
    return print_shelves(options, SHELF_SHIPPED, SHELF_SHIPPED, print_title);
}

static Status print_pack(const char *folder) {
    Strings paths = {0};
    pack_list_files(folder, &paths);
    Status status =
        paths.count > 0 ? STATUS_DONE
        : path_is_directory(folder)
            ? complain(phrase(NO_LEVELS_ERROR, escaped(folder)))
            : complain(phrase("%s: this is no folder; expected a pack", escaped(folder)));
    for (int32_t i = 0; i < paths.count; i++) {
        const int32_t mark = phrases_mark();
        Game game = {0};
        Attempt attempt = {0};
        Phrase error = "";
        if (level_file_load(paths.items[i], all_games, &game, &attempt, &error) &&
            level_can_be_solved(&game, paths.items[i], &error)) {
            print_side(store_name(paths.items[i]), &game);
        } else {
            status = complain(error);
        }
        game_free(&game);
        attempt_free(&attempt);
        phrases_release(mark);
    }
    strings_free(&paths);
    return status;
}

Status print_lessons(const Options *options) {
    return options->operand != NULL
               ? print_pack(options->operand)
               : print_shelves(options, SHELF_LESSONS, SHELF_EXTRAS, print_side);
}

static void remark_on(const Game *game, Topic topic) {
    Phrase words = game_say(game, topic);
    if (*words != '\0') {
        remark(words);
    }
}

/* `print_it` is given the operand, for its error. */
static Status print_operand(const Options *options,
                            bool (*print_it)(const Game *game, const Attempt *attempt,
                                             const char *word, Phrase *error)) {
    Profile profile;
    Game game = {0};
    Attempt attempt = {0};
    Phrase error = "";
    profile_init(&profile, all_games, &level_catalog, options->program);
    const bool printed = level_load(&profile, options->operand, &game, &attempt, &error) &&
                         print_it(&game, &attempt, options->operand, &error);
    game_free(&game);
    attempt_free(&attempt);
    profile_free(&profile);
    return printed ? STATUS_DONE : complain(error);
}

static bool print_board_of(const Game *game, const Attempt *attempt, const char *word,
                           Phrase *error) {
    (void)attempt;
    (void)word;
    (void)error;
    print("%s", game_say(game, TOPIC_FILE));
    remark_on(game, TOPIC_FILE_OMITS);
    return true;
}

Status print_level(const Options *options) {
    return print_operand(options, print_board_of);
}

static bool print_code_of(const Game *game, const Attempt *attempt, const char *word,
                          Phrase *error) {
    if (!level_is_editable(game, word, error)) {
        return false;
    }
    LevelDesign design = design_of_level(game, attempt);
    print_line(code_of_design(&design));
    design_free(&design);
    return true;
}

Status print_code(const Options *options) {
    return print_operand(options, print_code_of);
}

/* The move that led to the current position. */
static void add_as_typed(const Game *game, Text *moves) {
    const Notation *notation = notation_of(game, game->ply - 1);
    if (game->setup.type->piece != NULL) {
        text_add(moves, "%s", place_as_typed(game, notation->where(game, game->ply - 1)));
    } else {
        notation->write(game, moves);
    }
}

static void print_play_line(const PlayLine *line, Game *game, int32_t start_ply) {
    Text moves = {0};
    play_line_enter(line, game);
    for (int32_t ply = start_ply + 1; ply <= line->count; ply++) {
        game_seek(game, ply);
        text_add(&moves, "%s", ply > start_ply + 1 ? "; " : "");
        add_as_typed(game, &moves);
    }
    if (moves.length > 0) {
        print("line: %s -> %s\n", moves.bytes, record_result_name(game->setup.type, line->result));
    }
    text_free(&moves);
}

static void print_step(const WhyStep *step, Game *game, int32_t start_ply) {
    Text sentences = {0};
    play_line_enter(&step->lines[0], game);
    print("\n%s\n", words_place_of_step(game, step, start_ply));
    text_set(&sentences, step->lead.bytes);
    if (step->claim.length > 0) {
        text_add_item(&sentences, " ", step->claim.bytes);
    }
    print_line(text_to_phrase(&sentences));
    for (int32_t i = 0; i < step->line_count; i++) {
        print_play_line(&step->lines[i], game, start_ply);
    }
}

static bool print_explanation_of(const Game *level, const Attempt *attempt, const char *word,
                                 Phrase *error) {
    (void)attempt;
    if (level->setup.type->explain == NULL) {
        return fail(error, "%s: only a Chase board, a maze or a race has an explanation",
                    escaped(word));
    }
    Game game = game_copy(level);
    Explanation explanation = {0};
    print("%s%s\n", game_say(&game, TOPIC_DIAGRAM), game_say(&game, TOPIC_VALUE));
    explanation_make(&explanation, &game, level->ply, &(PlayLine){0});
    for (int32_t i = 0; i < explanation.count; i++) {
        print_step(&explanation.steps[i], &game, level->ply);
    }
    explanation_free(&explanation);
    game_free(&game);
    return true;
}

Status print_explanation(const Options *options) {
    return print_operand(options, print_explanation_of);
}

static void print_note(const Game *game) {
    if (*game_note(game, game->ply) != '\0') {
        print("    %s\n", game_note(game, game->ply));
    }
}

static void print_one(Game *game) {
    const Setup *setup = &game->setup;
    game_seek(game, 0);
    if (game->title.length > 0) {
        print_line(game->title.bytes);
    }
    print("%s, %s: %s\n%s", setup->type->title, game_say(game, TOPIC_POSITION),
          words_players(setup), game_say(game, TOPIC_START_DIAGRAM));
    print_note(game);
    while (game->ply < game->count) {
        const int32_t mark = phrases_mark();
        game_seek(game, game->ply + 1);
        print("%d. %s\n", game_turn_of(game, game->ply - 1), words_last_move(game));
        print_note(game);
        phrases_release(mark);
    }
    print("%s", game_say(game, TOPIC_DIAGRAM));
    if (game->end_ply > 0 && game->end_ply < game->count && game->result != RESULT_DRAW &&
        game_best_result(game) != game->result) {
        print("%s had won after move %d, but play went on. %s\n",
              words_side(setup->type, result_winner(game->result)),
              game_turn_of(game, game->end_ply - 1), game_say(game, TOPIC_VALUE));
    } else if (game->end_ply > 0) {
        print("%s %s\n", words_result(setup->type, game->result), game_say(game, TOPIC_ENDING));
    } else {
        print_line("Unfinished.");
    }
    remark_on(game, TOPIC_CAVEAT);
}

Status print_game(const Options *options) {
    Store store;
    Import import = {0};
    const uint64_t seed = options->given[OPTION_SEED] ? options->setup.seed : 0;
    Phrase error = "";
    store_init(&store, all_games, options->program);
    Phrase name = options->operand != NULL ? options->operand : "-";
    const bool opened = replays_import(&import, &store, name, seed, &error);
    if (opened && import.case_count == 0) {
        print_one(&import.game);
    }
    if (opened && import.torn) {
        remark(phrase("%s: the last line is cut short, and was left out",
                      strcmp(name, "-") == 0 ? "<stdin>" : escaped(name)));
    }
    for (int32_t i = 0; opened && i < import.case_count && !output_failed(); i++) {
        const int32_t mark = phrases_mark();
        Game game;
        import_play_case(&import, i, seed, &game);
        print("%s", i > 0 ? "\n" : "");
        print_one(&game);
        game_free(&game);
        phrases_release(mark);
    }
    import_free(&import);
    return opened ? STATUS_DONE : complain(error);
}

static void print_usage_of_option(Command command, Option option) {
    const OptionInfo *info = &option_table[option];
    const Choices choices = option_choices(command, option);
    Text names = {0};
    for (int32_t i = 0; i < choices.count; i++) {
        text_add_item(&names, ", ", choices.names[i]);
    }
    print("  %-21s ", phrase("%s %s", info->name, info->value != NULL ? info->value : ""));
    print_line(choices.count == 0
                   ? info->help
                   : phrase("%s, one of:\n%26s%s", info->help, "", text_to_phrase(&names)));
}

void print_usage(Command command) {
    const CommandInfo *info = &command_table[command];
    if (command == COMMAND_MENU) {
        print_line("Usage: parity [COMMAND] [OPTION]...\n"
                   "Games decided by parity: 3-Coloring, Chase, Two Kings and Mazes.\n\nCommands:");
        for (int32_t i = 0; i < COMMANDS; i++) {
            print("  %-9s %s\n", i == COMMAND_MENU ? "(none)" : command_table[i].name,
                  command_table[i].summary);
        }
    } else {
        print("Usage: parity %s [OPTION]...%s%s\n%s.\n%s\n", info->name,
              info->operand != NULL ? " " : "", info->operand != NULL ? info->operand : "",
              info->summary, info->details);
    }
    print_line("\nOptions:");
    for (int32_t option = 0; option < OPTIONS; option++) {
        if (command_takes(command, (Option)option)) {
            print_usage_of_option(command, (Option)option);
        }
    }
    print_line(command == COMMAND_MENU
                   ? "\nSee 'parity COMMAND --help', and 'man parity' for the rules."
                   : "\nSee 'man parity' for more.");
}
