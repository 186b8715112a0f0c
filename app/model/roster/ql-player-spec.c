/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-player-spec.h"

#include <glib/gi18n.h>

#include "model/base/ql-parse.h"
#include "model/roster/ql-options.h"
#include "records/text/ql-isolate.h"

#define HUMAN "human"
#define MAX_PLIES ((guint64) QL_MAX_SIZE * QL_MAX_SIZE)

typedef enum
{
  LIMIT_LEVEL,
  LIMIT_DEPTH,
  LIMIT_NODES,
  LIMIT_TIME_MS,
  LIMIT_THREADS,
  LIMIT_LINES,
  LIMIT_HASH_MB,
  LIMIT_SEED,
  LIMIT_CLOCK_MS,
  LIMIT_INCREMENT_MS,
  N_LIMITS,
} LimitKey;

static const struct
{
  const char *key;
  guint64 min;
  guint64 max;
} limit_keys[N_LIMITS] = {
  [LIMIT_LEVEL] = { "level", 1, G_MAXINT },
  [LIMIT_DEPTH] = { "depth", 1, MAX_PLIES },
  [LIMIT_NODES] = { "nodes", 1, G_MAXINT64 },
  [LIMIT_TIME_MS] = { "time-ms", 1, G_MAXINT },
  [LIMIT_THREADS] = { "threads", 1, QL_MAX_THREADS },
  [LIMIT_LINES] = { "lines", 1, MAX_PLIES },
  [LIMIT_HASH_MB] = { "hash-mb", 1, 65536 },
  [LIMIT_SEED] = { "seed", 0, G_MAXUINT64 },
  [LIMIT_CLOCK_MS] = { "clock-ms", 1, G_MAXINT },
  [LIMIT_INCREMENT_MS] = { "increment-ms", 0, G_MAXINT },
};

struct _QlPlayerSpec
{
  char *engine_id;
  guint64 limits[N_LIMITS]; /* 0 where not given */
  gboolean has_seed;
  gboolean is_matched;
  GPtrArray *options; /* "KEY=VALUE" */
};

QlPlayerSpec *
ql_player_spec_new_human (void)
{
  QlPlayerSpec *self = g_new0 (QlPlayerSpec, 1);

  self->options = g_ptr_array_new_with_free_func (g_free);
  return self;
}

QlPlayerSpec *
ql_player_spec_new_engine (const char *id, int level)
{
  QlPlayerSpec *self;

  g_return_val_if_fail (id != NULL && level >= 0, NULL);

  self = ql_player_spec_new_human ();
  self->engine_id = g_strdup (id);
  self->limits[LIMIT_LEVEL] = level;
  return self;
}

QlPlayerSpec *
ql_player_spec_copy (const QlPlayerSpec *self)
{
  QlPlayerSpec *copy = g_memdup2 (self, sizeof *self);

  copy->engine_id = g_strdup (self->engine_id);
  copy->options = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < self->options->len; i++)
    ql_player_spec_add_option (copy, self->options->pdata[i]);
  return copy;
}

void
ql_player_spec_free (QlPlayerSpec *self)
{
  g_free (self->engine_id);
  g_ptr_array_unref (self->options);
  g_free (self);
}

static LimitKey
find_limit (const char *key)
{
  LimitKey limit = 0;

  while (limit < N_LIMITS && strcmp (limit_keys[limit].key, key) != 0)
    limit++;
  return limit;
}

gboolean
ql_player_spec_set_limit (QlPlayerSpec *self, const char *key, const char *value, GError **error)
{
  const LimitKey limit = find_limit (key);

  g_return_val_if_fail (limit < N_LIMITS, FALSE);

  if (!ql_parse_unsigned (key, value, limit_keys[limit].min, limit_keys[limit].max,
                          &self->limits[limit], error))
    return FALSE;
  self->has_seed |= limit == LIMIT_SEED;
  return TRUE;
}

void
ql_player_spec_fix_seed (QlPlayerSpec *self)
{
  self->has_seed = TRUE;
}

void
ql_player_spec_add_option (QlPlayerSpec *self, const char *assignment)
{
  g_ptr_array_add (self->options, g_strdup (assignment));
}

/* Takes the text up to the next comma that is not escaped. *@text becomes NULL after the last. */
static char *
take_field (const char **text)
{
  GString *field = g_string_new (NULL);
  const char *at;

  for (at = *text; *at != '\0' && *at != ','; at++)
    {
      if (at[0] == '\\' && at[1] == ',')
        at++;
      g_string_append_c (field, *at);
    }
  *text = *at == ',' ? at + 1 : NULL;
  return g_strstrip (g_string_free (field, FALSE));
}

