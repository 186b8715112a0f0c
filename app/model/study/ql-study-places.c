/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-study-places.h"

#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

/* NULL for a study that cannot be opened again. */
static char *
dup_key (const QlStudyInfo *info)
{
  if (info->id != NULL || info->origin.uri == NULL)
    return g_strdup (info->id);
  return g_strdup_printf ("%u %s", info->origin.index, info->origin.uri);
}

QlStudyPlaces *
ql_study_places_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
}

void
ql_study_places_remember (QlStudyPlaces *self, const QlStudyInfo *info, QlStudy *study)
{
  const QlRecord *record = ql_study_get_record (study);
  g_autoptr (GArray) path = ql_line_list_path (record, ql_study_get_node (study));
  char *key = dup_key (info);
  GArray *moves;

  if (key == NULL)
    return;
  /* Moves are kept and not nodes, which are numbered anew when a study is read. */
  moves = g_array_new (FALSE, FALSE, sizeof (QlMove));
  for (guint i = 1; i < path->len; i++)
    {
      const QlNode node = g_array_index (path, QlNode, i);
      const QlMove move = ql_record_get_move (record, node);

      if (ql_tree_has_set_up (record, node))
        break;
      if (ql_tree_shows (record, node))
        g_array_append_val (moves, move);
    }
  g_hash_table_insert (self, key, moves);
}

/* The study may have changed meanwhile, so this goes only as far as it still has the line. */
gboolean
ql_study_places_restore (QlStudyPlaces *self, const QlStudyInfo *info, QlStudy *study)
{
  g_autofree char *key = dup_key (info);
  const GArray *moves = key != NULL ? g_hash_table_lookup (self, key) : NULL;
  const QlRecord *record = ql_study_get_record (study);
  guint n_own = 0;
  QlNode node = QL_NODE_ROOT;

  if (moves == NULL)
    return FALSE;
  for (QlNode next;
       n_own < moves->len &&
       (next = ql_tree_find_branch (record, node, g_array_index (moves, QlMove, n_own))) !=
           QL_NODE_NONE;
       n_own++)
    node = next;
  ql_study_go_to (study, node);
  for (guint i = n_own; i < moves->len; i++)
    {
      g_autoptr (GArray) replies = ql_transpositions_list_replies (
          record, ql_study_get_position (study), ql_study_get_transpositions (study), FALSE);
      const QlMove *move = &g_array_index (moves, QlMove, i);

      if (ql_replies_lookup (replies, move->point) == NULL)
        break;
      ql_study_visit (study, ql_study_get_node (study), move, 1);
    }
  return TRUE;
}
