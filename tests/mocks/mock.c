/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An engine for tests. It plays the first empty point from a1 along the rows, and misbehaves as its
 * options say, or for a host that sets none, as the variable QL_MOCK_FAULT says. */

#include "config.h"

#include <quinline.h>
#include <signal.h>

G_DECLARE_FINAL_TYPE (QlMock, ql_mock, QL, MOCK, GObject)

typedef enum
{
  PROP_DELAY_MS = 1,
  PROP_DEAF,
  PROP_MOVE,
  PROP_FAILURE,
  N_PROPS,
} QlMockProperty;

struct _QlMock
{
  GObject parent_instance;

  GValue options[N_PROPS];
};

static void engine_init (QlEngineInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlMock,
                               ql_mock,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init))

static QlPoint
first_empty_point (const QlPosition *position)
{
  const int size = ql_position_get_size (position);
  int i = 0;

  while (ql_position_get_color (position, ql_point (i % size, i / size)) != QL_COLOR_NONE)
    i++;
  return ql_point (i % size, i / size);
}

static gboolean
has_fault (const char *fault)
{
  return g_strcmp0 (g_getenv ("QL_MOCK_FAULT"), fault) == 0;
}

static gpointer
crash_if (gpointer fault)
{
  if (has_fault (fault))
    raise (SIGSEGV);
  return NULL;
}

static int
overflow_stack (int depth) /* NOLINT(misc-no-recursion) */
{
  volatile int frame[256] = { depth };

  return depth < G_MAXINT ? overflow_stack (depth + 1) + frame[0] : 0;
}

static void
end_process_on_demand (void)
{
  crash_if ((gpointer) "crashes-searching");
  if (has_fault ("crashes-in-helper"))
    g_thread_join (g_thread_new ("helper", crash_if, (gpointer) "crashes-in-helper"));
  if (has_fault ("overflows"))
    overflow_stack (0);
  if (has_fault ("aborts"))
    abort ();
  if (has_fault ("exits"))
    exit (EXIT_FAILURE);
}

/* Commits the faults that no option stands for, and gives the nodes to report. */
static int
commit_faults (QlEngine *engine)
{
  static gint n_searches;
  static QlEngine *kept;

  end_process_on_demand ();
  if (has_fault ("prints"))
    g_print ("Thinking\n");
  if (has_fault ("dawdles"))
    g_usleep (210 * G_TIME_SPAN_MILLISECOND);
  if (has_fault ("clings"))
    g_set_object (&kept, engine);
  /* With only one node, its chance of 0.5 counts as no opinion. */
  if (has_fault ("finds-all-even"))
    return 2;
  return has_fault ("counts-globally") ? g_atomic_int_add (&n_searches, 1) : 1;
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
  const GValue *options = QL_MOCK (engine)->options;
  const gint64 due_us = g_get_monotonic_time () + g_value_get_int (&options[PROP_DELAY_MS]) * 1000;
  const char *forced = has_fault ("plays-h8") ? "h8" : g_value_get_string (&options[PROP_MOVE]);
  const char *failure = g_value_get_string (&options[PROP_FAILURE]);
  const QlPoint move =
      *forced != '\0' ? ql_point_parse (forced, NULL) : first_empty_point (position);
  g_autoptr (QlResult) result =
      ql_result_new (ql_limits_get_level (limits), commit_faults (engine));

  if (ql_position_get_last_move (position) == QL_POINT_PASS)
    crash_if ((gpointer) "crashes-after-pass");
  ql_result_add_line (result, &move, 1, ql_limits_get_clock_ms (limits), 0.5, 0);
  g_object_set_data (G_OBJECT (engine), "told-clock-ms",
                     GINT_TO_POINTER (ql_limits_get_clock_ms (limits)));
  progress (result, progress_data);
  while (g_get_monotonic_time () < due_us &&
         (g_value_get_boolean (&options[PROP_DEAF]) || !g_cancellable_is_cancelled (cancellable)))
    g_usleep (1000);

  if (*failure != '\0')
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_FAILED, failure);
      return NULL;
    }
  return g_steal_pointer (&result);
}

static void
engine_init (QlEngineInterface *iface)
{
  iface->search = search;
}

static void
ql_mock_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_copy (&QL_MOCK (object)->options[id], value);
}

static void
ql_mock_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GValue *option = &QL_MOCK (object)->options[id];

  g_value_unset (option);
  g_value_copy (value, g_value_init (option, G_VALUE_TYPE (value)));
}

static void
ql_mock_finalize (GObject *object)
{
  crash_if ((gpointer) "crashes-ending");
  for (int id = 0; id < N_PROPS; id++)
    g_value_unset (&QL_MOCK (object)->options[id]);

  G_OBJECT_CLASS (ql_mock_parent_class)->finalize (object);
}

static void
ql_mock_class_init (QlMockClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *props[N_PROPS] = {
    [PROP_DELAY_MS] = g_param_spec_int ("delay-ms", "Delay", "Time to think", 0, 600000, 0, flags),
    [PROP_DEAF] = g_param_spec_boolean ("deaf", "Deaf", "Ignore cancellation", FALSE, flags),
    [PROP_MOVE] = g_param_spec_string ("move", "Move", "Always answer this", "", flags),
    [PROP_FAILURE] = g_param_spec_string ("failure", "Failure", "Fail with this text", "", flags),
  };

  object_class->get_property = ql_mock_get_property;
  object_class->set_property = ql_mock_set_property;
  object_class->finalize = ql_mock_finalize;
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ql_mock_init (QlMock *self)
{
  crash_if ((gpointer) "crashes-starting");
}

__attribute__ ((constructor)) static void
on_load (void)
{
  crash_if ((gpointer) "crashes-loading");
}

QL_DEFINE_PLUGIN (ql_mock_get_type ())
