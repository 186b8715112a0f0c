/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/host/ql-python-process.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/host/ql-library-folder.h"

#define START_SECONDS 10
#define STOP_SECONDS 3
#define NO_DEADLINE G_MAXINT64

struct _QlPythonProcess
{
  GPid pid; /* 0 once it has ended */
  int fd;
  GVariant *options;

  /* Of the wait that is under way. */
  gint64 deadline_us;
  gboolean is_cancelled;
};

static char *
find_program (void)
{
  return ql_library_folder_find ("python/quinline-python", "quinline/python/quinline-python");
}

gboolean
ql_python_is_installed (GError **error)
{
  g_autofree char *program = find_program ();

  if (g_file_test (program, G_FILE_TEST_IS_EXECUTABLE))
    return TRUE;
  g_set_error_literal (
      error, QL_ERROR, QL_ERROR_UNAVAILABLE,
      _ ("It is written in Python, and this Quinline was built without support for Python"));
  return FALSE;
}

/* Gives the status that the process has ended with. */
static int
end (QlPythonProcess *self)
{
  int status = 0;

  if (self->pid != 0)
    {
      kill (self->pid, SIGKILL);
      TEMP_FAILURE_RETRY (waitpid (self->pid, &status, 0));
    }
  self->pid = 0;
  return status;
}

void
ql_python_process_free (QlPythonProcess *self)
{
  end (self);
  close (self->fd);
  g_clear_pointer (&self->options, g_variant_unref);
  g_free (self);
}

static void
explain_end (QlPythonProcess *self, QlWireKind kind, GBytes *body, GError **error)
{
  const int status = end (self);
  gsize length;
  const char *bytes = g_bytes_get_data (body, &length);
  g_autofree char *text = g_utf8_make_valid (length > 0 ? bytes : "", (gssize) length);

  if (kind == QL_WIRE_EXCEPTION)
    /* Translators: %s is a Python exception, such as "KeyError: 3 (engine.py:12)". */
    g_set_error (error, QL_ERROR, QL_ERROR_FAILED, _ ("The engine raised %s"), text);
  else if (kind == QL_WIRE_FAILED)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_FAILED, text);
  else if (kind == QL_WIRE_NO_PYTHON)
    /* Translators: %s is what libpeas says of it. */
    g_set_error (error, QL_ERROR, QL_ERROR_UNAVAILABLE,
                 _ ("It needs Python, PyGObject and the Python loader of libpeas, and one of them "
                    "is missing\n\n%s"),
                 text);
  else if (kind == QL_WIRE_NO_ENGINE)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_UNAVAILABLE,
                         _ ("It has no class that derives from GObject.Object and Quinline.Engine "
                            "and defines do_search"));
  else if (WIFSIGNALED (status))
    g_set_error (error, QL_ERROR, QL_ERROR_CRASHED, _ ("It crashed (%s)"),
                 g_strsignal (WTERMSIG (status)));
  else
    g_set_error (error, QL_ERROR, QL_ERROR_CRASHED, _ ("It ended the process with status %d"),
                 WEXITSTATUS (status));
}

/* Waits for a message, and passes a cancellation on meanwhile. Fails at the deadline. */
static gboolean
await_message (QlPythonProcess *self, GCancellable *cancellable, GError **error)
{
  GPollFD fds[2] = { { .fd = self->fd, .events = G_IO_IN } };
  const gboolean watches = g_cancellable_make_pollfd (cancellable, &fds[1]);
  gint64 now_us;

  while ((now_us = g_get_monotonic_time ()) < self->deadline_us && fds[0].revents == 0)
    {
      if (!self->is_cancelled && g_cancellable_is_cancelled (cancellable))
        {
          self->is_cancelled = TRUE;
          self->deadline_us = now_us + STOP_SECONDS * G_TIME_SPAN_SECOND;
          ql_wire_send_text (self->fd, QL_WIRE_CANCEL, "");
        }
      g_poll (fds, watches && !self->is_cancelled ? 2 : 1,
              (int) MIN ((self->deadline_us - now_us) / 1000 + 1, G_MAXINT));
    }
  if (watches)
    g_cancellable_release_fd (cancellable);
  if (fds[0].revents != 0)
    return TRUE;

  if (self->is_cancelled)
    g_set_error (error, QL_ERROR, QL_ERROR_TIMED_OUT,
                 _ ("The engine was still busy %d s after it was told to stop"), STOP_SECONDS);
  else
    g_set_error (
        error, QL_ERROR, QL_ERROR_TIMED_OUT,
        _ ("The engine was not ready after %d s. Its import or its constructor may be stuck"),
        START_SECONDS);
  return FALSE;
}

/* Gives the body of the message @wanted. */
static GBytes *
receive (QlPythonProcess *self,
         QlWireKind wanted,
         gint64 deadline_us,
         QlProgressFunc progress,
         gpointer progress_data,
         GCancellable *cancellable,
         GError **error)
{
  self->deadline_us = deadline_us;
  self->is_cancelled = FALSE;
  while (await_message (self, cancellable, error))
    {
      g_autoptr (GBytes) body = NULL;
      g_autoptr (QlResult) so_far = NULL;
      const QlWireKind kind = ql_wire_receive (self->fd, &body);

      if (kind == wanted)
        return g_steal_pointer (&body);
      if (kind != QL_WIRE_PROGRESS || progress == NULL)
        {
          explain_end (self, kind, body, error);
          break;
        }
      so_far = ql_wire_read_result (body);
      progress (so_far, progress_data);
    }
  return NULL;
}

QlPythonProcess *
ql_python_process_start (const char *folder,
                         const char *module,
                         GCancellable *cancellable,
                         GError **error)
{
  g_autofree char *program = find_program ();
  g_autoptr (QlPythonProcess) self = NULL;
  g_autoptr (GBytes) options = NULL;
  gboolean has_spawned;
  int fds[2];

  if (socketpair (AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, fds) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
      return NULL;
    }
  self = g_new0 (QlPythonProcess, 1);
  self->fd = fds[0];
  /* It keeps standard input, for Python's debugger. */
  has_spawned = g_spawn_async_with_pipes_and_fds (
      NULL, (const char *[]){ program, folder, module, NULL }, NULL,
      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CHILD_INHERITS_STDIN, NULL, NULL, -1, -1, -1, &fds[1],
      &(int){ QL_WIRE_FD }, 1, &self->pid, NULL, NULL, NULL, error);
  close (fds[1]);
  if (has_spawned)
    options =
        receive (self, QL_WIRE_READY, g_get_monotonic_time () + START_SECONDS * G_TIME_SPAN_SECOND,
                 NULL, NULL, cancellable, error);
  if (options == NULL)
    return NULL;
  self->options = ql_wire_read (options, QL_WIRE_OPTIONS);
  return g_steal_pointer (&self);
}

GVariant *
ql_python_process_get_options (const QlPythonProcess *self)
{
  return self->options;
}

QlResult *
ql_python_process_search (QlPythonProcess *self,
                          const QlWireSearch *search,
                          QlProgressFunc progress,
                          gpointer progress_data,
                          GCancellable *cancellable,
                          GError **error)
{
  g_autoptr (GBytes) result = NULL;

  ql_wire_send_search (self->fd, search);
  result = receive (self, QL_WIRE_RESULT, NO_DEADLINE, progress, progress_data, cancellable, error);
  return result != NULL ? ql_wire_read_result (result) : NULL;
}
