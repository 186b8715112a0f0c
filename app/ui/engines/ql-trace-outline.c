/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/engines/ql-trace-outline.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/thinking/ql-step-text.h"
#include "ui/board/ql-stone-icon.h"

/* An item of the list is a bare GObject that holds its step: a score, or the skip after the last
 * child of a node. */
#define STEP_KEY "ql-step"
/* The rows above a step say what has led to it, so this many stay in sight. */
#define CONTEXT_ROWS 3

struct _QlTraceOutline
{
  AdwBin parent_instance;

  GtkListView *list;
  GtkSingleSelection *selection;
  GPtrArray *shown; /* the GtkListItems that have a row now */

  QlTraceWalk *walk;
  gboolean is_syncing; /* so that the selection and the walk do not answer each other */
  guint scroll_tick;
  gboolean shows_context; /* the first of the two frames of a scroll is over */
};

G_DEFINE_FINAL_TYPE (QlTraceOutline, ql_trace_outline, ADW_TYPE_BIN)

static void
append_step (GListStore *store, const QlTraceNode *node, QlTraceStepKind kind)
{
  g_autoptr (GObject) item = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data_full (item, STEP_KEY,
                          g_memdup2 (&(QlTraceStep){ node, kind }, sizeof (QlTraceStep)), g_free);
  g_list_store_append (store, item);
}

static GListModel *
list_children (gpointer item, gpointer data)
{
  const QlTraceStep *step = g_object_get_data (item, STEP_KEY);
  GListStore *store;

  if (step->kind == QL_TRACE_STEP_SKIP || step->node->n_children + step->node->n_skipped == 0)
    return NULL;
  store = g_list_store_new (G_TYPE_OBJECT);
  for (int i = 0; i < step->node->n_children; i++)
    append_step (store, step->node->children[i], QL_TRACE_STEP_SCORE);
  if (step->node->n_skipped > 0)
    append_step (store, step->node, QL_TRACE_STEP_SKIP);
  return G_LIST_MODEL (store);
}

static QlTraceStep
get_step (GtkTreeListRow *row)
{
  g_autoptr (GObject) item = gtk_tree_list_row_get_item (row);

  return *(QlTraceStep *) g_object_get_data (item, STEP_KEY);
}

static GtkWidget *
new_label (const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                       (const char *[]){ style, "numeric", NULL }, NULL);
}

static void
on_setup (QlTraceOutline *self, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *detail = new_label ("detail");

  g_object_set (detail, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "wrap", TRUE, "lines", 2,
                NULL);
  gtk_box_append (box, g_object_new (QL_TYPE_STONE_ICON, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_box_append (box, new_label ("move"));
  gtk_box_append (box, detail);
  gtk_box_append (box, new_label ("score"));
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_TREE_EXPANDER, "child", box, "focusable", FALSE, NULL));
}

static void
update_row (gpointer item, gpointer user_data)
{
  QlTraceWalk *walk = QL_TRACE_OUTLINE (user_data)->walk;
  GtkWidget *expander = gtk_list_item_get_child (item);
  GtkWidget *box = gtk_tree_expander_get_child (GTK_TREE_EXPANDER (expander));
  GtkWidget *stone = gtk_widget_get_first_child (box);
  GtkWidget *move = gtk_widget_get_next_sibling (stone);
  const QlTraceStep step = get_step (gtk_list_item_get_item (item));
  const QlTraceNode *parent = step.kind == QL_TRACE_STEP_SKIP ? step.node : step.node->parent;
  const gboolean is_best = parent != NULL && step.kind == QL_TRACE_STEP_SCORE &&
                           ql_trace_node_find_source (parent) == step.node &&
                           ql_trace_walk_knows (walk, (QlTraceStep){ parent, QL_TRACE_STEP_SCORE });
  const char *style = step.kind == QL_TRACE_STEP_SKIP ? "skipped" : is_best ? "best" : NULL;
  g_autofree char *title = ql_step_text_get_title (walk, step);
  g_autofree char *detail = ql_step_text_get_detail (walk, step);
  g_autofree char *score = ql_step_text_get_score (walk, step);

  gtk_widget_set_visible (stone, parent != NULL);
  if (parent != NULL)
    ql_stone_icon_set_color (QL_STONE_ICON (stone), ql_trace_walk_get_turn (walk, parent));
  gtk_label_set_text (GTK_LABEL (move), title);
  g_object_set (gtk_widget_get_next_sibling (move), "label", detail, "lines",
                step.kind == QL_TRACE_STEP_SKIP ? 1 : 2, NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), score);
  gtk_widget_set_css_classes (box, (const char *[]){ style, NULL });

  ql_label_add_sentence (&title, score);
  ql_label_add_sentence (&title, detail);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (expander)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
on_bind (QlTraceOutline *self, GtkListItem *item)
{
  gtk_tree_expander_set_list_row (GTK_TREE_EXPANDER (gtk_list_item_get_child (item)),
                                  gtk_list_item_get_item (item));
  g_ptr_array_add (self->shown, item);
  update_row (item, self);
}

static void
on_unbind (QlTraceOutline *self, GtkListItem *item)
{
  gtk_tree_expander_set_list_row (GTK_TREE_EXPANDER (gtk_list_item_get_child (item)), NULL);
  g_ptr_array_remove_fast (self->shown, item);
}

/* Opens @row, and gives its child at @index. A replay folds the others, so that only the line that
 * is being searched is open. */
