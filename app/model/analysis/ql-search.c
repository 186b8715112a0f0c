/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-search.h"

struct _QlSearch
{
  GCancellable *cancellable;
  QlSearchDone done; /* one of these two is NULL */
  QlChoiceDone chosen;
  gpointer user_data;

  guint timer; /* 0 once the least time has passed */
  QlResult *result;
  QlChoice *choice;
  GError *error;
};

/* Ends the search once both the engine and the timer have let go of it. */
static void
settle (QlSearch *self)
{
  if (self->timer != 0 || (self->result == NULL && self->choice == NULL && self->error == NULL))
    return;

  if (!g_cancellable_is_cancelled (self->cancellable))
    {
      if (self->done != NULL)
        self->done (self->result, self->error, self->user_data);
      else
        self->chosen (self->choice, self->error, self->user_data);
    }
  g_free (self->choice);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->result, ql_result_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static gboolean
on_timer (gpointer user_data)
{
  QlSearch *self = user_data;

  self->timer = 0;
  settle (self);
  return G_SOURCE_REMOVE;
}

static void
on_answer (GObject *engine, GAsyncResult *answer, gpointer user_data)
{
  QlSearch *self = user_data;

  self->result = ql_engine_search_finish (QL_ENGINE (engine), answer, &self->error);
  settle (self);
}

static void
on_choice (GObject *engine, GAsyncResult *answer, gpointer user_data)
{
  QlSearch *self = user_data;

  self->choice = ql_choose_finish (answer, &self->error);
  settle (self);
}

static QlSearch *
create (QlSearchDone done, QlChoiceDone chosen, int least_ms, gpointer user_data)
{
  QlSearch *self = g_new (QlSearch, 1);

  *self = (QlSearch){ g_cancellable_new (), done, chosen, user_data };
  if (least_ms > 0)
    self->timer = g_timeout_add (least_ms, on_timer, self);
  return self;
}

QlSearch *
ql_search_start_choice (QlEngine *engine,
                        const QlOpeningState *procedure,
                        QlPosition *position,
                        const QlLimits *limits,
                        int least_ms,
                        QlChoiceDone done,
                        gpointer user_data)
{
  QlSearch *self = create (NULL, done, least_ms, user_data);

  ql_choose_async (engine, procedure, position, limits, self->cancellable, on_choice, self);
  return self;
}

QlSearch *
ql_search_start (QlEngine *engine,
                 QlPosition *position,
                 const QlLimits *limits,
                 int least_ms,
                 QlProgressFunc progress,
                 QlSearchDone done,
                 gpointer user_data)
{
  QlSearch *self = create (done, NULL, least_ms, user_data);

  ql_engine_search_async (engine, position, limits, progress, user_data, self->cancellable,
                          on_answer, self);
  return self;
}

void
ql_search_drop (QlSearch *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  settle (self);
}
