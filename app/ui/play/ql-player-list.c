/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-player-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/base/ql-labels.h"
#include "model/roster/ql-ladder.h"
#include "model/roster/ql-roster-labels.h"

struct _QlPlayerList
{
  GtkPopover parent_instance;

  GtkListBox *choices;      /* a person, a match, then the engines on offer */
  GtkListBoxRow *match_row; /* NULL where no engine is rated */
  GtkWidget *level_box;
  GtkLabel *level_heading;
  GtkLabel *rating;
  GtkScale *level_scale;

  QlRoster *roster;
  QlRule rule;
  int size;
  QlPlayerSpec *player;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QlPlayerList, ql_player_list, GTK_TYPE_POPOVER)

/* NULL in the rows of the person and the match. */
static QlEngineInfo *
get_row_info (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "info");
}

static gboolean
is_current (QlPlayerList *self, GtkListBoxRow *row)
{
  if (row == self->match_row ||
      (self->match_row != NULL && ql_player_spec_is_matched (self->player)))
    return row == self->match_row && ql_player_spec_is_matched (self->player);
  return get_row_info (row) == NULL
             ? ql_player_spec_is_human (self->player)
             : get_row_info (row) == ql_roster_get_info (self->roster, self->player);
}

static GtkListBoxRow *
add_row (QlPlayerList *self, const char *title, const char *subtitle)
{
  GtkListBoxRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                     "subtitle-lines", 3, NULL);
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  g_object_set_data (G_OBJECT (row), "tick", tick);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), tick);
  gtk_list_box_append (self->choices, GTK_WIDGET (row));
  return row;
}

static void
add_engine (QlPlayerList *self, QlEngineInfo *info)
{
  g_autoptr (GError) error = NULL;
  const gboolean plays = ql_roster_load (self->roster, info, &error) &&
                         ql_engine_info_supports (info, self->rule, self->size, &error);
  GtkListBoxRow *row = add_row (self, ql_engine_info_get_name (info),
                                plays ? ql_engine_info_get_description (info) : error->message);

  gtk_widget_set_sensitive (GTK_WIDGET (row), plays);
  g_object_set_data (G_OBJECT (row), "info", info);
}

static void
on_level_changed (QlPlayerList *self)
{
  const int level = (int) round (gtk_range_get_value (GTK_RANGE (self->level_scale)));
  g_autoptr (QlPlayerSpec) player = NULL;

  if (level == ql_player_spec_get_level (self->player))
    return;
  player = ql_player_spec_new_engine (ql_player_spec_get_engine_id (self->player), level);
  g_signal_emit (self, chosen_signal, 0, player);
}

static void
update_level_scale (QlPlayerList *self)
{
  QlEngineInfo *info = ql_roster_get_info (self->roster, self->player);
  const int n_levels = info != NULL ? ql_engine_info_get_n_levels (info) : 1;
  const int level = ql_player_spec_get_level (self->player);
  GtkAdjustment *levels = gtk_range_get_adjustment (GTK_RANGE (self->level_scale));
  g_autofree char *heading = ql_label_level (self->roster, self->player);
  g_autofree char *rating = ql_label_rating (self->roster, self->player);

  /* It stays, so that the list does not move under the pointer. */
  gtk_widget_set_sensitive (self->level_box, n_levels > 1);
  gtk_label_set_text (self->level_heading, n_levels > 1 ? heading : _ ("Level"));
  gtk_label_set_text (self->rating, rating);

  g_signal_handlers_block_by_func (self->level_scale, on_level_changed, self);
  gtk_adjustment_configure (levels, level > 0 ? level : n_levels, 1, MAX (n_levels, 2), 1, 1, 0);
  g_signal_handlers_unblock_by_func (self->level_scale, on_level_changed, self);
}

static QlPlayerSpec *
create_player (QlPlayerList *self, GtkListBoxRow *row)
{
  QlEngineInfo *info = get_row_info (row);

  if (row == self->match_row)
    return ql_ladder_pick (self->roster, self->rule, self->size);
  if (info == NULL)
    return ql_player_spec_new_human ();
  return ql_player_spec_new_engine (ql_engine_info_get_id (info),
                                    ql_engine_info_get_default_level (info));
}

static void
on_choice_activated (QlPlayerList *self, GtkListBoxRow *row)
{
  g_autoptr (QlPlayerSpec) player = create_player (self, row);
  const gboolean changes = player != NULL && !is_current (self, row);

  if (changes)
    g_signal_emit (self, chosen_signal, 0, player);
  /* It stays open only while there is a level left to choose. */
  if (!changes || row == self->match_row || !gtk_widget_get_sensitive (self->level_box))
    gtk_popover_popdown (GTK_POPOVER (self));
}

static void
on_shown (QlPlayerList *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->choices, i)) != NULL; i++)
    if (is_current (self, row))
      gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
ql_player_list_finalize (GObject *object)
{
  QlPlayerList *self = QL_PLAYER_LIST (object);

  g_clear_object (&self->roster);
  g_clear_pointer (&self->player, ql_player_spec_free);

  G_OBJECT_CLASS (ql_player_list_parent_class)->finalize (object);
}

static void
ql_player_list_class_init (QlPlayerListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_player_list_finalize;
  chosen_signal = g_signal_new ("chosen", QL_TYPE_PLAYER_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-player-list.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, choices);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, level_box);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, level_heading);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, rating);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, level_scale);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_level_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
}

static void
ql_player_list_init (QlPlayerList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_player_list_fill (
    QlPlayerList *self, QlRoster *roster, QlRule rule, int size, gboolean only_engines)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (roster));
  g_autoptr (QlPlayerSpec) match = ql_ladder_pick (roster, rule, size);
  g_autofree char *own_rating = ql_label_own_rating (roster);
  GtkListBoxRow *row;

  g_set_object (&self->roster, roster);
  self->rule = rule;
  self->size = size;
  while ((row = gtk_list_box_get_row_at_index (self->choices, 0)) != NULL)
    gtk_list_box_remove (self->choices, GTK_WIDGET (row));
  if (!only_engines)
    {
      add_row (self, _ ("Human"), _ ("You, or a friend beside you"));
      self->match_row = match != NULL ? add_row (self, _ ("Match My Level"), own_rating) : NULL;
    }
  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);

      if (ql_roster_offers (roster, info))
        add_engine (self, info);
    }
}

void
ql_player_list_show (QlPlayerList *self, const QlPlayerSpec *player)
{
  GtkListBoxRow *row;

  g_clear_pointer (&self->player, ql_player_spec_free);
  self->player = ql_player_spec_copy (player);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->choices, i)) != NULL; i++)
    {
      gtk_widget_set_opacity (g_object_get_data (G_OBJECT (row), "tick"), is_current (self, row));
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED,
                                   is_current (self, row), -1);
    }
  update_level_scale (self);
}
