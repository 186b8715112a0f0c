/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A book file's numbers are the rule and the size, and then three lists for each entry: its stones,
 * its moves, each a point and a score, and its proof. A list starts with its length. */

#include "config.h"

#include "ql-opening-book.h"

#include "ql-board.h"
#include "ql-numbers.h"

static const QlNumbersFormat format = { .magic = 0x4b424c51 /* "QLBK" */, .version = 1 };

static guint64
get_key (const QlBookPath *path, int size, int symmetry)
{
  guint64 key = 0;

  for (int i = 0; i < path->n_stones; i++)
    key ^= ql_stone_key (ql_cell_from_point (ql_symmetry_apply (path->stones[i], size, symmetry)),
                         i % 2);
  return key;
}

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
                           g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL) };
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
  const guint64 key = get_key (path, self->size, 0);
  QlBookEntry *entry = g_new0 (QlBookEntry, 1);

  entry->path = *path;
  g_ptr_array_add (self->entries, entry);
  g_hash_table_insert (self->index, g_memdup2 (&key, sizeof key), entry);
  return entry;
}

/* Starts from *@symmetry, and leaves there the one that turns @path into the entry. */
static QlBookEntry *
find (const QlOpeningBook *self, const QlBookPath *path, int *symmetry)
{
  for (int i = 0; i < QL_N_SYMMETRIES; i++, *symmetry = (*symmetry + 1) % QL_N_SYMMETRIES)
    {
      QlBookEntry *entry =
          g_hash_table_lookup (self->index, &(guint64){ get_key (path, self->size, *symmetry) });

      if (entry != NULL)
        return entry;
    }
  return NULL;
}

QlBookEntry *
ql_opening_book_find (const QlOpeningBook *self, const QlBookPath *path)
{
  return find (self, path, &(int){ 0 });
}

/* Fails unless the stones could have been played in turn, with no pass. */
static gboolean
get_path (const QlPosition *position, QlBookPath *path)
{
  const int n_stones = ql_position_get_n_stones (position);
  int next[2] = { QL_BLACK, QL_WHITE };

  if (n_stones > QL_BOOK_MAX_STONES ||
      (ql_position_get_turn (position) == QL_COLOR_WHITE) != n_stones % 2)
    return FALSE;
  for (int i = 0; i < n_stones; i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);
      int *index = &next[ql_position_get_color (position, stone) == QL_COLOR_WHITE];

      if (*index >= n_stones)
        return FALSE;
      path->stones[*index] = stone;
      *index += 2;
    }
  path->n_stones = n_stones;
  return TRUE;
}

gboolean
ql_opening_book_look_up (const QlOpeningBook *self,
                         const QlPosition *position,
                         guint64 seed,
                         QlBookEntry *turned,
                         QlPoint proof[QL_MAX_PLY])
{
  int symmetry = seed % QL_N_SYMMETRIES;
  const QlBookEntry *entry;
  QlBookPath path = { 0 };

  if (ql_position_get_rule (position) != self->rule ||
      ql_position_get_size (position) != self->size || !get_path (position, &path) ||
      (entry = find (self, &path, &symmetry)) == NULL)
    return FALSE;

  *turned = *entry;
  turned->path = path;
  turned->proof = proof;
  for (int i = 0; i < entry->n_moves; i++)
    turned->moves[i].point =
        ql_symmetry_apply (entry->moves[i].point, self->size, ql_symmetry_invert (symmetry));
  for (int i = 0; i < entry->n_proof; i++)
    proof[i] = ql_symmetry_apply (entry->proof[i], self->size, ql_symmetry_invert (symmetry));
  return TRUE;
}

QlPosition *
ql_opening_book_play (const QlOpeningBook *self, const QlBookPath *path)
{
  QlPosition *position = ql_position_new (self->rule, self->size, NULL);

  for (int i = 0; i < path->n_stones && position != NULL; i++)
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_play (before, path->stones[i], NULL);
    }
  return position;
}

typedef struct
{
  const gint16 *next;
  const gint16 *end;
  const QlPosition *empty;
  gboolean failed; /* from then on, all reads give 0 */
} Reader;

static int
read_number (Reader *reader, int min, int max)
{
  reader->failed |= reader->next == reader->end || *reader->next < min || *reader->next > max;
  return reader->failed ? 0 : *reader->next++;
}

static QlPoint
read_point (Reader *reader)
{
  const QlPoint point = read_number (reader, 0, G_MAXINT16);

  reader->failed |= !ql_position_contains (reader->empty, point);
  return reader->failed ? 0 : point;
}

static void
read_entry (Reader *reader, QlOpeningBook *book)
{
  QlBookPath path = { read_number (reader, 0, QL_BOOK_MAX_STONES) };
  QlBookEntry *entry;

  for (int i = 0; i < path.n_stones; i++)
    path.stones[i] = read_point (reader);
  entry = ql_opening_book_add (book, &path);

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
  g_autofree gint16 *numbers = ql_numbers_decode (bytes, format, &count, error);
  g_autoptr (QlPosition) empty = NULL;
  g_autoptr (QlOpeningBook) self = NULL;
  Reader reader;
  QlRule rule;

  if (numbers == NULL)
    return NULL;
  reader = (Reader){ numbers, numbers + count };
  rule = read_number (&reader, 0, QL_N_RULES - 1);
  self = ql_opening_book_new (rule, read_number (&reader, QL_MIN_SIZE, QL_MAX_SIZE));
  reader.empty = empty = ql_position_new (self->rule, self->size, NULL);
  reader.failed |= empty == NULL;

  while (!reader.failed && reader.next < reader.end)
    read_entry (&reader, self);
  return reader.failed ? ql_numbers_refuse (error) : g_steal_pointer (&self);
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
  return ql_numbers_encode (format, (const gint16 *) numbers->data, numbers->len);
}
