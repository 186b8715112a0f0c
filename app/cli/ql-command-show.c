/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-commands.h"
#include "cli/ql-diagram.h"
#include "cli/ql-flags.h"

gboolean
ql_command_show (GStrv args, GError **error)
{
  static const QlUsage usage = {
    .operands = N_ ("[FILE]"),
    .summary = N_ ("Draw the position at the end of a game file or a list of moves."),
    .max_operands = 1,
    .groups = QL_FLAGS_POSITION | QL_FLAGS_BOARD,
  };
  g_auto (QlFlags) flags = { 0 };
  g_autoptr (QlPosition) position = NULL;
  g_autoptr (QlRecord) record = NULL;

  if (!ql_flags_parse (&flags, &usage, args, error))
    return FALSE;
  record = ql_flags_read_record (&flags, &position, error);
  if (record == NULL)
    return FALSE;

  ql_diagram_print (record, position, flags.json);
  return TRUE;
}
