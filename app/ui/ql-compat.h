/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that differs between the supported versions of GTK and libadwaita, or is deprecated in the
 * later ones, and the places where their own behaviour needs correcting. Dialogs are in
 * ql-dialog.h. */

#pragma once

#include <adwaita.h>

/* Device pixels for each logical one. */
double ql_compat_get_scale (GtkWidget *widget);

/* Transforms @snapshot so that whole numbers fall between the display's pixels. */
void ql_compat_use_device_pixels (GtkWidget *widget, GtkSnapshot *snapshot);

/* The CSS property "color". */
GdkRGBA ql_compat_get_color (GtkWidget *widget);

/* Has a screen reader say @message, wherever the focus is in @widget's window. */
void ql_compat_announce (GtkWidget *widget, const char *message);

/* Names each button, menu item and search entry within @root by its text, or else its tooltip. Left
 * alone, GTK 4.8 tells a screen reader of "_Start Start" and "GtkImage", and 4.18 gives menu items
 * no name. */
void ql_compat_name_buttons (GtkWidget *root);

GtkWidget *ql_compat_new_shortcut_label (const char *accelerator);

/* In a list that scrolls, the wheel must not change the numbers that pass under the pointer. */
void ql_compat_ignore_wheel (GtkSpinButton *spin);

/* The number that @spin shows, even while it is still being typed. */
int ql_compat_read_spin (GtkSpinButton *spin);

/* Shows @text wrapped, and cut short after a few lines however long it is. */
void ql_compat_set_paragraph (GtkLabel *label, const char *text);

/* GTK 4.8 asks the X server where the pointer is whenever a tooltip is set, even to the same text.
 */
void ql_compat_set_tooltip (GtkWidget *widget, const char *text);

/* adw_toast_overlay_add_toast() for a toast with a custom title, safe however soon it goes. */
void ql_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast);

/* Corrects two habits of GTK for the whole program. Call it once, before any window is shown. */
void ql_compat_watch_widgets (void);

typedef enum
{
  QL_CHOOSE_ONE,
  QL_CHOOSE_MANY,
  QL_CHOOSE_FOLDER,
  QL_CHOOSE_TO_SAVE, /* asks before it gives a file that exists */
} QlChooseKind;

typedef struct
{
  QlChooseKind kind;
  const char *title;
  const char *name;    /* to suggest for saving; nullable */
  GListModel *filters; /* of GtkFileFilter; nullable */
  GFile *folder;       /* to start in; nullable */
} QlFileRequest;

/* Shows a file chooser over @widget's window. @widget is @callback's source object. */
void ql_compat_choose_files_async (GtkWidget *widget,
                                   const QlFileRequest *request,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* An array of one or more GFiles; NULL if none was chosen, or the window has gone. */
GPtrArray *ql_compat_choose_files_finish (GAsyncResult *result);

/* For a quicker start, call it before GtkApplication's startup. */
void ql_compat_init_early (void);
