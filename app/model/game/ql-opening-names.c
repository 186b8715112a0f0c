/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-opening-names.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-points.h"
#include "records/tree/ql-format.h"

#define N_OF_EACH_KIND 13

/* The first stone is on h8. The second is on h9 in the direct openings, which come first, and on i9
 * in the indirect ones. */
static const struct
{
  const char *third;
  const char *name;
} openings[2 * N_OF_EACH_KIND] = {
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

static gboolean
matches (const QlPosition *position, int symmetry, int opening)
{
  const char *const points[] = { "h8", opening < N_OF_EACH_KIND ? "h9" : "i9",
                                 openings[opening].third };

  for (int i = 0; i < 3; i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);

      if (ql_position_get_color (position, stone) != (i == 1 ? QL_COLOR_WHITE : QL_COLOR_BLACK) ||
          ql_symmetry_apply (stone, ql_position_get_size (position), symmetry) !=
              ql_point_parse (points[i], NULL))
        return FALSE;
    }
  return TRUE;
}

char *
ql_opening_name (const QlPosition *position)
{
  if (ql_position_get_rule (position) != QL_RULE_RENJU ||
      ql_position_get_size (position) != QL_DEFAULT_SIZE || ql_position_get_n_stones (position) < 3)
    return NULL;

  for (int i = 0; i < (int) G_N_ELEMENTS (openings); i++)
    for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
      if (matches (position, symmetry, i))
        return g_strdup_printf ("%s (%c%d)", _ (openings[i].name), i < N_OF_EACH_KIND ? 'D' : 'I',
                                i % N_OF_EACH_KIND + 1);
  return NULL;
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
