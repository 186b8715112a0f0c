/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-study-document.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/study/ql-game-file.h"
#include "model/study/ql-study-autosave.h"
#include "model/study/ql-study-places.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

struct _QlStudyDocument
{
  GObject parent_instance;

  QlLibrary *library;
  QlSavedGame *game_in_play;
  QlStudy *study;
  QlStudyInfo info;
  guint revision;
  guint first_revision;     /* of this study: earlier ones are of studies that it has replaced */
  gboolean undoes_to_saved; /* whether undoing every edit gives what the file or the library has */
  gboolean lacks_file;
  QlStudyAutosave *autosave;
  QlStudyPlaces *places;
  QlStudySnapshot *home; /* the study to go back to */
};

static guint changed_signal;
static guint previous_saved_signal;

G_DEFINE_FINAL_TYPE (QlStudyDocument, ql_study_document, G_TYPE_OBJECT)

static QlStudySnapshot *
take_snapshot (QlStudyDocument *self)
{
  return ql_study_snapshot_copy (ql_study_get_record (self->study), ql_study_get_node (self->study),
                                 &self->info);
}

static void
note_change (QlStudyDocument *self)
{
  ql_study_autosave_schedule (self->autosave);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (QlStudyDocument *self)
{
  self->revision++;
  self->info.unsaved = !self->undoes_to_saved || ql_study_can_undo (self->study);
  ql_study_autosave_schedule (self->autosave);
}

/* Whether the saved game under the study's id is being played, or has changed since the study was
 * opened or saved. The study must then not replace it. */
static gboolean
has_diverged (QlStudyDocument *self, const QlStudyInfo *info)
{
  g_autoptr (GDateTime) known =
      info->modified != NULL ? g_date_time_new_from_iso8601 (info->modified, NULL) : NULL;
  QlSavedGame *saved = ql_library_lookup (self->library, info->id);

  return known == NULL ||
         (self->game_in_play != NULL &&
          g_str_equal (info->id, ql_saved_game_get_id (self->game_in_play))) ||
         (saved != NULL && g_date_time_compare (ql_saved_game_get_modified (saved), known) > 0);
}

static QlRecord *
steal_for_library (QlStudyDocument *self, QlStudySnapshot *snapshot)
{
  if (snapshot->info.id != NULL && has_diverged (self, &snapshot->info))
    g_clear_pointer (&snapshot->info.id, g_free);
  return ql_study_snapshot_steal_for_library (snapshot);
}

/* Puts what would be lost with @previous into the library. */
static void
save_previous (QlStudyDocument *self, QlStudySnapshot *previous)
{
  QlRecord *set_up = ql_study_snapshot_dup_set_up (previous);
  const gboolean has_work = set_up != NULL || previous->info.unsaved;

  if (set_up != NULL)
    ql_study_autosave_send_to_library (self->autosave, set_up, TRUE);
  if (previous->info.unsaved)
    {
      QlRecord *record = steal_for_library (self, previous);

      g_free (previous->info.id);
      previous->info.id = g_strdup (ql_record_get_property (record, QL_NODE_ROOT, QL_PROPERTY_ID));
      ql_study_autosave_send_to_library (self->autosave, record, TRUE);
    }
  if (has_work)
    g_signal_emit (self, previous_saved_signal, 0);
}

static void
load (QlStudyDocument *self, QlStudySnapshot *snapshot)
{
  ql_study_info_clear (&self->info);
  self->info = snapshot->info;
  snapshot->info = (QlStudyInfo){ 0 };
  self->first_revision = ++self->revision;
  self->undoes_to_saved = !self->info.unsaved;
  self->lacks_file =
      self->info.origin.uri != NULL && self->info.origin.checksum == NULL && !self->info.unsaved;
  ql_study_load (self->study, g_steal_pointer (&snapshot->record), snapshot->node);
  g_signal_emit (self, changed_signal, 0);
}

static void
replace (QlStudyDocument *self, QlStudySnapshot *snapshot)
{
  g_autoptr (QlStudySnapshot) previous = take_snapshot (self);

  g_clear_pointer (&self->home, ql_study_snapshot_free);
  save_previous (self, previous);
  ql_study_places_remember (self->places, &previous->info, self->study);
  load (self, snapshot);
  ql_study_autosave_schedule (self->autosave);
}

static void
restore (QlStudySnapshot *snapshot, gpointer data)
{
  QlStudyDocument *self = data;

  /* The user may have opened or edited a study before this one had been read. */
  if (ql_study_autosave_is_scheduled (self->autosave))
    save_previous (self, snapshot);
  else
    load (self, snapshot);
}

static void
ql_study_document_dispose (GObject *object)
{
  g_clear_pointer (&QL_STUDY_DOCUMENT (object)->autosave, ql_study_autosave_free);

  G_OBJECT_CLASS (ql_study_document_parent_class)->dispose (object);
}

static void
ql_study_document_finalize (GObject *object)
{
  QlStudyDocument *self = QL_STUDY_DOCUMENT (object);

  ql_study_info_clear (&self->info);
  g_clear_pointer (&self->home, ql_study_snapshot_free);
  g_hash_table_unref (self->places);
  g_object_unref (self->study);
  g_clear_object (&self->game_in_play);
  g_object_unref (self->library);

  G_OBJECT_CLASS (ql_study_document_parent_class)->finalize (object);
}

static void
ql_study_document_class_init (QlStudyDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_study_document_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_study_document_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_STUDY_DOCUMENT, G_TYPE_NONE);
  previous_saved_signal = ql_signal_new ("previous-saved", QL_TYPE_STUDY_DOCUMENT, G_TYPE_NONE);
}

