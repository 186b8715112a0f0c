/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-kept-review.h"

#include <glib/gi18n.h>

#include "api/ql-replay.h"
#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game.h"
#include "records/text/ql-isolate.h"

#define FORMAT_VERSION 1
#define GENERAL "Review"
#define MAX_COUNTED_GAMES 50

/* A review on its way to or from its file. */
typedef struct
{
  char *name;
  char *engine;
  GArray *moves; /* QlReviewedMove */
  gboolean found;
  GWeakRef review;
} Transfer;

/* NULL if the file has to be left alone, and empty if there is none. */
static GKeyFile *
load (QlTransaction *transaction, const char *name, int *version)
{
  g_autofree char *path = ql_transaction_build_path (transaction, name);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;

  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, &error))
    *version = g_key_file_get_integer (file, GENERAL, "version", NULL);
  return *version == FORMAT_VERSION || g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT)
             ? g_steal_pointer (&file)
             : NULL;
}

static void
hash_int (GChecksum *sum, int number)
{
  const gint32 bytes = GINT32_TO_LE (number);

  g_checksum_update (sum, (const guchar *) &bytes, sizeof bytes);
}

/* It tells whether a game is still the one that was reviewed. */
static char *
compute_digest (const GArray *moves)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < moves->len; i++)
    {
      const QlReviewedMove *move = &g_array_index (moves, QlReviewedMove, i);
      const int size = ql_position_get_size (move->before);

      hash_int (sum, ql_position_get_rule (move->before));
      hash_int (sum, move->move.color);
      hash_int (sum, move->move.point);
      for (int k = 0; k < size * size; k++)
        hash_int (sum, ql_position_get_color (move->before, ql_point (k % size, k / size)));
    }
  return g_strdup (g_checksum_get_string (sum));
}

/* "0.25 0 h8 i9": the chance, the mate and the moves. */
static void
write_line (GKeyFile *file, const char *group, const char *key, const QlScoredLine *line)
{
  char word[G_ASCII_DTOSTR_BUF_SIZE];
  g_autoptr (GString) text = g_string_new (g_ascii_dtostr (word, sizeof word, line->chance));

  g_string_append_printf (text, " %d", line->mate);
  for (int i = 0; i < ql_scored_line_count_shown (line); i++)
    g_string_append_printf (text, " %s", ql_point_format (line->moves[i], word));
  g_key_file_set_value (file, group, key, text->str);
}

static gboolean
read_line (
    GKeyFile *file, const char *group, const char *key, QlPosition *start, QlScoredLine *line)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", QL_MAX_LINE_MOVES + 2);
  g_autoptr (QlPosition) end = NULL;
  gint64 mate;
  char *rest;

  if (g_strv_length (words) < 3 ||
      !g_ascii_string_to_signed (words[1], 10, G_MININT16, G_MAXINT16, &mate, NULL))
    return FALSE;
  *line = (QlScoredLine){ g_ascii_strtod (words[0], &rest), (int) mate };
  for (int i = 2; words[i] != NULL; i++)
    line->moves[line->n_moves++] = ql_point_parse (words[i], NULL);
  end = ql_replay (start, line->moves, line->n_moves);
  return end != NULL && *rest == '\0' && line->chance >= 0 && line->chance <= 1;
}

static gboolean
read_move (GKeyFile *file, const char *group, QlReviewedMove *move)
{
  g_autofree char *grade = g_key_file_get_value (file, group, "grade", NULL);
  g_autofree char *cause = g_key_file_get_value (file, group, "cause", NULL);

  move->cause = ql_cause_from_id (cause);
  for (move->grade = 0; move->grade < QL_N_GRADES; move->grade++)
    if (g_strcmp0 (grade, ql_grade_to_string (move->grade)) == 0)
      return ql_grade_is_error (move->grade) == (move->cause != QL_CAUSE_NONE) &&
             read_line (file, group, "best", move->before, &move->best) &&
             read_line (file, group, "played", move->before, &move->played) &&
             move->played.moves[0] == move->move.point;
  return FALSE;
}

static gboolean
has_value (GKeyFile *file, const char *key, const char *value)
{
  g_autofree char *kept = g_key_file_get_string (file, GENERAL, key, NULL);

  return g_strcmp0 (kept, value) == 0;
}

/* Fills in the moves if the file is about them. Gives FALSE if it has to be left alone. */
static gboolean
read_file (QlTransaction *transaction, Transfer *self)
{
  int version = 0;
  g_autoptr (GKeyFile) file = load (transaction, self->name, &version);
  g_autofree char *digest = compute_digest (self->moves);
  g_autofree char *path = ql_transaction_build_path (transaction, self->name);
  g_autofree char *shown = ql_isolate_text (path);

  if (file != NULL &&
      !(has_value (file, "game", digest) && has_value (file, "engine", self->engine)))
    return TRUE;
  self->found = file != NULL;
  for (guint i = 0; i < self->moves->len && self->found; i++)
    {
      g_autofree char *group = g_strdup_printf ("Move %u", i + 1);

      self->found = read_move (file, group, &g_array_index (self->moves, QlReviewedMove, i));
    }
  if (!self->found)
    ql_transaction_notify (
        transaction,
        version > FORMAT_VERSION
            ? _ ("%s was saved by a later version of Quinline and is left untouched. This review "
                 "is not kept")
            : _ ("%s cannot be read and is left untouched. This game’s review is not kept until "
                 "you remove it"),
        shown);
  return self->found;
}

