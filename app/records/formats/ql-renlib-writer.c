/* SPDX-License-Identifier: GPL-3.0-or-later */

/* In a library every node is a move, and no two siblings are the same move. So the records are
 * first merged into a tree of that form. */

#include "config.h"

#include "records/formats/ql-renlib-writer.h"

#include <glib/gi18n.h>

#include "records/formats/ql-node-text.h"
#include "records/formats/ql-renlib.h"
#include "records/formats/ql-sequence.h"
#include "records/text/ql-charset.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-tree.h"

#define MAX_TITLE_BYTES 80
#define VERSION_AND_PADDING "\3\4\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"

typedef struct
{
  QlRecord *tree;
  GHashTable *comments; /* from a node of @tree to a GString */
  GString *bytes;
  GString *all_text;   /* as the reader gathers it to choose a character set */
  const char *charset; /* NULL for UTF-8 */
} Library;

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

static QlColor
get_turn (const QlRecord *tree, QlNode node)
{
  return ql_record_get_move (tree, node).color == QL_COLOR_BLACK ? QL_COLOR_WHITE : QL_COLOR_BLACK;
}

static QlNode
add_move (QlRecord *tree, QlNode parent, QlPoint point)
{
  const QlMove move = { point, get_turn (tree, parent) };
  const QlNode child = ql_record_find_child (tree, parent, move);

  return child != QL_NODE_NONE ? child : ql_record_append (tree, parent, move);
}

static void
add_comment (Library *self, QlNode node, const char *text)
{
  GString *comment = g_hash_table_lookup (self->comments, GUINT_TO_POINTER (node));

  if (comment == NULL)
    g_hash_table_insert (self->comments, GUINT_TO_POINTER (node), g_string_new (text));
  else if (!g_str_has_suffix (comment->str + comment->len - MIN (comment->len, strlen (text)),
                              text))
    g_string_append (g_string_append_c (comment, '\n'), text);
}

/* The point of a value of LB, or QL_POINT_NONE. */
static QlPoint
parse_label (const char *value)
{
  const char letters[] = { value[0], value[0] != '\0' ? value[1] : '\0', '\0' };

  return letters[1] != '\0' && value[2] == ':' && ql_sgf_parse_move (letters, QL_RENLIB_SIZE) >= 0
             ? ql_sgf_parse_move (letters, QL_RENLIB_SIZE)
             : QL_POINT_NONE;
}

static void
add_notes (Library *self, QlNode target, const char *properties, gboolean with_comment)
{
  for (QlPropertyIter iter = { properties }; ql_property_iter_next (&iter);)
    if (strcmp (iter.name, "C") == 0 && with_comment)
      add_comment (self, target, iter.value);
    else if (strcmp (iter.name, "HO") == 0)
      ql_record_set_property (self->tree, target, "HO", "1");
    else if (strcmp (iter.name, "LB") == 0 && parse_label (iter.value) != QL_POINT_NONE)
      {
        g_autofree char *text = g_strdup (iter.value + 3);

        ql_node_text_add_point (self->tree, target, "LB", parse_label (iter.value),
                                g_strdelimit (text, (char[]){ QL_LITERAL_COLON, 0 }, ':'));
      }
}

/* Where @node of @record goes in the tree, given where its parent went; QL_NODE_NONE on failure. */
static QlNode
add_node (Library *self, const QlRecord *record, QlNode node, QlNode target, GError **error)
{
  const QlMove move = ql_record_get_move (record, node);

  if (ql_tree_has_set_up (record, node))
    {
      g_autoptr (GArray) moves = ql_sequence_list (record, node, error);

      target = moves != NULL ? QL_NODE_ROOT : QL_NODE_NONE;
      for (guint i = 0; moves != NULL && i < moves->len; i++)
        target = add_move (self->tree, target, g_array_index (moves, QlSequenceMove, i).point);
      return target;
    }
  if (move.point == QL_POINT_NONE)
    return target;
  if (move.color == get_turn (self->tree, target))
    return add_move (self->tree, target, move.point);
  ql_sequence_refuse (error);
  return QL_NODE_NONE;
}

/* What is said of one game among several would be out of place at the root of them all. */
static gboolean
add_record (Library *self, const QlRecord *record, gboolean is_alone, GError **error)
{
  g_autofree QlNode *targets = g_new0 (QlNode, ql_record_get_n_nodes (record));

  if (ql_record_get_size (record) != QL_RENLIB_SIZE)
    return ql_format_refuse (error, _ ("A RenLib library can hold only a board of 15 × 15"));
  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE; node = ql_tree_walk (record, node))
    {
      const QlNode parent = node != QL_NODE_ROOT ? ql_record_get_parent (record, node) : node;

      targets[node] = add_node (self, record, node, targets[parent], error);
      if (targets[node] == QL_NODE_NONE)
        return FALSE;
      add_notes (self, targets[node], ql_record_get_properties (record, node),
                 is_alone || node != QL_NODE_ROOT);
    }
  return TRUE;
}

