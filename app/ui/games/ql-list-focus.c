/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ql-list-focus.h"

/* The focus, between a change of the model and the list's answer to it. */
typedef struct
{
  gboolean is_lost;
  guint position;
  int control; /* which child of the row */
} Place;

static GtkListItem *
get_item (GtkWidget *frame)
{
  return g_object_get_data (G_OBJECT (frame), "list-item");
}

/* Unlike gtk_widget_get_focus_child(), this also answers while a dialog has the keyboard. */
static GtkWidget *
find_focus_child (GtkWidget *parent)
{
  GtkRoot *root = gtk_widget_get_root (parent);
  GtkWidget *child = root != NULL ? gtk_root_get_focus (root) : NULL;

  while (child != NULL && gtk_widget_get_parent (child) != parent)
    child = gtk_widget_get_parent (child);
  return child;
}

static void
note_focus (GListModel *model, guint at, guint removed, guint added, GtkWidget *list)
{
  Place *place = g_object_get_data (G_OBJECT (list), "focus-place");
  GtkWidget *frame = find_focus_child (list);
  GtkWidget *control;

  *place = (Place){ 0 };
  if (frame == NULL || get_item (frame) == NULL)
    return;
  place->position = gtk_list_item_get_position (get_item (frame));
  place->is_lost = place->position >= at && place->position < at + removed;
  control = find_focus_child (gtk_widget_get_first_child (frame));
  while (control != NULL && (control = gtk_widget_get_prev_sibling (control)) != NULL)
    place->control++;
  if (place->is_lost)
    gtk_root_set_focus (gtk_widget_get_root (list), NULL);
}

static void
restore_focus (GListModel *model, guint at, guint removed, guint added, GtkWidget *list)
{
  const Place *place = g_object_get_data (G_OBJECT (list), "focus-place");
  const guint position = MIN (place->position, g_list_model_get_n_items (model) - 1);

  for (GtkWidget *frame = gtk_widget_get_first_child (list); place->is_lost && frame != NULL;
       frame = gtk_widget_get_next_sibling (frame))
    if (get_item (frame) != NULL && gtk_list_item_get_position (get_item (frame)) == position)
      {
        GtkWidget *control = gtk_widget_get_first_child (gtk_widget_get_first_child (frame));

        for (int i = 0; i < place->control; i++)
          control = gtk_widget_get_next_sibling (control);
        gtk_widget_grab_focus (control);
        return;
      }
}

void
ql_list_focus_keep (GtkListView *list, GListModel *model)
{
  g_object_set_data_full (G_OBJECT (list), "focus-place", g_new0 (Place, 1), g_free);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (note_focus), list, 0);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (restore_focus), list,
                           G_CONNECT_AFTER);
}

void
ql_list_focus_bind (GtkListItem *item)
{
  g_object_set_data (G_OBJECT (gtk_widget_get_parent (gtk_list_item_get_child (item))), "list-item",
                     item);
}