static void
write_file (QlTransaction *transaction, gpointer data)
{
  Transfer *self = data;
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *digest = compute_digest (self->moves);
  g_autofree char *text = NULL;

  if (!read_file (transaction, self) || self->found)
    return;
  g_key_file_set_integer (file, GENERAL, "version", FORMAT_VERSION);
  g_key_file_set_string (file, GENERAL, "game", digest);
  g_key_file_set_string (file, GENERAL, "engine", self->engine);
  for (guint i = 0; i < self->moves->len; i++)
    {
      const QlReviewedMove *move = &g_array_index (self->moves, QlReviewedMove, i);
      g_autofree char *group = g_strdup_printf ("Move %u", i + 1);

      g_key_file_set_value (file, group, "color", ql_color_to_id (move->move.color));
      g_key_file_set_value (file, group, "grade", ql_grade_to_string (move->grade));
      if (move->cause != QL_CAUSE_NONE)
        g_key_file_set_value (file, group, "cause", ql_cause_to_id (move->cause));
      write_line (file, group, "played", &move->played);
      write_line (file, group, "best", &move->best);
    }
  text = g_key_file_to_data (file, NULL, NULL);
  ql_transaction_write_file (transaction, self->name, text);
}

static void
end_transfer (gpointer data)
{
  g_autofree Transfer *self = data;
  g_autoptr (QlReview) review = g_weak_ref_get (&self->review);

  if (review != NULL && self->found)
    ql_review_restore (review, (const QlReviewedMove *) self->moves->data);
  for (guint i = 0; i < self->moves->len; i++)
    ql_position_unref (g_array_index (self->moves, QlReviewedMove, i).before);
  g_array_unref (self->moves);
  g_weak_ref_clear (&self->review);
  g_free (self->engine);
  g_free (self->name);
}

static void
queue_transfer (QlStore *store, const char *game_id, QlReview *review, QlStoreWork work)
{
  Transfer *self = g_new (Transfer, 1);

  *self =
      (Transfer){ ql_saved_game_name_review (game_id), g_strdup (ql_review_get_engine_id (review)),
                  g_array_new (FALSE, FALSE, sizeof (QlReviewedMove)) };
  g_weak_ref_init (&self->review, review);
  for (int i = 0; i < ql_review_get_n_moves (review); i++)
    {
      g_array_append_vals (self->moves, ql_review_get_move (review, i), 1);
      ql_position_ref (ql_review_get_move (review, i)->before);
    }
  ql_store_queue (store, work, end_transfer, self);
}

static void
look_up (QlTransaction *transaction, gpointer transfer)
{
  read_file (transaction, transfer);
}

void
ql_kept_review_load (QlStore *store, const char *game_id, QlReview *review)
{
  queue_transfer (store, game_id, review, look_up);
}

void
ql_kept_review_save (QlStore *store, const char *game_id, QlReview *review)
{
  queue_transfer (store, game_id, review, write_file);
}

typedef struct
{
  GTask *task;
  GPtrArray *games;
  QlCauseCounts counts;
} Count;

/* How many moves the win of a move's best line takes. */
static int
read_win_length (GKeyFile *file, const char *group)
{
  g_autofree char *text = g_key_file_get_value (file, group, "best", NULL);
  const char *mate = text != NULL ? strchr (text, ' ') : NULL;
  const gint64 plies = mate != NULL ? g_ascii_strtoll (mate, NULL, 10) : 0;

  return ql_scored_line_count_winning_moves (
      &(QlScoredLine){ .mate = (int) CLAMP (plies, 1, G_MAXINT16) });
}

static void
count_game (QlCauseCounts *counts, GKeyFile *file, QlColor own)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  counts->n_games += groups[0] != NULL;
  for (int i = 0; groups[i] != NULL; i++)
    {
      g_autofree char *color = g_key_file_get_value (file, groups[i], "color", NULL);
      g_autofree char *id = g_key_file_get_value (file, groups[i], "cause", NULL);
      const QlCause cause = ql_cause_from_id (id);

      if (cause == QL_CAUSE_NONE || g_strcmp0 (color, ql_color_to_id (own)) != 0)
        continue;
      counts->counts[cause]++;
      if (cause == QL_CAUSE_MISSED_WIN)
        {
          const int length = read_win_length (file, groups[i]);

          if (counts->shortest_miss == 0 || length < counts->shortest_miss)
            counts->shortest_miss = length;
        }
    }
}

static void
count_games (QlTransaction *transaction, gpointer data)
{
  Count *self = data;

  for (guint i = 0; i < self->games->len && self->counts.n_games < MAX_COUNTED_GAMES; i++)
    {
      QlSavedGame *game = self->games->pdata[i];
      g_autofree char *name = ql_saved_game_name_review (ql_saved_game_get_id (game));
      g_autoptr (GKeyFile) file = load (transaction, name, &(int){ 0 });

      if (file != NULL)
        count_game (&self->counts, file, ql_saved_game_get_lone_human (game));
    }
}

static void
end_count (gpointer data)
{
  g_autofree Count *self = data;

  g_ptr_array_unref (self->games);
  g_task_return_pointer (self->task, g_memdup2 (&self->counts, sizeof self->counts), g_free);
  g_object_unref (self->task);
}

void
ql_kept_review_count_async (QlStore *store,
                            GListModel *games,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  Count *self = g_new (Count, 1);

  *self = (Count){ g_task_new (NULL, cancellable, callback, user_data),
                   g_ptr_array_new_with_free_func (g_object_unref) };
  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (games, i);

      if (ql_saved_game_get_lone_human (game) != QL_COLOR_NONE)
        g_ptr_array_add (self->games, g_steal_pointer (&game));
    }
  ql_store_queue (store, count_games, end_count, self);
}

gboolean
ql_kept_review_count_finish (GAsyncResult *result, QlCauseCounts *counts, GError **error)
{
  g_autofree QlCauseCounts *found = g_task_propagate_pointer (G_TASK (result), error);

  if (found != NULL)
    *counts = *found;
  return found != NULL;
}
