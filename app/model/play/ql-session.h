/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/ql-opening-state.h"
#include "model/game/ql-stopwatch.h"
#include "model/play/ql-setup.h"
#include "model/storage/ql-saved-game.h"

typedef enum
{
  QL_SESSION_HUMAN_TO_MOVE,
  QL_SESSION_THINKING,     /* an engine is to move */
  QL_SESSION_PAUSED,       /* an engine or a clock waits until "paused" is unset */
  QL_SESSION_STALLED,      /* the engine to move has failed: see ql_session_get_error() */
  QL_SESSION_LOOKING_BACK, /* an earlier position is in view, and engines wait */
  QL_SESSION_OVER,
} QlSessionState;

typedef enum
{
  QL_DRAW_NOT_OFFERED,
  QL_DRAW_OFFERED, /* by the side to move */
  QL_DRAW_DECLINED,
} QlDrawOffer;

#define QL_TYPE_SESSION (ql_session_get_type ())

/* The game on the board: whose turn it is, and the engines that take theirs. Use it from the thread
 * of the default main context. Any function may be called in any state.
 *
 * Signals:
 *   "changed": anything that a getter gives may differ, save the progress. Redraw from this.
 *   "moved" (int point): a person or an engine has just played. After "changed".
 *   "finished": a move, a resignation, a clock or an agreement has ended the game. After "moved".
 *   "started": another game has come onto the board. After "changed".
 *   "edited": the game differs from what was last saved. Looking back is no edit.
 *   "draw-declined": the offer has been turned down. After "changed".
 *   "failed" (const char *message): an engine gave no move, or no hint.
 *
 * Properties:
 *   "progress" (QlResult, read-only): the thinking engine's best line so far, or NULL
 *   "paused" (gboolean): engines do not move; in a game with clocks, nobody does and they stop
 *   "pace-ms" (int): the least time that a move takes when two engines play
 *   "threads" (int): for each search
 *   "hint-engine" (string): the id of the engine to ask first */
G_DECLARE_FINAL_TYPE (QlSession, ql_session, QL, SESSION, GObject)

/* Starts as two people at an empty freestyle board. */
QlSession *ql_session_new (QlRoster *roster);

QlRoster *ql_session_get_roster (QlSession *self);

/* A list of QlSavedGame. An engine does not repeat a game that it has lost there, nor the last one
 * that was finished on this board. */
void ql_session_set_history (QlSession *self, GListModel *games);

/* Fails only if the rule, the size and the opening rule do not go together. */
gboolean ql_session_start (QlSession *self, const QlSetup *setup, GError **error);

/* A new game, with no opening rule and no clock, that goes on from @node of @record; or from the
 * end of its main line, for QL_NODE_NONE. Only the moves and set-up stones that lead there are
 * copied. Fails if they cannot be played. */
gboolean ql_session_start_from (QlSession *self,
                                const QlRecord *record,
                                QlNode node,
                                const QlPlayerSpec *black,
                                const QlPlayerSpec *white,
                                GError **error);

/* A new game with the same rules, size, clocks and players. With @swap_colors the other opens. */
void ql_session_rematch (QlSession *self, gboolean swap_colors);

/* Resumes a game at the end of its main line, whether or not its engines are installed. Two engines
 * start paused, as do clocks that were running. To replay it, follow with ql_session_look_at (self,
 * 0). */
void ql_session_open (QlSession *self, QlSavedGame *game);

/* The game as it stands, for saving. */
QlSavedGame *ql_session_dup_game (QlSession *self);

QlSessionState ql_session_get_state (QlSession *self);

/* The verdict on the game, whichever position is in view. */
QlVerdict ql_session_get_verdict (QlSession *self);

/* (transfer none): the position in view. */
QlPosition *ql_session_get_position (QlSession *self);

/* The moves that stand, from index 0; undone ones are not among them. */
int ql_session_get_n_moves (QlSession *self);
QlMove ql_session_get_move (QlSession *self, int index);

/* How many of the moves are on the board in view. */
int ql_session_get_ply (QlSession *self);

/* Brings the position after @ply moves into view, leaving the game as it is. @ply is clamped. */
void ql_session_look_at (QlSession *self, int ply);

/* Goes on from the position in view. The moves after it can be redone, and stay in the record as a
 * variation. */
void ql_session_play_from_here (QlSession *self);

/* Whoever holds @color now. Valid until the next "changed". */
const QlPlayerSpec *ql_session_get_player (QlSession *self, QlColor color);

