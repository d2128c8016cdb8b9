/* A game on the table: played, watched, replayed or solved. It knows no terminal. */
#ifndef PARITY_APP_PLAY_H
#define PARITY_APP_PLAY_H

#include "app/action.h"
#include "games/explain.h"
#include "levels/task.h"
#include "store/autosave.h"
#include "table/review.h"

typedef enum { MODE_GAME, MODE_REPLAY, MODE_TASK } Mode;
typedef enum { HINT_NONE, HINT_LOOK, HINT_ANSWER } HintStep;

/* What confirming does once a game or a task is over. */
typedef enum {
    SEQUEL_NONE,
    SEQUEL_REMATCH,
    SEQUEL_PLAY_ON,
    SEQUEL_NEXT_RUNG,
    SEQUEL_RETRY,
    SEQUEL_NEXT_BOARD,
    SEQUEL_NEXT_TASK,
} Sequel;

typedef struct {
    Game game;
    Mode mode;
    Task task;
    bool taken_over; /* so the earlier moves may be another player's */
    bool kept;       /* a person has moved, or has asked for it */
    Autosave autosave;
    Progress *progress;

    bool running;     /* moves come by themselves, for a spectator */
    int32_t run_from; /* the length of the game when they began to */
    int32_t speed;
    bool overlay;
    bool reviewing;
    Review review;
    int32_t ply_before_review;

    Cell cursor;
    bool looking; /* at `look`, rather than at the action */
    Square look;
    HintStep hint_step;
    Hint hint;
    const char *message; /* the answer to the last action */
} Play;

/* Takes over `game`. For a task, the caller then says which one in `play->task`. */
void play_begin(Play *play, Progress *progress, const Game *game, Mode mode);
void play_end(Play *play);

bool play_replaying(const Play *play);

/* Replaying, or watching two computer players. */
bool play_spectating(const Play *play);

/* Whether a person is to make a move now. */
bool play_awaits_move(const Play *play);
bool play_has_cursor(const Play *play);

/* Whether 1 2 3 are bans. It goes by role, so it holds still while the computer moves. */
bool play_names_colors(const Play *play);
bool play_at_turning_point(const Play *play);

/* On the grid: when asked for, and to show a mistake. */
bool play_shows_analysis(const Play *play);
Sequel play_sequel(const Play *play);

/* Returns what it leaves for the caller to do, or ACTION_NONE. */
Action play_act(Play *play, Action action);

/* Makes the move that play_awaits_move asks for, or refuses it with the reason. */
void play_move(Play *play, Move move);
void play_refuse(Play *play, const char *reason);

/* A click on a square. */
void play_touch(Play *play, Square square);
void play_jump(Play *play, int32_t ply);

/* Seconds until the next move that comes by itself; negative if none will. */
double play_delay(const Play *play);
void play_tick(Play *play);
int32_t play_plies_a_second(const Play *play);

/* The square that the view should follow. */
Square play_focus(const Play *play);

/* A cell as a square of the view: x is its column and y its row. */
static inline Square square_of(const Board *board, Cell cell) {
    return (Square){board_column(board, cell), board_row(board, cell)};
}

#endif
