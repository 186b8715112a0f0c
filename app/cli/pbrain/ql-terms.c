/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-terms.h"

#include "cli/pbrain/ql-wire.h"

#define KIB ((gint64) 1024)
#define MIB (KIB * KIB)

/* What "at once" may take. It is enough to see a threat. */
#define INSTANT_MS 10
#define MIN_RESERVE_MS 3
#define MAX_RESERVE_MS 60

/* The memory that the program needs beside its hash table. */
#define PROGRAM_BYTES (16 * MIB)
/* Roughly what a search fills, so that a short one does not pay for a large table. */
#define HASH_BYTES_PER_MS (16 * KIB)

enum
{
  RULE_EXACT = 1,
  RULE_CONTINUOUS = 2,
  RULE_RENJU = 4,
  RULE_CARO = 8,
};

/* A value under the least is malformed. One over the most counts as the most. */
static const struct
{
  const char *key;
  gint64 least;
  gint64 most;
} terms[QL_N_TERMS] = {
  [QL_TERM_RULE] = { "rule", 0, G_MAXINT },
  [QL_TERM_TIMEOUT_TURN] = { "timeout_turn", 0, G_MAXINT },
  [QL_TERM_TIMEOUT_MATCH] = { "timeout_match", 0, G_MAXINT },
  [QL_TERM_TIME_LEFT] = { "time_left", G_MININT, G_MAXINT },
  [QL_TERM_TIME_INCREMENT] = { "time_increment", 0, G_MAXINT },
  [QL_TERM_MAX_MEMORY] = { "max_memory", 0, G_MAXINT64 },
  [QL_TERM_HASH_SIZE] = { "hash_size", 0, G_MAXINT },
  [QL_TERM_MAX_DEPTH] = { "max_depth", -1, G_MAXINT16 },
  [QL_TERM_MAX_NODE] = { "max_node", -1, G_MAXINT64 },
  [QL_TERM_THREAD_NUM] = { "thread_num", 0, QL_MAX_THREADS },
  [QL_TERM_SHOW_DETAIL] = { "show_detail", 0, G_MAXINT },
};

static void
set_term (QlTerms *self, QlTerm term, const char *text)
{
  gint64 value;

  self->malformed[term] = !ql_wire_parse_numbers (text, 1, &value) || value < terms[term].least;
  if (self->malformed[term])
    return;
  self->values[term] = MIN (value, terms[term].most);
  self->given[term] = TRUE;
  if (term == QL_TERM_TIME_LEFT)
    {
      self->spent_ms = 0;
      self->has_moved = FALSE;
    }
}

void
ql_terms_take (QlTerms *self, const char *text)
{
  for (QlTerm term = 0; term < QL_N_TERMS; term++)
    {
      const char *value = ql_wire_skip_word (text, terms[term].key);

      if (value != NULL)
        set_term (self, term, value);
    }
}

gboolean
ql_terms_check (QlTerms *self, GError **error)
{
  for (QlTerm term = 0; term < QL_N_TERMS; term++)
    if (self->malformed[term])
      {
        self->malformed[term] = FALSE;
        return ql_wire_refuse (error, "INFO %s needs a whole number from %" G_GINT64_FORMAT,
                               terms[term].key, terms[term].least);
      }
  return TRUE;
}

gboolean
ql_terms_get_rule (const QlTerms *self, QlRule *rule, GError **error)
{
  const int bits = self->values[QL_TERM_RULE];
  const gboolean exact = (bits & RULE_EXACT) != 0;

  if ((bits & ~RULE_EXACT) == RULE_RENJU || (bits == RULE_CONTINUOUS && self->is_yixin))
    *rule = QL_RULE_RENJU;
  else if ((bits & ~RULE_EXACT) == RULE_CARO)
    *rule = exact ? QL_RULE_CARO_EXACT : QL_RULE_CARO;
  else if ((bits & ~RULE_EXACT) == 0)
    *rule = exact ? QL_RULE_STANDARD : QL_RULE_FREESTYLE;
  else
    return ql_wire_refuse (error, "unsupported rule %d; the rules are 0, 1, 4, 8 and 9", bits);
  return TRUE;
}

/* A time_left that no move has drawn on was sent for the new game, ahead of its START. */
void
ql_terms_begin_game (QlTerms *self)
{
  self->given[QL_TERM_TIME_LEFT] &= !self->has_moved;
  self->has_moved = FALSE;
  self->spent_ms = 0;
}

void
ql_terms_charge_move (QlTerms *self, gint64 time_ms)
{
  self->spent_ms += time_ms - self->values[QL_TERM_TIME_INCREMENT];
  self->has_moved = TRUE;
}

/* At least 1, or 0 where the game has no limit. */
static gint64
get_time_left_ms (const QlTerms *self)
{
  const gboolean is_told = self->given[QL_TERM_TIME_LEFT];
  const gint64 total_ms = self->values[is_told ? QL_TERM_TIME_LEFT : QL_TERM_TIMEOUT_MATCH];

  if (total_ms == G_MAXINT || (total_ms == 0 && !is_told))
    return 0;
  return MAX (total_ms - self->spent_ms, 1);
}

gint64
ql_terms_get_allowance_ms (const QlTerms *self)
{
  const gint64 turn_ms = self->values[QL_TERM_TIMEOUT_TURN];
  gint64 most_ms = get_time_left_ms (self);

  if (self->given[QL_TERM_TIMEOUT_TURN] && (most_ms == 0 || turn_ms < most_ms))
    most_ms = turn_ms > 0 ? turn_ms : MIN (INSTANT_MS, most_ms > 0 ? most_ms : INSTANT_MS);
  if (most_ms == 0)
    return 0;
  return MAX (most_ms - MIN (MIN_RESERVE_MS + most_ms / 20, MAX_RESERVE_MS), 1);
}

static gint64
get_hash_bytes (const QlTerms *self)
{
  const gint64 memory = self->values[QL_TERM_MAX_MEMORY];
  const gint64 fitting = self->values[QL_TERM_TIMEOUT_TURN] * HASH_BYTES_PER_MS;
  const gint64 asked = self->values[QL_TERM_HASH_SIZE] * KIB;
  const gint64 wanted = asked > 0 ? asked : CLAMP (fitting, 16 * MIB, 256 * MIB);

  return memory > 0 ? MIN (wanted, MAX ((memory - PROGRAM_BYTES) / 4 * 3, 64 * KIB)) : wanted;
}

void
ql_terms_apply (const QlTerms *self, QlLimits *limits)
{
  const gint64 *values = self->values;

  if (values[QL_TERM_MAX_DEPTH] > 0)
    ql_limits_set_depth (limits, values[QL_TERM_MAX_DEPTH]);
  if (values[QL_TERM_MAX_NODE] > 0)
    ql_limits_set_nodes (limits, values[QL_TERM_MAX_NODE]);
  if (values[QL_TERM_THREAD_NUM] > 0)
    ql_limits_set_threads (limits, values[QL_TERM_THREAD_NUM]);
  ql_limits_set_hash_bytes (limits, get_hash_bytes (self));

  /* In a game that is said to be unlimited, time_left need not last beyond this move. */
  if (!self->given[QL_TERM_TIMEOUT_MATCH] || values[QL_TERM_TIMEOUT_MATCH] > 0)
    ql_limits_set_clock_ms (limits, get_time_left_ms (self));
  ql_limits_set_increment_ms (limits, values[QL_TERM_TIME_INCREMENT]);
}
