/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-cause.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *name;
} causes[QL_N_CAUSES] = {
  /* Translators: this and the next ten are kinds of error that a player makes. */
  [QL_CAUSE_IGNORED_FOUR] = { "ignored-four", NC_ ("cause", "Ignored four") },
  [QL_CAUSE_IGNORED_THREE] = { "ignored-three", NC_ ("cause", "Ignored three") },
  [QL_CAUSE_MISSED_WIN] = { "missed-win", NC_ ("cause", "Missed win") },
  [QL_CAUSE_WASTED_FOUR] = { "wasted-four", NC_ ("cause", "Wasted four") },
  [QL_CAUSE_WASTED_THREE] = { "wasted-three", NC_ ("cause", "Wasted three") },
  [QL_CAUSE_WRONG_BLOCK] = { "wrong-block", NC_ ("cause", "Wrong block") },
  [QL_CAUSE_ALLOWED_FORK] = { "allowed-fork", NC_ ("cause", "Fork allowed") },
  [QL_CAUSE_ALLOWED_WIN] = { "allowed-win", NC_ ("cause", "Forced win allowed") },
  [QL_CAUSE_FOUL] = { "foul", NC_ ("cause", "Foul") },
  [QL_CAUSE_TOO_FAR] = { "too-far", NC_ ("cause", "Too far from the play") },
  [QL_CAUSE_SLOW] = { "slow", NC_ ("cause", "Slow move") },
};

const char *
ql_cause_to_id (QlCause cause)
{
  return causes[cause].id;
}

QlCause
ql_cause_from_id (const char *id)
{
  for (QlCause cause = QL_CAUSE_NONE; cause < QL_N_CAUSES; cause++)
    if (g_strcmp0 (id, causes[cause].id) == 0)
      return cause;
  return QL_CAUSE_NONE;
}

const char *
ql_cause_get_topic (QlCause cause, int n_missed)
{
  static const char *const wins[] = { "win-first", "open-four", "four-three", "three-first" };

  return cause == QL_CAUSE_MISSED_WIN ? wins[CLAMP (n_missed, 1, (int) G_N_ELEMENTS (wins)) - 1]
                                      : causes[cause].id;
}

const char *
ql_cause_get_name (QlCause cause)
{
  g_return_val_if_fail (cause != QL_CAUSE_NONE, "");

  return g_dpgettext2 (NULL, "cause", causes[cause].name);
}
