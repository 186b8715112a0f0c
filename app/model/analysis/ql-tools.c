/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-tools.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-even-moves.h"
#include "model/base/ql-signals.h"

#define WIN_MS 60000
/* A first map shows after this long, while the harder moves are still being proved. */
#define FIRST_MAP_MS 400

struct _QlTools
{
  GObject parent_instance;

  QlAnalysis *analysis;
  QlRoster *roster;

  QlTool open;
  QlPosition *position; /* NULL while no tool is open */
  GCancellable *working;
  GError *error;
  QlFinding finding;
  GArray *lines; /* of QlScoredLine; this and the next may be NULL */
  GArray *defences;
  QlMoveFilter filter;
};

/* A question to a solver, and its answer. */
typedef struct
{
  QlTool tool;
  QlLimits *limits;
  QlProof proof;
  GArray *defences;
} Proving;

G_DEFINE_FINAL_TYPE (QlTools, ql_tools, G_TYPE_OBJECT)

static void on_proved (GObject *source, GAsyncResult *result, gpointer data);

static void
free_proving (gpointer data)
{
  Proving *proving = data;

  ql_limits_free (proving->limits);
  g_clear_pointer (&proving->defences, g_array_unref);
  g_free (proving);
}

static void
sort_defences (QlAnalyzerJob *job, gpointer data)
{
  Proving *proving = data;

  proving->defences = ql_defences_sort (job->proofs.solver, job->position, proving->limits,
                                        job->cancellable, &job->error);
}

static void
find_win (QlAnalyzerJob *job, gpointer data)
{
  Proving *proving = data;
  g_autoptr (QlSolution) solution =
      ql_solver_solve (job->proofs.solver, job->position,
                       proving->tool == QL_TOOL_FOURS ? QL_ATTACK_VCF : QL_ATTACK_VCT,
                       proving->limits, job->cancellable, &job->error);

  if (solution != NULL)
    proving->proof = ql_proof_from_solution (solution);
}

/* With a @time_ms of 0 it takes the usual time. */
static void
ask_solver (QlTools *self, QlAnalyzer *analyzer, QlAnalyzerFunc func, gint64 time_ms)
{
  Proving *proving = g_new0 (Proving, 1);

  proving->tool = self->open;
  proving->limits = ql_analysis_dup_limits (self->analysis);
  ql_limits_set_move_time_ms (proving->limits, time_ms);
  self->working = g_cancellable_new ();
  ql_analyzer_run_async (analyzer, self->position, func, proving, free_proving, self->working,
                         on_proved, self);
}

static void
take_defences (QlTools *self, QlAnalyzer *analyzer, GArray *defences)
{
  g_autoptr (GArray) first = g_steal_pointer (&self->defences);

  self->defences = g_array_ref (defences);
  if (first == NULL)
    ask_solver (self, analyzer, sort_defences, 0);
  for (guint i = 0; i < defences->len; i++)
    {
      const QlDefence *defence = &g_array_index (defences, QlDefence, i);

      if (defence->kind != QL_DEFENCE_HOLDS &&
          (first == NULL || g_array_index (first, QlDefence, i).kind != defence->kind))
        ql_analysis_add_proof (self->analysis, &defence->proof);
    }
}

static void
take_proof (QlTools *self, const QlProof *proof)
{
  const QlScoredLine line = ql_scored_line_from_proof (proof);

  self->finding = proof->finding;
  if (proof->finding != QL_FINDING_WIN)
    return;
  self->lines = g_array_new (FALSE, FALSE, sizeof line);
  g_array_append_val (self->lines, line);
  ql_analysis_add_proof (self->analysis, &line);
}

static void
on_proved (GObject *source, GAsyncResult *result, gpointer data)
{
  QlTools *self = data;
  g_autoptr (GError) error = NULL;
  const Proving *proving = ql_analyzer_run_finish (QL_ANALYZER (source), result, &error);

  if (ql_error_is_cancelled (error))
    return;
  g_clear_object (&self->working);
  if (proving == NULL)
    self->error = g_steal_pointer (&error);
  else if (proving->defences != NULL)
    take_defences (self, QL_ANALYZER (source), proving->defences);
  else
    take_proof (self, &proving->proof);
  g_signal_emit_by_name (self, "changed");
}

static void
on_even_moves (GObject *source, GAsyncResult *result, gpointer data)
{
  QlTools *self = data;
  g_autoptr (GError) error = NULL;
  GArray *lines = ql_even_moves_find_finish (QL_ANALYZER (source), result, &error);

  if (ql_error_is_cancelled (error))
    return;
  g_clear_object (&self->working);
  self->lines = lines;
  self->error = g_steal_pointer (&error);
  g_signal_emit_by_name (self, "changed");
}

