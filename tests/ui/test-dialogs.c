/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-options.h"
#include "ql-ui-test.h"
#include "ui/dialogs/ql-engine-row.h"
#include "ui/dialogs/ql-option-row.h"

static gpointer
find_control (gpointer dialog, const char *title, GType type)
{
  return ql_ui_find_type (ql_ui_find_around (dialog, title, GTK_TYPE_LIST_BOX_ROW), type);
}

static void
test_new_game (QlUi *ui)
{
  GtkWidget *dialog;

  ql_ui_click_points (ui, "h8");
  dialog = ql_ui_open_dialog (ui, "ctrl+n");
  ql_ui_choose (ui, dialog, "Standard");
  gtk_spin_button_set_value (ql_ui_find (dialog, "size"), 9);
  ql_ui_press (ui, "alt+w");
  ql_ui_await (ql_ui_find_label (ql_ui_find (dialog, "black_button"), "Mock") != NULL);
  ql_ui_press (ui, "alt+s");
  ql_ui_await (ql_ui_get_dialog (ui) == NULL);
  ql_ui_close_dialog (ui);

  ql_assert_shows (ui->window, "Standard · 9 × 9");
  ql_ui_await (ql_session_can_play (ui->session));
  ql_ui_press (ui, "Return");
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 3);
  ql_assert_cell (ui, "e5", "E5, white");
  ql_ui_await (g_list_model_get_n_items (G_LIST_MODEL (ui->library)) == 1);

  dialog = ql_ui_open_dialog (ui, "ctrl+n");
  g_assert_cmpint (gtk_spin_button_get_value_as_int (ql_ui_find (dialog, "size")), ==, 9);
}

static void
test_renju_size (QlUi *ui)
{
  GtkWidget *dialog = ql_ui_open_dialog (ui, "ctrl+n");
  GtkSpinButton *size = ql_ui_find (dialog, "size");

  gtk_spin_button_set_value (size, 20);
  ql_ui_choose (ui, dialog, "Renju");
  g_assert_cmpint (gtk_spin_button_get_value_as_int (size), ==, 15);
  g_assert_false (gtk_widget_get_sensitive (GTK_WIDGET (size)));

  ql_ui_press (ui, "Escape");
  g_assert_null (ql_ui_get_dialog (ui));
  ql_assert_shows (ui->window, "Freestyle · 15 × 15");
}

static void
test_appearance (QlUi *ui)
{
  GtkWidget *dialog = ql_ui_open_dialog (ui, "ctrl+comma");
  g_autofree char *scheme = NULL;
  gboolean coordinates, numbers;

  gtk_switch_set_active (ql_ui_find (dialog, "coordinates"), FALSE);
  gtk_switch_set_active (ql_ui_find (dialog, "numbers"), TRUE);
  adw_combo_row_set_selected (ql_ui_find (dialog, "style_row"), 2);
  ql_ui_close_dialog (ui);

  g_object_get (ql_board_widget_get_view (ui->board), "show-coordinates", &coordinates,
                "show-numbers", &numbers, NULL);
  g_assert_false (coordinates);
  g_assert_true (numbers);
  scheme = g_settings_get_string (ui->settings, "color-scheme");
  g_assert_cmpstr (scheme, ==, "dark");
}

static void
test_clocks_stop (QlUi *ui)
{
  g_auto (QlSetup) setup = { QL_RULE_FREESTYLE, 15, ql_player_spec_new_human (),
                             ql_player_spec_new_human (), .clock = ql_time_control_parse ("600") };

  ql_session_start (ui->session, &setup, NULL);
  ql_ui_click_points (ui, "h8");
  g_assert_cmpint (
      ql_clock_get_running (ql_game_runner_get_clock (ql_session_get_runner (ui->session))), ==,
      QL_COLOR_WHITE);
  ql_ui_open_dialog (ui, "ctrl+comma");
  g_assert_cmpint (
      ql_clock_get_running (ql_game_runner_get_clock (ql_session_get_runner (ui->session))), ==,
      QL_COLOR_NONE);
}

static GtkWidget *
open_mock_options (QlUi *ui)
{
  GtkWidget *dialog = ql_ui_open_dialog (ui, "ctrl+comma");

  adw_expander_row_set_expanded (ql_ui_find_type (dialog, ADW_TYPE_EXPANDER_ROW), TRUE);
  ql_ui_await (ql_ui_find_label (dialog, "Delay") != NULL);
  return dialog;
}

