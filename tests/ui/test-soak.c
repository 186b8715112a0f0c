/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded random use of the whole window. It finds the controls and shortcuts for itself, so new
 * ones are covered unasked. Animations are on, and held keys and rapid clicks come from the X
 * server, several within a frame. Any warning fails it, as does an object that outlives the window.
 *
 * QUINLINE_SOAK_ACTIONS and QUINLINE_SOAK_SEED set the length and the seed. Engines answer when
 * they will, so a seed repeats a run only roughly; the log lists the actions. */

#include "config.h"

#include "ql-ui-test.h"
#include "ql-xdotool.h"
#include "ui/engines/ql-engines-window.h"
#include "ui/ql-compat.h"
#include "ui/ql-shortcuts.h"

#define DEFAULT_ACTIONS 150
#define ACTIONS_PER_START 500

#define PICK(array) ((array)[roll (G_N_ELEMENTS (array))])

static GRand *dice;

static int
roll (int n)
{
  return g_rand_int_range (dice, 0, n);
}

/* These would end the run. */
static gboolean
is_barred (const char *action)
{
  return action != NULL &&
         (g_str_has_prefix (action, "app.") || g_str_has_prefix (action, "window."));
}

static GFile *
write_some_file (void)
{
  static const char *const texts[] = {
    "h8 h3 i8 i3 j8 j3 a15 g3 a14 f3",
    "(;GM[4]SZ[9]AB[aa]C[Note];B[ee](;W[dd];B[de])(;W[ff]C[Or this];B[ff]))",
    "(;GM[4]RU[renju];B[hh];W[hg])(;GM[4]SZ[20];B[jj])",
    "(;GM[4]SZ[15];B[hh];W[ig];B[h",
    "",
  };
  GFile *file = g_file_new_build_filename (g_get_user_data_dir (), "soak.txt", NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), PICK (texts), -1, NULL));
  return file;
}

/* The linker puts this in place of the file chooser. GTK's own leaks, and could reach files that
 * are not the test's. */
void choose_files (GtkWidget *widget,
                   const QlFileRequest *request,
                   GAsyncReadyCallback callback,
                   gpointer user_data) __asm__("__wrap_ql_compat_choose_files_async");

void
choose_files (GtkWidget *widget,
              const QlFileRequest *request,
              GAsyncReadyCallback callback,
              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, callback, user_data);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (files,
                   request->kind == QL_CHOOSE_TO_SAVE
                       ? g_file_new_build_filename (g_get_user_data_dir (), request->name, NULL)
                       : write_some_file ());
  g_task_return_pointer (task, files, (GDestroyNotify) g_ptr_array_unref);
}

/* A list also maps what is scrolled out of sight. */
static gboolean
is_in_sight (GtkWidget *widget)
{
  GtkWidget *surface = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, surface, &bounds) &&
         gtk_widget_contains (surface, bounds.origin.x + bounds.size.width / 2,
                              bounds.origin.y + bounds.size.height / 2);
}

static gboolean
is_control (GtkWidget *widget)
{
  if (!is_in_sight (widget))
    return FALSE;
  if (GTK_IS_ACTIONABLE (widget) &&
      is_barred (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget))))
    return FALSE;
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_FLOW_BOX_CHILD (widget) || GTK_IS_LIST_BOX_ROW (widget) ||
         g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton") ||
         GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget));
}

static gboolean
is_popover (GtkWidget *widget)
{
  return GTK_IS_POPOVER (widget);
}

static gboolean
is_any (GtkWidget *widget)
{
  return TRUE;
}

/* The widgets on show that can be used. Of a long list, only the start counts. */
static GPtrArray *
list_widgets (GtkWidget *root, gboolean (*is_wanted) (GtkWidget *))
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();

  g_ptr_array_add (pending, root);
  while (pending->len > 0)
    {
      GtkWidget *widget = g_ptr_array_steal_index (pending, pending->len - 1);
      int n_children = 0;

      if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
        continue;
      if (is_wanted (widget))
        g_ptr_array_add (found, g_object_ref (widget));
      for (GtkWidget *child = gtk_widget_get_first_child (widget);
           child != NULL && n_children++ < 12 && !QL_IS_BOARD_WIDGET (widget);
           child = gtk_widget_get_next_sibling (child))
        g_ptr_array_add (pending, child);
    }
  return found;
}

