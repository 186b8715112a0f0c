/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/pictures/ql-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "records/text/ql-isolate.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-verdict.h"

#define PITCH 40
#define MARGIN 50
#define STONE_RADIUS 18.75
#define MAX_LABEL_CHARACTERS 4
#define MAX_NAME_CHARACTERS 40
#define CAPTION_LINE 32

#define WOOD 0xe6bd76
#define GRID 0x5e4218
#define SLATE 0x1d1e22
#define SHELL 0xfbfaf6
#define ACCENT 0x3584e4

/* What is drawn on one point. The last mark or label that a node gives it counts. */
typedef struct
{
  int number;
  const char *mark; /* the name of the property */
  const char *label;
} PictureCell;

typedef PictureCell Cells[QL_MAX_SIZE][QL_MAX_SIZE];

static PictureCell *
cell_at (Cells cells, QlPoint point)
{
  return &cells[ql_point_row (point)][ql_point_column (point)];
}

static double
x_of (QlPoint point)
{
  return MARGIN + PITCH * ql_point_column (point) + 0.5;
}

static double
y_of (const QlPicture *self, QlPoint point)
{
  return self->side - MARGIN - PITCH * ql_point_row (point) - 0.5;
}

static void
add (QlPicture *self, QlPictureShape shape)
{
  g_array_append_val (self->shapes, shape);
}

static void
add_disc (QlPicture *self, QlPoint point, double radius, guint32 fill, guint32 stroke)
{
  add (self, (QlPictureShape){ QL_FIGURE_CIRCLE, x_of (point), y_of (self, point), radius, fill,
                               stroke, 1 });
}

static void
add_line (QlPicture *self, QlPoint from, QlPoint to, guint32 ink, double width)
{
  add (self, (QlPictureShape){ QL_FIGURE_LINE, x_of (from), y_of (self, from), 0, QL_NO_INK, ink,
                               width, x_of (to), y_of (self, to) });
}

/* Takes @text. */
static void
add_text (QlPicture *self, double x, double y, double size, guint32 ink, char *text)
{
  add (self, (QlPictureShape){ QL_FIGURE_TEXT, x, y, size, ink, QL_NO_INK, .text = text });
}

static void
add_board (QlPicture *self, int size)
{
  const double half = self->side / 2.0;
  const int near = size >= 13 ? 3 : 2;
  const int far = size - 1 - near;

  add (self, (QlPictureShape){ QL_FIGURE_SQUARE, half, half, half, WOOD, QL_NO_INK });
  for (int i = 0; i < size; i++)
    {
      add_line (self, ql_point (i, 0), ql_point (i, size - 1), GRID, 1);
      add_line (self, ql_point (0, i), ql_point (size - 1, i), GRID, 1);
      add_text (self, x_of (ql_point (i, 0)), self->side - MARGIN * 0.34, 14, GRID,
                g_strdup_printf ("%c", 'A' + i));
      add_text (self, MARGIN * 0.34, y_of (self, ql_point (0, i)), 14, GRID,
                g_strdup_printf ("%d", i + 1));
    }
  if (size % 2 == 1)
    add_disc (self, ql_point (size / 2, size / 2), 3.5, GRID, QL_NO_INK);
  for (int corner = 0; corner < 4 && size >= 9; corner++)
    add_disc (self, ql_point (corner & 1 ? far : near, corner & 2 ? far : near), 3.5, GRID,
              QL_NO_INK);
}

static void
add_mark (QlPicture *self, QlPoint point, const char *mark, guint32 ink)
{
  const double x = x_of (point);
  const double y = y_of (self, point);

  if (strcmp (mark, "TR") == 0)
    add (self, (QlPictureShape){ QL_FIGURE_TRIANGLE, x, y, 12, QL_NO_INK, ink, 2 });
  else if (strcmp (mark, "SQ") == 0)
    add (self, (QlPictureShape){ QL_FIGURE_SQUARE, x, y, 8.5, QL_NO_INK, ink, 2 });
  else if (strcmp (mark, "CR") == 0)
    add (self, (QlPictureShape){ QL_FIGURE_CIRCLE, x, y, 9.5, QL_NO_INK, ink, 2 });
  else
    for (int side = -8; side <= 8; side += 16)
      add (self, (QlPictureShape){ QL_FIGURE_LINE, x - side, y - 8, 0, QL_NO_INK, ink, 2, x + side,
                                   y + 8 });
}

