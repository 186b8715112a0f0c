/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-move-list.h"

#include <glib/gi18n.h>

#include "records/formats/ql-move-layout.h"
#include "records/formats/ql-sequence.h"
#include "records/text/ql-text.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-verdict.h"

/* Returns 0, with @error set, where the columns can be read in two ways. */
static int
infer_size (const GArray *points, GError **error)
{
  static const int usual[] = { QL_DEFAULT_SIZE, 19, 20 };
  gboolean has_i = FALSE;
  int columns = 0;
  int rows = 0;

  for (guint i = 0; i < points->len; i++)
    {
      const QlPoint point = g_array_index (points, QlPoint, i);

      if (point == QL_POINT_PASS)
        continue;
      /* No board has it, so the game ends there. */
      if (MAX (ql_point_column (point), ql_point_row (point)) >= QL_MAX_SIZE)
        break;
      has_i |= ql_point_column (point) == 'i' - 'a';
      columns = MAX (columns, ql_point_column (point) + 1);
      rows = MAX (rows, ql_point_row (point) + 1);
    }

  if (columns == QL_DEFAULT_SIZE + 1 && rows <= QL_DEFAULT_SIZE && !has_i)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                           _ ("The moves use column p but never i, so they may skip i as in Go. If "
                              "they do not, give the board size"));
      return 0;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    if (MAX (columns, rows) <= usual[i])
      return usual[i];
  return QL_MAX_SIZE;
}

/* The size that a first line such as "# 19x19" states, or 0. */
static int
find_stated_size (const char *text)
{
  char *rest = NULL;
  const guint64 side = *text == '#' ? g_ascii_strtoull (text + 1, &rest, 10) : 0;

  if (side < QL_MIN_SIZE || side > QL_MAX_SIZE || g_ascii_tolower (*rest) != 'x')
    return 0;
  return g_ascii_strtoull (rest + 1, NULL, 10) == side ? side : 0;
}

int
ql_move_list_choose_size (const QlOverrides *overrides,
                          const char *text,
                          const GArray *points,
                          GError **error)
{
  const int size = overrides->size != 0 ? overrides->size : find_stated_size (text);

  if (size != 0)
    return size;
  /* Renju is seldom played on another board, so a move beyond this one is more likely a slip. */
  return overrides->has_rule && overrides->rule == QL_RULE_RENJU ? QL_DEFAULT_SIZE
                                                                 : infer_size (points, error);
}

gboolean
ql_move_list_add_moves (
    QlReading *reading, const QlMoveScanner *list, guint first, guint end, GError **error)
{
  for (guint i = first; i < end; i++)
    if (!ql_reading_add_move (reading, g_array_index (list->points, QlPoint, i), error))
      return FALSE;
  return TRUE;
}

gboolean
ql_move_list_check (const QlReading *reading, GError **error)
{
  return reading->goes_on || ql_line_find_fault (reading->record, error) == QL_NODE_NONE;
}

static gboolean
add_games (QlReading *reading,
           const QlMoveScanner *list,
           const char *text,
           gboolean is_file,
           GError **error)
{
  const gboolean by_line = is_file && ql_move_layout_has_game_per_line (list);
  const int size = is_file
                       ? ql_move_list_choose_size (reading->overrides, text, list->points, error)
                       : QL_DEFAULT_SIZE;
  guint first = 0;

  do
    {
      const guint end = by_line ? ql_move_layout_find_next_line (list, first) : list->points->len;

      if (size == 0 || !ql_reading_begin_game (reading, QL_RULE_FREESTYLE, size, error) ||
          !ql_move_list_add_moves (reading, list, first, end, error))
        return FALSE;
      first = end;
    }
  while (first < list->points->len);

  ql_verdict_write ((QlVerdict){ list->stated, QL_ENDING_STATED }, reading->record);
  return TRUE;
}

/* After a failure, @list holds the moves before the doubt. */
static gboolean
check_layout (QlMoveScanner *list, GError **error)
{
  guint doubt;

  if (ql_move_layout_has_game_per_line (list))
    return TRUE;
  if (ql_move_layout_may_have_game_per_line (list))
    {
      doubt = ql_move_layout_find_next_line (list, 0);
      ql_format_refuse (error, _ ("This line may be a game of its own. If the game goes on here, "
                                  "join the lines"));
    }
  else if ((doubt = ql_move_layout_find_gap (list)) != 0)
    ql_format_refuse (error,
                      _ ("A move seems to be missing here, which would give the later stones "
                         "the wrong colour. Add it, or write “pass”"));
  else
    return TRUE;

  list->at = g_array_index (list->places, QlStretch, doubt).start;
  g_array_set_size (list->points, doubt);
  list->stated = QL_OUTCOME_NONE;
  return FALSE;
}

static gboolean
read_list (QlReading *reading, const char *text, gboolean is_file, GError **error)
{
  g_auto (QlMoveScanner) list = ql_move_scanner_start (text);

  if (is_file)
    ql_move_scanner_skip_title (&list);
  if (!ql_move_scanner_read (&list, error) || !check_layout (&list, error))
    {
      ql_format_locate_error (error, text, list.at);
      add_games (reading, &list, text, is_file, NULL);
      return FALSE;
    }
  if (is_file && list.points->len == 0)
    return ql_format_refuse (error, _ ("There is no game here"));
  return add_games (reading, &list, text, is_file, error);
}

QlRecord *
ql_move_list_parse (const char *text, const QlOverrides *overrides, GError **error)
{
  g_auto (QlReading) reading = ql_reading_start (overrides);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = ql_text_fold (valid);

  return read_list (&reading, folded, FALSE, error) ? g_ptr_array_steal_index (reading.records, 0)
                                                    : NULL;
}

gboolean
ql_move_list_read (QlReading *reading, const char *text, GError **error)
{
  return read_list (reading, text, TRUE, error);
}

char *
ql_move_list_write (const QlRecord *record, QlNode end, GError **error)
{
  g_autoptr (GArray) moves = ql_sequence_list (record, end, error);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (QlPoint));
  const int size = ql_record_get_size (record);
  GString *list;
  char text[QL_POINT_TEXT_SIZE];

  if (moves == NULL)
    return NULL;
  if (moves->len == 0)
    {
      ql_format_refuse (error, _ ("There are no moves to list"));
      return NULL;
    }

  for (guint i = 0; i < moves->len; i++)
    g_array_append_val (points, g_array_index (moves, QlSequenceMove, i).point);

  /* Other programs expect moves alone, so the size is stated only where they would be ambiguous. */
  list = g_string_new (NULL);
  if (infer_size (points, NULL) == 0)
    g_string_printf (list, "# %dx%d\n", size, size);
  for (guint i = 0; i < points->len; i++)
    g_string_append_printf (list, "%s%c",
                            ql_point_format (g_array_index (points, QlPoint, i), text),
                            i + 1 < points->len ? ' ' : '\n');
  return g_string_free (list, FALSE);
}
