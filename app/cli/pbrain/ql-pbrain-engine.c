/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-pbrain-engine.h"

#include "cli/pbrain/ql-protocol.h"
#include "model/analysis/ql-analyzer.h"
#include "records/tree/ql-format.h"

struct _QlPbrainEngine
{
  QlRoster *roster;
  const QlPlayerSpec *player;
  QlEngineInfo *info;
  QlAnalyzer *analyzer; /* may be NULL until the first search */
  gboolean is_silent;

  /* The search in progress. */
  QlPbrainDoneFunc *done;
  gpointer user_data;
  guint timer;
  int size;
  int show_detail;
  gboolean is_transposed;
};

static gboolean
prepare_analyzer (QlPbrainEngine *self, QlRule rule, int size, GError **error)
{
  if (self->analyzer == NULL)
    self->analyzer = ql_analyzer_new (self->roster, self->player, rule, size, error);
  return self->analyzer != NULL && ql_engine_info_supports (self->info, rule, size, error);
}

/* An engine that plays the usual game is made now, so that a wrong flag is reported at once. */
QlPbrainEngine *
ql_pbrain_engine_new (QlRoster *roster, const QlPlayerSpec *player, GError **error)
{
  g_autoptr (QlPbrainEngine) self = g_new (QlPbrainEngine, 1);

  *self = (QlPbrainEngine){ roster, player,
                            ql_registry_lookup (ql_roster_get_registry (roster),
                                                ql_player_spec_get_engine_id (player), error) };
  if (self->info == NULL)
    return NULL;
  if (ql_engine_info_supports (self->info, QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, NULL)
          ? prepare_analyzer (self, QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, error)
          : ql_roster_load (roster, self->info, error))
    return g_steal_pointer (&self);
  return NULL;
}

void
ql_pbrain_engine_free (QlPbrainEngine *self)
{
  g_clear_object (&self->analyzer);
  g_free (self);
}

QlEngineInfo *
ql_pbrain_engine_get_info (const QlPbrainEngine *self)
{
  return self->info;
}

void
ql_pbrain_engine_reset (QlPbrainEngine *self)
{
  if (self->analyzer != NULL)
    ql_analyzer_reset (self->analyzer);
}

/* One line of play, for a program to read, as Rapfi writes it. */
static void
report_in_detail (const QlResult *result, int line, int size)
{
  const int mate = ql_result_get_mate (result, line);
  g_autoptr (GString) points = g_string_new (NULL);
  int n_moves;
  const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);

  for (int i = 0; i < n_moves; i++)
    {
      g_autofree char *point = ql_protocol_format_point (moves[i], size);

      g_string_append_printf (points, " %s", point);
    }
  ql_protocol_send ("INFO PV %d", line);
  ql_protocol_send ("INFO NUMPV %d", ql_result_get_n_lines (result));
  ql_protocol_send ("INFO DEPTH %d", ql_result_get_depth (result));
  ql_protocol_send ("INFO TOTALNODES %" G_GINT64_FORMAT, ql_result_get_nodes (result));
  ql_protocol_send ("INFO EVAL %s%d",
                    mate > 0   ? "+M"
                    : mate < 0 ? "-M"
                               : "",
                    mate != 0 ? ABS (mate) : ql_result_get_score (result, line));
  ql_protocol_send ("INFO WINRATE %.4f", ql_result_get_chance (result, line));
  ql_protocol_send ("INFO BESTLINE%s", points->str);
  ql_protocol_send ("INFO PV DONE");
}

/* One line of play, for a person to read. Its points are named as the manager draws them. */
static void
report_as_message (const QlPbrainEngine *self, const QlResult *result, int line)
{
  const int mate = ql_result_get_mate (result, line);
  const int last = self->size - 1;
  g_autoptr (GString) points = g_string_new (NULL);
  char text[QL_POINT_TEXT_SIZE];
  int n_moves;
  const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);

  for (int i = 0; i < n_moves; i++)
    {
      QlPoint point = moves[i];

      if (self->is_transposed && point != QL_POINT_PASS)
        point = ql_point (last - ql_point_row (point), last - ql_point_column (point));
      g_string_append_printf (points, " %s", ql_point_format (point, text));
    }
  ql_protocol_send ("MESSAGE line %d depth %d %s %d nodes %" G_GINT64_FORMAT
                    " time %" G_GINT64_FORMAT " pv%s",
                    line + 1, ql_result_get_depth (result), mate != 0 ? "mate" : "score",
                    mate != 0 ? mate : ql_result_get_score (result, line),
                    ql_result_get_nodes (result), ql_result_get_time_ms (result), points->str);
}

