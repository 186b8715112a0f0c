/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-line-row.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-analysis-text.h"
#include "ui/ql-style.h"

struct _QlLineRow
{
  GtkBox parent_instance;

  GtkWidget *preview_button;
  GtkLabel *chance;
  GtkLabel *moves;
  GtkWidget *add_button;
  GtkWidget *proof_button;

  QlStudyAnalysis *study_analysis;
  int index;
  gboolean hovered; /* whether the preview is only the pointer's, and ends when that leaves */
};

G_DEFINE_FINAL_TYPE (QlLineRow, ql_line_row, GTK_TYPE_BOX)

static gboolean
is_previewed (QlLineRow *self)
{
  return ql_study_analysis_get_preview (self->study_analysis) == self->index;
}

static void
on_motion (QlLineRow *self, double x, double y, GtkEventController *motion)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (motion);

  if (ql_study_analysis_get_preview (self->study_analysis) >= 0 || self->hovered ||
      device == NULL || gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN ||
      gtk_event_controller_get_current_event_time (motion) == 0)
    return;
  self->hovered = TRUE;
  ql_study_analysis_set_preview (self->study_analysis, self->index);
}

static void
on_leave (QlLineRow *self)
{
  const gboolean ends = self->hovered && is_previewed (self);

  self->hovered = FALSE;
  if (ends)
    ql_study_analysis_set_preview (self->study_analysis, -1);
}

static void
on_preview_clicked (QlLineRow *self)
{
  const gboolean was_pinned = is_previewed (self) && !self->hovered;

  self->hovered = FALSE;
  ql_study_analysis_set_preview (self->study_analysis, was_pinned ? -1 : self->index);
  ql_line_row_update (self);
}

static void
on_add (QlLineRow *self)
{
  /* A copy, since the analysis moves on with the study. */
  const QlScoredLine line =
      *ql_tools_get_line (ql_study_analysis_get_tools (self->study_analysis), self->index);

  gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
  ql_study_add_line (ql_study_analysis_get_study (self->study_analysis), line.moves, line.n_moves);
}

static void
ql_line_row_finalize (GObject *object)
{
  g_object_unref (QL_LINE_ROW (object)->study_analysis);

  G_OBJECT_CLASS (ql_line_row_parent_class)->finalize (object);
}

static void
ql_line_row_class_init (QlLineRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_line_row_finalize;

  gtk_widget_class_set_css_name (widget_class, "linerow");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/coach/ql-line-row.ui");
  gtk_widget_class_bind_template_child (widget_class, QlLineRow, preview_button);
  gtk_widget_class_bind_template_child (widget_class, QlLineRow, chance);
  gtk_widget_class_bind_template_child (widget_class, QlLineRow, moves);
  gtk_widget_class_bind_template_child (widget_class, QlLineRow, add_button);
  gtk_widget_class_bind_template_child (widget_class, QlLineRow, proof_button);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_clicked);
}

static void
ql_line_row_init (QlLineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

QlLineRow *
ql_line_row_new (QlStudyAnalysis *study_analysis, int index)
{
  QlLineRow *self = g_object_new (QL_TYPE_LINE_ROW, NULL);

  self->study_analysis = g_object_ref (study_analysis);
  self->index = index;
  return self;
}

static void
show_line (QlLineRow *self, const QlScoredLine *line, QlColor color)
{
  g_autofree char *chance = ql_analysis_text_format_score (line);
  g_autofree char *moves = ql_analysis_text_list_moves (line);
  g_autofree char *spoken = ql_analysis_text_describe_score (line, color);

  gtk_label_set_text (self->chance, chance);
  ql_style_set_tone (self->chance, ql_analysis_text_get_tone (line, self->index));
  gtk_label_set_text (self->moves, moves);
  ql_label_add_sentence (&spoken, moves);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->preview_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

void
ql_line_row_update (QlLineRow *self)
{
  QlAnalysis *analysis = ql_study_analysis_get_analysis (self->study_analysis);
  QlTools *tools = ql_study_analysis_get_tools (self->study_analysis);
  const QlScoredLine *line = ql_tools_get_line (tools, self->index);
  const gboolean proves = self->index == 0 && ql_tools_has_proof (tools);

  /* An empty row keeps its room, so that the panel does not jump at each move. */
  if (line == NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          line != NULL || self->index < ql_analysis_get_max_lines (analysis));
  gtk_widget_set_opacity (GTK_WIDGET (self), line != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self), line != NULL);
  gtk_widget_set_visible (self->add_button, !proves);
  gtk_widget_set_visible (self->proof_button, proves);
  ql_style_set (self->preview_button, "pinned", is_previewed (self) && !self->hovered);
  if (line != NULL)
    show_line (self, line, ql_position_get_turn (ql_analysis_get_position (analysis)));
}
