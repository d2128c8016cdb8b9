#include "app/help.h"

#include "app/action.h"

static const char *const rules[GAME_KINDS] = {
    "#3-Coloring\n"
    "Each turn Alice names a color, and Bob puts one of the other two on an empty cell. Equal "
    "colors side by side are a conflict, and Alice wins. Bob wins by filling the grid.\n",
    "#Two Kings\n"
    "The kings take turns to step one square, and may never touch or pass a turn. White wins if "
    "he can run to the right forever, and Black if he can stop that.\n",
};

static const char ideas[] =
    "#The ideas\n"
    "A region is a connected group of empty cells. It is sound if its surrounding tokens fit a "
    "checkerboard of two colors. Bob wins exactly while every region is sound.\n"
    "A king has the opposition when he has just stepped onto the other's row, with Black an even "
    "number of columns ahead. Black wins exactly when he can get it.\n\n";

static const char marks[] = "#On the board\n"
                            "( )\tthe last move\n"
                            "[ ]\tthe cursor; the buttons show which colors fit there\n"
                            "! !\ta conflict\n"
                            "? ?\twhere a hint points\n"
                            "> <\tanalysis: tokens that make a region unsound\n"
                            "~\tanalysis: a cell of an unsound region\n"
                            "+13\tanalysis: 1 and 3 are safe moves here\n"
                            "○ ● w b\twhere White and Black have been\n"
                            "x\ta square that the other king forbids\n"
                            "* +\tanalysis: a winning step; * takes the opposition\n\n";

static const char typing[] = "#Typing\n"
                             "2\tas Alice, name color 2\n"
                             "2 3 4\tas Bob, put 2 at row 3, column 4\n"
                             "5,-1\tstep the king to x = 5, y = -1; or look at a place\n"
                             "look 40 40\tlook at a place, also on your move\n"
                             "go 12\tjump to the end of turn 12\n\n";

void help_write(HelpStyle style, GameKind first, Text *out) {
    text_add(out, "%s\n#%s\n", rules[first], style == HELP_KEYS ? "Keys" : "Commands");
    for (int32_t action = 0; action < ACTIONS; action++) {
        const Binding *binding = &bindings[action];
        if (binding->help != NULL && (style == HELP_KEYS || binding->word != NULL)) {
            text_add(out, "%s\t%s\n",
                     (style == HELP_KEYS ? action_keys : action_words)((Action)action),
                     binding->help);
        }
    }
    text_add(out, "\n%s%s%s%s", typing, style == HELP_KEYS ? marks : "", ideas, rules[!first]);
}
