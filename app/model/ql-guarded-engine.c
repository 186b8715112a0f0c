/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-guarded-engine.h"

#include "ql-crash-guard.h"

struct _QlGuardedEngine
{
  GObject parent_instance;

  QlEngine *engine;
  char *id;
};

static void engine_init (QlEngineInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlGuardedEngine,
                               ql_guarded_engine,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init))

static void
reset (QlEngine *engine)
{
  ql_engine_reset (QL_GUARDED_ENGINE (engine)->engine);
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
  const QlGuardedEngine *self = QL_GUARDED_ENGINE (engine);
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

static void
ql_guarded_engine_finalize (GObject *object)
{
  QlGuardedEngine *self = QL_GUARDED_ENGINE (object);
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

QlEngine *
ql_guarded_engine_new (QlEngine *engine, const char *id)
{
  QlGuardedEngine *self = g_object_new (ql_guarded_engine_get_type (), NULL);

  self->engine = g_object_ref (engine);
  self->id = g_strdup (id);
  return QL_ENGINE (self);
}
