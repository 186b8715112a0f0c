/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-series.h"

#define KEY_NAMES "player-names"
/* The wins before this game, as "FIRST:SECOND" by seat. */
#define PROPERTY_SCORE "QG"
#define PROPERTY_NAME(color) ((color) == QL_COLOR_BLACK ? "PB" : "PW")
#define MAX_WINS 9999

static const char *
get_property (const QlGameState *game, const char *name)
{
  return ql_record_get_property (ql_game_state_get_record (game), QL_NODE_ROOT, name);
}

static gboolean
is_person (const char *player)
{
  return player == NULL || g_str_equal (player, "human");
}

gboolean
ql_series_applies (const QlGameState *game)
{
  return is_person (get_property (game, QL_PROPERTY_BLACK)) &&
         is_person (get_property (game, QL_PROPERTY_WHITE));
}

const char *
ql_series_get_name (const QlGameState *game, QlColor color)
{
  const char *name = get_property (game, PROPERTY_NAME (color));

  return name != NULL && *name != '\0' ? name : NULL;
}

static void
write_name (QlRecord *record, QlColor color, const char *name)
{
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_NAME (color),
                          name != NULL && *name != '\0' ? name : NULL);
}

void
ql_series_set_name (QlGameState *game, GSettings *settings, QlColor color, const char *name)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  const char *first;
  const char *second;

  write_name (ql_game_state_get_record (game), color, trimmed);
  first = ql_series_get_name (game, ql_game_state_get_color (game, QL_SEAT_FIRST));
  second = ql_series_get_name (game, ql_game_state_get_color (game, QL_SEAT_SECOND));
  if (settings != NULL)
    g_settings_set (settings, KEY_NAMES, "(ss)", first != NULL ? first : "",
                    second != NULL ? second : "");
}

int
ql_series_count_wins (const QlGameState *game, QlColor color)
{
  const char *score = get_property (game, PROPERTY_SCORE);
  g_auto (GStrv) counts = g_strsplit (score != NULL ? score : "", ":", 2);
  const QlOutcome victory = color == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE;
  gint64 wins = 0;

  if (g_strv_length (counts) == 2)
    g_ascii_string_to_signed (counts[ql_game_state_get_seat (game, color) == QL_SEAT_SECOND], 10, 0,
                              MAX_WINS, &wins, NULL);
  return (int) wins + (ql_game_state_get_verdict (game).outcome == victory);
}

void
ql_series_begin (QlGameState *game, GSettings *settings)
{
  g_autoptr (GVariant) names = settings != NULL ? g_settings_get_value (settings, KEY_NAMES) : NULL;

  ql_record_set_property (ql_game_state_get_record (game), QL_NODE_ROOT, PROPERTY_SCORE, NULL);
  for (QlSeatId seat = QL_SEAT_FIRST; names != NULL && seat <= QL_SEAT_SECOND; seat++)
    {
      const QlColor color = ql_game_state_get_color (game, seat);
      const char *name;

      g_variant_get_child (names, seat == QL_SEAT_SECOND, "&s", &name);
      if (ql_series_get_name (game, color) == NULL &&
          g_strcmp0 (ql_series_get_name (game, ql_color_opponent (color)), name) != 0)
        write_name (ql_game_state_get_record (game), color, name);
    }
}

QlSeries
ql_series_read (const QlGameState *game, gboolean swap_seats)
{
  const QlColor first = ql_game_state_get_color (game, swap_seats ? QL_SEAT_SECOND : QL_SEAT_FIRST);
  const QlColor second = ql_color_opponent (first);

  return (QlSeries){
    { g_strdup (ql_series_get_name (game, first)), g_strdup (ql_series_get_name (game, second)) },
    { ql_series_count_wins (game, first), ql_series_count_wins (game, second) },
  };
}

void
ql_series_continue (const QlSeries *self, QlGameState *rematch)
{
  QlRecord *record = ql_game_state_get_record (rematch);
  g_autofree char *score = g_strdup_printf ("%d:%d", self->wins[0], self->wins[1]);

  write_name (record, QL_COLOR_BLACK, self->names[0]);
  write_name (record, QL_COLOR_WHITE, self->names[1]);
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_SCORE, score);
}

void
ql_series_clear (QlSeries *self)
{
  g_free (self->names[0]);
  g_free (self->names[1]);
}
