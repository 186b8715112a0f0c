/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-psq.h"

#include <glib/gi18n.h>

#include "records/formats/ql-rows.h"
#include "records/formats/ql-sequence.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-verdict.h"

#define MAGIC "Piskvorky"
#define EXAMPLE "8,8,0"

/* "Piskvorky 15x15, 11:11, 0" */
typedef struct
{
  int width;
  int height;
  int first_seat;
} Header;

/* What follows the moves. A row that is absent has no length. */
typedef struct
{
  QlRow names[2];  /* by seat */
  QlRow judgement; /* GomocupJudge's "1,Renju" */
} Trailer;

/* It takes the seats' ":", or a move below, to tell a header from a title with the same word. */
static gboolean
is_header (const QlRow *row)
{
  QlRow next = *row;

  return row->length > 0 && g_ascii_strncasecmp (row->start, MAGIC, strlen (MAGIC)) == 0 &&
         (memchr (row->start, ':', row->length) != NULL ||
          (ql_row_next (&next) && next.n_numbers == 3));
}

static gboolean
find_header (QlRow *row)
{
  while (ql_row_next (row))
    if (is_header (row))
      return TRUE;
  return FALSE;
}

gboolean
ql_psq_recognize (const char *text)
{
  return find_header (&(QlRow){ text });
}

static gboolean
read_header (const QlRow *row, Header *header, GError **error)
{
  int numbers[5] = { 0 };
  gsize count = 0;

  for (const char *at = row->start; at < row->rest && count < G_N_ELEMENTS (numbers); at++)
    if (g_ascii_isdigit (*at) && !g_ascii_isdigit (at[-1]))
      numbers[count++] = MIN (g_ascii_strtoull (at, NULL, 10), G_MAXINT);
  /* Without the seats, the size is all that there is. */
  if (count < (memchr (row->start, ':', row->length) != NULL ? 4 : 2))
    return ql_format_refuse (error, _ ("The header lacks the board size, as in “Piskvorky 15x15”"));

  *header = (Header){ numbers[0], numbers[1], numbers[4] == 1 };
  return ql_format_check_square (header->width, header->height, error);
}

/* The ways in which Piskvork says that a game ended. */
static gboolean
is_code (const QlRow *row, gboolean after_names)
{
  return row->n_numbers == 1 && (row->numbers[0] < 0 || after_names);
}

static gboolean
is_move (const QlRow *row)
{
  return row->n_numbers == 2 || row->n_numbers == 3;
}

/* Leaves @row on the next game's header, or at the end. A damaged move must not pass for the start
 * of the trailer, or the game would end early without a word. */
static gboolean
read_trailer (QlRow *row, Trailer *trailer, GError **error)
{
  const QlRow first = *row;
  int n_names = 0;

  for (; n_names < 2 && row->length > 0 && !is_header (row) && !ql_row_resembles_numbers (row);
       ql_row_next (row))
    trailer->names[n_names++] = *row;
  if (n_names == 1 && is_code (row, FALSE))
    *row = first;
  else if (is_code (row, n_names == 2))
    {
      if (ql_row_next (row) && n_names == 2 && g_ascii_isdigit (row->start[0]) && row->length > 2 &&
          !g_ascii_isdigit (row->start[1]) && !is_move (row))
        trailer->judgement = *row;
      while (row->length > 0 && !is_header (row) && !is_move (row))
        ql_row_next (row);
    }

  if (row->length == 0 || is_header (row))
    return TRUE;
  *row = first;
  return ql_row_refuse (row, EXAMPLE, error);
}

static gboolean
read_moves (QlReading *reading, QlRow *row, int origin, GError **error)
{
  gboolean is_timed = FALSE;

  for (; is_move (row); ql_row_next (row))
    {
      char time[G_ASCII_DTOSTR_BUF_SIZE];

      /* "8,1" may be what is left of "8,12,0". */
      if (is_timed && row->n_numbers == 2)
        return ql_row_refuse (row, EXAMPLE, error);
      is_timed = row->n_numbers == 3;

      if (!ql_reading_add_cell (reading, (gint64) row->numbers[0] - origin,
                                (gint64) row->numbers[1] - origin, error))
        return FALSE;
      g_snprintf (time, sizeof time, "%d", row->numbers[2]);
      if (is_timed && row->numbers[2] > 0)
        ql_record_set_property (reading->record, reading->last, QL_PROPERTY_MOVE_TIME, time);
    }
  return TRUE;
}

static void
set_players (QlReading *reading, const QlRow *black, const QlRow *white)
{
  if (black->length > 0 && white->length > 0)
    {
      ql_reading_set_info (reading, "PB", black->start, black->length);
      ql_reading_set_info (reading, "PW", white->start, white->length);
    }
}

/* The judge's digit names a winner by seat after an opening of unknown length, so only its draw can
 * be understood. Its tournament is the one hint of the rule. */
