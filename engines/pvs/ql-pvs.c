/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pvs plugin: what lasts from one move to the next, and its options. */

#include "config.h"

#include "kit/learned/ql-built-in.h"
#include "kit/learned/ql-learned-data.h"
#include "kit/tactics/ql-announced-win.h"
#include "kit/tactics/ql-prover.h"
#include "pvs/ql-pvs-levels.h"
#include "pvs/ql-pvs-proof.h"
#include "pvs/ql-pvs-smp.h"

#define DEFAULT_HASH_BYTES (32 << 20)
#define TABLE_BYTES_PER_NODE 128
/* A generous guess at the nodes of a search, which about double with each ply. */
#define NODES_AT_DEPTH_0 256
#define MAX_THREADS 256
#define SOLVE_TIME_MS 10000
/* From this score on, the solver gets one part in so many of a timed search at the top level. */
#define SOLVER_SCORE 300
#define SOLVER_SHARE 12

G_DECLARE_FINAL_TYPE (QlPvs, ql_pvs, QL, PVS, GObject)

typedef enum
{
  PROP_PARAMETERS = QL_N_LEARNED_DATA_OPTIONS + 1,
  PROP_PARAMETER_RANGES,
  PROP_KEEP_TABLE,
} QlPvsProperty;

struct _QlPvs
{
  GObject parent_instance;

  QlLearnedData learned;
  QlAnnouncedWin win;
  int parameters[QL_N_PVS_PARAMETERS];

  QlTable table;
  QlTable cache;
  gboolean keep_table;           /* until a reset, even between searches that no clock limits */
  const QlPvsLevel *table_level; /* the level whose scores the table holds */
  GPtrArray *workers;
};

static void engine_init (QlEngineInterface *iface);
static void tracer_init (QlTracerInterface *iface);
static void solver_init (QlSolverInterface *iface);
static void book_init (QlBookInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlPvs,
                               ql_pvs,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init)
                                   G_IMPLEMENT_INTERFACE (QL_TYPE_TRACER, tracer_init)
                                       G_IMPLEMENT_INTERFACE (QL_TYPE_SOLVER, solver_init)
                                           G_IMPLEMENT_INTERFACE (QL_TYPE_BOOK, book_init))

static void
forget_searches (QlPvs *self)
{
  ql_table_reset (&self->table);
  ql_table_reset (&self->cache);
  for (guint i = 0; i < self->workers->len; i++)
    ((QlPvsWorker *) self->workers->pdata[i])->history = (QlPvsHistory){ 0 };
}

static void
reset (QlEngine *engine)
{
  forget_searches (QL_PVS (engine));
  ql_announced_win_clear (&QL_PVS (engine)->win);
}

static gint64
get_hash_bytes (const QlLimits *limits)
{
  return ql_limits_get_hash_bytes (limits) > 0 ? ql_limits_get_hash_bytes (limits)
                                               : DEFAULT_HASH_BYTES;
}

/* The table and the cache share the hash size equally. A short search takes less, because emptying
 * them would take longer than the search itself. */
static gboolean
prepare_tables (QlPvs *self, const QlLimits *limits, const QlBudget *budget, GError **error)
{
  const gint64 half = get_hash_bytes (limits) / 2;
  const gint64 nodes =
      MIN (budget->max_nodes, (gint64) NODES_AT_DEPTH_0 << MIN (budget->max_depth, 32));
  const gint64 useful = MIN (half / TABLE_BYTES_PER_NODE, nodes) * TABLE_BYTES_PER_NODE;

  return ql_table_prepare (&self->table, self->keep_table ? half : useful, error) &&
         ql_table_prepare (&self->cache, useful, error);
}

static void
reserve_time_for_solver (QlPvs *self, QlPvsShared *shared, const QlPosition *position)
{
  const QlBudget *budget = &shared->budget;

  shared->solver_start_us =
      budget->deadline_us - (budget->deadline_us - budget->start_us) / SOLVER_SHARE;
  shared->solver_score =
      ql_announced_win_is_due (&self->win, position) ? -QL_INFINITY : SOLVER_SCORE;
}

