/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-opener.h"

#include <glib/gi18n.h>

#include "model/storage/ql-game-file.h"
#include "records/tree/ql-line.h"
#include "ui/ql-banner.h"
#include "ui/ql-compat.h"
#include "ui/ql-file-filters.h"
#include "ui/study/ql-collection-dialog.h"

struct _QlOpener
{
  AdwBin parent_instance;

  QlBanner *banner;
  GSimpleActionGroup *actions;

  QlStudyKeeper *keeper;
  GCancellable *reading;  /* of what was last asked for */
  QlGameFile *damaged;    /* whose sound part is on offer */
  QlGameFile *collection; /* the last file of several games */
};

G_DEFINE_FINAL_TYPE (QlOpener, ql_opener, ADW_TYPE_BIN)

static void
open_record (QlOpener *self, QlRecord *record, const char *name)
{
  ql_study_keeper_open (self->keeper, record, name, FALSE);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-study", NULL);
}

static void
on_game_chosen (QlOpener *self, const QlRecord *record, guint index)
{
  const char *file = self->collection != NULL ? self->collection->name : NULL;
  /* A name of its own, so that saving the game does not suggest replacing the collection. */
  g_autofree char *name = file != NULL ? g_strdup_printf ("%s (%u)", file, index + 1) : NULL;

  open_record (self, ql_record_copy (record), name);
}

static void
choose_game (QlOpener *self)
{
  GtkWindow *dialog = ql_collection_dialog_new (self->collection->records, self->collection->name);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (on_game_chosen), self, G_CONNECT_SWAPPED);
  ql_compat_present_dialog (dialog, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

/* Takes @file. */
static void
take_file (QlOpener *self, QlGameFile *file)
{
  const gboolean several = file->records->len > 1;

  g_clear_pointer (&self->collection, ql_game_file_free);
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "other-game")),
      several);
  if (several)
    {
      self->collection = file;
      choose_game (self);
      return;
    }
  open_record (self, g_ptr_array_steal_index (file->records, 0), file->name);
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
tell_problem (QlOpener *self, const char *problem, const char *offer)
{
  ql_banner_show (self->banner, problem, offer, offer != NULL ? "open.salvage" : NULL);
  ql_compat_announce (GTK_WIDGET (self), problem);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer self)
{
  QlGameFile *file = ql_game_file_finish (result);

  /* After a cancellation, the window may be gone. */
  if (file != NULL && file->problem == NULL)
    take_file (self, file);
  else if (file != NULL)
    {
      g_autofree char *offer = describe_offer (file);

      QL_OPENER (self)->damaged = file;
      tell_problem (self, file->problem, offer);
    }
}

static void
withdraw_offer (QlOpener *self)
{
  g_clear_pointer (&self->damaged, ql_game_file_free);
  ql_banner_hide (self->banner);
}

static GCancellable *
start_reading (QlOpener *self)
{
  withdraw_offer (self);
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  return self->reading = g_cancellable_new ();
}

static gboolean
open_value (QlOpener *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    ql_game_file_parse_async (g_value_get_string (value), start_reading (self), on_read, self);
  else if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) && g_value_get_boxed (value) != NULL)
    {
      g_autoptr (GSList) list = gdk_file_list_get_files (g_value_get_boxed (value));

      ql_opener_open_files (self,
                            (GFile *[]){ list->data, list->next != NULL ? list->next->data : NULL },
                            list->next != NULL ? 2 : 1);
    }
  else
    return FALSE;
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (QlOpener) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL &&
      (value == NULL || !open_value (self, value)))
    tell_problem (self, _ ("The clipboard holds neither text nor a file"), NULL);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  const gboolean holds_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, holds_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (self));
}

static void
on_file_chosen (GObject *self, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);

  if (files != NULL)
    ql_opener_open_files (QL_OPENER (self), (GFile **) files->pdata, 1);
}

static void
on_choose (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GListModel) filters = ql_file_filters_new_for_reading ();

  ql_compat_choose_files_async (self,
                                &(QlFileRequest){ QL_CHOOSE_ONE, _ ("Open a Game"), NULL, filters },
                                on_file_chosen, NULL);
}

static void
on_other_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_game (self);
}

static void
on_salvage (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QlOpener *self = data;

  ql_banner_hide (self->banner);
  if (self->damaged != NULL && self->damaged->records != NULL)
    take_file (self, g_steal_pointer (&self->damaged));
}

static void
on_dismiss (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  withdraw_offer (self);
}

static void
ql_opener_dispose (GObject *object)
{
  QlOpener *self = QL_OPENER (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_object (&self->keeper);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->damaged, ql_game_file_free);
  g_clear_pointer (&self->collection, ql_game_file_free);

  G_OBJECT_CLASS (ql_opener_parent_class)->dispose (object);
}

static void
ql_opener_class_init (QlOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_opener_dispose;
}

static void
ql_opener_init (QlOpener *self)
{
  static const GActionEntry entries[] = {
    { "choose", on_choose }, { "dismiss", on_dismiss }, { "other-game", on_other_game },
    { "paste", on_paste },   { "salvage", on_salvage },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  self->actions = G_SIMPLE_ACTION_GROUP (actions);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "other-game")),
                               FALSE);
  self->banner = g_object_new (QL_TYPE_BANNER, NULL);
  ql_banner_set_dismiss_action (self->banner, "open.dismiss");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->banner));
}

void
ql_opener_bind (QlOpener *self, QlStudyKeeper *keeper)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  self->keeper = g_object_ref (keeper);
  gtk_widget_insert_action_group (window, "open", G_ACTION_GROUP (self->actions));
  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_object (target, "drop", G_CALLBACK (open_value), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
}

void
ql_opener_open_files (QlOpener *self, GFile *const *files, int n_files)
{
  g_return_if_fail (QL_IS_OPENER (self));
  g_return_if_fail (n_files > 0);

  ql_game_file_load_async (files[0], start_reading (self), on_read, self);
  if (n_files > 1)
    tell_problem (self, _ ("Only the first file is opened: the board holds one game"), NULL);
}
