/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/pictures/ql-picture-cells.h"

#include "api/ql-symmetry.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-offers.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

/* The empty lines that a crop leaves on each side. */
#define CROP_ROOM 2

static QlPictureCell *
cell_at (QlPictureCells *self, QlPoint point)
{
  return &self->at[ql_point_row (point)][ql_point_column (point)];
}

/* Leaves out a value that is no point or rectangle of the board. */
static void
fill_area (QlPictureCells *self, const char *value, int size, int symmetry, QlPictureCell with)
{
  QlPoint from;
  QlPoint to;

  if (!ql_sgf_parse_area (value, size, &from, &to))
    return;
  for (int row = ql_point_row (from); row <= ql_point_row (to); row++)
    for (int column = ql_point_column (from); column <= ql_point_column (to); column++)
      {
        QlPictureCell *cell =
            cell_at (self, ql_symmetry_apply (ql_point (column, row), size, symmetry));

        with.is_offer = cell->is_offer;
        *cell = with;
      }
}

static void
number_stones (QlPictureCells *self,
               const QlRecord *record,
               QlNode end,
               const QlPictureStyle *style)
{
  g_autoptr (GArray) path = ql_line_list_path (record, end);
  const int n_skipped = MAX (style->first_numbered - 1, 0);
  int number = 0;

  for (guint i = 0; i < path->len; i++)
    {
      const QlNode node = g_array_index (path, QlNode, i);
      const QlPoint point = ql_record_get_move (record, node).point;
      QlPropertyIter iter = { ql_record_get_properties (record, node) };
      QlColor color;

      while (ql_property_iter_next (&iter))
        if (ql_sgf_is_set_up (iter.name, &color))
          fill_area (self, iter.value, ql_record_get_size (record), 0, (QlPictureCell){ 0 });
      number += point != QL_POINT_NONE;
      if (point >= 0 && number > n_skipped)
        cell_at (self, point)->number = style->renumbers ? number - n_skipped : number;
    }
}

static void
read_marks (QlPictureCells *self, const QlRecord *record, QlPictureTwin source)
{
  static const char *const marks[] = { "CR", "MA", "SQ", "TR", NULL };
  const int size = ql_record_get_size (record);
  QlPropertyIter iter = { ql_record_get_properties (record, source.node) };

  while (ql_property_iter_next (&iter))
    if (g_strv_contains (marks, iter.name))
      fill_area (self, iter.value, size, source.symmetry, (QlPictureCell){ .mark = iter.name });
    else if (strcmp (iter.name, "LB") == 0 && strlen (iter.value) > 3 && iter.value[2] == ':')
      fill_area (self, (const char[]){ iter.value[0], iter.value[1], '\0' }, size, source.symmetry,
                 (QlPictureCell){ .label = iter.value + 3 });
}

void
ql_picture_cells_read (QlPictureCells *self,
                       const QlRecord *record,
                       QlNode node,
                       const QlPictureStyle *style)
{
  const QlOfferList offers = ql_offers_read_shown (record, node);

  *self = (QlPictureCells){ 0 };
  if (!style->hides_numbers)
    number_stones (self, record, node, style);
  for (int i = 0; i < offers.n_points; i++)
    cell_at (self, offers.points[i])->is_offer = TRUE;
  /* The node's own marks win, and then those of the first twin. */
  for (guint i = style->twins != NULL ? style->twins->len : 0; i > 0; i--)
    read_marks (self, record, g_array_index (style->twins, QlPictureTwin, i - 1));
  read_marks (self, record, (QlPictureTwin){ node });
}

void
ql_picture_cells_crop (const QlPictureCells *self,
                       const QlPosition *position,
                       QlPoint *from,
                       QlPoint *to)
{
  const int last = ql_position_get_size (position) - 1;
  int left = last, right = 0, bottom = last, top = 0;

  for (int row = 0; row <= last; row++)
    for (int column = 0; column <= last; column++)
      {
        const QlPictureCell *cell = &self->at[row][column];

        if (cell->mark == NULL && cell->label == NULL && !cell->is_offer &&
            ql_position_get_color (position, ql_point (column, row)) == QL_COLOR_NONE)
          continue;
        left = MIN (left, column);
        right = MAX (right, column);
        bottom = MIN (bottom, row);
        top = MAX (top, row);
      }
  if (left > right)
    return;
  *from = ql_point (MAX (left - CROP_ROOM, 0), MAX (bottom - CROP_ROOM, 0));
  *to = ql_point (MIN (right + CROP_ROOM, last), MIN (top + CROP_ROOM, last));
}
