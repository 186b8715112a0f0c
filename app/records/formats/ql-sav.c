/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-sav.h"

#include <glib/gi18n.h>

#include "records/formats/ql-rows.h"

enum
{
  HEIGHT,
  WIDTH,
  N_MOVES,
  N_FIELDS,
};

/* Leaves @row on the number of moves. */
static gboolean
read_header (QlRow *row, int fields[N_FIELDS])
{
  ql_row_skip_text (row);
  for (int i = 0; i < N_FIELDS; i++)
    {
      if (i > 0)
        ql_row_next (row);
      if (row->n_numbers != 1)
        return FALSE;
      fields[i] = row->numbers[0];
    }
  return TRUE;
}

gboolean
ql_sav_recognize (const char *text)
{
  return read_header (&(QlRow){ text }, (int[N_FIELDS]){ 0 });
}

static gboolean
read_game (QlReading *reading, QlRow *row, GError **error)
{
  int fields[N_FIELDS];

  if (!read_header (row, fields))
    return ql_format_refuse (error, _ ("There is no game here"));
  if (!ql_format_check_square (fields[WIDTH], fields[HEIGHT], error) ||
      !ql_reading_begin_game (reading, QL_RULE_FREESTYLE, fields[WIDTH], error))
    return FALSE;

  while (ql_row_next (row) && (reading->n_moves < fields[N_MOVES] || row->n_numbers > 0))
    if (row->n_numbers != 2)
      return ql_row_refuse (row, "7 7", error);
    else if (!ql_reading_add_cell (reading, row->numbers[1], row->numbers[0], error))
      return FALSE;

  if (reading->n_moves != fields[N_MOVES])
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 _ ("The file gives its number of moves as %d, but holds %d"), fields[N_MOVES],
                 reading->n_moves);
  return reading->n_moves == fields[N_MOVES];
}

gboolean
ql_sav_read (QlReading *reading, const char *text, GError **error)
{
  QlRow row = { text };

  if (read_game (reading, &row, error))
    return TRUE;
  ql_format_locate_error (error, text, row.start);
  return FALSE;
}
