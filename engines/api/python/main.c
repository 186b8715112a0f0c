/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: quinline-python FOLDER MODULE
 * Runs one instance of a Python engine for a host: see ql-python-wire.h. libpeas loads the plugin
 * quinline_bridge.py, which imports the engine. */

#include "config.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "api/host/ql-library-folder.h"
#include "api/host/ql-python-wire.h"
#include "api/ql-peas-compat.h"

typedef struct
{
  QlWireSearch search;
  GCancellable *cancellable;
} Job;

/* Python is never shut down, as that would wait for any threads of the plugin. */
G_GNUC_NORETURN static void
give_up (QlWireKind kind, const char *text)
{
  ql_wire_send_text (QL_WIRE_FD, kind, text);
  _exit (EXIT_FAILURE);
}

/* This thread runs no Python, so it ends the process with the host, however stuck the plugin is. */
static gpointer
listen_to_host (gpointer jobs)
{
  g_autoptr (GCancellable) latest = NULL;

  for (;;)
    {
      g_autoptr (GBytes) body = NULL;
      const QlWireKind kind = ql_wire_receive (QL_WIRE_FD, &body);
      Job job;

      if (kind == QL_WIRE_CANCEL)
        g_cancellable_cancel (latest);
      else if (kind != QL_WIRE_SEARCH)
        _exit (EXIT_SUCCESS);
      else
        {
          job = (Job){ ql_wire_read_search (body), g_cancellable_new () };
          g_set_object (&latest, job.cancellable);
          g_async_queue_push (jobs, g_memdup2 (&job, sizeof job));
        }
    }
  return NULL;
}

static void
prepend_path (const char *variable, const char *folder)
{
  g_autofree char *path = g_strjoin (":", folder, g_getenv (variable), NULL);

  g_setenv (variable, path, TRUE);
}

static void
prepare_environment (const char *folder, const char *module)
{
  g_autofree char *typelibs = ql_library_folder_find ("python", "girepository-1.0");

  prepend_path ("GI_TYPELIB_PATH", typelibs);
  /* Python takes its library from the first python3 in PATH, and only the system's has PyGObject.
   */
  prepend_path ("PATH", "/usr/bin");
  g_setenv ("PYTHONUNBUFFERED", "1", TRUE);
  g_setenv ("PYTHONDONTWRITEBYTECODE", "1", TRUE);
  g_setenv ("QUINLINE_PYTHON_FOLDER", folder, TRUE);
  g_setenv ("QUINLINE_PYTHON_MODULE", module, TRUE);

  fcntl (QL_WIRE_FD, F_SETFD, FD_CLOEXEC);
  /* The host's output may be JSON or a protocol, and Ctrl+C is for the host to act on. */
  dup2 (STDERR_FILENO, STDOUT_FILENO);
  signal (SIGINT, SIG_IGN);
}

static void
on_loader_warning (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  give_up (QL_WIRE_NO_PYTHON, message);
}

static QlEngine *
create_engine (void)
{
  g_autofree char *folder = ql_library_folder_find ("python", "quinline/python");
  PeasEngine *peas = peas_engine_new ();
  PeasPluginInfo *bridge;
  QlEngine *engine = NULL;

  /* The bridge reports the plugin's own faults, so libpeas warns only if Python does not work. */
  g_log_set_handler ("libpeas", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, on_loader_warning, NULL);
  peas_engine_enable_loader (peas, PYTHON_LOADER);
  peas_engine_add_search_path (peas, folder, NULL);
  bridge = peas_engine_get_plugin_info (peas, "quinline_bridge");
  if (bridge == NULL || !peas_engine_load_plugin (peas, bridge))
    give_up (QL_WIRE_NO_PYTHON, folder);

  if (peas_engine_provides_extension (peas, bridge, QL_TYPE_ENGINE))
    engine = (QlEngine *) peas_engine_create_extension (peas, bridge, QL_TYPE_ENGINE, NULL);
  if (engine == NULL || QL_ENGINE_GET_IFACE (engine)->search == NULL)
    give_up (QL_WIRE_NO_ENGINE, "");
  return engine;
}

