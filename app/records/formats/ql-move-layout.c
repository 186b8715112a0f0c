/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-move-layout.h"

#define MIN_RUN_MOVES 3
#define MIN_RUN_LINES 3

/* The text between move @index and the one before it. */
static QlStretch
get_gap (const QlMoveScanner *list, guint index)
{
  return (QlStretch){ g_array_index (list->places, QlStretch, index - 1).end,
                      g_array_index (list->places, QlStretch, index).start };
}

static int
count_bytes (QlStretch stretch, const char *set)
{
  int count = 0;

  for (const char *at = stretch.start; at < stretch.end; at++)
    count += strchr (set, *at) != NULL;
  return count;
}

guint
ql_move_layout_find_next_line (const QlMoveScanner *list, guint first)
{
  guint index = first + 1;

  while (index < list->points->len && count_bytes (get_gap (list, index), "\n") == 0)
    index++;
  return index;
}

/* A word such as "?" or "--", which people write for a move that they do not know. */
static gboolean
has_placeholder (QlStretch gap)
{
  static const char *const placeholders[] = { "?", "??", "???", "--", "...", "_", "__", "-", NULL };
  g_autofree char *text = g_strndup (gap.start, gap.end - gap.start);
  g_auto (GStrv) words = NULL;

  if (strchr (text, '#') != NULL)
    return FALSE;
  words = g_strsplit_set (text, " \t\n,;|\"", -1);
  /* The first word clings to the move before it, and the last to the one after. */
  for (guint i = 1; words[0] != NULL && words[i] != NULL && words[i + 1] != NULL; i++)
    if (g_strv_contains (placeholders, words[i]) &&
        (strcmp (words[i], "-") != 0 || count_bytes (gap, ",;|") >= 2))
      return TRUE;
  return FALSE;
}

/* A gap that is unlike the others: a placeholder, or an empty cell. */
static guint
find_odd_gap (const QlMoveScanner *list)
{
  guint first_placeholder = 0;
  guint first_empty_cell = 0;
  guint n_placeholders = 0;
  gboolean has_single_delimiter = FALSE;

  for (guint i = 1; i < list->points->len; i++)
    {
      const QlStretch gap = get_gap (list, i);
      const int n_delimiters = count_bytes (gap, "\n") == 0
                                   ? MAX (count_bytes (gap, ",;|"), count_bytes (gap, "\t"))
                                   : 0;

      if (count_bytes (gap, "?-._") > 0 && has_placeholder (gap) && n_placeholders++ == 0)
        first_placeholder = i;
      if (n_delimiters > 1 && first_empty_cell == 0)
        first_empty_cell = i;
      has_single_delimiter |= n_delimiters == 1;
    }

  if (n_placeholders > 0 && (n_placeholders == 1 || 3 * n_placeholders < list->points->len))
    return first_placeholder;
  return has_single_delimiter || list->points->len == 2 ? first_empty_cell : 0;
}

/* In a table of pairs, a row of one move that is not the last. It counts if such rows are the few,
 * or if it has an empty cell where the full rows have none. */
static guint
find_short_row (const QlMoveScanner *list)
{
  guint first_short = 0;
  guint n_short = 0;
  guint n_pairs = 0;
  gboolean has_empty_cell = FALSE;
  gboolean has_plain_pair = FALSE;

  for (guint first = 0, next; first < list->points->len; first = next)
    {
      gboolean ends_in_delimiter;

      next = ql_move_layout_find_next_line (list, first);
      if (next - first > 2)
        return 0;
      n_pairs += next - first == 2;
      if (next == list->points->len)
        break;

      ends_in_delimiter = count_bytes (get_gap (list, next), ",;") > 0;
      has_plain_pair |= next - first == 2 && !ends_in_delimiter;
      has_empty_cell |= next - first == 1 && ends_in_delimiter;
      if (next - first == 1 && n_short++ == 0)
        first_short = MAX (first, 1);
    }
  return n_pairs > n_short || (has_empty_cell && has_plain_pair) ? first_short : 0;
}

/* The cells before move @index on its line. */
static int
count_cells_before (const QlMoveScanner *list, guint index)
{
  const char *move = g_array_index (list->places, QlStretch, index).start;
  const char *line = move;

  while (line > list->text && line[-1] != '\n')
    line--;
  return count_bytes ((QlStretch){ line, move }, ",;|\t");
}

/* In a table of pairs, a last row whose only move stands in White's column. */
static guint
find_lone_reply (const QlMoveScanner *list)
{
  const guint last = list->points->len - 1;

  return list->points->len > 2 && ql_move_layout_find_next_line (list, 0) == 2 &&
                 count_bytes (get_gap (list, last), "\n") > 0 &&
                 count_cells_before (list, last) > count_cells_before (list, 0)
             ? last
             : 0;
}

/* After the last number, no other can show that a move is missing. */
static guint
find_uncounted_placeholder (const QlMoveScanner *list)
{
  const guint index = list->n_counted;

  return index > 0 && index % 2 == 0 && index < list->points->len &&
                 has_placeholder (get_gap (list, index))
             ? index
             : 0;
}

guint
ql_move_layout_find_gap (const QlMoveScanner *list)
{
  guint index;

  if (list->allows_choices)
    return 0;
  index = list->is_numbered ? find_uncounted_placeholder (list) : find_odd_gap (list);
  if (index == 0 && !list->is_numbered)
    index = find_short_row (list);
  return index != 0 ? index : find_lone_reply (list);
}

gboolean
ql_move_layout_has_game_per_line (const QlMoveScanner *list)
{
  const QlPoint *points = (const QlPoint *) (gpointer) list->points->data;
  guint n_lines = 0;

  for (guint first = 0, next; first < list->points->len; first = next, n_lines++)
    {
      next = ql_move_layout_find_next_line (list, first);
      if (points[first] != points[0] || points[0] == QL_POINT_PASS || next - first < 2)
        return FALSE;
    }
  return n_lines > 1;
}

gboolean
ql_move_layout_may_have_game_per_line (const QlMoveScanner *list)
{
  const QlStretch *places = (const QlStretch *) (gpointer) list->places->data;
  gssize narrowest = G_MAXSSIZE;
  gssize widest = 0;
  gboolean counts_differ = FALSE;
  guint n_lines = 0;

  for (guint first = 0, next, count = 0; first < list->points->len; first = next, n_lines++)
    {
      next = ql_move_layout_find_next_line (list, first);
      if (next - first < MIN_RUN_MOVES || places[first].end != places[first + 1].start)
        return FALSE;
      widest = MAX (widest, places[next - 1].end - places[first].start);
      if (next == list->points->len)
        continue;
      narrowest = MIN (narrowest, places[next - 1].end - places[first].start);
      counts_differ |= count != 0 && count != next - first;
      count = next - first;
    }
  /* Wrapping leaves a line less than one move short. */
  return n_lines >= MIN_RUN_LINES && counts_differ && widest - narrowest >= (gssize) strlen ("j10");
}
