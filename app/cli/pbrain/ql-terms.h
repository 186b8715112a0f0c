/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What INFO has said, and the rule and limits that follow from it. */

#pragma once

#include "model/roster/ql-player-spec.h"

typedef enum
{
  QL_TERM_RULE,
  QL_TERM_TIMEOUT_TURN,
  QL_TERM_TIMEOUT_MATCH,
  QL_TERM_TIME_LEFT,
  QL_TERM_TIME_INCREMENT,
  QL_TERM_MAX_MEMORY,
  QL_TERM_HASH_SIZE,
  QL_TERM_MAX_DEPTH,
  QL_TERM_MAX_NODE,
  QL_TERM_THREAD_NUM,
  QL_TERM_SHOW_DETAIL,
  QL_N_TERMS,
} QlTerm;

/* All zero at first. */
typedef struct
{
  gint64 values[QL_N_TERMS];
  gboolean given[QL_N_TERMS];
  gboolean malformed[QL_N_TERMS];
  gboolean is_yixin;  /* a YX command has been seen */
  gint64 spent_ms;    /* since time_left came, or else since the game began */
  gboolean has_moved; /* in the same span */
} QlTerms;

/* Takes "KEY VALUE". INFO has no reply, so a bad value waits for ql_terms_check(). */
void ql_terms_take (QlTerms *self, const char *text);

/* Fails once for each bad value. */
gboolean ql_terms_check (QlTerms *self, GError **error);

gboolean ql_terms_get_rule (const QlTerms *self, QlRule *rule, GError **error);

void ql_terms_begin_game (QlTerms *self);
void ql_terms_charge_move (QlTerms *self, gint64 time_ms);

/* How long the next search may take, leaving room to answer; 0 for no limit. */
gint64 ql_terms_get_allowance_ms (const QlTerms *self);

/* Narrows @limits to the depth, nodes, threads, memory and clock. */
void ql_terms_apply (const QlTerms *self, QlLimits *limits);