static gboolean
is_option (const GParamSpec *property)
{
  return property != NULL &&
         (property->flags & (G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY)) == G_PARAM_READWRITE;
}

static void
describe_option (GObject *engine, GParamSpec *option, GVariantBuilder *options)
{
  const char *nick = g_param_spec_get_nick (option);
  const char *blurb = g_param_spec_get_blurb (option);
  g_auto (GValue) value = G_VALUE_INIT;
  g_autoptr (GVariant) packed = NULL;
  double min = 0, max = 0;

  g_object_get_property (engine, option->name, &value);
  g_param_value_validate (option, &value);
  if (G_IS_PARAM_SPEC_INT (option))
    min = G_PARAM_SPEC_INT (option)->minimum, max = G_PARAM_SPEC_INT (option)->maximum;
  if (G_IS_PARAM_SPEC_DOUBLE (option))
    min = G_PARAM_SPEC_DOUBLE (option)->minimum, max = G_PARAM_SPEC_DOUBLE (option)->maximum;

  /* PyGObject makes a text that is left out an empty one. */
  packed = ql_wire_pack_option (&value);
  if (packed != NULL)
    g_variant_builder_add (options, "(ssmsvdd)", option->name, *nick != '\0' ? nick : option->name,
                           g_strcmp0 (blurb, "") != 0 ? blurb : NULL, packed, min, max);
}

static GVariant *
describe_options (GObject *engine)
{
  GVariantBuilder options = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (QL_WIRE_OPTIONS));
  guint n_properties;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (engine), &n_properties);

  for (guint i = 0; i < n_properties; i++)
    if (is_option (properties[i]))
      describe_option (engine, properties[i], &options);
  return g_variant_builder_end (&options);
}

/* It skips what does not fit, since the file may have been edited since the host read its options.
 */
static void
set_options (GObject *engine, GVariant *options)
{
  const char *name, *text;
  GVariantIter iter;

  g_variant_iter_init (&iter, options);
  while (g_variant_iter_next (&iter, "{&s&s}", &name, &text))
    {
      GParamSpec *option = g_object_class_find_property (G_OBJECT_GET_CLASS (engine), name);
      g_auto (GValue) value = G_VALUE_INIT;

      if (is_option (option) &&
          ql_wire_parse_option (option, text, g_value_init (&value, option->value_type)))
        g_object_set_property (engine, name, &value);
    }
}

static void
send_progress (QlResult *result, gpointer data)
{
  ql_wire_send_result (QL_WIRE_FD, QL_WIRE_PROGRESS, result);
}

/* It calls the interface directly, because the host checks the result. */
static void
run_job (QlEngine *engine, const Job *job)
{
  const QlEngineInterface *iface = QL_ENGINE_GET_IFACE (engine);
  g_autoptr (QlResult) result = NULL;
  GError *error = NULL;

  set_options (G_OBJECT (engine), job->search.options);
  if (job->search.resets && iface->reset != NULL)
    iface->reset (engine);
  result = iface->search (engine, job->search.position, job->search.limits, send_progress, NULL,
                          job->cancellable, &error);
  if (error != NULL)
    give_up (QL_WIRE_FAILED, error->message);
  if (result == NULL)
    result = ql_result_new (0, 0);
  ql_wire_send_result (QL_WIRE_FD, QL_WIRE_RESULT, result);
}

int
main (int argc, char **argv)
{
  GAsyncQueue *jobs;
  QlEngine *engine;

  g_return_val_if_fail (argc == 3, EXIT_FAILURE);

  prepare_environment (argv[1], argv[2]);
  jobs = g_async_queue_new ();
  g_thread_unref (g_thread_new ("host", listen_to_host, jobs));
  engine = create_engine ();
  ql_wire_send (QL_WIRE_FD, QL_WIRE_READY, describe_options (G_OBJECT (engine)));

  for (;;)
    {
      g_autofree Job *job = g_async_queue_pop (jobs);

      run_job (engine, job);
      ql_wire_search_clear (&job->search);
      g_object_unref (job->cancellable);
    }
}
