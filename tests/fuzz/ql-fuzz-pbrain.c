/* SPDX-License-Identifier: GPL-3.0-or-later */

/* No commands leave pbrain-quinline with an impossible board or impossible limits. */

#include "config.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/pbrain/ql-pbrain.h"
#include "cli/pbrain/ql-wire.h"
#include "ql-fuzz.h"

/* In place of ql-pbrain-thinking.c: prepares all that a search needs, and starts none. */
gboolean
ql_pbrain_think (
    QlPbrain *self, const QlStones *board, QlQuestion question, int n_lines, GError **error)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlPosition) position = NULL;
  QlRule rule;

  if (!ql_terms_check (&self->terms, error) || !ql_terms_get_rule (&self->terms, &rule, error) ||
      (position = ql_stones_to_position (board, rule, error)) == NULL)
    return FALSE;
  g_assert_cmpint (ql_position_get_n_stones (position), ==, board->count);
  g_assert_cmpint (ql_terms_get_allowance_ms (&self->terms), >=, 0);
  ql_terms_apply (&self->terms, limits);
  if (n_lines > 0)
    ql_limits_set_lines (limits, n_lines);
  ql_terms_charge_move (&self->terms, 1);
  self->board = *board;
  return TRUE;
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
  QlPbrain brain = { .info = find_engine () };
  GQueue lines = G_QUEUE_INIT;

  g_assert_nonnull (brain.info);
  fflush (stdout);
  dup2 (nowhere, STDOUT_FILENO);

  ql_wire_split (bytes, length, partial, &lines);
  for (const GList *line = lines.head; line != NULL; line = line->next)
    {
      ql_pbrain_overhear (&brain, line->data);
      ql_pbrain_obey (&brain, line->data);
      g_assert_cmpint (brain.board.count, <=, brain.board.size * brain.board.size);
    }

  dup2 (output, STDOUT_FILENO);
  close (output);
  close (nowhere);
  g_queue_clear_full (&lines, g_free);
  g_clear_error (&brain.block_error);
}
