/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-lab.h"

#include <locale.h>

static const struct
{
  const char *name;
  const char *summary;
  gboolean (*run) (int argc, char **argv, GError **error);
} commands[] = {
  { "selfplay", "Let pvs play itself, and keep the games", ql_lab_selfplay },
  { "fit", "Fit pvs's weights to such games", ql_lab_fit },
  { "tune", "Tune pvs's search parameters by self-play", ql_lab_tune },
  { "sensitivity", "Measure how much each of alphabeta's weights matters", ql_lab_sensitivity },
};

gboolean
ql_lab_parse (const char *parameters,
              const char *summary,
              const GOptionEntry *entries,
              int *argc,
              char ***argv,
              GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, entries, NULL);
  return g_option_context_parse (context, argc, argv, error);
}

gboolean
ql_lab_require (gboolean condition, const char *message, GError **error)
{
  if (!condition)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);
  return condition;
}

QlEngine *
ql_lab_create_engine (QlRegistry *registry, const char *id, GError **error)
{
  QlEngineInfo *info = ql_registry_lookup (registry, id, error);

  return info != NULL ? ql_engine_info_create (info, error) : NULL;
}

QlPosition *
ql_lab_empty_board (const char *rule, int size, GError **error)
{
  QlRule parsed = QL_RULE_FREESTYLE;

  if (rule != NULL && !ql_rule_from_string (rule, &parsed, error))
    return NULL;
  return ql_position_new (parsed, size, error);
}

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
