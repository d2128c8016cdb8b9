/* What --help prints. */
#include "cli/commands.h"

#include "base/output.h"

static void print_option(Command command, Option option) {
    const OptionInfo *info = &option_table[option];
    const Choices choices = option_choices(command, option);
    print("  %-21s %s", phrase("%s %s", info->name, info->value != NULL ? info->value : ""),
          info->help);
    for (int32_t i = 0; i < choices.count; i++) {
        print(i == 0 ? ", one of:\n                          %s" : ", %s", choices.names[i]);
    }
    print_line("");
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
              capitalized(info->summary), info->details);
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
