/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-time-control.h"

#define PROPERTY_CLOCK "QC"

static gboolean
parse_seconds (const char *text, int *seconds)
{
  guint64 value = 0;
  const gboolean valid =
      g_ascii_string_to_unsigned (text, 10, 1, QL_MAX_CLOCK_SECONDS, &value, NULL);

  *seconds = value;
  return valid;
}

QlTimeControl
ql_time_control_parse (const char *text)
{
  g_auto (GStrv) parts = g_strsplit_set (text != NULL ? text : "", "+/", 2);
  QlTimeControl self = { 0 };

  if (text == NULL || parts[0] == NULL || !parse_seconds (parts[0], &self.seconds))
    return (QlTimeControl){ 0 };
  if (parts[1] == NULL)
    self.kind = QL_CLOCK_SUDDEN_DEATH;
  else if (strcmp (text + strlen (parts[0]), "/move") == 0)
    self.kind = QL_CLOCK_PER_MOVE;
  else if (text[strlen (parts[0])] == '+' && parse_seconds (parts[1], &self.increment))
    self.kind = QL_CLOCK_FISCHER;
  return self.kind != QL_CLOCK_NONE ? self : (QlTimeControl){ 0 };
}

char *
ql_time_control_to_string (QlTimeControl self)
{
  switch (self.kind)
    {
    case QL_CLOCK_PER_MOVE:
      return g_strdup_printf ("%d/move", self.seconds);
    case QL_CLOCK_SUDDEN_DEATH:
      return g_strdup_printf ("%d", self.seconds);
    case QL_CLOCK_FISCHER:
      return g_strdup_printf ("%d+%d", self.seconds, self.increment);
    default:
      return g_strdup ("none");
    }
}

QlTimeBudget
ql_time_control_get_budget (QlTimeControl self)
{
  return (QlTimeBudget){ .start_ms = self.seconds * (gint64) 1000,
                         .increment_ms = self.increment * (gint64) 1000,
                         .is_per_action = self.kind == QL_CLOCK_PER_MOVE };
}

QlTimeControl
ql_time_control_read (const QlRecord *record)
{
  return ql_time_control_parse (ql_record_get_property (record, QL_NODE_ROOT, PROPERTY_CLOCK));
}

void
ql_time_control_write (QlTimeControl self, QlRecord *record)
{
  g_autofree char *text = ql_time_control_to_string (self);
  g_autofree char *total = g_strdup_printf ("%d", self.seconds);

  if (self.kind == QL_CLOCK_NONE)
    return;
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_CLOCK, text);
  /* For other programs. */
  if (self.kind != QL_CLOCK_PER_MOVE)
    ql_record_set_property (record, QL_NODE_ROOT, "TM", total);
}
