/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-saved-game.h"

#include <glib/gi18n.h>

#include "records/formats/ql-sgf.h"
#include "records/tree/ql-line.h"

/* Present while the time of the last change is only that of the import. */
#define PROPERTY_IMPORTED "QN"
#define PROPERTY_PLAYER(color) ((color) == QL_COLOR_BLACK ? QL_PROPERTY_BLACK : QL_PROPERTY_WHITE)
#define PROPERTY_PLAYER_NAME(color) ((color) == QL_COLOR_BLACK ? "PB" : "PW")

#define ID_DIGITS "0123456789abcdef"
#define ID_LENGTH 12
/* GLib may read a time as a microsecond less than was written. */
#define LEAST_STEP_US 2

struct _QlSavedGame
{
  GObject parent_instance;

  char *sgf;
  char *id;
  char *name;
  char *event;
  char *date;
  gboolean starred;
  GDateTime *modified;
  QlPlayerSpec *players[QL_COLOR_WHITE + 1];
  char *player_names[QL_COLOR_WHITE + 1];
  QlPosition *position;
  int n_moves;
  gboolean is_blank;
  QlVerdict verdict;
};

G_DEFINE_FINAL_TYPE (QlSavedGame, ql_saved_game, G_TYPE_OBJECT)

static void
ql_saved_game_finalize (GObject *object)
{
  QlSavedGame *self = QL_SAVED_GAME (object);

  g_free (self->sgf);
  g_free (self->id);
  g_free (self->name);
  g_free (self->event);
  g_free (self->date);
  g_clear_pointer (&self->modified, g_date_time_unref);
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      g_clear_pointer (&self->players[color], ql_player_spec_free);
      g_free (self->player_names[color]);
    }
  g_clear_pointer (&self->position, ql_position_unref);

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
stamp_id (QlRecord *record)
{
  char id[ID_LENGTH + 1] = "";

  for (int i = 0; i < ID_LENGTH; i++)
    id[i] = ID_DIGITS[g_random_int_range (0, strlen (ID_DIGITS))];
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_ID, id);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_MODIFIED, NULL);
  ql_saved_game_stamp_modified (record);
}

void
ql_saved_game_stamp_new (QlRecord *record)
{
  stamp_id (record);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_STAR, NULL);
}

void
ql_saved_game_stamp_imported (QlRecord *record)
{
  stamp_id (record);
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_IMPORTED, "1");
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
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_IMPORTED, NULL);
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

/* Takes @sgf, the text of @record. */
static QlSavedGame *
summarize (const QlRecord *record, char *sgf, GError **error)
{
  g_autoptr (QlSavedGame) self = g_object_new (QL_TYPE_SAVED_GAME, NULL);
  g_autoptr (GArray) moves = ql_line_list_moves (record);

  self->sgf = sgf;
  self->id = dup_text (record, QL_PROPERTY_ID);
  self->modified = read_modified (record);
  /* The id becomes a file's name. */
  if (self->id == NULL || strlen (self->id) != ID_LENGTH ||
      strspn (self->id, ID_DIGITS) != ID_LENGTH || self->modified == NULL)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("The game has no id or no date"));
      return NULL;
    }
  self->position = ql_line_replay (record, QL_LINE_END, error);
  if (self->position == NULL)
    return NULL;

  self->n_moves = moves->len;
  self->is_blank = moves->len == 0 && ql_record_get_cut_line (record) == QL_NODE_NONE;
  self->verdict = ql_verdict_from_game (record, self->position);
  self->name = dup_text (record, "GN");
  self->event = dup_text (record, "EV");
  if (ql_record_get_property (record, QL_NODE_ROOT, QL_PROPERTY_BLACK) == NULL ||
      ql_record_get_property (record, QL_NODE_ROOT, PROPERTY_IMPORTED) != NULL)
    self->date = dup_text (record, "DT");
  self->starred = ql_record_get_property (record, QL_NODE_ROOT, QL_PROPERTY_STAR) != NULL;
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      self->players[color] = read_player (record, color);
      self->player_names[color] = dup_text (record, PROPERTY_PLAYER_NAME (color));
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
  return ql_sgf_read_stored (self->sgf, NULL);
}

QlSavedGame *
ql_saved_game_relabel (QlSavedGame *self, const char *name, gboolean starred)
{
  g_autoptr (QlRecord) record = NULL;

  if (g_strcmp0 (name, self->name) == 0 && starred == self->starred)
    return g_object_ref (self);

  record = ql_saved_game_dup_record (self);
  ql_record_set_property (record, QL_NODE_ROOT, "GN", name);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_STAR, starred ? "1" : NULL);
  return ql_saved_game_new (record, NULL);
}

const char *
ql_saved_game_get_id (QlSavedGame *self)
{
  return self->id;
}

const char *
ql_saved_game_get_sgf (QlSavedGame *self)
{
  return self->sgf;
}

const char *
ql_saved_game_get_name (QlSavedGame *self)
{
  return self->name;
}

gboolean
ql_saved_game_get_starred (QlSavedGame *self)
{
  return self->starred;
}

GDateTime *
ql_saved_game_get_modified (QlSavedGame *self)
{
  return self->modified;
}

gboolean
ql_saved_game_is_newer (QlSavedGame *self, QlSavedGame *other)
{
  return g_date_time_compare (self->modified, other->modified) > 0;
}

int
ql_saved_game_compare (gconstpointer a, gconstpointer b)
{
  const QlSavedGame *first = *(QlSavedGame *const *) a;
  const QlSavedGame *second = *(QlSavedGame *const *) b;
  const int order = g_date_time_compare (second->modified, first->modified);

  return order != 0 ? order : strcmp (first->id, second->id);
}

const char *
ql_saved_game_get_event (QlSavedGame *self)
{
  return self->event;
}

const char *
ql_saved_game_get_date (QlSavedGame *self)
{
  return self->date;
}

const QlPlayerSpec *
ql_saved_game_get_player (QlSavedGame *self, QlColor color)
{
  return self->players[color];
}

QlColor
ql_saved_game_get_lone_human (QlSavedGame *self)
{
  const gboolean black = ql_player_spec_is_human (self->players[QL_COLOR_BLACK]);

  if (black == ql_player_spec_is_human (self->players[QL_COLOR_WHITE]))
    return QL_COLOR_NONE;
  return black ? QL_COLOR_BLACK : QL_COLOR_WHITE;
}

const char *
ql_saved_game_get_player_name (QlSavedGame *self, QlColor color)
{
  return self->player_names[color];
}

QlPosition *
ql_saved_game_get_position (QlSavedGame *self)
{
  return self->position;
}

int
ql_saved_game_get_n_moves (QlSavedGame *self)
{
  return self->n_moves;
}

gboolean
ql_saved_game_is_blank (QlSavedGame *self)
{
  return self->is_blank;
}

QlVerdict
ql_saved_game_get_verdict (QlSavedGame *self)
{
  return self->verdict;
}
