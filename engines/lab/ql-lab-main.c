/* SPDX-License-Identifier: GPL-3.0-or-later */

/* quinline-lab makes the engines' data from their own games. It is for developers, is not installed
 * and speaks English only. */

#include "config.h"

#include <locale.h>

#include "lab/base/ql-lab.h"

static const struct
{
  const char *name;
  const char *summary;
  gboolean (*run) (int argc, char **argv, GError **error);
} commands[] = {
  { "selfplay", "Let pvs play itself, and keep the games", ql_lab_selfplay },
  { "fit", "Fit the linear weights to such games", ql_lab_fit },
  { "train", "Train a network on such games", ql_lab_train },
  { "learn", "Play, train, test and promote, for many generations", ql_lab_learn },
  { "book", "Grow an opening book and its solved positions", ql_lab_book },
  { "prove", "Prove that Black wins freestyle", ql_lab_prove },
  { "check-proof", "Check such a proof, with White trying every point", ql_lab_check_proof },
  { "puzzles", "Play games, and mine them for the app's puzzles", ql_lab_puzzles },
  { "tune", "Tune pvs's search parameters by self-play", ql_lab_tune },
  { "sensitivity", "Measure how much each of alphabeta's weights matters", ql_lab_sensitivity },
};

int
main (int argc, char **argv)
{
  const gboolean wants_help = argc == 2 && g_str_equal (argv[1], "--help");
  g_autoptr (GError) error = NULL;

  setlocale (LC_CTYPE, "");
  for (gsize i = 0; i < G_N_ELEMENTS (commands) && argc > 1; i++)
    if (g_str_equal (argv[1], commands[i].name))
      {
        g_autofree char *name = g_strconcat ("quinline-lab ", argv[1], NULL);

        g_set_prgname (name);
        if (commands[i].run (argc - 1, argv + 1, &error))
          return 0;
        g_printerr ("%s: %s\n", name, error->message);
        return error->domain == G_OPTION_ERROR ? 2 : 1;
      }

  (wants_help ? g_print : g_printerr) ("Usage: quinline-lab COMMAND [--help]\n\n");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    (wants_help ? g_print : g_printerr) ("  %-12s %s\n", commands[i].name, commands[i].summary);
  return wants_help ? 0 : 2;
}
