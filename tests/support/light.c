#include "support/light.h"

#include "support/testing.h"

#include <math.h>

typedef struct {
    double parts[3]; /* red, green and blue, as linear light */
} Light;

/* By xterm's formula for the colors above the first 16, and sRGB's curve. */
static Light light_of(int32_t color) {
    REQUIRE(color >= 16);
    const int32_t cube[] = {(color - 16) / 36, (color - 16) / 6 % 6, (color - 16) % 6};
    Light light;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t level = color >= 232  ? 8 + 10 * (color - 232)
                              : cube[i] > 0 ? 55 + 40 * cube[i]
                                            : 0;
        const double value = level / 255.0;
        light.parts[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
    return light;
}

static double weighed(Light light, const double weights[3]) {
    return weights[0] * light.parts[0] + weights[1] * light.parts[1] + weights[2] * light.parts[2];
}

static const double to_xyz[3][3] = {
    {0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}};

double color_contrast(int32_t a, int32_t b) {
    const double ratio =
        (weighed(light_of(a), to_xyz[1]) + 0.05) / (weighed(light_of(b), to_xyz[1]) + 0.05);
    return ratio > 1 ? ratio : 1 / ratio;
}

/* CIE L*a*b*, as seen through that matrix. */
static Light perceived(int32_t color, const double eye[3][3]) {
    static const double white[] = {0.9505, 1, 1.089};
    Light through;
    double roots[3];
    for (int32_t i = 0; i < 3; i++) {
        through.parts[i] = fmin(fmax(weighed(light_of(color), eye[i]), 0), 1);
    }
    for (int32_t i = 0; i < 3; i++) {
        const double share = weighed(through, to_xyz[i]) / white[i];
        roots[i] = share > 0.008856 ? cbrt(share) : 7.787 * share + 16.0 / 116;
    }
    return (Light){{116 * roots[1] - 16, 500 * (roots[0] - roots[1]), 200 * (roots[1] - roots[2])}};
}

double color_difference(int32_t a, int32_t b, const double eye[3][3]) {
    const Light first = perceived(a, eye);
    const Light second = perceived(b, eye);
    return hypot(hypot(first.parts[0] - second.parts[0], first.parts[1] - second.parts[1]),
                 first.parts[2] - second.parts[2]);
}
