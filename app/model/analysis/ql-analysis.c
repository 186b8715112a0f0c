/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-analysis.h"

#include "model/base/ql-signals.h"
#include "records/tree/ql-line.h"

#define SEARCH_MS 20000
#define DEEP_SEARCH_MS 3600000

struct _QlAnalysis
{
  GObject parent_instance;

  QlRoster *roster;
  char *engine_id;
  int threads;
  int hash_megabytes;

  /* Kept from one position to the next, with what they have learnt, while the game is the same. */
  QlEngineInfo *info;
  QlAnalyzer *searcher;
  QlAnalyzer *prover; /* works beside the search */
  QlRule rule;
  int size;

  QlFindings found;
  GCancellable *searching; /* each is NULL unless its analyzer has a question */
  GCancellable *proving;
  GError *error;
  int n_skipped; /* of the refuted moves, by the latest search */
  gint64 search_ms;
  QlScoredLine played_out; /* the last line that a proof was sought for */
};

typedef enum
{
  PROP_ENGINE = 1,
  PROP_THREADS,
  PROP_LINES,
  PROP_HASH_MEGABYTES,
  N_PROPS,
} QlAnalysisProperty;

enum
{
  CHANGED,
  SEARCHED,
  PROVED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (QlAnalysis, ql_analysis, G_TYPE_OBJECT)

static void on_proved (GObject *source, GAsyncResult *result, gpointer data);
static void start_search (QlAnalysis *self, gint64 time_ms);

static void
start_proof (QlAnalysis *self, QlEvaluationKind kind)
{
  self->proving = g_cancellable_new ();
  ql_evaluate_async (self->prover, kind, self->found.position, &self->played_out, self->proving,
                     on_proved, self);
}

/* Whether the search favours a move that has since been refuted, or skips some where all lose. */
static gboolean
is_search_outdated (QlAnalysis *self)
{
  const int n_refuted = self->found.refuted.n_points;

  return self->n_skipped != n_refuted && !ql_analysis_is_restricted (self) &&
         (n_refuted < self->n_skipped || ql_findings_favours_refuted (&self->found));
}

static void
update (QlAnalysis *self)
{
  const QlScoredLine *best = &self->found.lines[0];

  if (is_search_outdated (self))
    {
      ql_cancel_and_clear (&self->searching);
      g_clear_pointer (&self->found.result, ql_result_unref);
      start_search (self, self->search_ms);
    }
  ql_findings_gather_lines (&self->found);
  if (self->found.n_lines > 0 && best->mate != 0 && self->proving == NULL &&
      !ql_analysis_has_proof (self) &&
      (best->mate != self->played_out.mate || best->moves[0] != self->played_out.moves[0]))
    {
      self->played_out = *best;
      start_proof (self, QL_EVALUATE_TO_THE_END);
    }
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_proved (GObject *source, GAsyncResult *result, gpointer data)
{
  QlAnalysis *self = data;
  g_autoptr (GError) error = NULL;
  const QlScoredLine *proof = ql_evaluate_finish (QL_ANALYZER (source), result, &error);

  if (ql_error_is_cancelled (error))
    return;
  g_clear_object (&self->proving);
  if (proof != NULL && proof->n_moves > 0)
    {
      ql_findings_offer_proof (&self->found, proof);
      /* To play out an engine's claim is not to prove it. */
      if (self->played_out.n_moves == 0)
        g_signal_emit (self, signals[PROVED], 0, proof);
    }
  update (self);
}

static void
set_result (QlAnalysis *self, QlResult *result)
{
  /* A longer search of the same position starts again at a low depth. */
  if (self->searching != NULL && self->found.result != NULL &&
      ql_result_get_depth (result) < ql_result_get_depth (self->found.result))
    return;
  g_clear_pointer (&self->found.result, ql_result_unref);
  self->found.result = ql_result_ref (result);
  if (!ql_analysis_is_restricted (self))
    g_signal_emit (self, signals[SEARCHED], 0, result);
}

static void
on_progress (QlResult *result, gpointer data)
{
  set_result (data, result);
  update (data);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  QlAnalysis *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QlResult) found = ql_analyzer_search_finish (QL_ANALYZER (source), result, &error);

  if (ql_error_is_cancelled (error))
    return;
  g_clear_object (&self->searching);
  if (found != NULL)
    set_result (self, found);
  else
    self->error = g_steal_pointer (&error);
  update (self);
}

QlLimits *
ql_analysis_dup_limits (QlAnalysis *self)
{
  QlLimits *limits = ql_limits_new ();

  ql_limits_set_threads (limits, self->threads);
  ql_limits_set_hash_bytes (limits, (gint64) self->hash_megabytes << 20);
  return limits;
}

static void
start_search (QlAnalysis *self, gint64 time_ms)
{
  g_autoptr (QlLimits) limits = ql_analysis_dup_limits (self);

  ql_limits_set_move_time_ms (limits, time_ms);
  ql_limits_set_lines (limits, self->found.max_lines);
  ql_move_filter_apply (ql_analysis_is_restricted (self) ? &self->found.filter
                                                         : &self->found.refuted,
                        self->found.position, limits);
  self->n_skipped = self->found.refuted.n_points;
  self->search_ms = time_ms;
  ql_limits_set_book (limits, FALSE);
  self->searching = g_cancellable_new ();
  ql_analyzer_search_async (self->searcher, self->found.position, limits, on_progress,
                            self->searching, on_searched, self);
}

static void
drop_analyzers (QlAnalysis *self)
{
  self->info = NULL;
  g_clear_object (&self->searcher);
  g_clear_object (&self->prover);
}

static gboolean
ensure_analyzers (QlAnalysis *self, GError **error)
{
  const QlRule rule = ql_position_get_rule (self->found.position);
  const int size = ql_position_get_size (self->found.position);
  g_autoptr (QlPlayerSpec) player = NULL;

  if (self->prover != NULL && rule == self->rule && size == self->size)
    return TRUE;
  drop_analyzers (self);
  self->rule = rule;
  self->size = size;
  player = ql_analyzer_choose_player (self->roster, self->engine_id, self->found.position, error);
  if (player == NULL)
    return FALSE;
  self->info = ql_registry_lookup (ql_roster_get_registry (self->roster),
                                   ql_player_spec_get_engine_id (player), NULL);
  self->searcher = ql_analyzer_new (self->roster, player, rule, size, error);
  if (self->searcher != NULL)
    self->prover = ql_analyzer_new_with_solver (self->roster, player, rule, size, error);
  return self->prover != NULL;
}

static void
stop (QlAnalysis *self)
{
  ql_cancel_and_clear (&self->searching);
  ql_cancel_and_clear (&self->proving);
  g_clear_error (&self->error);
  g_clear_pointer (&self->found.result, ql_result_unref);
  g_clear_pointer (&self->found.book, ql_result_unref);
  self->found.proof = self->played_out = (QlScoredLine){ 0 };
  self->n_skipped = 0;
}

static void
restart (QlAnalysis *self)
{
  stop (self);
  if (self->found.position != NULL &&
      ql_position_get_outcome (self->found.position) == QL_OUTCOME_NONE &&
      ensure_analyzers (self, &self->error))
    {
      self->found.book = ql_analyzer_consult_book (self->searcher, self->found.position);
      start_proof (self, QL_EVALUATE_WIN);
      start_search (self, SEARCH_MS);
    }
  update (self);
}

static void
restart_with_new_engines (QlAnalysis *self)
{
  drop_analyzers (self);
  g_clear_pointer (&self->found.kept, ql_result_unref);
  restart (self);
}

static void
ql_analysis_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QlAnalysis *self = QL_ANALYSIS (object);

