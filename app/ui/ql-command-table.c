/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-command-table.h"

#define KEY "ql-command"

static const QlTableCommand *
get_command (GSimpleAction *action)
{
  return g_object_get_data (G_OBJECT (action), KEY);
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer model)
{
  get_command (action)->run (model);
}

static void
update_enabled (gpointer model, GSimpleAction *action)
{
  g_simple_action_set_enabled (action, get_command (action)->is_possible (model));
}

GSimpleActionGroup *
ql_command_table_new_actions (const QlTableCommand *commands, gpointer model)
{
  GSimpleActionGroup *actions = g_simple_action_group_new ();

  for (const QlTableCommand *command = commands; command->name != NULL; command++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (command->name, NULL);

      g_object_set_data (G_OBJECT (action), KEY, (gpointer) command);
      g_signal_connect_object (action, "activate", G_CALLBACK (on_activate), model,
                               G_CONNECT_DEFAULT);
      g_signal_connect_object (model, "changed", G_CALLBACK (update_enabled), action,
                               G_CONNECT_DEFAULT);
      update_enabled (model, action);
      g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
    }
  return actions;
}
