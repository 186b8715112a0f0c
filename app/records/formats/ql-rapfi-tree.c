/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The database holds positions and no moves. Taking a stone off a position gives one that may have
 * come before it, and the files list those first, since they have fewer stones. */

#include "config.h"

#include "records/formats/ql-rapfi-tree.h"

#include <math.h>

#include "records/formats/ql-node-text.h"
#include "records/formats/ql-rapfi-db.h"
#include "records/tree/ql-position-key.h"

typedef struct
{
  gint64 hash;   /* the key in the table */
  guint64 shown; /* the sum of the image that the node has */
  QlNode node;
} Place;

typedef struct
{
  QlReading *reading;
  GHashTable *places; /* Place, of the positions of the record being read */
} TreeBuilder;

static QlMove
get_stone (const QlPosition *position, int index)
{
  const QlPoint point = ql_position_get_stone (position, index);

  return (QlMove){ point, ql_position_get_color (position, point) };
}

static void
remember (TreeBuilder *self, Place place)
{
  g_hash_table_add (self->places, g_memdup2 (&place, sizeof place));
}

/* The symmetry that gives the image which @place shows. */
static int
find_symmetry (const QlPositionKey *key, const Place *place)
{
  int symmetry = 0;

  while (symmetry + 1 < QL_N_SYMMETRIES && key->sums[symmetry] != place->shown)
    symmetry++;
  return symmetry;
}

static void
add_labels (QlRecord *record, QlNode node, const char *labels, int symmetry)
{
  const int size = ql_record_get_size (record);
  g_auto (GStrv) lines = g_strsplit (labels, "\n", size * size + 1);

  for (int i = 0; lines[i] != NULL && i < size * size; i++)
    if (strlen (lines[i]) > 2)
      {
        const guint x = lines[i][0] - (lines[i][0] <= '9' ? '0' : 'A' - 10);
        const guint y = lines[i][1] - (lines[i][1] <= '9' ? '0' : 'A' - 10);

        if (MAX (x, y) < (guint) size)
          ql_node_text_add_point (record, node, "LB",
                                  ql_symmetry_apply (ql_point (x, size - 1 - y), size, symmetry),
                                  lines[i] + 2);
      }
}

/* What Yixin-Board shows on the move that leads to the entry: "W5", "L" or "57%". */
static char *
describe_move (const QlRapfiEntry *entry)
{
  if (entry->plies > 0)
    return g_strdup_printf ("%c%d", g_ascii_toupper (entry->label), entry->plies + 1);
  if (entry->label != '\0')
    return g_strdup_printf ("%c", entry->outcome != QL_OUTCOME_NONE ? g_ascii_toupper (entry->label)
                                                                    : entry->label);
  if (entry->bound == QL_RAPFI_BOUND_EXACT)
    return g_strdup_printf ("%d%%",
                            MIN (99, (int) (100 / (1 + exp (entry->score / QL_RAPFI_SCALE)))));
  return NULL;
}

/* Adds a move from each known position that leads to the entry's. The first of them becomes its
 * @place, and the others are transpositions that end there. */
static gboolean
add_moves (
    TreeBuilder *self, const QlRapfiEntry *entry, QlPositionKey key, Place *place, GError **error)
{
  QlRecord *record = self->reading->record;
  const int size = ql_record_get_size (record);
  const QlColor mover = ql_color_opponent (ql_position_get_turn (entry->position));
  g_autofree char *label = describe_move (entry);
  g_autoptr (GPtrArray) parents = g_ptr_array_new ();

  for (int i = ql_position_get_n_stones (entry->position) - 1; i >= 0; i--)
    {
      QlMove move = get_stone (entry->position, i);
      QlPositionKey before = key;
      Place *parent;
      QlNode node;
      int symmetry;

      if (move.color != mover)
        continue;
      ql_position_key_remove (&before, move.point, move.color);
      parent = g_hash_table_lookup (self->places,
                                    &(gint64){ ql_position_key_get_hash (&before, mover) });
      if (parent == NULL || g_ptr_array_find (parents, parent, NULL))
        continue;
      if (!ql_reading_count_node (self->reading, error))
        return FALSE;

      g_ptr_array_add (parents, parent);
      symmetry = find_symmetry (&before, parent);
      move.point = ql_symmetry_apply (move.point, size, symmetry);
      node = ql_record_append (record, parent->node, move);
      if (label != NULL)
        ql_node_text_add_point (record, parent->node, "LB", move.point, label);
      if (place->node == QL_NODE_NONE)
        *place = (Place){ place->hash, key.sums[symmetry], node };
    }
  return TRUE;
}

