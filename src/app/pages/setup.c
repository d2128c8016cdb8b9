#include "app/pages/setup.h"

#include "app/pages/parts.h"
#include "app/pages/placing.h"
#include "app/pages/replays.h"
#include "app/play/game_screen.h"
#include "levels/kinds/free_game.h"
#include "model/place.h"
#include "model/words.h"

enum { TYPED_START = -1, PICTURE_SEED = 7 };

/* A game as the player is setting it up. */
typedef struct {
    Setup setup;
    int32_t start; /* the index among its type's starts, or TYPED_START */
    Start typed;
} Draft;

static void empty_draft(void *draft) {
    start_free(&((Draft *)draft)->typed);
}

static const StartChoices *starts_of(const Draft *draft) {
    return &draft->setup.type->starts;
}

static const GameType *type_numbered(const App *app, int32_t number) {
    return app->profile.store.games.types[number];
}

static Draft usual_draft(const GameType *type) {
    return (Draft){setup_default(type), .start = type->starts.usual};
}

static void recall(const App *app, Draft *draft) {
    const GameType *type = draft->setup.type;
    const char *roles[ROLES];
    const int32_t role = app_recall(app, role_setting(type, roles));
    const int32_t start = app_recall(app, start_setting(type));
    if (role != SETTING_UNSET) {
        setup_seat(&draft->setup, (Role)role);
    }
    draft->start = start != SETTING_UNSET ? start : draft->start;
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const int32_t player = app_recall(app, player_setting(type, side));
        if (player != SETTING_UNSET) {
            draft->setup.computer_players[side] = player;
        }
    }
}

static void remember_start(App *app, const Draft *draft) {
    if (draft->start != TYPED_START) {
        app_remember(app, start_setting(draft->setup.type), draft->start);
    }
}

static Draft *draft_of(App *app, const GameType *type) {
    Draft *draft = app_memory(app, type, sizeof(Draft), empty_draft);
    if (draft->setup.type == NULL) {
        *draft = usual_draft(type);
        recall(app, draft);
    }
    return draft;
}

static Draft *open_draft(const OpenPage *menu) {
    return draft_of(menu->app, type_numbered(menu->app, menu->number));
}

static bool is_for_watching(const Setup *setup) {
    return setup->type->endless != NULL && setup_role(setup) == ROLE_NONE;
}

static Start start_of_draft(const Draft *draft, uint64_t seed) {
    const StartChoices *starts = starts_of(draft);
    if (draft->start == TYPED_START) {
        return start_copy(&draft->typed);
    }
    return is_for_watching(&draft->setup) && draft->start == starts->usual
               ? draft->setup.type->endless->watched(0, seed)
               : starts->make(draft->start, setup_role(&draft->setup));
}

/* Takes ownership of `start`. One that the page offers anyway is shown by its name. */
static void set_start(Draft *draft, Start start) {
    const StartChoices *starts = starts_of(draft);
    start_free(&draft->typed);
    draft->typed = start;
    draft->start = TYPED_START;
    for (int32_t i = starts->count - 1; i >= 0 && draft->start == TYPED_START; i--) {
        Start offered = starts->make(i, ROLE_NONE);
        draft->start = starts_equal(&offered, &start) ? i : TYPED_START;
        start_free(&offered);
    }
}

static void begin_with(App *app, const Setup *setup, Start start, bool was_given) {
    Round round = is_for_watching(setup) ? free_game_watched(&app->profile, setup, start)
                                         : free_game_new(&app->profile, setup, start);
    round.start_was_given = was_given;
    game_open_round(app, &round);
}

static void play(Entry entry) {
    App *app = entry.app;
    const Draft *draft = open_draft(entry.menu);
    begin_with(app, &draft->setup, start_of_draft(draft, app->profile.seed), false);
}

static void begin_without_page(App *app, const Setup *setup, Start start) {
    if (start.value != NULL) {
        begin_with(app, setup, start, true);
    } else {
        game_open_level(app, free_game_generated(&app->profile, setup));
    }
}

