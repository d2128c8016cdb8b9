/* The pictures of digits and pieces. */
#ifndef PARITY_UI_BITMAPS_H
#define PARITY_UI_BITMAPS_H

#include <stdint.h>

typedef struct {
    int32_t least_rows;    /* of a square's face, for it to be used */
    int32_t width, height; /* in pixels */
    int32_t across, down;  /* the size of a pixel, in half characters */
    const char *pixels;    /* row after row, with a space between them */
} Bitmap;

/* Each goes from the smallest to the largest, and ends with one that has no pixels. */
extern const Bitmap bitmaps_of_1[], bitmaps_of_2[], bitmaps_of_3[], bitmaps_of_cross[];
extern const Bitmap bitmaps_of_king[], bitmaps_of_pawn[], bitmaps_of_flag[], bitmaps_of_dot[];

#endif