/* The solver finds long wins by threats far sooner than the search does. Takes @result. */
static QlResult *
consult_solver (QlPvs *self,
                const QlPvsShared *shared,
                const QlPosition *position,
                QlResult *result)
{
  const gint64 now_us = g_get_monotonic_time ();
  QlBudget budget = shared->budget;

  if (shared->solver_start_us == 0 || ql_result_get_score (result, 0) < shared->solver_score)
    return result;
  budget.deadline_us =
      MIN (budget.deadline_us, now_us + (now_us - budget.start_us) / (SOLVER_SHARE - 1));
  return ql_announced_win_seek (&self->win, result, position, shared->limits, &shared->eval,
                                budget);
}

static QlResult *
trace_search (QlTracer *tracer,
              QlPosition *position,
              const QlLimits *limits,
              QlTrace *trace,
              QlProgressFunc progress,
              gpointer progress_data,
              GCancellable *cancellable,
              GError **error)
{
  QlPvs *self = QL_PVS (tracer);
  const QlPvsLevel *level = ql_pvs_level_get (limits);
  g_autoptr (QlLimits) narrowed = ql_pvs_level_narrow (level, position, limits);
  QlPvsShared shared = {
    .limits = narrowed,
    .table = &self->table,
    .cache = &self->cache,
    .parameters = self->parameters,
    .seed = ql_mix (ql_limits_get_seed (limits)),
    .noise = ql_pvs_level_get_noise (level, position, limits),
    .filters_moves = level->breadth > 0,
    .vcf_nodes = level->vcf_nodes,
    .trace = trace,
    .n_lines = ql_limits_get_lines (limits),
  };
  g_autoptr (QlResult) proved = NULL;
  QlResult *result = NULL;

  ql_budget_init (&shared.budget, limits, &level->effort, QL_PVS_MAX_DEPTH, cancellable);
  if (!ql_learned_data_get_weights (&self->learned, ql_position_get_rule (position),
                                    level->uses_learned_data, &shared.eval, error))
    return NULL;
  if (level->plays_proof && self->learned.use_book)
    proved = ql_pvs_proof_choose (position, limits);
  if (proved != NULL && shared.n_lines == 1)
    result = g_steal_pointer (&proved);
  else if (level->uses_learned_data)
    result = ql_learned_data_probe_book (&self->learned, position, limits);
  if (result != NULL)
    return ql_learned_data_attach_warning (&self->learned, result);

  /* A reproducible search uses entries from earlier searches only to finish a win, and a weak
   * level must not use those of a strong one. */
  if ((shared.budget.repeatable && !self->keep_table &&
       !ql_announced_win_is_due (&self->win, position)) ||
      self->table_level != level)
    forget_searches (self);
  self->table_level = level;
  if (!prepare_tables (self, limits, &shared.budget, error))
    return NULL;

  if (!shared.budget.repeatable && level->effort.time_ms > 0)
    reserve_time_for_solver (self, &shared, position);
  result = ql_pvs_smp_search (self->workers, MIN (ql_limits_get_threads (limits), MAX_THREADS),
                              &shared, position, progress, progress_data);
  result = consult_solver (self, &shared, position, result);
  result = ql_announced_win_enforce (&self->win, result, position, limits, shared.eval.weights,
                                     cancellable);
  if (proved != NULL && ql_result_get_score (proved, 0) > ql_result_get_score (result, 0))
    {
      int n_moves;
      const QlPoint *moves = ql_result_get_moves (proved, 0, &n_moves);

      result = ql_report_win_first (result, moves, n_moves, ql_result_get_mate (proved, 0), limits);
    }
  return ql_learned_data_attach_warning (&self->learned, result);
}