/* A GCompareFunc: 0 for a match. */
static int
match_arena (gconstpointer window, gconstpointer unused)
{
  return !gtk_widget_get_visible ((GtkWidget *) window) ||
         !QL_IS_ENGINES_WINDOW ((gpointer) window);
}

/* What has the person's attention: a popover, a dialog, the arena or the window. */
static GtkWidget *
find_top (QlUi *ui)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  const GList *arena = g_list_find_custom (windows, NULL, match_arena);
  GtkWidget *window = arena != NULL ? arena->data : GTK_WIDGET (ui->window);
  g_autoptr (GPtrArray) popovers = NULL;

  if (ql_dialog_find (GTK_WINDOW (window)) != NULL)
    window = ql_dialog_find (GTK_WINDOW (window));
  popovers = list_widgets (window, is_popover);
  return popovers->len > 0 ? popovers->pdata[popovers->len - 1] : window;
}

static void
use_control (QlUi *ui)
{
  g_autoptr (GPtrArray) controls = list_widgets (find_top (ui), is_control);
  GtkWidget *control = controls->len > 0 ? controls->pdata[roll (controls->len)] : NULL;

  if (control == NULL)
    return;
  g_test_message ("  %s %s", G_OBJECT_TYPE_NAME (control),
                  GTK_IS_ACTIONABLE (control) &&
                          gtk_actionable_get_action_name (GTK_ACTIONABLE (control)) != NULL
                      ? gtk_actionable_get_action_name (GTK_ACTIONABLE (control))
                      : "");
  /* Activating a button would click it only after an animation. */
  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else
    gtk_widget_activate (control);
}

static void
close_top (QlUi *ui)
{
  GtkWidget *top = find_top (ui);

  if (GTK_IS_POPOVER (top))
    gtk_popover_popdown (GTK_POPOVER (top));
  else if (QL_IS_ENGINES_WINDOW (top))
    gtk_window_close (GTK_WINDOW (top));
  else if (top != GTK_WIDGET (ui->window))
    ql_dialog_close (top);
}

static const QlShortcut *
pick_shortcut (void)
{
  const QlShortcut *shortcut;
  int n_shortcuts = 0;

  while (ql_shortcuts[n_shortcuts].title != NULL)
    n_shortcuts++;
  do
    shortcut = &ql_shortcuts[roll (n_shortcuts)];
  while (shortcut->action == NULL || is_barred (shortcut->action));
  return shortcut;
}

static void
use_shortcut (QlUi *ui)
{
  g_autoptr (GPtrArray) widgets = list_widgets (GTK_WIDGET (ui->window), is_any);
  const QlShortcut *shortcut = pick_shortcut ();

  g_test_message ("  %s", shortcut->action);
  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_activate_action (widgets->pdata[i], shortcut->action,
                                    shortcut->target != NULL ? "s" : NULL, shortcut->target))
      return;
}

/* In xdotool's words. */
static char *
pick_key (void)
{
  static const char *const plain_keys[] = { "Return", "space", "Escape", "Tab", "Down", "Right" };
  GdkModifierType modifiers;
  guint key;

  gtk_accelerator_parse (roll (3) > 0 ? pick_shortcut ()->keys : PICK (plain_keys), &key,
                         &modifiers);
  return g_strconcat (modifiers & GDK_CONTROL_MASK ? "ctrl+" : "",
                      modifiers & GDK_ALT_MASK ? "alt+" : "",
                      modifiers & GDK_SHIFT_MASK ? "shift+" : "", gdk_keyval_name (key), NULL);
}

