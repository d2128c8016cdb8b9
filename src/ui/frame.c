#include "ui/frame.h"

#include "base/unicode.h"
#include "model/keymap.h"

enum { GAP = 2, MOST_KEYS = 6 };

Rect frame_body(const Canvas *canvas) {
    return (Rect){1, 1, canvas->width - 2, canvas->height - 2};
}

Rect frame_page(const Canvas *canvas) {
    const int32_t gap = canvas->height >= 20;
    return (Rect){1, 1 + gap, canvas->width - 2, canvas->height - 2 - gap};
}

void frame_heading(Canvas *canvas, const char *title, const char *subtitle, const char *status) {
    const int32_t right = canvas->width - 1 - canvas_measure(canvas, status);
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', STYLE_HEADING);
    const int32_t x = canvas_text(canvas, 1, 0, right - GAP, STYLE_HEADING, title) + GAP + 1;
    if (x + canvas_measure(canvas, subtitle) < right) {
        canvas_text(canvas, x, 0, right - x, STYLE_HEADING, subtitle);
    }
    canvas_text(canvas, right, 0, canvas->width, STYLE_HEADING, status);
}

/* In ASCII, the arrows' stand-ins are keys with other meanings. */
static Phrase keys_of_arrows(const Canvas *canvas, const Offer *offer) {
    if (offer->span > 1) {
        return key_label(bindings[offer->action].keys[0]);
    }
    if (!canvas_has(canvas, U'←')) {
        return offer->action == ACTION_LEFT ? C_("keys", "left/right") : C_("keys", "up/down");
    }
    return offer->action == ACTION_LEFT ? "← →" : "↑ ↓";
}

static bool is_arrows(const Offer *offer) {
    return offer->action == ACTION_LEFT || offer->action == ACTION_DOWN;
}

static bool is_shifted_arrows(OwnKeys own, const Offer *offer) {
    return keymap_key(own, offer->action, 0) == PRESS_SHIFT_LEFT;
}

/* The arrows are one label, however many they are. */
static int32_t key_count(OwnKeys own, const Offer *offer) {
    return is_arrows(offer) || is_shifted_arrows(own, offer) ? 1 : offer->span;
}

static Phrase key_of(const Canvas *canvas, OwnKeys own, const Offer *offer, int32_t i) {
    if (is_shifted_arrows(own, offer) && canvas_has(canvas, U'←')) {
        return "Shift+←→";
    }
    return is_arrows(offer) ? keys_of_arrows(canvas, offer)
                            : keymap_label(own, (Action)((int32_t)offer->action + i));
}

static int32_t offer_width(const Canvas *canvas, OwnKeys own, const Offer *offer) {
    int32_t width = canvas_measure(canvas, offer->label);
    for (int32_t i = 0; i < key_count(own, offer); i++) {
        width += canvas_measure(canvas, key_of(canvas, own, offer, i)) + 1;
    }
    return width;
}

/* Returns the column after it. */
static int32_t draw_offer(Canvas *canvas, OwnKeys own, int32_t x, const Offer *offer) {
    const int32_t y = canvas->height - 1;
    if (offer->span == 1 && !is_arrows(offer)) {
        canvas_click_area(canvas, (Rect){x, y, offer_width(canvas, own, offer), 1}, AREA_ACTION,
                          (int32_t)offer->action);
    }
    for (int32_t i = 0; i < key_count(own, offer); i++) {
        const int32_t start = x;
        x = canvas_text(canvas, x, y, canvas->width, STYLE_ACCENT, key_of(canvas, own, offer, i)) +
            1;
        if (key_count(own, offer) > 1) {
            canvas_click_area(canvas, (Rect){start, y, x - start, 1}, AREA_ACTION,
                              (int32_t)offer->action + i);
        }
    }
    return canvas_text(canvas, x, y, canvas->width, STYLE_QUIET, offer->label);
}

