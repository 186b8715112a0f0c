/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-move-list-view.h"

#include "model/base/ql-labels.h"
#include "model/game/ql-opening-notes.h"
#include "ui/board/ql-stone-icon.h"

struct _QlMoveListView
{
  AdwBin parent_instance;

  GtkLabel *notes;
  GtkFlowBox *items;
  GtkAdjustment *scroll;
  GtkWidget *placeholder;

  QlSession *session;
  GArray *moves; /* QlMove, one for each item */
  gboolean updating;
  guint scroll_idle;
};

G_DEFINE_FINAL_TYPE (QlMoveListView, ql_move_list_view, ADW_TYPE_BIN)

static GtkWidget *
new_item (int number, QlMove move)
{
  g_autofree char *count = g_strdup_printf ("%d", number);
  g_autofree char *point = ql_label_point (move.point);
  g_autofree char *spoken = ql_label_move (number, move);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  QlStoneIcon *stone = g_object_new (QL_TYPE_STONE_ICON, NULL);
  GtkWidget *item = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  ql_stone_icon_set_color (stone, move.color);
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", count, "width-chars", 3, "xalign", 1.0,
                                "css-classes",
                                (const char *[]){ "caption", "dim-label", "numeric", NULL }, NULL));
  gtk_box_append (box, GTK_WIDGET (stone));
  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "label", point, "width-chars", 4, "xalign", 0.0, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  return item;
}

static void
scroll_to_selection (gpointer data)
{
  QlMoveListView *self = data;
  const int row = MAX (ql_session_get_ply (self->session) - 1, 0) / 2;
  const int height = gtk_widget_get_height (GTK_WIDGET (self->items));
  const double row_height = (double) height / MAX ((self->moves->len + 1) >> 1, 1);
  const double middle = gtk_adjustment_get_upper (self->scroll) - height + (row + 0.5) * row_height;

  self->scroll_idle = 0;
  gtk_adjustment_clamp_page (self->scroll, row > 0 ? middle - row_height : 0, middle + row_height);
}

/* Also called when the list's height changes, which is during an allocation and so too early. */
static void
queue_scroll (QlMoveListView *self)
{
  if (self->scroll_idle == 0 && self->session != NULL)
    self->scroll_idle = g_idle_add_once (scroll_to_selection, self);
}

static int
count_unchanged (QlMoveListView *self)
{
  const int most =
      MIN ((int) self->moves->len, ql_game_state_get_n_moves (ql_session_get_game (self->session)));

  for (int i = 0; i < most; i++)
    {
      const QlMove shown = g_array_index (self->moves, QlMove, i);
      const QlMove move = ql_game_state_get_move (ql_session_get_game (self->session), i);

      if (shown.point != move.point || shown.color != move.color)
        return i;
    }
  return most;
}

static void
show_notes (QlMoveListView *self, const QlGameState *game)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < MIN (ql_game_state_get_n_moves (game), QL_OPENING_MOVES); i++)
    {
      g_autofree char *note = ql_opening_notes_describe (
          ql_game_state_get_record (game), ql_game_state_get_move_entry (game, i)->node);

      if (note != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", note);
    }
  gtk_label_set_text (self->notes, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->notes), text->len > 0);
}

static void
update (QlMoveListView *self)
{
  GtkFlowBoxChild *item;
  int n_kept;

  if (self->session == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->updating = TRUE;
  n_kept = count_unchanged (self);
  while ((item = gtk_flow_box_get_child_at_index (self->items, n_kept)) != NULL)
    gtk_flow_box_remove (self->items, GTK_WIDGET (item));
  g_array_set_size (self->moves, n_kept);
  for (int i = n_kept; i < ql_game_state_get_n_moves (ql_session_get_game (self->session)); i++)
    {
      const QlMove move = ql_game_state_get_move (ql_session_get_game (self->session), i);

      g_array_append_val (self->moves, move);
      gtk_flow_box_append (self->items, new_item (i + 1, move));
    }

  item = gtk_flow_box_get_child_at_index (self->items, ql_session_get_ply (self->session) - 1);
  if (item != NULL)
    gtk_flow_box_select_child (self->items, item);
  else
    gtk_flow_box_unselect_all (self->items);
  self->updating = FALSE;

  show_notes (self, ql_session_get_game (self->session));
  gtk_widget_set_visible (self->placeholder, self->moves->len == 0);
  queue_scroll (self);
}

static GtkFlowBoxChild *
get_selected (QlMoveListView *self)
{
  g_autoptr (GList) selection = gtk_flow_box_get_selected_children (self->items);

  return selection != NULL ? selection->data : NULL;
}

static void
on_selected (QlMoveListView *self)
{
  if (!self->updating && self->session != NULL && get_selected (self) != NULL)
    ql_session_look_at (self->session, gtk_flow_box_child_get_index (get_selected (self)) + 1);
}

/* The whole list is one stop for Tab, and arriving there selects nothing. */
static gboolean
ql_move_list_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  QlMoveListView *self = QL_MOVE_LIST_VIEW (widget);
  GtkFlowBoxChild *item = get_selected (self);

  if (item == NULL)
    item = gtk_flow_box_get_child_at_index (self->items, 0);
  return gtk_widget_get_focus_child (widget) == NULL && item != NULL &&
         gtk_widget_grab_focus (GTK_WIDGET (item));
}

static void
ql_move_list_view_dispose (GObject *object)
{
  QlMoveListView *self = QL_MOVE_LIST_VIEW (object);

  g_clear_object (&self->session);
  g_clear_handle_id (&self->scroll_idle, g_source_remove);
  g_clear_pointer (&self->moves, g_array_unref);

  G_OBJECT_CLASS (ql_move_list_view_parent_class)->dispose (object);
}

static void
ql_move_list_view_class_init (QlMoveListViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_move_list_view_dispose;
  widget_class->focus = ql_move_list_view_focus;

  gtk_widget_class_set_css_name (widget_class, "movelist");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-move-list-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QlMoveListView, notes);
  gtk_widget_class_bind_template_child (widget_class, QlMoveListView, items);
  gtk_widget_class_bind_template_child (widget_class, QlMoveListView, scroll);
  gtk_widget_class_bind_template_child (widget_class, QlMoveListView, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, queue_scroll);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
ql_move_list_view_init (QlMoveListView *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (QlMove));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_move_list_view_bind (QlMoveListView *self, QlSession *session)
{
  g_return_if_fail (QL_IS_MOVE_LIST_VIEW (self) && self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