  switch ((QlAnalysisProperty) id)
    {
    case PROP_THREADS:
      self->threads = g_value_get_int (value);
      break;
    case PROP_HASH_MEGABYTES:
      self->hash_megabytes = g_value_get_int (value);
      restart (self);
      break;
    case PROP_LINES:
      self->found.max_lines = g_value_get_int (value);
      restart (self);
      break;
    default:
      g_free (self->engine_id);
      self->engine_id = g_value_dup_string (value);
      restart_with_new_engines (self);
    }
}

static void
ql_analysis_finalize (GObject *object)
{
  QlAnalysis *self = QL_ANALYSIS (object);

  stop (self);
  drop_analyzers (self);
  g_clear_pointer (&self->found.kept, ql_result_unref);
  g_clear_pointer (&self->found.position, ql_position_unref);
  g_free (self->engine_id);
  g_object_unref (self->roster);

  G_OBJECT_CLASS (ql_analysis_parent_class)->finalize (object);
}

static void
ql_analysis_class_init (QlAnalysisClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *props[N_PROPS] = {
    [PROP_ENGINE] = g_param_spec_string ("engine", NULL, NULL, "", flags),
    [PROP_THREADS] = g_param_spec_int ("threads", NULL, NULL, 1, QL_MAX_THREADS, 1, flags),
    [PROP_LINES] =
        g_param_spec_int ("lines", NULL, NULL, 1, QL_ANALYSIS_MAX_LINES, QL_ANALYSIS_LINES, flags),
    [PROP_HASH_MEGABYTES] = g_param_spec_int ("hash-megabytes", NULL, NULL, 0, G_MAXINT, 0, flags),
  };

  object_class->set_property = ql_analysis_set_property;
  object_class->finalize = ql_analysis_finalize;
  g_object_class_install_properties (object_class, N_PROPS, props);
  signals[CHANGED] = ql_signal_new ("changed", QL_TYPE_ANALYSIS, G_TYPE_NONE);
  signals[SEARCHED] = ql_signal_new ("searched", QL_TYPE_ANALYSIS, G_TYPE_POINTER);
  signals[PROVED] = ql_signal_new ("proved", QL_TYPE_ANALYSIS, G_TYPE_POINTER);
}

