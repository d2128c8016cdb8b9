/*
 * A token may cut its region into pieces, and is tidy if every piece is sound. One depth-first
 * search per region knows the pieces for every cell v at once:
 *
 *         outside        numbered before v, or after v's subtree
 *          |    \
 *          v     |
 *         / \    |
 *      cut   joined      a child's subtree is joined if it touches a cell above v
 *
 * Each cut subtree is a piece. The outside and the joined subtrees form one more.
 */
#include "engine/coloring/analysis.h"

#include "base/memory.h"
#include "base/number.h"
#include "engine/coloring/border.h"

#include <stdlib.h>
#include <string.h>

enum { FACT_UNSOUND = 1 };

/* Values in `node_of`. Both exceed every node's number, so taking a minimum ignores them. */
enum { UNSEEN = INT32_MAX, NOT_EMPTY = INT32_MAX - 1 };

/* Nodes are numbered from 1 in the order found, so a subtree is a range of numbers. */
struct SearchNode {
    Cell cell;
    int32_t parent;
    int32_t reach; /* the lowest number that the subtree touches; later, the first after it */
    BorderColors own, subtree, joined;
    ColorSet cuts_accept; /* the colors that all cut subtrees accept on this cell */
};

/* A count of cells for each color, side by side, so that one addition counts a whole set. */
typedef uint64_t Counts;
enum { COUNT_BITS = 21 };
_Static_assert((1 << COUNT_BITS) / SIZE_MOST > SIZE_MOST, "a count must hold every cell");

typedef struct {
    Counts fitting;
    Counts tidy[2]; /* in unsound regions, and in sound ones */
} Tally;

static Counts counts_of(ColorSet set) {
    const Counts second = (Counts)1 << COUNT_BITS;
    const Counts third = second << COUNT_BITS;
    /* The product holds three copies of the set, each shifted to put one color in its place. */
    return ((Counts)(set >> 1) * (1 | second >> 1 | third >> 2)) & (1 | second | third);
}

static void report_to_parent(SearchNode *parent, const SearchNode *child) {
    parent->subtree |= child->subtree;
    if (child->reach < child->parent) {
        parent->joined |= child->subtree;
        parent->reach = lesser(parent->reach, child->reach);
    } else {
        parent->cuts_accept &= border_accepts(child->subtree, cell_parity(child->cell));
    }
}

static inline Cell unseen_neighbor(const int32_t *node_of, Cell cell, int32_t stride) {
    return node_of[cell + 1] == UNSEEN        ? cell + 1
           : node_of[cell - 1] == UNSEEN      ? cell - 1
           : node_of[cell + stride] == UNSEEN ? cell + stride
           : node_of[cell - stride] == UNSEEN ? cell - stride
                                              : NO_CELL;
}

/* Returns the size of the region, whose nodes are then 1 to that. */
static int32_t search_region(SearchNode *restrict nodes, int32_t *restrict node_of,
                             const Board *board, Cell root) {
    const Board grid = *board; /* a copy, so that no store makes it load the fields again */
    const int32_t stride = grid.stride;
    int32_t count = 0;
    int32_t current = 0; /* node 0 stands in for the root's parent */
    for (Cell cell = root; cell != NO_CELL;) {
        const BorderColors own = border_of(board_colors_around(&grid, cell), cell_parity(cell));
        /* A neighbor that is found later gets a higher number, so it cannot lower the reach. */
        const int32_t reach = lesser(lesser(node_of[cell - 1], node_of[cell + 1]),
                                     lesser(node_of[cell - stride], node_of[cell + stride]));
        nodes[++count] = (SearchNode){cell, current, reach, own, own, 0, ALL_COLORS};
        node_of[cell] = current = count;
        for (cell = unseen_neighbor(node_of, cell, stride); cell == NO_CELL && current != 0;) {
            SearchNode *node = &nodes[current];
            current = node->parent;
            report_to_parent(&nodes[current], node);
            node->reach = count + 1;
            cell = current != 0 ? unseen_neighbor(node_of, nodes[current].cell, stride) : NO_CELL;
        }
    }
    return count;
}

