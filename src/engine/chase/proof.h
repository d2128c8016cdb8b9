/*
 * Why a move wins or loses, with the line that shows it. docs/solutions.md proves that a ban can
 * lose in only two ways.
 */
#ifndef PARITY_ENGINE_CHASE_PROOF_H
#define PARITY_ENGINE_CHASE_PROOF_H

#include "engine/chase/solver.h"

enum { CHASE_PLIES_MOST = 2 * CHASE_EMPTY_MOST };

/* A line of play from the start of a game. */
typedef struct {
    Solver *solver;
    const ChaseBoard *arena;
    uint64_t seed; /* the game's, so that the line goes on as the computer would */
    int32_t ply;
    Reply moves[CHASE_PLIES_MOST]; /* a ban is on CHASE_NO_CELL */
    Chase after[CHASE_PLIES_MOST + 1];
} ChaseLine;

static inline const Chase *chase_line_end(const ChaseLine *line) {
    return &line->after[line->ply];
}

static inline Reply ban_of(Color color) {
    return (Reply){CHASE_NO_CELL, color};
}

/* The computer's move at the end of a line that is not over. */
Reply chase_line_best(const ChaseLine *line);

/* Each gives the line up to `ply`, or the line with more moves. The last goes to the game's end. */
ChaseLine chase_line_to(const ChaseLine *line, int32_t ply);
ChaseLine chase_line_with(const ChaseLine *line, Reply move);
ChaseLine chase_line_with_best(const ChaseLine *line);
ChaseLine chase_line_played_out(const ChaseLine *line);

/* Every ban that lets a win go does so in one of two ways. */
typedef enum {
    BAN_ALLOWS_THREAT, /* Bob escapes with the color that the right ban forbids */
    BAN_NEEDED_NEXT,   /* he has the same token after the right ban, and then only this one wins */
} BanFaultKind;

typedef struct {
    BanFaultKind kind;
    Color wrong, right;
    Reply escape;
} BanFault;

/* For a line that ends with such a ban, and a token of Bob's that wins. */
BanFault chase_ban_fault(const ChaseLine *line);

/*
 * For such a line whose ban is needed next: a token of that color with which Bob then wins. False
 * if he has none, since the ban after that is needed next again.
 */
bool chase_next_threat(const ChaseLine *line, Reply *threat);

/* Where Bob loses, in a position that Alice wins. */
typedef struct {
    ChaseLine line;    /* of his longest defense, up to her last ban; or to where he has lost */
    bool nothing_fits; /* on `cells`, where he must play; otherwise one of them loses its last color
                        */
    Cells cells;
} ChaseTrap;

ChaseTrap chase_trap(const ChaseLine *line);

/* For a line as chase_ban_fault takes it: that of the right ban, and if it is needed next, of the
 * same token. */
ChaseTrap chase_missed_trap(const ChaseLine *line);

/* Why Bob gets past the cells at which another line would have trapped him. */
typedef enum {
    PASS_AT_ONCE,    /* his last token has filled one */
    PASS_HAS_CHOICE, /* one still takes several, and she can ban only one */
    PASS_SPENT_BAN,  /* it takes only the color that she banned last */
    PASS_ELSEWHERE,  /* if she bans the one that it takes, he has `other` */
} PassReason;

typedef struct {
    PassReason reason;
    ChaseLine line;   /* of best play, up to the token that fills the cell */
    int32_t dead_end; /* from which he jumps on the way, with a choice of cells; or CHASE_NO_CELL */
    Reply other;
} ChaseEscape;

/*
 * From ply `from` of a line that Bob wins, which follows a token of his before which `trap` was
 * empty. Past its end, the line goes on with best play.
 */
ChaseEscape chase_escape(const ChaseLine *line, int32_t from, Cells trap);

typedef struct {
    int32_t ply;
    Reply wrong;      /* the losing move that would tempt most */
    int32_t hardness; /* 0 if there is no decision */
} ChaseDecision;

/* From here on, a decision is not obvious. */
enum { THOUGHTFUL_HARDNESS = 100 };

/* At that ply. Bob has none between a win and a move that loses at once. */
ChaseDecision chase_decision(const ChaseLine *line, int32_t ply);

/* The hardest of the turns from ply `from` on, but for that at ply `except`. */
ChaseDecision chase_hardest_decision(const ChaseLine *line, int32_t from, int32_t except);

/* The line up to that decision, with its wrong move; and after a ban, with Bob's answer. */
ChaseLine chase_line_gone_wrong(const ChaseLine *line, ChaseDecision decision);

#endif