/* In the widths of a digit. */
static int
measure_text (const char *text)
{
  int width = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    width += g_unichar_iswide (g_utf8_get_char (at)) ? 2 : 1;
  return width;
}

/* Takes @text, and sets it smaller the longer it is. */
static void
add_caption (QlPicture *self, QlPoint point, char *text, guint32 ink)
{
  add_text (self, x_of (point), y_of (self, point), 45.0 / MAX (measure_text (text), 2.5), ink,
            text);
}

static char *
shorten (const char *label, int max_characters)
{
  char *text = g_utf8_substring (label, 0, MIN (g_utf8_strlen (label, -1), max_characters));

  for (char *at = text; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = *at == QL_LITERAL_COLON ? ':' : ' ';
  return text;
}

static void
add_point (QlPicture *self, const QlPosition *position, QlPoint point, const PictureCell *cell)
{
  const QlColor color = ql_position_get_color (position, point);
  const guint32 ink = color == QL_COLOR_BLACK ? SHELL : SLATE;
  const gboolean is_last = point == ql_position_get_last_move (position);

  if (color != QL_COLOR_NONE)
    add_disc (self, point, STONE_RADIUS, color == QL_COLOR_BLACK ? SLATE : SHELL, SLATE);
  else if (cell->label != NULL || cell->mark != NULL)
    add_disc (self, point, STONE_RADIUS * 0.8, WOOD, QL_NO_INK);

  if (cell->label != NULL)
    add_caption (self, point, shorten (cell->label, MAX_LABEL_CHARACTERS), ink);
  else if (cell->mark != NULL)
    add_mark (self, point, cell->mark, ink);
  else if (color != QL_COLOR_NONE && cell->number > 0)
    add_caption (self, point, g_strdup_printf ("%d", cell->number), ink);

  if (is_last)
    add (self, (QlPictureShape){ QL_FIGURE_CIRCLE, x_of (point), y_of (self, point),
                                 STONE_RADIUS - 0.75, QL_NO_INK, ACCENT, 3 });
}

/* Leaves out a value that is no point or rectangle of the board. */
static void
fill_area (Cells cells, const char *value, int size, PictureCell with)
{
  QlPoint from;
  QlPoint to;

  if (!ql_sgf_parse_area (value, size, &from, &to))
    return;
  for (int row = ql_point_row (from); row <= ql_point_row (to); row++)
    for (int column = ql_point_column (from); column <= ql_point_column (to); column++)
      cells[row][column] = with;
}

static void
number_stones (Cells cells, const QlRecord *record, QlNode end)
{
  g_autoptr (GArray) path = ql_line_list_path (record, end);
  int number = 0;

  for (guint i = 0; i < path->len; i++)
    {
      const QlNode node = g_array_index (path, QlNode, i);
      const QlPoint point = ql_record_get_move (record, node).point;
      QlPropertyIter iter = { ql_record_get_properties (record, node) };
      QlColor color;

      while (ql_property_iter_next (&iter))
        if (ql_sgf_is_set_up (iter.name, &color))
          fill_area (cells, iter.value, ql_record_get_size (record), (PictureCell){ 0 });
      number += point != QL_POINT_NONE;
      if (point != QL_POINT_NONE && point != QL_POINT_PASS)
        cell_at (cells, point)->number = number;
    }
}

static void
read_marks (Cells cells, const QlRecord *record, QlNode node)
{
  static const char *const marks[] = { "CR", "MA", "SQ", "TR", NULL };
  const int size = ql_record_get_size (record);
  QlPropertyIter iter = { ql_record_get_properties (record, node) };

  while (ql_property_iter_next (&iter))
    if (g_strv_contains (marks, iter.name))
      fill_area (cells, iter.value, size, (PictureCell){ .mark = iter.name });
    else if (strcmp (iter.name, "LB") == 0 && strlen (iter.value) > 3 && iter.value[2] == ':')
      fill_area (cells, (const char[]){ iter.value[0], iter.value[1], '\0' }, size,
                 (PictureCell){ .label = iter.value + 3 });
}

static char *
list_stones (const QlPosition *position, QlColor color)
{
  GString *list = g_string_new (NULL);
  char text[QL_POINT_TEXT_SIZE];

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    if (ql_position_get_color (position, ql_position_get_stone (position, i)) == color)
      g_string_append_printf (list, "%s%s", list->len > 0 ? " " : "",
                              ql_point_format (ql_position_get_stone (position, i), text));
  return g_string_free (list->len > 0 ? list : g_string_append (list, "–"), FALSE);
}

static char *
describe (const QlPosition *position)
{
  g_autofree char *black = list_stones (position, QL_COLOR_BLACK);
  g_autofree char *white = list_stones (position, QL_COLOR_WHITE);

  /* Translators: describes a picture of a board. Each %s is a list of points. */
  return g_strdup_printf (_ ("Black stones: %s. White stones: %s"), black, white);
}

/* Takes @text, and makes the picture higher by it. */
static void
add_line_below (QlPicture *self, char *text)
{
  g_autofree char *title = self->title;

  if (self->height == self->side)
    self->height += CAPTION_LINE / 2;
  self->height += CAPTION_LINE;
  self->title = g_strconcat (title, "\n", text, NULL);
  add_text (self, self->side / 2.0, self->height - CAPTION_LINE * 0.75,
            MIN (20.0, 1.4 * self->side / measure_text (text)), SLATE, text);
}

/* NULL if the record has none. */
static char *
dup_name (const QlRecord *record, const char *property)
{
  const char *name = ql_record_get_property (record, QL_NODE_ROOT, property);
  g_autofree char *line = g_strstrip (shorten (name != NULL ? name : "", MAX_NAME_CHARACTERS));

  return *line != '\0' ? ql_isolate_text (line) : NULL;
}

static void
add_names_and_result (QlPicture *self, const QlRecord *record, QlOutcome outcome)
{
  g_autofree char *black = dup_name (record, "PB");
  g_autofree char *white = dup_name (record, "PW");

  /* This square begins below the board, and the picture's edge cuts it short. */
  if (black != NULL || white != NULL || outcome != QL_OUTCOME_NONE)
    add (self, (QlPictureShape){ QL_FIGURE_SQUARE, self->side / 2.0, self->side * 1.5,
                                 self->side / 2.0, SHELL, QL_NO_INK });
  if (black != NULL)
    /* Translators: below a picture of a board. %s is a player's name. */
    add_line_below (self, g_strdup_printf (_ ("Black: %s"), black));
  if (white != NULL)
    /* Translators: below a picture of a board. %s is a player's name. */
    add_line_below (self, g_strdup_printf (_ ("White: %s"), white));
  if (outcome != QL_OUTCOME_NONE)
    add_line_below (self, g_strdup (outcome == QL_OUTCOME_DRAW    ? _ ("Draw")
                                    : outcome == QL_OUTCOME_BLACK ? _ ("Black wins")
                                                                  : _ ("White wins")));
}

static void
clear_shape (gpointer shape)
{
  g_free (((QlPictureShape *) shape)->text);
}

QlPicture *
ql_picture_new (const QlRecord *record, QlNode node, gboolean with_numbers, GError **error)
{
  g_autoptr (QlPosition) position = ql_line_replay_to (record, node, error);
  const int size = ql_record_get_size (record);
  const int side = 2 * MARGIN + PITCH * (size - 1) + 1;
  Cells cells = { 0 };
  QlPicture *self;
  QlPoint from;
  QlPoint to;

  if (position == NULL)
    return NULL;
  if (with_numbers)
    number_stones (cells, record, node);
  read_marks (cells, record, node);

  self = g_new (QlPicture, 1);
  *self = (QlPicture){ side, side, g_array_new (FALSE, FALSE, sizeof (QlPictureShape)),
                       describe (position) };
  g_array_set_clear_func (self->shapes, clear_shape);
  add_board (self, size);
  if (ql_position_get_winning_row (position, &from, &to))
    {
      add_line (self, from, to, ACCENT, 2 * STONE_RADIUS + 11);
      add_line (self, from, to, 0xb5d3f7, 2 * STONE_RADIUS + 6);
    }
  for (int i = 0; i < size * size; i++)
    add_point (self, position, ql_point (i % size, i / size), &cells[i / size][i % size]);
  /* A stated result is that of the main line's end. */
  add_names_and_result (self, record,
                        node == ql_line_find_end (record)
                            ? ql_verdict_from_game (record, position).outcome
                            : ql_position_get_outcome (position));
  return self;
}

void
ql_picture_free (QlPicture *self)
{
  g_array_unref (self->shapes);
  g_free (self->title);
  g_free (self);
}

void
ql_picture_get_corner (const QlPictureShape *triangle, int corner, double *x, double *y)
{
  *x = triangle->x + triangle->size * sin (corner * 2 * G_PI / 3);
  *y = triangle->y - triangle->size * cos (corner * 2 * G_PI / 3);
}
