/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/files/ql-missing-rule.h"

#include <glib/gi18n.h>

#include "records/tree/ql-format.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-sgf-values.h"

gboolean
ql_missing_rule_check (const QlRecord *record)
{
  const char *stated = ql_record_get_property (record, QL_NODE_ROOT, "RU");
  QlRule rule;

  return ql_record_get_rule (record) == QL_RULE_FREESTYLE &&
         (stated == NULL || !ql_sgf_find_rule (stated, &rule));
}

/* The value of RU, unless that is blank. */
static const char *
get_stated_rule (const QlRecord *record)
{
  const char *stated = ql_record_get_property (record, QL_NODE_ROOT, "RU");

  return stated != NULL && stated[strspn (stated, " ")] != '\0' ? stated : NULL;
}

gboolean
ql_missing_rule_is_unknown (const QlRecord *record)
{
  return get_stated_rule (record) != NULL && ql_missing_rule_check (record);
}

void
ql_missing_rule_assume (QlRecord *record, const QlPosition *board)
{
  const int size = ql_record_get_size (record);

  /* A game on a large board, such as one of Gomocup's, is hardly Renju. */
  if (ql_position_get_rule (board) == QL_RULE_RENJU &&
      size > MAX (QL_DEFAULT_SIZE, ql_position_get_size (board)))
    return;
  ql_record_set_rule (record, ql_position_get_rule (board));
  if (ql_line_find_fault (record, NULL) != QL_NODE_NONE)
    ql_record_set_rule (record, QL_RULE_FREESTYLE);
}

char *
ql_missing_rule_describe (const QlRecord *record, const char *label)
{
  const char *stated = get_stated_rule (record);
  g_autofree char *excerpt = stated != NULL ? ql_format_excerpt (stated, strlen (stated)) : NULL;

  if (stated == NULL)
    /* Translators: %s is a rule, such as "Renju". */
    return g_strdup_printf (_ ("The game names no rule, so it is read as %s"), label);
  /* Translators: %2$s is a rule, such as "Renju". */
  return g_strdup_printf (_ ("The rule “%1$s” is unknown, so the game is read as %2$s"), excerpt,
                          label);
}

void
ql_missing_rule_infer (QlRecord *record)
{
  static const QlRule rules[] = { QL_RULE_FREESTYLE, QL_RULE_STANDARD, QL_RULE_CARO,
                                  QL_RULE_CARO_EXACT };

  if (ql_record_get_rule (record) != QL_RULE_FREESTYLE)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      ql_record_set_rule (record, rules[i]);
      if (ql_line_find_fault (record, NULL) == QL_NODE_NONE)
        return;
    }
  ql_record_set_rule (record, QL_RULE_FREESTYLE);
}
