/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-study-keeper.h"

#include <glib/gi18n.h>

#include "model/study/ql-study-state.h"
#include "records/tree/ql-tree.h"

/* A larger tree cannot fit the library, and takes long enough to copy that edits are written in
 * batches. */
#define MAX_SMALL_NODES 20000
#define BATCH_MS 1000

struct _QlStudyKeeper
{
  GObject parent_instance;

  QlStore *store;
  QlLibrary *library;
  QlSession *session;
  QlStudy *study;
  QlStudyFacts facts;
  guint revision;

  gboolean busy;  /* reading or writing the file */
  gboolean stale; /* whether the file lags behind */
  QlNode written_node;
  guint timer;
};

typedef struct
{
  QlStudyKeeper *keeper;
  QlStudyState *state;
} Job;

static guint filed_signal;

G_DEFINE_FINAL_TYPE (QlStudyKeeper, ql_study_keeper, G_TYPE_OBJECT)

static void write_soon (QlStudyKeeper *self);

static gboolean
is_small (const QlRecord *record)
{
  return ql_record_get_n_nodes (record) <= MAX_SMALL_NODES;
}

static QlStudyState *
dup_state (QlStudyKeeper *self)
{
  return ql_study_state_copy (ql_study_get_record (self->study), ql_study_get_node (self->study),
                              &self->facts);
}

static void
start_job (QlStudyKeeper *self, QlStoreWork work, GDestroyNotify done, QlStudyState *state)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ g_object_ref (self), state };
  self->busy = TRUE;
  ql_store_queue (self->store, work, done, job);
}

static void
end_job (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (QlStudyKeeper) self = job->keeper;

  g_clear_pointer (&job->state, ql_study_state_free);
  self->busy = FALSE;
  if (self->stale)
    write_soon (self);
}

static void
write_state (QlTransaction *transaction, gpointer data)
{
  Job *job = data;
  g_autoptr (QlStudyState) state = g_steal_pointer (&job->state);

  ql_study_state_write (state, transaction);
}

static void
write_now (QlStudyKeeper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->stale = FALSE;
  self->written_node = ql_study_get_node (self->study);
  start_job (self, write_state, end_job, dup_state (self));
}

static void
on_timer (gpointer data)
{
  QlStudyKeeper *self = data;

  self->timer = 0;
  write_now (self);
}

static void
write_soon (QlStudyKeeper *self)
{
  self->stale = TRUE;
  if (self->busy)
    return;
  if (is_small (ql_study_get_record (self->study)))
    write_now (self);
  else if (self->timer == 0)
    self->timer = g_timeout_add_once (BATCH_MS, on_timer, self);
}

static void
on_edited (QlStudyKeeper *self)
{
  self->revision++;
  self->facts.unsaved = TRUE;
  write_soon (self);
}

/* Whether the saved game under the study's id has a life of its own, and must not be replaced. */
static gboolean
has_moved_on (QlStudyKeeper *self, const QlStudyFacts *facts)
{
  g_autoptr (QlSavedGame) on_board = ql_session_dup_game (self->session);
  g_autoptr (GDateTime) known =
      facts->time != NULL ? g_date_time_new_from_iso8601 (facts->time, NULL) : NULL;
  QlSavedGame *saved = ql_library_lookup (self->library, facts->id);

  return known == NULL || g_str_equal (facts->id, ql_saved_game_get_id (on_board)) ||
         (saved != NULL && g_date_time_compare (ql_saved_game_get_modified (saved), known) > 0);
}

static void
archive_state (QlTransaction *transaction, gpointer data)
{
  ql_study_state_archive (data, transaction);
}

/* Takes @state. Gives the saved game, or NULL if the study has gone to a file. */
static QlSavedGame *
file_state (QlStudyKeeper *self, QlStudyState *state)
{
  g_autoptr (QlSavedGame) game = NULL;

  if (state->facts.id != NULL && has_moved_on (self, &state->facts))
    g_clear_pointer (&state->facts.id, g_free);
  if (is_small (state->record))
    game = ql_study_state_to_game (state, NULL);
  if (game == NULL || !ql_library_check_size (game, NULL))
    {
      ql_store_queue (self->store, archive_state, (GDestroyNotify) ql_study_state_free, state);
      return NULL;
    }
  ql_study_state_free (state);
  ql_library_save (self->library, game);
  return g_steal_pointer (&game);
}

/* Takes @state, which is being replaced. */
static void
put_away (QlStudyKeeper *self, QlStudyState *state)
{
  g_autoptr (QlSavedGame) game = file_state (self, state);

  if (game != NULL)
    g_signal_emit (self, filed_signal, 0);
}

static void
show_state (QlStudyKeeper *self, QlStudyState *state)
{
  ql_study_facts_clear (&self->facts);
  self->facts = state->facts;
  self->revision++;
  state->facts = (QlStudyFacts){ 0 };
  ql_study_load (self->study, g_steal_pointer (&state->record), state->node);
}

static void
replace (QlStudyKeeper *self, QlStudyState *state)
{
  /* The store works in order, so the old study is safe before its file is written over. */
  if (self->facts.unsaved)
    put_away (self, dup_state (self));
  show_state (self, state);
  write_soon (self);
}

