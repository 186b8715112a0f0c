/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Actions from a table of the commands on a model. */

#pragma once

#include <gio/gio.h>

typedef gboolean (*QlTableTest) (gpointer model);
typedef void (*QlTableRun) (gpointer model);

typedef struct
{
  const char *name;
  QlTableTest is_possible;
  QlTableRun run;
} QlTableCommand;

/* @commands is static, and ends with one without a name. Each action is enabled while it is
 * possible, which is tested again whenever @model emits "changed". */
GSimpleActionGroup *ql_command_table_new_actions (const QlTableCommand *commands, gpointer model);