static void
test_engine_options (QlUi *ui)
{
  GtkWidget *dialog = open_mock_options (ui);
  g_autofree char *move = NULL;

  gtk_spin_button_set_value (find_control (dialog, "Delay", GTK_TYPE_SPIN_BUTTON), 7);
  gtk_switch_set_active (find_control (dialog, "Deaf", GTK_TYPE_SWITCH), TRUE);
  gtk_editable_set_text (ql_ui_find_type (dialog, ADW_TYPE_ENTRY_ROW), "n2");
  /* Text that is still being typed has no effect. */
  g_object_get (ql_ui_get_mock (ui), "move", &move, NULL);
  g_assert_cmpstr (move, !=, "n2");
  ql_ui_close_dialog (ui);
  ql_ui_close (ui);

  ql_ui_open (ui);
  ql_ui_click_points (ui, "h8");
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 2);
  ql_assert_cell (ui, "n2", "N2, white, last move");

  dialog = open_mock_options (ui);
  g_assert_true (gtk_switch_get_active (find_control (dialog, "Deaf", GTK_TYPE_SWITCH)));
  g_assert_cmpfloat (
      gtk_spin_button_get_value (find_control (dialog, "Delay", GTK_TYPE_SPIN_BUTTON)), ==, 7);
  gtk_widget_activate (ql_ui_find_around (dialog, "Reset to Defaults", GTK_TYPE_BUTTON));
  ql_ui_await (!gtk_switch_get_active (find_control (dialog, "Deaf", GTK_TYPE_SWITCH)));
  g_assert_cmpstr (gtk_editable_get_text (ql_ui_find_type (dialog, ADW_TYPE_ENTRY_ROW)), ==, "");
}

static void
switch_mock (QlUi *ui, gboolean on)
{
  GtkWidget *dialog = ql_ui_open_dialog (ui, "ctrl+comma");
  AdwExpanderRow *row = ql_ui_find_type (dialog, ADW_TYPE_EXPANDER_ROW);

  g_assert_cmpint (adw_expander_row_get_enable_expansion (row), ==, !on);
  gtk_switch_set_active (ql_ui_find_type (row, GTK_TYPE_SWITCH), on);
  ql_ui_settle (ui);
  g_assert_cmpint (adw_expander_row_get_enable_expansion (row), ==, on);
  g_assert_cmpint (ql_ui_find (dialog, "hint_row") != NULL, ==, on);
  ql_ui_close_dialog (ui);
}

static void
test_engine_switch (QlUi *ui)
{
  g_autofree char *hint_engine = NULL;

  switch_mock (ui, FALSE);
  ql_ui_click_points (ui, "h8");
  ql_ui_await (ql_ui_find_label (ui->window, "switched off") != NULL);
  ql_ui_press (ui, "ctrl+e");
  ql_assert_shows (ui->window, "Human");
  g_assert_null (ql_ui_find_label (ql_ui_find (ui->window, "choices"), "Mock"));
  ql_ui_press (ui, "Escape");

  switch_mock (ui, TRUE);
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 2);
  hint_engine = g_settings_get_string (ui->settings, "analysis-engine");
  g_assert_cmpstr (hint_engine, ==, "pvs");
}

static void
test_unavailable_engine (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "old.plugin", NULL);
  g_autoptr (QlStore) store = ql_store_new (NULL);
  g_autoptr (QlRegistry) registry = NULL;
  g_autoptr (QlRoster) roster = NULL;
  g_autoptr (GtkWidget) row = NULL;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_file_set_contents (
      path, "[Plugin]\nModule=old\nName=<Old> & Odd\nX-Api-Version=99\n", -1, NULL));
  registry = ql_registry_new ((const char *const[]){ g_get_user_data_dir (), NULL });
  roster = ql_roster_new (registry, store);
  row = g_object_ref_sink (ql_engine_row_new (roster, ql_registry_lookup (registry, "old", NULL)));
  g_assert_nonnull (strstr (adw_expander_row_get_subtitle (ADW_EXPANDER_ROW (row)), "99"));
  ql_ui_clear_private_folder ();
}

/* Some installed engine has a choice among its options, and that row has to work both ways. */
static int
check_choice_rows (QlEngine *engine)
{
  g_autoptr (GPtrArray) options = ql_options_list (engine);
  int n_choices = 0;

  for (guint i = 0; i < options->len; i++)
    {
      GParamSpec *option = options->pdata[i];
      g_autofree char *before = ql_option_format (engine, option);
      g_autoptr (GtkWidget) row = g_object_ref_sink (ql_option_row_new (engine, option));
      g_autofree char *after = ql_option_format (engine, option);
      const GEnumValue *values;
      int value;

      g_assert_cmpstr (before, ==, after);
      if (ql_option_get_kind (option) != QL_OPTION_ENUM)
        continue;
      values = G_PARAM_SPEC_ENUM (option)->enum_class->values;
      g_object_set (engine, option->name, values[1].value, NULL);
      g_assert_cmpuint (adw_combo_row_get_selected (ADW_COMBO_ROW (row)), ==, 1);
      adw_combo_row_set_selected (ADW_COMBO_ROW (row), 0);
      g_object_get (engine, option->name, &value, NULL);
      g_assert_cmpint (value, ==, values[0].value);
      n_choices++;
    }
  return n_choices;
}