/*
 * Works out the facts of each cell from the finished search. From here on, `subtree` holds the
 * border of a node together with that of all later nodes.
 */
static void record_facts(SearchNode *restrict nodes, int32_t size, uint8_t *restrict facts,
                         Tally *restrict tally) {
    const bool sound = border_sound(nodes[1].subtree);
    BorderColors after = nodes[size + 1].subtree = 0;
    for (int32_t i = size; i >= 1; i--) {
        nodes[i].subtree = after |= nodes[i].own;
    }
    /* For most cells the rest of the region keeps the whole border, so that case is cached. */
    const BorderColors whole = after;
    const ColorSet whole_accepts[2] = {border_accepts(whole, 1), border_accepts(whole, 0)};
    BorderColors before = 0;
    for (int32_t i = 1; i <= size; i++) {
        const SearchNode *node = &nodes[i];
        const int32_t parity = cell_parity(node->cell);
        const BorderColors rest = before | node->joined | nodes[node->reach].subtree;
        const ColorSet fitting = colors_without(ALL_COLORS, border_colors(node->own, parity));
        const ColorSet tidy =
            fitting & node->cuts_accept &
            (rest == whole ? whole_accepts[parity] : border_accepts(rest, !parity));
        facts[node->cell] = tidy | (sound ? 0 : FACT_UNSOUND);
        tally->fitting += counts_of(fitting);
        tally->tidy[sound] += counts_of(tidy);
        before |= node->own;
    }
}

static BorderColors border_bit(int32_t bit) {
    return (BorderColors)(1U << bit);
}

/*
 * Of the border's bits that clash with another, the one that the fewest cells have. It most likely
 * comes from Bob's mistake.
 */
static BorderColors rarest_clashing_bit(const SearchNode *nodes, int32_t size,
                                        BorderColors border) {
    int32_t cells[BORDER_BITS] = {0};
    for (int32_t i = 1; i <= size; i++) {
        for (uint32_t own = nodes[i].own; own != 0; own &= own - 1) {
            cells[__builtin_ctz(own)]++;
        }
    }
    int32_t rarest = -1;
    for (int32_t bit = 0; bit < BORDER_BITS; bit++) {
        for (int32_t other = 0; cells[bit] > 0 && other < BORDER_BITS; other++) {
            if (!border_sound(border_bit(bit) | (border & border_bit(other))) &&
                (rarest < 0 || cells[bit] < cells[rarest])) {
                rarest = bit;
            }
        }
    }
    return border_bit(greater(rarest, 0));
}

/* The token on the region's border, nearest to `origin`, whose bit is among `wanted`. */
static Cell nearest_token(const Board *board, const SearchNode *nodes, int32_t size,
                          BorderColors wanted, Cell origin) {
    Cell nearest = NO_CELL;
    int32_t least = INT32_MAX;
    for (int32_t i = 1; i <= size; i++) {
        if ((nodes[i].own & wanted) == 0) {
            continue;
        }
        const ColorSet colors = border_colors(nodes[i].own & wanted, cell_parity(nodes[i].cell));
        for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
            const Cell token = board_neighbor(board, nodes[i].cell, direction);
            if (colors_have(colors, board->colors[token]) &&
                board_distance(board, origin, token) < least) {
                least = board_distance(board, origin, token);
                nearest = token;
            }
        }
    }
    return nearest;
}

static void add_flaw(Analysis *analysis, const Board *board, int32_t size, BorderColors border) {
    const SearchNode *nodes = analysis->nodes;
    const BorderColors rare = rarest_clashing_bit(nodes, size, border);
    BorderColors clashing = 0;
    for (int32_t bit = 0; bit < BORDER_BITS; bit++) {
        clashing |= border_sound(rare | border_bit(bit)) ? 0 : border_bit(bit);
    }
    const Cell one = nearest_token(board, nodes, size, rare, nodes[1].cell);
    const Cell other = nearest_token(board, nodes, size, clashing, one);
    analysis->flaws = grow(analysis->flaws, &analysis->flaw_capacity, analysis->flaw_count + 1,
                           sizeof(UnsoundRegion));
    analysis->flaws[analysis->flaw_count++] =
        (UnsoundRegion){size, {lesser(one, other), greater(one, other)}, border_traps(border)};
    analysis->trapping |= border_traps(border);
}

