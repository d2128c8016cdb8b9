/* The turns on which a king can go wrong, and the wrong step that would tempt him most. */
#ifndef PARITY_ENGINE_MAZE_DECISION_H
#define PARITY_ENGINE_MAZE_DECISION_H

#include "engine/maze/line.h"
#include "engine/maze/outlook.h"

typedef struct {
    int32_t ply; /* of the line, which goes on with the right step */
    Step wrong;
    int32_t hardness; /* 0 if there is no decision */
} MazeDecision;

/* From here on, a wrong step looks at least as natural as any right one. */
enum { TEMPTING_HARDNESS = 1 << 28 };

/* For a king who is not lost. Its ply is 0. */
MazeDecision maze_decision(const MazeOutlook *outlook, const Kings *kings);

enum { DECISIONS_FOUND = 2 };

/* The hardest of that king's decisions from ply `from` on. The more lies ahead, the harder. */
void maze_hardest_decisions(const MazeOutlook *outlook, const KingsLine *line, int32_t from,
                            King king, MazeDecision hardest[DECISIONS_FOUND]);

/* For a position in which `defender` holds: adds a few moves of his rival's hardest tries. */
void maze_add_tries(MazeOutlook *outlook, KingsLine *line, King defender, uint64_t seed);

#endif
