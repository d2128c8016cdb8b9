#include "cli/usage.h"

#include "base/output.h"

static void print_option(Command command, Option option) {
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

void usage_print(Command command) {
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
            print_option(command, (Option)option);
        }
    }
    print_line(command == COMMAND_MENU
                   ? "\nSee 'parity COMMAND --help', and 'man parity' for the rules."
                   : "\nSee 'man parity' for more.");
}
