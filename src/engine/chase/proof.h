/* Why a move wins or loses, with the line that shows it. docs/solutions.md has the method. */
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
 * For a line after which Alice would win only if she could repeat her ban: the line as it would go
 * on with that. It passes each turn on which the other ban is needed next, and ends with the first
 * ban that meets a threat.
 */
ChaseLine chase_count_back(const ChaseLine *line, Reply *threat);

/* What a winning token of Bob's comes to. */
typedef enum {
    ESCAPE_SPENT_BAN, /* Alice would win if she could repeat her ban */
    ESCAPE_DEAD_END,  /* he may jump, and has a choice of cells */
    ESCAPE_OPEN,      /* neither, until the board is full */
} EscapeKind;

typedef struct {
    EscapeKind kind;
    ChaseLine line; /* up to there; for ESCAPE_OPEN, no further than it was given */
} ChaseEscape;

/* For a line that ends with Alice to move in a position that Bob wins. */
ChaseEscape chase_escape(const ChaseLine *line);

/* Where Bob loses, in a position that Alice wins. */
typedef struct {
    ChaseLine line;    /* of his longest defense, up to her last ban; or to where he has lost */
    bool nothing_fits; /* on `cells`, where he must play; otherwise one of them loses its last color
                        */
    Cells cells;
} ChaseTrap;

ChaseTrap chase_trap(const ChaseLine *line);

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
