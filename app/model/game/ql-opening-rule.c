/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-opening-rule.h"

#include <glib/gi18n.h>

#include "records/tree/ql-format.h"

#define BLACK QL_COLOR_BLACK
#define WHITE QL_COLOR_WHITE

/* The player who opens holds Black until a colour is chosen. */

static const QlOpeningStep free_steps[] = { { QL_STEP_PLAY } };

static const QlOpeningStep fair_steps[] = { { QL_STEP_DEAL }, { QL_STEP_PLAY } };

static const QlOpeningStep pro_steps[] = {
  { QL_STEP_PLACE, BLACK, .inside = 1 },
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_PLACE, BLACK, .outside = 5 },
  { QL_STEP_PLAY },
};

static const QlOpeningStep long_pro_steps[] = {
  { QL_STEP_PLACE, BLACK, .inside = 1 },
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_PLACE, BLACK, .outside = 7 },
  { QL_STEP_PLAY },
};

static const QlOpeningStep swap_steps[] = {
  { QL_STEP_PLACE, BLACK },  { QL_STEP_PLACE, BLACK }, { QL_STEP_PLACE, BLACK },
  { QL_STEP_CHOOSE, WHITE }, { QL_STEP_PLAY },
};

static const QlOpeningStep two_more_stones[] = {
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_CHOOSE, BLACK },
  { QL_STEP_PLAY },
};

static const QlOpeningStep swap2_steps[] = {
  { QL_STEP_PLACE, BLACK }, { QL_STEP_PLACE, BLACK },
  { QL_STEP_PLACE, BLACK }, { QL_STEP_CHOOSE, WHITE, .more = two_more_stones },
  { QL_STEP_PLAY },
};

static const QlOpeningStep rif_steps[] = {
  { QL_STEP_PLACE, BLACK, .inside = 1 },
  { QL_STEP_PLACE, BLACK, .inside = 3 },
  { QL_STEP_PLACE, BLACK, .inside = 5 },
  { QL_STEP_CHOOSE, WHITE },
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_OFFER, BLACK, .n_offers = 2 },
  { QL_STEP_KEEP, WHITE },
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_PLAY },
};

static const QlOpeningStep soosyrv_steps[] = {
  { QL_STEP_PLACE, BLACK, .inside = 1 },
  { QL_STEP_PLACE, BLACK, .inside = 3 },
  { QL_STEP_PLACE, BLACK, .inside = 5 },
  { QL_STEP_CHOOSE, WHITE },
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_DECLARE, WHITE },
  { QL_STEP_CHOOSE, BLACK },
  { QL_STEP_OFFER, BLACK },
  { QL_STEP_KEEP, WHITE },
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_PLAY },
};

static const QlOpeningStep ten_offers[] = {
  { QL_STEP_OFFER, BLACK, .n_offers = QL_MAX_OFFERS },
  { QL_STEP_KEEP, WHITE },
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_PLAY },
};

static const QlOpeningStep taraguchi_steps[] = {
  { QL_STEP_PLACE, BLACK, .inside = 1 },
  { QL_STEP_CHOOSE, WHITE },
  { QL_STEP_PLACE, WHITE, .inside = 3 },
  { QL_STEP_CHOOSE, BLACK },
  { QL_STEP_PLACE, BLACK, .inside = 5 },
  { QL_STEP_CHOOSE, WHITE },
  { QL_STEP_PLACE, WHITE, .inside = 7 },
  { QL_STEP_CHOOSE, BLACK, .more = ten_offers },
  { QL_STEP_PLACE, BLACK, .inside = 9 },
  { QL_STEP_CHOOSE, WHITE },
  { QL_STEP_PLACE, WHITE },
  { QL_STEP_PLAY },
};

typedef enum
{
  FOR_ANY_RULE,
  FOR_GOMOKU,
  FOR_RENJU,
} Use;

