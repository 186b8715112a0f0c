/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-compat.h"

#include <glib/gi18n.h>
#include <math.h>

double
ql_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  GtkNative *native = gtk_widget_get_native (widget);

  if (native != NULL && gtk_native_get_surface (native) != NULL)
    return gdk_surface_get_scale (gtk_native_get_surface (native));
#endif
  return gtk_widget_get_scale_factor (widget);
}

void
ql_compat_use_device_pixels (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const double scale = ql_compat_get_scale (widget);
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t corner;
  double x, y;

  gtk_snapshot_scale (snapshot, 1 / scale, 1 / scale);
  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    return;

  /* At a fractional scale, the widget may begin within a pixel. */
  gtk_native_get_surface_transform (native, &x, &y);
  x = (x + corner.x) * scale;
  y = (y + corner.y) * scale;
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (x) - x, round (y) - y));
}

GdkRGBA
ql_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

#if GTK_CHECK_VERSION(4, 14, 0)

void
ql_compat_announce (GtkWidget *widget, const char *message)
{
  /* The window is known to the screen reader even where @widget is not yet. */
  GtkAccessible *window = GTK_ACCESSIBLE (gtk_widget_get_root (widget));
  g_autoptr (GtkATContext) context = window != NULL ? gtk_accessible_get_at_context (window) : NULL;

  /* Where there is no accessibility bus, GTK falls back on this context, and 4.18 crashes when it
   * is asked to announce. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (window, message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

static void
withdraw_announcement (GtkAccessible *focus)
{
  g_signal_handlers_disconnect_by_func (focus, withdraw_announcement, NULL);
  gtk_accessible_reset_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* This GTK has no announcements, but Orca reads out a new description of the focused widget. */
void
ql_compat_announce (GtkWidget *widget, const char *message)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkAccessible *focus = root != NULL ? GTK_ACCESSIBLE (gtk_root_get_focus (root)) : NULL;

  if (focus == NULL)
    return;
  withdraw_announcement (focus);
  gtk_accessible_update_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, message, -1);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (withdraw_announcement), NULL);
}

#endif

static void
name_button (GtkButton *button)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (button);
  GtkWidget *child = gtk_button_get_child (button);
  const char *place = gtk_widget_get_css_name (gtk_widget_get_parent (GTK_WIDGET (button)));
  /* A toast's one icon, its close button, has no tooltip. */
  const char *tooltip = g_str_equal (place, "toast")
                            ? _ ("Dismiss")
                            : gtk_widget_get_tooltip_text (GTK_WIDGET (button));

  if (GTK_IS_LABEL (child))
    {
      gtk_accessible_reset_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL);
      gtk_accessible_update_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY, child, NULL,
                                      -1);
    }
  else if (GTK_IS_IMAGE (child) && tooltip != NULL)
    gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip, -1);
}

static void
name_search_entry (GtkWidget *entry)
{
  g_autofree char *placeholder = NULL;

  g_object_get (entry, "placeholder-text", &placeholder, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  placeholder != NULL ? placeholder : _ ("Search"), -1);
}

static void
name_menu_item (GtkWidget *item)
{
  GtkWidget *label = gtk_widget_get_first_child (item);

  while (label != NULL && !GTK_IS_LABEL (label))
    label = gtk_widget_get_next_sibling (label);
  if (label == NULL)
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (GTK_LABEL (label)), -1);
}

void
ql_compat_name_buttons (GtkWidget *root)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();

  g_ptr_array_add (pending, root);
  while (pending->len > 0)
    {
      GtkWidget *widget = g_ptr_array_steal_index (pending, pending->len - 1);

      if (GTK_IS_BUTTON (widget) && !GTK_CHECK_VERSION (4, 12, 0))
        name_button (GTK_BUTTON (widget));
      if (GTK_IS_SEARCH_ENTRY (widget) && !GTK_CHECK_VERSION (4, 12, 0))
        name_search_entry (widget);
      if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) ==
          GTK_ACCESSIBLE_ROLE_MENU_ITEM)
        name_menu_item (widget);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_ptr_array_add (pending, child);
    }
}

void
ql_compat_set_tooltip (GtkWidget *widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

GtkWidget *
ql_compat_new_shortcut_label (const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerator);
#else
  return gtk_shortcut_label_new (accelerator);
#endif
}

void
ql_compat_ignore_wheel (GtkSpinButton *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (spin));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_object (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                    GTK_PHASE_NONE);
    }
}

int
ql_compat_read_spin (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

void
ql_compat_set_paragraph (GtkLabel *label, const char *text)
{
  /* A label's limit on lines holds for each paragraph. */
  g_autofree char *paragraph = g_strdelimit (g_utf8_make_valid (text, -1), "\r\n", ' ');

  g_object_set (label, "label", paragraph, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "ellipsize", PANGO_ELLIPSIZE_END, "lines", 7, "xalign", 0.0, NULL);
}

/* A toast gets the height that it has at its natural width, even in a narrower window. */
static void
fit_toast (GtkWidget *toast, GtkLabel *title, int room)
{
  int width = G_MAXINT;

  for (int n_chars = 80; n_chars > 8 && width > room; n_chars -= 2)
    {
      gtk_label_set_max_width_chars (title, n_chars);
      gtk_widget_measure (toast, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
    }
}

/* In libadwaita 1.2, a toast that has faded out before it has finished sliding in is used after it
 * is freed. Its own buttons and Escape dismiss it too, so there it must never slide. */
void
ql_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  const gboolean must_not_slide =
      !ADW_CHECK_VERSION (1, 4, 0) && adw_get_enable_animations (GTK_WIDGET (overlay)) &&
      gtk_widget_get_parent (adw_toast_get_custom_title (toast)) == NULL;
  GtkWidget *shown;

  if (must_not_slide)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  adw_toast_overlay_add_toast (overlay, toast);
  if (must_not_slide)
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
  shown = gtk_widget_get_last_child (GTK_WIDGET (overlay));
  ql_compat_name_buttons (shown);
  if (gtk_widget_get_width (GTK_WIDGET (overlay)) > 0)
    fit_toast (shown, GTK_LABEL (adw_toast_get_custom_title (toast)),
               gtk_widget_get_width (GTK_WIDGET (overlay)));
}

/* A viewport scrolls to the focus even within a popover, which carries the popover off the screen.
 */
static void
let_viewport_follow_focus (GtkWidget *popover, gboolean follows)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (popover, GTK_TYPE_VIEWPORT);

  if (viewport != NULL)
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), follows);
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_POPOVER (widget))
    let_viewport_follow_focus (widget, FALSE);
  return TRUE;
}

