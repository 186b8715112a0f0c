/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/pictures/ql-picture.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pango.h>

#include "records/pictures/ql-picture-cells.h"
#include "records/text/ql-isolate.h"
#include "records/tree/ql-glyph.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-verdict.h"

#define PITCH 40
#define MARGIN 50
#define STONE_RADIUS 18.75
#define MAX_LABEL_CHARACTERS 4
#define MAX_NAME_CHARACTERS 40
#define CAPTION_SIZE 20
#define WRAPPED_CAPTION_SIZE 16
/* Half the side of the white square behind a caption. */
#define PAPER_SIZE 1000
/* In font sizes: the height of a line, and the width of a digit at most. */
#define LINE_HEIGHT 1.6
#define DIGIT_WIDTH 0.7
/* How far a line of the grid runs on where the board is cut off. */
#define OVERHANG 18

typedef struct
{
  guint32 board, grid, black, white, accent, band;
} Inks;

static const Inks color_inks = { 0xe6bd76, 0x5e4218, 0x1d1e22, 0xfbfaf6, 0x3584e4, 0xb5d3f7 };
static const Inks print_inks = { 0xffffff, 0x000000, 0x000000, 0xffffff, 0x000000, 0xffffff };

/* A picture that is being drawn. */
typedef struct
{
  QlPicture *picture;
  const Inks *inks;
  QlPoint from; /* the bottom left corner of what is shown */
  QlPoint to;
  int board_height;
} Canvas;

static double
x_of (const Canvas *self, QlPoint point)
{
  return MARGIN + PITCH * (ql_point_column (point) - ql_point_column (self->from)) + 0.5;
}

static double
y_of (const Canvas *self, QlPoint point)
{
  return MARGIN + PITCH * (ql_point_row (self->to) - ql_point_row (point)) + 0.5;
}

static void
add (Canvas *self, QlPictureShape shape)
{
  g_array_append_val (self->picture->shapes, shape);
}

static void
add_disc (Canvas *self, QlPoint point, double radius, guint32 fill, guint32 stroke, double width)
{
  add (self, (QlPictureShape){ QL_FIGURE_CIRCLE, x_of (self, point), y_of (self, point), radius,
                               fill, stroke, width });
}

static QlPictureShape
make_line (const Canvas *self, QlPoint from, QlPoint to, guint32 ink, double width)
{
  return (QlPictureShape){ QL_FIGURE_LINE, x_of (self, from), y_of (self, from), 0, QL_NO_INK, ink,
                           width,          x_of (self, to),   y_of (self, to) };
}

/* Takes @text. */
static void
add_text (Canvas *self, double x, double y, double size, guint32 ink, char *text)
{
  add (self, (QlPictureShape){ QL_FIGURE_TEXT, x, y, size, ink, QL_NO_INK, .text = text });
}

/* In print, a heavier line tells the edge of the board. */
static double
weigh_line (const Canvas *self, int index, int size)
{
  return self->inks == &print_inks && (index == 0 || index == size - 1) ? 2.5 : 1;
}

static void
add_grid (Canvas *self, int size)
{
  const int left = ql_point_column (self->from), right = ql_point_column (self->to);
  const int bottom = ql_point_row (self->from), top = ql_point_row (self->to);
  const guint32 ink = self->inks->grid;

  for (int i = left; i <= right; i++)
    {
      QlPictureShape line = make_line (self, ql_point (i, bottom), ql_point (i, top), ink,
                                       weigh_line (self, i, size));

      line.y += bottom > 0 ? OVERHANG : 0;
      line.end_y -= top < size - 1 ? OVERHANG : 0;
      add (self, line);
      add_text (self, line.x, self->board_height - MARGIN * 0.34, 14, ink,
                g_strdup_printf ("%c", 'A' + i));
    }
  for (int i = bottom; i <= top; i++)
    {
      QlPictureShape line = make_line (self, ql_point (left, i), ql_point (right, i), ink,
                                       weigh_line (self, i, size));

      line.x -= left > 0 ? OVERHANG : 0;
      line.end_x += right < size - 1 ? OVERHANG : 0;
      add (self, line);
      add_text (self, MARGIN * 0.34, line.y, 14, ink, g_strdup_printf ("%d", i + 1));
    }
}

static gboolean
is_star_point (QlPoint point, int size)
{
  const int near = size >= 13 ? 3 : 2;
  const int column = MIN (ql_point_column (point), size - 1 - ql_point_column (point));
  const int row = MIN (ql_point_row (point), size - 1 - ql_point_row (point));

  return column == row && (2 * row + 1 == size || (row == near && size >= 9));
}

