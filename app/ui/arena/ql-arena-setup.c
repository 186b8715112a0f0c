/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/arena/ql-arena-setup.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/play/ql-setup.h"
#include "records/tree/ql-format.h"
#include "ui/dialogs/ql-club-play-group.h"
#include "ui/play/ql-player-button.h"
#include "ui/ql-compat.h"

#define KEY_PLAYERS "arena-players"
#define MIN_PLAYERS 2

/* As the template lists them. */
typedef enum
{
  LIMIT_LEVEL,
  LIMIT_DEPTH,
  LIMIT_TIME,
} Limit;

/* A row for each possible player, of which those in use show. */
typedef struct
{
  GtkWidget *row;
  QlPlayerButton *button;
  GtkWidget *remove;
} Slot;

struct _QlArenaSetup
{
  AdwPreferencesPage parent_instance;

  AdwPreferencesGroup *engines;
  GtkWidget *add_button;
  GtkSpinButton *games;
  AdwComboRow *limit_row;
  GtkWidget *depth_row;
  GtkSpinButton *depth;
  GtkWidget *time_row;
  GtkSpinButton *time;
  AdwComboRow *rule_row;
  GtkSpinButton *size;
  QlClubPlayGroup *club_play;

  QlRoster *roster;
  GPtrArray *players;
  Slot slots[QL_ARENA_MAX_PLAYERS];
};

G_DEFINE_FINAL_TYPE (QlArenaSetup, ql_arena_setup, ADW_TYPE_PREFERENCES_PAGE)

static QlRule
get_rule (QlArenaSetup *self)
{
  return adw_combo_row_get_selected (self->rule_row);
}

static void
update_slots (QlArenaSetup *self)
{
  for (guint i = 0; i < QL_ARENA_MAX_PLAYERS; i++)
    {
      const Slot *slot = &self->slots[i];

      gtk_widget_set_visible (slot->row, i < self->players->len);
      gtk_widget_set_sensitive (slot->remove, self->players->len > MIN_PLAYERS);
      ql_player_button_set_game (slot->button, self->roster, get_rule (self),
                                 gtk_spin_button_get_value_as_int (self->size));
      if (i < self->players->len)
        ql_player_button_show (slot->button, self->players->pdata[i], NULL);
    }
  gtk_widget_set_sensitive (self->add_button,
                            self->players->len > 0 && self->players->len < QL_ARENA_MAX_PLAYERS);
}

static void
on_chosen (QlArenaSetup *self, const QlPlayerSpec *player, QlPlayerButton *button)
{
  for (guint i = 0; i < self->players->len; i++)
    if (self->slots[i].button == button)
      {
        ql_player_spec_free (self->players->pdata[i]);
        self->players->pdata[i] = ql_player_spec_copy (player);
      }
  update_slots (self);
}

static void
on_remove (QlArenaSetup *self, GtkWidget *button)
{
  for (guint i = 0; i < self->players->len; i++)
    if (self->slots[i].remove == button)
      g_ptr_array_remove_index (self->players, i);
  update_slots (self);
  gtk_widget_grab_focus (self->add_button);
}

static void
on_add (QlArenaSetup *self)
{
  g_ptr_array_add (self->players,
                   ql_player_spec_copy (self->players->pdata[self->players->len - 1]));
  update_slots (self);
  gtk_widget_child_focus (GTK_WIDGET (self->slots[self->players->len - 1].button),
                          GTK_DIR_TAB_FORWARD);
}

static void
on_limit_selected (QlArenaSetup *self)
{
  const Limit limit = adw_combo_row_get_selected (self->limit_row);

  gtk_widget_set_visible (self->depth_row, limit == LIMIT_DEPTH);
  gtk_widget_set_visible (self->time_row, limit == LIMIT_TIME);
}

static void
on_rule_selected (QlArenaSetup *self)
{
  const gboolean any_size = ql_setup_allows_any_size (get_rule (self));

  if (!any_size)
    gtk_spin_button_set_value (self->size, QL_DEFAULT_SIZE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->size), any_size);
  ql_club_play_group_set_opening (self->club_play, get_rule (self),
                                  ql_club_play_group_get_opening (self->club_play));
  update_slots (self);
}

