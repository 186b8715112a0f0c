/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-types.h"

#include <glib/gi18n-lib.h>

static const char *const rule_names[QL_N_RULES] = {
  [QL_RULE_FREESTYLE] = "freestyle", [QL_RULE_STANDARD] = "standard",     [QL_RULE_RENJU] = "renju",
  [QL_RULE_CARO] = "caro",           [QL_RULE_CARO_EXACT] = "caro-exact",
};

/**
 * ql_error_quark:
 *
 * Returns: the domain of #QlError
 */
GQuark
ql_error_quark (void)
{
  return g_quark_from_static_string ("ql-error-quark");
}

/**
 * ql_point_format: (skip)
 * @point: a point, or %QL_POINT_PASS
 * @text: (out caller-allocates): where to write
 *
 * Writes "h8" or "pass", and "?" for a point that board notation cannot name.
 *
 * Returns: @text
 */
const char *
ql_point_format (QlPoint point, char text[QL_POINT_TEXT_SIZE])
{
  if (point == QL_POINT_PASS)
    g_strlcpy (text, "pass", QL_POINT_TEXT_SIZE);
  else if (point < 0 || ql_point_column (point) > 'z' - 'a' || ql_point_row (point) >= 99)
    g_strlcpy (text, "?", QL_POINT_TEXT_SIZE);
  else
    g_snprintf (text, QL_POINT_TEXT_SIZE, "%c%d", 'a' + ql_point_column (point),
                ql_point_row (point) + 1);
  return text;
}

/**
 * ql_point_parse: (skip)
 * @text: text that starts with a point such as "h8", or with "pass", in either case
 * @end: (out) (optional): where the point ends; if %NULL, nothing may follow it
 *
 * Returns: the point, which may lie off a given board; %QL_POINT_PASS; or %QL_POINT_NONE
 */
QlPoint
ql_point_parse (const char *text, const char **end)
{
  QlPoint point = QL_POINT_PASS;
  const char *rest;

  g_return_val_if_fail (text != NULL, QL_POINT_NONE);

  if (end != NULL)
    *end = text;

  if (g_ascii_strncasecmp (text, "pass", 4) == 0)
    rest = text + 4;
  else
    {
      int row = 0;

      if (!g_ascii_isalpha (text[0]))
        return QL_POINT_NONE;
      for (rest = text + 1; g_ascii_isdigit (*rest) && row <= 99; rest++)
        row = row * 10 + g_ascii_digit_value (*rest);
      if (row < 1 || row > 99)
        return QL_POINT_NONE;
      point = ql_point (g_ascii_tolower (text[0]) - 'a', row - 1);
    }

  if (end == NULL)
    return *rest == '\0' ? point : QL_POINT_NONE;
  *end = rest;
  return point;
}

/**
 * ql_rule_to_string:
 * @rule: a rule
 *
 * Returns: the rule's untranslated name, as files, flags and `X-Rules` spell it
 */
const char *
ql_rule_to_string (QlRule rule)
{
  g_return_val_if_fail ((guint) rule < QL_N_RULES, NULL);

  return rule_names[rule];
}

/**
 * ql_rule_from_string:
 * @text: a name that ql_rule_to_string() gives, in either case
 * @rule: (out): the rule
 * @error: set to %QL_ERROR_INVALID for any other text
 *
 * Returns: whether @text names a rule
 */
gboolean
ql_rule_from_string (const char *text, QlRule *rule, GError **error)
{
  g_return_val_if_fail (text != NULL && rule != NULL, FALSE);

  for (int i = 0; i < QL_N_RULES; i++)
    if (g_ascii_strcasecmp (text, rule_names[i]) == 0)
      {
        *rule = (QlRule) i;
        return TRUE;
      }

  /* Translators: the five names are typed on the command line; leave them as they are. */
  g_set_error (
      error, QL_ERROR, QL_ERROR_INVALID,
      _ ("“%s” is not a rule. The rules are freestyle, standard, renju, caro and caro-exact"),
      text);
  return FALSE;
}
