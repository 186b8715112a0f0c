/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A book file's numbers are the rule and the size, and then three lists for each entry: its stones,
 * its moves, each a point and a score, and its proof. A list starts with its length. */

#include "config.h"

#include "kit/book/ql-opening-book.h"

#include "api/ql-replay.h"
#include "kit/base/ql-data-file.h"

static const QlDataFormat format = { .magic = 0x4b424c51 /* "QLBK" */, .version = 1 };

static void
free_entry (gpointer data)
{
  QlBookEntry *entry = data;

  g_free (entry->proof);
  g_free (entry);
}

QlOpeningBook *
ql_opening_book_new (QlRule rule, int size)
{
  QlOpeningBook *self = g_new (QlOpeningBook, 1);

  *self = (QlOpeningBook){ rule, size, g_ptr_array_new_with_free_func (free_entry),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  return self;
}

void
ql_opening_book_free (QlOpeningBook *self)
{
  g_hash_table_unref (self->index);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

QlBookEntry *
ql_opening_book_add (QlOpeningBook *self, const QlBookPath *path)
{
  g_autoptr (QlPosition) position = ql_opening_book_play (self, path);
  QlBoardImage key;
  QlBookEntry *entry;

  if (position == NULL)
    return NULL;
  key = ql_symmetry_get_canonical (position);
  entry = g_new0 (QlBookEntry, 1);
  entry->path = *path;
  g_ptr_array_add (self->entries, entry);
  g_hash_table_insert (self->index, g_strdup (key.text), entry);
  return entry;
}

static QlBookEntry *
find (const QlOpeningBook *self, const QlPosition *position)
{
  const QlBoardImage key = ql_symmetry_get_canonical (position);

  return g_hash_table_lookup (self->index, key.text);
}

QlBookEntry *
ql_opening_book_find (const QlOpeningBook *self, const QlBookPath *path)
{
  g_autoptr (QlPosition) position = ql_opening_book_play (self, path);

  return position != NULL ? find (self, position) : NULL;
}

gboolean
ql_opening_book_look_up (const QlOpeningBook *self,
                         const QlPosition *position,
                         guint64 seed,
                         QlBookEntry *oriented,
                         QlPoint proof[QL_MAX_PLY])
{
  const QlBookEntry *entry =
      ql_position_get_rule (position) == self->rule ? find (self, position) : NULL;
  g_autoptr (QlPosition) stored = entry != NULL ? ql_opening_book_play (self, &entry->path) : NULL;
  int symmetry = seed % QL_N_SYMMETRIES;

  if (stored == NULL || ql_position_get_turn (stored) != ql_position_get_turn (position))
    return FALSE;
  while (!ql_symmetry_maps (symmetry, position, stored))
    symmetry = (symmetry + 1) % QL_N_SYMMETRIES;
  symmetry = ql_symmetry_invert (symmetry);

  *oriented = *entry;
  oriented->proof = proof;
  for (int i = 0; i < entry->n_moves; i++)
    oriented->moves[i].point = ql_symmetry_apply (entry->moves[i].point, self->size, symmetry);
  for (int i = 0; i < entry->n_proof; i++)
    proof[i] = ql_symmetry_apply (entry->proof[i], self->size, symmetry);
  return TRUE;
}

QlPosition *
ql_opening_book_play (const QlOpeningBook *self, const QlBookPath *path)
{
  g_autoptr (QlPosition) empty = ql_position_new (self->rule, self->size, NULL);

  return ql_replay (empty, path->stones, path->n_stones);
}

typedef struct
{
  const gint16 *next;
  const gint16 *end;
  const QlPosition *empty;
  gboolean failed; /* from then on, all reads give 0 */
} BookReader;

static int
read_number (BookReader *reader, int min, int max)
{
  reader->failed |= reader->next == reader->end || *reader->next < min || *reader->next > max;
  return reader->failed ? 0 : *reader->next++;
}

static QlPoint
read_point (BookReader *reader)
{
  const QlPoint point = read_number (reader, 0, G_MAXINT16);

  reader->failed |= !ql_position_contains (reader->empty, point);
  return reader->failed ? 0 : point;
}

static void
read_entry (BookReader *reader, QlOpeningBook *book)
{
  QlBookPath path = { read_number (reader, 0, QL_BOOK_MAX_STONES) };
  QlBookEntry *entry;

  for (int i = 0; i < path.n_stones; i++)
    path.stones[i] = read_point (reader);
  entry = reader->failed ? NULL : ql_opening_book_add (book, &path);
  reader->failed = entry == NULL;
  if (reader->failed)
    return;

  entry->n_moves = read_number (reader, 0, QL_BOOK_MAX_MOVES);
  for (int i = 0; i < entry->n_moves; i++)
    {
      entry->moves[i].point = read_point (reader);
      entry->moves[i].score = read_number (reader, -G_MAXINT16, G_MAXINT16);
    }

  entry->n_proof = read_number (reader, 0, QL_MAX_PLY);
  entry->proof = g_new (QlPoint, entry->n_proof);
  for (int i = 0; i < entry->n_proof; i++)
    entry->proof[i] = read_point (reader);
  reader->failed |= (entry->n_moves > 0) == (entry->n_proof > 0);
}

QlOpeningBook *
ql_opening_book_decode (GBytes *bytes, GError **error)
{
  gsize count = 0;
  g_autofree gint16 *numbers = ql_data_file_decode (bytes, format, &count, error);
  g_autoptr (QlPosition) empty = NULL;
  g_autoptr (QlOpeningBook) self = NULL;
  BookReader reader;
  QlRule rule;

  if (numbers == NULL)
    return NULL;
  reader = (BookReader){ numbers, numbers + count };
  rule = read_number (&reader, 0, QL_N_RULES - 1);
  self = ql_opening_book_new (rule, read_number (&reader, QL_MIN_SIZE, QL_MAX_SIZE));
  reader.empty = empty = ql_position_new (self->rule, self->size, NULL);
  reader.failed |= empty == NULL;

  while (!reader.failed && reader.next < reader.end)
    read_entry (&reader, self);
  return reader.failed ? ql_data_file_refuse (error) : g_steal_pointer (&self);
}

static void
write_number (GArray *numbers, int number)
{
  g_array_append_vals (numbers, &(gint16){ number }, 1);
}

static void
write_points (GArray *numbers, const QlPoint *points, int n_points)
{
  write_number (numbers, n_points);
  for (int i = 0; i < n_points; i++)
    write_number (numbers, points[i]);
}

GBytes *
ql_opening_book_encode (const QlOpeningBook *self)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint16));

  write_number (numbers, self->rule);
  write_number (numbers, self->size);
  for (guint e = 0; e < self->entries->len; e++)
    {
      const QlBookEntry *entry = self->entries->pdata[e];

      write_points (numbers, entry->path.stones, entry->path.n_stones);
      write_number (numbers, entry->n_moves);
      for (int i = 0; i < entry->n_moves; i++)
        {
          write_number (numbers, entry->moves[i].point);
          write_number (numbers, entry->moves[i].score);
        }
      write_points (numbers, entry->proof, entry->n_proof);
    }
  return ql_data_file_encode (format, (const gint16 *) numbers->data, numbers->len);
}
