/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-details-dialog.h"

#include "model/base/ql-labels.h"
#include "model/study/ql-game-details.h"
#include "ui/dialogs/ql-club-play-group.h"
#include "ui/ql-compat.h"
#include "ui/ql-style.h"

struct _QlDetailsDialog
{
  QlDialog parent_instance;

  GtkLabel *fault;
  GtkEditable *rows[QL_N_DETAILS];
  AdwComboRow *result_row;
  GtkStringList *results;
  QlClubPlayGroup *opening;
  GtkWidget *offers_group;

  QlStudy *study;
};

G_DEFINE_FINAL_TYPE (QlDetailsDialog, ql_details_dialog, QL_TYPE_DIALOG)

static void
on_apply (QlDetailsDialog *self)
{
  g_auto (QlGameDetails) details = {
    .outcome = adw_combo_row_get_selected (self->result_row),
    .opening = ql_club_play_group_get_opening (self->opening),
  };
  g_autoptr (GError) error = NULL;
  QlDetail faulty;

  for (QlDetail detail = 0; detail < QL_N_DETAILS; detail++)
    details.texts[detail] = g_strdup (gtk_editable_get_text (self->rows[detail]));
  if (ql_game_details_write (&details, self->study, &faulty, &error))
    {
      ql_dialog_close (self);
      return;
    }
  for (QlDetail detail = 0; detail < QL_N_DETAILS; detail++)
    ql_style_set (self->rows[detail], "error", detail == faulty);
  g_object_set (self->fault, "label", error->message, "visible", TRUE, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->rows[faulty]));
  ql_compat_announce (GTK_WIDGET (self), error->message);
}

static void
ql_details_dialog_finalize (GObject *object)
{
  g_object_unref (QL_DETAILS_DIALOG (object)->study);

  G_OBJECT_CLASS (ql_details_dialog_parent_class)->finalize (object);
}

static void
ql_details_dialog_class_init (QlDetailsDialogClass *klass)
{
  static const char *const rows[QL_N_DETAILS] = { "black_row", "white_row", "event_row", "date_row",
                                                  "offers_row" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_details_dialog_finalize;

  g_type_ensure (QL_TYPE_CLUB_PLAY_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-details-dialog.ui");
  for (QlDetail detail = 0; detail < QL_N_DETAILS; detail++)
    gtk_widget_class_bind_template_child_full (
        widget_class, rows[detail], FALSE,
        (gssize) (offsetof (QlDetailsDialog, rows) + detail * sizeof (gpointer)));
  gtk_widget_class_bind_template_child (widget_class, QlDetailsDialog, fault);
  gtk_widget_class_bind_template_child (widget_class, QlDetailsDialog, result_row);
  gtk_widget_class_bind_template_child (widget_class, QlDetailsDialog, results);
  gtk_widget_class_bind_template_child (widget_class, QlDetailsDialog, opening);
  gtk_widget_class_bind_template_child (widget_class, QlDetailsDialog, offers_group);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
ql_details_dialog_init (QlDetailsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_club_play_group_hide_clocks (self->opening);
  for (QlOutcome outcome = QL_OUTCOME_NONE; outcome <= QL_OUTCOME_DRAW; outcome++)
    gtk_string_list_append (self->results, ql_label_outcome (outcome));
}

GtkWidget *
ql_details_dialog_new (QlStudy *study)
{
  QlDetailsDialog *self = g_object_new (QL_TYPE_DETAILS_DIALOG, NULL);
  g_auto (QlGameDetails) details = ql_game_details_read (study);
  const QlRule rule = ql_record_get_rule (ql_study_get_record (study));

  self->study = g_object_ref (study);
  for (QlDetail detail = 0; detail < QL_N_DETAILS; detail++)
    gtk_editable_set_text (self->rows[detail], details.texts[detail]);
  gtk_editable_select_region (self->rows[0], 0, -1);
  adw_combo_row_set_selected (self->result_row, details.outcome);
  gtk_widget_set_sensitive (GTK_WIDGET (self->result_row), !details.is_decided);
  ql_club_play_group_set_opening (self->opening, rule, details.opening);
  gtk_widget_set_visible (self->offers_group, rule == QL_RULE_RENJU);
  gtk_widget_set_sensitive (GTK_WIDGET (self->rows[QL_DETAIL_OFFERS]), details.has_offers);
  /* A file that is opened meanwhile is another game. */
  g_signal_connect_object (study, "loaded", G_CALLBACK (ql_dialog_close), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
