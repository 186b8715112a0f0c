/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-opening-names.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-points.h"
#include "model/game/ql-opening-state.h"
#include "records/tree/ql-format.h"

#define N_OF_EACH_KIND (QL_N_OPENINGS / 2)

/* The first stone is on h8. The second is on h9 in the direct openings, which come first, and on i9
 * in the indirect ones. */
static const struct
{
  const char *third;
  const char *name;
} openings[QL_N_OPENINGS] = {
  /* Translators: this and the next 25 are the traditional names of the Renju openings. */
  { "h10", N_ ("Kansei") },   { "i10", N_ ("Keigetsu") }, { "j10", N_ ("Sosei") },
  { "i9", N_ ("Kagetsu") },   { "j9", N_ ("Zangetsu") },  { "i8", N_ ("Ugetsu") },
  { "j8", N_ ("Kinsei") },    { "h7", N_ ("Shogetsu") },  { "i7", N_ ("Kyugetsu") },
  { "j7", N_ ("Shingetsu") }, { "h6", N_ ("Zuisei") },    { "i6", N_ ("Sangetsu") },
  { "j6", N_ ("Yusei") },     { "j10", N_ ("Chosei") },   { "j9", N_ ("Kyogetsu") },
  { "j8", N_ ("Kosei") },     { "j7", N_ ("Suigetsu") },  { "j6", N_ ("Ryusei") },
  { "i8", N_ ("Ungetsu") },   { "i7", N_ ("Hogetsu") },   { "i6", N_ ("Rangetsu") },
  { "h7", N_ ("Gingetsu") },  { "h6", N_ ("Myojo") },     { "g7", N_ ("Shagetsu") },
  { "g6", N_ ("Meigetsu") },  { "f6", N_ ("Suisei") },
};

static int
find_as_turned (const QlPosition *position, int symmetry)
{
  QlPoint stones[3];
  int first;

  for (int i = 0; i < 3; i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);

      if (ql_position_get_color (position, stone) != (i == 1 ? QL_COLOR_WHITE : QL_COLOR_BLACK))
        return 0;
      stones[i] = ql_symmetry_apply (stone, QL_DEFAULT_SIZE, symmetry);
    }
  if (stones[0] != ql_point (7, 7) ||
      (stones[1] != ql_point (7, 8) && stones[1] != ql_point (8, 8)))
    return 0;

  first = stones[1] == ql_point (7, 8) ? 0 : N_OF_EACH_KIND;
  for (int i = first; i < first + N_OF_EACH_KIND; i++)
    if (stones[2] == ql_point_parse (openings[i].third, NULL))
      return i + 1;
  return 0;
}

int
ql_opening_find (const QlPosition *position)
{
  int number = 0;

  if (ql_position_get_rule (position) != QL_RULE_RENJU ||
      ql_position_get_size (position) != QL_DEFAULT_SIZE || ql_position_get_n_stones (position) < 3)
    return 0;

  for (int symmetry = 0; symmetry < QL_N_SYMMETRIES && number == 0; symmetry++)
    number = find_as_turned (position, symmetry);
  return number;
}

static char *
dup_name (int opening)
{
  return g_strdup_printf ("%s (%c%d)", _ (openings[opening].name),
                          opening < N_OF_EACH_KIND ? 'D' : 'I', opening % N_OF_EACH_KIND + 1);
}

char *
ql_opening_name (const QlPosition *position)
{
  const int number = ql_opening_find (position);

  return number > 0 ? dup_name (number - 1) : NULL;
}

char *
ql_opening_dup_keywords (int number)
{
  g_autofree char *name = number > 0 ? dup_name (number - 1) : NULL;

  return name != NULL ? g_strjoin (" ", name, openings[number - 1].name, NULL) : NULL;
}

const char *
ql_opening_get_stated_rule (const QlRecord *record)
{
  const QlOpeningRule rule = ql_opening_state_begin_record (record).rule;
  const char *words = ql_record_get_property (record, QL_NODE_ROOT, "RU");

  if (rule != QL_OPENING_FREE)
    return ql_opening_rule_get_name (rule);
  if (words == NULL ||
      g_ascii_strcasecmp (words, ql_rule_to_string (ql_record_get_rule (record))) == 0)
    return NULL;
  return words;
}

char *
ql_label_conditions (const QlPosition *position, QlOpeningRule opening)
{
  g_autofree char *name = ql_opening_name (position);
  g_autofree char *board = ql_label_board (position);

  /* Named openings, and the rules that lead to them, tell of Renju and so of the board. */
  if (name != NULL)
    return g_strjoin (" · ",
                      opening != QL_OPENING_FREE ? ql_opening_rule_get_name (opening)
                                                 : ql_label_rule (QL_RULE_RENJU),
                      name, NULL);
  return g_strjoin (" · ", board,
                    opening != QL_OPENING_FREE ? ql_opening_rule_get_name (opening) : NULL, NULL);
}
