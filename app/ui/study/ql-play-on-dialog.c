/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-play-on-dialog.h"

#include "model/base/ql-labels.h"
#include "model/game/ql-excerpt.h"
#include "model/game/ql-opening-notes.h"
#include "model/play/ql-first-start.h"
#include "model/roster/ql-ladder.h"
#include "ui/board/ql-stone-icon.h"
#include "ui/dialogs/ql-club-play-group.h"
#include "ui/play/ql-player-button.h"

struct _QlPlayOnDialog
{
  QlDialog parent_instance;

  AdwPreferencesGroup *group;
  QlStoneIcon *black_stone;
  QlStoneIcon *white_stone;
  QlPlayerButton *black_button;
  QlPlayerButton *white_button;
  QlClubPlayGroup *club_play;
  GtkWidget *start_button;

  QlWorkspace *workspace;
  QlStudy *study;
  QlPlayerSpec *players[QL_COLOR_WHITE + 1];
};

G_DEFINE_FINAL_TYPE (QlPlayOnDialog, ql_play_on_dialog, QL_TYPE_DIALOG)

static void
seat (QlPlayOnDialog *self, QlColor color, const QlPlayerSpec *player)
{
  g_clear_pointer (&self->players[color], ql_player_spec_free);
  self->players[color] = ql_player_spec_copy (player);
  ql_player_button_show (color == QL_COLOR_BLACK ? self->black_button : self->white_button,
                         self->players[color], NULL);
}

static void
on_chosen (QlPlayOnDialog *self, const QlPlayerSpec *player, QlPlayerButton *button)
{
  seat (self, button == self->black_button ? QL_COLOR_BLACK : QL_COLOR_WHITE, player);
}

static void
on_swap (QlPlayOnDialog *self)
{
  g_autoptr (QlPlayerSpec) black = g_steal_pointer (&self->players[QL_COLOR_BLACK]);

  seat (self, QL_COLOR_BLACK, self->players[QL_COLOR_WHITE]);
  seat (self, QL_COLOR_WHITE, black);
}

static void
show_note (QlPlayOnDialog *self, const char *note)
{
  g_autofree char *markup = g_markup_escape_text (note, -1);

  adw_preferences_group_set_description (self->group, markup);
}

/* Says whether the game can go on under the chosen opening rule. */
static gboolean
check_opening (QlPlayOnDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QlRecord) line =
      ql_excerpt_new (ql_study_get_record (self->study), ql_study_get_node (self->study),
                      ql_club_play_group_get_opening (self->club_play), &error);

  show_note (self, line != NULL ? ql_label_position (ql_study_get_position (self->study))
                                : error->message);
  gtk_widget_set_sensitive (self->start_button, line != NULL);
  return line != NULL;
}

static void
on_start (QlPlayOnDialog *self)
{
  const QlSetup setup = {
    .black = self->players[QL_COLOR_BLACK],
    .white = self->players[QL_COLOR_WHITE],
    .opening = ql_club_play_group_get_opening (self->club_play),
    .clock = ql_club_play_group_get_clock (self->club_play),
  };
  g_autoptr (GError) error = NULL;

  if (ql_session_start_from (ql_workspace_get_session (self->workspace),
                             ql_study_get_record (self->study), ql_study_get_node (self->study),
                             &setup, &error))
    ql_dialog_close (self);
  else
    show_note (self, error->message);
}

static void
ql_play_on_dialog_finalize (GObject *object)
{
  QlPlayOnDialog *self = QL_PLAY_ON_DIALOG (object);

  g_object_unref (self->workspace);
  ql_player_spec_free (self->players[QL_COLOR_BLACK]);
  ql_player_spec_free (self->players[QL_COLOR_WHITE]);

  G_OBJECT_CLASS (ql_play_on_dialog_parent_class)->finalize (object);
}

