/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-crash-guard.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#define MAX_AT_WORK 64
#define SIGNAL_STACK_BYTES ((gsize) 64 * 1024)

struct _QlCrashGuard
{
  int slot;           /* in at_work, or MAX_AT_WORK if that was full */
  void *signal_stack; /* NULL if the thread has one of its own */
};

static const int fatal_signals[] = { SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS };
static struct sigaction earlier_actions[G_N_ELEMENTS (fatal_signals)];

/* Paths of notes. They are interned, so a handler never reads one that has been freed. */
static _Thread_local const char *suspect;
static const char *at_work[MAX_AT_WORK];

static char *
build_note_path (const char *id)
{
  return g_build_filename (g_get_user_data_dir (), "quinline", "crashed", id, NULL);
}

/* This and its callers run in a signal handler. */
static void
write_note (const char *path)
{
  const int file = path != NULL ? open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600) : -1;

  if (file >= 0)
    close (file);
}

static void
blame (void)
{
  write_note (suspect);
  /* The main thread is ours. Any other that has no guard is taken for an engine's helper. */
  if (suspect == NULL && gettid () != getpid ())
    for (int i = 0; i < MAX_AT_WORK; i++)
      write_note (g_atomic_pointer_get (&at_work[i]));
}

static void
on_fatal_signal (int number, siginfo_t *info, void *context)
{
  const gboolean sent_from_outside = info->si_code <= SI_USER && info->si_pid != getpid ();

  if (!sent_from_outside)
    blame ();
  for (gsize i = 0; i < G_N_ELEMENTS (fatal_signals); i++)
    if (fatal_signals[i] == number)
      sigaction (number, &earlier_actions[i], NULL);
  raise (number);
}

static gpointer
install_handlers (gpointer data)
{
  const struct sigaction action = { .sa_sigaction = on_fatal_signal,
                                    .sa_flags = SA_SIGINFO | SA_ONSTACK };

  for (gsize i = 0; i < G_N_ELEMENTS (fatal_signals); i++)
    sigaction (fatal_signals[i], &action, &earlier_actions[i]);
  /* An engine that calls exit() ends the program just as surely. */
  atexit (blame);
  return NULL;
}

/* Without a stack of its own, a handler cannot run once a search has overflowed the thread's. */
static void *
add_signal_stack (void)
{
  stack_t stack;

  if (sigaltstack (NULL, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0)
    return NULL;
  stack = (stack_t){ .ss_sp = g_malloc (SIGNAL_STACK_BYTES), .ss_size = SIGNAL_STACK_BYTES };
  sigaltstack (&stack, NULL);
  return stack.ss_sp;
}

QlCrashGuard *
ql_crash_guard_enter (const char *id)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree char *path = build_note_path (id);
  g_autofree char *folder = g_path_get_dirname (path);
  QlCrashGuard *self = g_new0 (QlCrashGuard, 1);

  g_once (&once, install_handlers, NULL);
  g_mkdir_with_parents (folder, 0700);
  self->signal_stack = add_signal_stack ();
  suspect = g_intern_string (path);
  while (self->slot < MAX_AT_WORK &&
         !g_atomic_pointer_compare_and_exchange (&at_work[self->slot], NULL, suspect))
    self->slot++;
  return self;
}

void
ql_crash_guard_leave (QlCrashGuard *self)
{
  suspect = NULL;
  if (self->slot < MAX_AT_WORK)
    g_atomic_pointer_set (&at_work[self->slot], NULL);
  if (self->signal_stack != NULL)
    sigaltstack (&(stack_t){ .ss_flags = SS_DISABLE }, NULL);
  g_free (self->signal_stack);
  g_free (self);
}

gboolean
ql_crash_guard_has_blamed (const char *id)
{
  g_autofree char *path = build_note_path (id);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

void
ql_crash_guard_forgive (const char *id)
{
  g_autofree char *path = build_note_path (id);

  g_unlink (path);
}
