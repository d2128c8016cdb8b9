#include "app/editor/details.h"

#include "app/editor/saving.h"

static Item save_item(Entry entry) {
    const Editor *editor = editor_of(entry.app);
    const char *path = text_string(&editor->origin.path);
    return *path == '\0'
               ? plain_item(_("Save"), "",
                            _("Give it a name, and it joins your levels in the Workshop."))
               : plain_item(_("Save"), escaped(path_last(path)),
                            phrase(_("To %s."), escaped(path)));
}

static void save(Entry entry) {
    saving_save(entry.app);
}

static void save_as(Entry entry) {
    saving_ask_for_name(entry.app);
}

static void send(Entry entry) {
    saving_send(entry.app);
}

static void set_words(App *app, Words words, const char *typed) {
    Design design = design_copy(editor_design(editor_of(app)));
    text_set(&design.words[words], typed);
    editor_change(editor_of(app), design);
}

static void take_title(Visit visit, const char *typed) {
    set_words(visit.app, WORDS_TITLE, typed);
}

static void take_task(Visit visit, const char *typed) {
    set_words(visit.app, WORDS_TASK, typed);
}

static void take_moral(Visit visit, const char *typed) {
    set_words(visit.app, WORDS_MORAL, typed);
}

static const struct {
    const char *label, *purpose;
    void (*take)(Visit visit, const char *typed);
} texts[DESIGN_WORDS] = {
    [WORDS_TITLE] = {N_("Title"), N_("Its name on the screen."), take_title},
    [WORDS_TASK] = {N_("Task"), N_("What the player reads before he begins."), take_task},
    [WORDS_MORAL] = {N_("Afterwards"), N_("What he reads once he has solved it."), take_moral},
};

static const char *words_of(Entry entry) {
    return text_string(&editor_design(editor_of(entry.app))->words[entry.number]);
}

static Item words_item(Entry entry) {
    const char *words = words_of(entry);
    return plain_item(_(texts[entry.number].label), words,
                      *words != '\0' ? words : _(texts[entry.number].purpose));
}

static void amend_words(Entry entry) {
    app_ask_to_amend(entry.app, _(texts[entry.number].label), words_of(entry),
                     texts[entry.number].take);
}

static void discard_if_agreed(Visit visit, const char *typed) {
    App *app = visit.app;
    if (!answer_is_yes(typed)) {
        return;
    }
    menu_pop_to(&app->menu, app->menu.depth - 2);
    editor_discard(editor_of(app));
    text_set(&app->notice, _("The draft is discarded."));
}

static void ask_to_discard(Entry entry) {
    app_ask(entry.app, _("Discard it for good? (y/n)"), discard_if_agreed);
}

static void fill(Visit visit) {
    static const EntryKind save_entry = {save_item, .choose = save};
    static const EntryKind save_as_entry = {
        .label = N_("Save as"),
        .detail = N_("Under another name among your levels, or to a path such as ./level."),
        .choose = save_as};
    static const EntryKind send_entry = {
        .label = N_("Send as a code"),
        .detail = N_("One word that holds the board and the side to play, but no title."),
        .choose = send};
    static const EntryKind words_entry = {words_item, .choose = amend_words};
    static const EntryKind discard_entry = {
        .label = N_("Discard the draft"),
        .detail = N_("Leave the editor, and drop all that is not saved."),
        .choose = ask_to_discard};
    App *app = visit.app;
    app_add_entry(app, &save_entry, 0);
    app_add_entry(app, &save_as_entry, 0);
    app_add_entry(app, &send_entry, 0);
    app_add_entries(app, &words_entry, DESIGN_WORDS);
    app_add_entry(app, &discard_entry, 0);
    *app->menu.selected = 0;
}

static bool picture(Visit visit, Picture *picture) {
    const Editor *editor = editor_of(visit.app);
    Attempt attempt;
    if (editor_lack(editor).is_illegal) {
        return false;
    }
    design_set_up(editor_design(editor), &picture->game, &attempt);
    attempt_free(&attempt);
    return true;
}

const Page details_page = {N_("Your level"), N_("Save it, send it, or give it words."),
                           .fill = fill, .picture = picture};
