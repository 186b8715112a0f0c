/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands that make and check the proof of Black's win. */

#include "config.h"

#include "lab/base/ql-lab.h"
#include "lab/proof/ql-proof-checker.h"
#include "lab/proof/ql-proof-search.h"

#define SECONDS_BETWEEN_SAVES 60

static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, error);
}

static QlStrategy *
open_strategy (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return ql_strategy_new ();
  bytes = read_file (path, error);
  return bytes != NULL ? ql_strategy_decode (bytes, error) : NULL;
}

static gboolean
is_finished (const QlStrategy *strategy)
{
  return strategy->root != QL_NO_STEP &&
         ql_strategy_get_step (strategy, strategy->root).plies != QL_PLIES_UNFINISHED;
}

gboolean
ql_lab_prove (int argc, char **argv, GError **error)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);
  g_autoptr (QlEngine) engine = NULL;
  g_autoptr (QlStrategy) strategy = NULL;
  g_autoptr (QlProofSearch) search = NULL;
  int seconds = G_MAXINT;
  const GOptionEntry entries[] = {
    { "seconds", 0, 0, G_OPTION_ARG_INT, &seconds, "Stop after this long (no limit)", "N" },
    { NULL },
  };

  if (!ql_lab_parse ("FILE",
                     "Proves that Black wins freestyle on 15 x 15. Saves every minute, and goes on "
                     "from what FILE holds.",
                     entries, &argc, &argv, error) ||
      !ql_lab_require (argc == 2, "Name one file", error) ||
      !ql_lab_require (seconds > 0, "--seconds must be at least 1", error) ||
      !ql_lab_check_output (argv[1], error) ||
      (strategy = open_strategy (argv[1], error)) == NULL ||
      (engine = ql_lab_create_engine (registry, "pvs", error)) == NULL ||
      (search = ql_proof_search_new (strategy, engine, error)) == NULL)
    return FALSE;

  for (; seconds > 0 && !is_finished (strategy); seconds -= SECONDS_BETWEEN_SAVES)
    {
      if (!ql_proof_search_run (search, MIN (seconds, SECONDS_BETWEEN_SAVES), error) ||
          !ql_lab_save (ql_strategy_encode (strategy), argv[1], error))
        return FALSE;
      g_print ("White's first moves with no proof yet: %d\n", ql_proof_search_count_open (search));
    }
  if (is_finished (strategy))
    g_print ("Black wins within %d plies\n", ql_strategy_get_step (strategy, strategy->root).plies);
  return TRUE;
}

gboolean
ql_lab_check_proof (int argc, char **argv, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *replies = NULL;
  QlCheckReport report;
  int part = 1;
  int n_parts = 1;
  const GOptionEntry entries[] = {
    { "parts", 0, 0, G_OPTION_ARG_INT, &n_parts, "Divide the work into this many parts (1)", "N" },
    { "part", 0, 0, G_OPTION_ARG_INT, &part, "The part to check (1)", "N" },
    { "replies", 0, 0, G_OPTION_ARG_STRING, &replies, "Only after these first moves of White's",
      "h9,j10" },
    { NULL },
  };

  if (!ql_lab_parse ("FILE", "Checks a proof that Black wins freestyle on 15 x 15.", entries, &argc,
                     &argv, error) ||
      !ql_lab_require (argc == 2, "Name one file", error) ||
      !ql_lab_require (part >= 1 && part <= n_parts, "--part must be from 1 to --parts", error) ||
      (bytes = read_file (argv[1], error)) == NULL ||
      !ql_check_proof (bytes, &(QlCheckScope){ replies, part - 1, n_parts }, &report, error))
    return FALSE;

  g_print ("%s holds against %" G_GUINT64_FORMAT " moves of White's: Black wins within %d plies\n",
           replies != NULL || n_parts > 1 ? "This part of the proof" : "The whole proof",
           report.n_replies, report.plies);
  return TRUE;
}
