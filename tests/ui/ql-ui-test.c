/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"

#include "ql-xdotool.h"
#include "ui/board/ql-board-cell.h"

#define F1_KEY_CODE 67
#define MAX_BUSY_FRAMES 30

typedef gboolean (*Match) (GtkWidget *widget, gconstpointer wanted);

static GtkApplication *application;
static char *private_folder;

/* LeakSanitizer's functions, which are null in a build without it. */
void ignore_leaks (void) __asm__("__lsan_disable") __attribute__ ((weak));
void heed_leaks (void) __asm__("__lsan_enable") __attribute__ ((weak));

/* What the libraries allocate as they load is left out, as lsan.supp does where it has stacks. */
static void
before_libraries (void)
{
  if (ignore_leaks != NULL)
    ignore_leaks ();
}

static void (*const preinit) (void)
    __attribute__ ((section (".preinit_array"), used)) = before_libraries;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  if (heed_leaks != NULL)
    heed_leaks ();
}

/* G_TEST_OPTION_ISOLATE_DIRS would also hide the icon theme and the MIME database. */
void
ql_ui_use_private_folder (void)
{
  private_folder = g_dir_make_tmp ("quinline-XXXXXX", NULL);
  g_assert_nonnull (private_folder);
  g_setenv ("XDG_CONFIG_HOME", private_folder, TRUE);
  g_setenv ("XDG_DATA_HOME", private_folder, TRUE);
}

void
ql_ui_clear_private_folder (void)
{
  g_autoptr (GSubprocess) rm =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "rm", "-rf", private_folder, NULL);

  g_assert_true (g_subprocess_wait_check (rm, NULL, NULL));
}

void
ql_ui_test_init (int *argc, char ***argv)
{
  ql_ui_use_private_folder ();
  ql_ui_init (argc, argv, "memory");
}

/* GTK 4.24 complains of two harmless faults of its own. On X11 without a compositor, it warns of
 * its frame clock when a popover opens or a window is resized. And a second click on a submenu's
 * title, while that slides away, updates the state of a button that the first click has forgotten.
 * Some of these are structured and some are not, so each way of logging passes over them. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return !GTK_CHECK_VERSION (4, 10, 0) ||
         (strstr (message, "gdk_frame_timings_") == NULL &&
          !g_str_has_prefix (message, "gtk_accessible_update_state: assertion 'GTK_IS_ACCESSIBLE"));
}

static void
log_from_gtk (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (is_fatal (domain, level, message, data))
    g_log_default_handler (domain, level, message, data);
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && !is_fatal (NULL, level, fields[i].value, data))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

void
ql_ui_init (int *argc, char ***argv, const char *backend)
{
  g_autoptr (GError) error = NULL;

  g_setenv ("GSETTINGS_BACKEND", backend, TRUE);
  g_test_init (argc, argv, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
  g_log_set_handler ("Gdk", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, log_from_gtk, NULL);
  g_log_set_handler ("Gtk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, log_from_gtk, NULL);

  adw_init ();
  application = GTK_APPLICATION (adw_application_new (QL_APP_ID, G_APPLICATION_NON_UNIQUE));
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  ql_xdotool ("mousemove 1270 890");
}

void
ql_ui_enable_animations (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

void
ql_ui_iterate (gint64 deadline, const char *condition)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Never true: %s", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static void
await_frame (GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  ql_ui_await (gdk_frame_clock_get_frame_counter (clock) > frame);
}

void
ql_ui_settle (QlUi *ui)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (ui->window));

  /* One frame for the events, and one for what they have changed. */
  for (int i = 0; i < 2; i++)
    {
      /* On a slow machine, an endless animation always has its next frame due. */
      const gint64 last_frame = gdk_frame_clock_get_frame_counter (clock) + MAX_BUSY_FRAMES;

      gdk_display_sync (gdk_display_get_default ());
      ql_ui_await (!g_main_context_pending (NULL) ||
                   gdk_frame_clock_get_frame_counter (clock) > last_frame);
      await_frame (ui->window);
    }
}

static void
present (QlUi *ui, GtkWindow *window)
{
  gtk_window_present (window);
  ql_ui_settle (ui);
  /* There is no window manager to do this. */
  ql_xdotool ("search --sync --onlyvisible --name '^%s$' windowfocus",
              gtk_window_get_title (window));
  ql_ui_settle (ui);
}

static const char *plugin_folder;

void
ql_ui_add_plugin (const char *id)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_BUILT, "..", "engines", id, NULL);

  ql_ui_add_plugin_folder (folder);
}

void
ql_ui_add_plugin_folder (const char *folder)
{
  plugin_folder = g_intern_string (folder);
}

