#include "cli/command_table.h"

#include "games/chase/chase.h"
#include "games/coloring/coloring.h"
#include "games/kings/kings.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "model/words.h"

static const char *const rule_names[RULES] = {"opposition", "cone"};
const char *const subject_names[SUBJECTS] = {"coloring", "chase", "maze", "kings"};

const CommandInfo command_table[COMMANDS] = {
    {"", NULL, "Open the menu", "", NULL},
    {"color", NULL, "Play 3-Coloring",
     "By default you are Alice on 5x5, against the sly Bob, who slips once.", &coloring_type},
    {"chase", "[FILE]", "Play Chase, where Alice can beat a perfect Bob",
     "By default you are Alice on a new board. FILE is a board as analyze reads it.", &chase_type},
    {"kings", NULL, "Watch or play Two Kings", "By default you watch both kings play their best.",
     &kings_type},
    {"maze", "[FILE]", "Play Two Kings among walls, a race, or a blocked pawn ending",
     "By default you are White in a new maze. FILE is a map or a FEN, as analyze reads it.\n"
     "On a map with an o, Black has a flag too, and they race. In a FEN they race to take\n"
     "a pawn, which is no chess verdict.",
     &maze_type},
    {"match", "[GAME]", "Judge who wins, take that side, and prove it; first to three",
     "GAME is chase, maze, race or kings; without it they are mixed. With '--as both', two\n"
     "people share the keyboard. An unfinished match of that sort goes on.",
     NULL},
    {"replay", "[FILE|NAME]", "Replay a record or a shipped game; bare, list those",
     "FILE may also be in the hack format, or hold king cases.", NULL},
    {"puzzle", "[NAME|FILE|FOLDER|CODE]", "The campaign's levels, puzzles, and players' levels",
     "NAME is a puzzle such as maze-g7-481, trap-2-481 or daily, or a level such as bob-1.\n"
     "FILE is a level, or a board or map as analyze reads it. FOLDER is a pack of such files.",
     NULL},
    {"daily", "[DATE]", "Today's puzzle, or that of another day",
     "DATE is written as 2026-12-28. This is the same as 'puzzle daily', or 'puzzle daily-DATE'.",
     NULL},
    {"rush", NULL, "Three minutes of Chase and maze puzzles",
     "They get harder, and three mistakes end the rush. Line mode has no clock.", NULL},
    {"train", "[GAME]", "Endless puzzles at your grade",
     "GAME is chase, maze or race; without it they take turns. Only a first try moves a grade,\n"
     "from 1 to 10. With GAME, line mode ends with the line 'grade: N'.",
     NULL},
    {"edit", "[FILE|NAME|CODE]", "Draw a maze or a Chase board, and see it solved",
     "Bare, it opens a new maze. A level with a NAME or a CODE is copied. An unsaved draft\n"
     "of it comes back. The editor has no line mode.",
     NULL},
    {"bob", "[FILE]", "Answer as Bob, by the contest protocol or the hack format",
     "Reads n, then a color a turn, and prints 'color row column' for each.\n"
     "The default Bob is checkerboard.",
     &coloring_type},
    {"verdict", "[FILE]", "Name the winner of each king case",
     "Reads an optional count, then 'x1 y1 x2 y2' a line. Prints Walk Alone when White\n"
     "wins, and Salix Leaf when Black does.",
     NULL},
    {"analyze", "[FILE]", "Give the exact value of a position",
     "Reads n lines of n cells from .123, with Alice to ban a color. A Chase board is\n"
     "any rectangle of .#123, which 'named COLOR' and 'last ROW COLUMN' may follow.\n"
     "A maze is a rectangle of .#+-*o with one W and one B, or a FEN.\n"
     "With an o it is a race, whose winner may be 'draw'. A FEN gets no chess verdict,\n"
     "but 'first capture': which king can take a pawn first, or 'neither'.",
     NULL},
    {"judge", "-- COMMAND...", "Test a solution of 3-Coloring or Two Kings",
     "Runs a suite of games, and reports the smallest failure that it finds.", &coloring_type},
};

enum {
    ON_COLOR = 1 << COMMAND_COLOR,
    ON_CHASE = 1 << COMMAND_CHASE,
    ON_KINGS = 1 << COMMAND_KINGS,
    ON_MAZE = 1 << COMMAND_MAZE,
    ON_MATCH = 1 << COMMAND_MATCH,
    ON_REPLAY = 1 << COMMAND_REPLAY,
    ON_PUZZLE = 1 << COMMAND_PUZZLE,
    ON_DAILY = 1 << COMMAND_DAILY,
    ON_EDIT = 1 << COMMAND_EDIT,
    ON_VERDICT = 1 << COMMAND_VERDICT,
    ON_ANALYZE = 1 << COMMAND_ANALYZE,
    ON_JUDGE = 1 << COMMAND_JUDGE,
    ON_SCREENS = (1 << COMMAND_BOB) - 1,
    ON_ALL = (1 << COMMANDS) - 1,
};

