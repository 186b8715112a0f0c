/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-commands.h"

#include <glib/gi18n.h>

#include "cli/ql-output.h"

static void
print_help (const QlCommand *commands)
{
  ql_print (_ ("Usage: %s COMMAND [OPTION…]"), g_get_prgname ());
  ql_print ("\n%s", _ ("Commands:"));
  for (const QlCommand *command = commands; command->name != NULL; command++)
    ql_print ("  %-10s %s", command->name, _ (command->summary));
  ql_print ("\n%s", _ ("Each command explains itself with --help, and prints JSON with --json."));
}

gboolean
ql_commands_dispatch (const QlCommand *commands, GStrv args, GError **error)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };
  const char *name = args[1];

  if (name == NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("A command is missing"));
      return FALSE;
    }
  if (g_strv_contains (help_words, name))
    {
      print_help (commands);
      return TRUE;
    }

  for (const QlCommand *command = commands; command->name != NULL; command++)
    if (strcmp (command->name, name) == 0)
      {
        /* This is how help and errors come to name the whole command. */
        g_autofree char *title = g_strjoin (" ", g_get_prgname (), name, NULL);

        g_set_prgname (title);
        return command->run (args + 1, error);
      }

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("“%s” is not a command"), name);
  return FALSE;
}