static void
add_slot (QlArenaSetup *self, Slot *slot)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "entrant", NULL }, NULL);

  slot->button =
      g_object_new (QL_TYPE_PLAYER_BUTTON, "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);
  slot->remove =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame", FALSE,
                    "tooltip-text", _ ("Remove Engine"), "valign", GTK_ALIGN_CENTER, NULL);
  slot->row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE,
                            "focusable", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (slot->remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove Engine"), -1);
  ql_player_button_list_only_engines (slot->button);
  g_signal_connect_swapped (slot->button, "chosen", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (slot->remove, "clicked", G_CALLBACK (on_remove), self);
  gtk_box_append (box, GTK_WIDGET (slot->button));
  gtk_box_append (box, slot->remove);
  adw_preferences_group_add (self->engines, slot->row);
}

/* Any engine stands in for one that is gone. */
static void
load_players (QlArenaSetup *self)
{
  g_auto (GStrv) texts = g_settings_get_strv (ql_roster_get_settings (self->roster), KEY_PLAYERS);
  const guint n_texts = MIN (g_strv_length (texts), QL_ARENA_MAX_PLAYERS);

  for (guint i = 0; i < MAX (n_texts, MIN_PLAYERS); i++)
    {
      g_autoptr (QlPlayerSpec) saved =
          i < n_texts ? ql_player_spec_parse (texts[i], NULL, NULL) : NULL;
      QlPlayerSpec *player =
          ql_setup_choose_engine (self->roster, saved, QL_RULE_FREESTYLE, QL_DEFAULT_SIZE);

      if (player != NULL)
        g_ptr_array_add (self->players, player);
    }
}

static void
save_players (QlArenaSetup *self)
{
  g_auto (GStrv) texts = g_new0 (char *, self->players->len + 1);

  for (guint i = 0; i < self->players->len; i++)
    texts[i] = ql_player_spec_to_string (self->players->pdata[i]);
  g_settings_set_strv (ql_roster_get_settings (self->roster), KEY_PLAYERS,
                       (const char *const *) texts);
}

gboolean
ql_arena_setup_start (QlArenaSetup *self, QlArena *arena, GError **error)
{
  const Limit limit = adw_combo_row_get_selected (self->limit_row);
  const QlArenaPlan plan = {
    .players = self->players,
    .rule = get_rule (self),
    .size = ql_compat_read_spin (self->size),
    .opening = ql_club_play_group_get_opening (self->club_play),
    .games = ql_compat_read_spin (self->games),
    .depth = limit == LIMIT_DEPTH ? ql_compat_read_spin (self->depth) : 0,
    .time_ms = limit == LIMIT_TIME ? ql_compat_read_spin (self->time) : 0,
  };

  if (self->players->len < MIN_PLAYERS)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_UNAVAILABLE, _ ("No engine is switched on"));
      return FALSE;
    }
  if (!ql_arena_start (arena, &plan, error))
    return FALSE;
  save_players (self);
  return TRUE;
}

/* An engine may have been switched on since the last time. */
static void
on_map (QlArenaSetup *self)
{
  if (self->players->len == 0)
    load_players (self);
  update_slots (self);
}

void
ql_arena_setup_bind (QlArenaSetup *self, QlRoster *roster)
{
  self->roster = g_object_ref (roster);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect_object (self->rule_row, "notify::selected", G_CALLBACK (on_rule_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->size, "value-changed", G_CALLBACK (update_slots), self,
                           G_CONNECT_SWAPPED);
  on_map (self);
}

static void
ql_arena_setup_finalize (GObject *object)
{
  QlArenaSetup *self = QL_ARENA_SETUP (object);

  g_clear_object (&self->roster);
  g_ptr_array_unref (self->players);

  G_OBJECT_CLASS (ql_arena_setup_parent_class)->finalize (object);
}

static void
ql_arena_setup_class_init (QlArenaSetupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_arena_setup_finalize;

  g_type_ensure (QL_TYPE_CLUB_PLAY_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/arena/ql-arena-setup.ui");
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, engines);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, add_button);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, games);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, limit_row);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, depth_row);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, depth);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, time_row);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, time);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, rule_row);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, size);
  gtk_widget_class_bind_template_child (widget_class, QlArenaSetup, club_play);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_limit_selected);
}

static void
ql_arena_setup_init (QlArenaSetup *self)
{
  g_autoptr (GtkStringList) rules = gtk_string_list_new (NULL);

  self->players = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_player_spec_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < QL_ARENA_MAX_PLAYERS; i++)
    add_slot (self, &self->slots[i]);
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    gtk_string_list_append (rules, ql_label_rule (rule));
  adw_combo_row_set_model (self->rule_row, G_LIST_MODEL (rules));
  ql_club_play_group_hide_clocks (self->club_play);
  ql_club_play_group_set_opening (self->club_play, QL_RULE_FREESTYLE, QL_OPENING_FAIR);
  ql_compat_ignore_wheel (self->games);
  ql_compat_ignore_wheel (self->depth);
  ql_compat_ignore_wheel (self->time);
  ql_compat_ignore_wheel (self->size);
}
