/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-answer.h"

#include <glib-unix.h>

void
ql_answer_keep (GObject *analyzer, GAsyncResult *answer, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (answer);
}

/* A second Ctrl-C finds no handler, and so ends even an engine that does not listen. */
static gboolean
stop_search (gpointer analyzer)
{
  ql_analyzer_stop (analyzer);
  return G_SOURCE_REMOVE;
}

void
ql_answer_await (QlAnalyzer *analyzer, GAsyncResult **slot)
{
  g_unix_signal_add (SIGINT, stop_search, analyzer);
  while (*slot == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove_by_user_data (analyzer);
}