static GtkTreeListRow *
open_child (QlTraceOutline *self, GtkTreeListRow *row, guint index)
{
  gtk_tree_list_row_set_expanded (row, TRUE);
  for (int i = 0; ql_trace_walk_is_replaying (self->walk) && i < get_step (row).node->n_children;
       i++)
    if ((guint) i != index)
      {
        g_autoptr (GtkTreeListRow) other = gtk_tree_list_row_get_child_row (row, i);

        gtk_tree_list_row_set_expanded (other, FALSE);
      }
  return gtk_tree_list_row_get_child_row (row, index);
}

static GtkTreeListRow *
reveal (QlTraceOutline *self, const QlTraceNode *node)
{
  g_autoptr (GtkTreeListRow) above = NULL;

  if (node->parent == NULL)
    return g_list_model_get_item (G_LIST_MODEL (self->selection), 0);
  above = reveal (self, node->parent);
  return open_child (self, above, ql_trace_node_get_index (node));
}

/* Rows that have just been added have no place until the next frame, and the list takes one scroll
 * in a frame. */
static gboolean
scroll_to_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QlTraceOutline *self = QL_TRACE_OUTLINE (widget);
  const guint position = gtk_single_selection_get_selected (self->selection);
  const guint above = self->shows_context ? 0 : MIN (position, CONTEXT_ROWS);

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                position - above);
  self->shows_context = TRUE;
  if (above > 0)
    return G_SOURCE_CONTINUE;
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
select_step (QlTraceOutline *self, QlTraceStep step)
{
  g_autoptr (GtkTreeListRow) row = reveal (self, step.node);
  g_autoptr (GtkTreeListRow) skip =
      step.kind == QL_TRACE_STEP_SKIP ? open_child (self, row, step.node->n_children) : NULL;

  if (step.kind == QL_TRACE_STEP_ENTER)
    gtk_tree_list_row_set_expanded (row, TRUE);
  gtk_single_selection_set_selected (self->selection,
                                     gtk_tree_list_row_get_position (skip != NULL ? skip : row));
  self->shows_context = FALSE;
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
}

static void
on_walked (QlTraceOutline *self)
{
  if (!self->is_syncing)
    {
      self->is_syncing = TRUE;
      select_step (self, ql_trace_walk_get_step (self->walk));
      self->is_syncing = FALSE;
    }
  g_ptr_array_foreach (self->shown, update_row, self);
}

static void
on_selected (QlTraceOutline *self)
{
  GtkTreeListRow *row = gtk_single_selection_get_selected_item (self->selection);

  if (self->is_syncing || row == NULL)
    return;
  self->is_syncing = TRUE;
  ql_trace_walk_select (self->walk, get_step (row));
  self->is_syncing = FALSE;
}

static void
on_activate (QlTraceOutline *self, guint position)
{
  g_autoptr (GtkTreeListRow) row = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
}

static gboolean
on_key_pressed (QlTraceOutline *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkTreeListRow *row = gtk_single_selection_get_selected_item (self->selection);

  if (row == NULL || modifiers & GDK_ALT_MASK || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;
  gtk_tree_list_row_set_expanded (row, key == GDK_KEY_Right);
  return GDK_EVENT_STOP;
}

void
ql_trace_outline_set_walk (QlTraceOutline *self, QlTraceWalk *walk)
{
  g_autoptr (GListStore) top = g_list_store_new (G_TYPE_OBJECT);
  g_autoptr (GtkTreeListModel) tree = NULL;
  g_autoptr (GtkTreeListRow) root = NULL;

  gtk_single_selection_set_model (self->selection, NULL);
  /* A row that something still holds, such as the focus, stays bound to a node of the old tree. */
  g_ptr_array_set_size (self->shown, 0);
  if (self->walk != NULL)
    g_signal_handlers_disconnect_by_data (self->walk, self);
  g_set_object (&self->walk, walk);
  if (walk == NULL)
    return;

  append_step (top, ql_trace_walk_get_root (walk), QL_TRACE_STEP_SCORE);
  tree = gtk_tree_list_model_new (G_LIST_MODEL (g_steal_pointer (&top)), FALSE, FALSE,
                                  list_children, NULL, NULL);
  root = gtk_tree_list_model_get_row (tree, 0);
  gtk_tree_list_row_set_expanded (root, TRUE);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (tree));
  g_signal_connect_swapped (walk, "changed", G_CALLBACK (on_walked), self);
  on_walked (self);
}

static void
ql_trace_outline_dispose (GObject *object)
{
  QlTraceOutline *self = QL_TRACE_OUTLINE (object);

  if (self->walk != NULL)
    ql_trace_outline_set_walk (self, NULL);

  G_OBJECT_CLASS (ql_trace_outline_parent_class)->dispose (object);
}

static void
ql_trace_outline_finalize (GObject *object)
{
  g_ptr_array_unref (QL_TRACE_OUTLINE (object)->shown);

  G_OBJECT_CLASS (ql_trace_outline_parent_class)->finalize (object);
}

static void
ql_trace_outline_class_init (QlTraceOutlineClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_trace_outline_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_trace_outline_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "traceoutline");
}

static void
ql_trace_outline_init (QlTraceOutline *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->shown = g_ptr_array_new ();
  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, NULL);
  self->list = GTK_LIST_VIEW (gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory));
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), self);
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Search Tree"), -1);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, NULL));
}
