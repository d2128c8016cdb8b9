#include "model/look.h"

#include "base/memory.h"
#include "model/place.h"
#include "model/words.h"

#include <stdlib.h>
#include <string.h>

static Phrase name_square(const Scene *scene, Square square) {
    const Game *game = scene->game;
    const GameType *type = game->setup.type;
    const SquareWords *words = type->square_words;
    if (!geometry_contains(&game->geometry, square)) {
        return _("no square");
    }
    const SquareKind *kind = words != NULL ? &words->kinds[words->kind_of(scene, square)] : NULL;
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND && type->piece != NULL; side++) {
        if (squares_equal(square, type->piece(game, side))) {
            const char *king = side == SIDE_FIRST ? _("the white king") : _("the black king");
            return kind != NULL && kind->all != NULL ? phrase(_("%s, on %s"), king, _(kind->one))
                                                     : king;
        }
    }
    return kind != NULL ? _(kind->one) : _("floor");
}

/* Clockwise. Tokens touch only along an edge, so a tiled board has every second. */
static const struct {
    Step step;
    const char *name;
} directions[DIRECTIONS] = {
    {{0, 1}, NC_("direction", "up")},    {{1, 1}, NC_("direction", "up-right")},
    {{1, 0}, NC_("direction", "right")}, {{1, -1}, NC_("direction", "down-right")},
    {{0, -1}, NC_("direction", "down")}, {{-1, -1}, NC_("direction", "down-left")},
    {{-1, 0}, NC_("direction", "left")}, {{-1, 1}, NC_("direction", "up-left")}};

/* Like neighbors are told together. The first group of many comes last, as the rest. */
static Phrase list_neighbors(const Scene *scene, Square square) {
    enum { MANY = 4 };
    const Geometry *board = &scene->game->geometry;
    const int32_t stride = board->tiled ? 2 : 1;
    Phrase names[DIRECTIONS];
    Phrase rest = NULL;
    Text list = {0};
    for (int32_t i = 0; i < DIRECTIONS; i += stride) {
        names[i] = name_square(scene, geometry_towards(board, square, directions[i].step));
    }
    for (int32_t i = 0; i < DIRECTIONS; i += stride) {
        Phrase name = names[i];
        Text ways = {0};
        int32_t count = 0;
        for (int32_t j = i; j < DIRECTIONS && name != NULL; j += stride) {
            if (names[j] != NULL && strcmp(names[j], name) == 0) {
                text_add_item(&ways, C_("between items", ", "), _(directions[j].name));
                names[j] = NULL;
                count++;
            }
        }
        Phrase group = text_to_phrase(&ways);
        if (count >= MANY && rest == NULL) {
            rest = name;
        } else if (count > 0) {
            text_add_item(&list, C_("between items", "; "), phrase(_("%s: %s"), group, name));
        }
    }
    if (rest != NULL) {
        text_add_item(&list, C_("between items", "; "),
                      phrase(list.length > 0 ? _("elsewhere: %s") : _("all round: %s"), rest));
    }
    return text_to_phrase(&list);
}

Phrase look_at_square(const Scene *scene, Square square) {
    return phrase(_("At %s: %s. Beside it, %s."), place_in_words(scene->game, square),
                  name_square(scene, square), list_neighbors(scene, square));
}

/* The squares that are listed, and the kind of each; or TOLD, once it has been. */
typedef struct {
    BoardPart part;
    int32_t *kinds;
} Survey;
enum { TOLD = -1 };

static Square square_in(const BoardPart *part, int32_t index) {
    return (Square){part->first.x + index % part->columns, part->first.y + index / part->columns};
}

static Survey survey_of(const Scene *scene) {
    const SquareWords *words = scene->game->setup.type->square_words;
    const BoardPart part = words_part_in_reach(scene, words->reach);
    const Survey survey = {part,
                           allocate((size_t)part.columns * (size_t)part.rows, sizeof(int32_t))};
    for (int32_t i = 0; i < part.columns * part.rows; i++) {
        survey.kinds[i] = words->kind_of(scene, square_in(&part, i));
    }
    return survey;
}

static Phrase name_place(const Game *game, const Survey *survey, int32_t index) {
    const Square square = square_in(&survey->part, index);
    return game->geometry.tiled ? place_as_typed(game, square) : place_in_words(game, square);
}

