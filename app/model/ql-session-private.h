/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-search.h"
#include "ql-session.h"

#define QL_N_SEATS 2

/* A seat belongs to a player, not to a colour. */
typedef struct
{
  QlPlayer *player;
  QlEngine *engine; /* made for the first search */
} QlSeat;

struct _QlSession
{
  GObject parent_instance;

  QlRoster *roster;
  QlSeat seats[QL_N_SEATS];
  int black_seat;

  /* The record's main line is the game. The rest follows from it. */
  QlRecord *record;
  GArray *moves; /* QlNode */
  QlPosition *last;
  int ply;
  QlPosition *view;

  GListModel *history; /* nullable */
  QlGame *last_finished;

  QlSearch *search;
  QlResult *progress;
  GError *error;

  QlSearch *hint_search;
  QlPoint hint;

  gboolean paused;
  int pace_ms;
  int threads;
  char *hint_engine;
};

/* ql-session.c */
QlSeat *ql_session_get_seat (QlSession *self, QlColor color);
gboolean ql_session_is_human (QlSession *self, QlColor color);
gboolean ql_session_has_human (QlSession *self);

/* Follows the record's main line, and brings its end into view. Fails, changing nothing, if the
 * line cannot be played. */
gboolean ql_session_follow_record (QlSession *self);

/* Stamps the record, and emits "edited". */
void ql_session_note_edit (QlSession *self);

/* ql-session-moves.c */
void ql_session_make_move (QlSession *self, QlPoint point);

/* ql-session-engines.c */

/* Starts or stops the search as the state requires, and emits "changed". */
void ql_session_update (QlSession *self);

/* Forgets the search, the hint and the failure, which were for another position. */
void ql_session_interrupt (QlSession *self);

/* Has the seats of the engine @id make a new instance. */
void ql_session_renew_engine (QlSession *self, const char *id);
