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
    { "analyse", N_ ("Search a position and keep the result"), ql_command_db_analyse },
    { NULL },
  };

  return ql_commands_dispatch (commands, args, error);
}