void setup_begin_game(App *app, const Setup *setup, Start start) {
    const StartChoices *starts = &setup->type->starts;
    const bool was_given = start.value != NULL;
    if (setup->type->menu_label == NULL) {
        begin_without_page(app, setup, start);
        return;
    }
    Draft *draft = draft_of(app, setup->type);
    draft->setup = *setup;
    draft->start = starts->usual; /* a command's default is not what the menu remembers */
    if (!was_given) {
        start = starts->make(starts->usual, setup_role(setup));
    } else if (starts->keyword != NULL) {
        set_start(draft, start_copy(&start));
    }
    begin_with(app, setup, start, was_given);
}

static WordedEntry play_item(Entry entry) {
    return plain_item(_("Start"), "",
                      phrase(_("%s."), words_players(&open_draft(entry.menu)->setup)));
}

static const EntryKind play_entry = {play_item, .choose = play};

static void take_typed_start(Screen *screen, const char *typed) {
    Draft *draft = open_draft(screen->state);
    const GameType *type = draft->setup.type;
    Phrase error = "";
    Start start;
    if (!start_parse(type->start_type, type->starts.keyword, place_unpunctuated(typed), &start,
                     &error)) {
        app_fail(screen->app, error);
        return;
    }
    set_start(draft, start);
    remember_start(screen->app, draft);
    menu_refill(screen->state);
}

static void ask_for_start(Entry entry) {
    app_ask(entry.app, _(open_draft(entry.menu)->setup.type->starts.prompt), take_typed_start);
}

static WordedEntry start_item(Entry entry) {
    const Draft *draft = open_draft(entry.menu);
    const StartChoices *starts = starts_of(draft);
    return setting_item(_(starts->label),
                        draft->start == TYPED_START ? _("Your own") : starts->name(draft->start),
                        _(starts->detail));
}

static void adjust_start(Entry entry, int32_t change) {
    Draft *draft = open_draft(entry.menu);
    const StartChoices *starts = starts_of(draft);
    const int32_t count = starts->count;
    draft->start = starts->cycles ? cycle(draft->start + change, count)
                                  : clamp(draft->start + change, 0, count - 1);
    remember_start(entry.app, draft);
}

static WordedEntry placing_item(Entry entry) {
    const Draft *draft = open_draft(entry.menu);
    const StartChoices *starts = starts_of(draft);
    Game game = game_new(&draft->setup, start_of_draft(draft, entry.app->profile.seed));
    const WordedEntry item = plain_item(_(starts->placing_label), game_say(&game, TOPIC_BRIEF),
                                        _(starts->placing_detail));
    game_free(&game);
    return item;
}

static void keep_placed(App *app, const GameType *type, Start start) {
    set_start(draft_of(app, type), start);
}

static void place(Entry entry) {
    const Draft *draft = open_draft(entry.menu);
    placing_open(entry.app, draft->setup.type, start_of_draft(draft, entry.app->profile.seed),
                 keep_placed);
}

static const EntryKind start_entry = {start_item, .adjust = adjust_start};
static const EntryKind typable_start_entry = {start_item, .choose = ask_for_start,
                                              .adjust = adjust_start};
static const EntryKind placing_entry = {placing_item, .choose = place};

static const char *role_in_words(const GameType *type, Role role) {
    return role == ROLE_BOTH   ? _("Both sides")
           : role == ROLE_NONE ? _("Neither: watch")
                               : words_side(type, (Side)role);
}

static WordedEntry role_item(Entry entry) {
    const Setup *setup = &open_draft(entry.menu)->setup;
    return setting_item(
        _("You play"), role_in_words(setup->type, setup_role(setup)),
        _("Either side against the computer, both at one keyboard, or just watch."));
}

