/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-collection-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "records/tree/ql-line.h"
#include "ui/board/ql-board-view.h"
#include "ui/study/ql-row-count.h"

#define THUMBNAIL_SIDE 56

struct _QlCollectionDialog
{
  QlDialog parent_instance;

  AdwWindowTitle *heading;
  GtkSearchEntry *search;
  QlRowCount *count;

  GPtrArray *records;
  GArray *matches; /* guint, an index of the records */
};

static const char *const searched[] = { "PB", "PW", "GN", "EV", "RO", "DT" };

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QlCollectionDialog, ql_collection_dialog, QL_TYPE_DIALOG)

static const char *
get_info (const QlRecord *record, const char *name, const char *otherwise)
{
  const char *value = ql_record_get_property (record, QL_NODE_ROOT, name);

  return value != NULL && *value != '\0' ? value : otherwise;
}

static gboolean
matches (const QlRecord *record, const char *query)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *folded = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (searched); i++)
    g_string_append_printf (text, "%s ", get_info (record, searched[i], ""));
  folded = g_utf8_casefold (text->str, -1);
  return strstr (folded, query) != NULL;
}

static void
on_search (QlCollectionDialog *self)
{
  g_autofree char *query =
      g_utf8_casefold (gtk_editable_get_text (GTK_EDITABLE (self->search)), -1);

  ql_row_count_set (self->count, 0);
  g_array_set_size (self->matches, 0);
  for (guint i = 0; i < self->records->len; i++)
    if (*query == '\0' || matches (self->records->pdata[i], query))
      g_array_append_val (self->matches, i);
  ql_row_count_set (self->count, self->matches->len);
}

static void
on_activate (QlCollectionDialog *self, guint position)
{
  const guint index = g_array_index (self->matches, guint, position);

  g_signal_emit (self, chosen_signal, 0, self->records->pdata[index], index);
  ql_dialog_close (self);
}

static void
on_search_activated (QlCollectionDialog *self)
{
  /* The entry waits a moment before it tells of a change. */
  on_search (self);
  if (self->matches->len > 0)
    on_activate (self, 0);
}

static GtkWidget *
new_label (const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                       "xalign", 0.0, "css-classes", (const char *[]){ style, NULL }, NULL);
}

static void
on_setup (QlCollectionDialog *self, GtkListItem *item)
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

static char *
name_game (const QlRecord *record, guint index)
{
  const gboolean has_players = get_info (record, "PB", get_info (record, "PW", NULL)) != NULL;
  g_autofree char *black = ql_isolate_text (get_info (record, "PB", _ ("Black")));
  g_autofree char *white = ql_isolate_text (get_info (record, "PW", _ ("White")));
  g_autofree char *players = g_strdup_printf (_ ("%s – %s"), black, white);
  g_autofree char *name = ql_isolate_text (get_info (record, "GN", players));

  return g_strdup_printf ("%u. %s", index + 1, has_players ? players : name);
}

static char *
describe_game (const QlRecord *record, const QlPosition *last)
{
  g_autoptr (GArray) moves = ql_line_list_moves (record);
  GString *text = g_string_new (ql_label_outcome (ql_verdict_from_game (record, last).outcome));
  const char *const details[] = { get_info (record, "EV", NULL), get_info (record, "DT", NULL) };

  g_string_append (text, " · ");
  g_string_append_printf (text, ngettext ("%d move", "%d moves", moves->len), (int) moves->len);
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i] != NULL)
      {
        g_autofree char *detail = ql_isolate_text (details[i]);

        g_string_append_printf (text, " · %s", detail);
      }
  return g_string_free (text, FALSE);
}

static void
on_bind (QlCollectionDialog *self, GtkListItem *item)
{
  const guint index = g_array_index (self->matches, guint, gtk_list_item_get_position (item));
  const QlRecord *record = self->records->pdata[index];
  GtkWidget *view = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *texts = gtk_widget_get_next_sibling (view);
  g_autoptr (QlPosition) last = ql_line_replay (record, QL_LINE_END, NULL);
  g_autofree char *name = name_game (record, index);
  g_autofree char *description = describe_game (record, last);

  ql_board_view_set_position (QL_BOARD_VIEW (view), last, FALSE);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (texts)), name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (texts)), description);
  ql_label_add_sentence (&name, description);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_parent (gtk_list_item_get_child (item))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
ql_collection_dialog_finalize (GObject *object)
{
  QlCollectionDialog *self = QL_COLLECTION_DIALOG (object);

  g_ptr_array_unref (self->records);
  g_array_unref (self->matches);

  G_OBJECT_CLASS (ql_collection_dialog_parent_class)->finalize (object);
}

static void
ql_collection_dialog_class_init (QlCollectionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_collection_dialog_finalize;
  chosen_signal = g_signal_new ("chosen", QL_TYPE_COLLECTION_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);

  g_type_ensure (QL_TYPE_ROW_COUNT);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/study/ql-collection-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlCollectionDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, QlCollectionDialog, search);
  gtk_widget_class_bind_template_child (widget_class, QlCollectionDialog, count);
  gtk_widget_class_bind_template_callback (widget_class, ql_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
}

static void
ql_collection_dialog_init (QlCollectionDialog *self)
{
  self->matches = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ql_collection_dialog_new (GPtrArray *records, const char *name)
{
  QlCollectionDialog *self = g_object_new (QL_TYPE_COLLECTION_DIALOG, NULL);

  self->records = g_ptr_array_ref (records);
  adw_window_title_set_subtitle (self->heading, name);
  on_search (self);
  return GTK_WIDGET (self);
}
