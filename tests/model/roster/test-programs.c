/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "model/coach/ql-review.h"
#include "model/roster/ql-program-probe.h"
#include "ql-test-model.h"

static QlRoster *
open_roster (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlStore) store = ql_store_new (NULL);

  return ql_roster_new (registry, store);
}

static QlRoster *
open_fresh_roster (void)
{
  ql_test_reset_settings ();
  return open_roster ();
}

/* A copy of the mock in a folder of the home, whose habit is the end of @name. */
static GFile *
install_mock (const char *name)
{
  g_autoptr (GFile) mock =
      g_file_new_for_path (g_test_get_filename (G_TEST_BUILT, "mocks", "mock-brain", NULL));
  GFile *copy = g_file_new_build_filename (g_get_home_dir (), name, NULL);
  g_autoptr (GFile) folder = g_file_get_parent (copy);

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  g_assert_true (g_file_copy (mock, copy, 0, NULL, NULL, NULL, NULL));
  return copy;
}

static void
keep_result (GObject *roster, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* Takes @file. Gives the new engine's id, or else the error's message. */
static char *
add (QlRoster *roster, GFile *file)
{
  g_autoptr (QlTranscript) transcript = ql_transcript_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  const QlProgramProbe *audition;

  ql_program_probe_add_async (roster, file, transcript, NULL, keep_result, &result);
  g_object_unref (file);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  audition = ql_program_probe_finish (result, &error);
  return g_strdup (audition != NULL ? audition->id : error->message);
}

static void
assert_offered (QlRoster *roster, const char *id, const char *name)
{
  QlEngineInfo *info = ql_registry_lookup (ql_roster_get_registry (roster), id, NULL);

  if (info == NULL)
    g_error ("No engine: %s", id);
  g_assert_cmpstr (ql_engine_info_get_name (info), ==, name);
  g_assert_true (ql_roster_offers (roster, info));
}

static void
test_programs_become_engines (void)
{
  g_autoptr (QlRoster) roster = open_fresh_roster ();
  g_autofree char *first = add (roster, install_mock ("with space/mock.behaves"));
  g_autofree char *second = add (roster, install_mock ("mock.needs-20"));
  g_autofree char *nameless = add (roster, install_mock ("pbrain-old.is-minimal"));
  g_autoptr (QlRoster) later = open_roster ();
  g_autoptr (QlSession) session = ql_session_new (later);
  g_autofree char *log = NULL;

  assert_offered (later, first, "Mock");
  assert_offered (later, second, "Mock (2)");
  assert_offered (later, nameless, "old.is-minimal");

  ql_test_start (session, QL_RULE_RENJU, 15, "human", first);
  ql_test_type (session, "h8");
  ql_test_wait (session);
  ql_assert_moves (session, "h8 a15");
  log = ql_transcript_dup_text (ql_roster_get_transcript (later, first));
  ql_assert_contains (log, " > INFO rule 4\n");
  ql_assert_contains (log, " < 0,0\n");

  /* The game outlives its engine. */
  ql_roster_remove_program (later, first);
  ql_test_type (session, "i9");
  ql_test_wait (session);
  g_assert_error (ql_game_runner_get_error (ql_session_get_runner (session)), QL_ERROR,
                  QL_ERROR_UNAVAILABLE);
  g_clear_object (&roster);
  roster = open_roster ();
  g_assert_null (ql_registry_lookup (ql_roster_get_registry (roster), first, NULL));
  assert_offered (roster, second, "Mock (2)");
}

static void
test_failures_add_nothing (void)
{
  static const char *const cases[][2] = {
    { "mock.crashes", "crashed" },
    { "mock.cheats", "illegal move" },
    { "mock.dislikes-size", "ERROR too small" },
  };
  g_autoptr (QlRoster) roster = open_fresh_roster ();
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (roster));
  const guint n_engines = g_list_model_get_n_items (engines);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = add (roster, install_mock (cases[i][0]));

      ql_assert_contains (message, cases[i][1]);
    }
  g_assert_cmpint (g_list_model_get_n_items (engines), ==, n_engines);
}

