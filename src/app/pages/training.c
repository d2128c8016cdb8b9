#include "app/pages/training.h"

#include "app/pages/ideas.h"
#include "app/pages/parts.h"
#include "app/play/game_screen.h"
#include "levels/comeback.h"
#include "levels/graded_name.h"
#include "levels/sources/training.h"
#include "store/rating.h"

/* Its number is how many there are. */
static WordedEntry due_item(Entry entry) {
    WordedEntry item =
        plain_item(_("Due today"),
                   entry.number == 0
                       ? _("nothing")
                       : phrase(plural("%d position", "%d positions", entry.number), entry.number),
                   _("A position that you failed comes back after a day, and again after a week."));
    item.style = entry.number > 0 ? STYLE_NEWS : STYLE_QUIET;
    return item;
}

static void begin_due(Entry entry) {
    Level level;
    if (training_start_due(&entry.app->profile, &level)) {
        game_open_level(entry.app, level);
    } else {
        app_tell(entry.app, _("Nothing is due today."));
    }
}

enum { EACH_IN_TURN = -1 };

/* The entry's number is that of the game, among those with grades. */
static const Grading *game_of(Entry entry) {
    return grading_at(entry.app->profile.store.games, entry.number);
}

static WordedEntry course_item(Entry entry) {
    if (entry.number == EACH_IN_TURN) {
        return plain_item(
            _("Training in all three"), "",
            _("A Chase puzzle, a maze and a race by turns, each at your grade in it."));
    }
    const Grading *grading = game_of(entry);
    return (WordedEntry){
        phrase(_("Training: %s"), _(grading->title)),
        phrase(_("grade %s"), training_standing(rating_now(&entry.app->profile.progress, grading))),
        _("Solve one at the first try to gain a dot. A wrong move costs three."),
        .style = STYLE_STAR};
}

static void begin_course(Entry entry) {
    game_open_level(entry.app, training_start(&entry.app->profile, game_of(entry)));
}

static bool picture_course(Entry entry, MenuPicture *picture) {
    entry.number = entry.number == EACH_IN_TURN ? 1 : entry.number;
    return picture_typical(entry.app, game_of(entry), picture);
}

void training_add_entries(OpenPage *menu) {
    App *app = menu->app;
    static const EntryKind course_entry = {course_item, begin_course, .picture = picture_course};
    static const EntryKind due_entry = {due_item, .choose = begin_due};
    Strings due = {0};
    menu_add(menu, &course_entry, EACH_IN_TURN);
    for (int32_t i = 0; grading_at(app->profile.store.games, i) != NULL; i++) {
        menu_add(menu, &course_entry, i);
    }
    comeback_list_due(&app->profile, NULL, &due);
    menu_add(menu, &due_entry, due.count);
    strings_free(&due);
    menu_add(menu, &ideas_link, 0);
}

Phrase training_grades(const Profile *profile, GradesForm form) {
    const Grading *grading = NULL;
    Text grades = {0};
    for (int32_t i = 0; (grading = grading_at(profile->store.games, i)) != NULL; i++) {
        const int32_t grade = rating_grade(rating_now(&profile->progress, grading));
        text_add_item(&grades, C_("between items", ", "),
                      form == GRADES_NAMED ? phrase("%s %d", _(grading->title), grade)
                                           : phrase("%d", grade));
    }
    Phrase list = text_to_phrase(&grades);
    return form == GRADES_BRIEF && *list != '\0' ? phrase(_("grades %s"), list) : list;
}