static gboolean
on_any_unmap (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkRoot *root = gtk_widget_get_root (widget);

  /* GTK would move the focus only after the frame, and leaks a widget if two around the focus are
   * hidden before then. */
  if (root != NULL && gtk_root_get_focus (root) == widget &&
      gtk_widget_get_mapped (GTK_WIDGET (root)))
    gtk_root_set_focus (root, NULL);
  if (GTK_IS_POPOVER (widget))
    let_viewport_follow_focus (widget, TRUE);
  return TRUE;
}

void
ql_compat_watch_widgets (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, on_any_unmap, NULL,
                              NULL);
}

/* Takes @task. @files may be NULL. */
static void
return_files (GTask *task, GListModel *files)
{
  g_autoptr (GPtrArray) array = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (array, g_list_model_get_item (files, i));
  if (array->len > 0 && gtk_widget_get_realized (g_task_get_source_object (task)))
    g_task_return_pointer (task, g_steal_pointer (&array), (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_pointer (task, NULL, NULL);
  g_object_unref (task);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_files_chosen (GObject *source, GAsyncResult *result, gpointer task)
{
  const QlChooseKind kind = GPOINTER_TO_INT (g_task_get_task_data (task));
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  g_autoptr (GListModel) files = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;

  if (kind == QL_CHOOSE_MANY)
    files = gtk_file_dialog_open_multiple_finish (dialog, result, &error);
  else if (kind == QL_CHOOSE_ONE)
    file = gtk_file_dialog_open_finish (dialog, result, &error);
  else if (kind == QL_CHOOSE_FOLDER)
    file = gtk_file_dialog_select_folder_finish (dialog, result, &error);
  else
    file = gtk_file_dialog_save_finish (dialog, result, &error);
  if (error != NULL && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
      !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED) &&
      !gtk_widget_activate_action (g_task_get_source_object (task), "win.tell", "s",
                                   error->message))
    g_message ("%s", error->message);
  if (file != NULL)
    {
      files = G_LIST_MODEL (g_list_store_new (G_TYPE_FILE));
      g_list_store_append (G_LIST_STORE (files), file);
    }
  return_files (task, files);
}

static void
show_chooser (GtkWindow *parent, const QlFileRequest *request, GTask *task)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  g_task_set_task_data (task, GINT_TO_POINTER (request->kind), NULL);
  g_object_set (dialog, "title", request->title, "initial-name", request->name, "filters",
                request->filters, "initial-folder", request->folder, NULL);
  if (request->kind == QL_CHOOSE_MANY)
    gtk_file_dialog_open_multiple (dialog, parent, NULL, on_files_chosen, task);
  else if (request->kind == QL_CHOOSE_ONE)
    gtk_file_dialog_open (dialog, parent, NULL, on_files_chosen, task);
  else if (request->kind == QL_CHOOSE_FOLDER)
    gtk_file_dialog_select_folder (dialog, parent, NULL, on_files_chosen, task);
  else
    gtk_file_dialog_save (dialog, parent, NULL, on_files_chosen, task);
}

#else

static void
on_files_chosen (GtkFileChooser *chooser, int response, GTask *task)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  return_files (task, files);
  g_object_unref (chooser);
}

static void
show_chooser (GtkWindow *parent, const QlFileRequest *request, GTask *task)
{
  const gboolean saving = request->kind == QL_CHOOSE_TO_SAVE;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      request->title, parent, saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL));

  if (request->kind == QL_CHOOSE_FOLDER)
    gtk_file_chooser_set_action (chooser, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
  gtk_file_chooser_set_select_multiple (chooser, request->kind == QL_CHOOSE_MANY);
  if (request->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, request->folder, NULL);
  if (saving && request->name != NULL)
    gtk_file_chooser_set_current_name (chooser, request->name);
  for (guint i = 0; request->filters != NULL && i < g_list_model_get_n_items (request->filters);
       i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (request->filters, i);

      gtk_file_chooser_add_filter (chooser, filter);
    }
  g_signal_connect (chooser, "response", G_CALLBACK (on_files_chosen), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
ql_compat_choose_files_async (GtkWidget *widget,
                              const QlFileRequest *request,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  show_chooser (GTK_WINDOW (gtk_widget_get_root (widget)), request,
                g_task_new (widget, NULL, callback, user_data));
}

GPtrArray *
ql_compat_choose_files_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

/* libadwaita then reads its styles while GTK reads the icon theme, instead of waiting for that. A
 * later GtkApplication has to come first, to tell the portals who is asking. */
void
ql_compat_init_early (void)
{
  if (gtk_get_minor_version () < 16)
    adw_init ();
}
