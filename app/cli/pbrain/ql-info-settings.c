/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-info-settings.h"

#include "cli/pbrain/ql-protocol.h"
#include "model/roster/ql-player-spec.h"

#define KIB ((gint64) 1024)
#define MIB (KIB * KIB)

/* What "at once" may take. It is enough to see a threat. */
#define INSTANT_MS 10
#define MIN_RESERVE_MS 3
#define MAX_RESERVE_MS 60

/* The memory that the program needs beside its hash table, and that each further thread adds. */
#define PROGRAM_BYTES (16 * MIB)
#define THREAD_BYTES MIB
/* Roughly what a search fills, so that a short one does not pay for a large table. */
#define HASH_BYTES_PER_MS (16 * KIB)

enum
{
  RULE_EXACT = 1,
  RULE_CONTINUOUS = 2,
  RULE_RENJU = 4,
  RULE_CARO = 8,
};

/* A value under @min is malformed. One over @max counts as @max. */
static const struct
{
  const char *name;
  gint64 min;
  gint64 max;
} keys[QL_INFO_N_KEYS] = {
  [QL_INFO_RULE] = { "rule", 0, G_MAXINT },
  [QL_INFO_TIMEOUT_TURN] = { "timeout_turn", 0, G_MAXINT },
  [QL_INFO_TIMEOUT_MATCH] = { "timeout_match", 0, G_MAXINT },
  [QL_INFO_TIME_LEFT] = { "time_left", G_MININT, G_MAXINT },
  [QL_INFO_TIME_INCREMENT] = { "time_increment", 0, G_MAXINT },
  [QL_INFO_MAX_MEMORY] = { "max_memory", 0, G_MAXINT64 },
  [QL_INFO_HASH_SIZE] = { "hash_size", 0, G_MAXINT },
  [QL_INFO_MAX_DEPTH] = { "max_depth", -1, G_MAXINT16 },
  [QL_INFO_MAX_NODE] = { "max_node", -1, G_MAXINT64 },
  [QL_INFO_THREAD_NUM] = { "thread_num", 0, QL_MAX_THREADS },
  [QL_INFO_SHOW_DETAIL] = { "show_detail", 0, G_MAXINT },
};

static void
set_value (QlInfoSettings *self, QlInfoKey key, const char *text)
{
  gint64 value;

  self->malformed[key] = !ql_protocol_parse_numbers (text, 1, &value) || value < keys[key].min;
  if (self->malformed[key])
    return;
  self->values[key] = MIN (value, keys[key].max);
  self->given[key] = TRUE;
  if (key == QL_INFO_TIME_LEFT)
    {
      self->spent_ms = 0;
      self->has_moved = FALSE;
    }
}

void
ql_info_settings_parse (QlInfoSettings *self, const char *text)
{
  for (QlInfoKey key = 0; key < QL_INFO_N_KEYS; key++)
    {
      const char *value = ql_protocol_skip_word (text, keys[key].name);

      if (value != NULL)
        set_value (self, key, value);
    }
}

void
ql_info_settings_use_yixin (QlInfoSettings *self)
{
  self->is_yixin = TRUE;
}

int
ql_info_settings_get_show_detail (const QlInfoSettings *self)
{
  return self->values[QL_INFO_SHOW_DETAIL];
}

gboolean
ql_info_settings_check (QlInfoSettings *self, GError **error)
{
  for (QlInfoKey key = 0; key < QL_INFO_N_KEYS; key++)
    if (self->malformed[key])
      {
        self->malformed[key] = FALSE;
        return ql_protocol_refuse (error, "INFO %s needs a whole number from %" G_GINT64_FORMAT,
                                   keys[key].name, keys[key].min);
      }
  return TRUE;
}

gboolean
ql_info_settings_get_rule (const QlInfoSettings *self, QlRule *rule, GError **error)
{
  const int bits = self->values[QL_INFO_RULE];
  const gboolean exact = (bits & RULE_EXACT) != 0;

  if ((bits & ~RULE_EXACT) == RULE_RENJU || (bits == RULE_CONTINUOUS && self->is_yixin))
    *rule = QL_RULE_RENJU;
  else if ((bits & ~RULE_EXACT) == RULE_CARO)
    *rule = exact ? QL_RULE_CARO_EXACT : QL_RULE_CARO;
  else if ((bits & ~RULE_EXACT) == 0)
    *rule = exact ? QL_RULE_STANDARD : QL_RULE_FREESTYLE;
  else
    return ql_protocol_refuse (error, "unsupported rule %d; the rules are 0, 1, 4, 8 and 9", bits);
  return TRUE;
}