/* The repeats come in bursts, as they do to a busy program, with frames between. */
static void
hold_key (QlUi *ui)
{
  g_autofree char *key = pick_key ();
  g_autofree char *burst = g_strdup_printf ("--repeat %d %s", 1 + roll (5), key);

  g_test_message ("  %s", burst);
  for (int i = roll (3); i >= 0; i--)
    ql_ui_press (ui, burst);
}

static gboolean
is_clickable (GtkWidget *widget)
{
  return QL_IS_BOARD_WIDGET (widget) || is_control (widget);
}

static gboolean
stay_open (GtkWindow *window)
{
  return TRUE;
}

/* The later clicks land on whatever the first one has put under the pointer. A banner that is
 * sliding has its buttons behind the one that closes the window. */
static void
click_rapidly (QlUi *ui)
{
  GtkWidget *top = find_top (ui);
  g_autoptr (GPtrArray) targets = list_widgets (top, is_clickable);
  g_autofree char *clicks =
      g_strdup_printf ("click --repeat %d --delay 1 1 mousemove 1270 890", 2 + roll (3));
  const gulong guard = g_signal_connect (ui->window, "close-request", G_CALLBACK (stay_open), NULL);

  if (targets->len > 0)
    ql_ui_point_at (ui, targets->pdata[roll (targets->len)], clicks);
  g_signal_handler_disconnect (ui->window, guard);
}

/* Near the centre, so that rows arise. */
static void
click_board (QlUi *ui)
{
  GtkWidget *board = ql_ui_find_type (ui->window, QL_TYPE_BOARD_WIDGET);
  QlBoardView *view = board != NULL ? ql_board_widget_get_view (QL_BOARD_WIDGET (board)) : NULL;
  QlPoint point;

  if (view == NULL || gtk_widget_get_width (board) == 0)
    return;
  point = ql_board_view_get_cues (view)->hint;
  if (point == QL_POINT_NONE)
    point = ql_board_view_get_point_at (
        view, gtk_widget_get_width (board) * g_rand_double_range (dice, 0.3, 0.7),
        gtk_widget_get_height (board) * g_rand_double_range (dice, 0.3, 0.7));
  if (point != QL_POINT_NONE)
    g_signal_emit_by_name (board, "point-activated", point);
}

static QlPlayerSpec *
pick_player (void)
{
  static const char *const players[] = { "human",       "human",       "human",
                                         "mock",        "beginner",    "alphabeta,level=1",
                                         "pvs,level=2", "pvs,level=9", "absent" };

  return ql_player_spec_parse (PICK (players), NULL, NULL);
}

static void
switch_player (QlUi *ui)
{
  g_autoptr (QlPlayerSpec) player = pick_player ();

  ql_session_set_player (ui->session, QL_COLOR_BLACK + roll (2), player);
}

/* The session refuses what does not go together. */
static void
start_game (QlUi *ui)
{
  static const int sizes[] = { 5, 9, 15, 15, 15, 15, 22 };
  static const char *const clocks[] = { "none", "none", "none", "1/move", "2", "60+1" };
  g_auto (QlSetup) setup = { roll (QL_N_RULES),
                             PICK (sizes),
                             pick_player (),
                             pick_player (),
                             roll (2) * roll (QL_N_OPENING_RULES),
                             ql_time_control_parse (PICK (clocks)) };

  ql_session_start (ui->session, &setup, NULL);
}

static void
open_file (QlUi *ui)
{
  g_autoptr (GFile) file = write_some_file ();

  ql_window_open_files (QL_WINDOW (ui->window), &file, 1);
}

static void
show_page (QlUi *ui)
{
  static const char *const actions[] = { "win.show-play",  "win.show-play",   "win.show-puzzles",
                                         "win.show-games", "win.analyse",     "win.review",
                                         "win.arena",      "win.show-course", "win.show-progress" };

  gtk_widget_activate_action (GTK_WIDGET (ui->window), PICK (actions), NULL);
}

static void
open_lesson (QlUi *ui)
{
  static const char *const topics[] = { "", "ignored-three", "chain", "foul", "swap" };

  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.open-lesson", "s", PICK (topics));
}

