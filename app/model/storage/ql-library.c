/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-library.h"

#include <glib/gstdio.h>

#include "model/storage/ql-game-folder.h"
#include "model/storage/ql-game-table.h"

/* What a transaction has found, besides the games. */
typedef struct
{
  guint n_restorable;
  gboolean is_damaged;
  gboolean needs_retry;
  gsize key_size;
} Status;

struct _QlLibrary
{
  GObject parent_instance;

  QlStore *store;
  QlLibraryStorage *storage; /* for transactions only */
  GFileMonitor *archive_monitor;
  gboolean is_refresh_queued; /* atomic */
  GPtrArray *games;
  Status status;
};

typedef enum
{
  EDIT_REFRESH, /* never writes, since a write that fails is announced as a change too */
  EDIT_RELOAD,
  EDIT_LOAD_GAME,
  EDIT_SAVE,
  EDIT_IMPORT,
  EDIT_DELETE,
  EDIT_STAR,
  EDIT_RENAME,
  EDIT_RESTORE,
} EditKind;

/* Edits name what to change and not the result, because another process may get in first. */
typedef struct
{
  EditKind kind;
  GPtrArray *to_save;
  char *id;
  char *name;
  gboolean starred;
  QlImport *import;
  GDestroyNotify on_imported;
  gpointer user_data;

  QlLibrary *library;
  GPtrArray *games; /* after the edit */
  Status status;
} Edit;

static GParamSpec *n_restorable_property;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlLibrary,
                               ql_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
save_games (QlLibraryStorage *storage, const GPtrArray *games)
{
  for (guint i = 0; games != NULL && i < games->len; i++)
    ql_library_storage_save (storage, games->pdata[i]);
}

/* The latest games come first, so that it is they that take what room the key has. */
static void
import_games (QlLibraryStorage *storage, QlImport *import)
{
  g_autoptr (GHashTable) present = ql_library_storage_dup_games (storage);

  ql_import_drop_duplicates (import, present);
  for (guint i = import->games->len; i > 0; i--)
    {
      g_autoptr (QlSavedGame) game = import->games->pdata[i - 1];

      ql_library_storage_save (storage, game);
      import->games->pdata[i - 1] =
          ql_library_storage_lookup (storage, ql_saved_game_get_id (game));
    }
}

static void
edit_game (QlLibraryStorage *storage, const Edit *edit)
{
  g_autoptr (QlSavedGame) stored = ql_library_storage_lookup (storage, edit->id);
  g_autoptr (QlSavedGame) game = NULL;

  if (stored == NULL)
    return;
  if (edit->kind == EDIT_DELETE)
    ql_library_storage_remove (storage, edit->id);
  else if (edit->kind == EDIT_STAR)
    game = ql_saved_game_relabel (stored, ql_saved_game_get_name (stored), edit->starred);
  else if (edit->kind == EDIT_RENAME)
    game = ql_saved_game_relabel (stored, edit->name, ql_saved_game_get_starred (stored));
  if (game != NULL && game != stored)
    ql_library_storage_replace (storage, game);
}

static void
apply_edit (QlLibraryStorage *storage, Edit *edit)
{
  if (edit->id == NULL && edit->kind != EDIT_SAVE)
    ql_library_storage_read_files (storage);
  if (edit->kind == EDIT_REFRESH)
    return;

  if (edit->kind == EDIT_RELOAD)
    ql_library_storage_repair (storage);
  else if (edit->kind == EDIT_RESTORE)
    edit->to_save = ql_library_storage_list_restorable (storage);
  else if (edit->kind == EDIT_IMPORT)
    import_games (storage, edit->import);
  else if (edit->id != NULL)
    edit_game (storage, edit);
  save_games (storage, edit->to_save);
  ql_library_storage_commit (storage);
}

