/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/files/ql-losses.h"

#include <glib/gi18n.h>

#include "records/tree/ql-format.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-tree.h"

static const struct
{
  QlLosses loss;
  const char *word;
  const char *label;
} kinds[] = {
  { QL_LOSS_GAMES, "games", NC_ ("left out", "the games after the first") },
  { QL_LOSS_VARIATIONS, "variations", NC_ ("left out", "variations") },
  { QL_LOSS_COMMENTS, "comments", NC_ ("left out", "comments") },
  { QL_LOSS_MARKS, "marks", NC_ ("left out", "marks") },
  { QL_LOSS_SET_UP, "set-up", NC_ ("left out", "which stones were set up") },
  { QL_LOSS_SIZE, "size", NC_ ("left out", "the board size") },
  { QL_LOSS_RULE, "rule", NC_ ("left out", "the rule") },
  { QL_LOSS_DETAILS, "details", NC_ ("left out", "details such as players and result") },
};

static QlLosses
classify_property (const char *name, QlExportFormat format)
{
  static const char *const about_the_file[] = {
    "AP", "CA", "FF", "GM", "PL", "RU", "ST", "SZ", NULL
  };
  static const char *const comments[] = { "C", "GC", "N", NULL };
  static const char *const marks[] = { "AR", "BM", "CR", "DO", "HO", "IT", "LB",
                                       "LN", "MA", "SQ", "TE", "TR", NULL };
  static const char *const in_renlib[] = { "C", "HO", "LB", NULL };
  QlColor color;

  if (g_strv_contains (about_the_file, name) ||
      (format == QL_EXPORT_RENLIB && g_strv_contains (in_renlib, name)) ||
      (format == QL_EXPORT_PSQ && strcmp (name, QL_PROPERTY_MOVE_TIME) == 0))
    return 0;
  if (g_strv_contains (comments, name))
    return QL_LOSS_COMMENTS;
  if (g_strv_contains (marks, name))
    return QL_LOSS_MARKS;
  return ql_sgf_is_set_up (name, &color) ? QL_LOSS_SET_UP : QL_LOSS_DETAILS;
}

static QlLosses
find_on_node (const QlRecord *record, QlNode node, QlExportFormat format)
{
  QlPropertyIter iter = { ql_record_get_properties (record, node) };
  QlLosses losses = 0;

  while (ql_property_iter_next (&iter))
    if (iter.value[strspn (iter.value, " ")] != '\0')
      losses |= classify_property (iter.name, format);
  return losses;
}

/* The games become one tree, and its root has none of their comments. */
static QlLosses
find_in_library (QlRecord *const *records, guint n_records)
{
  QlLosses losses = 0;

  for (guint i = 0; i < n_records; i++)
    {
      if (ql_record_get_rule (records[i]) != QL_RULE_RENJU)
        losses |= QL_LOSS_RULE;
      if (n_records > 1 && ql_record_get_property (records[i], QL_NODE_ROOT, "C") != NULL)
        losses |= QL_LOSS_COMMENTS;
      for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE; node = ql_tree_walk (records[i], node))
        losses |= find_on_node (records[i], node, QL_EXPORT_RENLIB);
    }
  return losses;
}

static QlLosses
find_on_main_line (const QlRecord *record, QlExportFormat format)
{
  QlLosses losses = 0;

  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE;
       node = ql_record_get_first_child (record, node))
    {
      if (ql_record_get_next_sibling (record, node) != QL_NODE_NONE)
        losses |= QL_LOSS_VARIATIONS;
      losses |= find_on_node (record, node, format);
    }
  return losses;
}

QlLosses
ql_losses_find (QlExportFormat format, QlRecord *const *records, guint n_records)
{
  QlLosses losses = n_records > 1 ? QL_LOSS_GAMES : 0;

  if (format == QL_EXPORT_SGF)
    return 0;
  if (format == QL_EXPORT_RENLIB)
    return find_in_library (records, n_records);
  if (format == QL_EXPORT_SVG || format == QL_EXPORT_PNG)
    return losses;

  if (ql_record_get_rule (records[0]) != QL_RULE_FREESTYLE)
    losses |= QL_LOSS_RULE;
  if (format == QL_EXPORT_MOVES && ql_record_get_size (records[0]) != QL_DEFAULT_SIZE)
    losses |= QL_LOSS_SIZE;
  return losses | find_on_main_line (records[0], format);
}

char *
ql_losses_describe (QlLosses losses)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (losses & kinds[i].loss)
      g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("between items", ", ") : "",
                              g_dpgettext2 (NULL, "left out", kinds[i].label));
  /* Translators: a list follows, such as "variations, comments". */
  return losses != 0 ? g_strdup_printf (_ ("This format leaves out: %s"), list->str) : NULL;
}

GStrv
ql_losses_list (QlLosses losses)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (losses & kinds[i].loss)
      g_strv_builder_add (words, kinds[i].word);
  return g_strv_builder_end (words);
}
