/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/explorer/ql-explorer-list.h"

#include "model/base/ql-signals.h"
#include "ui/board/ql-board-page.h"
#include "ui/explorer/ql-explorer-row.h"

struct _QlExplorerList
{
  AdwBin parent_instance;

  GtkListBox *box;
  QlColor turn;
  QlPoint marked;
  gboolean
      is_pointed_at; /* by a pointer that has moved, and not one that the list has come under */
};

static guint activated_signal;

G_DEFINE_FINAL_TYPE (QlExplorerList, ql_explorer_list, ADW_TYPE_BIN)

static QlPoint
find_move_to_mark (QlExplorerList *self)
{
  QlPoint move = QL_POINT_NONE;
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->box, i)) != NULL; i++)
    {
      const GtkStateFlags state = gtk_widget_get_state_flags (GTK_WIDGET (row));

      if (gtk_widget_get_visible (GTK_WIDGET (row)) &&
          (((state & GTK_STATE_FLAG_PRELIGHT) && self->is_pointed_at) ||
           ((state & GTK_STATE_FLAG_FOCUSED) && move == QL_POINT_NONE)))
        move = ql_explorer_row_get_move (QL_EXPLORER_ROW (row));
    }
  return move;
}

static void
mark_move (QlExplorerList *self)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (self), QL_TYPE_BOARD_PAGE);
  const QlPoint move =
      gtk_widget_get_mapped (GTK_WIDGET (self)) ? find_move_to_mark (self) : QL_POINT_NONE;
  g_autoptr (QlMarks) marks = ql_marks_new ();

  if (move == QL_POINT_NONE && self->marked == QL_POINT_NONE)
    return;
  self->marked = move;
  ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, move, .color = self->turn });
  ql_board_widget_set_marks (ql_board_page_get_board (page), "explorer", marks);
}

static void
on_row_state_changed (QlExplorerList *self, GtkStateFlags before, GtkWidget *row)
{
  if ((before ^ gtk_widget_get_state_flags (row)) &
      (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED))
    mark_move (self);
}

/* GTK reports a resting pointer with no time. */
static void
on_motion (QlExplorerList *self, double x, double y, GtkEventController *motion)
{
  if (self->is_pointed_at || gtk_event_controller_get_current_event_time (motion) == 0)
    return;
  self->is_pointed_at = TRUE;
  mark_move (self);
}

static void
forget_pointer (QlExplorerList *self)
{
  self->is_pointed_at = FALSE;
  mark_move (self);
}

static void
on_row_activated (QlExplorerList *self, GtkListBoxRow *row)
{
  forget_pointer (self);
  g_signal_emit (self, activated_signal, 0, (guint) gtk_list_box_row_get_index (row));
}

/* Rows are used again, which is quicker and leaves the focus where it is. */
static QlExplorerRow *
get_row (QlExplorerList *self, guint index)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->box, index));

  if (row == NULL)
    {
      row = g_object_new (QL_TYPE_EXPLORER_ROW, NULL);
      g_signal_connect_swapped (row, "state-flags-changed", G_CALLBACK (on_row_state_changed),
                                self);
      gtk_list_box_append (self->box, row);
    }
  gtk_widget_set_visible (row, TRUE);
  return QL_EXPLORER_ROW (row);
}

gboolean
ql_explorer_list_show (QlExplorerList *self, const QlExploration *answer, QlLibrary *library)
{
  const QlExploredMove all = { QL_POINT_NONE, answer->count };
  gboolean keeps_focus = TRUE;
  GtkListBoxRow *spare;
  guint n_rows = 0;

  for (guint i = 0; i < answer->games->len; i++)
    ql_explorer_row_show_game (get_row (self, n_rows++),
                               &g_array_index (answer->games, QlExploredGame, i), library);
  if (answer->max_games == 0 && answer->count.n_games > 0)
    {
      for (guint i = 0; i < answer->moves->len; i++)
        ql_explorer_row_show_move (get_row (self, n_rows++),
                                   &g_array_index (answer->moves, QlExploredMove, i),
                                   all.count.n_games);
      if (answer->moves->len != 1)
        ql_explorer_row_show_move (get_row (self, n_rows++), &all, all.count.n_games);
    }
  while ((spare = gtk_list_box_get_row_at_index (self->box, n_rows++)) != NULL)
    {
      keeps_focus &= !gtk_widget_is_focus (GTK_WIDGET (spare));
      gtk_widget_set_visible (GTK_WIDGET (spare), FALSE);
    }
  self->turn = ql_position_get_turn (answer->position);
  mark_move (self);
  return keeps_focus;
}

static void
ql_explorer_list_class_init (QlExplorerListClass *klass)
{
  activated_signal = ql_signal_new ("activated", QL_TYPE_EXPLORER_LIST, G_TYPE_UINT);
}

static void
ql_explorer_list_init (QlExplorerList *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (forget_pointer), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  self->marked = QL_POINT_NONE;
  self->box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  g_signal_connect_swapped (self->box, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_after (self, "unmap", G_CALLBACK (mark_move), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}