void
ql_ui_open (QlUi *ui)
{
  g_autofree char *mocks = g_test_build_filename (G_TEST_BUILT, "mocks", NULL);
  g_autoptr (QlRegistry) registry =
      ql_registry_new ((const char *const[]){ mocks, plugin_folder, NULL });
  g_autoptr (GError) error = NULL;

  ql_registry_load_in_background (registry);
  ui->workspace = ql_workspace_new (registry, &error);
  g_assert_no_error (error);
  ui->session = ql_workspace_get_session (ui->workspace);
  ui->library = ql_workspace_get_library (ui->workspace);
  ui->settings = ql_workspace_get_settings (ui->workspace);
  ui->window = GTK_WINDOW (ql_window_new (application, ui->workspace));
  present (ui, ui->window);
  ui->board = ql_ui_find (ui->window, "board");
}

void
ql_ui_close (QlUi *ui)
{
  gpointer objects[] = { ui->window, ui->board, ui->workspace, ui->session, ui->library };

  for (gsize i = 0; i < G_N_ELEMENTS (objects); i++)
    g_object_add_weak_pointer (objects[i], &objects[i]);
  /* GTK 4.8 logs a critical if a window goes while the pointer waits for a tooltip in it. */
  ql_xdotool ("mousemove 1270 890");
  ql_ui_settle (ui);
  gtk_window_destroy (ui->window);
  ql_workspace_flush (ui->workspace);
  g_object_unref (ui->workspace);
  for (gsize i = 0; i < G_N_ELEMENTS (objects); i++)
    {
      if (objects[i] != NULL)
        g_test_message ("Waiting for %s to go", G_OBJECT_TYPE_NAME (objects[i]));
      ql_ui_await (objects[i] == NULL);
    }
  *ui = (QlUi){ 0 };
}

static void
reset (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (int i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);
}

/* The memory backend outlives a test. */
static void
forget_settings (void)
{
  g_autoptr (QlStore) store = ql_store_new (NULL);

  reset (ql_store_get_settings (store));
  reset (ql_store_get_engine_settings (store, "mock"));
  g_settings_set_boolean (ql_store_get_settings (store), "welcomed", TRUE);
  ql_store_flush (store);
}

static void
run_test (gconstpointer data)
{
  const QlUiTest test = (QlUiTest) data;
  QlUi ui;

  g_test_log_set_fatal_handler (is_fatal, NULL);
  forget_settings ();
  ql_ui_open (&ui);
  test (&ui);
  ql_ui_close (&ui);
  ql_ui_clear_private_folder ();
}

void
ql_ui_test_add (const char *path, QlUiTest test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_test);
}

void
ql_ui_start (QlUi *ui, QlRule rule, int size, const char *black, const char *white)
{
  g_auto (QlSetup) setup = { rule, size, ql_player_spec_parse (black, NULL, NULL),
                             ql_player_spec_parse (white, NULL, NULL) };

  g_assert_true (ql_session_start (ui->session, &setup, NULL));
  ql_ui_settle (ui);
}

GObject *
ql_ui_get_mock (QlUi *ui)
{
  return G_OBJECT (ql_roster_get_editor (ql_workspace_get_roster (ui->workspace), "mock", NULL));
}

static GtkWidget *
search (GtkWidget *root, Match match, gconstpointer wanted)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();

  g_assert_true (GTK_IS_WIDGET (root));
  g_ptr_array_add (pending, root);
  while (pending->len > 0)
    {
      GtkWidget *widget = g_ptr_array_steal_index (pending, pending->len - 1);

      if (!gtk_widget_get_mapped (widget))
        continue;
      if (match (widget, wanted))
        return widget;
      for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
           child = gtk_widget_get_prev_sibling (child))
        g_ptr_array_add (pending, child);
    }
  return NULL;
}

