#include "ui/frame.h"

#include "base/unicode.h"

#include <string.h>

enum { GAP = 2 };

static int32_t footer_height(const Canvas *canvas) {
    return canvas->height >= 20 && canvas->width < 130 ? 2 : 1;
}

Rect frame_body(const Canvas *canvas) {
    const int32_t top = canvas->height >= 20 ? 2 : 1;
    return (Rect){1, top, canvas->width - 2, canvas->height - top - footer_height(canvas)};
}

void frame_heading(Canvas *canvas, const char *title, const char *subtitle, const char *status) {
    const int32_t right = canvas->width - 1 - canvas_measure(canvas, status);
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', STYLE_SELECTED);
    const int32_t x = canvas_text(canvas, 1, 0, right - GAP, STYLE_SELECTED, title) + GAP + 1;
    if (x + canvas_measure(canvas, subtitle) < right) {
        canvas_text(canvas, x, 0, right - x, STYLE_SELECTED, subtitle);
    }
    canvas_text(canvas, right, 0, canvas->width, STYLE_SELECTED, status);
}

static Phrase key_of(GameKeys own, const Offer *offer, int32_t i) {
    return key_label(action_binding(own, (Action)((int32_t)offer->action + i))->keys[0]);
}

static int32_t offer_width(GameKeys own, const Offer *offer) {
    size_t width = strlen(offer->label);
    for (int32_t i = 0; i < offer->span; i++) {
        width += strlen(key_of(own, offer, i)) + 1;
    }
    return (int32_t)width;
}

static void draw_offer(Canvas *canvas, GameKeys own, int32_t x, int32_t y, const Offer *offer) {
    if (offer->span == 1 && offer->action != ACTION_LEFT) { /* "arrows" is no one thing to click */
        canvas_spot(canvas, (Rect){x, y, offer_width(own, offer), 1}, SPOT_ACTION,
                    (int32_t)offer->action);
    }
    for (int32_t i = 0; i < offer->span; i++) {
        const int32_t start = x;
        x = canvas_text(canvas, x, y, canvas->width, STYLE_ACCENT, key_of(own, offer, i)) + 1;
        if (offer->span > 1) {
            canvas_spot(canvas, (Rect){start, y, x - start, 1}, SPOT_ACTION,
                        (int32_t)offer->action + i);
        }
    }
    canvas_text(canvas, x, y, canvas->width, STYLE_PLAIN, offer->label);
}

void frame_offers(Canvas *canvas, GameKeys own, const Offer *offers, int32_t count) {
    static const Offer help = {ACTION_HELP, 1, "help"};
    static const Offer quit = {ACTION_QUIT, 1, "quit"};
    const int32_t last = canvas->height - 1;
    int32_t reserved = canvas->width - 1;
    if (canvas->width >= 60) {
        reserved -= offer_width(own, &quit);
        draw_offer(canvas, own, reserved, last, &quit);
        reserved -= GAP;
    }
    reserved -= offer_width(own, &help);
    draw_offer(canvas, own, reserved, last, &help);
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        total += offer_width(own, &offers[i]) + GAP;
    }
    int32_t y = total < reserved ? last : canvas->height - footer_height(canvas);
    for (int32_t i = 0, x = 1; i < count; i++) {
        const int32_t width = offer_width(own, &offers[i]);
        if (y < last && x + width >= canvas->width) {
            y++;
            x = 1;
        }
        if (y < last || x + width + GAP <= reserved) {
            draw_offer(canvas, own, x, y, &offers[i]);
            x += width + GAP;
        }
    }
}

void frame_prompt(Canvas *canvas, const char *label, const char *typed) {
    const int32_t y = canvas->height - 1;
    const int32_t rows = footer_height(canvas);
    canvas_fill(canvas, (Rect){0, canvas->height - rows, canvas->width, rows}, ' ', STYLE_PLAIN);
    int32_t x = canvas_text(canvas, 1, y, canvas->width, STYLE_ACCENT, phrase("%s: ", label));
    while (*typed != '\0' && x + canvas_measure(canvas, typed) > canvas->width - 2) {
        typed += utf8_decode(typed, UTF8_LONGEST).length;
    }
    x = canvas_text(canvas, x, y, canvas->width, STYLE_PLAIN, typed);
    canvas_text(canvas, x, y, 1, STYLE_SELECTED, "_");
}

void frame_progress(Canvas *canvas, int32_t percent, double seconds) {
    enum { BAR = 20 };
    Phrase amount = percent < 0 ? phrase("%.0f s", seconds) : phrase("%d%%", percent);
    int32_t x = canvas_text(canvas, 1, 0, canvas->width, STYLE_ACCENT, "Esc");
    x = canvas_text(canvas, x, 0, canvas->width, STYLE_PLAIN, " stops") + GAP;
    const Rect done = percent < 0 ? (Rect){x + (int32_t)(seconds * 10) % BAR, 0, 1, 1}
                                  : (Rect){x, 0, BAR * percent / 100, 1};
    canvas_fill(canvas, (Rect){x, 0, BAR, 1}, U'─', STYLE_QUIET);
    canvas_fill(canvas, done, U'━', STYLE_ACCENT);
    canvas_text(canvas, x + BAR + GAP, 0, canvas->width, STYLE_PLAIN, amount);
}

void frame_too_small(Canvas *canvas) {
    canvas_wrap(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0, STYLE_STRONG,
                phrase("Window too small: parity needs %dx%d. Enlarge it, or press q to quit.",
                       LEAST_WIDTH, LEAST_HEIGHT));
}