static void
run_edit (QlTransaction *transaction, gpointer data)
{
  Edit *edit = data;
  QlLibraryStorage *storage = edit->library->storage;
  g_autoptr (GHashTable) games = NULL;
  g_autoptr (GPtrArray) restorable = NULL;

  if (edit->kind == EDIT_REFRESH)
    g_atomic_int_set (&edit->library->is_refresh_queued, FALSE);
  else if (edit->kind == EDIT_RESTORE)
    ql_transaction_clear_damage (transaction);
  ql_library_storage_begin (storage, transaction);
  apply_edit (storage, edit);

  games = ql_library_storage_dup_games (storage);
  restorable = ql_library_storage_list_restorable (storage);
  edit->games = ql_game_table_list (games);
  edit->status = (Status){ restorable->len, ql_library_storage_is_damaged (storage),
                           ql_library_storage_needs_retry (storage),
                           ql_library_storage_get_key_size (storage) };
}

static gboolean
is_same_game (QlSavedGame *a, QlSavedGame *b)
{
  return ql_saved_game_is_archived (a) == ql_saved_game_is_archived (b) &&
         ql_saved_game_has_same_text (a, b);
}

/* Replaces the range that starts at @at and differs from @games, and returns where it ends. Both
 * lists are in one order, and equal before @at. */
static guint
replace_range (QlLibrary *self, GPtrArray *games, guint at)
{
  GPtrArray *shown = self->games;
  guint old_end = at;
  guint new_end = at;

  while (old_end < shown->len && new_end < games->len &&
         !is_same_game (shown->pdata[old_end], games->pdata[new_end]))
    if (ql_saved_game_compare (&shown->pdata[old_end], &games->pdata[new_end]) <= 0)
      old_end++;
    else
      new_end++;
  if (old_end == shown->len || new_end == games->len)
    {
      old_end = shown->len;
      new_end = games->len;
    }
  if (old_end == at && new_end == at)
    return at;

  g_ptr_array_remove_range (shown, at, old_end - at);
  for (guint i = at; i < new_end; i++)
    g_ptr_array_insert (shown, i, g_object_ref (games->pdata[i]));
  g_list_model_items_changed (G_LIST_MODEL (self), at, old_end - at, new_end - at);
  return new_end;
}

/* Announces only what differs, so that a list keeps its rows and its place. */
static void
show_games (QlLibrary *self, GPtrArray *games)
{
  for (guint at = 0; at < MAX (self->games->len, games->len); at++)
    at = replace_range (self, games, at);
}

static void
finish_edit (gpointer data)
{
  Edit *edit = data;
  g_autoptr (QlLibrary) self = edit->library;
  const gboolean offer_has_changed = self->status.n_restorable != edit->status.n_restorable ||
                                     self->status.is_damaged != edit->status.is_damaged;

  self->status = edit->status;
  show_games (self, edit->games);
  if (offer_has_changed)
    g_object_notify_by_pspec (G_OBJECT (self), n_restorable_property);
  if (edit->on_imported != NULL)
    edit->on_imported (edit->user_data);

  g_clear_pointer (&edit->to_save, g_ptr_array_unref);
  g_ptr_array_unref (edit->games);
  g_free (edit->id);
  g_free (edit->name);
  g_free (edit);
}

static void
queue_edit (QlLibrary *self, Edit edit)
{
  edit.library = g_object_ref (self);
  ql_store_queue (self->store, run_edit, finish_edit, g_memdup2 (&edit, sizeof edit));
}

/* Any number of changes share the refresh that has not yet begun. */
static void
refresh (QlLibrary *self)
{
  if (g_atomic_int_compare_and_exchange (&self->is_refresh_queued, FALSE, TRUE))
    queue_edit (self, (Edit){ EDIT_REFRESH });
}

void
ql_library_reload (QlLibrary *self)
{
  queue_edit (self, (Edit){ EDIT_RELOAD });
}

void
ql_library_retry (QlLibrary *self)
{
  if (self->status.needs_retry)
    queue_edit (self, (Edit){ EDIT_SAVE });
}

static GType
get_item_type (GListModel *model)
{
  return QL_TYPE_SAVED_GAME;
}

static guint
get_n_items (GListModel *model)
{
  return QL_LIBRARY (model)->games->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const GPtrArray *games = QL_LIBRARY (model)->games;

  return position < games->len ? g_object_ref (games->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
ql_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, QL_LIBRARY (object)->status.n_restorable);
}

