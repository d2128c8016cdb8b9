#include "app/help.h"

void help_write(HelpStyle style, GameList games, const GameType *first, Text *out) {
    first = first != NULL ? first : games.types[0];
    text_add(out, "#%s\n%s\n\n", first->title, first->rules);
    if (style == HELP_KEYS) { /* early, and in ASCII, since the rest may be hard to read */
        text_add(out, "If the board looks ragged, your terminal draws symbols too wide: set its "
                      "ambiguous-width characters to narrow, or run parity --ascii.\n\n");
    }
    text_add(out, "#%s\n", style == HELP_KEYS ? "Keys" : "Commands");
    for (int32_t action = 0; action < ACTIONS; action++) {
        const Binding *binding = action_binding(first->controls.keys, (Action)action);
        if (binding->help != NULL && (style == HELP_KEYS || binding->word != NULL)) {
            text_add(out, "%s\t%s\n",
                     (style == HELP_KEYS ? action_keys : action_words)(first->controls.keys,
                                                                       (Action)action),
                     binding->help);
        }
    }
    text_add(out,
             "\n#Typing\n%slook 4 5\tlook at a place, also on your move\ngo 12\tjump to the end of "
             "turn 12\n\n",
             first->typing);
    if (style == HELP_KEYS) {
        text_add(out, "#On the board\n( )\tthe last move\n? ?\twhere a hint points\n%s\n",
                 first->marks);
    }
    text_add(out, "#The ideas\n%s\n", first->ideas);
    for (int32_t i = 0; i < games.count; i++) {
        if (games.types[i] != first) {
            text_add(out, "\n#%s\n%s\n", games.types[i]->title, games.types[i]->rules);
        }
    }
}
