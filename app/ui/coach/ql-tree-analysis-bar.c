/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-tree-analysis-bar.h"

#include <glib/gi18n.h>

#include "ui/ql-dialog.h"
#include "ui/ql-toasts.h"

#define SECONDS_KEY "tree-analysis-seconds"

struct _QlTreeAnalysisBar
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkProgressBar *progress;

  QlWorkspace *workspace;
  QlTreeAnalysis *tree_analysis;
  GtkApplication *awake; /* that keeps the computer from sleeping, or NULL */
  guint cookie;
};

G_DEFINE_FINAL_TYPE (QlTreeAnalysisBar, ql_tree_analysis_bar, GTK_TYPE_BOX)

static void
stay_awake (QlTreeAnalysisBar *self, gboolean stays)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  if (!stays && self->cookie != 0)
    gtk_application_uninhibit (self->awake, self->cookie);
  if (!stays)
    {
      self->cookie = 0;
      g_clear_object (&self->awake);
    }
  else if (self->awake == NULL && window != NULL &&
           g_set_object (&self->awake, gtk_window_get_application (window)))
    self->cookie = gtk_application_inhibit (self->awake, window, GTK_APPLICATION_INHIBIT_SUSPEND,
                                            _ ("Analysing a study"));
}

static void
update (QlTreeAnalysisBar *self)
{
  const gboolean runs = ql_tree_analysis_is_running (self->tree_analysis);
  const guint n_done = ql_tree_analysis_get_n_done (self->tree_analysis);
  const guint total = ql_tree_analysis_get_total (self->tree_analysis);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Analysed %1$u of %2$u position", "Analysed %1$u of %2$u positions", total), n_done,
      total);

  gtk_label_set_text (self->label, total > 0 ? text : _ ("Analysing a study"));
  gtk_progress_bar_set_fraction (self->progress, (double) n_done / MAX (total, 1));
  if (!runs && (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), runs);
  stay_awake (self, runs);
}

static void
on_finished (GtkWidget *self, const char *message)
{
  ql_toasts_show (self, message, NULL, NULL);
}

static void
on_stop (QlTreeAnalysisBar *self)
{
  ql_tree_analysis_stop (self->tree_analysis);
}

static void
on_analyse (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QlTreeAnalysisBar *self = data;
  GSettings *settings = ql_workspace_get_settings (self->workspace);
  QlStudyAnalysis *analysis = ql_workspace_get_study_analysis (self->workspace);
  QlStudy *study = ql_study_analysis_get_study (analysis);
  const gboolean is_whole = g_str_equal (g_action_get_name (G_ACTION (action)), "analyse-tree");
  g_autofree char *engine = g_settings_get_string (settings, "analysis-engine");
  g_autoptr (QlLimits) limits = ql_analysis_dup_limits (ql_study_analysis_get_analysis (analysis));

  ql_limits_set_lines (limits, g_settings_get_int (settings, "analysis-lines"));
  ql_limits_set_move_time_ms (limits, (gint64) g_settings_get_int (settings, SECONDS_KEY) * 1000);
  /* The results show only while the analysis is on. */
  g_object_set (analysis, "analysing", TRUE, NULL);
  ql_tree_analysis_start (self->tree_analysis, ql_study_get_record (study),
                          is_whole ? QL_NODE_ROOT : ql_study_get_node (study), engine, limits);
}

static void
forget (QlTreeAnalysisBar *self)
{
  ql_tree_analysis_stop (self->tree_analysis);
  ql_kept_analysis_forget_all (
      ql_study_analysis_get_kept (ql_workspace_get_study_analysis (self->workspace)));
}

static void
on_forget (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *dialog =
      ql_dialog_new_alert (_ ("Forget All Analysis?"),
                           _ ("The kept results, proofs and imported scores of every position will "
                              "be deleted. Studies and games stay as they are."));

  ql_dialog_add_response (dialog, "forget", _ ("_Forget"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::forget", G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
  ql_dialog_present (dialog, self);
}

static void
ql_tree_analysis_bar_dispose (GObject *object)
{
  QlTreeAnalysisBar *self = QL_TREE_ANALYSIS_BAR (object);

  stay_awake (self, FALSE);
  if (self->tree_analysis != NULL)
    g_signal_handlers_disconnect_by_data (self->tree_analysis, self);
  g_clear_object (&self->tree_analysis);

  G_OBJECT_CLASS (ql_tree_analysis_bar_parent_class)->dispose (object);
}

static void
ql_tree_analysis_bar_class_init (QlTreeAnalysisBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_tree_analysis_bar_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/coach/ql-tree-analysis-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, QlTreeAnalysisBar, label);
  gtk_widget_class_bind_template_child (widget_class, QlTreeAnalysisBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
ql_tree_analysis_bar_init (QlTreeAnalysisBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_tree_analysis_bar_bind (QlTreeAnalysisBar *self, QlWorkspace *workspace, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "analyse-branch", on_analyse },
    { "analyse-tree", on_analyse },
    { "forget-analysis", on_forget },
  };
  g_autoptr (GAction) seconds =
      g_settings_create_action (ql_workspace_get_settings (workspace), SECONDS_KEY);

  self->workspace = workspace;
  self->tree_analysis = g_object_ref (ql_workspace_get_tree_analysis (workspace));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (actions, seconds);
  g_signal_connect_swapped (self->tree_analysis, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->tree_analysis, "finished", G_CALLBACK (on_finished), self);
  update (self);
}