/* Takes the offer into the line if there is room. */
static bool admit(const Canvas *canvas, OwnKeys own, const Offer *offer, int32_t *room,
                  int32_t *keys_left) {
    const int32_t width = offer_width(canvas, own, offer) + GAP;
    if (width > *room || *keys_left == 0) {
        return false;
    }
    *room -= width;
    --*keys_left;
    return true;
}

void frame_offers(Canvas *canvas, OwnKeys own, const Offer *offers, int32_t count) {
    const Offer help = {ACTION_HELP, 1, _("help")};
    bool shown[MOST_OFFERS] = {0};
    int32_t room = canvas->width - 2 - offer_width(canvas, own, &help);
    int32_t keys_left = MOST_KEYS - 1;
    /* The first matters most, then the way out, and then the others in their order. */
    for (int32_t i = 0; i < count; i++) {
        shown[i] = (i == 0 || offers[i].action == ACTION_LEAVE) &&
                   admit(canvas, own, &offers[i], &room, &keys_left);
    }
    for (int32_t i = 0; i < count; i++) {
        shown[i] = shown[i] || admit(canvas, own, &offers[i], &room, &keys_left);
    }
    const int32_t gap = GAP + (room >= MOST_KEYS - 1 - keys_left);
    int32_t x = 1;
    for (int32_t i = 0; i < count; i++) {
        x = shown[i] ? draw_offer(canvas, own, x, &offers[i]) + gap : x;
    }
    draw_offer(canvas, own, x, &help);
}

void frame_prompt(Canvas *canvas, const char *label, const char *typed, const char *after_caret) {
    const int32_t y = canvas->height - 1;
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, ' ', STYLE_PLAIN);
    int32_t x = canvas_text(canvas, 1, y, canvas->width, STYLE_ACCENT, phrase(_("%s: "), label));
    while (*typed != '\0' && x + canvas_measure(canvas, typed) > canvas->width - 2) {
        typed += utf8_decode(typed, UTF8_LONGEST).length;
    }
    x = canvas_text(canvas, x, y, canvas->width, STYLE_PLAIN, typed);
    canvas->cursor = (Pen){lesser(x, canvas->width - 1), y};
    const int under_caret = *after_caret != '\0' ? (int)utf8_length(*after_caret) : 0;
    x = canvas_text(canvas, x, y, canvas->width - x, STYLE_SELECTED,
                    under_caret > 0 ? phrase("%.*s", under_caret, after_caret) : "_");
    canvas_text(canvas, x, y, canvas->width - x, STYLE_PLAIN, after_caret + under_caret);
}

void frame_progress(Canvas *canvas, int32_t percent, double seconds) {
    enum { BAR = 20 };
    Phrase amount = percent < 0 ? phrase(_("%.0f s"), seconds) : phrase("%d%%", percent);
    int32_t x = canvas_text(canvas, 1, 0, canvas->width, STYLE_ACCENT, "Esc");
    x = canvas_text(canvas, x, 0, canvas->width, STYLE_PLAIN, phrase(" %s", _("stops"))) + GAP;
    const Rect done = percent < 0 ? (Rect){x + (int32_t)(seconds * 10) % BAR, 0, 1, 1}
                                  : (Rect){x, 0, BAR * percent / 100, 1};
    canvas_fill(canvas, (Rect){x, 0, BAR, 1}, U'─', STYLE_QUIET);
    canvas_fill(canvas, done, U'━', STYLE_ACCENT);
    canvas_text(canvas, x + BAR + GAP, 0, canvas->width, STYLE_PLAIN, amount);
}

void frame_too_small(Canvas *canvas) {
    canvas_wrap(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0, STYLE_STRONG,
                phrase(_("Window too small: parity needs %dx%d. Enlarge it, or press %s to quit."),
                       LEAST_WIDTH, LEAST_HEIGHT, keymap_label(NO_OWN_KEYS, ACTION_QUIT)));
}
