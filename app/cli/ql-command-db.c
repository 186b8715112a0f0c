/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-command-db.h"

#include <glib/gi18n.h>

#include "cli/ql-output.h"

static void
print_notice (QlDatabase *database, const char *message)
{
  ql_printerr ("%s", message);
}

QlDatabase *
ql_db_open (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "quinline", NULL);
  QlDatabase *database = ql_database_new (folder);

  g_signal_connect (database, "notice", G_CALLBACK (print_notice), NULL);
  return database;
}

gboolean
ql_command_db (GStrv args, GError **error)
{
  static const QlCommand commands[] = {
    { "import", N_ ("Add reference games, or the analysis of a Rapfi database"),
      ql_command_db_import },
    { "explore", N_ ("Show the games and the analysis of a position"), ql_command_db_explore },
    { "analyse", N_ ("Search a position and keep the result"), ql_command_db_analyse },
    { "list", N_ ("List the reference collections"), ql_command_db_list },
    { "remove", N_ ("Remove a reference collection"), ql_command_db_remove },
    { "rebuild", N_ ("Index the library and the archive again"), ql_command_db_rebuild },
    { NULL },
  };

  return ql_commands_dispatch (commands, args, error);
}
