/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-merge.h"

#include "model/study/ql-transform.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-offers.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-tree.h"

#define BREAK "\n\n"

typedef struct
{
  const QlRecord *target;
  QlRecordEditor *editor;
  /* From a node to its new comment, a GString with a BREAK at each end. They are written last, or
   * Undo would keep a copy of a node's comment for each game that adds to it. */
  GHashTable *comments;
  QlMergeReport report;
} Merge;

typedef struct
{
  QlNode target;
  QlNode source;
} NodePair;

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

static void
merge_comment (Merge *self, QlNode node, const char *comment)
{
  const char *own = ql_record_get_property (self->target, node, "C");
  GString *text = g_hash_table_lookup (self->comments, GUINT_TO_POINTER (node));
  g_autofree char *paragraph = NULL;

  if (comment == NULL || *comment == '\0' || g_strcmp0 (own, comment) == 0)
    return;
  if (text == NULL)
    {
      text = g_string_new (BREAK);
      if (own != NULL && *own != '\0')
        g_string_append_printf (text, "%s" BREAK, own);
      g_hash_table_insert (self->comments, GUINT_TO_POINTER (node), text);
    }
  paragraph = g_strconcat (BREAK, comment, BREAK, NULL);
  if (strstr (text->str, paragraph) == NULL)
    g_string_append (text, paragraph + strlen (BREAK));
}

static void
write_comment (gpointer node, gpointer value, gpointer data)
{
  const Merge *self = data;
  GString *text = value;

  g_string_truncate (text, text->len - strlen (BREAK));
  ql_record_editor_set_property (self->editor, GPOINTER_TO_UINT (node), "C",
                                 text->str + strlen (BREAK));
}

/* Adds a value, unless the node has one of that kind on the same points. */
static void
merge_mark (Merge *self, QlNode node, const QlPropertyIter *mark)
{
  const gsize n_compared =
      g_str_equal (mark->name, "LB") ? strlen ("aa") : strlen (mark->value) + 1;
  g_autoptr (GPtrArray) values = g_ptr_array_new ();
  QlPropertyIter own = { ql_record_get_properties (self->target, node) };

  while (ql_property_iter_next (&own))
    if (g_str_equal (own.name, mark->name))
      {
        if (strncmp (own.value, mark->value, n_compared) == 0)
          return;
        g_ptr_array_add (values, (char *) own.value);
      }
  g_ptr_array_add (values, (char *) mark->value);
  g_ptr_array_add (values, NULL);
  ql_record_editor_set_values (self->editor, node, mark->name, (const char *const *) values->pdata);
}

/* The study's own offers stay, since no rule would allow the two sets together. */
static void
merge_offers (Merge *self, const QlRecord *source, NodePair nodes)
{
  const QlOfferList offers = ql_offers_read (source, nodes.source);
  g_autoptr (GArray) holders = ql_offers_list_nodes (source, nodes.source);

  if (offers.n_points == 0 || g_array_index (holders, QlNode, 0) != nodes.source ||
      ql_offers_read (self->target, nodes.target).n_points > 0)
    return;
  for (int i = 0; i < offers.n_points; i++)
    {
      g_autoptr (GString) value = g_string_new (QL_OFFER_PREFIX);

      ql_sgf_append_move (value, offers.points[i], ql_record_get_size (source));
      merge_mark (self, nodes.target,
                  &(QlPropertyIter){ .name = QL_PROPERTY_ACTION, .value = value->str });
    }
}

static gboolean
has_action (const QlRecord *record, QlNode node)
{
  return node != QL_NODE_NONE && ql_record_get_property (record, node, QL_PROPERTY_ACTION) != NULL;
}

static gboolean
has_any (const QlRecord *record, QlNode node, const char *const *names)
{
  QlPropertyIter iter = { ql_record_get_properties (record, node) };

  while (ql_property_iter_next (&iter))
    if (g_strv_contains (names, iter.name))
      return TRUE;
  return FALSE;
}