/* A time_left that no move has drawn on was sent for the new game, ahead of its START. */
void
ql_info_settings_begin_game (QlInfoSettings *self)
{
  self->given[QL_INFO_TIME_LEFT] &= !self->has_moved;
  self->has_moved = FALSE;
  self->spent_ms = 0;
}

void
ql_info_settings_charge_move (QlInfoSettings *self, gint64 time_ms)
{
  self->spent_ms += time_ms - self->values[QL_INFO_TIME_INCREMENT];
  self->has_moved = TRUE;
}

/* At least 1, or 0 where the game has no limit. */
static gint64
get_time_left_ms (const QlInfoSettings *self)
{
  const gboolean is_given = self->given[QL_INFO_TIME_LEFT];
  const gint64 total_ms = self->values[is_given ? QL_INFO_TIME_LEFT : QL_INFO_TIMEOUT_MATCH];

  if (total_ms == G_MAXINT || (total_ms == 0 && !is_given))
    return 0;
  return MAX (total_ms - self->spent_ms, 1);
}

gint64
ql_info_settings_get_move_time_ms (const QlInfoSettings *self)
{
  const gint64 turn_ms = self->values[QL_INFO_TIMEOUT_TURN];
  gint64 limit_ms = get_time_left_ms (self);

  if (self->given[QL_INFO_TIMEOUT_TURN] && (limit_ms == 0 || turn_ms < limit_ms))
    limit_ms = turn_ms > 0 ? turn_ms : MIN (INSTANT_MS, limit_ms > 0 ? limit_ms : INSTANT_MS);
  if (limit_ms == 0)
    return 0;
  return MAX (limit_ms - MIN (MIN_RESERVE_MS + limit_ms / 20, MAX_RESERVE_MS), 1);
}

/* Threads get at most half of the memory that is to spare, and the hash table most of the rest. */
static void
limit_memory (const QlInfoSettings *self, QlLimits *limits)
{
  const gint64 memory = self->values[QL_INFO_MAX_MEMORY];
  const gint64 spare = memory > 0 ? MAX (memory - PROGRAM_BYTES, 0) : G_MAXINT64;
  const int n_helpers = MIN (ql_limits_get_threads (limits) - 1, spare / 2 / THREAD_BYTES);
  const gint64 room = MAX ((spare - n_helpers * THREAD_BYTES) / 4 * 3, 64 * KIB);
  const gint64 fitting = self->values[QL_INFO_TIMEOUT_TURN] * HASH_BYTES_PER_MS;
  const gint64 asked = self->values[QL_INFO_HASH_SIZE] > 0 ? self->values[QL_INFO_HASH_SIZE] * KIB
                                                           : ql_limits_get_hash_bytes (limits);
  const gint64 wanted = asked > 0 ? asked : CLAMP (fitting, 16 * MIB, 256 * MIB);

  ql_limits_set_threads (limits, 1 + n_helpers);
  ql_limits_set_hash_bytes (limits, MIN (wanted, room));
}

void
ql_info_settings_apply (const QlInfoSettings *self, QlLimits *limits)
{
  const gint64 *values = self->values;

  if (values[QL_INFO_MAX_DEPTH] > 0)
    ql_limits_set_depth (limits, values[QL_INFO_MAX_DEPTH]);
  if (values[QL_INFO_MAX_NODE] > 0)
    ql_limits_set_nodes (limits, values[QL_INFO_MAX_NODE]);
  if (values[QL_INFO_THREAD_NUM] > 0)
    ql_limits_set_threads (limits, values[QL_INFO_THREAD_NUM]);
  limit_memory (self, limits);

  /* In a game that is said to be unlimited, time_left need not last beyond this move. */
  if (!self->given[QL_INFO_TIMEOUT_MATCH] || values[QL_INFO_TIMEOUT_MATCH] > 0)
    ql_limits_set_clock_ms (limits, get_time_left_ms (self));
  ql_limits_set_increment_ms (limits, values[QL_INFO_TIME_INCREMENT]);
}
