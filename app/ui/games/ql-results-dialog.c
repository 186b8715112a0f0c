/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ql-results-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/roster/ql-ladder.h"
#include "model/roster/ql-roster-labels.h"
#include "model/storage/ql-results.h"

struct _QlResultsDialog
{
  QlDialog parent_instance;

  GtkWidget *empty_page;
  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (QlResultsDialog, ql_results_dialog, QL_TYPE_DIALOG)

static GtkWidget *
new_score (const QlTally *tally)
{
  const double score = ql_tally_rate (tally).score;
  /* Translators: the share of the points that the person has won. */
  g_autofree char *text = g_strdup_printf (_ ("%.0f%%"), 100 * score);

  return g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", score, "text", text, "show-text", TRUE,
                       "valign", GTK_ALIGN_CENTER, "css-classes",
                       (const char *[]){ "horizontal", "score", NULL }, NULL);
}

static GtkWidget *
new_row (QlRoster *roster, const QlOpponentResults *results)
{
  const int level = ql_player_spec_get_level (results->opponent);
  g_autofree char *label = ql_label_level (roster, results->opponent);
  const char *name = ql_ladder_get_name (roster, results->opponent);
  g_autofree char *counts = ql_results_describe (&results->tally);
  g_autofree char *title = NULL;
  AdwActionRow *row;

  if (*label == '\0' || name != NULL)
    title = g_markup_escape_text (name != NULL ? name : results->name, -1);
  else
    title = level > 0 ? g_markup_printf_escaped (_ ("Level %d"), level) : g_strdup (label);
  row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", counts, NULL);
  adw_action_row_add_suffix (row, new_score (&results->tally));
  return GTK_WIDGET (row);
}

static void
ql_results_dialog_class_init (QlResultsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/games/ql-results-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlResultsDialog, empty_page);
  gtk_widget_class_bind_template_child (widget_class, QlResultsDialog, page);
}

static void
ql_results_dialog_init (QlResultsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ql_results_dialog_new (QlWorkspace *workspace)
{
  QlResultsDialog *self = g_object_new (QL_TYPE_RESULTS_DIALOG, NULL);
  g_autoptr (GArray) table = ql_results_count (G_LIST_MODEL (ql_workspace_get_library (workspace)));
  AdwPreferencesGroup *group = NULL;
  const char *engine = "";

  for (guint i = 0; i < table->len; i++)
    {
      const QlOpponentResults *results = &g_array_index (table, QlOpponentResults, i);

      if (!g_str_equal (engine, ql_player_spec_get_engine_id (results->opponent)))
        {
          QlEngineInfo *info =
              ql_roster_get_info (ql_workspace_get_roster (workspace), results->opponent);
          g_autofree char *title = g_markup_escape_text (
              info != NULL ? ql_engine_info_get_name (info) : results->name, -1);

          engine = ql_player_spec_get_engine_id (results->opponent);
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
          adw_preferences_page_add (self->page, group);
        }
      adw_preferences_group_add (group, new_row (ql_workspace_get_roster (workspace), results));
    }
  gtk_widget_set_visible (self->empty_page, table->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->page), table->len > 0);
  return GTK_WIDGET (self);
}
