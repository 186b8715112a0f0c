/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"
#include "ui/dialogs/ql-program-dialog.h"
#include "ui/dialogs/ql-programs-group.h"

#define ID "external-1"

static const char *
get_mock_path (void)
{
  return g_test_get_filename (G_TEST_BUILT, "mocks", "mock-brain", NULL);
}

static char *
dup_log (GtkWidget *dialog)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (ql_ui_find (dialog, "log")), "text", &text, NULL);
  return text;
}

static void
test_add_test_and_remove (QlUi *ui)
{
  GtkWidget *preferences = ql_ui_open_dialog (ui, "ctrl+comma");
  QlProgramsGroup *group = ql_ui_find (preferences, "programs");
  g_autoptr (GFile) file = g_file_new_for_path (get_mock_path ());
  g_autofree char *log = NULL;
  g_autofree char *copied = NULL;
  g_auto (GValue) value = G_VALUE_INIT;

  g_assert_null (ql_ui_find_label (preferences, "External Program"));
  ql_programs_group_add (group, file);
  ql_ui_await (ql_ui_find_label (ql_ui_get_dialog (ui), " played A15") != NULL);
  ql_assert_shows (ql_ui_find (ql_ui_get_dialog (ui), "status"), "Mock (2)");
  ql_ui_close_dialog (ui);

  adw_expander_row_set_expanded (ql_ui_find_around (group, "Mock (2)", ADW_TYPE_EXPANDER_ROW),
                                 TRUE);
  ql_ui_settle (ui);
  g_signal_emit_by_name (ql_ui_find_around (group, "Test and Log", GTK_TYPE_BUTTON), "clicked");
  ql_ui_await (ql_ui_find (ql_ui_get_dialog (ui), "log") != NULL);
  log = dup_log (ql_ui_get_dialog (ui));
  g_assert_nonnull (strstr (log, " > START 15\n"));
  g_assert_nonnull (strstr (log, " < name=\"Mock\""));

  g_signal_emit_by_name (ql_ui_find (ql_ui_get_dialog (ui), "copy_button"), "clicked");
  gdk_content_provider_get_value (
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (group))),
      g_value_init (&value, G_TYPE_STRING), NULL);
  copied = g_strchomp (g_value_dup_string (&value));
  g_assert_cmpstr (copied, ==, log);

  /* Closing it ends a test that is under way. */
  g_signal_emit_by_name (ql_ui_find (ql_ui_get_dialog (ui), "test_button"), "clicked");
  ql_ui_close_dialog (ui);
  g_signal_emit_by_name (ql_ui_find_around (group, "Remove", GTK_TYPE_BUTTON), "clicked");
  g_assert_null (ql_ui_find_label (preferences, "Mock (2)"));
  ql_ui_close_dialog (ui);
}

static void
set_habit (QlUi *ui, const char *habit)
{
  g_autofree char *command = g_strdup_printf ("'%s' %s", get_mock_path (), habit);

  g_object_set (ql_roster_get_editor (ql_workspace_get_roster (ui->workspace), ID, NULL), "command",
                command, "move-ms", 1, "grace-ms", strcmp (habit, "stalls") == 0 ? 200 : 60000,
                NULL);
}

static void
test_misbehaviour_is_told (QlUi *ui)
{
  static const char *const cases[][2] = {
    { "crashes", "Other could not move. The program crashed" },
    { "stalls", "did not answer in time" },
    { "floods", "printed more than 16 MiB" },
    { "cheats", "illegal move: h8 is already occupied" },
    { "leaves-board", "15,3, which is off the board" },
    { "refuses", "answered “ERROR unsupported rule”" },
  };
  QlRoster *roster = ql_workspace_get_roster (ui->workspace);
  GtkWidget *banner = ql_ui_find (ui->window, "stall_banner");
  g_autoptr (QlTranscript) transcript = ql_transcript_new ();
  g_autofree char *log = NULL;

  ql_roster_add_program (roster, ql_roster_find_runner (roster),
                         &(QlProgram){ ID, "Other", "", "" }, transcript);
  ql_ui_start (ui, QL_RULE_RENJU, 15, "human", ID);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      set_habit (ui, cases[i][0]);
      ql_ui_settle (ui);
      if (i == 0)
        ql_ui_click_points (ui, "h8");
      else
        ql_ui_click (ui, ql_ui_find_label (banner, "Restart Engine"));
      ql_ui_await (ql_ui_find_label (banner, cases[i][1]) != NULL);
      ql_assert_shows (banner, "Change Player");
      ql_assert_n_moves (ui, 1);
    }

  set_habit (ui, "behaves");
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find_label (banner, "Restart Engine"));
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 2);
  log = ql_transcript_dup_text (transcript);
  g_assert_true (
      g_regex_match_simple ("> START 15.*> INFO rule 4.*> INFO timeout_turn 1\n.*> 7,7,2",
                            g_strrstr (log, "behaves"), G_REGEX_DOTALL, 0));
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_add_plugin ("external");
  ql_ui_test_add ("/programs/add-test-and-remove", test_add_test_and_remove);
  ql_ui_test_add ("/programs/misbehaviour-is-told", test_misbehaviour_is_told);
  return g_test_run ();
}