static void
merge_notes (Merge *self, const QlRecord *source, NodePair nodes)
{
  static const char *const marks[] = { "AR", "CR", "LB", "LN", "MA", "SL", "SQ", "TR", NULL };
  /* A node has one of each group at most, and the study's own stays. */
  static const char *const groups[][5] = {
    { "BM", "DO", "IT", "TE" }, { "DM", "GB", "GW", "UC" }, { "HO" }, { "N" }, { "V" },
  };
  QlPropertyIter iter = { ql_record_get_properties (source, nodes.source) };

  merge_comment (self, nodes.target, ql_record_get_property (source, nodes.source, "C"));
  if (has_action (source, nodes.source) ||
      has_action (source, ql_record_get_first_child (source, nodes.source)))
    merge_offers (self, source, nodes);
  while (ql_property_iter_next (&iter))
    {
      if (g_strv_contains (marks, iter.name))
        merge_mark (self, nodes.target, &iter);
      for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
        if (g_strv_contains (groups[i], iter.name) &&
            !has_any (self->target, nodes.target, groups[i]))
          ql_record_editor_set_property (self->editor, nodes.target, iter.name, iter.value);
    }
}

static gboolean
next_set_up (QlPropertyIter *iter)
{
  while (ql_property_iter_next (iter))
    if (ql_sgf_is_set_up (iter->name, &(QlColor){ 0 }) || g_str_equal (iter->name, "PL"))
      return TRUE;
  return FALSE;
}

static gboolean
have_same_set_up (const char *properties, const char *others)
{
  QlPropertyIter a = { properties };
  QlPropertyIter b = { others };

  while (next_set_up (&a))
    if (!next_set_up (&b) || !g_str_equal (a.name, b.name) || !g_str_equal (a.value, b.value))
      return FALSE;
  return !next_set_up (&b);
}

static gboolean
is_only_notes (const QlRecord *record, QlNode node)
{
  return ql_record_get_move (record, node).point == QL_POINT_NONE &&
         have_same_set_up (ql_record_get_properties (record, node), NULL);
}

/* The node after *@fork with @move and the set-up in @properties, or QL_NODE_NONE. *@fork goes on
 * past the comments that stand in nodes of their own. */
static QlNode
find_match (const QlRecord *record, QlNode *fork, QlMove move, const char *properties)
{
  for (;;)
    {
      const QlNode next = ql_tree_get_next (record, *fork);

      for (QlNode node = QL_NODE_NONE;
           (node = ql_tree_get_branch (record, *fork, node)) != QL_NODE_NONE;)
        if (ql_record_get_move (record, node).point == move.point &&
            ql_record_get_move (record, node).color == move.color &&
            have_same_set_up (ql_record_get_properties (record, node), properties))
          return node;
      if (next == QL_NODE_NONE || !is_only_notes (record, next))
        return QL_NODE_NONE;
      *fork = next;
    }
}

static void
merge_tree (Merge *self, const QlRecord *source)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (NodePair));

  g_array_append_vals (pending, &(NodePair){ QL_NODE_ROOT, QL_NODE_ROOT }, 1);
  while (pending->len > 0)
    {
      const NodePair nodes = g_array_index (pending, NodePair, pending->len - 1);

      g_array_set_size (pending, pending->len - 1);
      merge_notes (self, source, nodes);
      for (QlNode node = QL_NODE_NONE;
           (node = ql_tree_get_branch (source, nodes.source, node)) != QL_NODE_NONE;)
        {
          QlNode fork = nodes.target;
          QlNode match = find_match (self->target, &fork, ql_record_get_move (source, node),
                                     ql_record_get_properties (source, node));

          if (match == QL_NODE_NONE && is_only_notes (source, node))
            match = fork;
          if (match != QL_NODE_NONE)
            g_array_append_vals (pending, &(NodePair){ match, node }, 1);
          else
            self->report.n_moves += ql_record_editor_graft (self->editor, fork, source, node);
        }
    }
}