static void
report (QlResult *result, gpointer user_data)
{
  const QlPbrainEngine *self = user_data;

  for (int line = 0; line < ql_result_get_n_lines (result) && !self->is_silent; line++)
    {
      report_as_message (self, result, line);
      if (self->show_detail >= 2)
        report_in_detail (result, line, self->size);
    }
}

static void
finish (QlPbrainEngine *self, const QlChoice *choice, const GError *error)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->done (choice, error, self->user_data);
}

static void
on_searched (GObject *analyzer, GAsyncResult *answer, gpointer user_data)
{
  QlPbrainEngine *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QlResult) result = ql_analyzer_search_finish (QL_ANALYZER (analyzer), answer, &error);
  QlChoice choice = { .n_actions = 1 };

  if (result != NULL)
    {
      if (ql_result_get_warning (result) != NULL && !self->is_silent)
        ql_protocol_send ("MESSAGE %s", ql_result_get_warning (result));
      report (result, self);
      choice.actions[0] = (QlGameAction){ QL_ACTION_MOVE, ql_result_get_move (result) };
    }
  finish (self, result != NULL ? &choice : NULL, error);
}

static void
on_chosen (GObject *analyzer, GAsyncResult *answer, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree QlChoice *choice = ql_analyzer_choose_finish (QL_ANALYZER (analyzer), answer, &error);

  finish (user_data, choice, error);
}

static void
on_time_up (gpointer user_data)
{
  QlPbrainEngine *self = user_data;

  self->timer = 0;
  ql_analyzer_stop (self->analyzer);
}

static QlLimits *
create_limits (const QlPbrainEngine *self, const QlPbrainRequest *request, gint64 move_ms)
{
  QlLimits *limits = ql_player_spec_dup_limits (self->player);
  const int level = ql_limits_get_level (limits);
  const gint64 own_ms = ql_limits_get_move_time_ms (limits);

  ql_info_settings_apply (request->settings, limits);
  /* A move time would lift a lower level's own limits, so there the timer alone keeps the time. */
  if (move_ms > 0 && (level == 0 || level == ql_engine_info_get_n_levels (self->info)))
    ql_limits_set_move_time_ms (limits, own_ms > 0 ? MIN (own_ms, move_ms) : move_ms);
  if (request->n_lines > 0)
    ql_limits_set_lines (limits, request->n_lines);
  for (int y = 0; y < self->size; y++)
    for (int x = 0; x < self->size; x++)
      if (request->blocked[y * QL_MAX_SIZE + x])
        ql_limits_exclude_move (limits, ql_point (x, self->size - 1 - y));
  return limits;
}

gboolean
ql_pbrain_engine_start (QlPbrainEngine *self,
                        const QlPbrainRequest *request,
                        QlPbrainDoneFunc *done,
                        gpointer user_data,
                        GError **error)
{
  const gint64 start_us = g_get_monotonic_time ();
  gint64 move_ms = ql_info_settings_get_move_time_ms (request->settings);
  g_autoptr (QlLimits) limits = NULL;

  self->size = ql_position_get_size (request->position);
  if (!prepare_analyzer (self, ql_position_get_rule (request->position), self->size, error))
    return FALSE;
  self->done = done;
  self->user_data = user_data;
  self->show_detail = ql_info_settings_get_show_detail (request->settings);
  self->is_transposed = request->is_transposed;
  if (move_ms > 0)
    {
      move_ms = MAX (move_ms - (g_get_monotonic_time () - start_us) / 1000, 1);
      self->timer = g_timeout_add_once (move_ms, on_time_up, self);
    }

  limits = create_limits (self, request, move_ms);
  if (request->opening != NULL)
    ql_analyzer_choose_async (self->analyzer, request->opening, request->position, limits, NULL,
                              NULL, on_chosen, self);
  else
    ql_analyzer_search_async (self->analyzer, request->position, limits,
                              self->show_detail > 0 ? report : NULL, NULL, on_searched, self);
  return TRUE;
}

void
ql_pbrain_engine_stop (QlPbrainEngine *self, gboolean silently)
{
  self->is_silent |= silently;
  ql_analyzer_stop (self->analyzer);
}
