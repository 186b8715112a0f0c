/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/engines/ql-think-page.h"

#include "records/tree/ql-format.h"
#include "ui/board/ql-board-layout.h"
#include "ui/board/ql-board-widget.h"
#include "ui/engines/ql-compare-panel.h"
#include "ui/engines/ql-trace-panel.h"

struct _QlThinkPage
{
  AdwBin parent_instance;

  QlBoardLayout *layout;
  QlBoardWidget *board;
  GtkStack *tabs;
  QlComparePanel *compare;
  QlTracePanel *trace;

  QlComparison *comparison;
};

G_DEFINE_FINAL_TYPE (QlThinkPage, ql_think_page, ADW_TYPE_BIN)

/* NULL unless a tree is on show. */
static QlTraceWalk *
get_walk (QlThinkPage *self)
{
  return gtk_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->trace)
             ? ql_trace_panel_get_walk (self->trace)
             : NULL;
}

/* Only the moves of the tree are numbered. */
static void
show_step (QlThinkPage *self, QlTraceWalk *walk)
{
  const QlTraceNode *node = ql_trace_walk_get_step (walk).node;
  g_autoptr (QlPosition) position = ql_trace_walk_dup_position (walk, node);
  g_autofree QlMove *moves = g_new (QlMove, node->ply);

  for (const QlTraceNode *path = node; path->parent != NULL; path = path->parent)
    moves[path->ply - 1] =
        (QlMove){ .point = path->move, .color = ql_trace_walk_get_turn (walk, path->parent) };
  ql_board_view_set_moves (ql_board_widget_get_view (self->board), moves, node->ply);
  ql_board_widget_set_marks (self->board, "think", ql_trace_panel_get_marks (self->trace));
  ql_board_widget_show (self->board, position, QL_POINT_NONE, TRUE);
}

static void
show_choices (QlThinkPage *self)
{
  g_autoptr (QlMarks) marks = ql_marks_new ();

  for (int i = 0; i < ql_comparison_get_n_engines (self->comparison); i++)
    {
      QlSearchRun *run = ql_comparison_get_run (self->comparison, i);

      if (run != NULL && ql_search_run_get_result (run) != NULL)
        ql_marks_add (marks,
                      &(QlMark){ QL_MARK_RING, ql_result_get_move (ql_search_run_get_result (run)),
                                 .spoken = ql_engine_info_get_name (
                                     ql_comparison_get_info (self->comparison, i)) });
    }
  ql_board_view_set_moves (ql_board_widget_get_view (self->board), NULL, 0);
  ql_board_widget_set_marks (self->board, "think", marks);
  ql_board_widget_show (self->board, ql_comparison_get_position (self->comparison), QL_POINT_NONE,
                        FALSE);
}

static void
update_board (QlThinkPage *self)
{
  if (self->comparison == NULL)
    return;
  if (get_walk (self) != NULL)
    show_step (self, get_walk (self));
  else
    show_choices (self);
}

static void
on_point_activated (QlThinkPage *self, QlPoint point)
{
  if (get_walk (self) != NULL && !ql_trace_walk_follow (get_walk (self), point))
    gtk_widget_error_bell (GTK_WIDGET (self));
}

static void
ql_think_page_dispose (GObject *object)
{
  g_clear_object (&QL_THINK_PAGE (object)->comparison);

  G_OBJECT_CLASS (ql_think_page_parent_class)->dispose (object);
}

static void
ql_think_page_class_init (QlThinkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_think_page_dispose;

  g_type_ensure (QL_TYPE_BOARD_LAYOUT);
  g_type_ensure (QL_TYPE_BOARD_WIDGET);
  g_type_ensure (QL_TYPE_COMPARE_PANEL);
  g_type_ensure (QL_TYPE_TRACE_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/engines/ql-think-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlThinkPage, layout);
  gtk_widget_class_bind_template_child (widget_class, QlThinkPage, board);
  gtk_widget_class_bind_template_child (widget_class, QlThinkPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, QlThinkPage, compare);
  gtk_widget_class_bind_template_child (widget_class, QlThinkPage, trace);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_board);
}

static void
ql_think_page_init (QlThinkPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_board_layout_adapt (self->layout);
  ql_board_layout_widen_panel (self->layout);
  /* The tree names its moves by their coordinates. */
  g_object_set (ql_board_widget_get_view (self->board), "show-coordinates", TRUE, "show-numbers",
                TRUE, NULL);
}

/* The game on the board would be help that nobody has asked for. */
static QlPosition *
create_example (void)
{
  static const char *const moves[] = { "h8", "i9", "i7", "g9" };
  QlPosition *position = ql_position_new (QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_play (before, ql_point_parse (moves[i], NULL), NULL);
    }
  return position;
}

QlThinkPage *
ql_think_page_new (QlRoster *roster, QlPosition *position)
{
  QlThinkPage *self = g_object_new (QL_TYPE_THINK_PAGE, NULL);
  g_autoptr (QlPosition) first = position != NULL ? ql_position_ref (position) : create_example ();

  self->comparison = ql_comparison_new (roster);
  ql_compare_panel_bind (self->compare, self->comparison);
  ql_trace_panel_bind (self->trace, self->comparison);
  g_signal_connect_object (self->comparison, "changed", G_CALLBACK (update_board), self,
                           G_CONNECT_SWAPPED);
  ql_think_page_set_position (self, first);
  return self;
}

void
ql_think_page_set_position (QlThinkPage *self, QlPosition *position)
{
  ql_comparison_set_position (self->comparison, position);
}
