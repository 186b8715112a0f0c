/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/arena/ql-arena-page.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game-labels.h"
#include "model/storage/ql-transfer.h"
#include "records/files/ql-export.h"
#include "records/tree/ql-line.h"
#include "ui/arena/ql-arena-setup.h"
#include "ui/arena/ql-arena-view.h"
#include "ui/ql-banner.h"
#include "ui/ql-compat.h"
#include "ui/ql-toasts.h"

struct _QlArenaPage
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *back_button;
  GtkWidget *start_button;
  QlBanner *banner;
  GtkStack *pages;
  QlArenaSetup *setup;
  GtkWidget *toasts;
  QlArenaView *view;

  GtkWindow *owner;
  QlWorkspace *workspace;
  QlArena *arena;
  guint update_tick;
  gboolean has_told_error; /* the match's */
};

G_DEFINE_FINAL_TYPE (QlArenaPage, ql_arena_page, GTK_TYPE_BOX)

static char *
describe_progress (QlArena *arena)
{
  QlMatch *match = ql_arena_get_match (arena);
  const int n_played = ql_match_get_n_played (match);
  const int n_games = ql_match_get_n_games (match);
  const gboolean is_between = ql_arena_get_scene (arena)->verdict.outcome != QL_OUTCOME_NONE;

  if (ql_arena_get_state (arena) == QL_ARENA_RUNNING)
    return g_strdup_printf (_ ("Game %d of %d"), is_between ? n_played : n_played + 1, n_games);
  if (ql_arena_get_state (arena) == QL_ARENA_PAUSED)
    return g_strdup (_ ("Paused"));
  if (n_played == n_games)
    return g_strdup (_ ("The match is over"));
  return g_strdup_printf (_ ("Stopped after game %d of %d"), n_played, n_games);
}

static void
tell (QlArenaPage *self, const char *message)
{
  ql_banner_show (self->banner, message, NULL, NULL);
  ql_compat_announce (GTK_WIDGET (self), message);
}

static void
update (QlArenaPage *self)
{
  const gboolean watches = gtk_stack_get_visible_child (self->pages) == self->toasts;
  QlMatch *match = ql_arena_get_match (self->arena);
  g_autofree char *progress = watches ? describe_progress (self->arena) : NULL;

  gtk_label_set_text (self->heading, watches ? progress : _ ("New Match"));
  gtk_widget_set_visible (self->start_button, !watches);
  gtk_widget_set_visible (self->back_button, !watches && match != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "arenapage.save-all",
                                 watches && ql_match_get_n_played (match) > 0);
  if (!watches)
    return;

  ql_arena_view_update (self->view);
  if (ql_match_get_error (match) != NULL && !self->has_told_error)
    tell (self, ql_match_get_error (match)->message);
  self->has_told_error = ql_match_get_error (match) != NULL;
}

static gboolean
on_update_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QL_ARENA_PAGE (widget)->update_tick = 0;
  update (QL_ARENA_PAGE (widget));
  return G_SOURCE_REMOVE;
}

/* Quick engines make many moves in one frame. */
static void
queue_update (QlArenaPage *self)
{
  if (self->update_tick == 0)
    self->update_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), on_update_tick, NULL, NULL);
}

static void
show_page (QlArenaPage *self, gpointer page)
{
  ql_banner_hide (self->banner);
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_stack_set_visible_child (self->pages, page);
  update (self);
  if (page == self->setup)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), self->start_button);
}

static void
on_start (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlArenaPage *self = QL_ARENA_PAGE (widget);
  g_autoptr (GError) error = NULL;

  self->has_told_error = FALSE;
  if (!ql_arena_setup_start (self->setup, self->arena, &error))
    {
      tell (self, error->message);
      return;
    }
  g_signal_connect_object (ql_arena_get_match (self->arena), "warning", G_CALLBACK (tell), self,
                           G_CONNECT_SWAPPED);
  show_page (self, self->toasts);
}

static void
on_set_up (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_page (QL_ARENA_PAGE (widget), QL_ARENA_PAGE (widget)->setup);
}

static void
on_watch (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (ql_arena_get_match (QL_ARENA_PAGE (widget)->arena) != NULL)
    show_page (QL_ARENA_PAGE (widget), QL_ARENA_PAGE (widget)->toasts);
}

static void
on_dismiss (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_banner_hide (QL_ARENA_PAGE (widget)->banner);
}

static QlSavedGame *
find_game (QlArenaPage *self, GVariant *id)
{
  GListModel *games = ql_arena_get_games (self->arena);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (games, i);

      if (g_str_equal (ql_saved_game_get_id (game), g_variant_get_string (id, NULL)))
        return g_steal_pointer (&game);
    }
  return NULL;
}

