/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-diagram-dialog.h"

#include "model/base/ql-signals.h"
#include "records/pictures/ql-picture.h"
#include "ui/board/ql-board-layout.h"
#include "ui/ql-compat.h"

struct _QlDiagramDialog
{
  QlDialog parent_instance;

  QlBoardLayout *layout;
  GtkDrawingArea *preview;
  GtkSwitch *crop;
  GtkSwitch *monochrome;
  GtkSwitch *numbers;
  GtkSpinButton *first;
  GtkSwitch *renumber;
  GtkSwitch *names;
  GtkEditable *caption;

  QlRecord *record;
  QlNode node;
  GArray *twins;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QlDiagramDialog, ql_diagram_dialog, QL_TYPE_DIALOG)

QlPictureStyle
ql_diagram_dialog_get_style (QlDiagramDialog *self)
{
  return (QlPictureStyle){
    .hides_numbers = !gtk_switch_get_active (self->numbers),
    .is_cropped = gtk_switch_get_active (self->crop),
    .is_monochrome = gtk_switch_get_active (self->monochrome),
    .first_numbered = gtk_spin_button_get_value_as_int (self->first),
    .renumbers = gtk_switch_get_active (self->renumber),
    .caption = gtk_switch_get_active (self->names) ? NULL : gtk_editable_get_text (self->caption),
    .twins = self->twins,
  };
}

static void
draw (GtkDrawingArea *preview, cairo_t *cr, int width, int height, gpointer data)
{
  QlDiagramDialog *self = data;
  const QlPictureStyle style = ql_diagram_dialog_get_style (self);
  g_autoptr (QlPicture) picture = ql_picture_new (self->record, self->node, &style, NULL);
  const double scale = MIN ((double) width / picture->width, (double) height / picture->height);

  cairo_translate (cr, (width - scale * picture->width) / 2,
                   (height - scale * picture->height) / 2);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, 0, 0, picture->width, picture->height);
  cairo_clip (cr);
  ql_picture_draw (picture, cr);
}

static void
on_choose (GtkWidget *widget, const char *name, GVariant *what)
{
  /* Takes in a number that is still being typed. */
  gtk_spin_button_update (QL_DIAGRAM_DIALOG (widget)->first);
  g_signal_emit (widget, chosen_signal, 0, g_variant_get_string (what, NULL));
}

static void
ql_diagram_dialog_finalize (GObject *object)
{
  ql_record_free (QL_DIAGRAM_DIALOG (object)->record);
  g_clear_pointer (&QL_DIAGRAM_DIALOG (object)->twins, g_array_unref);

  G_OBJECT_CLASS (ql_diagram_dialog_parent_class)->finalize (object);
}

static void
ql_diagram_dialog_class_init (QlDiagramDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_diagram_dialog_finalize;
  chosen_signal = ql_signal_new ("chosen", QL_TYPE_DIAGRAM_DIALOG, G_TYPE_STRING);

  g_type_ensure (QL_TYPE_BOARD_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-diagram-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlDiagramDialog, layout);
  gtk_widget_class_bind_template_child (widget_class, QlDiagramDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, QlDiagramDialog, crop);
  gtk_widget_class_bind_template_child (widget_class, QlDiagramDialog, monochrome);
  gtk_widget_class_bind_template_child (widget_class, QlDiagramDialog, numbers);
  gtk_widget_class_bind_template_child (widget_class, QlDiagramDialog, first);
  gtk_widget_class_bind_template_child (widget_class, QlDiagramDialog, renumber);
  gtk_widget_class_bind_template_child (widget_class, QlDiagramDialog, names);
  gtk_widget_class_bind_template_child (widget_class, QlDiagramDialog, caption);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
  gtk_widget_class_install_action (widget_class, "diagram.choose", "s", on_choose);
}

static void
ql_diagram_dialog_init (QlDiagramDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_board_layout_adapt (self->layout);
  gtk_drawing_area_set_draw_func (self->preview, draw, self, NULL);
  ql_compat_ignore_wheel (self->first);
}

GtkWidget *
ql_diagram_dialog_new (const QlRecord *record, QlNode node, GArray *twins, GSettings *settings)
{
  QlDiagramDialog *self = g_object_new (QL_TYPE_DIAGRAM_DIALOG, NULL);
  int n_moves = 0;

  self->record = ql_record_copy (record);
  self->node = node;
  self->twins = twins != NULL ? g_array_ref (twins) : NULL;
  for (; node != QL_NODE_NONE; node = ql_record_get_parent (record, node))
    n_moves += ql_record_get_move (record, node).point != QL_POINT_NONE;
  gtk_spin_button_set_range (self->first, 1, MAX (n_moves, 1));
  g_settings_bind (settings, "diagram-cropped", self->crop, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "diagram-black-and-white", self->monochrome, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "diagram-renumbered", self->renumber, "active",
                   G_SETTINGS_BIND_DEFAULT);
  return GTK_WIDGET (self);
}
