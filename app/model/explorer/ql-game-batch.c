/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-game-batch.h"

#include <glib/gi18n.h>

#include "model/game/ql-game-search.h"
#include "model/game/ql-opening-names.h"
#include "model/storage/ql-query.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-position-key.h"
#include "records/tree/ql-properties.h"

G_STATIC_ASSERT (sizeof (QlPosting) == 12);

struct _QlGameBatch
{
  QlSql *sql;
  const char *collection;
  gint64 id;         /* chosen with the first game */
  GArray *facts;     /* guint32 */
  GString *keywords; /* each game's end with a NUL */
  GArray *postings;
};

QlGameBatch *
ql_game_batch_new (QlSql *sql, const char *collection)
{
  QlGameBatch *self = g_new (QlGameBatch, 1);

  *self = (QlGameBatch){
    .sql = sql,
    .collection = collection,
    .facts = g_array_new (FALSE, FALSE, sizeof (guint32)),
    .keywords = g_string_new (NULL),
    .postings = g_array_new (FALSE, FALSE, sizeof (QlPosting)),
  };
  return self;
}

void
ql_game_batch_free (QlGameBatch *self)
{
  g_array_unref (self->facts);
  g_string_free (self->keywords, TRUE);
  g_array_unref (self->postings);
  g_free (self);
}

guint
ql_game_batch_get_length (const QlGameBatch *self)
{
  return self->facts->len;
}

static void
add_posting (QlGameBatch *self, const QlPositionKey *key, QlColor turn, QlPoint move)
{
  const guint64 hash = ql_position_key_get_hash (key, turn);
  const QlPoint turned =
      move < 0 ? move : ql_symmetry_apply (move, key->size, ql_position_key_get_symmetry (key));
  const QlPosting posting = {
    { GUINT32_TO_LE (hash), GUINT32_TO_LE (hash >> 32) },
    GUINT16_TO_LE (self->facts->len),
    GINT16_TO_LE (turned),
  };

  g_array_append_val (self->postings, posting);
}

/* Gives the last position. */
static QlPosition *
add_postings (QlGameBatch *self, const QlRecord *record, GError **error)
{
  g_autoptr (QlPosition) position =
      ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  QlPositionKey key = ql_position_key_from_position (position);
  int n_moves = 0;

  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE;
       node = ql_record_get_first_child (record, node))
    {
      const QlMove move = ql_record_get_move (record, node);

      if (!ql_line_step (&position, record, node, NULL))
        return ql_line_replay (record, QL_LINE_END, error);
      /* The properties may set up stones. */
      if (ql_record_get_properties (record, node) != NULL)
        {
          key = ql_position_key_from_position (position);
          ql_position_key_remove (&key, move.point, move.color);
        }
      if (move.point != QL_POINT_NONE)
        {
          add_posting (self, &key, move.color, move.point);
          ql_position_key_add (&key, move.point, move.color);
          n_moves++;
        }
    }
  if (n_moves == 0)
    {
      ql_format_refuse (error, _ ("The game has no moves"));
      return NULL;
    }
  add_posting (self, &key, ql_position_get_turn (position), QL_POINT_NONE);
  return g_steal_pointer (&position);
}

/* A number that sorts as the date does, or 0. It reads "2024-05-17", "2024.5", "20240517" and
 * "17.05.2024". */
static guint
rank_date (const char *text)
{
  guint64 parts[3] = { 0 };
  char *next = (char *) text;

  for (int i = 0; text != NULL && i < 3; i++)
    parts[i] = g_ascii_strtoull (next + strcspn (next, "0123456789"), &next, 10);
  if (parts[0] > 9999)
    return MIN (parts[0] / 10000, 9999) << 9 | parts[0] / 100 % 100 % 16 << 5 | parts[0] % 100 % 32;
  if (parts[2] > 999)
    return MIN (parts[2], 9999) << 9 | parts[1] % 16 << 5 | parts[0] % 32;
  return parts[0] << 9 | parts[1] % 16 << 5 | parts[2] % 32;
}

static const char *
get_info (const QlRecord *record, const char *name)
{
  return ql_record_get_property (record, QL_NODE_ROOT, name);
}

static char *
make_keywords (const QlRecord *record)
{
  const char *const facts[] = {
    get_info (record, "PB"),
    get_info (record, "PW"),
    get_info (record, "GN"),
    get_info (record, "EV"),
    get_info (record, "PC"),
    get_info (record, "DT"),
    ql_opening_get_stated_rule (record),
  };

  return ql_game_search_make_keywords (facts, G_N_ELEMENTS (facts));
}

static void
add_facts (QlGameBatch *self, const QlRecord *record, QlSavedGame *saved, const QlPosition *last)
{
  g_autofree char *day = saved != NULL ? ql_query_dup_day (saved) : NULL;
  g_autofree char *keywords =
      saved != NULL ? ql_query_make_keywords (saved) : make_keywords (record);
  const guint32 facts = GUINT32_TO_LE (
      QL_FACTS (rank_date (day != NULL ? day : get_info (record, "DT")), ql_opening_find (last),
                ql_verdict_from_game (record, last).outcome));

  g_array_append_val (self->facts, facts);
  g_string_append_len (self->keywords, keywords, strlen (keywords) + 1);
}