static gboolean
assign (QlPlayerSpec *self, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = ql_split_assignment (assignment, error);

  if (parts == NULL)
    return FALSE;
  /* An engine may have an option called "hash-mb". */
  if (find_limit (parts[0]) < N_LIMITS && find_limit (parts[0]) != LIMIT_HASH_MB)
    return ql_player_spec_set_limit (self, parts[0], parts[1], error);
  ql_player_spec_add_option (self, assignment);
  return TRUE;
}

QlPlayerSpec *
ql_player_spec_parse (const char *text, const QlPlayerSpec *base, GError **error)
{
  const char *rest = text;
  g_autofree char *id = take_field (&rest);
  g_autoptr (QlPlayerSpec) self = NULL;

  if (strcmp (id, HUMAN) == 0 && rest == NULL)
    return ql_player_spec_new_human ();
  if (*id == '\0' || strcmp (id, HUMAN) == 0 || strchr (id, '=') != NULL)
    {
      g_autofree char *shown = ql_isolate_text (text);

      /* Translators: “human” is typed on the command line; leave it as it is. */
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                   _ ("“%s” is not a player. A player is “human” or ID[,KEY=VALUE…]"), shown);
      return NULL;
    }

  self = base != NULL ? ql_player_spec_copy (base) : ql_player_spec_new_human ();
  g_free (self->engine_id);
  self->engine_id = g_steal_pointer (&id);
  while (rest != NULL)
    {
      g_autofree char *assignment = take_field (&rest);

      if (!assign (self, assignment, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

char *
ql_player_spec_to_string (const QlPlayerSpec *self)
{
  if (ql_player_spec_is_human (self))
    return g_strdup (HUMAN);
  if (ql_player_spec_get_level (self) == 0)
    return g_strdup (self->engine_id);
  return g_strdup_printf ("%s,level=%d", self->engine_id, ql_player_spec_get_level (self));
}

gboolean
ql_player_spec_equal (const QlPlayerSpec *self, const QlPlayerSpec *other)
{
  return g_strcmp0 (self->engine_id, other->engine_id) == 0 &&
         ql_player_spec_get_level (self) == ql_player_spec_get_level (other);
}

gboolean
ql_player_spec_is_human (const QlPlayerSpec *self)
{
  return self->engine_id == NULL;
}

const char *
ql_player_spec_get_engine_id (const QlPlayerSpec *self)
{
  return self->engine_id;
}

int
ql_player_spec_get_level (const QlPlayerSpec *self)
{
  return self->limits[LIMIT_LEVEL];
}

gboolean
ql_player_spec_is_matched (const QlPlayerSpec *self)
{
  return self->is_matched;
}

void
ql_player_spec_set_matched (QlPlayerSpec *self)
{
  self->is_matched = !ql_player_spec_is_human (self);
}

QlLimits *
ql_player_spec_dup_limits (const QlPlayerSpec *self)
{
  const guint64 fresh_seed = (guint64) g_random_int () << 32 | g_random_int ();
  QlLimits *limits = ql_limits_new ();

  ql_limits_set_level (limits, self->limits[LIMIT_LEVEL]);
  ql_limits_set_depth (limits, self->limits[LIMIT_DEPTH]);
  ql_limits_set_nodes (limits, self->limits[LIMIT_NODES]);
  ql_limits_set_move_time_ms (limits, self->limits[LIMIT_TIME_MS]);
  ql_limits_set_clock_ms (limits, self->limits[LIMIT_CLOCK_MS]);
  ql_limits_set_increment_ms (limits, self->limits[LIMIT_INCREMENT_MS]);
  ql_limits_set_threads (limits, MAX (self->limits[LIMIT_THREADS], 1));
  ql_limits_set_lines (limits, MAX (self->limits[LIMIT_LINES], 1));
  ql_limits_set_hash_bytes (limits, (gint64) self->limits[LIMIT_HASH_MB] << 20);
  ql_limits_set_seed (limits, self->has_seed ? self->limits[LIMIT_SEED] : fresh_seed);
  return limits;
}

gboolean
ql_player_spec_apply_options (const QlPlayerSpec *self, QlEngine *engine, GError **error)
{
  for (guint i = 0; i < self->options->len; i++)
    if (!ql_options_assign (engine, self->options->pdata[i], error))
      return FALSE;
  return TRUE;
}
