#include "app/editor/details.h"

#include "app/editor/saving.h"

/* The page stands just above it. */
static Editor *editor_under(const Screen *details) {
    return details->below->state;
}

static WordedEntry save_item(Entry entry) {
    const Editor *editor = editor_under(entry.menu->screen);
    const char *path = text_string(&editor->origin.path);
    return *path == '\0'
               ? plain_item(_("Save"), "",
                            _("Give it a name, and it joins your levels in the Workshop."))
               : plain_item(_("Save"), escaped(path_last(path)),
                            phrase(_("To %s."), escaped(path)));
}

static void save(Entry entry) {
    saving_save(editor_under(entry.menu->screen));
}

static void save_as(Entry entry) {
    saving_ask_for_name(editor_under(entry.menu->screen));
}

static void send(Entry entry) {
    saving_send(editor_under(entry.menu->screen));
}

static void set_words(Editor *editor, DesignTextKind words, const char *typed) {
    LevelDesign design = design_copy(editor_design(editor));
    text_set(&design.words[words], typed);
    editor_change(editor, design);
}

static void take_title(Screen *screen, const char *typed) {
    set_words(editor_under(screen), WORDS_TITLE, typed);
}

static void take_task(Screen *screen, const char *typed) {
    set_words(editor_under(screen), WORDS_TASK, typed);
}

static void take_moral(Screen *screen, const char *typed) {
    set_words(editor_under(screen), WORDS_MORAL, typed);
}

static const struct {
    const char *label, *purpose;
    void (*take)(Screen *screen, const char *typed);
} texts[DESIGN_WORDS] = {
    [WORDS_TITLE] = {N_("Title"), N_("Its name on the screen."), take_title},
    [WORDS_TASK] = {N_("Task"), N_("What the player reads before he begins."), take_task},
    [WORDS_MORAL] = {N_("Afterwards"), N_("What he reads once he has solved it."), take_moral},
};

static const char *words_of(Entry entry) {
    return text_string(&editor_design(editor_under(entry.menu->screen))->words[entry.number]);
}

static WordedEntry words_item(Entry entry) {
    const char *words = words_of(entry);
    return plain_item(_(texts[entry.number].label), words,
                      *words != '\0' ? words : _(texts[entry.number].purpose));
}

static void amend_words(Entry entry) {
    app_ask_to_amend(entry.app, _(texts[entry.number].label), words_of(entry),
                     texts[entry.number].take);
}

static void discard_if_agreed(Screen *screen, const char *typed) {
    App *app = screen->app;
    if (!answer_is_yes(typed)) {
        return;
    }
    editor_discard(editor_under(screen));
    app_back(app);
    app_back(app);
    app_tell(app, _("The draft is discarded."));
}

static void ask_to_discard(Entry entry) {
    app_ask(entry.app, _("Discard it for good? (y/n)"), discard_if_agreed);
}

static void fill(OpenPage *menu) {
    static const EntryKind save_entry = {save_item, .choose = save};
    static const EntryKind save_as_entry = {
        .label = N_("Save as"),
        .detail = N_("Under another name among your levels, or to a path such as ./level."),
        .choose = save_as};
    static const EntryKind send_entry = {
        .label = N_("Send as a code"),
        .detail = N_("One word that holds the board, the side to play, the goal and the title."),
        .choose = send};
    static const EntryKind words_entry = {words_item, .choose = amend_words};
    static const EntryKind discard_entry = {
        .label = N_("Discard the draft"),
        .detail = N_("Leave the editor, and drop all that is not saved."),
        .choose = ask_to_discard};
    menu_add(menu, &save_entry, 0);
    menu_add(menu, &save_as_entry, 0);
    menu_add(menu, &send_entry, 0);
    menu_add_numbered(menu, &words_entry, DESIGN_WORDS);
    menu_add(menu, &discard_entry, 0);
    *menu->selected = 0;
}

static bool picture(OpenPage *menu, MenuPicture *picture) {
    const Editor *editor = editor_under(menu->screen);
    Attempt attempt;
    if (editor_board_fault(editor).is_illegal) {
        return false;
    }
    design_set_up(editor_design(editor), &picture->game, &attempt);
    attempt_free(&attempt);
    return true;
}

const Page details_page = {N_("Your level"), N_("Save it, send it, or give it words."),
                           .fill = fill, .picture = picture};