static void
ql_play_on_dialog_class_init (QlPlayOnDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_play_on_dialog_finalize;

  g_type_ensure (QL_TYPE_CLUB_PLAY_GROUP);
  g_type_ensure (QL_TYPE_PLAYER_BUTTON);
  g_type_ensure (QL_TYPE_STONE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-play-on-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPlayOnDialog, group);
  gtk_widget_class_bind_template_child (widget_class, QlPlayOnDialog, black_stone);
  gtk_widget_class_bind_template_child (widget_class, QlPlayOnDialog, white_stone);
  gtk_widget_class_bind_template_child (widget_class, QlPlayOnDialog, black_button);
  gtk_widget_class_bind_template_child (widget_class, QlPlayOnDialog, white_button);
  gtk_widget_class_bind_template_child (widget_class, QlPlayOnDialog, club_play);
  gtk_widget_class_bind_template_child (widget_class, QlPlayOnDialog, start_button);
  gtk_widget_class_bind_template_callback (widget_class, check_opening);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
}

static void
ql_play_on_dialog_init (QlPlayOnDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_stone_icon_set_color (self->black_stone, QL_COLOR_BLACK);
  ql_stone_icon_set_color (self->white_stone, QL_COLOR_WHITE);
}

/* The one on the Play page, or else one that matches the player's level. The weakest, whom a new
 * player is given unasked, does not count. */
static QlPlayerSpec *
find_usual_opponent (QlSession *session, QlRule rule, int size)
{
  const QlColor human = ql_session_get_lone_human (session);

  if (human == QL_COLOR_NONE || ql_first_start_is_due (session))
    return ql_ladder_pick (ql_session_get_roster (session), rule, size);
  return ql_player_spec_copy (ql_session_get_player (session, ql_color_opponent (human)));
}

/* The usual one, or else another engine that plays on @position, or else a person. */
static QlPlayerSpec *
choose_opponent (QlSession *session, const QlPosition *position)
{
  const QlRule rule = ql_position_get_rule (position);
  const int size = ql_position_get_size (position);
  g_autoptr (QlPlayerSpec) usual = find_usual_opponent (session, rule, size);
  g_autoptr (QlPlayerSpec) engine =
      ql_setup_choose_engine (ql_session_get_roster (session), usual, rule, size);

  if (engine == NULL)
    return ql_player_spec_new_human ();
  /* Only the former tells of Match My Level. */
  return usual != NULL && ql_player_spec_equal (usual, engine) ? g_steal_pointer (&usual)
                                                               : g_steal_pointer (&engine);
}

GtkWidget *
ql_play_on_dialog_new (QlWorkspace *workspace)
{
  QlPlayOnDialog *self = g_object_new (QL_TYPE_PLAY_ON_DIALOG, NULL);
  QlStudy *study = ql_study_document_get_study (ql_workspace_get_study_document (workspace));
  const QlPosition *position = ql_study_get_position (study);
  QlPlayerButton *const buttons[] = { self->black_button, self->white_button };
  g_autoptr (QlPlayerSpec) human = ql_player_spec_new_human ();
  g_autoptr (QlPlayerSpec) opponent = NULL;
  g_auto (QlSetup) last = { 0 };

  ql_setup_load (&last, ql_workspace_get_settings (workspace), ql_workspace_get_roster (workspace));
  opponent = choose_opponent (ql_workspace_get_session (workspace), position);
  self->workspace = g_object_ref (workspace);
  self->study = study;
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    ql_player_button_set_game (buttons[i], ql_workspace_get_roster (workspace),
                               ql_position_get_rule (position), ql_position_get_size (position));
  seat (self, ql_position_get_turn (position), human);
  seat (self, ql_color_opponent (ql_position_get_turn (position)), opponent);
  ql_club_play_group_set_clock (self->club_play, last.clock);
  ql_club_play_group_set_opening (self->club_play, ql_position_get_rule (position),
                                  ql_opening_notes_get_rule (ql_study_get_record (study)));
  if (!check_opening (self))
    {
      ql_club_play_group_set_opening (self->club_play, ql_position_get_rule (position),
                                      QL_OPENING_FREE);
      check_opening (self);
    }
  /* A file that is opened meanwhile is another game. */
  g_signal_connect_object (study, "loaded", G_CALLBACK (ql_dialog_close), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