static void
resize (QlUi *ui)
{
  static const char *const sizes[] = { "1000 700", "1000 700", "370 720", "740 400" };

  ql_xdotool ("search --onlyvisible --name '^Quinline$' windowsize %s", PICK (sizes));
}

static void
wait_a_moment (QlUi *ui)
{
  const gint64 end = g_get_monotonic_time () + roll (60) * G_TIME_SPAN_MILLISECOND;

  ql_ui_await (g_get_monotonic_time () > end);
}

static const struct
{
  const char *name;
  void (*run) (QlUi *ui);
  int weight;
} actions[] = {
  { "control", use_control, 26 },
  { "board", click_board, 28 },
  { "shortcut", use_shortcut, 10 },
  { "held key", hold_key, 7 },
  { "rapid clicks", click_rapidly, 5 },
  { "page", show_page, 6 },
  { "lesson", open_lesson, 1 },
  { "player", switch_player, 5 },
  { "wait", wait_a_moment, 6 },
  { "new game", start_game, 3 },
  { "open", open_file, 2 },
  { "resize", resize, 2 },
};

static void
act (QlUi *ui, guint64 number)
{
  int ticket = roll (100);
  gsize i = 0;

  while ((ticket -= actions[i].weight) >= 0)
    i++;
  g_test_message ("%" G_GUINT64_FORMAT ": %s", number, actions[i].name);
  /* About has a link, which would start a browser. */
  gtk_widget_action_set_enabled (GTK_WIDGET (ui->window), "win.about", FALSE);
  if (find_top (ui) == GTK_WIDGET (ui->window) || actions[i].run == hold_key ||
      actions[i].run == click_rapidly)
    actions[i].run (ui);
  else
    (roll (4) > 0 ? use_control : close_top) (ui);
  ql_ui_settle (ui);
}

/* Whatever has happened, a game can be played and is there after a restart. */
static void
check_and_restart (QlUi *ui)
{
  while (find_top (ui) != GTK_WIDGET (ui->window))
    {
      close_top (ui);
      g_main_context_iteration (NULL, FALSE);
    }
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  g_signal_emit_by_name (ui->board, "point-activated", ql_test_point ("h8"));
  g_settings_reset (ui->settings, "disabled-engines");
  ql_ui_close (ui);

  ql_ui_open (ui);
  ql_assert_cell (ui, "h8", "H8, black, last move");
  ql_workspace_flush (ui->workspace);
  g_assert_cmpuint (ql_library_get_n_restorable (ui->library), ==, 0);
}

static guint64
read_number (const char *variable, guint64 otherwise)
{
  return g_getenv (variable) != NULL ? g_ascii_strtoull (g_getenv (variable), NULL, 10) : otherwise;
}

static void
test_soak (QlUi *ui)
{
  const guint64 n_actions = read_number ("QUINLINE_SOAK_ACTIONS", DEFAULT_ACTIONS);

  dice = g_rand_new_with_seed (read_number ("QUINLINE_SOAK_SEED", 1));
  g_object_set (ql_ui_get_mock (ui), "delay-ms", 150, NULL);
  for (guint64 i = 1; i <= n_actions; i++)
    {
      act (ui, i);
      if (i % ACTIONS_PER_START == 0 || i == n_actions)
        check_and_restart (ui);
    }
  g_rand_free (dice);
}

static void
test_resize_under_a_closing_dialog (QlUi *ui)
{
  for (int i = 0; i < 4; i++)
    {
      GtkWidget *dialog = ql_ui_open_dialog (ui, "ctrl+n");

      g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
      ql_dialog_close (dialog);
      gtk_window_set_default_size (ui->window, i % 2 == 0 ? 370 : 1000, 700);
      ql_ui_await (dialog == NULL);
      ql_ui_close_dialog (ui);
    }
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_enable_animations ();
  /* The folder that holds them all. */
  ql_ui_add_plugin (".");
  ql_ui_test_add ("/soak/random-actions", test_soak);
  ql_ui_test_add ("/soak/resize-under-a-closing-dialog", test_resize_under_a_closing_dialog);
  return g_test_run ();
}