static void
read_state (QlTransaction *transaction, gpointer data)
{
  ((Job *) data)->state = ql_study_state_read (transaction);
}

static void
restore (gpointer data)
{
  Job *job = data;
  QlStudyKeeper *self = job->keeper;

  /* The user may have been quicker than the disk. */
  if (job->state != NULL && !self->stale)
    {
      self->written_node = job->state->node;
      show_state (self, job->state);
    }
  else if (job->state != NULL && job->state->facts.unsaved)
    put_away (self, g_steal_pointer (&job->state));
  end_job (job);
}

static void
ql_study_keeper_finalize (GObject *object)
{
  QlStudyKeeper *self = QL_STUDY_KEEPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  ql_study_facts_clear (&self->facts);
  g_object_unref (self->study);
  g_object_unref (self->session);
  g_object_unref (self->library);
  g_object_unref (self->store);

  G_OBJECT_CLASS (ql_study_keeper_parent_class)->finalize (object);
}

static void
ql_study_keeper_class_init (QlStudyKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_study_keeper_finalize;
  filed_signal = g_signal_new ("filed", QL_TYPE_STUDY_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
ql_study_keeper_init (QlStudyKeeper *self)
{
  self->study = ql_study_new ();
  g_signal_connect_object (self->study, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
}

QlStudyKeeper *
ql_study_keeper_new (QlStore *store, QlLibrary *library, QlSession *session)
{
  QlStudyKeeper *self = g_object_new (QL_TYPE_STUDY_KEEPER, NULL);

  self->store = g_object_ref (store);
  self->library = g_object_ref (library);
  self->session = g_object_ref (session);
  start_job (self, read_state, restore, NULL);
  return self;
}

QlStudy *
ql_study_keeper_get_study (QlStudyKeeper *self)
{
  return self->study;
}

void
ql_study_keeper_open (QlStudyKeeper *self, QlRecord *record, const char *name, gboolean unsaved)
{
  g_autoptr (QlStudyState) state = ql_study_state_new (record);

  state->facts.name = g_strdup (name);
  state->facts.unsaved = unsaved;
  /* The end of a tree or of a problem would give its point away. */
  if (ql_tree_is_plain (record))
    state->node = ql_tree_get_end (record, QL_NODE_ROOT);
  replace (self, state);
}

void
ql_study_keeper_open_game (QlStudyKeeper *self, QlSavedGame *game, int ply)
{
  g_autoptr (QlStudyState) state = ql_study_state_new_for_game (game);
  const QlStudyFacts *facts = &self->facts;

  if (state->facts.id == NULL && g_strcmp0 (facts->game_id, state->facts.game_id) == 0)
    {
      const gboolean unsaved = facts->unsaved;

      ql_study_merge (self->study, state->record);
      /* The game's own moves are safe in the game. */
      if (!unsaved)
        ql_study_keeper_note_saved (self, self->revision);
    }
  else if (state->facts.id == NULL || g_strcmp0 (facts->id, state->facts.id) != 0 ||
           (!facts->unsaved && g_strcmp0 (facts->time, state->facts.time) != 0))
    replace (self, state);
  ql_study_go_to (self->study, ql_tree_find_ply (ql_study_get_record (self->study), ply));
}

char *
ql_study_keeper_dup_title (QlStudyKeeper *self)
{
  const QlRecord *record = ql_study_get_record (self->study);
  const char *name = ql_record_get_property (record, QL_NODE_ROOT, "GN");
  const char *black = ql_record_get_property (record, QL_NODE_ROOT, "PB");
  const char *white = ql_record_get_property (record, QL_NODE_ROOT, "PW");

  if (black != NULL && white != NULL && *black != '\0' && *white != '\0' && self->facts.id == NULL)
    return g_strdup_printf (_ ("%s – %s"), black, white);
  return g_strdup (name != NULL && *name != '\0' ? name : self->facts.name);
}

QlColor
ql_study_keeper_get_own_color (QlStudyKeeper *self)
{
  return self->facts.own_color;
}

gboolean
ql_study_keeper_file (QlStudyKeeper *self)
{
  g_autoptr (QlSavedGame) game = file_state (self, dup_state (self));

  if (game != NULL)
    {
      g_free (self->facts.id);
      g_free (self->facts.time);
      self->facts.id = g_strdup (ql_saved_game_get_id (game));
      self->facts.time = g_date_time_format_iso8601 (ql_saved_game_get_modified (game));
    }
  self->facts.unsaved = FALSE;
  write_soon (self);
  return game != NULL;
}

guint
ql_study_keeper_get_revision (QlStudyKeeper *self)
{
  return self->revision;
}

void
ql_study_keeper_note_saved (QlStudyKeeper *self, guint revision)
{
  if (revision != self->revision || !self->facts.unsaved)
    return;
  self->facts.unsaved = FALSE;
  write_soon (self);
}

void
ql_study_keeper_flush (QlStudyKeeper *self)
{
  ql_store_flush (self->store);
  if (self->stale || self->written_node != ql_study_get_node (self->study))
    {
      write_now (self);
      ql_store_flush (self->store);
    }
}
