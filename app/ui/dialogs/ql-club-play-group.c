/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-club-play-group.h"

#include <glib/gi18n.h>

#include "records/tree/ql-format.h"
#include "ui/ql-compat.h"

struct _QlClubPlayGroup
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *opening_row;
  AdwComboRow *clock_row;
  GtkWidget *seconds_row;
  GtkWidget *minutes_row;
  GtkWidget *increment_row;
  GtkSpinButton *seconds;
  GtkSpinButton *minutes;
  GtkSpinButton *increment;
  GtkLabel *opening_summary;
  GtkLabel *clock_summary;

  QlOpeningRule openings[QL_N_OPENING_RULES]; /* as listed */
  gboolean is_listing;
};

G_DEFINE_FINAL_TYPE (QlClubPlayGroup, ql_club_play_group, ADW_TYPE_PREFERENCES_GROUP)

QlOpeningRule
ql_club_play_group_get_opening (QlClubPlayGroup *self)
{
  const guint selected = adw_combo_row_get_selected (self->opening_row);

  return selected < QL_N_OPENING_RULES ? self->openings[selected] : QL_OPENING_FREE;
}

static void
on_opening_selected (QlClubPlayGroup *self)
{
  gtk_label_set_text (self->opening_summary,
                      ql_opening_rule_get_summary (ql_club_play_group_get_opening (self)));
  if (!self->is_listing)
    g_signal_emit_by_name (self, "opening-changed");
}

void
ql_club_play_group_set_opening (QlClubPlayGroup *self, QlRule rule, QlOpeningRule opening)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint n_listed = 0;
  guint selected = 0;

  for (QlOpeningRule candidate = 0; candidate < QL_N_OPENING_RULES; candidate++)
    if (ql_opening_rule_check (candidate, rule, QL_DEFAULT_SIZE, NULL))
      {
        if (candidate == opening)
          selected = n_listed;
        self->openings[n_listed++] = candidate;
        gtk_string_list_append (names, ql_opening_rule_get_name (candidate));
      }

  self->is_listing = TRUE;
  adw_combo_row_set_model (self->opening_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->opening_row, selected);
  on_opening_selected (self);
  self->is_listing = FALSE;
}

static void
on_clock_selected (QlClubPlayGroup *self)
{
  static const char *const summaries[QL_N_CLOCK_KINDS] = {
    [QL_CLOCK_NONE] = N_ ("Think for as long as you like"),
    [QL_CLOCK_PER_MOVE] = N_ ("Every move gets the same time"),
    [QL_CLOCK_SUDDEN_DEATH] = N_ ("Each player’s time has to last the game"),
    [QL_CLOCK_FISCHER] = N_ ("Every move adds to the player’s time"),
  };
  const QlClockKind kind = adw_combo_row_get_selected (self->clock_row);

  gtk_label_set_text (self->clock_summary, _ (summaries[kind]));
  gtk_widget_set_visible (self->seconds_row, kind == QL_CLOCK_PER_MOVE);
  gtk_widget_set_visible (self->minutes_row,
                          kind == QL_CLOCK_SUDDEN_DEATH || kind == QL_CLOCK_FISCHER);
  gtk_widget_set_visible (self->increment_row, kind == QL_CLOCK_FISCHER);
}

void
ql_club_play_group_set_clock (QlClubPlayGroup *self, QlTimeControl clock)
{
  if (clock.kind == QL_CLOCK_PER_MOVE)
    gtk_spin_button_set_value (self->seconds, clock.seconds);
  else if (clock.kind != QL_CLOCK_NONE)
    gtk_spin_button_set_value (self->minutes, clock.seconds / 60.0);
  if (clock.kind == QL_CLOCK_FISCHER)
    gtk_spin_button_set_value (self->increment, clock.increment);
  adw_combo_row_set_selected (self->clock_row, clock.kind);
}

void
ql_club_play_group_hide_clocks (QlClubPlayGroup *self)
{
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), "");
  gtk_widget_set_visible (GTK_WIDGET (self->clock_row), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->clock_summary), FALSE);
}

QlTimeControl
ql_club_play_group_get_clock (QlClubPlayGroup *self)
{
  QlTimeControl clock = { adw_combo_row_get_selected (self->clock_row) };

  if (clock.kind != QL_CLOCK_NONE)
    clock.seconds = clock.kind == QL_CLOCK_PER_MOVE ? ql_compat_read_spin (self->seconds)
                                                    : 60 * ql_compat_read_spin (self->minutes);
  if (clock.kind == QL_CLOCK_FISCHER)
    clock.increment = ql_compat_read_spin (self->increment);
  return clock;
}

static void
ql_club_play_group_class_init (QlClubPlayGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("opening-changed", QL_TYPE_CLUB_PLAY_GROUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/dialogs/ql-club-play-group.ui");
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, opening_row);
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, clock_row);
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, seconds_row);
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, minutes_row);
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, increment_row);
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, seconds);
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, minutes);
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, increment);
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, opening_summary);
  gtk_widget_class_bind_template_child (widget_class, QlClubPlayGroup, clock_summary);
  gtk_widget_class_bind_template_callback (widget_class, on_opening_selected);
}

static void
ql_club_play_group_init (QlClubPlayGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_compat_ignore_wheel (self->seconds);
  ql_compat_ignore_wheel (self->minutes);
  ql_compat_ignore_wheel (self->increment);
  g_signal_connect_object (self->clock_row, "notify::selected", G_CALLBACK (on_clock_selected),
                           self, G_CONNECT_SWAPPED);
  on_clock_selected (self);
}
