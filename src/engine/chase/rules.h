/* The rules of Chase: Alice may not repeat a color, and Bob must play beside his last token. */
#ifndef PARITY_ENGINE_CHASE_RULES_H
#define PARITY_ENGINE_CHASE_RULES_H

#include "base/colors.h"
#include "base/geometry.h"

enum { CHASE_SIDE_MOST = 12, CHASE_EMPTY_MOST = 16, CHASE_NO_CELL = -1 };

/* A start as it is written. Squares have x as the column and y as the row, from 1. */
typedef struct {
    int32_t rows, columns;
    char at[CHASE_SIDE_MOST][CHASE_SIDE_MOST + 1]; /* rows of ".#123", from 0 */
    Color ban;                                     /* EMPTY for none */
    Square last;                                   /* 0,0 for none */
} ChaseStart;

/* A bit for each cell that is empty at the start. */
typedef uint16_t Cells;

/* The cells that are empty at the start, in reading order. */
typedef struct {
    int32_t count;
    Square squares[CHASE_EMPTY_MOST];
    Cells neighbors[CHASE_EMPTY_MOST];
} ChaseBoard;

typedef struct {
    Cells empty, fits[COLORS + 1]; /* fits[c]: the empty cells that touch no c */
    Cells open;                    /* where Bob may play next */
    Color ban;                     /* Alice's last color */
    bool bob_to_move, conflict;
    bool jumps; /* no cell beside his last token is empty, so Bob may play anywhere */
} Chase;

typedef struct {
    int32_t cell;
    Color color;
} Reply;

typedef enum { REPLY_LEGAL, REPLY_BANNED, REPLY_TAKEN, REPLY_TOO_FAR } ReplyCheck;

typedef enum { START_SOUND, START_TOO_MANY_EMPTY, START_CONFLICT } StartFault;

/* The first cell in reading order that no start may have. */
StartFault chase_start_fault(const ChaseStart *start, Square *where);

/* The start must have no fault. */
Chase chase_start(const ChaseStart *start, ChaseBoard *arena);

/* CHASE_NO_CELL unless the square is empty at the start. */
int32_t arena_cell(const ChaseBoard *arena, Square square);

/* A reply that makes a conflict is legal: it loses. CHASE_NO_CELL gives REPLY_TAKEN. */
ReplyCheck chase_check(const Chase *chase, Reply reply);

/* The colors that make no conflict on the cell; none unless it is empty. */
ColorSet chase_fitting(const Chase *chase, int32_t cell);

/* With Bob to move: the colors that he can put on the cell without a conflict. */
ColorSet chase_playable(const Chase *chase, int32_t cell);

/* The playable colors after which every empty cell still has a color that fits. */
ColorSet chase_safe(const ChaseBoard *arena, const Chase *chase, int32_t cell);

enum { REPLIES_MOST = (COLORS - 1) * CHASE_EMPTY_MOST };

typedef struct {
    int32_t count;
    Reply at[REPLIES_MOST];
} Replies;

/* With Bob to move in an unfinished game: every reply after which he has not yet lost. */
void chase_safe_replies(const ChaseBoard *arena, const Chase *chase, Replies *replies);

/* With Bob to move: how many replies make no conflict. */
int32_t chase_playable_count(const Chase *chase);

/* Whether two colors will fit every empty cell, however the others are filled. */
bool chase_is_harmless(const ChaseBoard *arena, const Chase *chase);

static inline Cells cell_bit(int32_t cell) {
    return (Cells)(cell == CHASE_NO_CELL ? 0U : 1U << cell);
}

static inline bool cells_have(Cells cells, int32_t cell) {
    return cell != CHASE_NO_CELL && (cells & cell_bit(cell)) != 0;
}

/* Not __builtin_popcount, which is a slow call unless the processor is known when compiling. */
static inline int32_t cells_count(Cells cells) {
    uint32_t sums = cells - (cells >> 1 & 0x5555U);
    sums = (sums & 0x3333U) + (sums >> 2 & 0x3333U);
    sums = (sums + (sums >> 4)) & 0x0f0fU;
    return (int32_t)((sums + (sums >> 8)) & 0x1fU);
}

/* The set must not be empty. */
static inline int32_t cells_first(Cells cells) {
    return __builtin_ctz(cells);
}

static inline Cells cells_rest(Cells cells) {
    return cells & (Cells)(cells - 1);
}

static inline bool chase_may_ban(const Chase *chase, Color color) {
    return color >= 1 && color <= COLORS && color != chase->ban;
}

static inline Chase chase_ban(const Chase *chase, Color color) {
    Chase next = *chase;
    next.ban = color;
    next.bob_to_move = true;
    return next;
}

/* Restricts Bob to the cells `beside` his last token, if any of them is empty. */
static inline void chase_bind(Chase *chase, Cells beside) {
    chase->jumps = (beside & chase->empty) == 0;
    chase->open = chase->jumps ? chase->empty : beside & chase->empty;
}

static inline Chase chase_put(const ChaseBoard *arena, const Chase *chase, Reply reply) {
    const Cells beside = arena->neighbors[reply.cell];
    Chase next = *chase;
    next.bob_to_move = false;
    next.conflict = (chase->fits[reply.color] & cell_bit(reply.cell)) == 0;
    next.empty &= (Cells)~cell_bit(reply.cell);
    for (Color color = 1; color <= COLORS; color++) {
        next.fits[color] &= next.empty & (Cells) ~(color == reply.color ? beside : 0);
    }
    chase_bind(&next, beside);
    return next;
}

/* The empty cells that touch all three colors. */
static inline Cells chase_dead(const Chase *chase) {
    return chase->empty & (Cells) ~(chase->fits[1] | chase->fits[2] | chase->fits[3]);
}

/* The cells that this color fits, and no other. */
static inline Cells chase_only(const Chase *chase, Color color) {
    return chase->fits[color] &
           (Cells) ~(chase->fits[color % COLORS + 1] | chase->fits[(color + 1) % COLORS + 1]);
}

static inline bool chase_bob_lost(const Chase *chase) {
    return chase->conflict || chase_dead(chase) != 0;
}

static inline bool chase_over(const Chase *chase) {
    return chase_bob_lost(chase) || chase->empty == 0;
}

#endif