static QlResult *
search (QlEngine *engine,
        QlPosition *position,
        const QlLimits *limits,
        QlProgressFunc progress,
        gpointer progress_data,
        GCancellable *cancellable,
        GError **error)
{
  return trace_search (QL_TRACER (engine), position, limits, NULL, progress, progress_data,
                       cancellable, error);
}

static void
tracer_init (QlTracerInterface *iface)
{
  iface->trace = trace_search;
}

static void
engine_init (QlEngineInterface *iface)
{
  iface->reset = reset;
  iface->search = search;
}

static QlSolution *
solve (QlSolver *solver,
       QlPosition *position,
       QlAttack attack,
       const QlLimits *limits,
       GCancellable *cancellable,
       GError **error)
{
  QlPvs *self = QL_PVS (solver);
  const QlRule rule = ql_position_get_rule (position);
  const QlNetwork *network = attack == QL_ATTACK_VCT ? ql_built_in_network (rule, NULL) : NULL;
  const QlEvaluatorWeights weights = {
    network != NULL ? &network->base : ql_built_in_weights (rule, error),
    network,
  };
  QlBudget budget;

  ql_budget_init (&budget, limits, &(QlEffort){ .time_ms = SOLVE_TIME_MS }, QL_MAX_MOVES,
                  cancellable);
  ql_table_reset (&self->table);
  ql_table_clear (&self->cache);
  self->table_level = NULL;
  if (weights.weights == NULL || !ql_table_prepare (&self->table, get_hash_bytes (limits), error))
    return NULL;
  return ql_prove (position, attack, limits, &budget, &self->table, &weights);
}

static void
solver_init (QlSolverInterface *iface)
{
  iface->solve = solve;
}

static QlResult *
look_up_proof (QlBook *book, QlPosition *position)
{
  return ql_pvs_proof_look_up (position, 0);
}

static void
book_init (QlBookInterface *iface)
{
  ql_learned_data_book_init (iface);
  iface->look_up_proof = look_up_proof;
}

static void
ql_pvs_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= QL_N_LEARNED_DATA_OPTIONS)
    ql_learned_data_get_option (&QL_PVS (object)->learned, id, value);
  else
    g_value_set_variant (value, ql_pvs_parameters_describe ());
}

static void
ql_pvs_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QlPvs *self = QL_PVS (object);

  self->table_level = NULL;
  if (id <= QL_N_LEARNED_DATA_OPTIONS)
    ql_learned_data_set_option (&self->learned, id, value);
  else if (id == PROP_KEEP_TABLE)
    self->keep_table = g_value_get_boolean (value);
  else
    ql_pvs_parameters_set (self->parameters, g_value_get_variant (value));
}

static void
ql_pvs_finalize (GObject *object)
{
  QlPvs *self = QL_PVS (object);

  ql_learned_data_clear (&self->learned);
  ql_announced_win_clear (&self->win);
  ql_table_clear (&self->table);
  ql_table_clear (&self->cache);
  g_ptr_array_unref (self->workers);

  G_OBJECT_CLASS (ql_pvs_parent_class)->finalize (object);
}

static void
ql_pvs_class_init (QlPvsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ql_pvs_get_property;
  object_class->set_property = ql_pvs_set_property;
  object_class->finalize = ql_pvs_finalize;

  ql_learned_data_install_options (object_class);

  /* For quinline-lab. None is both readable and writable, so none is an option. */
  g_object_class_install_property (
      object_class, PROP_KEEP_TABLE,
      g_param_spec_boolean ("keep-table", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_PARAMETERS,
      g_param_spec_variant ("parameters", NULL, NULL, G_VARIANT_TYPE ("ai"), NULL,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_PARAMETER_RANGES,
      g_param_spec_variant ("parameter-ranges", NULL, NULL, G_VARIANT_TYPE ("a(siii)"), NULL,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
ql_pvs_init (QlPvs *self)
{
  ql_pvs_parameters_set (self->parameters, NULL);
  self->workers = g_ptr_array_new_with_free_func (g_aligned_free);
}

QL_DEFINE_PLUGIN (ql_pvs_get_type ())
