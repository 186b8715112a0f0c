/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-player-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/play/ql-challenge.h"
#include "model/roster/ql-ladder.h"
#include "model/roster/ql-roster-labels.h"
#include "ui/board/ql-board-page.h"

struct _QlPlayerList
{
  GtkPopover parent_instance;

  GtkEditable *name_entry;
  GtkWidget *tabs;
  GtkStack *pages;
  GtkListBox *ladder;  /* a person, a match, then the opponents */
  GtkListBox *choices; /* a person, a match, then the engines on offer */
  GtkWidget *level_box;
  GtkLabel *level_heading;
  GtkLabel *rating;
  GtkScale *level_scale;

  QlRoster *roster;
  QlRule rule;
  int size;
  QlPlayerSpec *player;
  char *name; /* as it was offered for editing */
};

static guint chosen_signal;
static guint named_signal;

G_DEFINE_FINAL_TYPE (QlPlayerList, ql_player_list, GTK_TYPE_POPOVER)

/* Whom the row seats. An engine's row has its default level. */
static const QlPlayerSpec *
get_row_player (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "player");
}

static gboolean
is_challenge (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "challenge") != NULL;
}

static gboolean
is_current (QlPlayerList *self, GtkListBoxRow *row)
{
  const QlPlayerSpec *player = get_row_player (row);

  if (is_challenge (row))
    return FALSE;
  if (ql_player_spec_is_matched (player) || ql_player_spec_is_matched (self->player))
    return ql_player_spec_is_matched (player) == ql_player_spec_is_matched (self->player);
  if (gtk_widget_is_ancestor (GTK_WIDGET (row), GTK_WIDGET (self->ladder)))
    return ql_player_spec_equal (player, self->player);
  return g_strcmp0 (ql_player_spec_get_engine_id (player),
                    ql_player_spec_get_engine_id (self->player)) == 0;
}

static GtkWidget *
new_icon (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* A row whose engine cannot play gives the reason in place of @subtitle. */
static AdwActionRow *
new_row (QlPlayerList *self, const QlPlayerSpec *player, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "subtitle-lines", 6, NULL);
  QlEngineInfo *info = ql_roster_get_info (self->roster, player);
  g_autoptr (GError) error = NULL;
  g_autofree char *reason = NULL;

  if (info != NULL && ql_roster_load (self->roster, info, &error))
    ql_engine_info_supports (info, self->rule, self->size, &error);
  reason = error != NULL ? ql_label_summarize (error->message) : NULL;
  g_object_set (row, "title", title, "subtitle", reason != NULL ? reason : subtitle, "sensitive",
                error == NULL, NULL);
  g_object_set_data_full (G_OBJECT (row), "player", ql_player_spec_copy (player),
                          (GDestroyNotify) ql_player_spec_free);
  return row;
}