static void adjust_role(Entry entry, int32_t change) {
    Setup *setup = &open_draft(entry.menu)->setup;
    setup_seat(setup, (Role)cycle((int32_t)setup_role(setup) + change, ROLES));
    const char *roles[ROLES];
    app_remember(entry.app, role_setting(setup->type, roles), (int32_t)setup_role(setup));
}

static const EntryKind role_entry = {role_item, .adjust = adjust_role};

/* Its number is the side. */
static WordedEntry player_item(Entry entry) {
    const Setup *setup = &open_draft(entry.menu)->setup;
    const SideType *side = &setup->type->sides[entry.number];
    const PlayerWords *player = &side->player_words[setup->computer_players[entry.number]];
    return setting_item(phrase(_("Computer's %s"), _(side->title)), _(player->label),
                        _(player->habit));
}

static void adjust_player(Entry entry, int32_t change) {
    Setup *setup = &open_draft(entry.menu)->setup;
    int32_t *player = &setup->computer_players[entry.number];
    *player = cycle(*player + change, setup->type->sides[entry.number].player_count);
    app_remember(entry.app, player_setting(setup->type, (Side)entry.number), *player);
}

static const EntryKind player_entry = {player_item, .adjust = adjust_player};

static void fill(OpenPage *menu) {
    const Draft *draft = open_draft(menu);
    const GameType *type = draft->setup.type;
    menu_add(menu, &play_entry, 0);
    if (type->starts.placing_label != NULL) {
        menu_add(menu, &placing_entry, 0);
        menu_add(menu, &start_entry, 0);
    } else {
        menu_add(menu, type->starts.keyword != NULL ? &typable_start_entry : &start_entry, 0);
    }
    menu_add(menu, &role_entry, 0);
    for (int32_t side = SIDE_SECOND; side >= SIDE_FIRST; side--) {
        if (type->sides[side].player_count > 1 && draft->setup.seats[side] == SEAT_COMPUTER) {
            menu_add(menu, &player_entry, side);
        }
    }
    if (type->opponents == NULL) { /* or they are on the page of its row */
        replays_add_entries(menu, type);
    }
    if (!menu->was_filled) {
        *menu->selected = 0;
    }
}

static void describe(OpenPage *menu, Story *story, MenuView *shown) {
    const Draft *draft = open_draft(menu);
    story->title = _(draft->setup.type->title);
    shown->intro = _(draft->setup.type->menu_detail);
}

static void picture_draft(const Draft *draft, uint64_t seed, PicturePurpose what,
                          MenuPicture *picture) {
    Setup setup = draft->setup;
    setup.seed = PICTURE_SEED;
    picture->game = game_new(&setup, start_of_draft(draft, seed));
    picture_pose(picture, what);
}

static bool picture_setup(OpenPage *menu, MenuPicture *picture) {
    picture_draft(open_draft(menu), menu->app->profile.seed, PICTURE_OF_START, picture);
    return true;
}

const Page setup_page = {.fill = fill, .describe = describe, .picture = picture_setup};

static WordedEntry link_item(Entry entry) {
    const GameType *type = type_numbered(entry.app, entry.number);
    const char *roles[ROLES];
    const int32_t role = app_recall(entry.app, role_setting(type, roles));
    const bool is_usual = role == SETTING_UNSET || (Role)role == type->usual_role;
    return plain_item(_(type->menu_label), is_usual ? "" : role_in_words(type, (Role)role),
                      _(type->menu_detail));
}

bool setup_picture_game(Entry entry, MenuPicture *picture) {
    Draft draft = usual_draft(type_numbered(entry.app, entry.number));
    draft.start = starts_of(&draft)->typical;
    setup_seat(&draft.setup, ROLE_NONE);
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        draft.setup.computer_players[side] = draft.setup.type->sides[side].pictured_player;
    }
    picture_draft(&draft, PICTURE_SEED, PICTURE_OF_GAME, picture);
    return true;
}

const EntryKind setup_link = {link_item, .page = &setup_page, .picture = setup_picture_game};
