/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-crash-guard.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#define SIGNAL_STACK_BYTES ((gsize) 64 * 1024)

/* A crash may come on a thread that an engine has started, so a thread has to pass on to its
 * children which engine it works for. They inherit no thread-local variable, but they do inherit
 * the mask of blocked signals. So each engine has a number, the tag, which is written in binary
 * into the mask's bits for real-time signals that nothing sends. A thread with none of them blocked
 * is the host's, and so is one with all of them blocked, as GLib's worker has. */
#define TAG_BITS 8
#define FIRST_TAG_SIGNAL (SIGRTMAX - TAG_BITS)
#define N_TAGS (1 << TAG_BITS)

struct _QlCrashGuard
{
  sigset_t earlier_mask;
  void *signal_stack; /* NULL if the thread has one of its own */
};

static const int fatal_signals[] = { SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS };
static struct sigaction earlier_actions[G_N_ELEMENTS (fatal_signals)];

/* By tag; the first and last stay NULL. They are interned, so a handler never reads freed memory.
 */
static const char *note_paths[N_TAGS];

static char *
build_note_path (const char *id)
{
  return g_build_filename (g_get_user_data_dir (), "quinline", "crashed", id, NULL);
}

/* Writes the note of the engine that this thread works for. It runs in a signal handler. */
static void
blame (void)
{
  const char *path;
  sigset_t mask;
  int tag = 0;
  int file;

  pthread_sigmask (SIG_BLOCK, NULL, &mask);
  for (int bit = 0; bit < TAG_BITS; bit++)
    tag |= (sigismember (&mask, FIRST_TAG_SIGNAL + bit) == 1) << bit;

  path = g_atomic_pointer_get (&note_paths[tag]);
  file = path != NULL ? open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600) : -1;
  if (file >= 0)
    close (file);
}

/* 0 once all tags are in use. */
static int
find_tag (const char *path)
{
  const char *interned = g_intern_string (path);

  for (int tag = 1; tag < N_TAGS - 1; tag++)
    if (g_atomic_pointer_compare_and_exchange (&note_paths[tag], NULL, interned) ||
        g_atomic_pointer_get (&note_paths[tag]) == interned)
      return tag;
  return 0;
}

static void
tag_thread (int tag, sigset_t *earlier_mask)
{
  sigset_t mask;

  pthread_sigmask (SIG_BLOCK, NULL, earlier_mask);
  mask = *earlier_mask;
  for (int bit = 0; bit < TAG_BITS; bit++)
    if (tag & (1 << bit))
      sigaddset (&mask, FIRST_TAG_SIGNAL + bit);
    else
      sigdelset (&mask, FIRST_TAG_SIGNAL + bit);
  pthread_sigmask (SIG_SETMASK, &mask, NULL);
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
  tag_thread (find_tag (path), &self->earlier_mask);
  return self;
}

void
ql_crash_guard_leave (QlCrashGuard *self)
{
  pthread_sigmask (SIG_SETMASK, &self->earlier_mask, NULL);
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