static void
append_row (GtkListBox *list, AdwActionRow *row)
{
  GtkWidget *tick = new_icon ("object-select-symbolic");

  g_object_set_data (G_OBJECT (row), "tick", tick);
  adw_action_row_add_prefix (row, tick);
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
add_engine (QlPlayerList *self, QlEngineInfo *info)
{
  g_autoptr (QlPlayerSpec) player = ql_player_spec_new_engine (
      ql_engine_info_get_id (info), ql_engine_info_get_default_level (info));

  append_row (self->choices, new_row (self, player, ql_engine_info_get_name (info),
                                      ql_engine_info_get_description (info)));
}

static void
add_opponent (QlPlayerList *self, const QlOpponent *opponent)
{
  AdwActionRow *row = new_row (self, opponent->player, opponent->name, opponent->description);
  g_autofree char *figure = ql_label_strength_figure (opponent->rating);
  char *spoken = ql_label_strength (opponent->rating);

  if (ql_rating_history_has_beaten (ql_roster_get_history (self->roster), opponent->player))
    {
      GtkWidget *star = new_icon ("starred-symbolic");
      /* Translators: the player has won against this opponent. */
      const char *beaten = _ ("Beaten");

      gtk_widget_set_tooltip_text (star, beaten);
      gtk_widget_add_css_class (star, "accent");
      adw_action_row_add_suffix (row, star);
      ql_label_add_sentence (&spoken, beaten);
    }
  adw_action_row_add_suffix (
      row, g_object_new (GTK_TYPE_LABEL, "label", figure, "tooltip-text",
                         gtk_widget_get_tooltip_text (GTK_WIDGET (self->rating)), "css-classes",
                         (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken,
                                  -1);
  g_free (spoken);
  g_object_set_data (G_OBJECT (row), "rank", (gpointer) ql_label_rank (opponent->rating));
  append_row (self->ladder, row);
}

/* It starts a game of its own, and so has no place in a dialog that sets one up. */
static void
add_challenge (QlPlayerList *self)
{
  const QlChallenge challenge = ql_challenge_find (self->roster);
  g_autoptr (QlPlayerSpec) player = NULL;
  AdwActionRow *row;

  if (challenge.engine_id == NULL ||
      gtk_widget_get_ancestor (GTK_WIDGET (self), QL_TYPE_BOARD_PAGE) == NULL)
    return;
  player = ql_player_spec_new_engine (challenge.engine_id, challenge.level);
  row = new_row (self, player, challenge.name, challenge.description);
  g_object_set_data (G_OBJECT (row), "challenge", row);
  g_object_set_data (G_OBJECT (row), "rank", _ ("Last Challenge"));
  append_row (self->ladder, row);
}

static void
head_rank (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *rank = g_object_get_data (G_OBJECT (row), "rank");
  const char *rank_before = before != NULL ? g_object_get_data (G_OBJECT (before), "rank") : NULL;

  if (g_strcmp0 (rank, rank_before) != 0 && gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, g_object_new (GTK_TYPE_LABEL, "label", rank, "xalign", 0.0,
                                                    "css-classes",
                                                    (const char *[]){ "heading", NULL }, NULL));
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

static void
on_choice_activated (QlPlayerList *self, GtkListBoxRow *row, GtkListBox *list)
{
  g_autoptr (QlPlayerSpec) player = ql_player_spec_copy (get_row_player (row));
  const gboolean changes = !is_current (self, row);

  if (is_challenge (row))
    gtk_widget_activate_action (GTK_WIDGET (self), "play.challenge", NULL);
  else if (changes)
    g_signal_emit (self, chosen_signal, 0, player);
  /* It stays open only while there is a level left to choose. */
  if (!changes || list == self->ladder || ql_player_spec_is_matched (player) ||
      !gtk_widget_get_sensitive (self->level_box))
    gtk_popover_popdown (GTK_POPOVER (self));
}

static GtkListBoxRow *
find_current (QlPlayerList *self, GtkListBox *list)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    if (is_current (self, row))
      return row;
  return NULL;
}

/* A row that takes the focus before it has a place is not scrolled to. */
static gboolean
scroll_to_row (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *list = gtk_widget_get_parent (row);
  GtkAdjustment *scroll = gtk_list_box_get_adjustment (GTK_LIST_BOX (list));
  graphene_rect_t bounds;

  if (gtk_widget_get_height (row) == 0 || !gtk_widget_compute_bounds (row, list, &bounds))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value (scroll, bounds.origin.y + bounds.size.height / 2 -
                                        gtk_adjustment_get_page_size (scroll) / 2);
  return G_SOURCE_REMOVE;
}

/* It opens on the ladder, unless the player is an engine that only the other page has. */
static void
on_shown (QlPlayerList *self)
{
  GtkListBoxRow *row =
      gtk_widget_get_visible (self->tabs) ? find_current (self, self->ladder) : NULL;

  gtk_stack_set_visible_child_name (self->pages, row != NULL ? "ladder" : "engines");
  if (row == NULL)
    row = find_current (self, self->choices);
  if (row == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (row));
  gtk_widget_add_tick_callback (GTK_WIDGET (row), scroll_to_row, NULL, NULL);
}

static void
on_closed (QlPlayerList *self)
{
  const char *name = gtk_editable_get_text (self->name_entry);

  if (self->name != NULL && !g_str_equal (name, self->name))
    g_signal_emit (self, named_signal, 0, name);
}

static void
ql_player_list_finalize (GObject *object)
{
  QlPlayerList *self = QL_PLAYER_LIST (object);

  g_free (self->name);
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
  named_signal = ql_signal_new ("named", QL_TYPE_PLAYER_LIST, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-player-list.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, name_entry);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, tabs);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, pages);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, ladder);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, choices);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, level_box);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, level_heading);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, rating);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerList, level_scale);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_level_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
}

static void
ql_player_list_init (QlPlayerList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->ladder, head_rank, NULL, NULL);
}

static void
begin_list (QlPlayerList *self, GtkListBox *list, gboolean only_engines)
{
  g_autoptr (QlPlayerSpec) human = ql_player_spec_new_human ();
  g_autoptr (QlPlayerSpec) match = ql_ladder_pick (self->roster, self->rule, self->size);
  g_autofree char *own_rating = ql_label_own_rating (self->roster);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  if (!only_engines)
    append_row (list, new_row (self, human, _ ("Human"), _ ("You, or a friend beside you")));
  if (!only_engines && match != NULL)
    append_row (list, new_row (self, match, _ ("Match My Level"), own_rating));
}

void
ql_player_list_fill (
    QlPlayerList *self, QlRoster *roster, QlRule rule, int size, gboolean only_engines)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (roster));
  g_autoptr (GArray) ladder = ql_ladder_list (roster);

  g_set_object (&self->roster, roster);
  self->rule = rule;
  self->size = size;
  begin_list (self, self->ladder, only_engines);
  for (guint i = 0; !only_engines && i < ladder->len; i++)
    add_opponent (self, &g_array_index (ladder, QlOpponent, i));
  add_challenge (self);
  gtk_widget_set_visible (self->tabs, !only_engines && ladder->len > 0);

  begin_list (self, self->choices, only_engines);
  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);

      if (ql_roster_offers (roster, info))
        add_engine (self, info);
    }
}

void
ql_player_list_offer_name (QlPlayerList *self, const char *name)
{
  g_free (self->name);
  self->name = g_strdup (name);
  gtk_editable_set_text (self->name_entry, name != NULL ? name : "");
  gtk_widget_set_visible (GTK_WIDGET (self->name_entry), name != NULL);
}

static void
tick_current (QlPlayerList *self, GtkListBox *list)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    {
      gtk_widget_set_opacity (g_object_get_data (G_OBJECT (row), "tick"), is_current (self, row));
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED,
                                   is_current (self, row), -1);
    }
}

void
ql_player_list_show (QlPlayerList *self, const QlPlayerSpec *player)
{
  g_clear_pointer (&self->player, ql_player_spec_free);
  self->player = ql_player_spec_copy (player);
  tick_current (self, self->ladder);
  tick_current (self, self->choices);
  update_level_scale (self);
}