static void
on_open (GtkWidget *widget, const char *name, GVariant *id)
{
  QlArenaPage *self = QL_ARENA_PAGE (widget);
  g_autoptr (QlSavedGame) game = find_game (self, id);

  if (game == NULL)
    return;
  ql_study_document_open_game (ql_workspace_get_study_document (self->workspace), game,
                               QL_LINE_END);
  gtk_widget_activate_action (GTK_WIDGET (self->owner), "win.show-study", NULL);
  gtk_window_present (self->owner);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QlArenaPage) self = user_data;
  g_autoptr (GError) error = NULL;
  const guint n = ql_transfer_export_finish (result, &error);
  g_autofree char *message =
      error != NULL ? g_strdup_printf (_ ("Not saved: %s"), error->message)
                    : g_strdup_printf (ngettext ("%u game saved", "%u games saved", n), n);

  g_application_release (g_application_get_default ());
  if (self->arena == NULL)
    return;
  if (error != NULL)
    tell (self, message);
  else
    ql_toasts_show (GTK_WIDGET (self->view), message, NULL, NULL);
}

static void
on_file_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);
  g_autoptr (GPtrArray) games = user_data;

  if (files == NULL)
    return;
  /* Quitting does not cut the writing short. */
  g_application_hold (g_application_get_default ());
  ql_transfer_export_async (games, files->pdata[0], NULL, on_saved, g_object_ref (window));
}

/* With no @id, all games. */
static void
on_save (GtkWidget *widget, const char *name, GVariant *id)
{
  QlArenaPage *self = QL_ARENA_PAGE (widget);
  g_autoptr (QlSavedGame) game = id != NULL ? find_game (self, id) : NULL;
  GListModel *all = ql_arena_get_games (self->arena);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *title = game != NULL ? ql_saved_game_dup_title (game) : g_strdup (_ ("Arena"));
  g_autofree char *file_name = ql_export_suggest_name (title, QL_EXPORT_SGF);

  if (game != NULL)
    g_ptr_array_add (games, g_object_ref (game));
  for (guint i = 0; id == NULL && i < g_list_model_get_n_items (all); i++)
    g_ptr_array_add (games, g_list_model_get_item (all, i));
  if (games->len > 0)
    ql_compat_choose_files_async (widget,
                                  &(QlFileRequest){ QL_CHOOSE_TO_SAVE, _ ("Save As"), file_name },
                                  on_file_chosen, g_ptr_array_ref (games));
}

static void
ql_arena_page_dispose (GObject *object)
{
  QlArenaPage *self = QL_ARENA_PAGE (object);

  if (self->arena != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->arena, self);
      ql_arena_stop (self->arena);
    }
  g_clear_object (&self->arena);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (ql_arena_page_parent_class)->dispose (object);
}

static void
ql_arena_page_class_init (QlArenaPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_arena_page_dispose;

  g_type_ensure (QL_TYPE_ARENA_SETUP);
  g_type_ensure (QL_TYPE_ARENA_VIEW);
  g_type_ensure (QL_TYPE_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/arena/ql-arena-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlArenaPage, heading);
  gtk_widget_class_bind_template_child (widget_class, QlArenaPage, back_button);
  gtk_widget_class_bind_template_child (widget_class, QlArenaPage, start_button);
  gtk_widget_class_bind_template_child (widget_class, QlArenaPage, banner);
  gtk_widget_class_bind_template_child (widget_class, QlArenaPage, pages);
  gtk_widget_class_bind_template_child (widget_class, QlArenaPage, setup);
  gtk_widget_class_bind_template_child (widget_class, QlArenaPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, QlArenaPage, view);

  gtk_widget_class_install_action (widget_class, "arenapage.dismiss", NULL, on_dismiss);
  gtk_widget_class_install_action (widget_class, "arenapage.open", "s", on_open);
  gtk_widget_class_install_action (widget_class, "arenapage.save", "s", on_save);
  gtk_widget_class_install_action (widget_class, "arenapage.save-all", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "arenapage.set-up", NULL, on_set_up);
  gtk_widget_class_install_action (widget_class, "arenapage.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "arenapage.watch", NULL, on_watch);
}

static void
ql_arena_page_init (QlArenaPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_banner_set_dismiss_action (self->banner, "arenapage.dismiss");
}

void
ql_arena_page_bind (QlArenaPage *self, GtkWindow *owner, QlWorkspace *workspace)
{
  self->owner = owner;
  self->workspace = g_object_ref (workspace);
  self->arena = ql_arena_new (ql_workspace_get_roster (workspace));
  ql_arena_setup_bind (self->setup, ql_workspace_get_roster (workspace));
  ql_arena_view_bind (self->view, self->arena, ql_workspace_get_settings (workspace));
  g_signal_connect_swapped (self->arena, "changed", G_CALLBACK (queue_update), self);
  show_page (self, self->setup);
}

void
ql_arena_page_pause (QlArenaPage *self)
{
  ql_arena_set_paused (self->arena, TRUE);
}