/* A comment is a title, a backspace and a body. Its first line is the title, if that is short. */
static void
write_string (Library *self, const char *text, gboolean is_comment)
{
  g_autofree char *converted = self->charset != NULL && !g_str_is_ascii (text)
                                   ? g_convert (text, -1, self->charset, "UTF-8", NULL, NULL, NULL)
                                   : NULL;
  gboolean is_in_title = is_comment && strcspn (text, "\n") <= MAX_TITLE_BYTES;

  g_string_append_printf (self->all_text, "%s%s\1", is_comment && !is_in_title ? "\n" : "", text);
  if (is_comment && !is_in_title)
    g_string_append_c (self->bytes, '\b');
  for (const char *at = converted != NULL ? converted : text; *at != '\0'; at++)
    if (*at == '\n')
      {
        g_string_append (self->bytes, is_in_title ? "\b" : "\r\n");
        is_in_title = FALSE;
      }
    else
      g_string_append_c (self->bytes, *at);
  g_string_append_len (self->bytes, "\0", 2 - self->bytes->len % 2);
}

static void
write_node (
    Library *self, QlPoint point, QlRenlibFlags flags, const char *comment, const char *label)
{
  g_autofree char *bare_label = g_strdup (label);

  g_string_append_c (self->bytes, point < 0 ? 0
                                            : (QL_RENLIB_SIZE - 1 - ql_point_row (point)) << 4 |
                                                  (ql_point_column (point) + 1));
  g_string_append_c (self->bytes, flags | (comment != NULL ? QL_RENLIB_COMMENT : 0) |
                                      (label != NULL ? QL_RENLIB_EXTENDED : 0));
  if (label != NULL)
    g_string_append_len (self->bytes, "\0\1", 2);
  if (comment != NULL)
    write_string (self, comment, TRUE);
  if (label != NULL)
    write_string (self, g_strdelimit (bare_label, (char[]){ QL_LITERAL_COLON, 0 }, ':'), FALSE);
}

/* A label is kept on the move that it names. Where there is no such move, it gets a node that is
 * marked as none, which here has no colour. */
static void
add_label_nodes (QlRecord *tree)
{
  const guint n_nodes = ql_record_get_n_nodes (tree);

  for (QlNode node = 0; node < n_nodes; node++)
    for (QlPropertyIter iter = { ql_record_get_properties (tree, node) };
         ql_property_iter_next (&iter);)
      if (strcmp (iter.name, "LB") == 0 &&
          ql_record_find_child (tree, node,
                                (QlMove){ parse_label (iter.value), get_turn (tree, node) }) ==
              QL_NODE_NONE)
        ql_record_append (tree, node, (QlMove){ parse_label (iter.value), QL_COLOR_NONE });
}

static const char *
find_label (const QlRecord *tree, QlNode node)
{
  QlPropertyIter iter = { ql_record_get_properties (tree, ql_record_get_parent (tree, node)) };

  while (ql_property_iter_next (&iter))
    if (strcmp (iter.name, "LB") == 0 &&
        parse_label (iter.value) == ql_record_get_move (tree, node).point)
      return iter.value + 3;
  return NULL;
}

static void
write_tree (Library *self)
{
  const QlRecord *tree = self->tree;

  g_string_assign (self->bytes, QL_RENLIB_MAGIC VERSION_AND_PADDING);
  g_string_truncate (self->all_text, 0);
  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE; node = ql_tree_walk (tree, node))
    {
      const QlMove move = ql_record_get_move (tree, node);
      const GString *comment = g_hash_table_lookup (self->comments, GUINT_TO_POINTER (node));
      QlRenlibFlags flags = 0;

      if (ql_record_get_first_child (tree, node) == QL_NODE_NONE)
        flags |= QL_RENLIB_LEAF;
      if (ql_record_get_next_sibling (tree, node) != QL_NODE_NONE)
        flags |= QL_RENLIB_SIBLING;
      if (ql_record_get_property (tree, node, "HO") != NULL)
        flags |= QL_RENLIB_MARKED;
      if (node != QL_NODE_ROOT && move.color == QL_COLOR_NONE)
        flags |= QL_RENLIB_NO_MOVE;
      write_node (self, move.point, flags, comment != NULL ? comment->str : NULL,
                  node != QL_NODE_ROOT ? find_label (tree, node) : NULL);
    }
}

/* RenLib shows text in the code page of the reader's Windows. The file cannot name one, so only a
 * page that will be recognised again is used. */
static const char *
choose_charset (const char *text)
{
  static const char *const pages[] = { "CP1252", "CP1251", "CP932", "GBK", "CP950" };

  for (gsize i = 0; i < G_N_ELEMENTS (pages) && !g_str_is_ascii (text); i++)
    {
      g_autofree char *bytes = g_convert (text, -1, pages[i], "UTF-8", NULL, NULL, NULL);
      g_autofree char *again = bytes != NULL ? ql_charset_decode (bytes) : NULL;

      if (g_strcmp0 (again, text) == 0)
        return pages[i];
    }
  return NULL;
}

GBytes *
ql_renlib_write (QlRecord *const *records, guint n_records, GError **error)
{
  g_autoptr (QlRecord) tree = ql_record_new (QL_RULE_RENJU, QL_RENLIB_SIZE, NULL);
  g_autoptr (GHashTable) comments = g_hash_table_new_full (NULL, NULL, NULL, free_string);
  g_autoptr (GString) all_text = g_string_new (NULL);
  Library library = { tree, comments, NULL, all_text };

  for (guint i = 0; i < n_records; i++)
    if (!add_record (&library, records[i], n_records == 1, error))
      {
        if (n_records > 1)
          g_prefix_error (error, _ ("Game %u: "), i + 1);
        return NULL;
      }
  add_label_nodes (tree);

  library.bytes = g_string_new (NULL);
  write_tree (&library);
  library.charset = choose_charset (all_text->str);
  if (library.charset != NULL)
    write_tree (&library);
  return g_string_free_to_bytes (library.bytes);
}