/* The name that the record gives that player, or NULL. */
const char *ql_session_get_player_name (QlSession *self, QlColor color);

/* The colour that the player who opened holds now. */
QlColor ql_session_get_opener (QlSession *self);

/* The colour that whoever is to act in the position in view holds now. During an opening it need
 * not be the side to move. QL_COLOR_NONE while a fair start is dealt. */
QlColor ql_session_get_actor (QlSession *self);

/* The opening procedure, at the position in view. Valid until the next "changed". */
const QlOpeningState *ql_session_get_opening_state (QlSession *self);

/* The last choice of colour, of more stones or of a fair start that has been made since the actor
 * last acted; else QL_ACTION_NONE. */
QlActionKind ql_session_get_news (QlSession *self);

/* Takes effect at once, also during a search. The record of a finished game keeps its players. */
void ql_session_set_player (QlSession *self, QlColor color, const QlPlayerSpec *player);

gboolean ql_session_has_human (QlSession *self);

/* The colour of the one person who plays an engine; else QL_COLOR_NONE. */
QlColor ql_session_get_lone_human (QlSession *self);

/* Whether a person is to move in the position in view. When looking back, a move there goes on from
 * that position, as after ql_session_play_from_here(). */
gboolean ql_session_can_play (QlSession *self);

/* Acts for that person. An occupied point, a Renju foul and what the opening rule does not allow
 * are refused with the reason, as QL_ERROR_ILLEGAL_MOVE. */
gboolean ql_session_act (QlSession *self, QlGameAction act, GError **error);

/* The same for a point: it is played, offered or kept, as the opening rule has it. */
gboolean ql_session_play (QlSession *self, QlPoint point, GError **error);

/* Under Renju, once the opening is over. */
gboolean ql_session_can_pass (QlSession *self);
void ql_session_pass (QlSession *self);

/* A person may offer a draw once on each of their turns, and withdraws it by moving. An engine
 * answers by itself; for a person, call ql_session_answer_draw(). */
gboolean ql_session_can_offer_draw (QlSession *self);
void ql_session_offer_draw (QlSession *self);
QlDrawOffer ql_session_get_draw_offer (QlSession *self);
void ql_session_answer_draw (QlSession *self, gboolean accept);

/* The clocks start after a person's first act; between two engines, after the first of all. They
 * stop while the game is paused, and while an engine is kept from thinking. Undo sets them back. */
QlTimeControl ql_session_get_time_control (QlSession *self);
gint64 ql_session_get_time_left_ms (QlSession *self, QlColor color);

/* Whose clock is running, or QL_COLOR_NONE. */
QlColor ql_session_get_running_clock (QlSession *self);

/* Pauses the game if a clock is running. */
void ql_session_pause_clocks (QlSession *self);

void ql_session_set_time_source (QlSession *self, QlTimeSource now);

/* Undo goes back to the last act of a person, or takes back a result that the stones do not give.
 * Between two engines it goes back one move and pauses. */
gboolean ql_session_can_undo (QlSession *self);
void ql_session_undo (QlSession *self);
gboolean ql_session_can_redo (QlSession *self);
void ql_session_redo (QlSession *self);

/* Resigns for the lone person, or for the side to move of two. */
gboolean ql_session_can_resign (QlSession *self);
void ql_session_resign (QlSession *self);

void ql_session_set_paused (QlSession *self, gboolean paused);
gboolean ql_session_get_paused (QlSession *self);

/* (transfer none) (nullable): scores are for the side to move. */
QlResult *ql_session_get_progress (QlSession *self);

/* Why the game has stalled, or NULL. It goes on after ql_session_retry(), or with another player.
 */
const GError *ql_session_get_error (QlSession *self);
void ql_session_retry (QlSession *self);

/* Tells the session that the person has had help, as a hint and an undo do by themselves. The game
 * can then lower their rating, but not raise it. */
void ql_session_note_help (QlSession *self);

/* A hint is for the position in view, and goes when that does. It arrives with "changed". */
gboolean ql_session_can_hint (QlSession *self);
void ql_session_request_hint (QlSession *self);
gboolean ql_session_is_hint_pending (QlSession *self);

/* QL_POINT_NONE while there is none. */
QlPoint ql_session_get_hint (QlSession *self);

/* The same as an act, which in an opening may have no point. */
QlGameAction ql_session_get_hinted_act (QlSession *self);
