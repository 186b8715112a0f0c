/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-diagram.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "records/tree/ql-line.h"

static const char *const outcome_names[] = {
  [QL_OUTCOME_NONE] = "none",
  [QL_OUTCOME_BLACK] = "black",
  [QL_OUTCOME_WHITE] = "white",
  [QL_OUTCOME_DRAW] = "draw",
};

typedef enum
{
  PICK_BLACK,
  PICK_WHITE,
  PICK_FORBIDDEN,
  PICK_FREE,
} Pick;

static Pick
classify (const QlPosition *position, QlPoint point)
{
  const QlColor color = ql_position_get_color (position, point);

  if (color != QL_COLOR_NONE)
    return color == QL_COLOR_BLACK ? PICK_BLACK : PICK_WHITE;
  return ql_position_get_foul_at (position, point) != QL_FOUL_NONE ? PICK_FORBIDDEN : PICK_FREE;
}

/* By column, then by row. */
static GArray *
list_points (const QlPosition *position, Pick pick)
{
  const int size = ql_position_get_size (position);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (QlPoint));

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint point = ql_point (i / size, i % size);

      if (classify (position, point) == pick)
        g_array_append_val (points, point);
    }
  return points;
}

static GArray *
list_moves (const QlRecord *record)
{
  g_autoptr (GArray) nodes = ql_line_list_moves (record);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (QlPoint));

  for (guint i = 0; i < nodes->len; i++)
    {
      const QlPoint point = ql_record_get_move (record, g_array_index (nodes, QlNode, i)).point;

      g_array_append_val (points, point);
    }
  return points;
}

static void
print_row (const QlPosition *position, int row, QlPrintFunc *print)
{
  static const char marks[] = {
    [PICK_BLACK] = 'X',
    [PICK_WHITE] = 'O',
    [PICK_FORBIDDEN] = '!',
    [PICK_FREE] = '.',
  };
  const QlPoint last_move = ql_position_get_last_move (position);
  g_autoptr (GString) line = g_string_new (" ");

  for (int column = 0; column < ql_position_get_size (position); column++)
    {
      const QlPoint point = ql_point (column, row);

      if (point == last_move)
        line->str[line->len - 1] = '(';
      g_string_append_c (line, marks[classify (position, point)]);
      g_string_append_c (line, point == last_move ? ')' : ' ');
    }
  print ("%2d%s%d", row + 1, line->str, row + 1);
}

void
ql_diagram_print_board (const QlPosition *position, QlPrintFunc *print)
{
  const int size = ql_position_get_size (position);
  g_autoptr (GString) letters = g_string_new ("  ");

  for (int column = 0; column < size; column++)
    g_string_append_printf (letters, " %c", 'a' + column);

  print ("%s", letters->str);
  for (int row = size - 1; row >= 0; row--)
    print_row (position, row, print);
  print ("%s", letters->str);
}

/* Frees @points. */
static void
add_points (JsonBuilder *json, const char *name, GArray *points)
{
  ql_json_add_points (json, name, (const QlPoint *) (gpointer) points->data, points->len);
  g_array_unref (points);
}

void
ql_diagram_add_members (JsonBuilder *json, const QlRecord *record, const QlPosition *last)
{
  ql_json_add_int (json, "size", ql_position_get_size (last));
  ql_json_add_text (json, "rule", ql_rule_to_string (ql_position_get_rule (last)));
  add_points (json, "moves", list_moves (record));
  ql_json_add_text (json, "to_move", ql_color_to_id (ql_position_get_turn (last)));
  ql_json_add_text (json, "result", outcome_names[ql_position_get_outcome (last)]);
  ql_json_add_text (json, "recorded_result",
                    outcome_names[ql_verdict_from_record (record).outcome]);
  add_points (json, "forbidden", list_points (last, PICK_FORBIDDEN));
  add_points (json, "black_stones", list_points (last, PICK_BLACK));
  add_points (json, "white_stones", list_points (last, PICK_WHITE));
}

/* Frees the points. Returns NULL if there are none. */
static char *
join_points (GArray *points)
{
  g_autoptr (GArray) owned = points;

  return owned->len > 0 ? ql_format_points ((const QlPoint *) (gpointer) owned->data, owned->len)
                        : NULL;
}

static char *
describe_verdict (QlVerdict verdict, const QlPosition *last)
{
  const char *outcome = ql_label_outcome (verdict.outcome);
  const char *ending = ql_label_ending (verdict, last);

  /* Translators: a result and its reason, such as "Black wins. Five in a row". */
  return *ending != '\0' ? g_strdup_printf (_ ("%s. %s"), outcome, ending) : g_strdup (outcome);
}

static void
print_for_person (const QlRecord *record, const QlPosition *last)
{
  const QlVerdict played = ql_verdict_from_position (last);
  const QlVerdict stated = ql_verdict_from_record (record);
  g_autofree char *board = ql_label_board (last);
  g_autofree char *moves = join_points (list_moves (record));
  g_autofree char *forbidden = join_points (list_points (last, PICK_FORBIDDEN));
  g_autofree char *played_text = describe_verdict (played, last);
  g_autofree char *stated_text = describe_verdict (stated, last);

  ql_print ("%s\n", board);
  ql_diagram_print_board (last, ql_print);
  ql_print ("%s", "");
  if (moves != NULL)
    ql_print (_ ("Moves: %s"), moves);
  if (forbidden != NULL)
    ql_print (_ ("Forbidden to Black (!): %s"), forbidden);

  if (played.outcome != QL_OUTCOME_NONE)
    ql_print ("%s", played_text);
  else if (ql_position_get_turn (last) == QL_COLOR_BLACK)
    ql_print ("%s", _ ("Black (X) to move"));
  else
    ql_print ("%s", _ ("White (O) to move"));
  if (stated.outcome != QL_OUTCOME_NONE && stated.outcome != played.outcome)
    ql_print (_ ("Recorded result: %s"), stated_text);
}

void
ql_diagram_print (const QlRecord *record, const QlPosition *last, gboolean as_json)
{
  g_autoptr (JsonBuilder) json = NULL;

  if (!as_json)
    {
      print_for_person (record, last);
      return;
    }

  json = json_builder_new ();
  ql_diagram_add_members (json_builder_begin_object (json), record, last);
  ql_print_json (json_builder_end_object (json));
}
