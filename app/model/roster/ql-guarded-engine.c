/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-guarded-engine.h"

#include "model/roster/ql-crash-guard.h"

typedef struct
{
  GObject parent_instance;

  QlEngine *engine;
  char *id;
} QlGuardedEngine;

typedef GObjectClass QlGuardedEngineClass;

/* A subclass that adds only the interface, so that QL_IS_SOLVER() is true only of a solver. */
typedef QlGuardedEngine QlGuardedSolver;
typedef QlGuardedEngineClass QlGuardedSolverClass;

GType ql_guarded_engine_get_type (void);
GType ql_guarded_solver_get_type (void);
static void engine_init (QlEngineInterface *iface);
static void book_init (QlBookInterface *iface);
static void tracer_init (QlTracerInterface *iface);
static void solver_init (QlSolverInterface *iface);

G_DEFINE_TYPE_WITH_CODE (QlGuardedEngine,
                         ql_guarded_engine,
                         G_TYPE_OBJECT,
                         G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init)
                             G_IMPLEMENT_INTERFACE (QL_TYPE_BOOK, book_init)
                                 G_IMPLEMENT_INTERFACE (QL_TYPE_TRACER, tracer_init))

G_DEFINE_FINAL_TYPE_WITH_CODE (QlGuardedSolver,
                               ql_guarded_solver,
                               ql_guarded_engine_get_type (),
                               G_IMPLEMENT_INTERFACE (QL_TYPE_SOLVER, solver_init))

static void
reset (QlEngine *engine)
{
  ql_engine_reset (((QlGuardedEngine *) engine)->engine);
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
  const QlGuardedEngine *self = (QlGuardedEngine *) engine;
  QlCrashGuard *guard = ql_crash_guard_enter (self->id);
  QlResult *result = ql_engine_search (self->engine, position, limits, progress, progress_data,
                                       cancellable, error);

  ql_crash_guard_leave (guard);
  return result;
}

static void
engine_init (QlEngineInterface *iface)
{
  iface->reset = reset;
  iface->search = search;
}

static QlResult *
consult (QlBook *book, QlPosition *position)
{
  const QlGuardedEngine *self = (QlGuardedEngine *) book;
  G_GNUC_UNUSED g_autoptr (QlCrashGuard) guard = ql_crash_guard_enter (self->id);

  return QL_IS_BOOK (self->engine) ? ql_book_consult (QL_BOOK (self->engine), position) : NULL;
}

static QlResult *
look_up_proof (QlBook *book, QlPosition *position)
{
  const QlGuardedEngine *self = (QlGuardedEngine *) book;
  G_GNUC_UNUSED g_autoptr (QlCrashGuard) guard = ql_crash_guard_enter (self->id);

  return QL_IS_BOOK (self->engine) ? ql_book_look_up_proof (QL_BOOK (self->engine), position)
                                   : NULL;
}

static QlPosition *
draw_start (QlBook *book, QlPosition *empty, guint64 seed)
{
  const QlGuardedEngine *self = (QlGuardedEngine *) book;
  G_GNUC_UNUSED g_autoptr (QlCrashGuard) guard = ql_crash_guard_enter (self->id);

  return QL_IS_BOOK (self->engine) ? ql_book_draw_start (QL_BOOK (self->engine), empty, seed)
                                   : NULL;
}

static void
book_init (QlBookInterface *iface)
{
  iface->consult = consult;
  iface->draw_start = draw_start;
  iface->look_up_proof = look_up_proof;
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
  const QlGuardedEngine *self = (QlGuardedEngine *) tracer;
  G_GNUC_UNUSED g_autoptr (QlCrashGuard) guard = ql_crash_guard_enter (self->id);

  if (QL_IS_TRACER (self->engine))
    return ql_tracer_trace (QL_TRACER (self->engine), position, limits, trace, progress,
                            progress_data, cancellable, error);
  return ql_engine_search (self->engine, position, limits, progress, progress_data, cancellable,
                           error);
}

static void
explain (QlTracer *tracer,
         QlPosition *position,
         QlColor player,
         QlScoreTermFunc func,
         gpointer user_data)
{
  const QlGuardedEngine *self = (QlGuardedEngine *) tracer;
  G_GNUC_UNUSED g_autoptr (QlCrashGuard) guard = ql_crash_guard_enter (self->id);

  if (QL_IS_TRACER (self->engine))
    ql_tracer_explain (QL_TRACER (self->engine), position, player, func, user_data);
}

static void
tracer_init (QlTracerInterface *iface)
{
  iface->trace = trace_search;
  iface->explain = explain;
}

static QlSolution *
solve (QlSolver *solver,
       QlPosition *position,
       QlAttack attack,
       const QlLimits *limits,
       GCancellable *cancellable,
       GError **error)
{
  const QlGuardedSolver *self = (QlGuardedSolver *) solver;
  QlCrashGuard *guard = ql_crash_guard_enter (self->id);
  QlSolution *solution =
      ql_solver_solve (QL_SOLVER (self->engine), position, attack, limits, cancellable, error);

  ql_crash_guard_leave (guard);
  return solution;
}

static void
solver_init (QlSolverInterface *iface)
{
  iface->solve = solve;
}

static void
ql_guarded_engine_finalize (GObject *object)
{
  QlGuardedEngine *self = (QlGuardedEngine *) object;
  QlCrashGuard *guard = ql_crash_guard_enter (self->id);

  g_object_unref (self->engine);
  ql_crash_guard_leave (guard);
  g_free (self->id);

  G_OBJECT_CLASS (ql_guarded_engine_parent_class)->finalize (object);
}

static void
ql_guarded_engine_class_init (QlGuardedEngineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_guarded_engine_finalize;
}

static void
ql_guarded_engine_init (QlGuardedEngine *self)
{
}

static void
ql_guarded_solver_class_init (QlGuardedSolverClass *klass)
{
}

static void
ql_guarded_solver_init (QlGuardedSolver *self)
{
}

QlEngine *
ql_guarded_engine_new (QlEngine *engine, const char *id)
{
  QlGuardedEngine *self = g_object_new (
      QL_IS_SOLVER (engine) ? ql_guarded_solver_get_type () : ql_guarded_engine_get_type (), NULL);

  self->engine = g_object_ref (engine);
  self->id = g_strdup (id);
  return QL_ENGINE (self);
}
