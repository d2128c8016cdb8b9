#include "model/match.h"

#include "base/memory.h"
#include "model/notation.h"

#include <inttypes.h>

#define MIX "mix"

typedef struct {
    const GameType *type;
    const Dealing *dealing;
} DealtGame;

static DealtGame dealt_game_at(GameList games, int32_t index) {
    /* Those with grades come first, in the order of training. */
    for (int32_t i = 0; i < 2 * games.count; i++) {
        const GameType *type = games.types[i % games.count];
        const Dealing *const own[] = {type->dealing,
                                      type->variant != NULL ? type->variant->dealing : NULL};
        for (int32_t k = 0; k < COUNT_OF(own) && (type->grading != NULL) == (i < games.count);
             k++) {
            if (own[k] != NULL && index-- == 0) {
                return (DealtGame){type, own[k]};
            }
        }
    }
    return (DealtGame){0};
}

const Dealing *dealing_at(GameList games, int32_t index) {
    return dealt_game_at(games, index).dealing;
}

const GameType *dealing_game(GameList games, const Dealing *dealing) {
    int32_t index = 0;
    while (dealing_at(games, index) != dealing) {
        index++;
    }
    return dealt_game_at(games, index).type;
}

bool dealing_parse(GameList games, const char *name, const Dealing **dealing, Phrase *error) {
    const char *names[MOST_DEALINGS + 1];
    int32_t count = 0;
    int32_t index = 0;
    for (; dealing_at(games, count) != NULL; count++) {
        names[count] = dealing_at(games, count)->name;
    }
    names[count++] = MIX;
    const bool known = name_parse(name, N_("game"), names, count, &index, error);
    *dealing = dealing_at(games, index);
    return known;
}

static const char *const rivals[] = {"computer", "both"};

/* The second word of each line. The first five are also the steps, but for that of none. */
enum { LINE_TERMS = MATCH_NONE, LINE_SCORE = MATCH_PLAYING + 1, LINE_RESIGNED, LINES };
static const char *const line_words[LINES] = {"of",      "changing", "choosing", "opposing",
                                              "playing", "score",    "resigned"};

static int32_t read_small(Reader *reader, Range range) {
    int64_t value = range.least;
    reader_number(reader, range, &value);
    return (int32_t)value;
}

static void read_terms(Match *match, GameList games, Reader *reader) {
    MatchTerms *terms = &match->terms;
    Phrase error = "";
    int32_t rival = 0;
    int64_t seed = 0;
    if (reader_expect(reader, N_("a game")) &&
        !dealing_parse(games, reader->word, &terms->dealing, &error)) {
        reader_fail(reader, "%s", error);
    }
    reader_name(reader, N_("player"), rivals, COUNT_OF(rivals), &rival);
    reader_number(reader, seed_range, &seed);
    for (int32_t i = 0; i < MATCH_GRADES; i++) {
        terms->grades[i] = read_small(reader, (Range){N_("a grade"), 1, GRADES});
    }
    terms->for_two = rival == 1;
    terms->seed = (uint64_t)seed;
}

static void read_score(Match *match, Reader *reader) {
    for (int32_t i = 0; i < RIVALS; i++) {
        match->points[i] = read_small(reader, (Range){N_("a score"), 0, POINTS_TO_WIN - 1});
    }
    match->judged_right = read_small(reader, (Range){N_("a count"), 0, match_game_number(match)});
}

/* The side that the chooser plays, and then "draw" if that is what he has called. */
static void read_choice(Match *match, const GameType *type, Reader *reader) {
    int32_t only = 0;
    read_side(reader, type, &match->side);
    match->answer = win_for(match->side);
    if (reader_word(reader)) {
        reader_repeat(reader);
        reader_name(reader, N_("word"), (const char *const[]){"draw"}, 1, &only);
        match->answer = RESULT_DRAW;
    }
}

bool match_read_line(Match *match, GameList games, const GameType *type, Reader *reader) {
    int32_t line = LINE_TERMS;
    if (!reader_name(reader, N_("word"), line_words, LINES, &line)) {
        return false;
    }
    if (line == LINE_TERMS) {
        read_terms(match, games, reader);
        match->step = MATCH_CHOOSING;
    } else if (match->step == MATCH_NONE) {
        reader_fail(reader, "the match is not named; expected a line 'match of' first");
    } else if (line == LINE_SCORE) {
        read_score(match, reader);
    } else if (line == LINE_RESIGNED) {
        match->is_resigned = read_side(reader, type, &match->resigner);
    } else {
        match->step = (MatchStep)line;
    }
    if (line == MATCH_PLAYING) {
        read_choice(match, type, reader);
    }
    return !reader->failed;
}

void match_check(const Match *match, const Game *game, Reader *reader) {
    const bool has_begun = game->count > 0 || match->is_resigned;
    const bool takes_two = match->step == MATCH_CHANGING || match->step == MATCH_OPPOSING;
    if (match->step != MATCH_NONE &&
        (game_dealing(game) == NULL || (has_begun && match->step != MATCH_PLAYING) ||
         (takes_two && !match->terms.for_two))) {
        reader_fail(reader, "the 'match' lines do not fit this game");
    }
}

void match_write_lines(const Match *match, const GameType *type, Text *out) {
    const MatchTerms *terms = &match->terms;
    if (match->step == MATCH_NONE) {
        return;
    }
    text_add(out, "match of %s %s %" PRIu64, terms->dealing != NULL ? terms->dealing->name : MIX,
             rivals[terms->for_two], terms->seed);
    for (int32_t i = 0; i < MATCH_GRADES; i++) {
        text_add(out, " %d", terms->grades[i]);
    }
    text_add(out, "\nmatch score %d %d %d\nmatch %s", match->points[0], match->points[1],
             match->judged_right, line_words[match->step]);
    if (match->step == MATCH_PLAYING) {
        text_add(out, " %s%s", type->sides[match->side].name,
                 match->answer == RESULT_DRAW ? " draw" : "");
    }
    if (match->is_resigned) {
        text_add(out, "\nmatch resigned %s", type->sides[match->resigner].name);
    }
    text_add(out, "\n");
}
