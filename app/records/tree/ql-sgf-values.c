/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-sgf-values.h"

#include <glib/gi18n.h>

#include "records/text/ql-text.h"
#include "records/tree/ql-format.h"

/* Up to this size "tt" is off the board, and so stands for a pass. */
#define MAX_SIZE_WITH_TT_PASS 19

/* Capitals name points from the 27th on. No board here has those, so case can be ignored. */
static QlPoint
parse_point (const char *letters, int size)
{
  const int column = g_ascii_tolower (letters[0]) - 'a';
  const int row_from_top = g_ascii_tolower (letters[1]) - 'a';

  if (column < 0 || column >= size || row_from_top < 0 || row_from_top >= size)
    return QL_POINT_NONE;
  return ql_point (column, size - 1 - row_from_top);
}

QlPoint
ql_sgf_parse_move (const char *value, int size)
{
  if (*value == '\0' || (size <= MAX_SIZE_WITH_TT_PASS && g_ascii_strcasecmp (value, "tt") == 0))
    return QL_POINT_PASS;
  return strlen (value) == 2 ? parse_point (value, size) : QL_POINT_NONE;
}

void
ql_sgf_append_move (GString *sgf, QlPoint move, int size)
{
  if (move == QL_POINT_PASS)
    return;
  g_string_append_c (sgf, 'a' + ql_point_column (move));
  g_string_append_c (sgf, 'a' + size - 1 - ql_point_row (move));
}

gboolean
ql_sgf_parse_area (const char *value, int size, QlPoint *from, QlPoint *to)
{
  const gsize length = strlen (value);
  QlPoint a;
  QlPoint b;

  if (length != 2 && (length != 5 || value[2] != ':'))
    return FALSE;
  a = parse_point (value, size);
  b = parse_point (value + length - 2, size);
  if (a == QL_POINT_NONE || b == QL_POINT_NONE)
    return FALSE;

  *from = ql_point (MIN (ql_point_column (a), ql_point_column (b)),
                    MIN (ql_point_row (a), ql_point_row (b)));
  *to = ql_point (MAX (ql_point_column (a), ql_point_column (b)),
                  MAX (ql_point_row (a), ql_point_row (b)));
  return TRUE;
}

gboolean
ql_sgf_is_set_up (const char *name, QlColor *color)
{
  if (strcmp (name, "AB") != 0 && strcmp (name, "AW") != 0 && strcmp (name, "AE") != 0)
    return FALSE;
  *color = ql_sgf_parse_color (name + 1);
  return TRUE;
}

gboolean
ql_sgf_is_game_info (const char *name)
{
  static const char *const names[] = {
    "BR", "CA", "DT", "EV", "FF", "GM", "GN", "PB", "PC",
    "PW", "RE", "RO", "RU", "SO", "SZ", "TM", "WR", NULL,
  };

  return g_strv_contains (names, name);
}

QlColor
ql_sgf_parse_color (const char *value)
{
  const char first = g_ascii_toupper (*value);

  if (first == 'B' || first == '1')
    return QL_COLOR_BLACK;
  return first == 'W' || first == '2' ? QL_COLOR_WHITE : QL_COLOR_NONE;
}

gboolean
ql_sgf_parse_size (const char *value, int *size, GError **error)
{
  g_autofree char *folded = ql_text_fold (value);
  g_auto (GStrv) sides = g_strsplit_set (folded, ":xX", 2);
  g_autofree char *excerpt = NULL;
  guint64 width;
  guint64 height;

  if (sides[0] != NULL &&
      g_ascii_string_to_unsigned (g_strstrip (sides[0]), 10, 0, G_MAXINT, &width, NULL) &&
      g_ascii_string_to_unsigned (g_strstrip (sides[sides[1] != NULL]), 10, 0, G_MAXINT, &height,
                                  NULL))
    {
      *size = width;
      return ql_format_check_square (width, height, error);
    }
  excerpt = ql_format_excerpt (value, strlen (value));
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("“%s” is not a board size"), excerpt);
  return FALSE;
}

gboolean
ql_sgf_find_rule (const char *value, QlRule *rule)
{
  /* The numbers are those of the Gomocup protocol. The first pattern that matches decides. */
  static const struct
  {
    const char *pattern;
    QlRule rule;
  } spellings[] = {
    { "free.?style|^0$", QL_RULE_FREESTYLE },
    { "caro.{0,20}exact|^9$", QL_RULE_CARO_EXACT },
    { "caro|^8$", QL_RULE_CARO },
    { "renju|\\brif\\b|soos.rv|taraguchi|yamaguchi|tarannikov|sakata|j.nsson|"
      "[连連]珠|рэндзю|^4$",
      QL_RULE_RENJU },
    { "standard|swap ?2|^1$", QL_RULE_STANDARD },
    { "^gomoku$", QL_RULE_FREESTYLE },
  };
  static GRegex *compiled[G_N_ELEMENTS (spellings)];
  g_autofree char *text = g_strstrip (ql_text_fold (value));

  *rule = QL_RULE_FREESTYLE;
  if (*text == '\0' || ql_rule_from_string (text, rule, NULL))
    return *text != '\0';
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      /* Compiled once, since a collection asks for every game. */
      if (g_once_init_enter (&compiled[i]))
        g_once_init_leave (&compiled[i],
                           g_regex_new (spellings[i].pattern, G_REGEX_CASELESS, 0, NULL));
      if (g_regex_match (compiled[i], text, 0, NULL))
        {
          *rule = spellings[i].rule;
          return TRUE;
        }
    }
  return FALSE;
}

QlRule
ql_sgf_parse_rule (const char *value)
{
  QlRule rule;

  ql_sgf_find_rule (value, &rule);
  return rule;
}
