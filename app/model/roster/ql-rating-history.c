/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-rating-history.h"

#include "model/base/ql-signals.h"
#include "model/settings/ql-progress-file.h"

/* Each key is a time, and its value is "OPPONENT;HALF-POINTS;BEFORE;AFTER". */
#define GAMES "Games"
#define N_FIELDS 4

struct _QlRatingHistory
{
  GObject parent_instance;

  QlStore *store;
  GArray *games;        /* QlRatedGame */
  QlProgressFile *file; /* NULL until it has been read */
  QlProgressFile *read; /* the store's thread puts it here */
};

G_DEFINE_FINAL_TYPE (QlRatingHistory, ql_rating_history, G_TYPE_OBJECT)

static void
clear_game (gpointer data)
{
  QlRatedGame *game = data;

  g_clear_pointer (&game->time, g_date_time_unref);
  g_free (game->opponent);
}

static GArray *
new_games (void)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (QlRatedGame));

  g_array_set_clear_func (games, clear_game);
  return games;
}

static gboolean
parse_number (const char *text, int min, int max, int *number)
{
  gint64 value = 0;
  const gboolean is_number = g_ascii_string_to_signed (text, 10, min, max, &value, NULL);

  *number = value;
  return is_number;
}

/* Appends the file's games to @games, and fails at one that cannot be read. */
static gboolean
parse_games (GKeyFile *keys, GArray *games)
{
  g_auto (GStrv) times = g_key_file_get_keys (keys, GAMES, NULL, NULL);

  for (int i = 0; times != NULL && times[i] != NULL; i++)
    {
      g_autofree char *value = g_key_file_get_value (keys, GAMES, times[i], NULL);
      g_auto (GStrv) fields = g_strsplit (g_strstrip (value), ";", -1);
      QlRatedGame game = { g_date_time_new_from_iso8601 (times[i], NULL), g_strdup (fields[0]) };

      if (game.time == NULL || g_strv_length (fields) != N_FIELDS ||
          !parse_number (fields[1], 0, 2, &game.half_points) ||
          !parse_number (fields[2], QL_MIN_RATING, QL_MAX_RATING, &game.before) ||
          !parse_number (fields[3], QL_MIN_RATING, QL_MAX_RATING, &game.after))
        {
          clear_game (&game);
          return FALSE;
        }
      g_array_append_val (games, game);
    }
  return TRUE;
}

static gboolean
is_valid (GKeyFile *keys)
{
  g_autoptr (GArray) games = new_games ();

  return parse_games (keys, games);
}

static const QlProgressFormat format = { "ladder.ini", "Ladder", 1, is_valid };

static void
save_game (QlRatingHistory *self, const QlRatedGame *game)
{
  g_autofree char *time = g_date_time_format_iso8601 (game->time);
  g_autofree char *value =
      g_strdup_printf ("%s;%d;%d;%d", game->opponent, game->half_points, game->before, game->after);

  ql_progress_file_set (self->file, GAMES, time, value);
  ql_progress_file_save (self->file, self->store);
}

static void
read_file (QlTransaction *transaction, gpointer self)
{
  QL_RATING_HISTORY (self)->read = ql_progress_file_read (&format, transaction);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (((const QlRatedGame *) a)->time, ((const QlRatedGame *) b)->time);
}

static void
on_read (gpointer data)
{
  g_autoptr (QlRatingHistory) self = data;

  self->file = g_steal_pointer (&self->read);
  /* These have ended while the file was being read. */
  for (guint i = 0; i < self->games->len; i++)
    save_game (self, ql_rating_history_get_game (self, i));
  parse_games (ql_progress_file_get_keys (self->file), g_array_set_size (self->games, 0));
  g_array_sort (self->games, compare_times);
  g_signal_emit_by_name (self, "changed");
}

static void
ql_rating_history_finalize (GObject *object)
{
  QlRatingHistory *self = QL_RATING_HISTORY (object);

  g_array_unref (self->games);
  g_clear_pointer (&self->file, ql_progress_file_free);

  G_OBJECT_CLASS (ql_rating_history_parent_class)->finalize (object);
}

static void
ql_rating_history_class_init (QlRatingHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_rating_history_finalize;
  ql_signal_new ("changed", QL_TYPE_RATING_HISTORY, G_TYPE_NONE);
}

static void
ql_rating_history_init (QlRatingHistory *self)
{
  self->games = new_games ();
}

QlRatingHistory *
ql_rating_history_new (QlStore *store)
{
  QlRatingHistory *self = g_object_new (QL_TYPE_RATING_HISTORY, NULL);

  self->store = store;
  if (store != NULL)
    ql_store_queue (store, read_file, on_read, g_object_ref (self));
  return self;
}

guint
ql_rating_history_get_n_games (QlRatingHistory *self)
{
  return self->games->len;
}

const QlRatedGame *
ql_rating_history_get_game (QlRatingHistory *self, guint index)
{
  g_return_val_if_fail (index < self->games->len, NULL);

  return &g_array_index (self->games, QlRatedGame, index);
}

gboolean
ql_rating_history_has_beaten (QlRatingHistory *self, const QlPlayerSpec *opponent)
{
  g_autofree char *text = ql_player_spec_to_string (opponent);

  for (guint i = 0; i < self->games->len; i++)
    {
      const QlRatedGame *game = ql_rating_history_get_game (self, i);

      if (game->half_points == 2 && g_str_equal (game->opponent, text))
        return TRUE;
    }
  return FALSE;
}

void
ql_rating_history_add (
    QlRatingHistory *self, const QlPlayerSpec *opponent, int half_points, int before, int after)
{
  const QlRatedGame game = { g_date_time_new_now_utc (), ql_player_spec_to_string (opponent),
                             half_points, before, after };

  g_array_append_val (self->games, game);
  if (self->file != NULL)
    save_game (self, &game);
  g_signal_emit_by_name (self, "changed");
}