/* No moves are made up for a position that nothing in the database leads to. */
static QlNode
add_set_up (QlRecord *record, const QlRapfiEntry *entry)
{
  const QlNode node = ql_record_append (record, QL_NODE_ROOT, QL_NO_MOVE);
  g_autofree char *name = describe_move (entry);

  for (int i = 0; i < ql_position_get_n_stones (entry->position); i++)
    {
      const QlMove stone = get_stone (entry->position, i);

      ql_node_text_add_point (record, node, stone.color == QL_COLOR_BLACK ? "AB" : "AW",
                              stone.point, NULL);
    }
  ql_record_set_property (record, node, "PL",
                          ql_position_get_turn (entry->position) == QL_COLOR_BLACK ? "B" : "W");
  ql_record_set_property (record, node, "N", name);
  return node;
}

/* The files are sorted by rule and board. */
static gboolean
enter_board (TreeBuilder *self, const QlPosition *position, GError **error)
{
  const QlRule rule = ql_position_get_rule (position);
  const int size = ql_position_get_size (position);
  const QlRecord *record = self->reading->record;

  if (record != NULL && ql_record_get_rule (record) == rule && ql_record_get_size (record) == size)
    return TRUE;
  if (!ql_reading_begin_game (self->reading, rule, size, error))
    return FALSE;
  ql_record_set_property (self->reading->record, QL_NODE_ROOT, "RU", ql_rule_to_string (rule));
  g_hash_table_remove_all (self->places);
  remember (self,
            (Place){ ql_position_key_get_hash (&(QlPositionKey){ rule, size }, QL_COLOR_BLACK), 0,
                     QL_NODE_ROOT });
  return TRUE;
}

static gboolean
add_entry (
    const QlRapfiEntry *entry, const GError *fault, double fraction, gpointer data, GError **error)
{
  TreeBuilder *self = data;
  QlPositionKey key;
  Place place = { .node = QL_NODE_NONE };
  const Place *known;

  if (entry == NULL)
    {
      ql_reading_add_fault (self->reading, g_error_copy (fault));
      return TRUE;
    }
  if (!enter_board (self, entry->position, error))
    return FALSE;

  key = ql_position_key_from_position (entry->position);
  place.hash = ql_position_key_get_hash (&key, ql_position_get_turn (entry->position));
  known = g_hash_table_lookup (self->places, &place.hash);
  if (known != NULL)
    place = *known;
  else if (!add_moves (self, entry, key, &place, error))
    return FALSE;
  if (place.node == QL_NODE_NONE)
    {
      if (!ql_reading_count_node (self->reading, error))
        return FALSE;
      place = (Place){ place.hash, key.sums[0], add_set_up (self->reading->record, entry) };
    }
  remember (self, place);

  if (entry->comment != NULL)
    ql_node_text_set_comment (self->reading->record, place.node, entry->comment);
  if (entry->labels != NULL)
    add_labels (self->reading->record, place.node, entry->labels, find_symmetry (&key, &place));
  return TRUE;
}

gboolean
ql_rapfi_tree_read (QlReading *reading, const guchar *bytes, gsize length, GError **error)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  const QlOverrides *overrides = reading->overrides;
  gboolean is_sound;

  /* Each position states its board, and the mirror images depend on it. */
  reading->overrides = &(QlOverrides){ 0 };
  is_sound =
      ql_rapfi_db_walk (bytes, length, add_entry, &(TreeBuilder){ reading, places }, NULL, error);
  reading->overrides = overrides;
  for (guint i = 0; overrides->has_rule && i < reading->records->len; i++)
    ql_record_set_rule (reading->records->pdata[i], overrides->rule);
  return is_sound && ql_reading_check_any (reading, error);
}
