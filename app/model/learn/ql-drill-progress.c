/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-drill-progress.h"

#include "model/base/ql-labels.h"
#include "records/tree/ql-sgf-values.h"

#define DRILL "Drill"
#define POSITIONS "Positions"

/* The days until a card of each level is due. */
static const guint32 intervals[] = { 0, 1, 3, 7, 16, 35, 90 };

#define LAST_LEVEL (G_N_ELEMENTS (intervals) - 1)
/* Of a new card that is known at once. */
#define KNOWN_LEVEL 2

typedef struct
{
  guint64 level;
  guint32 due;
} Schedule;

/* From "LEVEL;YYYY-MM-DD". All zero if the key is missing or is anything else. */
static Schedule
read_schedule (GKeyFile *keys, const char *key)
{
  g_autofree char *text = g_key_file_get_value (keys, POSITIONS, key, NULL);
  g_auto (GStrv) parts = g_strsplit_set (text != NULL ? g_strchomp (text) : "", ";-", 4);
  guint64 numbers[4] = { 0 };
  GDate due = { 0 };

  for (int i = 0; parts[i] != NULL; i++)
    if (!g_ascii_string_to_unsigned (parts[i], 10, 0, i == 1 ? 9999 : 31, &numbers[i], NULL))
      return (Schedule){ 0 };
  if (numbers[0] > LAST_LEVEL || !g_date_valid_dmy (numbers[3], numbers[2], numbers[1]))
    return (Schedule){ 0 };
  g_date_set_dmy (&due, numbers[3], numbers[2], numbers[1]);
  return (Schedule){ numbers[0], g_date_get_julian (&due) };
}

static gboolean
is_valid (GKeyFile *keys)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, POSITIONS, NULL, NULL);

  for (int i = 0; names != NULL && names[i] != NULL; i++)
    if (read_schedule (keys, names[i]).due == QL_DRILL_NEW)
      return FALSE;
  return TRUE;
}

QlProgressFile *
ql_drill_progress_read (QlTransaction *transaction)
{
  static const QlProgressFormat format = { "drill.ini", DRILL, 1, is_valid };

  return ql_progress_file_read (&format, transaction);
}

static char *
make_key (const QlDrillCard *card, guint answer)
{
  char point[QL_POINT_TEXT_SIZE];

  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x-%s", (guint64) card->hash,
                          ql_point_format (g_array_index (card->answers, QlPoint, answer), point));
}

/* That of the answer that is due first. All zero if none has been asked for. */
static Schedule
find_schedule (QlProgressFile *self, const QlDrillCard *card)
{
  Schedule first = { 0 };

  for (guint i = 0; i < card->answers->len; i++)
    {
      g_autofree char *key = make_key (card, i);
      const Schedule schedule = read_schedule (ql_progress_file_get_keys (self), key);

      if (first.due == QL_DRILL_NEW || (schedule.due != QL_DRILL_NEW && schedule.due < first.due))
        first = schedule;
    }
  return first;
}

guint32
ql_drill_progress_get_due (QlProgressFile *self, const QlDrillCard *card)
{
  return find_schedule (self, card).due;
}

void
ql_drill_progress_note (QlProgressFile *self,
                        const QlDrillCard *card,
                        gboolean is_right,
                        guint32 today)
{
  const Schedule old = find_schedule (self, card);
  g_autofree char *value = NULL;
  guint level = 0;
  GDate due = { 0 };

  if (is_right && old.due > today)
    return;
  if (is_right)
    level = old.due == QL_DRILL_NEW ? KNOWN_LEVEL : MIN (old.level + 1, LAST_LEVEL);
  g_date_set_julian (&due, today + intervals[level]);
  value = g_strdup_printf ("%u;%04d-%02d-%02d", level, g_date_get_year (&due),
                           g_date_get_month (&due), g_date_get_day (&due));
  /* Every answer, so that any of them may be deleted from the study. */
  for (guint i = 0; i < card->answers->len; i++)
    {
      g_autofree char *key = make_key (card, i);

      ql_progress_file_set (self, POSITIONS, key, value);
    }
}

QlColor
ql_drill_progress_get_color (QlProgressFile *self)
{
  g_autofree char *side =
      g_key_file_get_value (ql_progress_file_get_keys (self), DRILL, "side", NULL);

  return side != NULL && ql_sgf_parse_color (side) == QL_COLOR_WHITE ? QL_COLOR_WHITE
                                                                     : QL_COLOR_BLACK;
}

void
ql_drill_progress_set_color (QlProgressFile *self, QlColor color)
{
  ql_progress_file_set (self, DRILL, "side", ql_color_to_id (color));
}
