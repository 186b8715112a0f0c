/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-study-state.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game-labels.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-sgf-values.h"

#define FILE_NAME "study.sgf"
#define FOLDER_NAME "studies"

/* Private SGF properties: see docs/developer/storage.md. */
#define PROPERTY_STUDY "QY"
#define PROPERTY_NAME "QYN"
#define PROPERTY_OWN_COLOR "QYC"
#define PROPERTY_UNSAVED "QYU"
#define PROPERTY_HERE "QYH"

void
ql_study_facts_clear (QlStudyFacts *self)
{
  g_free (self->name);
  g_free (self->game_id);
  g_free (self->id);
  g_free (self->time);
  *self = (QlStudyFacts){ 0 };
}

static char *
take_property (QlRecord *record, const char *name)
{
  char *value = g_strdup (ql_record_get_property (record, QL_NODE_ROOT, name));

  ql_record_set_property (record, QL_NODE_ROOT, name, NULL);
  return value;
}

QlStudyState *
ql_study_state_new (QlRecord *record)
{
  /* Without its players, a study does not count as another result against an engine. */
  static const char *const dropped[] = {
    QL_PROPERTY_ID,   QL_PROPERTY_MODIFIED, PROPERTY_STUDY,
    QL_PROPERTY_STAR, QL_PROPERTY_BLACK,    QL_PROPERTY_WHITE
  };
  QlStudyState *self = g_new0 (QlStudyState, 1);

  self->record = record;
  for (gsize i = 0; i < G_N_ELEMENTS (dropped); i++)
    ql_record_set_property (record, QL_NODE_ROOT, dropped[i], NULL);
  return self;
}

QlStudyState *
ql_study_state_new_for_game (QlSavedGame *game)
{
  QlRecord *record = ql_saved_game_dup_record (game);
  QlStudyFacts facts = { ql_label_game (game), take_property (record, PROPERTY_STUDY),
                         .own_color = ql_saved_game_get_lone_human (game) };
  QlStudyState *self;

  /* A saved study is edited in place. A game stays as it was played. */
  if (facts.game_id != NULL && facts.own_color == QL_COLOR_NONE)
    {
      facts.id = take_property (record, QL_PROPERTY_ID);
      facts.time = take_property (record, QL_PROPERTY_MODIFIED);
    }
  else
    {
      g_free (facts.game_id);
      facts.game_id = g_strdup (ql_saved_game_get_id (game));
    }
  self = ql_study_state_new (record);
  self->facts = facts;
  return self;
}

QlStudyState *
ql_study_state_copy (const QlRecord *record, QlNode node, const QlStudyFacts *facts)
{
  QlStudyState *self = g_new (QlStudyState, 1);

  *self = (QlStudyState){
    ql_record_copy (record),
    node,
    { g_strdup (facts->name), g_strdup (facts->game_id), g_strdup (facts->id),
      g_strdup (facts->time), facts->own_color, facts->unsaved },
  };
  return self;
}

void
ql_study_state_free (QlStudyState *self)
{
  g_clear_pointer (&self->record, ql_record_free);
  ql_study_facts_clear (&self->facts);
  g_free (self);
}

static void
put_identity (QlRecord *record, const QlStudyFacts *facts)
{
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_ID, facts->id);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_MODIFIED, facts->time);
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_STUDY,
                          facts->game_id != NULL ? facts->game_id : "");
}

QlSavedGame *
ql_study_state_to_game (const QlStudyState *self, GError **error)
{
  g_autoptr (QlRecord) record = ql_record_copy (self->record);
  const QlStudyFacts *facts = &self->facts;
  /* Translators: the name of a saved study; %s is that of the game or file that it is about. */
  g_autofree char *name = facts->name != NULL ? g_strdup_printf (_ ("Study: %s"), facts->name)
                                              : g_strdup (C_ ("noun", "Study"));

  put_identity (record, facts);
  if (facts->id != NULL)
    ql_saved_game_stamp_modified (record);
  else
    ql_saved_game_stamp_new (record);
  if (ql_record_get_property (record, QL_NODE_ROOT, "GN") == NULL)
    ql_record_set_property (record, QL_NODE_ROOT, "GN", name);
  return ql_saved_game_new (record, error);
}

