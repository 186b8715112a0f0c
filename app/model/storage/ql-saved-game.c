/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-saved-game.h"

#include <glib/gi18n.h>

#include "model/game/ql-opening-names.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-line.h"

#define PROPERTY_PLAYER(color) ((color) == QL_COLOR_BLACK ? QL_PROPERTY_BLACK : QL_PROPERTY_WHITE)
#define PROPERTY_PLAYER_NAME(color) ((color) == QL_COLOR_BLACK ? "PB" : "PW")

#define ID_DIGITS "0123456789abcdef"
/* GLib may read a time as a microsecond less than was written. */
#define LEAST_STEP_US 2

/* Counted by reference: a game shares it with its copy in the archive. */
typedef struct
{
  char *sgf;
  char *id;
  char *name;
  char *event;
  char *date;
  char *opening_rule;
  gboolean starred;
  GDateTime *modified;
  QlPlayerSpec *players[QL_COLOR_WHITE + 1];
  char *player_names[QL_COLOR_WHITE + 1];
  QlPosition *position;
  int n_moves;
  gboolean is_blank;
  gboolean is_imported;
  gboolean is_study;
  QlVerdict verdict;
} Summary;

struct _QlSavedGame
{
  GObject parent_instance;

  Summary *summary;
  gboolean is_archived;
};

G_DEFINE_FINAL_TYPE (QlSavedGame, ql_saved_game, G_TYPE_OBJECT)

static void
clear_summary (gpointer data)
{
  Summary *summary = data;

  g_free (summary->sgf);
  g_free (summary->id);
  g_free (summary->name);
  g_free (summary->event);
  g_free (summary->date);
  g_free (summary->opening_rule);
  g_clear_pointer (&summary->modified, g_date_time_unref);
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      g_clear_pointer (&summary->players[color], ql_player_spec_free);
      g_free (summary->player_names[color]);
    }
  g_clear_pointer (&summary->position, ql_position_unref);
}

static void
ql_saved_game_finalize (GObject *object)
{
  g_atomic_rc_box_release_full (QL_SAVED_GAME (object)->summary, clear_summary);

  G_OBJECT_CLASS (ql_saved_game_parent_class)->finalize (object);
}

static void
ql_saved_game_class_init (QlSavedGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_saved_game_finalize;
}

static void
ql_saved_game_init (QlSavedGame *self)
{
}

/* A property of the root; NULL if it is absent or blank. */
static char *
dup_text (const QlRecord *record, const char *name)
{
  char *text = g_strdup (ql_record_get_property (record, QL_NODE_ROOT, name));

  if (text != NULL && *g_strstrip (text) == '\0')
    g_clear_pointer (&text, g_free);
  return text;
}

static GDateTime *
read_modified (const QlRecord *record)
{
  g_autofree char *text = dup_text (record, QL_PROPERTY_MODIFIED);

  return text != NULL ? g_date_time_new_from_iso8601 (text, NULL) : NULL;
}

/* A file may come from anyone, and an option may name a program to run. So options are dropped. */
static QlPlayerSpec *
read_player (const QlRecord *record, QlColor color)
{
  g_autofree char *text = dup_text (record, PROPERTY_PLAYER (color));
  g_autoptr (QlPlayerSpec) player = text != NULL ? ql_player_spec_parse (text, NULL, NULL) : NULL;

  if (player == NULL || ql_player_spec_is_human (player))
    return ql_player_spec_new_human ();
  return ql_player_spec_new_engine (ql_player_spec_get_engine_id (player),
                                    ql_player_spec_get_level (player));
}

static void
stamp_id (QlRecord *record, const char *id)
{
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_ID, id);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_MODIFIED, NULL);
  ql_saved_game_stamp_modified (record);
}

void
ql_saved_game_stamp_new (QlRecord *record)
{
  char id[QL_GAME_ID_LENGTH + 1] = "";

  for (int i = 0; i < QL_GAME_ID_LENGTH; i++)
    id[i] = ID_DIGITS[g_random_int_range (0, strlen (ID_DIGITS))];
  stamp_id (record, id);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_STAR, NULL);
}

void
ql_saved_game_stamp_imported (QlRecord *record, const char *id)
{
  stamp_id (record, id);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_IMPORTED, "1");
}