const OptionInfo option_table[OPTIONS] = {
    {"-n", "N", ON_COLOR | ON_JUDGE, "the size of the grid, from 2 to 1000"},
    {"--white", "X,Y", ON_KINGS, "where the white king starts"},
    {"--black", "X,Y", ON_KINGS, "where the black king starts"},
    {"--as", "SIDE", ON_COLOR | ON_CHASE | ON_KINGS | ON_MAZE | ON_MATCH, "whom you play"},
    {"--grade", "N", ON_MATCH,
     "1 to 10, or three as 3,6,2 for Chase, mazes and races; by default yours"},
    {"--bob", "NAME", ON_COLOR | 1 << COMMAND_BOB, "the Bob"},
    {"--alice", "NAME", ON_COLOR | ON_JUDGE, "the Alice"},
    {"--at", "N", ON_REPLAY, "open it paused after move N, as typing 'go N' does"},
    {"--print", NULL, ON_REPLAY | ON_PUZZLE | ON_DAILY,
     "print it as text: a whole game, or a puzzle's start"},
    {"--list", NULL, ON_PUZZLE, "list the campaign's levels, or a folder's, as 'name game side'"},
    {"--code", NULL, ON_PUZZLE, "print the code of a Chase board or a maze"},
    {"--explain", NULL, ON_PUZZLE | ON_VERDICT,
     "say why: of a Chase board or a maze, or of each verdict"},
    {"--rule", "RULE", ON_VERDICT | ON_JUDGE, "the true rule or the published one"},
    {"--game", "GAME", ON_EDIT | ON_ANALYZE | ON_JUDGE,
     "the game; by default coloring, or in the editor maze"},
    {"--moves", NULL, ON_ANALYZE, "in coloring, list each safe move as 'color row column'"},
    {"--squares", NULL, ON_ANALYZE, "in a maze, list the corresponding squares"},
    {"--fen", "FEN", ON_MAZE | ON_ANALYZE, "a blocked pawn ending as a race, in place of FILE"},
    {"--games", "G", ON_JUDGE, "play exactly this many games"},
    {"--time-limit", "SECONDS", ON_JUDGE, "for each game; 3 by default"},
    {"--memory-limit", "MB", ON_JUDGE, "for each game; 256 by default"},
    {"--input", "FILE", ON_JUDGE, "play just this test: the hack format, a record or king cases"},
    {"--save", "FILE", ON_JUDGE, "write the failing game, or the last, as a record"},
    {"--seed", "S", ON_ALL, "make every random choice repeatable"},
    {"--ascii", NULL, ON_SCREENS, "draw with ASCII only, if the board looks ragged"},
    {"--no-color", NULL, ON_SCREENS, "draw without color, as NO_COLOR does"},
    {"--plain", NULL, ON_SCREENS, "line mode, for screen readers and pipes"},
    {"--help", NULL, ON_ALL, "show this help"},
    {"--version", NULL, ON_ALL, "show the version"},
};

bool command_takes(Command command, Option option) {
    return (option_table[option].commands >> command & 1) != 0;
}

const GameType *command_game(Command command) {
    return command_table[command].game != NULL ? command_table[command].game : all_games.types[0];
}

Side option_side(Option option) {
    return option == OPTION_ALICE || option == OPTION_WHITE ? SIDE_FIRST : SIDE_SECOND;
}

/* None, unless that command gives the option names of its own. */
static Choices choices_of_command(Command command, Option option) {
    if (command == COMMAND_JUDGE && option == OPTION_GAME) {
        return (Choices){{subject_names[SUBJECT_COLORING], subject_names[SUBJECT_KINGS]}, 2};
    }
    if (command == COMMAND_EDIT && option == OPTION_GAME) {
        return (Choices){{chase_type.name, maze_type.name}, 2};
    }
    if (command == COMMAND_MATCH && option == OPTION_AS) {
        return (Choices){{role_name(NULL, ROLE_BOTH)}, 1};
    }
    return (Choices){0};
}

Choices option_choices(Command command, Option option) {
    const Choices own = choices_of_command(command, option);
    if (own.count > 0) {
        return own;
    }
    const SideType *side = &command_game(command)->sides[option_side(option)];
    const bool player = option == OPTION_ALICE || option == OPTION_BOB;
    Choices choices = {.count = player                  ? side->player_count
                                : option == OPTION_AS   ? ROLES
                                : option == OPTION_RULE ? RULES
                                : option == OPTION_GAME ? SUBJECT_KINGS
                                                        : 0};
    for (int32_t i = 0; i < choices.count; i++) {
        choices.names[i] = player                  ? side->players[i]
                           : option == OPTION_AS   ? role_name(command_game(command), (Role)i)
                           : option == OPTION_GAME ? subject_names[i]
                                                   : rule_names[i];
    }
    return choices;
}