static const struct
{
  const char *id;
  const QlOpeningStep *steps;
  Use use;
  const char *name;
  const char *summary;
} rules[QL_N_OPENING_RULES] = {
  [QL_OPENING_FREE] = { "free", free_steps, FOR_ANY_RULE, NC_ ("opening rule", "Free"),
                        N_ ("Black begins anywhere, and has the advantage") },
  [QL_OPENING_FAIR] = { "fair", fair_steps, FOR_ANY_RULE, NC_ ("opening rule", "Fair Start"),
                        N_ ("The game begins with a few stones that favour neither side") },
  [QL_OPENING_PRO] = { "pro", pro_steps, FOR_GOMOKU, NC_ ("opening rule", "Pro"),
                       N_ ("Black begins on the centre, then plays at least three points from "
                           "it") },
  [QL_OPENING_LONG_PRO] = { "long-pro", long_pro_steps, FOR_GOMOKU,
                            NC_ ("opening rule", "Long Pro"),
                            N_ ("Black begins on the centre, then plays at least four points from "
                                "it") },
  [QL_OPENING_SWAP] = { "swap", swap_steps, FOR_GOMOKU, NC_ ("opening rule", "Swap"),
                        N_ ("One player places three stones, and the other chooses a colour") },
  [QL_OPENING_SWAP2] = { "swap2", swap2_steps, FOR_GOMOKU, NC_ ("opening rule", "Swap2"),
                         N_ ("One player places three stones. The other chooses a colour, or adds "
                             "two and hands the choice back") },
  [QL_OPENING_RIF] = { "rif", rif_steps, FOR_RENJU, NC_ ("opening rule", "RIF"),
                       N_ ("Colours may change after three stones, and Black offers two fifth "
                           "moves") },
  [QL_OPENING_SOOSYRV_8] = { "soosyrv-8", soosyrv_steps, FOR_RENJU,
                             NC_ ("opening rule", "Soosyrv-8"),
                             N_ ("Colours may change after three stones and after four, and Black "
                                 "offers up to eight fifth moves") },
  [QL_OPENING_TARAGUCHI_10] = { "taraguchi-10", taraguchi_steps, FOR_RENJU,
                                NC_ ("opening rule", "Taraguchi-10"),
                                N_ ("Colours may change after each of five stones, or Black offers "
                                    "ten fifth moves") },
};

const QlOpeningStep *
ql_opening_rule_get_steps (QlOpeningRule self)
{
  return rules[self].steps;
}

gboolean
ql_opening_rule_has_swap (QlOpeningRule self)
{
  for (const QlOpeningStep *step = rules[self].steps; step->kind != QL_STEP_PLAY; step++)
    if (step->kind == QL_STEP_CHOOSE)
      return TRUE;
  return FALSE;
}

gboolean
ql_opening_rule_check (QlOpeningRule self, QlRule rule, int size, GError **error)
{
  const char *name = ql_opening_rule_get_name (self);
  int least = 0;

  for (const QlOpeningStep *step = rules[self].steps; step->kind != QL_STEP_PLAY; step++)
    least = MAX (least, step->outside + 2);

  if (rules[self].use == FOR_RENJU && rule != QL_RULE_RENJU)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("The opening rule %s is only for Renju"),
                 name);
  else if (rules[self].use == FOR_GOMOKU && rule == QL_RULE_RENJU)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("The opening rule %s is not for Renju"),
                 name);
  else if (rules[self].use == FOR_RENJU && size != QL_DEFAULT_SIZE)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 _ ("The opening rule %s needs a board of 15 × 15"), name);
  else if (size < least)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 _ ("The opening rule %s needs a board of at least %d × %d"), name, least, least);
  else
    return TRUE;
  return FALSE;
}

const char *
ql_opening_rule_to_string (QlOpeningRule self)
{
  return rules[self].id;
}

gboolean
ql_opening_rule_from_string (const char *text, QlOpeningRule *self, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (QlOpeningRule rule = 0; rule < QL_N_OPENING_RULES; rule++)
    {
      if (g_ascii_strcasecmp (text, rules[rule].id) == 0)
        {
          *self = rule;
          return TRUE;
        }
      g_string_append_printf (known, "%s%s", rule > 0 ? ", " : "", rules[rule].id);
    }
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
               _ ("“%s” is not an opening rule. The opening rules are: %s"), text, known->str);
  return FALSE;
}

const char *
ql_opening_rule_get_name (QlOpeningRule self)
{
  return g_dpgettext2 (NULL, "opening rule", rules[self].name);
}

const char *
ql_opening_rule_get_summary (QlOpeningRule self)
{
  return _ (rules[self].summary);
}
