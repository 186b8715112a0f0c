/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/ql-commands.h"
#include "cli/ql-output.h"
#include "model/base/ql-environment.h"

#define PROGRAM "quinline-cli"
#define EXIT_USAGE 2

static gboolean
print_version (GStrv args, GError **error)
{
  ql_print ("%s %s", PROGRAM, QL_VERSION);
  return TRUE;
}

static const QlCommand commands[] = {
  { "engines", N_ ("List the engines and their options"), ql_command_engines },
  { "show", N_ ("Draw a position"), ql_command_show },
  { "move", N_ ("Find the best move in a position"), ql_command_move },
  { "solve", N_ ("Prove a forced win"), ql_command_solve },
  { "defences", N_ ("Sort the moves into wins, losses and the rest"), ql_command_defences },
  { "even", N_ ("Find the move that leaves the game most even"), ql_command_even },
  { "trace", N_ ("Print the tree of a search"), ql_command_trace },
  { "hint", N_ ("Give a hint, with its reason"), ql_command_hint },
  { "review", N_ ("Grade the moves of a game"), ql_command_review },
  { "play", N_ ("Play a game in the terminal"), ql_command_play },
  { "match", N_ ("Play engines against each other"), ql_command_match },
  { "convert", N_ ("Write a game in another format, or as a picture"), ql_command_convert },
  { "games", N_ ("List and edit the saved games"), ql_command_games },
  { "db", N_ ("Import, explore and analyse in the database of positions"), ql_command_db },
  { "bench", N_ ("Measure the engines’ speed"), ql_command_bench },
  { "check", N_ ("Check that an engine keeps to the plugin API"), ql_command_check },
  { "--version", N_ ("Print the version"), print_version },
  { NULL },
};

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  gboolean done;

  ql_environment_init ();
  ql_output_init ();
  g_set_prgname (PROGRAM);

  done = argc > 0 && ql_commands_dispatch (commands, argv, &error);

  if (error != NULL)
    ql_printerr ("%s: %s", PROGRAM, error->message);
  if (error != NULL && error->domain == G_OPTION_ERROR)
    {
      ql_printerr (_ ("Try “%s --help”."), g_get_prgname ());
      return EXIT_USAGE;
    }
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      ql_printerr (_ ("%s: The output could not be written: %s"), PROGRAM, g_strerror (errno));
      return EXIT_FAILURE;
    }
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
