#include "app/match/choosing.h"

#include "app/match/state.h"
#include "app/play/what_if.h"
#include "levels/kinds/match.h"
#include "levels/match_words.h"
#include "model/keyboards.h"
#include "model/record.h"
#include "model/words.h"

#include <string.h>

static const Binding answer_keys[] = {
    {{'1'}, "1", .help = N_("pick an answer")}, {{'2'}, .word = "2"}, {{'3'}, .word = "3"}};

static const Match *match_of(const MatchScreen *screen) {
    return &screen->play.round->attempt.match;
}

/* They are the first results. */
static int32_t answer_count(const MatchScreen *screen) {
    return SIDES + (match_of(screen)->step == MATCH_CHOOSING &&
                    game_dealing(&screen->play.round->game)->has_draws);
}

static const char *label_of(const GameType *type, Result answer) {
    return answer == RESULT_DRAW ? C_("answer", "Draw") : words_side(type, result_winner(answer));
}

static void show_buttons(const MatchScreen *screen, ControlPad *pad) {
    static const Style styles[] = {STYLE_FIRST_WINS, STYLE_SECOND_WINS, STYLE_WHAT_IF};
    const GameType *type = screen->play.round->game.setup.type;
    for (Result answer = RESULT_FIRST_WINS; (int32_t)answer < answer_count(screen); answer++) {
        const bool is_picked = screen->has_picked && screen->picked == answer;
        pad->buttons[pad->button_count++] =
            (Button){(Action)(ACTION_OWN + answer), is_picked ? STYLE_WON : styles[answer],
                     phrase(is_picked ? "‹%s›" : "%s", label_of(type, answer)), .effect = "",
                     .is_picked = is_picked};
    }
}

static Phrase say_question(const MatchScreen *screen) {
    const Match *match = match_of(screen);
    const int32_t chooser = match_chooser(match);
    if (match->step == MATCH_OPPOSING) {
        return phrase(_("%s says that it is a draw. %s, take a side, and win."),
                      match_person(chooser), match_person(1 - chooser));
    }
    const char *question = answer_count(screen) > SIDES ? _("Who wins, or is it a draw?")
                                                        : _("Who wins? Take that side.");
    return match->terms.for_two ? phrase(_("%s: %s"), match_person(chooser), question) : question;
}

static Phrase say_stakes(const MatchScreen *screen) {
    const Match *match = match_of(screen);
    if (screen->has_picked && screen->picked == RESULT_DRAW) {
        return match->terms.for_two
                   ? _("Your friend then picks a side. You score unless you lose.")
                   : _("The computer then picks a side. You score unless you lose.");
    }
    if (screen->has_picked) {
        return phrase(_("You score if you win as %s."),
                      label_of(screen->play.round->game.setup.type, screen->picked));
    }
    return match->terms.for_two || match_game_number(match) > 0
               ? ""
               : _("You then prove it against a perfect computer. First to three points.");
}

static Phrase list_answers(const MatchScreen *screen) {
    Text list = {0};
    for (Result answer = RESULT_FIRST_WINS; (int32_t)answer < answer_count(screen); answer++) {
        text_add_item(&list, ", ", record_result_name(screen->play.round->game.setup.type, answer));
    }
    return text_to_phrase(&list);
}

static void describe(Screen *top, View *view) {
    const MatchScreen *screen = top->state;
    const Round *round = screen->play.round;
    Story *story = &view->story;
    /* Only line mode may take it for a move, so that it lists the answers as what to type. */
    view_show_scene(view, (Scene){&round->game, ROLE_BOTH, .awaits_move = !view->on_display,
                                  .is_secret = true, .pencil = &round->attempt.pencil});
    show_buttons(screen, &view->play.pad);
    view->play.pad.typed = lasting(list_answers(screen));
    view->keys = (OwnKeys){answer_keys, answer_count(screen)};
    view->board_number = screen->play.board_number;
    view->guards_escape = true;
    match_head(round, story);
    story_say(story, STYLE_STRONG, say_question(screen));
    story_say(story, STYLE_PLAIN, game_dealing(&round->game)->say_task(&view->play.scene));
    story_say(story, STYLE_QUIET, say_stakes(screen));
    if (screen->has_picked) {
        story_offer(story, ACTION_CONFIRM, 1,
                    screen->picked == RESULT_DRAW ? _("call a draw") : _("take that side"));
    }
    story_offer(story, ACTION_LEFT, 1, _("pick"));
    story_offer(story, ACTION_WHAT_IF, 1, _("what if"));
    if (view->on_display) {
        story_offer(story, ACTION_MORE, 1, _("rules"));
    }
    story_offer(story, ACTION_LEAVE, 1, _("menu"));
}

static void give_answer(MatchScreen *screen, Result answer) {
    screen->has_picked = false;
    match_answer(screen->play.round, answer);
    play_settle(&screen->play);
}

/* It cannot be taken back, so no single key gives it: a digit may be meant as a move. */
static bool act(Screen *top, Action action) {
    MatchScreen *screen = top->state;
    const int32_t count = answer_count(screen);
    const int32_t own = (int32_t)action - ACTION_OWN;
    if (action == ACTION_CONFIRM && screen->has_picked) {
        give_answer(screen, screen->picked);
    } else if (action == ACTION_CONFIRM) {
        app_tell(top->app, _("Pick an answer first."));
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        const int32_t change = action == ACTION_RIGHT ? 1 : -1;
        screen->picked =
            (Result)(screen->has_picked ? cycle((int32_t)screen->picked + change, count)
                     : change > 0       ? SIDE_SECOND
                                        : SIDE_FIRST);
        screen->has_picked = true;
    } else if (action_is_own(action) && own < count) {
        screen->picked = (Result)own;
        screen->has_picked = true;
    } else if (action == ACTION_WHAT_IF) {
        what_if_open(&screen->play);
    } else {
        return false;
    }
    return true;
}

/* A typed answer is meant, and needs no Enter after it. */
static bool submit(Screen *top, const char *typed, Action named) {
    MatchScreen *screen = top->state;
    const GameType *type = screen->play.round->game.setup.type;
    for (Result answer = RESULT_FIRST_WINS; (int32_t)answer < answer_count(screen); answer++) {
        if (same_word(typed, record_result_name(type, answer)) ||
            strcmp(typed_in_lower_case(typed), typed_in_lower_case(label_of(type, answer))) == 0) {
            give_answer(screen, answer);
            return true;
        }
    }
    if (named == ACTION_NONE) {
        app_tell(top->app, phrase(_("First answer with one of these: %s."), list_answers(screen)));
    }
    return named == ACTION_NONE;
}

const StepType choosing_step = {describe, act, .submit = submit};