static void
start_even_moves (QlTools *self, const char *engine_id)
{
  g_autoptr (QlPlayerSpec) player = ql_player_spec_new_engine (engine_id, 0);
  g_autoptr (QlLimits) limits = ql_analysis_dup_limits (self->analysis);
  g_autoptr (QlAnalyzer) analyzer =
      ql_analyzer_new (self->roster, player, ql_position_get_rule (self->position),
                       ql_position_get_size (self->position), &self->error);

  if (analyzer == NULL)
    return;
  self->working = g_cancellable_new ();
  ql_limits_set_lines (limits, ql_analysis_get_max_lines (self->analysis));
  ql_even_moves_find_async (analyzer, self->position, limits, self->working, on_even_moves, self);
}

static void
start_solver (QlTools *self, const char *engine_id)
{
  g_autoptr (QlAnalyzer) analyzer =
      ql_analyzer_new_solver (self->roster, engine_id, self->position);

  if (!ql_analyzer_has_solver (analyzer))
    g_set_error_literal (&self->error, QL_ERROR, QL_ERROR_UNAVAILABLE,
                         _ ("No engine that is switched on can prove wins"));
  else if (self->open == QL_TOOL_DEFENCES)
    ask_solver (self, analyzer, sort_defences, FIRST_MAP_MS);
  else
    ask_solver (self, analyzer, find_win, WIN_MS);
}

static void
clear (QlTools *self)
{
  self->open = QL_TOOL_NONE;
  self->finding = QL_FINDING_UNKNOWN;
  self->filter.n_points = 0;
  ql_cancel_and_clear (&self->working);
  g_clear_pointer (&self->position, ql_position_unref);
  g_clear_pointer (&self->lines, g_array_unref);
  g_clear_pointer (&self->defences, g_array_unref);
  g_clear_error (&self->error);
}

void
ql_tools_open (QlTools *self, QlTool tool)
{
  QlPosition *position = ql_analysis_get_position (self->analysis);
  QlEngineInfo *engine = ql_analysis_get_engine_info (self->analysis);

  clear (self);
  ql_analysis_set_filter (self->analysis, &self->filter);
  if (tool != QL_TOOL_NONE && engine != NULL && position != NULL &&
      ql_position_get_outcome (position) == QL_OUTCOME_NONE)
    {
      self->open = tool;
      self->position = ql_position_ref (position);
      self->filter.keeps = tool == QL_TOOL_ONLY;
      if (tool == QL_TOOL_EVEN)
        start_even_moves (self, ql_engine_info_get_id (engine));
      else if (!ql_tools_takes_points (self))
        start_solver (self, ql_engine_info_get_id (engine));
    }
  g_signal_emit_by_name (self, "changed");
}

static void
on_analysis_changed (QlTools *self)
{
  if (self->position != ql_analysis_get_position (self->analysis))
    clear (self);
  g_signal_emit_by_name (self, "changed");
}

static void
ql_tools_finalize (GObject *object)
{
  QlTools *self = QL_TOOLS (object);

  clear (self);
  g_object_unref (self->analysis);
  g_object_unref (self->roster);

  G_OBJECT_CLASS (ql_tools_parent_class)->finalize (object);
}

static void
ql_tools_class_init (QlToolsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_tools_finalize;
  ql_signal_new ("changed", QL_TYPE_TOOLS, G_TYPE_NONE);
}

static void
ql_tools_init (QlTools *self)
{
}

QlTools *
ql_tools_new (QlAnalysis *analysis, QlRoster *roster)
{
  QlTools *self = g_object_new (QL_TYPE_TOOLS, NULL);

  self->analysis = g_object_ref (analysis);
  self->roster = g_object_ref (roster);
  g_signal_connect_object (analysis, "changed", G_CALLBACK (on_analysis_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

QlAnalysis *
ql_tools_get_analysis (QlTools *self)
{
  return self->analysis;
}

QlTool
ql_tools_get_open (QlTools *self)
{
  return self->open;
}

gboolean
ql_tools_is_working (QlTools *self)
{
  return self->working != NULL;
}

const GError *
ql_tools_get_error (QlTools *self)
{
  return self->error;
}

QlFinding
ql_tools_get_finding (QlTools *self)
{
  return self->finding;
}

const GArray *
ql_tools_get_defences (QlTools *self)
{
  return self->defences;
}

gboolean
ql_tools_takes_points (QlTools *self)
{
  return self->open == QL_TOOL_LEAVE_OUT || self->open == QL_TOOL_ONLY;
}

void
ql_tools_pick (QlTools *self, QlPoint point)
{
  ql_move_filter_toggle (&self->filter, self->position, point);
  ql_analysis_set_filter (self->analysis, &self->filter);
}

const QlMoveFilter *
ql_tools_get_filter (QlTools *self)
{
  return &self->filter;
}

gboolean
ql_tools_has_lines (QlTools *self)
{
  return self->lines != NULL;
}

const QlScoredLine *
ql_tools_get_line (QlTools *self, int index)
{
  if (self->lines == NULL)
    return ql_analysis_get_line (self->analysis, index);
  return (guint) index < self->lines->len ? &g_array_index (self->lines, QlScoredLine, index)
                                          : NULL;
}

gboolean
ql_tools_has_proof (QlTools *self)
{
  return self->lines != NULL ? self->finding == QL_FINDING_WIN
                             : ql_analysis_has_proof (self->analysis);
}
