/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-playok.h"

#include "records/formats/ql-move-list.h"
#include "records/tree/ql-verdict.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* "Black" and "White" name the first and the second seat, whichever colours they end up with. */
typedef enum
{
  TAG_FIRST_SEAT,
  TAG_SECOND_SEAT,
  TAG_FIRST_RATING,
  TAG_SECOND_RATING,
  TAG_EVENT,
  TAG_SITE,
  TAG_ROUND,
  TAG_DATE,
  TAG_RESULT,
  TAG_GAME_TYPE,
  N_TAGS,
} Tag;

static const struct
{
  const char *name;
  const char *property;
} tags[N_TAGS] = {
  [TAG_FIRST_SEAT] = { "Black", "PB" },
  [TAG_SECOND_SEAT] = { "White", "PW" },
  [TAG_FIRST_RATING] = { "BlackElo", "BR" },
  [TAG_SECOND_RATING] = { "WhiteElo", "WR" },
  [TAG_EVENT] = { "Event", "EV" },
  [TAG_SITE] = { "Site", "PC" },
  [TAG_ROUND] = { "Round", "RO" },
  [TAG_DATE] = { "Date", "DT" },
  [TAG_RESULT] = { "Result" },
  [TAG_GAME_TYPE] = { "GameType" },
};

/* Reads the tag at @at, and returns its end; NULL if there is none. */
static const char *
parse_tag (const char *at, QlStretch *name, QlStretch *value)
{
  if (*at != '[')
    return NULL;
  *name = (QlStretch){ at + 1, at + 1 + strspn (at + 1, LETTERS) };
  at = name->end + strspn (name->end, " \t");
  if (name->end == name->start || *at != '"')
    return NULL;

  value->start = ++at;
  for (; *at != '\0' && *at != '\n'; at++)
    if (at[0] == '"' && at[1] == ']')
      {
        value->end = at;
        return at + 2;
      }
  return NULL;
}

/* The next tag that starts a line, or the end of the text. */
static const char *
find_tag (const char *at)
{
  QlStretch name;
  QlStretch value;

  while (*(at += strspn (at, " \t\n")) != '\0' && parse_tag (at, &name, &value) == NULL)
    at += strcspn (at, "\n");
  return at;
}

gboolean
ql_playok_recognize (const char *text)
{
  return *find_tag (text) != '\0';
}

/* Returns where the moves start. */
static const char *
read_tags (const char *at, GPtrArray *values)
{
  QlStretch name;
  QlStretch value;

  g_ptr_array_set_size (values, N_TAGS);
  for (const char *end; (end = parse_tag (at, &name, &value)) != NULL;
       at = end + strspn (end, " \t\n"))
    for (int i = 0; i < N_TAGS; i++)
      if (values->pdata[i] == NULL && strlen (tags[i].name) == (gsize) (name.end - name.start) &&
          g_ascii_strncasecmp (name.start, tags[i].name, name.end - name.start) == 0)
        values->pdata[i] = g_strndup (value.start, value.end - value.start);
  return at;
}

/* "61,15": the game's number at PlayOK, and the board size. */
static int
parse_size (const char *game_type)
{
  const char *comma = game_type != NULL ? strchr (game_type, ',') : NULL;

  return comma != NULL ? MIN (g_ascii_strtoull (comma + 1, NULL, 10), G_MAXINT) : QL_DEFAULT_SIZE;
}

static QlOutcome
parse_result (const char *result)
{
  g_auto (QlMoveScanner) score = ql_move_scanner_start (result != NULL ? result : "");

  ql_move_scanner_read (&score, NULL);
  return score.stated;
}

/* The seats take turns and the stones alternate, so an odd number of turns without a stone gives
 * the first seat White. */
static void
describe_game (QlReading *reading, char **values, const QlMoveScanner *list)
{
  const gboolean is_swapped = list->n_choices % 2 == 1;
  QlOutcome outcome =
      list->stated != QL_OUTCOME_NONE ? list->stated : parse_result (values[TAG_RESULT]);

  if (values[TAG_DATE] != NULL)
    g_strdelimit (values[TAG_DATE], ".", '-');
  for (int i = 0; i < N_TAGS; i++)
    {
      const char *value = values[is_swapped && i <= TAG_SECOND_RATING ? i ^ 1 : i];

      if (tags[i].property != NULL && value != NULL && value[strspn (value, "?-")] != '\0')
        ql_reading_set_info (reading, tags[i].property, value, strlen (value));
    }

  if (is_swapped && (outcome == QL_OUTCOME_BLACK || outcome == QL_OUTCOME_WHITE))
    outcome = outcome == QL_OUTCOME_BLACK ? QL_OUTCOME_WHITE : QL_OUTCOME_BLACK;
  ql_verdict_write ((QlVerdict){ outcome, QL_ENDING_STATED }, reading->record);
}

/* Moves *@at to the next game, or to a fault. */
static gboolean
read_game (QlReading *reading, const char **at, GError **error)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  const char *start = read_tags (*at, values);
  const char *end = find_tag (start);
  g_autofree char *moves = g_strndup (start, end - start);
  g_auto (QlMoveScanner) list = ql_move_scanner_start (moves);
  gboolean is_sound;

  if (!ql_reading_begin_game (reading, QL_RULE_FREESTYLE, parse_size (values->pdata[TAG_GAME_TYPE]),
                              error))
    return FALSE;

  list.allows_choices = TRUE;
  is_sound = ql_move_scanner_read (&list, error);
  describe_game (reading, (char **) values->pdata, &list);
  if (!ql_move_list_add_moves (reading, &list, 0, list.points->len, is_sound ? error : NULL) &&
      is_sound)
    {
      list.at = g_array_index (list.places, QlStretch, reading->n_moves).start;
      is_sound = FALSE;
    }
  *at = is_sound ? end : start + (list.at - moves);
  return is_sound;
}

static const char *
skip_game (const char *at)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);

  return find_tag (read_tags (at, values));
}

gboolean
ql_playok_read (QlReading *reading, const char *text, GError **error)
{
  for (const char *at = find_tag (text); *at != '\0';)
    {
      const char *start = at;
      GError *fault = NULL;

      if (!read_game (reading, &at, &fault) && !reading->goes_on)
        {
          g_propagate_error (error, fault);
          ql_format_locate_error (error, text, at);
          return FALSE;
        }
      if (fault != NULL)
        at = skip_game (start);
      if (!ql_reading_end_game (reading, fault, error))
        return FALSE;
    }
  return ql_reading_check_any (reading, error);
}
