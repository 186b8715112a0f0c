/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-open-actions.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/study/ql-game-file.h"
#include "records/files/ql-missing-rule.h"
#include "records/tree/ql-line.h"
#include "ui/ql-compat.h"
#include "ui/ql-file-filters.h"
#include "ui/ql-toasts.h"
#include "ui/study/ql-collection-dialog.h"
#include "ui/study/ql-recent-files.h"

#define KEY "ql-open-actions"

/* It lives as long as the banner. */
typedef struct
{
  QlBanner *banner;
  GMenu *recent_menu;
  AdwViewStack *pages;
  QlSession *session;
  QlStudyDocument *document;
  GSimpleActionGroup *actions;

  GCancellable *reading;  /* of what was last asked for */
  QlGameFile *damaged;    /* whose undamaged part is on offer */
  QlGameFile *collection; /* the last file of several games */
  QlRule other_rule;      /* on offer for a game that names none */
} OpenActions;

static OpenActions *
get_actions (gpointer banner)
{
  return g_object_get_data (banner, KEY);
}

static void
offer_other_games (OpenActions *self, gboolean offered)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "other-game");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), offered);
}

/* The board in view. Away from the Study page, that is the board of the game being played. */
static QlPosition *
get_present_board (OpenActions *self)
{
  if (g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), "study") == 0)
    return ql_study_get_position (ql_study_document_get_study (self->document));
  return ql_session_get_position (self->session);
}

static void
offer_other_rule (OpenActions *self)
{
  const QlRecord *record = ql_study_get_record (ql_study_document_get_study (self->document));
  const QlRule rule = ql_record_get_rule (record);
  g_autofree char *message = ql_missing_rule_describe (record, ql_label_rule (rule));

  self->other_rule = rule == QL_RULE_FREESTYLE ? QL_RULE_RENJU : QL_RULE_FREESTYLE;
  ql_banner_show (self->banner, message,
                  rule == QL_RULE_FREESTYLE ? _ ("_Use Renju") : _ ("_Use Freestyle"),
                  "open.other-rule");
  ql_compat_announce (GTK_WIDGET (self->banner), message);
}

static void
on_other_rule (GSimpleAction *action, GVariant *parameter, gpointer banner)
{
  OpenActions *self = get_actions (banner);

  ql_study_set_rule (ql_study_document_get_study (self->document), self->other_rule);
}

/* It is about one study, and is in the way on any other page. */
static void
withdraw_other_rule (QlBanner *banner)
{
  if (gtk_widget_get_root (GTK_WIDGET (banner)) != NULL &&
      ql_banner_is_offering (banner, "open.other-rule"))
    ql_banner_hide (banner);
}

static void
open_record (OpenActions *self, QlRecord *record, const char *name, const QlFileOrigin *origin)
{
  const gboolean lacks_rule = ql_missing_rule_check (record);

  if (lacks_rule)
    ql_missing_rule_assume (record, get_present_board (self));
  ql_study_document_open_file (self->document, record, name, origin);
  gtk_widget_activate_action (GTK_WIDGET (self->banner), "win.show-study", NULL);
  if (lacks_rule)
    offer_other_rule (self);
}

static void
on_game_chosen (QlBanner *banner, const QlRecord *record, guint index)
{
  OpenActions *self = get_actions (banner);
  const QlGameFile *file = self->collection;
  QlFileOrigin origin = { 0 };
  g_autofree char *name = NULL;

  /* Another file may have been opened while the list was on show. */
  if (file != NULL && file->name != NULL && index < file->records->len &&
      file->records->pdata[index] == record)
    {
      /* A name of its own, so that Save As does not suggest replacing the collection. */
      name = g_strdup_printf ("%s (%u)", file->name, index + 1);
      origin = (QlFileOrigin){ file->origin.uri, file->origin.checksum, index };
    }
  open_record (self, ql_record_copy (record), name, &origin);
}

static void
choose_game (OpenActions *self)
{
  GtkWidget *dialog = ql_collection_dialog_new (self->collection->records, self->collection->name);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (on_game_chosen), self->banner,
                           G_CONNECT_SWAPPED);
  ql_dialog_present (dialog, self->banner);
}

/* Takes @file. */
static void
take_file (OpenActions *self, QlGameFile *file)
{
  const gboolean several = file->records->len > 1;

  if (file->origin.uri != NULL)
    ql_recent_files_add (file->origin.uri);
  g_clear_pointer (&self->collection, ql_game_file_free);
  offer_other_games (self, several);
  if (several)
    {
      self->collection = file;
      choose_game (self);
      return;
    }
  open_record (self, g_ptr_array_steal_index (file->records, 0), file->name, &file->origin);
  ql_game_file_free (file);
}

static char *
describe_offer (const QlGameFile *file)
{
  g_autoptr (GArray) moves = NULL;

  if (file->records == NULL)
    return NULL;
  moves = ql_line_list_moves (file->records->pdata[0]);
  if (file->records->len > 1 || moves->len == 0)
    /* Translators: a button, for a damaged file. */
    return g_strdup (_ ("_Open the Undamaged Part"));
  /* Translators: a button, for a damaged file. */
  return g_strdup_printf (_ ("_Open up to Move %u"), moves->len);
}