static void
test_rows_for_bundled_engines (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  int n_choices = 0;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (registry)); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (G_LIST_MODEL (registry), i);
      g_autoptr (QlEngine) engine = ql_test_engine (registry, ql_engine_info_get_id (info));

      n_choices += check_choice_rows (engine);
    }
  g_assert_cmpint (n_choices, >, 0);
}

static void
test_shortcuts_and_about (QlUi *ui)
{
  ql_assert_shows (ql_ui_open_dialog (ui, "ctrl+question"), "Place a Stone");
  ql_ui_close_dialog (ui);
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.about", NULL);
  ql_ui_await (ql_ui_find_label (ql_ui_get_dialog (ui), QL_VERSION) != NULL);
  g_assert_true (gtk_icon_theme_has_icon (
      gtk_icon_theme_get_for_display (gdk_display_get_default ()), QL_APP_ID));
  ql_ui_close_dialog (ui);
}

static void
test_new_game_shows_every_choice (QlUi *ui)
{
  static const char *const ids[] = { "black_row", "rule_row", "size", "opening_row", "clock_row" };
  GtkWidget *page = ql_ui_find_type (ql_ui_open_dialog (ui, "ctrl+n"), ADW_TYPE_PREFERENCES_PAGE);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      graphene_rect_t bounds;

      g_assert_true (gtk_widget_compute_bounds (ql_ui_find (page, ids[i]), page, &bounds));
      g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (page));
    }
}

static void
test_keys_stay_in_the_dialog (QlUi *ui)
{
  GtkWidget *dialog;

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8");
  dialog = ql_ui_open_dialog (ui, "ctrl+n");
  ql_ui_press (ui, "ctrl+z ctrl+n F1 alt+3");
  g_assert_true (ql_ui_get_dialog (ui) == dialog);
  ql_assert_n_moves (ui, 1);

  ql_ui_press (ui, "ctrl+w");
  g_assert_null (ql_ui_get_dialog (ui));
  ql_ui_close_dialog (ui);
  ql_ui_press (ui, "Up Return");
  ql_assert_cell (ui, "h9", "H9, white, last move");
}

static void
test_new_game_takes_the_keys (QlUi *ui)
{
  ql_ui_press (ui, "alt+4");
  gtk_spin_button_set_value (ql_ui_find (ql_ui_open_dialog (ui, "ctrl+n"), "size"), 9);
  ql_ui_press (ui, "Return");
  ql_ui_await (ql_ui_get_dialog (ui) == NULL);
  ql_ui_close_dialog (ui);
  ql_ui_press (ui, "Return");
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 2);
  ql_assert_cell (ui, "e5", "E5, black");
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/dialogs/new-game-starts-and-files-the-old-one", test_new_game);
  ql_ui_test_add ("/dialogs/renju-fixes-the-size-and-escape-cancels", test_renju_size);
  ql_ui_test_add ("/dialogs/appearance-reaches-the-board", test_appearance);
  ql_ui_test_add ("/dialogs/engine-options-are-kept-used-and-reset", test_engine_options);
  ql_ui_test_add ("/dialogs/engine-is-switched-off-and-on", test_engine_switch);
  g_test_add_func ("/dialogs/unavailable-engine-gives-the-reason", test_unavailable_engine);
  g_test_add_func ("/dialogs/every-bundled-option-gets-a-row", test_rows_for_bundled_engines);
  ql_ui_test_add ("/dialogs/shortcuts-and-about-open", test_shortcuts_and_about);
  ql_ui_test_add ("/dialogs/clocks-stop-behind-them", test_clocks_stop);
  ql_ui_test_add ("/dialogs/new-game-shows-every-choice-without-scrolling",
                  test_new_game_shows_every_choice);
  ql_ui_test_add ("/dialogs/shortcuts-do-not-reach-the-page-behind", test_keys_stay_in_the_dialog);
  ql_ui_test_add ("/dialogs/board-has-the-focus-after-a-new-game-from-another-page",
                  test_new_game_takes_the_keys);
  return g_test_run ();
}
