/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/explorer/ql-explorer-row.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "ui/explorer/ql-results-bar.h"

struct _QlExplorerRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *point;
  GtkLabel *number;
  QlResultsBar *bar;
  GtkWidget *texts;
  GtkLabel *title;
  GtkLabel *details;

  QlPoint move;
  char *description;
};

G_DEFINE_FINAL_TYPE (QlExplorerRow, ql_explorer_row, GTK_TYPE_LIST_BOX_ROW)

static void
fill (QlExplorerRow *self, QlPoint move, gboolean is_game, const char *description)
{
  /* Translators: all the moves of a list together. It has room for about four letters. */
  const char *otherwise = is_game ? "" : C_ ("moves", "All");
  g_autofree char *point = move != QL_POINT_NONE ? ql_label_point (move) : g_strdup (otherwise);

  self->move = move;
  g_free (self->description);
  self->description = g_strconcat (point, *point != '\0' ? " · " : "", description, NULL);
  gtk_label_set_text (self->point, point);
  gtk_widget_set_visible (self->texts, is_game);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), is_game || move != QL_POINT_NONE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->description, -1);
}

void
ql_explorer_row_show_move (QlExplorerRow *self, const QlExploredMove *move, int most_games)
{
  g_autofree char *number = g_strdup_printf ("%'d", move->count.n_games);
  g_autofree char *widest = g_strdup_printf ("%'d", most_games);
  g_autofree char *results = ql_game_count_describe (&move->count);

  gtk_label_set_text (self->number, number);
  gtk_label_set_width_chars (self->number, g_utf8_strlen (widest, -1));
  ql_results_bar_set_count (self->bar, &move->count);
  fill (self, move->move, FALSE, results);
}

void
ql_explorer_row_show_game (QlExplorerRow *self, const QlExploredGame *game, QlLibrary *library)
{
  g_autofree char *details = NULL;
  g_autofree char *title = ql_explored_game_describe (game, library, &details);
  g_autofree char *both = g_strjoin (" · ", title, details, NULL);

  gtk_label_set_text (self->title, title != NULL ? title : "");
  gtk_label_set_text (self->details, title != NULL ? details : "");
  fill (self, game->move, TRUE, both);
}

QlPoint
ql_explorer_row_get_move (QlExplorerRow *self)
{
  return self->move;
}

static gboolean
on_query_tooltip (QlExplorerRow *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, self->description);
  return TRUE;
}

static void
ql_explorer_row_finalize (GObject *object)
{
  g_free (QL_EXPLORER_ROW (object)->description);

  G_OBJECT_CLASS (ql_explorer_row_parent_class)->finalize (object);
}

static void
ql_explorer_row_class_init (QlExplorerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_explorer_row_finalize;

  g_type_ensure (QL_TYPE_RESULTS_BAR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/explorer/ql-explorer-row.ui");
  gtk_widget_class_bind_template_child (widget_class, QlExplorerRow, point);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerRow, number);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerRow, bar);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerRow, texts);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerRow, title);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerRow, details);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
ql_explorer_row_init (QlExplorerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
