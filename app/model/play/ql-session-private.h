/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-search.h"
#include "model/play/ql-session.h"

#define QL_N_SEATS 2

typedef struct
{
  QlPlayerSpec *player;
  QlEngine *engine;      /* made for the first search */
  gboolean is_unstamped; /* the player came after the game's end, and is not in its record */
} QlSeat;

/* An act on the main line, and whose it was. */
typedef struct
{
  QlNode node;
  QlGameAction act;
  QlSeatId seat;
  gboolean swapped; /* as QlOpeningState has it afterwards */
} QlDeed;

struct _QlSession
{
  GObject parent_instance;

  QlRoster *roster;
  QlSeat seats[QL_N_SEATS]; /* by QlSeatId */

  /* The record's main line is the game. The rest follows from it. */
  QlRecord *record;
  GArray *moves; /* QlNode */
  GArray *deeds; /* QlDeed */
  QlPosition *last;
  QlOpeningState procedure;
  int ply;
  QlPosition *view;
  QlOpeningState view_procedure;
  gboolean is_history; /* it was over when it was opened, and has not been changed since */

  QlTimeControl control;
  QlStopwatch *stopwatch; /* the time that the next act has taken so far */

  GListModel *history; /* nullable */
  QlSavedGame *last_finished;

  QlSearch *search;
  QlResult *progress;
  GError *error;

  QlSearch *hint_search;
  QlGameAction hint;

  QlDrawOffer draw_offer;
  QlSearch *draw_search;

  gboolean paused;
  int pace_ms;
  int threads;
  char *hint_engine;
};

/* ql-session-seats.c */
QlSeat *ql_session_get_seat (QlSession *self, QlColor color);
gboolean ql_session_is_human (QlSession *self, QlColor color);

/* Who is to act at the end of the game, and whether that is a person. */
QlSeatId ql_session_get_acting_seat (QlSession *self);
gboolean ql_session_seats_human (QlSession *self, QlSeatId seat);

/* ql-session.c */

/* For a game whose line changes. One that is history goes on as a copy, so that the library keeps
 * it, and players who came after the end enter the record. */
void ql_session_reopen (QlSession *self);

/* Stamps the record, and emits "edited". */
void ql_session_note_edit (QlSession *self);

/* ql-session-line.c */

/* Follows the record's main line, and brings its end into view. Fails, changing nothing, if the
 * line cannot be played. */
gboolean ql_session_follow_record (QlSession *self);

/* The node from which the move after @ply goes on, which may be later than that of move @ply. */
QlNode ql_session_find_node (QlSession *self, int ply);

/* Makes @node the game's last. A variation from a file may be unplayable, and is then refused. */
gboolean ql_session_end_at (QlSession *self, QlNode node);

/* The last deed of a person; or of an engine, where no person plays. NULL before the first. */
const QlDeed *ql_session_find_own_deed (QlSession *self);

/* ql-session-moves.c */

/* Does legal acts, from the position in view. If the actor's time is up, that ends the game
 * instead.
 */
void ql_session_commit (QlSession *self, const QlGameAction *acts, int n_acts);

/* Ends the game with a result that the stones do not give. */
void ql_session_conclude (QlSession *self, QlVerdict verdict);

/* ql-session-clock.c */

/* Reads the time control, and the time that the turn had taken when it was saved. */
void ql_session_load_clock (QlSession *self);
void ql_session_save_clock (QlSession *self);

/* Starts or stops the clock as the state requires. */
void ql_session_update_clock (QlSession *self);

/* Ends the game if the actor's time is up, and says so. */
gboolean ql_session_check_flag (QlSession *self);

/* Notes the time left after the last deed, which took @elapsed_ms. */
void ql_session_charge_deed (QlSession *self, gint64 elapsed_ms);

/* ql-session-rating.c */

/* For a game that has come onto the board, before its players are stamped. */
void ql_session_begin_rating (QlSession *self, gboolean is_new);
void ql_session_note_new_player (QlSession *self);

/* For a game that is over. It counts once. */
void ql_session_rate_game (QlSession *self);

/* ql-session-hint.c */
void ql_session_forget_hint (QlSession *self);

/* ql-session-engines.c */

/* Starts or stops the search as the state requires, and emits "changed". */
void ql_session_update (QlSession *self);

/* Forgets the search, the hint, a draw offer and the failure, which were for another position. */
void ql_session_interrupt (QlSession *self);

/* Emits "changed", then "failed". */
void ql_session_report_failure (QlSession *self, const char *message);

QlEngine *ql_session_create_engine (QlSession *self, const QlPlayerSpec *player, GError **error);
QlLimits *ql_session_create_limits (QlSession *self, const QlPlayerSpec *player);

/* The strongest level of the hint engine, or of another that plays this game; NULL if none does. */
QlPlayerSpec *ql_session_choose_adviser (QlSession *self);

/* Has the seats of the engine @id make a new instance. */
void ql_session_renew_engine (QlSession *self, const char *id);
