/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A name that ends its own text right to left must not turn round any of ours. */

#include "config.h"

#include "ql-ui-test.h"

/* U+202E, the right-to-left override, before the name's last letters. */
#define TAIL "Zq"
#define NAME "Ann\342\200\256" TAIL

/* Whether Pango lays out a letter or digit after the name from right to left. */
static gboolean
reverses_ours (GtkWidget *widget, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);

  for (const char *next = text; *next != '\0'; next++)
    if (g_str_has_prefix (next, NAME))
      next += strlen (NAME) - 1;
    else if (g_ascii_isalnum (*next) &&
             pango_layout_get_direction (layout, next - text) == PANGO_DIRECTION_RTL)
      return TRUE;
  return FALSE;
}

/* Waits for @root to show the name, and then checks each of its labels and tooltips. */
static void
check (gpointer root)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();

  g_test_message ("Checking a %s", G_OBJECT_TYPE_NAME (root));
  ql_ui_await (ql_ui_find_label (root, NAME) != NULL);
  g_ptr_array_add (pending, root);
  while (pending->len > 0)
    {
      GtkWidget *widget = g_ptr_array_steal_index (pending, pending->len - 1);
      const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                                               : gtk_widget_get_tooltip_text (widget);

      if (text != NULL && reverses_ours (widget, text))
        {
          g_test_message ("Reversed: %s", text);
          g_test_fail ();
        }
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_ptr_array_add (pending, child);
    }
}

static void
test_check_can_fail (QlUi *ui)
{
  g_assert_true (reverses_ours (GTK_WIDGET (ui->window), NAME " wins"));
  g_assert_false (reverses_ours (GTK_WIDGET (ui->window), "Black is " NAME));
}

static void
open_file (QlUi *ui, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  ql_window_open_files (QL_WINDOW (ui->window), &file, 1);
}

static void
test_unreadable_file (QlUi *ui)
{
  open_file (ui, NAME, "(;GM[4]SZ[15];B[hh];W[zz])");
  check (ui->window);
}

#define GAME "(;GM[4]CA[UTF-8]PB[" NAME "]PW[" NAME "]EV[" NAME "]DT[2001-02-03];B[hh];W[ig])"

static void
test_games_of_a_file (QlUi *ui)
{
  open_file (ui, "games.sgf", GAME GAME);
  check (ql_ui_open_dialog (ui, "shift"));
  ql_ui_press (ui, "Return");
  ql_ui_close_dialog (ui);
  check (ui->window);
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.save-to-games", NULL);
  ql_ui_press (ui, "alt+3");
  check (ui->window);
}

static void
test_program (QlUi *ui)
{
  QlRoster *roster = ql_workspace_get_roster (ui->workspace);
  g_autoptr (QlTranscript) transcript = ql_transcript_new ();

  ql_roster_add_program (roster, ql_roster_find_runner (roster),
                         &(QlProgram){ "external-1", NAME, "/absent/" NAME, "" }, transcript);
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "external-1");
  ql_ui_click_points (ui, "h8");
  check (ql_ui_find (ui->window, "stall_banner"));
  check (ui->window);
  ql_session_resign (ui->session);
  check (ui->window);
  check (ql_ui_open_dialog (ui, "ctrl+comma"));
  ql_ui_close_dialog (ui);
  ql_ui_press (ui, "ctrl+l");
  check (ui->window);
  ql_ui_press (ui, "alt+3");
  check (ui->window);
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_add_plugin ("external");
  ql_ui_test_add ("/text-direction/a-bare-override-is-noticed", test_check_can_fail);
  ql_ui_test_add ("/text-direction/name-of-an-unreadable-file", test_unreadable_file);
  ql_ui_test_add ("/text-direction/players-and-events-of-a-file", test_games_of_a_file);
  ql_ui_test_add ("/text-direction/name-of-a-program", test_program);
  return g_test_run ();
}