static void
test_no_review_without_scores (void)
{
  g_autoptr (QlRoster) roster = open_fresh_roster ();
  g_autofree char *id = add (roster, install_mock ("mock.behaves"));
  g_autoptr (QlPlayerSpec) player = ql_player_spec_new_engine (id, 0);
  g_autoptr (QlRecord) record = ql_test_record ("h8 i9 j10");
  g_autoptr (QlReview) review = ql_review_new (roster, player, record, NULL);

  while (ql_review_get_error (review) == NULL && !ql_review_is_finished (review))
    g_main_context_iteration (NULL, TRUE);
  g_assert_error (ql_review_get_error (review), QL_ERROR, QL_ERROR_UNSUPPORTED);
}

static GFile *
name_folder (const char *name)
{
  return g_file_new_build_filename (g_get_home_dir (), name, NULL);
}

static void
test_folder_is_copied (void)
{
  g_autoptr (QlRoster) roster = open_fresh_roster ();
  g_autoptr (GFile) fit = install_mock ("engine/pbrain-b.behaves");
  g_autoptr (GFile) data = install_mock ("engine/data/weights");
  g_autofree char *id = NULL;
  g_autofree char *refusal = NULL;
  g_autofree char *command = NULL;

  g_object_unref (install_mock ("engine/pbrain-a.crashes"));
  g_object_unref (install_mock ("engine/data/other"));
  refusal = add (roster, name_folder ("engine/data"));
  g_chmod (g_file_peek_path (fit), 0600);
  id = add (roster, name_folder ("engine"));
  assert_offered (roster, id, "Mock");
  g_assert_true (ql_test_has_file ("programs/%s/data/weights", id));
  g_object_get (ql_roster_get_editor (roster, id, NULL), "command", &command, NULL);
  g_assert_true (g_str_has_prefix (command, g_get_user_data_dir ()));
  g_assert_true (g_str_has_suffix (command, "/pbrain-b.behaves"));
  ql_assert_contains (refusal, "holds no program");

  ql_roster_remove_program (roster, id);
  g_assert_false (ql_test_has_file ("programs/%s", id));
  g_assert_true (g_file_query_exists (data, NULL));
}

/* The form in which the first release stores them, beside entries that no release would write. */
static void
test_stored_programs (void)
{
  g_autofree char *text = ql_test_read_fixture ("programs-1.gvariant");
  g_autoptr (QlStore) store = ql_store_new (NULL);
  g_autoptr (GVariant) entries = g_variant_parse (NULL, text, NULL, NULL, NULL);
  g_autoptr (QlRoster) roster = NULL;
  QlRegistry *registry;

  g_settings_set_value (ql_store_get_settings (store), "programs", entries);
  roster = open_roster ();
  registry = ql_roster_get_registry (roster);
  g_assert_cmpstr (
      ql_engine_info_get_description (ql_registry_lookup (registry, "external-0badf00d", NULL)), ==,
      "1.0 · Someone");
  g_assert_cmpstr (ql_engine_info_get_name (ql_registry_lookup (registry, "pvs", NULL)), ==,
                   "Master");
  g_assert_null (ql_roster_get_transcript (roster, "pvs"));
  g_assert_null (ql_roster_get_transcript (roster, ".."));
  g_assert_null (ql_registry_lookup (registry, "lost-1", NULL));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/programs/become-engines", test_programs_become_engines);
  g_test_add_func ("/programs/failures-add-nothing", test_failures_add_nothing);
  g_test_add_func ("/programs/no-review-without-scores", test_no_review_without_scores);
  g_test_add_func ("/programs/folder-is-copied", test_folder_is_copied);
  g_test_add_func ("/programs/stored", test_stored_programs);
  return g_test_run ();
}
