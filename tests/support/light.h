/* How the 256 colors look, by the published formulas. */
#ifndef PARITY_TESTS_LIGHT_H
#define PARITY_TESTS_LIGHT_H

#include <stdint.h>

/* From 1 to 21, as WCAG 2 defines it. */
double color_contrast(int32_t a, int32_t b);

/* The distance in CIE L*a*b*, for an eye that mixes red, green and blue by that matrix. */
double color_difference(int32_t a, int32_t b, const double eye[3][3]);

#endif
