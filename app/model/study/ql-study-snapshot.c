/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-study-snapshot.h"

#include <glib/gi18n.h>

#include "model/storage/ql-saved-game-labels.h"
#include "model/study/ql-position-edits.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

/* Private SGF properties: see docs/developer/study.md. */
#define PROPERTY_NAME "QYN"
#define PROPERTY_OWN_COLOR "QYC"
#define PROPERTY_UNSAVED "QYU"
#define PROPERTY_HERE "QYH"
#define PROPERTY_FILE "QYF"
#define PROPERTY_CHECKSUM "QYK"
#define PROPERTY_GAME_INDEX "QYG"
#define PROPERTY_SET_UP "QYP"

#define MAX_COPIED_NODES 500000

void
ql_study_info_clear (QlStudyInfo *self)
{
  g_free (self->name);
  g_free (self->game_id);
  g_free (self->id);
  g_free (self->modified);
  ql_file_origin_clear (&self->origin);
  g_clear_pointer (&self->set_up, ql_position_unref);
  *self = (QlStudyInfo){ 0 };
}

gboolean
ql_study_info_relies_on_file (const QlStudyInfo *self, const QlRecord *record)
{
  return ql_record_get_n_nodes (record) > MAX_COPIED_NODES && self->origin.uri != NULL &&
         !self->unsaved && self->id == NULL && self->game_id == NULL && self->set_up == NULL;
}

static void
set_property (QlRecord *record, const char *name, const char *value)
{
  ql_record_set_property (record, QL_NODE_ROOT, name, value);
}

static char *
take_property (QlRecord *record, const char *name)
{
  char *value = g_strdup (ql_record_get_property (record, QL_NODE_ROOT, name));

  set_property (record, name, NULL);
  return value;
}

QlStudySnapshot *
ql_study_snapshot_new (QlRecord *record)
{
  /* Without its players, a study does not count as another result against an engine. */
  static const char *const dropped[] = {
    QL_PROPERTY_ID,   QL_PROPERTY_MODIFIED, QL_PROPERTY_STUDY,
    QL_PROPERTY_STAR, QL_PROPERTY_BLACK,    QL_PROPERTY_WHITE
  };
  QlStudySnapshot *self = g_new0 (QlStudySnapshot, 1);

  self->record = record;
  for (gsize i = 0; i < G_N_ELEMENTS (dropped); i++)
    set_property (record, dropped[i], NULL);
  return self;
}

QlStudySnapshot *
ql_study_snapshot_new_for_game (QlSavedGame *game)
{
  QlRecord *record = ql_saved_game_dup_record (game);
  QlStudyInfo info = { ql_saved_game_dup_title (game), take_property (record, QL_PROPERTY_STUDY),
                       .own_color = ql_saved_game_get_lone_human (game) };
  QlStudySnapshot *self;

  /* A saved study is edited in place. A game stays as it was played. */
  if (info.game_id != NULL && info.own_color == QL_COLOR_NONE)
    {
      info.id = take_property (record, QL_PROPERTY_ID);
      info.modified = take_property (record, QL_PROPERTY_MODIFIED);
    }
  else
    {
      g_free (info.game_id);
      info.game_id = g_strdup (ql_saved_game_get_id (game));
    }
  self = ql_study_snapshot_new (record);
  self->info = info;
  return self;
}

static void
read_in_thread (GTask *task, gpointer game, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, ql_study_snapshot_new_for_game (game),
                         (GDestroyNotify) ql_study_snapshot_free);
}

void
ql_study_snapshot_read_async (QlSavedGame *game,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (game, cancellable, callback, user_data);

  g_task_run_in_thread (task, read_in_thread);
}

QlStudySnapshot *
ql_study_snapshot_read_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

QlStudySnapshot *
ql_study_snapshot_copy (const QlRecord *record, QlNode node, const QlStudyInfo *info)
{
  QlStudySnapshot *self = g_new (QlStudySnapshot, 1);

  *self = (QlStudySnapshot){
    ql_record_copy (record),
    node,
    { g_strdup (info->name), g_strdup (info->game_id), g_strdup (info->id),
      g_strdup (info->modified), ql_file_origin_copy (&info->origin),
      info->set_up != NULL ? ql_position_ref (info->set_up) : NULL, info->own_color,
      info->unsaved },
  };
  return self;
}

void
ql_study_snapshot_free (QlStudySnapshot *self)
{
  g_clear_pointer (&self->record, ql_record_free);
  ql_study_info_clear (&self->info);
  g_free (self);
}

static void
set_identity (QlRecord *record, const QlStudyInfo *info)
{
  set_property (record, QL_PROPERTY_ID, info->id);
  set_property (record, QL_PROPERTY_MODIFIED, info->modified);
  set_property (record, QL_PROPERTY_STUDY, info->game_id != NULL ? info->game_id : "");
}

static QlRecord *
ready_for_library (QlRecord *record, const QlStudyInfo *info)
{
  /* Translators: the name of a saved study; %s is that of the game or file that it is about. */
  g_autofree char *name = info->name != NULL ? g_strdup_printf (_ ("Study: %s"), info->name)
                                             : g_strdup (C_ ("noun", "Study"));
  const char *own_name = ql_record_get_property (record, QL_NODE_ROOT, "GN");

  if (own_name == NULL || *own_name == '\0')
    set_property (record, "GN", name);
  set_identity (record, info);
  if (info->id != NULL)
    ql_saved_game_stamp_modified (record);
  else
    ql_saved_game_stamp_new (record);
  return record;
}