static gboolean
begin_game (QlReading *reading, const Header *header, const Trailer *trailer, GError **error)
{
  const QlRow *judgement = &trailer->judgement;
  g_autofree char *row =
      judgement->length > 0 ? g_strndup (judgement->start, judgement->length) : g_strdup ("?");
  const char *event = g_strdelimit (row + 1, ",;\t|\"", ' ');
  QlRule rule;
  const gboolean names_rule = ql_sgf_find_rule (event, &rule);

  if (!ql_reading_begin_game (reading, rule, header->width, error))
    return FALSE;
  if (names_rule)
    ql_record_set_property (reading->record, QL_NODE_ROOT, "RU", ql_rule_to_string (rule));
  set_players (reading, &trailer->names[header->first_seat], &trailer->names[!header->first_seat]);
  ql_reading_set_info (reading, "EV", event, strlen (event));
  if (row[0] == '0')
    ql_verdict_write ((QlVerdict){ QL_OUTCOME_DRAW, QL_ENDING_STATED }, reading->record);
  return TRUE;
}

static gboolean
read_game (QlReading *reading, QlRow *row, GError **error)
{
  QlRow ahead = *row;
  Trailer trailer = { 0 };
  Header header = { 0 };

  while (ql_row_next (&ahead) && is_move (&ahead))
    continue;
  if (!read_trailer (&ahead, &trailer, NULL))
    trailer = (Trailer){ 0 };
  if (!read_header (row, &header, error) || !begin_game (reading, &header, &trailer, error))
    return FALSE;

  ql_row_next (row);
  return read_moves (reading, row, 1, error) && read_trailer (row, &trailer, error);
}

gboolean
ql_psq_read (QlReading *reading, const char *text, GError **error)
{
  QlRow row = { text };

  find_header (&row);
  while (row.length > 0)
    if (!read_game (reading, &row, error))
      {
        ql_format_locate_error (error, text, row.start);
        return FALSE;
      }
  return reading->records->len > 0 || ql_format_refuse (error, _ ("There is no game here"));
}

/* Steps to the first move, and keeps the two rows before it. */
static gboolean
find_rec_moves (QlRow *row, QlRow names[2])
{
  while (ql_row_next (row) && row->n_numbers == 0)
    {
      names[0] = names[1];
      names[1] = *row;
    }
  return row->n_numbers == 3 && names[0].length > 0;
}

gboolean
ql_rec_recognize (const char *text)
{
  QlRow row = { text };

  /* Three numbers with words after them are more likely a date. */
  return find_rec_moves (&row, (QlRow[2]){ 0 }) &&
         (!ql_row_next (&row) || ql_row_resembles_numbers (&row)) &&
         (row.length == 0 || g_ascii_isdigit (row.start[0]) || row.start[0] == '-');
}

static gboolean
read_rec (QlReading *reading, QlRow *row, GError **error)
{
  QlRow names[2] = { 0 };

  if (!find_rec_moves (row, names))
    return ql_format_refuse (error, _ ("There is no game here"));
  /* The first move would pass for a name if it were damaged. */
  if (ql_row_resembles_numbers (&names[1]))
    {
      *row = names[1];
      return ql_row_refuse (row, EXAMPLE, error);
    }
  if (!ql_reading_begin_game (reading, QL_RULE_FREESTYLE, QL_GOMOCUP_SIZE, error))
    return FALSE;
  set_players (reading, &names[0], &names[1]);
  if (!read_moves (reading, row, 0, error))
    return FALSE;
  if (is_code (row, row->numbers[0] == 0 || row->numbers[0] == 15))
    ql_row_next (row);
  return row->length == 0 || ql_row_refuse (row, EXAMPLE, error);
}

gboolean
ql_rec_read (QlReading *reading, const char *text, GError **error)
{
  QlRow row = { text };

  if (read_rec (reading, &row, error))
    return TRUE;
  ql_format_locate_error (error, text, row.start);
  return FALSE;
}

static int
get_move_time (const QlRecord *record, QlNode node)
{
  const char *text =
      node != QL_NODE_NONE ? ql_record_get_property (record, node, QL_PROPERTY_MOVE_TIME) : NULL;
  guint64 time = 0;

  if (text != NULL)
    g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &time, NULL);
  return time;
}

/* No names follow the moves, because Piskvork would run them as engines. */
char *
ql_psq_write (const QlRecord *record, QlNode end, GError **error)
{
  g_autoptr (GArray) moves = ql_sequence_list (record, end, error);
  g_autoptr (GString) psq = g_string_new (NULL);
  const int size = ql_record_get_size (record);

  if (moves == NULL)
    return NULL;
  g_string_append_printf (psq, MAGIC " %dx%d, 0:0, 0\r\n", size, size);
  for (guint i = 0; i < moves->len; i++)
    {
      const QlSequenceMove *move = &g_array_index (moves, QlSequenceMove, i);

      if (move->point == QL_POINT_PASS)
        {
          g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                       _ ("Move %u is a pass, which a .psq file cannot hold. SGF can"), i + 1);
          return NULL;
        }
      g_string_append_printf (psq, "%d,%d,%d\r\n", ql_point_column (move->point) + 1,
                              size - ql_point_row (move->point),
                              get_move_time (record, move->node));
    }
  return g_string_free (g_string_append (g_steal_pointer (&psq), "-1\r\n"), FALSE);
}
