/* SPDX-License-Identifier: GPL-3.0-or-later */

/* No commands leave pbrain-quinline with an impossible board or impossible limits. */

#include "config.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/pbrain/ql-pbrain.h"
#include "cli/pbrain/ql-protocol.h"
#include "ql-fuzz.h"

/* In place of ql-pbrain-engine.c: prepares all that a search needs, and starts none. */
struct _QlPbrainEngine
{
  QlEngineInfo *info;
  QlPbrainDoneFunc *done;
  gpointer user_data;
};

QlEngineInfo *
ql_pbrain_engine_get_info (const QlPbrainEngine *self)
{
  return self->info;
}

void
ql_pbrain_engine_reset (QlPbrainEngine *self)
{
}

gboolean
ql_pbrain_engine_start (QlPbrainEngine *self,
                        const QlPbrainRequest *request,
                        QlPbrainDoneFunc *done,
                        gpointer user_data,
                        GError **error)
{
  const int size = ql_position_get_size (request->position);
  g_autoptr (QlLimits) limits = ql_limits_new ();

  g_assert_cmpint (ql_position_get_n_stones (request->position), <=, size * size);
  g_assert_true (request->opening == NULL || !ql_opening_state_is_over (request->opening));
  g_assert_cmpint (ql_info_settings_get_move_time_ms (request->settings), >=, 0);
  ql_info_settings_apply (request->settings, limits);
  if (request->n_lines > 0)
    ql_limits_set_lines (limits, request->n_lines);
  self->done = done;
  self->user_data = user_data;
  return TRUE;
}

void
ql_pbrain_engine_stop (QlPbrainEngine *self, gboolean silently)
{
}

static QlEngineInfo *
find_engine (void)
{
  static QlRegistry *registry;

  if (registry == NULL)
    registry = ql_registry_new (NULL);
  return ql_registry_lookup (registry, "beginner", NULL);
}

void
ql_fuzz_pbrain (const char *bytes, gsize length)
{
  const int output = dup (STDOUT_FILENO);
  const int nowhere = open ("/dev/null", O_WRONLY | O_CLOEXEC);
  g_autoptr (GString) partial = g_string_new (NULL);
  const QlChoice pass = { .n_actions = 1, .actions = { { QL_ACTION_MOVE, QL_POINT_PASS } } };
  QlPbrainEngine engine = { find_engine () };
  g_autoptr (QlPbrain) pbrain = ql_pbrain_new (&engine);
  GQueue lines = G_QUEUE_INIT;

  g_assert_nonnull (engine.info);
  fflush (stdout);
  dup2 (nowhere, STDOUT_FILENO);

  ql_protocol_split (bytes, length, partial, &lines);
  for (const GList *line = lines.head; line != NULL; line = line->next)
    {
      ql_pbrain_peek_line (pbrain, line->data);
      ql_pbrain_handle_line (pbrain, line->data);
      if (ql_pbrain_is_searching (pbrain))
        engine.done (&pass, NULL, engine.user_data);
      g_assert_false (ql_pbrain_is_searching (pbrain));
    }

  dup2 (output, STDOUT_FILENO);
  close (output);
  close (nowhere);
  g_queue_clear_full (&lines, g_free);
}
