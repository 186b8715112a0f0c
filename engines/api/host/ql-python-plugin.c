/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/host/ql-python-plugin.h"

#include "api/host/ql-python-engine.h"

struct _QlPythonPlugin
{
  char *folder;
  char *module;
  gboolean has_begun;
  gint has_ended; /* atomic. Until it is set, the fields below are the trial's */

  GError *error;
  GVariant *options;
  QlPythonProcess *spare; /* the trial's process, for the first instance */
};

QlPythonPlugin *
ql_python_plugin_new (const char *folder, const char *module)
{
  QlPythonPlugin *self = g_atomic_rc_box_new0 (QlPythonPlugin);

  self->folder = g_strdup (folder);
  self->module = g_strdup (module);
  return self;
}

static void
clear (gpointer data)
{
  QlPythonPlugin *self = data;

  g_free (self->folder);
  g_free (self->module);
  g_clear_error (&self->error);
  g_clear_pointer (&self->options, g_variant_unref);
  g_clear_pointer (&self->spare, ql_python_process_free);
}

void
ql_python_plugin_unref (QlPythonPlugin *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void
run_trial (QlPythonPlugin *self, gboolean keeps_process)
{
  g_autoptr (QlPythonProcess) process =
      ql_python_process_start (self->folder, self->module, NULL, &self->error);

  if (process != NULL)
    self->options = g_variant_ref (ql_python_process_get_options (process));
  if (keeps_process)
    self->spare = g_steal_pointer (&process);
  g_atomic_int_set (&self->has_ended, TRUE);
}

/* Nobody waits for it, so nobody may want an instance either, and the process is not kept. */
static gpointer
run_trial_in_thread (gpointer self)
{
  run_trial (self, FALSE);
  ql_python_plugin_unref (self);
  return NULL;
}

gboolean
ql_python_plugin_load (QlPythonPlugin *self, gboolean waits, GError **error)
{
  if (!self->has_begun)
    {
      self->has_begun = TRUE;
      if (!ql_python_is_installed (&self->error))
        self->has_ended = TRUE;
      else if (waits)
        run_trial (self, TRUE);
      else
        g_thread_unref (
            g_thread_new ("python", run_trial_in_thread, g_atomic_rc_box_acquire (self)));
    }
  if (ql_python_plugin_is_loading (self) || self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_error_copy (self->error));
  return FALSE;
}

gboolean
ql_python_plugin_is_loading (QlPythonPlugin *self)
{
  return self->has_begun && !g_atomic_int_get (&self->has_ended);
}

QlEngine *
ql_python_plugin_create (QlPythonPlugin *self)
{
  if (ql_python_plugin_is_loading (self))
    return ql_python_engine_new (self->folder, self->module, NULL, NULL);
  return ql_python_engine_new (self->folder, self->module, self->options,
                               g_steal_pointer (&self->spare));
}
