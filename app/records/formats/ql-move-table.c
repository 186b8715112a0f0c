/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-move-table.h"

#include <glib/gi18n.h>

#include "records/formats/ql-move-list.h"
#include "records/formats/ql-node-text.h"
#include "records/text/ql-text.h"
#include "records/tree/ql-verdict.h"

#define DELIMITERS ",;\t|"
#define MAX_TITLE_LINES 20
#define MAX_COLUMNS 100

/* Under the heading "Move" stands either the move or its number. */
typedef enum
{
  COLUMN_OTHER,
  COLUMN_BLACK,
  COLUMN_WHITE,
  COLUMN_MOVE,
  COLUMN_NUMBER,
  COLUMN_COLOR,
  COLUMN_NOTE,
  N_COLUMNS,
} Column;

static const char *const headings[N_COLUMNS] = {
  [COLUMN_BLACK] = "^(black('?s? move)?|[黑黒][方棋]?|ч[её]рные)$",
  [COLUMN_WHITE] = "^(white('?s? move)?|白[方棋]?|белые)$",
  [COLUMN_MOVE] = "^(move|ход|着法|着手)$",
  [COLUMN_NUMBER] = "^(move ?)?(#|n|no\\.?|nr\\.?|number|turn|手数)$",
  [COLUMN_COLOR] = "^(colou?r|side|player)$",
  [COLUMN_NOTE] = "^(note|comment|remark|备注|コメント|примечани|комментари)",
};

typedef struct
{
  const char *rows; /* after the header */
  char delimiter;
  guint n_columns;
  int places[N_COLUMNS]; /* the index of each kind of column, or -1 */
  GArray *points;        /* QlPoint */
  GPtrArray *notes;      /* on each of them, or NULL */
  QlOutcome stated;
} Table;

/* The cells of the row at *@at, which moves on to the next. A quoted cell may hold anything. */
static GPtrArray *
read_row (const char **at, char delimiter)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) cell = g_string_new (NULL);
  gboolean is_quoted = FALSE;

  for (char last = delimiter; last != '\0' && (is_quoted || last != '\n');)
    {
      last = **at;
      *at += last != '\0';
      if (last == '"' && is_quoted && **at == '"')
        g_string_append_c (cell, *(*at)++);
      else if (last == '"' && (is_quoted || (cell->len == 0 && strchr (*at, '"') != NULL)))
        is_quoted = !is_quoted;
      else if (last != '\0' && (is_quoted || (last != delimiter && last != '\n')))
        {
          if (last != ' ' || cell->len > 0)
            g_string_append_c (cell, last);
        }
      else if (cells->len < MAX_COLUMNS)
        {
          g_ptr_array_add (cells, g_strstrip (g_strdup (cell->str)));
          g_string_truncate (cell, 0);
        }
    }
  return cells;
}

static const char *
get_cell (const Table *table, const GPtrArray *cells, Column column)
{
  return (guint) table->places[column] < cells->len ? cells->pdata[table->places[column]] : "";
}

static gboolean
is_point (const char *cell)
{
  return ql_point_parse (cell, &cell) != QL_POINT_NONE && !g_ascii_isalnum (*cell);
}

static gboolean
is_heading (const char *cell, Column column)
{
  static GRegex *compiled[N_COLUMNS];

  if (g_once_init_enter (&compiled[column]))
    g_once_init_leave (&compiled[column],
                       g_regex_new (headings[column], G_REGEX_CASELESS, 0, NULL));
  return g_regex_match (compiled[column], cell, 0, NULL);
}

/* Takes the line at @at as the header, and says whether it is one: moves must stand under it. */
static gboolean
read_header (Table *table, const char *at)
{
  g_autoptr (GPtrArray) cells = NULL;
  gboolean has_colors;

  table->delimiter = at[strcspn (at, DELIMITERS "\n")];
  if (table->delimiter == '\0' || table->delimiter == '\n')
    return FALSE;
  cells = read_row (&at, table->delimiter);
  table->rows = at;
  table->n_columns = cells->len;
  for (Column column = COLUMN_BLACK; column < N_COLUMNS; column++)
    {
      table->places[column] = -1;
      for (int i = (int) cells->len - 1; i >= 0; i--)
        if (is_heading (cells->pdata[i], column))
          table->places[column] = i;
    }

  has_colors = MIN (table->places[COLUMN_BLACK], table->places[COLUMN_WHITE]) >= 0;
  if (has_colors && table->places[COLUMN_NUMBER] < 0)
    table->places[COLUMN_NUMBER] = table->places[COLUMN_MOVE];
  if (has_colors)
    table->places[COLUMN_MOVE] = table->places[COLUMN_COLOR] = -1;
  else
    table->places[COLUMN_BLACK] = table->places[COLUMN_WHITE] = -1;

  /* Empty rows, or a rule under the header, may come first. */
  while (*at != '\0' && at[strspn (at, DELIMITERS " \"-:=")] == '\n')
    at = strchr (at, '\n') + 1;
  g_ptr_array_unref (cells);
  cells = read_row (&at, table->delimiter);
  return is_point (get_cell (table, cells, COLUMN_BLACK)) ||
         is_point (get_cell (table, cells, COLUMN_WHITE)) ||
         is_point (get_cell (table, cells, COLUMN_MOVE));
}