/* How many moves of @source's main line the study has, under @symmetry. */
static int
count_shared_moves (const QlRecord *target, const QlRecord *source, int symmetry)
{
  QlNode fork = QL_NODE_ROOT;
  int n_moves = 0;

  for (QlNode node = QL_NODE_ROOT; (node = ql_tree_get_next (source, node)) != QL_NODE_NONE;)
    {
      QlMove move = ql_record_get_move (source, node);

      if (is_only_notes (source, node))
        continue;
      move.point = ql_transform_point (move.point, ql_record_get_size (source), symmetry);
      fork = find_match (target, &fork, move, NULL);
      if (fork == QL_NODE_NONE)
        break;
      n_moves++;
    }
  return n_moves;
}

/* -1 if @source does not start from the same position under any. */
static int
choose_symmetry (const QlRecord *target, const QlRecord *source)
{
  g_autoptr (QlPosition) start = ql_line_replay_to (target, QL_NODE_ROOT, NULL);
  g_autoptr (QlPosition) other = ql_line_replay_to (source, QL_NODE_ROOT, NULL);
  int best = -1;
  int most = -1;

  if (start == NULL || other == NULL ||
      ql_position_get_turn (start) != ql_position_get_turn (other))
    return -1;
  for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
    {
      const int n_moves = ql_symmetry_maps (symmetry, other, start)
                              ? count_shared_moves (target, source, symmetry)
                              : -1;

      if (n_moves > most)
        {
          most = n_moves;
          best = symmetry;
        }
    }
  return best;
}

static void
append_text (GString *text, const char *separator, const char *more)
{
  if (more != NULL && *more != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", more);
}

/* Moves what the root says of a game to its end, where it tells that game from the others. */
static void
sign_game (QlRecord *game)
{
  static const char *const details[] = { "EV", "DT", "RE" };
  const QlNode end = ql_tree_get_end (game, QL_NODE_ROOT);
  g_autoptr (GString) signature = g_string_new (ql_record_get_property (game, QL_NODE_ROOT, "PB"));
  g_autoptr (GString) comment = g_string_new (ql_record_get_property (game, end, "C"));

  append_text (signature, " – ", ql_record_get_property (game, QL_NODE_ROOT, "PW"));
  if (signature->len == 0 || end == QL_NODE_ROOT)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    append_text (signature, ", ", ql_record_get_property (game, QL_NODE_ROOT, details[i]));
  append_text (comment, BREAK, signature->str);
  append_text (comment, BREAK, ql_record_get_property (game, QL_NODE_ROOT, "C"));
  ql_record_set_property (game, QL_NODE_ROOT, "C", NULL);
  ql_record_set_property (game, end, "C", comment->str);
}

static void
merge_record (Merge *self, const QlRecord *record)
{
  const int symmetry = choose_symmetry (self->target, record);
  g_autoptr (QlRecord) source = ql_record_copy (record);

  self->report.n_skipped += symmetry < 0;
  if (symmetry < 0)
    return;
  ql_transform_record (source, symmetry);
  sign_game (source);
  merge_tree (self, source);
}

static void
note_edit (QlMergeReport *report)
{
  report->has_changed = TRUE;
}

QlMergeReport
ql_merge_records (QlStudy *study, const GPtrArray *records)
{
  g_autoptr (GHashTable) comments = g_hash_table_new_full (NULL, NULL, NULL, free_string);
  Merge merge = { ql_study_get_record (study), ql_study_begin_edit (study), comments };
  const gboolean was_blank = ql_tree_get_next (merge.target, QL_NODE_ROOT) == QL_NODE_NONE &&
                             !ql_tree_has_set_up (merge.target, QL_NODE_ROOT);
  const gulong handler =
      g_signal_connect_swapped (study, "edited", G_CALLBACK (note_edit), &merge.report);

  for (guint i = 0; i < records->len; i++)
    merge_record (&merge, records->pdata[i]);
  g_hash_table_foreach (comments, write_comment, &merge);
  if (was_blank && merge.report.n_moves > 0)
    ql_record_editor_set_rule (merge.editor, ql_record_get_rule (records->pdata[0]));
  ql_study_end_edit (study, ql_study_get_node (study));
  g_signal_handler_disconnect (study, handler);
  return merge.report;
}
