#include "games/common/marks.h"

#include "base/memory.h"

Phrase marks_legend(const Scene *scene, SharedMarks shown) {
    const bool hinted = (scene->hint_step == HINT_ANSWER && shown.hint_has_square) ||
                        (scene->hint_step != HINT_NONE && scene->hint.spot_count > 0);
    const struct {
        bool shown;
        const char *text;
    } marks[] = {{shown.conflict, "! ! conflict"},
                 {shown.last_move, "( ) last move"},
                 {scene->has_cursor, "[ ] cursor"},
                 {hinted, "? ? hint"},
                 {scene->has_blame, "# # where it was lost"}};
    Text legend = {0};
    for (int32_t i = 0; i < COUNT_OF(marks); i++) {
        if (marks[i].shown) {
            text_add_item(&legend, ", ", marks[i].text);
        }
    }
    return text_to_phrase(&legend);
}