static gboolean
find_header (Table *table, const char *text)
{
  for (int i = 0; i < MAX_TITLE_LINES && *text != '\0'; i++)
    {
      if (read_header (table, text))
        return TRUE;
      text += strcspn (text, "\n");
      text += strspn (text, "\n");
    }
  return FALSE;
}

gboolean
ql_move_table_recognize (const char *text)
{
  return find_header (&(Table){ 0 }, text);
}

/* @color is that of the cell's column, or QL_COLOR_NONE. */
static gboolean
read_move (Table *table, const char *cell, QlColor color, GError **error)
{
  g_autofree char *folded = ql_text_fold (cell);
  g_auto (QlMoveScanner) list = ql_move_scanner_start (folded);
  const QlColor turn = table->points->len % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE;

  /* A spreadsheet's error, such as #N/A, would pass for a comment. */
  if (*folded == '#')
    return ql_format_refuse_code (folded, strlen (folded), "h8", error);
  if (!ql_move_scanner_read (&list, error))
    return FALSE;
  if (list.stated != QL_OUTCOME_NONE)
    table->stated = list.stated;
  if (list.points->len == 0)
    return TRUE;
  if (list.points->len > 1)
    return ql_format_refuse (error, _ ("A move has more than one point"));
  if (color != QL_COLOR_NONE && color != turn)
    return ql_format_refuse (error, turn == QL_COLOR_WHITE
                                        ? _ ("White’s move is missing. Add it, or write “pass”")
                                        : _ ("Black’s move is missing. Add it, or write “pass”"));
  g_array_append_val (table->points, g_array_index (list.points, QlPoint, 0));
  g_ptr_array_add (table->notes, NULL);
  return TRUE;
}

/* The numbers count stones or pairs, from 1 or from 0. */
static gboolean
fits_number (const char *cell, guint n_played, guint first)
{
  const guint64 number = g_ascii_strtoull (cell, NULL, 10);

  return !g_ascii_isdigit (*cell) || number == first + n_played || number == first + n_played / 2;
}

static gboolean
read_cells (Table *table, const GPtrArray *cells, guint first_number, GError **error)
{
  const char *side = get_cell (table, cells, COLUMN_COLOR);
  const QlColor color =
      is_heading (side, COLUMN_BLACK) || g_ascii_strcasecmp (side, "b") == 0   ? QL_COLOR_BLACK
      : is_heading (side, COLUMN_WHITE) || g_ascii_strcasecmp (side, "w") == 0 ? QL_COLOR_WHITE
                                                                               : QL_COLOR_NONE;
  const char *number = get_cell (table, cells, COLUMN_NUMBER);
  const guint n_played = table->points->len;

  if (is_point (number) ||
      (cells->len > table->n_columns && is_point (cells->pdata[table->n_columns])))
    return ql_format_refuse (error, _ ("A move stands outside the table’s columns of moves"));
  if (!read_move (table, get_cell (table, cells, COLUMN_BLACK), QL_COLOR_BLACK, error) ||
      !read_move (table, get_cell (table, cells, COLUMN_WHITE), QL_COLOR_WHITE, error) ||
      !read_move (table, get_cell (table, cells, COLUMN_MOVE), color, error))
    return FALSE;
  if (table->points->len == n_played)
    {
      /* A last row may have only the score. */
      if (g_ascii_isdigit (*number))
        read_move (table, number, QL_COLOR_NONE, NULL);
      return TRUE;
    }
  if (!fits_number (number, n_played, first_number))
    {
      g_array_set_size (table->points, n_played);
      return ql_format_refuse (
          error, _ ("This number does not fit the moves before it. One may be missing"));
    }
  table->notes->pdata[table->notes->len - 1] = g_strdup (get_cell (table, cells, COLUMN_NOTE));
  return TRUE;
}

static gboolean
read_rows (Table *table, const char *text, GError **error)
{
  guint first_number = 1;

  for (const char *at = table->rows; *at != '\0' && table->points->len <= QL_MAX_NODES;)
    {
      const char *row = at;
      g_autoptr (GPtrArray) cells = read_row (&at, table->delimiter);

      if (table->points->len == 0 && strcmp (get_cell (table, cells, COLUMN_NUMBER), "0") == 0)
        first_number = 0;
      if ((row[0] != '#' || row[1] != ' ') && !read_cells (table, cells, first_number, error))
        {
          ql_format_locate_error (error, text, row);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
ql_move_table_read (QlReading *reading, const char *text, GError **error)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (QlPoint));
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  Table table = { .points = points, .notes = notes };
  gboolean is_sound;
  int size;

  if (!find_header (&table, text))
    return ql_format_refuse (error, _ ("There is no game here"));
  is_sound = read_rows (&table, text, error);
  if (!is_sound)
    error = NULL;
  size = ql_move_list_choose_size (reading->overrides, text, points, error);
  if (size == 0 || !ql_reading_begin_game (reading, QL_RULE_FREESTYLE, size, error))
    return FALSE;
  for (guint i = 0; i < points->len; i++)
    {
      if (!ql_reading_add_move (reading, g_array_index (points, QlPoint, i), error))
        return FALSE;
      if (notes->pdata[i] != NULL)
        ql_node_text_set_comment (reading->record, reading->last, notes->pdata[i]);
    }
  ql_verdict_write ((QlVerdict){ table.stated, QL_ENDING_STATED }, reading->record);
  return is_sound;
}
