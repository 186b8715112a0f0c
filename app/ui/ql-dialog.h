/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The compatibility layer for dialogs. From libadwaita 1.5 they are adaptive: they lie within the
 * window, and rise from its bottom edge when it is narrow. Before that they are modal windows.
 *
 * A dialog derives from QlDialog, QlAlertBase or QlPreferencesBase. The template of either of the
 * last two names no parent, since that differs between the versions. */

#pragma once

#include <adwaita.h>

#if ADW_CHECK_VERSION(1, 5, 0)
#define QlDialogBase AdwDialog
#define QlAlertBase AdwAlertDialog
#define QlPreferencesBase AdwPreferencesDialog
typedef AdwDialogClass QlDialogBaseClass;
typedef AdwAlertDialogClass QlAlertBaseClass;
typedef AdwPreferencesDialogClass QlPreferencesBaseClass;
#define QL_TYPE_DIALOG_BASE ADW_TYPE_DIALOG
#define QL_TYPE_ALERT_BASE ADW_TYPE_ALERT_DIALOG
#define QL_TYPE_PREFERENCES_BASE ADW_TYPE_PREFERENCES_DIALOG
#define QL_TYPE_ABOUT_DIALOG ADW_TYPE_ABOUT_DIALOG
#else
#define QlDialogBase AdwWindow
#define QlAlertBase AdwMessageDialog
#define QlPreferencesBase AdwPreferencesWindow
typedef AdwWindowClass QlDialogBaseClass;
typedef AdwMessageDialogClass QlAlertBaseClass;
typedef AdwPreferencesWindowClass QlPreferencesBaseClass;
#define QL_TYPE_DIALOG_BASE ADW_TYPE_WINDOW
#define QL_TYPE_ALERT_BASE ADW_TYPE_MESSAGE_DIALOG
#define QL_TYPE_PREFERENCES_BASE ADW_TYPE_PREFERENCES_WINDOW
#define QL_TYPE_ABOUT_DIALOG ADW_TYPE_ABOUT_WINDOW
#endif

#define QL_TYPE_DIALOG (ql_dialog_get_type ())

/* In a subclass's template, each <child type="top"> is a bar, such as the header bar, and the one
 * other <child> is the content. The action "dialog.close" closes it.
 *
 * Properties: "title", "content-width", "content-height", "default-widget" and "focus-widget". */
G_DECLARE_DERIVABLE_TYPE (QlDialog, ql_dialog, QL, DIALOG, QlDialogBase)

struct _QlDialogClass
{
  QlDialogBaseClass parent_class;
};

/* A dialog of a plain header bar and @content. */
GtkWidget *ql_dialog_new (const char *title, int width, int height, GtkWidget *content);

/* A question in plain text, with the response "cancel" as its default. Each further response is a
 * detail of its signal "response". */
GtkWidget *ql_dialog_new_alert (const char *heading, const char *body);
void ql_dialog_add_response (gpointer alert,
                             const char *id,
                             const char *label,
                             AdwResponseAppearance look);

/* These two take a dialog of any kind. @parent is any widget in a window or in another dialog. */
void ql_dialog_present (GtkWidget *dialog, gpointer parent);
void ql_dialog_close (gpointer dialog);

/* (nullable): the topmost dialog over @window. */
GtkWidget *ql_dialog_find (GtkWindow *window);

/* Gives the focus of @window to the dialog that lies within it. FALSE if there is none. */
gboolean ql_dialog_take_focus (GtkWindow *window);