static void prepare(Analysis *analysis, const Board *board) {
    const size_t span = (size_t)board->span;
    if (analysis->span != board->span) {
        analysis_free(analysis);
        analysis->span = board->span;
        analysis->facts = allocate(span, sizeof(uint8_t));
        analysis->node_of = allocate(span, sizeof(int32_t));
        analysis->nodes = allocate(span, sizeof(SearchNode));
    }
    memset(analysis->facts, 0, span);
    const Color *colors = board->colors;
    int32_t *node_of = analysis->node_of;
    /* No search looks further back than the row above the first empty cell. */
    for (size_t cell = (size_t)greater(board->empty_from - board->stride, 0); cell < span; cell++) {
        node_of[cell] = colors[cell] == EMPTY ? UNSEEN : NOT_EMPTY;
    }
    analysis->flaw_count = 0;
    analysis->trapping = 0;
    analysis->conflicted = board->conflicts > 0;
}

static void unpack_counts(Counts counts, int32_t by_color[COLORS + 1]) {
    for (Color color = 1; color <= COLORS; color++, counts >>= COUNT_BITS) {
        by_color[color] = (int32_t)(counts % (1U << COUNT_BITS));
    }
}

void analysis_run(Analysis *analysis, const Board *board) {
    Tally tally = {0};
    prepare(analysis, board);
    int32_t unseen = board_area(board) - board->filled;
    for (Cell root = board->empty_from; unseen > 0; root++) {
        if (analysis->node_of[root] != UNSEEN) {
            continue;
        }
        const int32_t size = search_region(analysis->nodes, analysis->node_of, board, root);
        const BorderColors border = analysis->nodes[1].subtree;
        unseen -= size;
        record_facts(analysis->nodes, size, analysis->facts, &tally);
        if (!border_sound(border)) {
            add_flaw(analysis, board, size, border);
        }
    }
    analysis->bob_wins = !analysis->conflicted && analysis->flaw_count == 0;
    if (analysis->conflicted || analysis->flaw_count > 1) {
        tally.tidy[0] = tally.tidy[1] = 0;
    }
    unpack_counts(tally.fitting, analysis->fitting_by_color);
    unpack_counts(tally.tidy[analysis->bob_wins], analysis->safe_by_color);
    analysis->safe_moves = count_allowed(analysis->safe_by_color, EMPTY);
    analysis->winning = 0;
    for (Color ban = 1; ban <= COLORS && !board_full(board); ban++) {
        if (count_allowed(analysis->safe_by_color, ban) == 0) {
            analysis->winning |= color_bit(ban);
        }
    }
}

void analysis_free(Analysis *analysis) {
    free(analysis->flaws);
    free(analysis->facts);
    free(analysis->node_of);
    free(analysis->nodes);
    *analysis = (Analysis){0};
}

bool analysis_unsound(const Analysis *analysis, Cell cell) {
    return (analysis->facts[cell] & FACT_UNSOUND) != 0;
}

ColorSet analysis_tidy(const Analysis *analysis, Cell cell) {
    return analysis->facts[cell] & ALL_COLORS;
}

ColorSet analysis_safe(const Analysis *analysis, Cell cell) {
    const int32_t flaws_elsewhere = analysis->flaw_count - analysis_unsound(analysis, cell);
    return analysis->conflicted || flaws_elsewhere > 0 ? 0 : analysis_tidy(analysis, cell);
}

int32_t count_allowed(const int32_t by_color[COLORS + 1], Color ban) {
    int32_t count = 0;
    for (Color color = 1; color <= COLORS; color++) {
        count += color == ban ? 0 : by_color[color];
    }
    return count;
}