QlRecord *
ql_study_snapshot_steal_for_library (QlStudySnapshot *self)
{
  return ready_for_library (g_steal_pointer (&self->record), &self->info);
}

QlRecord *
ql_study_snapshot_dup_set_up (const QlStudySnapshot *self)
{
  const QlPosition *set_up = self->info.set_up;
  g_autoptr (QlPosition) in_view = ql_line_replay_to (self->record, self->node, NULL);

  if (set_up == NULL || ql_position_get_n_stones (set_up) == 0 ||
      ql_line_positions_equal (set_up, in_view))
    return NULL;
  return ready_for_library (ql_record_from_position (set_up), &(QlStudyInfo){ _ ("Set-up") });
}

static void
keep_only_line_in_view (QlStudySnapshot *self)
{
  g_autoptr (QlRecord) whole = self->record;
  g_autoptr (GArray) path = ql_line_list_path (whole, self->node);

  self->record = ql_record_new (ql_record_get_rule (whole), ql_record_get_size (whole), NULL);
  self->node = QL_NODE_ROOT;
  for (guint i = 0; i < path->len; i++)
    {
      const QlNode node = g_array_index (path, QlNode, i);
      const char *properties = ql_record_get_properties (whole, node);

      if (i > 0)
        self->node = ql_record_append (self->record, self->node, ql_record_get_move (whole, node));
      if (properties != NULL)
        ql_record_take_properties (self->record, self->node,
                                   g_memdup2 (properties, ql_properties_measure (properties)));
    }
  g_clear_pointer (&self->info.origin.checksum, g_free);
}

char *
ql_study_snapshot_encode (QlStudySnapshot *self)
{
  static const char *const colors[] = { [QL_COLOR_BLACK] = "B", [QL_COLOR_WHITE] = "W" };
  const QlStudyInfo *info = &self->info;
  g_autoptr (QlRecord) set_up =
      info->set_up != NULL ? ql_record_from_position (info->set_up) : NULL;
  g_autofree char *set_up_sgf = set_up != NULL ? ql_sgf_write (set_up) : NULL;
  g_autofree char *index = g_strdup_printf ("%u", info->origin.index);

  if (ql_study_info_relies_on_file (info, self->record))
    keep_only_line_in_view (self);
  set_identity (self->record, info);
  set_property (self->record, PROPERTY_NAME, info->name);
  set_property (self->record, PROPERTY_OWN_COLOR, colors[info->own_color]);
  set_property (self->record, PROPERTY_UNSAVED, info->unsaved ? "1" : NULL);
  set_property (self->record, PROPERTY_FILE, info->origin.uri);
  set_property (self->record, PROPERTY_CHECKSUM, info->origin.checksum);
  set_property (self->record, PROPERTY_GAME_INDEX, info->origin.uri != NULL ? index : NULL);
  set_property (self->record, PROPERTY_SET_UP, set_up_sgf);
  ql_record_set_property (self->record, self->node, PROPERTY_HERE, "1");
  return ql_sgf_write (self->record);
}

static QlStudyInfo
take_info (QlRecord *record)
{
  g_autofree char *color = take_property (record, PROPERTY_OWN_COLOR);
  g_autofree char *unsaved = take_property (record, PROPERTY_UNSAVED);
  g_autofree char *index = take_property (record, PROPERTY_GAME_INDEX);
  g_autofree char *set_up_sgf = take_property (record, PROPERTY_SET_UP);
  g_autoptr (QlRecord) set_up = set_up_sgf != NULL ? ql_sgf_read_stored (set_up_sgf, NULL) : NULL;

  return (QlStudyInfo){
    .name = take_property (record, PROPERTY_NAME),
    .game_id = take_property (record, QL_PROPERTY_STUDY),
    .id = take_property (record, QL_PROPERTY_ID),
    .modified = take_property (record, QL_PROPERTY_MODIFIED),
    .origin = { take_property (record, PROPERTY_FILE), take_property (record, PROPERTY_CHECKSUM),
                index != NULL ? g_ascii_strtoull (index, NULL, 10) : 0 },
    .set_up = set_up != NULL ? ql_line_replay_to (set_up, QL_NODE_ROOT, NULL) : NULL,
    .own_color = color != NULL ? ql_sgf_parse_color (color) : QL_COLOR_NONE,
    .unsaved = unsaved != NULL,
  };
}

QlStudySnapshot *
ql_study_snapshot_decode (const char *sgf, GError **error)
{
  QlRecord *record = ql_sgf_read_stored (sgf, error);
  QlStudySnapshot *self;

  if (record == NULL)
    return NULL;
  self = g_new (QlStudySnapshot, 1);
  *self = (QlStudySnapshot){ record, QL_NODE_ROOT, take_info (record) };
  for (QlNode node = 0; node < ql_record_get_n_nodes (record); node++)
    if (ql_record_get_property (record, node, PROPERTY_HERE) != NULL)
      {
        self->node = node;
        ql_record_set_property (record, node, PROPERTY_HERE, NULL);
      }
  return self;
}