static void
add_mark (Canvas *self, QlPoint point, const char *mark, guint32 ink)
{
  const double x = x_of (self, point);
  const double y = y_of (self, point);

  if (strcmp (mark, "TR") == 0)
    add (self, (QlPictureShape){ QL_FIGURE_TRIANGLE, x, y, 12, QL_NO_INK, ink, 2 });
  else if (strcmp (mark, "SQ") == 0)
    add (self, (QlPictureShape){ QL_FIGURE_SQUARE, x, y, 8.5, QL_NO_INK, ink, 2 });
  else if (strcmp (mark, "CR") == 0)
    add_disc (self, point, 9.5, QL_NO_INK, ink, 2);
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
add_label (Canvas *self, QlPoint point, char *text, guint32 ink)
{
  add_text (self, x_of (self, point), y_of (self, point), 45.0 / MAX (measure_text (text), 2.5),
            ink, text);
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
add_point (Canvas *self, const QlPosition *position, QlPoint point, const QlPictureCell *cell)
{
  const Inks *inks = self->inks;
  const QlColor color = ql_position_get_color (position, point);
  const guint32 ink = color == QL_COLOR_BLACK ? inks->white : inks->black;
  const gboolean is_offer = cell->is_offer && color == QL_COLOR_NONE;
  const gboolean is_last = point == ql_position_get_last_move (position);

  if (color != QL_COLOR_NONE)
    add_disc (self, point, STONE_RADIUS, color == QL_COLOR_BLACK ? inks->black : inks->white,
              inks->black, inks == &print_inks ? 1.5 : 1);
  else if (cell->mark != NULL || (cell->label != NULL && !is_offer))
    add_disc (self, point, STONE_RADIUS * 0.8, inks->board, QL_NO_INK, 0);
  else if (is_star_point (point, ql_position_get_size (position)))
    add_disc (self, point, 3.5, inks->grid, QL_NO_INK, 0);

  /* An offer's dot goes inside a mark, and has a label at its shoulder. */
  if (is_offer)
    add_disc (self, point, STONE_RADIUS / (cell->mark != NULL ? 4 : 2), inks->black, QL_NO_INK, 0);
  if (cell->label != NULL && is_offer)
    add_text (self, x_of (self, point) + 0.4 * PITCH, y_of (self, point) - 0.35 * PITCH,
              36.0 / CLAMP (measure_text (cell->label), 2.4, MAX_LABEL_CHARACTERS), ink,
              shorten (cell->label, MAX_LABEL_CHARACTERS));
  else if (cell->label != NULL)
    add_label (self, point, shorten (cell->label, MAX_LABEL_CHARACTERS), ink);
  else if (cell->mark != NULL)
    add_mark (self, point, cell->mark, ink);
  else if (color != QL_COLOR_NONE && cell->number > 0)
    add_label (self, point, g_strdup_printf ("%d", cell->number), ink);

  /* In print, the ring would only make a white stone look odd. */
  if (is_last && inks != &print_inks)
    add_disc (self, point, STONE_RADIUS - 0.75, QL_NO_INK, inks->accent, 3);
}

/* At the shoulder of the node's stone. */
static void
add_glyph (Canvas *self, const QlRecord *record, QlNode node)
{
  const QlGlyph glyph = ql_glyph_read (record, node);
  const QlPoint point = ql_record_get_move (record, node).point;
  double x, y;

  if (glyph == QL_GLYPH_NONE || point == QL_POINT_PASS)
    return;
  x = x_of (self, point) + STONE_RADIUS;
  y = y_of (self, point) - STONE_RADIUS;
  add (self,
       (QlPictureShape){ QL_FIGURE_CIRCLE, x, y, 10, self->inks->white, self->inks->black, 1 });
  add_text (self, x, y, 14, self->inks->black, g_strdup (ql_glyph_get_form (glyph)->text));
}

static void
add_board (Canvas *self, const QlPosition *position, const QlPictureCells *cells)
{
  const double half = MAX (self->picture->width, self->board_height) / 2.0;
  QlPoint from;
  QlPoint to;

  add (self, (QlPictureShape){ QL_FIGURE_SQUARE, half, half, half, self->inks->board, QL_NO_INK });
  add_grid (self, ql_position_get_size (position));
  if (ql_position_get_winning_row (position, &from, &to))
    {
      add (self, make_line (self, from, to, self->inks->accent, 2 * STONE_RADIUS + 11));
      add (self, make_line (self, from, to, self->inks->band, 2 * STONE_RADIUS + 6));
    }
  for (int row = ql_point_row (self->from); row <= ql_point_row (self->to); row++)
    for (int column = ql_point_column (self->from); column <= ql_point_column (self->to); column++)
      add_point (self, position, ql_point (column, row), &cells->at[row][column]);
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
add_line_below (Canvas *self, double size, char *text)
{
  QlPicture *picture = self->picture;
  g_autofree char *title = picture->title;

  if (picture->height == self->board_height)
    {
      /* This square begins below the board, and the picture's edges cut it short. */
      add (self,
           (QlPictureShape){ QL_FIGURE_SQUARE, picture->width / 2.0, picture->height + PAPER_SIZE,
                             PAPER_SIZE, self->inks->white, QL_NO_INK });
      picture->height += 16;
    }
  picture->height += (int) (LINE_HEIGHT * size);
  picture->title = g_strconcat (title, "\n", text, NULL);
  add_text (self, picture->width / 2.0, picture->height - 8 - LINE_HEIGHT * size / 2,
            MIN (size, picture->width / DIGIT_WIDTH / measure_text (text)), self->inks->black,
            text);
}

/* Lines break where Unicode allows, and within a word only if that is longer than a line. */
static void
add_caption (Canvas *self, const char *caption)
{
  g_autofree char *text = g_strstrip (shorten (caption, QL_PICTURE_MAX_CAPTION));
  const int length = (int) g_utf8_strlen (text, -1);
  const double room = self->picture->width / DIGIT_WIDTH / WRAPPED_CAPTION_SIZE;
  PangoLogAttr breaks[QL_PICTURE_MAX_CAPTION + 1];

  pango_get_log_attrs (text, (int) strlen (text), -1, pango_language_get_default (), breaks,
                       length + 1);
  for (int start = 0, end; start < length; start = end)
    {
      const char *at = g_utf8_offset_to_pointer (text, start);
      int fitting = start;

      for (int width = 0; fitting < length && width < room; fitting++, at = g_utf8_next_char (at))
        width += 1 + g_unichar_iswide (g_utf8_get_char (at));
      for (end = fitting; end > start && end < length && !breaks[end].is_line_break;)
        end--;
      end = end > start ? end : fitting;
      add_line_below (self, end - start == length ? CAPTION_SIZE : WRAPPED_CAPTION_SIZE,
                      g_strchomp (g_utf8_substring (text, start, end)));
    }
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
add_names_and_result (Canvas *self, const QlRecord *record, QlOutcome outcome)
{
  g_autofree char *black = dup_name (record, "PB");
  g_autofree char *white = dup_name (record, "PW");

  if (black != NULL)
    /* Translators: below a picture of a board. %s is a player's name. */
    add_line_below (self, CAPTION_SIZE, g_strdup_printf (_ ("Black: %s"), black));
  if (white != NULL)
    /* Translators: below a picture of a board. %s is a player's name. */
    add_line_below (self, CAPTION_SIZE, g_strdup_printf (_ ("White: %s"), white));
  if (outcome != QL_OUTCOME_NONE)
    add_line_below (self, CAPTION_SIZE,
                    g_strdup (outcome == QL_OUTCOME_DRAW    ? _ ("Draw")
                              : outcome == QL_OUTCOME_BLACK ? _ ("Black wins")
                                                            : _ ("White wins")));
}

static void
clear_shape (gpointer shape)
{
  g_free (((QlPictureShape *) shape)->text);
}

QlPicture *
ql_picture_new (const QlRecord *record, QlNode node, const QlPictureStyle *style, GError **error)
{
  g_autoptr (QlPosition) position = ql_line_replay_to (record, node, error);
  const int last = ql_record_get_size (record) - 1;
  Canvas canvas = { NULL, style->is_monochrome ? &print_inks : &color_inks, ql_point (0, 0),
                    ql_point (last, last) };
  QlPictureCells cells;

  if (position == NULL)
    return NULL;
  ql_picture_cells_read (&cells, record, node, style);
  if (style->is_cropped)
    ql_picture_cells_crop (&cells, position, &canvas.from, &canvas.to);

  canvas.board_height = (int) ceil (y_of (&canvas, canvas.from)) + MARGIN;
  canvas.picture = g_new (QlPicture, 1);
  *canvas.picture =
      (QlPicture){ (int) ceil (x_of (&canvas, canvas.to)) + MARGIN, canvas.board_height,
                   g_array_new (FALSE, FALSE, sizeof (QlPictureShape)), describe (position) };
  g_array_set_clear_func (canvas.picture->shapes, clear_shape);
  add_board (&canvas, position, &cells);
  add_glyph (&canvas, record, node);
  /* A stated result is that of the main line's end. */
  if (style->caption == NULL)
    add_names_and_result (&canvas, record,
                          node == ql_line_find_end (record)
                              ? ql_verdict_from_game (record, position).outcome
                              : ql_position_get_outcome (position));
  else
    add_caption (&canvas, style->caption);
  return canvas.picture;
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