static void
ql_study_document_init (QlStudyDocument *self)
{
  self->study = ql_study_new ();
  self->places = ql_study_places_new ();
  g_signal_connect_object (self->study, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
}

QlStudyDocument *
ql_study_document_new (QlStore *store, QlLibrary *library)
{
  QlStudyDocument *self = g_object_new (QL_TYPE_STUDY_DOCUMENT, NULL);

  self->library = g_object_ref (library);
  self->autosave = ql_study_autosave_new (store, library, self->study, &self->info, restore, self);
  return self;
}

QlStudy *
ql_study_document_get_study (QlStudyDocument *self)
{
  return self->study;
}

void
ql_study_document_set_game_in_play (QlStudyDocument *self, QlSavedGame *game)
{
  g_set_object (&self->game_in_play, game);
}

/* Takes @record and what @info holds. */
static void
open_record (QlStudyDocument *self, QlRecord *record, QlStudyInfo info)
{
  g_autoptr (QlStudySnapshot) snapshot = ql_study_snapshot_new (record);
  const gboolean is_plain = ql_tree_is_plain (record);

  snapshot->info = info;
  /* A tree or a problem opens at its start, since its end would give the answer away. */
  if (is_plain)
    snapshot->node = ql_tree_get_end (record, QL_NODE_ROOT);
  replace (self, snapshot);
  if (!is_plain)
    ql_study_places_restore (self->places, &self->info, self->study);
}

void
ql_study_document_open (QlStudyDocument *self, QlRecord *record, const char *name, gboolean unsaved)
{
  open_record (self, record, (QlStudyInfo){ g_strdup (name), .unsaved = unsaved });
}

void
ql_study_document_open_file (QlStudyDocument *self,
                             QlRecord *record,
                             const char *name,
                             const QlFileOrigin *origin)
{
  open_record (self, record,
               (QlStudyInfo){ g_strdup (name), .origin = ql_file_origin_copy (origin) });
}

void
ql_study_document_open_briefly (QlStudyDocument *self, QlRecord *record, const char *name, int ply)
{
  g_autoptr (QlStudySnapshot) game = ql_study_snapshot_new (record);
  QlStudySnapshot *home = g_steal_pointer (&self->home);
  const gboolean is_ahead_of_file = self->info.unsaved && self->info.origin.uri != NULL;

  /* The library keeps the edits in case the user never returns. */
  if (home == NULL && self->info.unsaved)
    ql_study_document_save_to_library (self);
  if (home == NULL)
    {
      home = take_snapshot (self);
      home->info.unsaved = is_ahead_of_file;
    }
  game->info.name = g_strdup (name);
  game->node = ql_tree_find_ply (game->record, ply);
  replace (self, game);
  self->home = home;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ql_study_document_can_go_back (QlStudyDocument *self)
{
  return self->home != NULL;
}

void
ql_study_document_go_back (QlStudyDocument *self)
{
  g_autoptr (QlStudySnapshot) home = g_steal_pointer (&self->home);

  if (home != NULL)
    replace (self, home);
}

/* Brings the study up to date with the game that it is about. */
static void
merge_game (QlStudyDocument *self, QlStudySnapshot *game)
{
  const gboolean was_unsaved = self->info.unsaved;

  g_free (self->info.name);
  self->info.name = g_steal_pointer (&game->info.name);
  self->info.own_color = game->info.own_color;
  ql_study_merge (self->study, game->record);
  /* The game's own moves are safe in the game. */
  self->info.unsaved = was_unsaved;
  self->undoes_to_saved = FALSE;
}

void
ql_study_document_open_game (QlStudyDocument *self, QlSavedGame *game, int ply)
{
  g_autoptr (QlStudySnapshot) snapshot = ql_study_snapshot_new_for_game (game);

  ql_study_document_open_snapshot (self, snapshot, ply);
}

void
ql_study_document_open_snapshot (QlStudyDocument *self, QlStudySnapshot *snapshot, int ply)
{
  const QlStudyInfo *old = &self->info;
  const QlStudyInfo *new = &snapshot->info;
  const gboolean is_open = new->id != NULL &&g_strcmp0 (old->id, new->id) == 0 &&
                           (old->unsaved || g_strcmp0 (old->modified, new->modified) == 0);

  /* The study stays, so only a position that is being set up has to make way. */
  if (old->set_up != NULL)
    {
      g_autoptr (QlStudySnapshot) previous = take_snapshot (self);

      previous->info.unsaved = FALSE;
      save_previous (self, previous);
      g_clear_pointer (&self->info.set_up, ql_position_unref);
    }
  if (new->id == NULL && g_strcmp0 (old->game_id, new->game_id) == 0)
    merge_game (self, snapshot);
  else if (!is_open)
    replace (self, snapshot);
  else
    ql_study_places_remember (self->places, old, self->study);
  if (ply != QL_LINE_END || !ql_study_places_restore (self->places, &self->info, self->study))
    ql_study_go_to (self->study, ql_tree_find_ply (ql_study_get_record (self->study), ply));
  note_change (self);
}

static const char *
get_text (QlStudyDocument *self, const char *property)
{
  const char *text =
      ql_record_get_property (ql_study_get_record (self->study), QL_NODE_ROOT, property);

  return text != NULL && *text != '\0' ? text : NULL;
}

/* Each piece of the user's text goes through @quote. */
static char *
build_title (QlStudyDocument *self, char *(*quote) (const char *text))
{
  if (self->info.id == NULL && get_text (self, "PB") != NULL && get_text (self, "PW") != NULL)
    {
      g_autofree char *black = quote (get_text (self, "PB"));
      g_autofree char *white = quote (get_text (self, "PW"));

      return g_strdup_printf (_ ("%s – %s"), black, white);
    }
  if (get_text (self, "GN") != NULL)
    return quote (get_text (self, "GN"));
  return quote (self->info.name != NULL ? self->info.name : C_ ("noun", "Study"));
}

char *
ql_study_document_dup_title (QlStudyDocument *self)
{
  return build_title (self, ql_isolate_text);
}

char *
ql_study_document_suggest_stem (QlStudyDocument *self)
{
  if (self->info.origin.uri != NULL && self->info.name != NULL)
    return g_strdup (self->info.name);
  return build_title (self, g_strdup);
}

QlColor
ql_study_document_get_own_color (QlStudyDocument *self)
{
  return self->info.own_color;
}

const char *
ql_study_document_get_game_id (QlStudyDocument *self)
{
  const char *id = self->info.game_id != NULL ? self->info.game_id : self->info.id;

  return ql_saved_game_is_id (id) ? id : NULL;
}

const QlFileOrigin *
ql_study_document_get_origin (QlStudyDocument *self)
{
  return self->info.origin.uri != NULL ? &self->info.origin : NULL;
}

gboolean
ql_study_document_is_in_library (QlStudyDocument *self)
{
  return self->info.id != NULL;
}

gboolean
ql_study_document_is_unsaved (QlStudyDocument *self)
{
  return self->info.unsaved;
}

QlPosition *
ql_study_document_get_set_up (QlStudyDocument *self)
{
  return self->info.set_up;
}

void
ql_study_document_take_set_up (QlStudyDocument *self, QlPosition *position)
{
  g_clear_pointer (&self->info.set_up, ql_position_unref);
  self->info.set_up = position;
  note_change (self);
}

void
ql_study_document_save_to_library (QlStudyDocument *self)
{
  g_autoptr (QlStudySnapshot) snapshot = take_snapshot (self);
  QlRecord *record = steal_for_library (self, snapshot);

  g_free (self->info.id);
  g_free (self->info.modified);
  self->info.id = g_strdup (ql_record_get_property (record, QL_NODE_ROOT, QL_PROPERTY_ID));
  self->info.modified =
      g_strdup (ql_record_get_property (record, QL_NODE_ROOT, QL_PROPERTY_MODIFIED));
  self->info.unsaved = self->undoes_to_saved = FALSE;
  ql_study_autosave_send_to_library (self->autosave, record, FALSE);
  note_change (self);
}

void
ql_study_document_rename (QlStudyDocument *self, const char *name)
{
  ql_record_editor_set_property (ql_study_begin_edit (self->study), QL_NODE_ROOT, "GN",
                                 *name != '\0' ? name : NULL);
  ql_study_end_edit (self->study, ql_study_get_node (self->study));
  ql_study_document_save_to_library (self);
  /* The library keeps the name that it has for a study. */
  ql_library_set_name (self->library, self->info.id, name);
}

const char *
ql_study_document_claim_file (QlStudyDocument *self)
{
  const gboolean lacks_file = self->lacks_file;

  self->lacks_file = FALSE;
  return lacks_file ? self->info.origin.uri : NULL;
}

guint
ql_study_document_get_revision (QlStudyDocument *self)
{
  return self->revision;
}

void
ql_study_document_note_saved (QlStudyDocument *self, guint revision, const QlFileOrigin *origin)
{
  const QlFileOrigin *old = &self->info.origin;

  if (revision < self->first_revision)
    return;
  if (g_strcmp0 (origin->uri, old->uri) != 0 || origin->index != old->index)
    {
      g_free (self->info.name);
      self->info.name = ql_game_file_dup_stem (origin->uri);
    }
  ql_file_origin_clear (&self->info.origin);
  self->info.origin = ql_file_origin_copy (origin);
  self->undoes_to_saved = FALSE;
  if (revision == self->revision)
    self->info.unsaved = FALSE;
  note_change (self);
}

void
ql_study_document_flush (QlStudyDocument *self)
{
  ql_study_autosave_flush (self->autosave);
}