static gboolean
has_id (GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0;
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

static gboolean
has_text (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

static gboolean
has_point (GtkWidget *widget, gconstpointer point)
{
  return QL_IS_BOARD_CELL (widget) &&
         ql_board_cell_get_point (QL_BOARD_CELL (widget)) == *(const QlPoint *) point;
}

gpointer
ql_ui_find (gpointer root, const char *id)
{
  return search (root, has_id, id);
}

gpointer
ql_ui_find_type (gpointer root, GType type)
{
  return search (root, has_type, &type);
}

gpointer
ql_ui_find_label (gpointer root, const char *text)
{
  return search (root, has_text, text);
}

gpointer
ql_ui_find_around (gpointer root, const char *text, GType type)
{
  return gtk_widget_get_ancestor (ql_ui_find_label (root, text), type);
}

gpointer
ql_ui_get_dialog (QlUi *ui)
{
  return ql_dialog_find (ui->window);
}

gpointer
ql_ui_open_dialog (QlUi *ui, const char *keys)
{
  ql_ui_press (ui, keys);
  ql_ui_await (ql_ui_get_dialog (ui) != NULL);
  ql_ui_await (gtk_widget_get_width (ql_ui_get_dialog (ui)) > 0);
  present (ui, GTK_WINDOW (gtk_widget_get_root (ql_ui_get_dialog (ui))));
  return ql_ui_get_dialog (ui);
}

void
ql_ui_close_dialog (QlUi *ui)
{
  GtkWidget *dialog = ql_ui_get_dialog (ui);

  if (dialog != NULL)
    {
      g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
      ql_dialog_close (dialog);
      ql_ui_await (dialog == NULL);
    }
  present (ui, ui->window);
}

void
ql_ui_resize (QlUi *ui, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (ui->window));

  ql_xdotool ("search --onlyvisible --name '^Quinline$' windowsize %d %d", width, height);
  ql_ui_settle (ui);
  ql_ui_settle (ui);
  g_assert_cmpint (gdk_surface_get_height (surface), ==, height);
  g_assert_cmpint (gdk_surface_get_width (surface), ==, width);
}

static gboolean
append_key_code (const GMatchInfo *match, GString *keys, gpointer data)
{
  g_autofree char *number = g_match_info_fetch (match, 1);

  g_string_append_printf (keys, "%d", F1_KEY_CODE - 1 + (int) g_ascii_strtoll (number, NULL, 10));
  return FALSE;
}

void
ql_ui_press (QlUi *ui, const char *keys)
{
  /* With a recent keymap, xdotool adds modifiers to a function key that is given by name. */
  g_autoptr (GRegex) function_key = g_regex_new ("\\bF(10|\\d)\\b", 0, 0, NULL);
  g_autofree char *coded =
      g_regex_replace_eval (function_key, keys, -1, 0, 0, append_key_code, NULL, NULL);

  ql_xdotool ("key --delay 0 %s", coded);
  ql_ui_settle (ui);
}

/* With no window manager, every window is in the corner of the screen. */
void
ql_ui_point_at (QlUi *ui, gpointer widget, const char *then)
{
  GtkRoot *window;
  graphene_rect_t bounds;
  graphene_point_t center;
  double x, y;

  g_assert_nonnull (widget);
  window = gtk_widget_get_root (widget);
  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  graphene_rect_get_center (&bounds, &center);
  gtk_native_get_surface_transform (GTK_NATIVE (window), &x, &y);
  ql_xdotool ("mousemove -- %d %d %s", (int) (x + center.x), (int) (y + center.y), then);
  ql_ui_settle (ui);
}

void
ql_ui_click (QlUi *ui, gpointer widget)
{
  ql_ui_point_at (ui, widget, "mousedown 1 mouseup 1");
}

void
ql_ui_hover (QlUi *ui, const char *point)
{
  ql_ui_point_at (ui, GTK_WIDGET (ql_ui_get_cell (ui, point)), "");
}

void
ql_ui_click_points (QlUi *ui, const char *points)
{
  g_auto (GStrv) names = g_strsplit (points, " ", -1);

  for (int i = 0; names[i] != NULL; i++)
    ql_ui_click (ui, ql_ui_get_cell (ui, names[i]));
}

/* Or GTK_INVALID_LIST_POSITION. */
static guint
find_item (GtkWidget *row, const char *text)
{
  GListModel *items = ADW_IS_COMBO_ROW (row) ? adw_combo_row_get_model (ADW_COMBO_ROW (row)) : NULL;

  for (guint i = 0; GTK_IS_STRING_LIST (items) && i < g_list_model_get_n_items (items); i++)
    if (g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (items), i), text))
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static gboolean
has_item (GtkWidget *widget, gconstpointer text)
{
  return find_item (widget, text) != GTK_INVALID_LIST_POSITION;
}

void
ql_ui_choose (QlUi *ui, gpointer root, const char *title)
{
  GtkWidget *combo = search (root, has_item, title);

  if (combo != NULL)
    adw_combo_row_set_selected (ADW_COMBO_ROW (combo), find_item (combo, title));
  else
    gtk_widget_activate (ql_ui_find_around (root, title, GTK_TYPE_LIST_BOX_ROW));
  ql_ui_settle (ui);
}

const QlBoardCues *
ql_ui_get_cues (QlUi *ui)
{
  return ql_board_view_get_cues (ql_board_widget_get_view (ui->board));
}

GtkAccessible *
ql_ui_get_cell (QlUi *ui, const char *point)
{
  return GTK_ACCESSIBLE (
      search (GTK_WIDGET (ui->board), has_point, &(QlPoint){ ql_test_point (point) }));
}

void
ql_ui_choose_in_game_menu (QlUi *ui, const char *text)
{
  GtkMenuButton *button = ql_ui_find (ui->window, "more_button");
  GtkPopover *menu;

  ql_ui_click (ui, button);
  ql_ui_await (gtk_menu_button_get_popover (button) != NULL);
  menu = gtk_menu_button_get_popover (button);
  ql_ui_await (ql_ui_find_label (menu, text) != NULL);
  gtk_widget_activate (gtk_widget_get_parent (ql_ui_find_label (menu, text)));
  ql_ui_await (!gtk_widget_get_mapped (GTK_WIDGET (menu)));
  ql_ui_settle (ui);
}
