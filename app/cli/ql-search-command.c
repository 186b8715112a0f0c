/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-search-command.h"

#include <glib/gi18n.h>

gboolean
ql_search_command_parse (QlSearchCommand *self,
                         const char *summary,
                         const GOptionEntry *own_flags,
                         GStrv args,
                         GError **error)
{
  const QlUsage usage = {
    .operands = N_ ("[FILE]"),
    .summary = summary,
    .max_operands = 1,
    .groups = QL_FLAGS_POSITION | QL_FLAGS_BOARD | QL_FLAGS_SEARCH,
    .own_flags = own_flags,
  };

  return ql_flags_parse (&self->flags, &usage, args, error);
}

gboolean
ql_search_command_load (QlSearchCommand *self, GError **error)
{
  if ((self->player = ql_flags_read_player (&self->flags, error)) == NULL ||
      (self->record = ql_flags_read_record (&self->flags, &self->position, error)) == NULL)
    return FALSE;
  self->limits = ql_player_spec_dup_limits (self->player);
  self->roster = ql_flags_create_roster ();
  return TRUE;
}

gboolean
ql_search_command_load_analyzer (QlSearchCommand *self, GError **error)
{
  if (ql_search_command_load (self, error))
    self->analyzer = ql_analyzer_new (self->roster, self->player, ql_record_get_rule (self->record),
                                      ql_record_get_size (self->record), error);
  return self->analyzer != NULL;
}

QlSolver *
ql_search_command_create_solver (const QlSearchCommand *self, GError **error)
{
  g_autoptr (QlEngine) engine =
      ql_roster_create_engine (self->roster, self->player, ql_record_get_rule (self->record),
                               ql_record_get_size (self->record), error);

  if (engine == NULL || QL_IS_SOLVER (engine))
    return QL_SOLVER (g_steal_pointer (&engine));
  g_set_error (error, QL_ERROR, QL_ERROR_UNSUPPORTED, _ ("The engine “%s” has no solver"),
               ql_player_spec_get_engine_id (self->player));
  return NULL;
}

void
ql_search_command_clear (QlSearchCommand *self)
{
  g_clear_object (&self->analyzer);
  g_clear_object (&self->roster);
  g_clear_pointer (&self->position, ql_position_unref);
  g_clear_pointer (&self->record, ql_record_free);
  g_clear_pointer (&self->limits, ql_limits_free);
  g_clear_pointer (&self->player, ql_player_spec_free);
  ql_flags_clear (&self->flags);
}