gboolean
ql_saved_game_is_id (const char *text)
{
  return text != NULL && strlen (text) == QL_GAME_ID_LENGTH &&
         strspn (text, ID_DIGITS) == QL_GAME_ID_LENGTH;
}

char *
ql_saved_game_name_review (const char *id)
{
  return g_strdup_printf ("reviews/%s.ini", id);
}

char *
ql_saved_game_derive_id (const char *text)
{
  char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  id[QL_GAME_ID_LENGTH] = '\0';
  return id;
}

void
ql_saved_game_stamp_modified (QlRecord *record)
{
  g_autoptr (GDateTime) before = read_modified (record);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GDateTime) next = NULL;
  g_autofree char *text = NULL;

  /* The later of two states of a game wins, so time must go on even if the clock is set back. */
  if (before != NULL && g_date_time_difference (now, before) < LEAST_STEP_US)
    next = g_date_time_add (before, LEAST_STEP_US);
  text = g_date_time_format_iso8601 (next != NULL ? next : now);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_MODIFIED, text);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_IMPORTED, NULL);
}

void
ql_saved_game_stamp_player (QlRecord *record,
                            QlColor color,
                            const QlPlayerSpec *player,
                            const char *name)
{
  g_autofree char *text = ql_player_spec_to_string (player);

  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_PLAYER (color), text);
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_PLAYER_NAME (color), name);
}

static gboolean
has_property (const QlRecord *record, const char *name)
{
  return ql_record_get_property (record, QL_NODE_ROOT, name) != NULL;
}

/* A study is kept whatever it holds, so its position is the last one that can be reached. */
static QlPosition *
replay (const QlRecord *record, gboolean is_study, GError **error)
{
  const QlNode fault = is_study ? ql_line_find_fault (record, NULL) : QL_NODE_NONE;

  if (fault == QL_NODE_NONE)
    return ql_line_replay (record, QL_LINE_END, error);
  if (fault == QL_NODE_ROOT)
    return ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), error);
  return ql_line_replay_to (record, ql_record_get_parent (record, fault), error);
}

/* Takes @sgf, the text of @record. */
static QlSavedGame *
summarize (const QlRecord *record, char *sgf, GError **error)
{
  g_autoptr (QlSavedGame) self = g_object_new (QL_TYPE_SAVED_GAME, NULL);
  g_autoptr (GArray) moves = ql_line_list_moves (record);
  Summary *summary = self->summary = g_atomic_rc_box_new0 (Summary);

  summary->sgf = sgf;
  summary->id = dup_text (record, QL_PROPERTY_ID);
  summary->modified = read_modified (record);
  if (!ql_saved_game_is_id (summary->id) || summary->modified == NULL)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("The game has no id or no date"));
      return NULL;
    }
  summary->is_study = has_property (record, QL_PROPERTY_STUDY);
  summary->position = replay (record, summary->is_study, error);
  if (summary->position == NULL)
    return NULL;

  summary->n_moves = moves->len;
  summary->is_blank = moves->len == 0 && ql_record_get_cut_line (record) == QL_NODE_NONE;
  summary->verdict = ql_verdict_from_game (record, summary->position);
  summary->name = dup_text (record, "GN");
  summary->event = dup_text (record, "EV");
  summary->opening_rule = g_strdup (ql_opening_get_stated_rule (record));
  summary->is_imported = has_property (record, QL_PROPERTY_IMPORTED);
  if (summary->is_imported || !has_property (record, QL_PROPERTY_BLACK))
    summary->date = dup_text (record, "DT");
  summary->starred = has_property (record, QL_PROPERTY_STAR);
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      summary->players[color] = read_player (record, color);
      summary->player_names[color] = dup_text (record, PROPERTY_PLAYER_NAME (color));
    }
  return g_steal_pointer (&self);
}

QlSavedGame *
ql_saved_game_new (const QlRecord *record, GError **error)
{
  return summarize (record, ql_sgf_write (record), error);
}

QlSavedGame *
ql_saved_game_new_from_sgf (const char *sgf, GError **error)
{
  g_autoptr (QlRecord) record = ql_sgf_read_stored (sgf, error);

  return record != NULL ? summarize (record, g_strdup (sgf), error) : NULL;
}

