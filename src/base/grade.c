#include "base/grade.h"

#include <limits.h>

enum { SURPRISES_COUNTED = 4 };

int32_t grade_least_reach(int32_t grade) {
    return greater(grade + 1 - SURPRISES_COUNTED, 0);
}

int32_t reasoning_grade(Reasoning reasoning) {
    /* A long line with one surprise is a coin toss and a walk, so reach alone counts for little. */
    const int32_t reach = lesser(reasoning.reach, 2 * reasoning.surprises + 2);
    return clamp(reach + lesser(reasoning.surprises, SURPRISES_COUNTED) - 1, 1, GRADES);
}

int32_t reasoning_twin_grade(Reasoning reasoning) {
    enum { DECISIONS_AT_GRADE_1 = 4, HIGHEST_FOR_LENGTH = 4 };
    return greater(reasoning_grade(reasoning),
                   lesser(1 + reasoning.decisions - DECISIONS_AT_GRADE_1, HIGHEST_FOR_LENGTH));
}

int32_t grades_nearest(GradeSet grades, int32_t grade) {
    int32_t nearest = 0;
    for (int32_t other = 1; other <= GRADES; other++) {
        if (grades_have(grades, other) &&
            (nearest == 0 || magnitude(other - grade) < magnitude(nearest - grade))) {
            nearest = other;
        }
    }
    return nearest;
}

int32_t grade_idea_for(const GradeSet *by_idea, int32_t count, int32_t grade, uint64_t number) {
    int32_t ideas[sizeof(IdeaSet) * CHAR_BIT] = {0};
    int32_t found = 0;
    for (int32_t idea = 0; idea < count; idea++) {
        if (grades_have(by_idea[idea], grade)) {
            ideas[found++] = idea;
        }
    }
    return ideas[number % (uint64_t)greater(found, 1)];
}

static const struct {
    int32_t least_moves, most_moves, decisions, surprises, riddles;
} wanted[GRADES] = {{2, 4, 2, 0, 0},  {3, 5, 3, 1, 0}, {4, 6, 3, 1, 0}, {4, 6, 4, 1, 0},
                    {4, 7, 4, 2, 0},  {5, 8, 4, 2, 1}, {5, 9, 5, 2, 1}, {6, 9, 5, 3, 1},
                    {6, 10, 6, 3, 2}, {7, 11, 6, 3, 2}};

enum { CONCESSIONS_WITH_THE_IDEA = 3 };

static int32_t concessions(const GeneratorTarget *demands) {
    return demands->tries / demands->patience;
}

static int32_t flaws_forgiven(const GeneratorTarget *demands) {
    return concessions(demands) == 0 ? 0
                                     : greater(concessions(demands) - CONCESSIONS_WITH_THE_IDEA, 1);
}

int32_t demands_most_moves(const GeneratorTarget *demands) {
    return wanted[demands->grade - 1].most_moves + flaws_forgiven(demands);
}

static int32_t shortfall(int32_t amount, int32_t least) {
    return greater(least - amount, 0);
}

int32_t demands_flaws(const GeneratorTarget *demands, Reasoning reasoning) {
    const int32_t at = demands->grade - 1;
    const int32_t walking = shortfall(3 * reasoning.decisions, 2 * (reasoning.moves - 1));
    const int32_t flaws = shortfall(reasoning.moves, wanted[at].least_moves) +
                          shortfall(wanted[at].most_moves, reasoning.moves) + walking +
                          shortfall(reasoning.decisions, wanted[at].decisions) +
                          shortfall(reasoning.surprises, wanted[at].surprises) +
                          shortfall(reasoning.riddles, wanted[at].riddles);
    const int32_t mostly_walking = shortfall(2 * reasoning.decisions, reasoning.moves - 1);
    return shortfall(flaws_forgiven(demands), flaws) + mostly_walking;
}

void demands_count_try(GeneratorTarget *demands, int32_t most) {
    if (++demands->tries >= most && demands->tries % (most / 4) == 0) {
        demands->grade = greater(demands->grade - 1, 1);
    }
}

int32_t demands_idea(const GeneratorTarget *demands) {
    return concessions(demands) <= CONCESSIONS_WITH_THE_IDEA ? demands->idea : 0;
}
