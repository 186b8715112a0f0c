/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-tree-view.h"

#include "ui/ql-compat.h"
#include "ui/ql-row-count.h"
#include "ui/study/ql-mark-bar.h"
#include "ui/study/ql-tree-row.h"

struct _QlTreeView
{
  GtkWidget parent_instance;

  GtkWidget *overlay;
  GtkWidget *list;
  GtkWidget *placeholder;
  GtkPopoverMenu *menu;
  GMenuModel *move_menu;
  GMenu *glyph_menu;
  QlRowCount *count;

  QlStudy *study;
  QlKeptAnalysis *kept;
  QlReview *review; /* NULL until one has finished */
  GArray *rows;     /* QlOutlineRow; NULL while out of date */
  GPtrArray *items; /* the GtkListItems that are in use */
  int n_scrolls;    /* still to come */
};

G_DEFINE_FINAL_TYPE (QlTreeView, ql_tree_view, GTK_TYPE_WIDGET)

static void
show_item (QlTreeView *self, GtkListItem *item)
{
  const guint position = gtk_list_item_get_position (item);
  QlTreeRow *row = QL_TREE_ROW (gtk_list_item_get_child (item));
  g_autofree char *spoken = NULL;

  if (self->rows == NULL || position >= self->rows->len)
    return;
  ql_tree_row_show (row, ql_study_get_record (self->study),
                    &g_array_index (self->rows, QlOutlineRow, position),
                    ql_study_get_node (self->study));
  ql_tree_row_show_grades (row, self->review);
  ql_tree_row_show_proofs (row, ql_study_get_record (self->study), self->kept);
  spoken = ql_tree_row_describe (row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (row))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void
show_items (QlTreeView *self)
{
  for (guint i = 0; i < self->items->len; i++)
    show_item (self, self->items->pdata[i]);
}

static void
on_setup (QlTreeView *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (QL_TYPE_TREE_ROW, NULL));
}

static void
on_bind (QlTreeView *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  show_item (self, item);
}

static void
on_unbind (QlTreeView *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

/* The list learns how tall its rows are, and scrolls, once a frame. So it takes two frames to bring
 * in the row below the current one, which may be its comment, and a third for that one. */
static gboolean
scroll_to_current (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QlTreeView *self = QL_TREE_VIEW (widget);

  self->n_scrolls--;
  if (self->rows != NULL && self->rows->len > 0)
    {
      const int row = ql_outline_find (self->rows, ql_study_get_node (self->study));

      gtk_widget_activate_action (
          self->list, "list.scroll-to-item", "u",
          CLAMP (row + (self->n_scrolls > 0), 0, (int) self->rows->len - 1));
    }
  return self->n_scrolls > 0;
}

static void
queue_scroll (QlTreeView *self)
{
  if (self->study == NULL)
    return;
  if (self->n_scrolls == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_current, NULL, NULL);
  self->n_scrolls = 3;
}

static void
forget_rows (QlTreeView *self)
{
  g_clear_pointer (&self->rows, g_array_unref);
}

static void
update (QlTreeView *self)
{
  forget_rows (self);
  if (self->study == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->rows = ql_outline_build (self->study);
  ql_row_count_set (self->count, self->rows->len);
  show_items (self);
  gtk_widget_set_visible (self->placeholder, self->rows->len == 0);
  queue_scroll (self);
}

static void
on_analysis_changed (QlTreeView *self, QlStudyAnalysis *analysis)
{
  QlReview *review = ql_study_review_get_review (ql_study_analysis_get_study_review (analysis));

  if (review != NULL && !ql_review_is_finished (review))
    review = NULL;
  if (g_set_object (&self->review, review))
    update (self);
}

static gboolean
go_to_point (QlTreeView *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  return ql_tree_row_go_to (picked, self->study);
}

static void
on_released (QlTreeView *self, int n_presses, double x, double y)
{
  go_to_point (self, x, y);
}

static void
pop_up_menu (QlTreeView *self, double x, double y)
{
  /* The items are made only now, which keeps them out of the page's first frame. */
  gtk_popover_menu_set_menu_model (self->menu, self->move_menu);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
  ql_compat_name_buttons (GTK_WIDGET (self->menu));
}

static void
on_long_pressed (QlTreeView *self, double x, double y)
{
  if (go_to_point (self, x, y))
    pop_up_menu (self, x, y);
}

static void
on_menu_pressed (QlTreeView *self, int n_presses, double x, double y)
{
  on_long_pressed (self, x, y);
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  pop_up_menu (QL_TREE_VIEW (widget), gtk_widget_get_width (widget) / 2.0, 0);
  return TRUE;
}

static void
ql_tree_view_dispose (GObject *object)
{
  QlTreeView *self = QL_TREE_VIEW (object);

  g_clear_object (&self->study);
  g_clear_object (&self->kept);
  g_clear_object (&self->review);
  forget_rows (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), QL_TYPE_TREE_VIEW);

  G_OBJECT_CLASS (ql_tree_view_parent_class)->dispose (object);
}

static void
ql_tree_view_finalize (GObject *object)
{
  g_ptr_array_unref (QL_TREE_VIEW (object)->items);

  G_OBJECT_CLASS (ql_tree_view_parent_class)->finalize (object);
}

static void
ql_tree_view_class_init (QlTreeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_tree_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_tree_view_finalize;

  g_type_ensure (QL_TYPE_ROW_COUNT);
  gtk_widget_class_set_css_name (widget_class, "movetree");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-tree-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QlTreeView, overlay);
  gtk_widget_class_bind_template_child (widget_class, QlTreeView, list);
  gtk_widget_class_bind_template_child (widget_class, QlTreeView, placeholder);
  gtk_widget_class_bind_template_child (widget_class, QlTreeView, menu);
  gtk_widget_class_bind_template_child (widget_class, QlTreeView, move_menu);
  gtk_widget_class_bind_template_child (widget_class, QlTreeView, glyph_menu);
  gtk_widget_class_bind_template_child (widget_class, QlTreeView, count);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_long_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, queue_scroll);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
}

static void
ql_tree_view_init (QlTreeView *self)
{
  self->items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_mark_bar_list_glyphs (self->glyph_menu);
}

void
ql_tree_view_bind (QlTreeView *self, QlStudyAnalysis *analysis)
{
  QlStudy *study = ql_study_analysis_get_study (analysis);

  self->study = g_object_ref (study);
  self->kept = g_object_ref (ql_study_analysis_get_kept (analysis));
  g_signal_connect_object (self->kept, "proofs-changed", G_CALLBACK (show_items), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "changed", G_CALLBACK (on_analysis_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "loaded", G_CALLBACK (forget_rows), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "edited", G_CALLBACK (forget_rows), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
