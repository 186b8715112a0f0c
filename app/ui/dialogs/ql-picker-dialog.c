/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-picker-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "ui/board/ql-board-view.h"
#include "ui/ql-row-count.h"

#define THUMBNAIL_SIDE 56

typedef struct
{
  AdwWindowTitle *heading;
  GtkEditable *search;
  GtkLabel *placeholder;
  GtkWidget *list;
  QlRowCount *count;

  char *text;             /* of the last search */
  gboolean chooses_first; /* as soon as there are rows */
} QlPickerDialogPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QlPickerDialog, ql_picker_dialog, QL_TYPE_DIALOG)

static void
search (QlPickerDialog *self, gboolean chooses_first)
{
  QlPickerDialogPrivate *priv = ql_picker_dialog_get_instance_private (self);

  g_free (priv->text);
  priv->text = g_strdup (gtk_editable_get_text (priv->search));
  priv->chooses_first = chooses_first;
  ql_row_count_set (priv->count, 0);
  QL_PICKER_DIALOG_GET_CLASS (self)->search (self, priv->text);
}

static void
on_search (QlPickerDialog *self)
{
  QlPickerDialogPrivate *priv = ql_picker_dialog_get_instance_private (self);

  if (g_strcmp0 (priv->text, gtk_editable_get_text (priv->search)) != 0)
    search (self, FALSE);
}

/* The entry waits a moment before it tells of a change, so the rows may be out of date. */
static void
on_search_activated (QlPickerDialog *self)
{
  search (self, TRUE);
}

static void
on_activate (QlPickerDialog *self, guint row)
{
  QlPickerDialogPrivate *priv = ql_picker_dialog_get_instance_private (self);

  /* A double click must not choose twice. */
  gtk_widget_set_can_target (priv->list, FALSE);
  QL_PICKER_DIALOG_GET_CLASS (self)->choose (self, row);
  ql_dialog_close (self);
}

static GtkWidget *
new_label (const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                       "xalign", 0.0, "css-classes", (const char *[]){ style, NULL }, NULL);
}

static void
on_setup (QlPickerDialog *self, GtkListItem *item)
{
  GtkBox *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-top", 6, "margin-bottom", 6, NULL);
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (row, g_object_new (QL_TYPE_BOARD_VIEW, "width-request", THUMBNAIL_SIDE,
                                     "height-request", THUMBNAIL_SIDE, "valign", GTK_ALIGN_CENTER,
                                     NULL));
  gtk_box_append (texts, new_label ("heading"));
  gtk_box_append (texts, new_label ("dim-label"));
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
on_bind (QlPickerDialog *self, GtkListItem *item)
{
  GtkWidget *view = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *texts = gtk_widget_get_next_sibling (view);
  const QlPickerRow row =
      QL_PICKER_DIALOG_GET_CLASS (self)->describe (self, gtk_list_item_get_position (item));
  g_autoptr (QlPosition) position = row.position;
  g_autofree char *title = row.title;
  g_autofree char *subtitle = row.subtitle;

  gtk_widget_set_opacity (view, position != NULL);
  if (position != NULL)
    ql_board_view_set_position (QL_BOARD_VIEW (view), position, FALSE);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (texts)), title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (texts)), subtitle);
  ql_label_add_sentence (&title, subtitle);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_parent (gtk_list_item_get_child (item))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
ql_picker_dialog_finalize (GObject *object)
{
  QlPickerDialogPrivate *priv = ql_picker_dialog_get_instance_private (QL_PICKER_DIALOG (object));

  g_free (priv->text);

  G_OBJECT_CLASS (ql_picker_dialog_parent_class)->finalize (object);
}

static void
ql_picker_dialog_class_init (QlPickerDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_picker_dialog_finalize;

  g_type_ensure (QL_TYPE_ROW_COUNT);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/dialogs/ql-picker-dialog.ui");
  gtk_widget_class_bind_template_child_private (widget_class, QlPickerDialog, heading);
  gtk_widget_class_bind_template_child_private (widget_class, QlPickerDialog, search);
  gtk_widget_class_bind_template_child_private (widget_class, QlPickerDialog, placeholder);
  gtk_widget_class_bind_template_child_private (widget_class, QlPickerDialog, list);
  gtk_widget_class_bind_template_child_private (widget_class, QlPickerDialog, count);
  gtk_widget_class_bind_template_callback (widget_class, ql_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
}

static void
ql_picker_dialog_init (QlPickerDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_picker_dialog_start (gpointer dialog, const char *title, const char *prompt, const char *text)
{
  QlPickerDialogPrivate *priv = ql_picker_dialog_get_instance_private (dialog);

  g_object_set (dialog, "title", title, NULL);
  adw_window_title_set_title (priv->heading, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (priv->list), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  g_object_set (priv->search, "placeholder-text", prompt, "text", text, NULL);
  gtk_editable_select_region (priv->search, 0, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (priv->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  prompt, -1);
  on_search (dialog);
}

void
ql_picker_dialog_set_subtitle (gpointer dialog, const char *subtitle)
{
  QlPickerDialogPrivate *priv = ql_picker_dialog_get_instance_private (dialog);

  adw_window_title_set_subtitle (priv->heading, subtitle);
}

void
ql_picker_dialog_show_rows (gpointer dialog, guint n_rows, const char *if_empty)
{
  QlPickerDialogPrivate *priv = ql_picker_dialog_get_instance_private (dialog);

  ql_row_count_set (priv->count, n_rows);
  gtk_label_set_text (priv->placeholder, *priv->text != '\0' ? _ ("Nothing was found") : if_empty);
  gtk_widget_set_visible (GTK_WIDGET (priv->placeholder), n_rows == 0);
  if (priv->chooses_first && n_rows > 0)
    on_activate (dialog, 0);
}