static void
tell_problem (OpenActions *self, const char *problem, const char *offer)
{
  ql_banner_show (self->banner, problem, offer, offer != NULL ? "open.salvage" : NULL);
  ql_compat_announce (GTK_WIDGET (self->banner), problem);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  OpenActions *self = data;
  QlGameFile *file = ql_game_file_finish (result);

  /* After a cancellation, the window may be gone. */
  if (file != NULL && (file->problem == NULL || file->has_skipped))
    {
      g_autofree char *notice = g_strdup (file->problem);

      take_file (self, file);
      if (notice != NULL)
        tell_problem (self, notice, NULL);
    }
  else if (file != NULL)
    {
      g_autofree char *offer = describe_offer (file);

      self->damaged = file;
      tell_problem (self, file->problem, offer);
    }
}

static void
withdraw_offer (OpenActions *self)
{
  g_clear_pointer (&self->damaged, ql_game_file_free);
  ql_banner_hide (self->banner);
}

static GCancellable *
start_reading (OpenActions *self)
{
  withdraw_offer (self);
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  return self->reading = g_cancellable_new ();
}

static gboolean
open_value (OpenActions *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    ql_game_file_parse_async (g_value_get_string (value), start_reading (self), on_read, self);
  else if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) && g_value_get_boxed (value) != NULL)
    {
      g_autoptr (GSList) list = gdk_file_list_get_files (g_value_get_boxed (value));

      ql_open_actions_open_files (
          self->banner, (GFile *[]){ list->data, list->next != NULL ? list->next->data : NULL },
          list->next != NULL ? 2 : 1);
    }
  else
    return FALSE;
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (QlBanner) banner = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (banner)) != NULL &&
      (value == NULL || !open_value (get_actions (banner), value)))
    tell_problem (get_actions (banner), _ ("The clipboard holds neither text nor a file"), NULL);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer banner)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (banner);
  const gboolean holds_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, holds_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (banner));
}

static void
on_file_chosen (GObject *banner, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);

  if (files != NULL)
    ql_open_actions_open_files (QL_BANNER (banner), (GFile **) files->pdata, 1);
}

static void
on_choose (GSimpleAction *action, GVariant *parameter, gpointer banner)
{
  g_autoptr (GListModel) filters = ql_file_filters_new_for_reading ();

  ql_compat_choose_files_async (banner,
                                &(QlFileRequest){ QL_CHOOSE_ONE, _ ("Open a Game"), NULL, filters },
                                on_file_chosen, NULL);
}

static void
on_recent (GSimpleAction *action, GVariant *uri, gpointer banner)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ql_open_actions_open_files (banner, &file, 1);
}

static void
on_show_recent (GSimpleAction *action, GVariant *shown, gpointer banner)
{
  if (g_variant_get_boolean (shown))
    ql_recent_files_fill_menu (get_actions (banner)->recent_menu, "open.recent");
  g_simple_action_set_state (action, shown);
}

/* The file is read again, since a game in it may have been saved meanwhile. */
static void
on_other_game (GSimpleAction *action, GVariant *parameter, gpointer banner)
{
  OpenActions *self = get_actions (banner);
  const char *uri = self->collection->origin.uri;
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;

  if (file != NULL && self->collection->problem == NULL)
    ql_open_actions_open_files (banner, &file, 1);
  else
    choose_game (self);
}

static void
on_salvage (GSimpleAction *action, GVariant *parameter, gpointer banner)
{
  OpenActions *self = get_actions (banner);

  ql_banner_hide (banner);
  if (self->damaged != NULL && self->damaged->records != NULL)
    take_file (self, g_steal_pointer (&self->damaged));
}

static void
on_dismiss (GSimpleAction *action, GVariant *parameter, gpointer banner)
{
  withdraw_offer (get_actions (banner));
}

static void
free_actions (gpointer data)
{
  g_autofree OpenActions *self = data;

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_object_unref (self->recent_menu);
  g_object_unref (self->session);
  g_object_unref (self->document);
  g_object_unref (self->actions);
  g_clear_pointer (&self->damaged, ql_game_file_free);
  g_clear_pointer (&self->collection, ql_game_file_free);
}

void
ql_open_actions_add (QlBanner *banner,
                     GMenu *recent_menu,
                     AdwViewStack *pages,
                     QlWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { "choose", on_choose },         { "dismiss", on_dismiss },
    { "other-game", on_other_game }, { "other-rule", on_other_rule },
    { "paste", on_paste },           { "recent", on_recent, "s" },
    { "salvage", on_salvage },       { "show-recent", NULL, NULL, "false", on_show_recent },
  };
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (banner)));
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  QlStudyDocument *document = ql_workspace_get_study_document (workspace);
  OpenActions *self = g_new (OpenActions, 1);

  *self = (OpenActions){ banner,
                         g_object_ref (recent_menu),
                         pages,
                         g_object_ref (ql_workspace_get_session (workspace)),
                         g_object_ref (document),
                         g_simple_action_group_new () };
  g_object_set_data_full (G_OBJECT (banner), KEY, self, free_actions);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   banner);
  offer_other_games (self, FALSE);
  gtk_widget_insert_action_group (window, "open", G_ACTION_GROUP (self->actions));
  ql_banner_set_dismiss_action (banner, "open.dismiss");
  g_signal_connect_object (pages, "notify::visible-child", G_CALLBACK (withdraw_other_rule), banner,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ql_study_document_get_study (document), "loaded",
                           G_CALLBACK (withdraw_other_rule), banner, G_CONNECT_SWAPPED);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
}

void
ql_open_actions_open_files (QlBanner *banner, GFile *const *files, int n_files)
{
  OpenActions *self = get_actions (banner);

  g_return_if_fail (n_files > 0);

  ql_game_file_load_async (files[0], start_reading (self), on_read, self);
  if (n_files > 1)
    ql_toasts_show (GTK_WIDGET (self->pages),
                    _ ("Only the first file is opened: the board holds one game"), NULL, NULL);
}