/* A name within the data folder that no file has. */
static char *
make_archive_name (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");

  return g_strdup_printf (FOLDER_NAME "/%s-%08x.sgf", day, g_random_int ());
}

/* Moves the open study's file to @name, which takes no room on a full disk. Gives where it is
 * now, or NULL. */
static char *
set_aside (QlTransaction *transaction, const char *name)
{
  g_autofree char *from = ql_transaction_build_path (transaction, FILE_NAME);
  g_autofree char *to = ql_transaction_build_path (transaction, name);
  g_autofree char *folder = g_path_get_dirname (to);
  g_autofree char *base = g_path_get_basename (to);
  g_autofree char *beside = ql_transaction_build_path (transaction, base);
  const char *place = g_mkdir_with_parents (folder, 0700) == 0 ? to : beside;

  return g_rename (from, place) == 0 ? g_strdup (place) : NULL;
}

static QlStudyState *
decode (QlRecord *record)
{
  g_autofree char *color = take_property (record, PROPERTY_OWN_COLOR);
  g_autofree char *unsaved = take_property (record, PROPERTY_UNSAVED);
  QlStudyState *self = g_new0 (QlStudyState, 1);

  self->record = record;
  self->facts.name = take_property (record, PROPERTY_NAME);
  self->facts.game_id = take_property (record, PROPERTY_STUDY);
  self->facts.id = take_property (record, QL_PROPERTY_ID);
  self->facts.time = take_property (record, QL_PROPERTY_MODIFIED);
  self->facts.own_color = color != NULL ? ql_sgf_parse_color (color) : QL_COLOR_NONE;
  self->facts.unsaved = unsaved != NULL;
  for (QlNode node = 0; node < ql_record_get_n_nodes (record); node++)
    if (ql_record_get_property (record, node, PROPERTY_HERE) != NULL)
      {
        self->node = node;
        ql_record_set_property (record, node, PROPERTY_HERE, NULL);
      }
  return self;
}

static QlRecord *
read_record (const char *path, GError **error)
{
  g_autofree char *sgf = NULL;

  return g_file_get_contents (path, &sgf, NULL, error) ? ql_sgf_read_stored (sgf, error) : NULL;
}

QlStudyState *
ql_study_state_read (QlTransaction *transaction)
{
  g_autofree char *path = ql_transaction_build_path (transaction, FILE_NAME);
  g_autoptr (GError) error = NULL;
  QlRecord *record = read_record (path, &error);
  g_autofree char *name = make_archive_name ();
  g_autofree char *place = NULL;

  if (record != NULL)
    return decode (record);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  place = set_aside (transaction, name);
  /* Translators: a file's path, and the cause. */
  ql_transaction_fail (transaction, _ ("The last study cannot be read, and is kept as %1$s. %2$s"),
                       place != NULL ? place : path, error->message);
  return NULL;
}

void
ql_study_state_write (QlStudyState *self, QlTransaction *transaction)
{
  static const char *const colors[] = { [QL_COLOR_BLACK] = "B", [QL_COLOR_WHITE] = "W" };
  const QlStudyFacts *facts = &self->facts;
  g_autofree char *sgf = NULL;

  put_identity (self->record, facts);
  ql_record_set_property (self->record, QL_NODE_ROOT, PROPERTY_NAME, facts->name);
  ql_record_set_property (self->record, QL_NODE_ROOT, PROPERTY_OWN_COLOR, colors[facts->own_color]);
  ql_record_set_property (self->record, QL_NODE_ROOT, PROPERTY_UNSAVED,
                          facts->unsaved ? "1" : NULL);
  ql_record_set_property (self->record, self->node, PROPERTY_HERE, "1");
  sgf = ql_sgf_write (self->record);
  ql_transaction_write_file (transaction, FILE_NAME, sgf);
}

void
ql_study_state_archive (QlStudyState *self, QlTransaction *transaction)
{
  g_autofree char *sgf = ql_sgf_write (self->record);
  g_autofree char *name = make_archive_name ();
  g_autofree char *place = ql_transaction_write_file (transaction, name, sgf)
                               ? ql_transaction_build_path (transaction, name)
                               : set_aside (transaction, name);

  if (place != NULL)
    ql_transaction_notify (transaction,
                           /* Translators: %s is a file's path. */
                           _ ("The study does not fit among the saved games, and is kept as %s"),
                           place);
}