static void
ql_analysis_init (QlAnalysis *self)
{
}

QlAnalysis *
ql_analysis_new (QlRoster *roster)
{
  QlAnalysis *self = g_object_new (QL_TYPE_ANALYSIS, NULL);

  self->roster = g_object_ref (roster);
  g_signal_connect_object (roster, "options-changed", G_CALLBACK (restart_with_new_engines), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ql_analysis_set_position (QlAnalysis *self, QlPosition *position)
{
  /* Editing a comment, say, gives an equal position that is another object. */
  if (ql_line_positions_equal (position, self->found.position))
    return;
  g_clear_pointer (&self->found.position, ql_position_unref);
  self->found.position = position != NULL ? ql_position_ref (position) : NULL;
  g_clear_pointer (&self->found.kept, ql_result_unref);
  self->found.filter.n_points = self->found.refuted.n_points = self->found.kept_mate = 0;
  restart (self);
}

QlPosition *
ql_analysis_get_position (QlAnalysis *self)
{
  return self->found.position;
}

void
ql_analysis_set_filter (QlAnalysis *self, const QlMoveFilter *filter)
{
  if (self->found.filter.n_points == 0 && filter->n_points == 0)
    return;
  self->found.filter = *filter;
  restart (self);
}

void
ql_analysis_show_kept (QlAnalysis *self,
                       const QlPosition *position,
                       QlResult *kept,
                       int mate,
                       const QlMoveFilter *refuted)
{
  if (!ql_line_positions_equal (position, self->found.position))
    return;
  g_clear_pointer (&self->found.kept, ql_result_unref);
  self->found.kept = kept != NULL ? ql_result_ref (kept) : NULL;
  self->found.kept_mate = mate;
  self->found.refuted = *refuted;
  update (self);
}

gboolean
ql_analysis_engine_is_solver (QlAnalysis *self)
{
  return self->searcher != NULL && ql_analyzer_engine_is_solver (self->searcher);
}

void
ql_analysis_add_proof (QlAnalysis *self, const QlScoredLine *line)
{
  g_signal_emit (self, signals[PROVED], 0, line);
  /* That one move loses says nothing of the position. */
  if (line->mate < 0)
    return;
  ql_findings_offer_proof (&self->found, line);
  update (self);
}

void
ql_analysis_go_deeper (QlAnalysis *self)
{
  if (self->searching != NULL || self->found.result == NULL)
    return;
  g_clear_error (&self->error);
  start_search (self, DEEP_SEARCH_MS);
  update (self);
}

gboolean
ql_analysis_is_thinking (QlAnalysis *self)
{
  return self->searching != NULL || self->proving != NULL;
}

QlEngineInfo *
ql_analysis_get_engine_info (QlAnalysis *self)
{
  return self->info;
}

const GError *
ql_analysis_get_error (QlAnalysis *self)
{
  return self->error;
}

int
ql_analysis_get_n_lines (QlAnalysis *self)
{
  return self->found.n_lines;
}

const QlScoredLine *
ql_analysis_get_line (QlAnalysis *self, int index)
{
  return index >= 0 && index < self->found.n_lines ? &self->found.lines[index] : NULL;
}

gboolean
ql_analysis_is_restricted (QlAnalysis *self)
{
  return ql_findings_is_restricted (&self->found);
}

gboolean
ql_analysis_shows_kept (QlAnalysis *self)
{
  return ql_findings_shows_kept (&self->found);
}

const QlResult *
ql_analysis_get_result (QlAnalysis *self)
{
  return ql_findings_get_result (&self->found);
}

int
ql_analysis_list_book_moves (QlAnalysis *self, QlPoint moves[QL_ANALYSIS_BOOK_MOVES])
{
  return ql_findings_list_book_moves (&self->found, moves);
}

int
ql_analysis_get_max_lines (QlAnalysis *self)
{
  return ql_findings_get_max_lines (&self->found);
}

gboolean
ql_analysis_has_proof (QlAnalysis *self)
{
  return ql_findings_has_proof (&self->found);
}