static void
ql_library_finalize (GObject *object)
{
  QlLibrary *self = QL_LIBRARY (object);

  g_ptr_array_unref (self->games);
  g_clear_object (&self->archive_monitor);
  ql_library_storage_free (self->storage);
  g_object_unref (self->store);

  G_OBJECT_CLASS (ql_library_parent_class)->finalize (object);
}

static void
ql_library_class_init (QlLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ql_library_get_property;
  object_class->finalize = ql_library_finalize;
  n_restorable_property = g_param_spec_uint ("n-restorable", NULL, NULL, 0, G_MAXUINT, 0,
                                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, n_restorable_property);
}

static void
ql_library_init (QlLibrary *self)
{
  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  self->storage = ql_library_storage_new ();
}

/* Another process may change the archive without changing the key. */
static void
watch_archive (QlLibrary *self)
{
  g_autoptr (GFile) folder =
      g_file_new_build_filename (ql_store_get_folder (self->store), QL_FOLDER_ARCHIVE, NULL);

  /* GLib would poll for a folder that is missing. */
  if (g_mkdir_with_parents (g_file_peek_path (folder), 0700) == 0)
    self->archive_monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->archive_monitor != NULL)
    g_signal_connect_object (self->archive_monitor, "changed", G_CALLBACK (refresh), self,
                             G_CONNECT_SWAPPED);
}

QlLibrary *
ql_library_new (QlStore *store)
{
  QlLibrary *self = g_object_new (QL_TYPE_LIBRARY, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (ql_store_get_settings (store), "changed::" QL_KEY_LIBRARY,
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  watch_archive (self);
  ql_library_reload (self);
  return self;
}

QlLibrary *
ql_library_new_for_game (QlStore *store, const char *id)
{
  QlLibrary *self = g_object_new (QL_TYPE_LIBRARY, NULL);

  self->store = g_object_ref (store);
  if (ql_saved_game_is_id (id))
    queue_edit (self, (Edit){ EDIT_LOAD_GAME, .id = g_strdup (id) });
  return self;
}

gsize
ql_library_get_key_size (QlLibrary *self)
{
  return self->status.key_size;
}

QlSavedGame *
ql_library_lookup (QlLibrary *self, const char *id)
{
  for (guint i = 0; i < self->games->len; i++)
    if (strcmp (ql_saved_game_get_id (self->games->pdata[i]), id) == 0)
      return self->games->pdata[i];
  return NULL;
}

void
ql_library_save (QlLibrary *self, QlSavedGame *game)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();

  g_ptr_array_add (games, game);
  ql_library_save_all (self, games);
}

void
ql_library_save_all (QlLibrary *self, GPtrArray *games)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (copy, g_object_ref (games->pdata[i]));
  queue_edit (self, (Edit){ EDIT_SAVE, .to_save = copy });
}

void
ql_library_import (QlLibrary *self, QlImport *import, GDestroyNotify done, gpointer user_data)
{
  queue_edit (self,
              (Edit){ EDIT_IMPORT, .import = import, .on_imported = done, .user_data = user_data });
}

void
ql_library_delete (QlLibrary *self, const char *id)
{
  queue_edit (self, (Edit){ EDIT_DELETE, .id = g_strdup (id) });
}

void
ql_library_set_starred (QlLibrary *self, const char *id, gboolean starred)
{
  queue_edit (self, (Edit){ EDIT_STAR, .id = g_strdup (id), .starred = !!starred });
}

void
ql_library_set_name (QlLibrary *self, const char *id, const char *name)
{
  char *valid = g_strstrip (g_utf8_make_valid (name, -1));

  if (*valid == '\0')
    g_clear_pointer (&valid, g_free);
  queue_edit (self, (Edit){ EDIT_RENAME, .id = g_strdup (id), .name = valid });
}

guint
ql_library_get_n_restorable (QlLibrary *self)
{
  return self->status.n_restorable;
}

gboolean
ql_library_can_restore (QlLibrary *self)
{
  return self->status.n_restorable > 0 || self->status.is_damaged;
}

void
ql_library_restore (QlLibrary *self)
{
  queue_edit (self, (Edit){ EDIT_RESTORE });
}
