/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/checks/ql-conformance-process.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* The child writes messages to a pipe. Each is a byte for its kind, a text and a NUL. The kind is a
 * QlCheckEvent or, in the last message, one of these. */
#define PASSED 'P'
#define FAILED 'F'

static void
send_message (int fd, char kind, const char *text)
{
  g_autofree char *message = g_strdup_printf ("%c%s", kind, text);

  /* One write, so that the messages of two threads do not mix. */
  if (write (fd, message, strlen (message) + 1) < 0)
    _exit (EXIT_FAILURE);
}

static void
send_event (QlCheckEvent event, const char *text, gpointer fd)
{
  send_message (GPOINTER_TO_INT (fd), event, text);
}

G_GNUC_NORETURN static void
run_child (QlCheckFunc check, QlCandidate candidate, int fd)
{
  GError *error = NULL;
  gboolean passed;

  prctl (PR_SET_PDEATHSIG, SIGKILL);
  /* What a plugin prints stays out of the report. */
  dup2 (STDERR_FILENO, STDOUT_FILENO);
  candidate.on_event = send_event;
  candidate.event_data = GINT_TO_POINTER (fd);
  passed = check (&candidate, &error);
  fflush (stdout);
  send_message (fd, passed ? PASSED : FAILED, passed ? "" : error->message);
  _exit (EXIT_SUCCESS);
}

/* FALSE if nothing comes for @patience_ms before the end. */
static gboolean
read_messages (int fd, int patience_ms, GString *messages)
{
  char bytes[4096];
  gssize n_bytes;

  do
    {
      if (g_poll (&(GPollFD){ .fd = fd, .events = G_IO_IN }, 1, patience_ms) == 0)
        return FALSE;
      n_bytes = read (fd, bytes, sizeof bytes);
      g_string_append_len (messages, bytes, MAX (n_bytes, 0));
    }
  while (n_bytes > 0);
  return TRUE;
}

static void
explain_end (int status, gboolean is_stuck, int patience_ms, GError **error)
{
  if (is_stuck)
    g_set_error (error, QL_ERROR, QL_ERROR_TIMED_OUT, _ ("It gave no answer within %d ms"),
                 patience_ms);
  else if (WIFSIGNALED (status))
    /* Translators: %s is the system's name for a signal, such as "Segmentation fault". */
    g_set_error (error, QL_ERROR, QL_ERROR_CRASHED, _ ("It crashed (%s)"),
                 g_strsignal (WTERMSIG (status)));
  else
    g_set_error (error, QL_ERROR, QL_ERROR_CRASHED, _ ("It ended the process with status %d"),
                 WEXITSTATUS (status));
}

gboolean
ql_conformance_process_run (QlCheckFunc check,
                            const QlCandidate *candidate,
                            int patience_ms,
                            GError **error)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  const char *flags = "";
  gboolean is_stuck;
  int status = 0;
  int fds[2];
  pid_t child;

  if (!g_unix_open_pipe (fds, FD_CLOEXEC, error))
    return FALSE;
  fflush (NULL);
  child = fork ();
  if (child == 0)
    run_child (check, *candidate, fds[1]);
  if (child < 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  close (fds[1]);
  is_stuck = !read_messages (fds[0], patience_ms, messages);
  close (fds[0]);
  if (child < 0)
    return FALSE;
  if (is_stuck)
    kill (child, SIGKILL);
  waitpid (child, &status, 0);

  for (const char *at = messages->str; at < messages->str + messages->len; at += strlen (at) + 1)
    {
      if (*at == FAILED)
        g_set_error_literal (error, QL_ERROR, QL_ERROR_FAILED, at + 1);
      if (*at == FAILED || *at == PASSED)
        return *at == PASSED;
      if (*at != QL_CHECK_EVENT_NOTE)
        flags = at + 1;
      if (candidate->on_event != NULL)
        candidate->on_event (*at, at + 1, candidate->event_data);
    }

  explain_end (status, is_stuck, patience_ms, error);
  if (*flags != '\0')
    g_prefix_error (error, "%s: ", flags);
  return FALSE;
}