QlRecord *
ql_saved_game_dup_record (QlSavedGame *self)
{
  return ql_sgf_read_stored (self->summary->sgf, NULL);
}

QlSavedGame *
ql_saved_game_relabel (QlSavedGame *self, const char *name, gboolean starred)
{
  g_autoptr (QlRecord) record = NULL;
  QlSavedGame *copy;

  if (g_strcmp0 (name, self->summary->name) == 0 && starred == self->summary->starred)
    return g_object_ref (self);

  record = ql_saved_game_dup_record (self);
  ql_record_set_property (record, QL_NODE_ROOT, "GN", name);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_STAR, starred ? "1" : NULL);
  copy = ql_saved_game_new (record, NULL);
  copy->is_archived = self->is_archived;
  return copy;
}

QlSavedGame *
ql_saved_game_with_archived (QlSavedGame *self, gboolean is_archived)
{
  QlSavedGame *copy;

  if (self->is_archived == is_archived)
    return g_object_ref (self);
  copy = g_object_new (QL_TYPE_SAVED_GAME, NULL);
  copy->summary = g_atomic_rc_box_acquire (self->summary);
  copy->is_archived = is_archived;
  return copy;
}

gboolean
ql_saved_game_is_archived (QlSavedGame *self)
{
  return self->is_archived;
}

gboolean
ql_saved_game_is_imported (QlSavedGame *self)
{
  return self->summary->is_imported;
}

gboolean
ql_saved_game_is_study (QlSavedGame *self)
{
  return self->summary->is_study;
}

gboolean
ql_saved_game_has_same_text (QlSavedGame *self, QlSavedGame *other)
{
  return self->summary == other->summary || strcmp (self->summary->sgf, other->summary->sgf) == 0;
}

const char *
ql_saved_game_get_id (QlSavedGame *self)
{
  return self->summary->id;
}

const char *
ql_saved_game_get_sgf (QlSavedGame *self)
{
  return self->summary->sgf;
}

const char *
ql_saved_game_get_name (QlSavedGame *self)
{
  return self->summary->name;
}

gboolean
ql_saved_game_get_starred (QlSavedGame *self)
{
  return self->summary->starred;
}

GDateTime *
ql_saved_game_get_modified (QlSavedGame *self)
{
  return self->summary->modified;
}

gboolean
ql_saved_game_is_newer (QlSavedGame *self, QlSavedGame *other)
{
  return g_date_time_compare (self->summary->modified, other->summary->modified) > 0;
}

int
ql_saved_game_compare (gconstpointer a, gconstpointer b)
{
  const QlSavedGame *first = *(QlSavedGame *const *) a;
  const QlSavedGame *second = *(QlSavedGame *const *) b;
  const int order = g_date_time_compare (second->summary->modified, first->summary->modified);

  return order != 0 ? order : strcmp (first->summary->id, second->summary->id);
}

const char *
ql_saved_game_get_event (QlSavedGame *self)
{
  return self->summary->event;
}

const char *
ql_saved_game_get_opening_rule (QlSavedGame *self)
{
  return self->summary->opening_rule;
}

const char *
ql_saved_game_get_date (QlSavedGame *self)
{
  return self->summary->date;
}

const QlPlayerSpec *
ql_saved_game_get_player (QlSavedGame *self, QlColor color)
{
  return self->summary->players[color];
}

QlColor
ql_saved_game_get_lone_human (QlSavedGame *self)
{
  const gboolean black = ql_player_spec_is_human (self->summary->players[QL_COLOR_BLACK]);

  if (black == ql_player_spec_is_human (self->summary->players[QL_COLOR_WHITE]))
    return QL_COLOR_NONE;
  return black ? QL_COLOR_BLACK : QL_COLOR_WHITE;
}

const char *
ql_saved_game_get_player_name (QlSavedGame *self, QlColor color)
{
  return self->summary->player_names[color];
}

QlPosition *
ql_saved_game_get_position (QlSavedGame *self)
{
  return self->summary->position;
}

int
ql_saved_game_get_n_moves (QlSavedGame *self)
{
  return self->summary->n_moves;
}

gboolean
ql_saved_game_is_blank (QlSavedGame *self)
{
  return self->summary->is_blank;
}

QlVerdict
ql_saved_game_get_verdict (QlSavedGame *self)
{
  return self->summary->verdict;
}