/* If so many squares of that kind follow one another from `start`, they are told. */
static bool take_run(Survey *survey, int32_t kind, int32_t start, int32_t stride, int32_t length) {
    const int32_t room = stride == 1 && survey->part.columns > 1
                             ? survey->part.columns - start % survey->part.columns
                             : survey->part.rows - start / survey->part.columns;
    bool is_run = length <= room;
    for (int32_t i = 0; i < length && is_run; i++) {
        is_run = survey->kinds[start + i * stride] == kind;
    }
    for (int32_t i = 0; i < length && is_run; i++) {
        survey->kinds[start + i * stride] = TOLD;
    }
    return is_run;
}

/* The longest runs come first, since they give the board its shape. Each square is in one. */
static Phrase list_runs(const Game *game, Survey *survey, int32_t kind) {
    const int32_t strides[] = {1, survey->part.columns};
    Text list = {0};
    for (int32_t length = greater(survey->part.columns, survey->part.rows); length > 0; length--) {
        for (int32_t start = 0; start < survey->part.columns * survey->part.rows; start++) {
            for (int32_t i = 0; i < COUNT_OF(strides) && survey->kinds[start] == kind; i++) {
                if (!take_run(survey, kind, start, strides[i], length)) {
                    continue;
                }
                Phrase from = name_place(game, survey, start);
                Phrase to = name_place(game, survey, start + (length - 1) * strides[i]);
                text_add_item(&list, C_("between items", "; "),
                              length > 1 ? phrase(C_("two squares", "%s to %s"), from, to) : from);
            }
        }
    }
    return text_to_phrase(&list);
}

static void add_line(Text *out, Phrase sentence) {
    if (*sentence != '\0') {
        text_add_item(out, "\n", sentence);
    }
}

static void list_squares(const Scene *scene, Text *out) {
    const Game *game = scene->game;
    const SquareWords *words = game->setup.type->square_words;
    Survey survey = survey_of(scene);
    if (survey.part.columns < game->geometry.columns || survey.part.rows < game->geometry.rows) {
        add_line(out,
                 phrase(_("These are the cells from %s to %s. Look at a place for others."),
                        name_place(game, &survey, 0),
                        name_place(game, &survey, survey.part.columns * survey.part.rows - 1)));
    }
    for (int32_t kind = 0; kind < words->kind_count; kind++) {
        const char *all = words->kinds[kind].all;
        Phrase runs = all != NULL ? list_runs(game, &survey, kind) : "";
        add_line(out, *runs != '\0' ? phrase(_("%s: %s."), _(all), runs) : "");
    }
    free(survey.kinds);
}

Phrase look_at_pencil(const Scene *scene) {
    Text list = {0};
    for (int32_t i = 0; scene->pencil != NULL && i < scene->pencil->count; i++) {
        const Square square = scene->pencil->marks[i].square;
        text_add_item(&list, C_("between items", "; "),
                      phrase(_("%s at %s"), pencil_digits(scene->pencil, square),
                             place_in_words(scene->game, square)));
    }
    return list.length > 0 ? phrase(_("Pencilled: %s."), text_to_phrase(&list)) : "";
}

static Phrase say_size(const Geometry *board) {
    if (board->rows == 0) {
        return _("The board has no edge. A square is x,y, with x to the right and y upwards.");
    }
    if (board->lettered) {
        return _("A chess board, from a1 at the bottom left to h8 at the top right.");
    }
    return phrase(board->upwards ? _("The board is %d wide and %d high. A square is x,y, from 1,1 "
                                     "at the bottom left.")
                                 : _("The board is %d wide and %d high. A cell is row,column, from "
                                     "1,1 at the top left."),
                  board->columns, board->rows);
}

Phrase look_at_board(const Scene *scene, bool is_decided) {
    const Game *game = scene->game;
    const GameType *type = game->setup.type;
    Text out = {0};
    add_line(&out, say_size(&game->geometry));
    if (type->piece != NULL) {
        add_line(&out, phrase(_("%s."), scene_say(scene, TOPIC_POSITION)));
    }
    if (type->square_words != NULL) {
        list_squares(scene, &out);
    }
    add_line(&out, scene_say(scene, TOPIC_LOOK));
    add_line(&out, look_at_pencil(scene));
    if (!game_over(game) && !is_decided) {
        add_line(&out, phrase(_("%s is to move."), words_side(type, game_to_move(game))));
    }
    return text_to_phrase(&out);
}