/* Pairs the game with one of the other kind that is the same and is not in a pair yet. */
static void
insert_game (QlGameBatch *self, const QlRecord *record, QlSavedGame *saved, gint64 digest)
{
  const gint64 id = self->id * QL_BATCH_GAMES + self->facts->len;
  const gint64 identity = ql_game_batch_identify (record, FALSE);
  g_autofree char *sgf = saved == NULL ? ql_sgf_write (record) : NULL;

  ql_sql_run (self->sql, "INSERT INTO games VALUES (?, ?, ?, ?, ?)", "llttl", id, digest,
              saved != NULL ? ql_saved_game_get_id (saved) : NULL, sgf, identity);
  ql_sql_run (self->sql,
              saved != NULL ? "INSERT OR IGNORE INTO twins SELECT id, ?1 FROM games"
                              " WHERE identity = ?2 AND saved_id IS NULL"
                            : "INSERT OR IGNORE INTO twins SELECT ?1, id FROM games"
                              " WHERE identity = ?2 AND saved_id > ''",
              "ll", id, identity);
}

gboolean
ql_game_batch_add (
    QlGameBatch *self, const QlRecord *record, QlSavedGame *saved, gint64 digest, GError **error)
{
  const guint n_postings = self->postings->len;
  g_autoptr (QlPosition) last = add_postings (self, record, error);

  g_assert (self->facts->len < QL_BATCH_GAMES);
  if (last == NULL)
    {
      g_array_set_size (self->postings, n_postings);
      return FALSE;
    }
  if (self->facts->len == 0)
    self->id = ql_sql_get_number (self->sql, "SELECT max (id) + 1 FROM batches", "");
  insert_game (self, record, saved, digest);
  add_facts (self, record, saved, last);
  return TRUE;
}

static void
store_buckets (QlGameBatch *self)
{
  g_autoptr (GPtrArray) buckets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (int i = 0; i < QL_BATCH_BUCKETS; i++)
    g_ptr_array_add (buckets, g_array_new (FALSE, FALSE, sizeof (QlPosting)));
  for (guint i = 0; i < self->postings->len; i++)
    {
      const QlPosting *posting = &g_array_index (self->postings, QlPosting, i);

      g_array_append_vals (buckets->pdata[GUINT32_FROM_LE (posting->hash[0]) % QL_BATCH_BUCKETS],
                           posting, 1);
    }
  for (int i = 0; i < QL_BATCH_BUCKETS; i++)
    {
      const GArray *bucket = buckets->pdata[i];

      if (bucket->len > 0)
        ql_sql_run (self->sql, "INSERT INTO buckets VALUES (?, ?)", "lb",
                    self->id * QL_BATCH_BUCKETS + i, bucket->data,
                    (int) (bucket->len * sizeof (QlPosting)));
    }
}

guint
ql_game_batch_commit (QlGameBatch *self)
{
  const guint n_games = self->facts->len;

  store_buckets (self);
  if (n_games > 0)
    ql_sql_run (self->sql, "INSERT INTO batches VALUES (?, ?, ?, ?, ?)", "ltibb", self->id,
                self->collection, (int) n_games, self->facts->data,
                (int) (n_games * sizeof (guint32)), self->keywords->str, (int) self->keywords->len);
  g_array_set_size (self->facts, 0);
  g_string_truncate (self->keywords, 0);
  g_array_set_size (self->postings, 0);
  return ql_sql_commit (self->sql) ? n_games : 0;
}

void
ql_game_batch_delete (QlSql *sql, gint64 batch)
{
  ql_sql_run (sql, "DELETE FROM games WHERE id >= ?1 * ?2 AND id < (?1 + 1) * ?2", "li", batch,
              QL_BATCH_GAMES);
  ql_sql_run (sql, "DELETE FROM twins WHERE ?1 IN (reference / ?2, saved / ?2)", "li", batch,
              QL_BATCH_GAMES);
  ql_sql_run (sql, "DELETE FROM buckets WHERE id >= ?1 * ?2 AND id < (?1 + 1) * ?2", "li", batch,
              QL_BATCH_BUCKETS);
  ql_sql_run (sql, "DELETE FROM batches WHERE id = ?", "l", batch);
}

gint64
ql_game_batch_digest (const char *text, gsize length)
{
  g_autofree char *digits = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, length);

  digits[2 * sizeof (gint64)] = '\0';
  return (gint64) g_ascii_strtoull (digits, NULL, 16);
}

static void
append_property (GString *text, const char *properties, const char *name)
{
  QlPropertyIter iter = { properties };

  while (ql_property_iter_next (&iter))
    if (g_str_equal (iter.name, name))
      g_string_append (text, iter.value);
  g_string_append_c (text, '\n');
}

gint64
ql_game_batch_identify (const QlRecord *record, gboolean with_name)
{
  static const char *const names[] = { "PB", "PW", "GN", "EV", "RO", "DT", "AB", "AW" };
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%d %d %d\n", ql_record_get_rule (record), ql_record_get_size (record),
                   ql_verdict_from_record (record).outcome);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (with_name || !g_str_equal (names[i], "GN"))
      append_property (text, ql_record_get_properties (record, QL_NODE_ROOT), names[i]);
  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE;
       node = ql_record_get_first_child (record, node))
    {
      const QlMove move = ql_record_get_move (record, node);
      const guint16 code = GUINT16_TO_LE (move.point * 4 + move.color);

      if (move.point != QL_POINT_NONE)
        g_string_append_len (text, (const char *) &code, sizeof code);
    }
  return ql_game_batch_digest (text->str, text->len);
}
