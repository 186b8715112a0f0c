/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"

/* Never ends, and keeps Python's lock as a loop in C would, but takes no processor time. */
#define STUCK "open(__file__ + '.stuck', 'w'); __import__('ctypes').PyDLL(None).sleep(1000)"

/* The statements that an engine runs at each stage. */
typedef struct
{
  const char *at_import;
  const char *in_constructor;
  const char *in_search;
} Script;

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "scripted", name, NULL);
}

static void
write_engine (Script script)
{
  g_autofree char *folder = build_path (NULL);
  g_autofree char *plugin = build_path ("scripted.plugin");
  g_autofree char *module = build_path ("scripted.py");
  g_autofree char *code =
      g_strdup_printf ("from gi.repository import GObject, Quinline\n"
                       "%s\n"
                       "class Scripted(GObject.Object, Quinline.Engine):\n"
                       "    column = GObject.Property(type=int, default=0, nick='Column')\n"
                       "    def __init__(self):\n"
                       "        super().__init__(); %s\n"
                       "    def do_search(self, position, limits, progress, cancellable):\n"
                       "        result = Quinline.Result.new(1, 1); %s\n"
                       "        result.add_line([Quinline.point(self.column, 0)], 0, 0.5, 0)\n"
                       "        return result\n",
                       script.at_import, script.in_constructor, script.in_search);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (module, code, -1, NULL));
  g_assert_true (g_file_set_contents (
      plugin, "[Plugin]\nModule=scripted\nLoader=python\nName=Scripted\nX-Api-Version=1\n", -1,
      NULL));
}

static void
restart_with (QlUi *ui, const char *folder)
{
  ql_ui_close (ui);
  ql_ui_add_plugin_folder (folder);
  ql_ui_open (ui);
}

static void
restart_with_script (QlUi *ui, Script script)
{
  g_autofree char *folder = build_path (NULL);

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  write_engine (script);
  restart_with (ui, folder);
}

static int
count_moves (QlUi *ui)
{
  return ql_game_state_get_n_moves (ql_session_get_game (ui->session));
}

static void
test_example_plays (QlUi *ui)
{
  g_autofree char *folder =
      g_test_build_filename (G_TEST_DIST, "..", "engines", "example-python", NULL);
  const char *const idle_moves[] = {
    "h8", "a1", "o1", "a15", "o15", "a8", "o8", "h1", "h15", NULL
  };
  g_autofree char *libraries = NULL;

  restart_with (ui, folder);
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "pyexample");
  for (int i = 0;
       ql_position_get_outcome (ql_session_get_position (ui->session)) == QL_OUTCOME_NONE; i++)
    {
      g_assert_nonnull (idle_moves[i]);
      ql_ui_click_points (ui, idle_moves[i]);
      ql_ui_await (count_moves (ui) == 2 * i + 2);
    }
  g_assert_cmpint (ql_position_get_outcome (ql_session_get_position (ui->session)), ==,
                   QL_OUTCOME_WHITE);

  g_assert_true (g_file_get_contents ("/proc/self/maps", &libraries, NULL, NULL));
  g_assert_nonnull (strstr (libraries, "libpeas"));
  g_assert_null (strstr (libraries, "libpython"));
}

static void
test_exception_is_shown (QlUi *ui)
{
  GtkWidget *banner;

  restart_with_script (ui, (Script){ "", "", "{}['<b>']" });
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "scripted", "human");
  ql_ui_await (ql_ui_find_label (ui->window, "raised KeyError: '<b>' (scripted.py:8)") != NULL);
  banner = ql_ui_find (ui->window, "stall_banner");
  g_assert_null (ql_ui_find_label (banner, "Traceback"));
  gtk_expander_set_expanded (ql_ui_find_type (banner, GTK_TYPE_EXPANDER), TRUE);
  ql_ui_settle (ui);
  ql_assert_shows (banner, "scripted.py\", line 8, in do_search");

  write_engine ((Script){ "", "", "" });
  ql_ui_click (ui, ql_ui_find_label (banner, "Restart Engine"));
  ql_ui_await (count_moves (ui) == 1);
}

/* The engine is to move as the window opens, and so before its options are known. */
static void
test_options_are_kept (QlUi *ui)
{
  GtkWidget *preferences;
  AdwExpanderRow *row;

  restart_with_script (ui, (Script){ "", "", "" });
  preferences = ql_ui_open_dialog (ui, "ctrl+comma");
  row = ql_ui_find_around (ql_ui_find (preferences, "engines"), "Scripted", ADW_TYPE_EXPANDER_ROW);
  ql_ui_await (adw_expander_row_get_enable_expansion (row));
  adw_expander_row_set_expanded (row, TRUE);
  ql_ui_settle (ui);
  ql_assert_shows (row, "Column");
  gtk_spin_button_set_value (ql_ui_find_type (row, GTK_TYPE_SPIN_BUTTON), 2);
  ql_ui_close_dialog (ui);

  write_engine ((Script){ "", "", STUCK });
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "scripted", "human");
  ql_ui_close (ui);
  write_engine ((Script){ "", "", "" });
  ql_ui_open (ui);
  ql_ui_await (count_moves (ui) == 1);
  ql_assert_point (ql_position_get_last_move (ql_session_get_position (ui->session)), "c1");
}

static void
test_stuck_engine_blocks_nothing (QlUi *ui)
{
  const Script scripts[] = { { STUCK, "", "" }, { "", STUCK, "" }, { "", "", STUCK } };
  g_autofree char *mark = build_path ("scripted.py.stuck");

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      remove (mark);
      restart_with_script (ui, scripts[i]);
      ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "scripted", "human");
      /* Had the window waited for the engine, it would have given up on it by now. */
      g_assert_null (ql_game_runner_get_error (ql_session_get_runner (ui->session)));
      ql_ui_await (g_file_test (mark, G_FILE_TEST_EXISTS));
      ql_assert_shows (ql_ui_find (ql_ui_open_dialog (ui, "ctrl+comma"), "engines"), "Scripted");
      ql_ui_close_dialog (ui);
      ql_assert_n_moves (ui, 0);
    }
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/python/example-plays", test_example_plays);
  ql_ui_test_add ("/python/exception-is-shown", test_exception_is_shown);
  ql_ui_test_add ("/python/options-are-kept", test_options_are_kept);
  ql_ui_test_add ("/python/stuck-engine-blocks-nothing", test_stuck_engine_blocks_nothing);
  return g_test_run ();
}
