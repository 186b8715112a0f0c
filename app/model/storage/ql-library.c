/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-library.h"

#include <glib/gi18n.h>

#include "model/storage/ql-library-transaction.h"

struct _QlLibrary
{
  GObject parent_instance;

  QlStore *store;
  GPtrArray *games;
  GHashTable *unsaved; /* for transactions only: see ql_library_transaction_open() */
  guint n_restorable;
  gboolean is_damaged;
};

typedef enum
{
  EDIT_RELOAD,
  EDIT_SAVE,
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

  QlLibrary *library;
  GPtrArray *games; /* as last seen; after the work, as they now are */
  guint n_restorable;
  gboolean is_damaged;
} Edit;

static GParamSpec *n_restorable_property;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlLibrary,
                               ql_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
save_games (QlLibraryTransaction *shelf, GPtrArray *games)
{
  for (guint i = 0; i < games->len; i++)
    {
      QlSavedGame *game = games->pdata[i];
      QlSavedGame *stored = ql_library_transaction_lookup (shelf, ql_saved_game_get_id (game));
      g_autoptr (QlSavedGame) relabeled = NULL;

      if (stored == NULL)
        ql_library_transaction_put (shelf, game);
      else if (ql_saved_game_is_newer (game, stored))
        {
          relabeled = ql_saved_game_relabel (game, ql_saved_game_get_name (stored),
                                             ql_saved_game_get_starred (stored));
          ql_library_transaction_put (shelf, relabeled);
        }
    }
}

static void
relabel_game (QlLibraryTransaction *shelf, const Edit *edit)
{
  QlSavedGame *stored = ql_library_transaction_lookup (shelf, edit->id);
  g_autoptr (QlSavedGame) game = NULL;

  if (stored == NULL)
    return;
  if (edit->kind == EDIT_STAR)
    game = ql_saved_game_relabel (stored, ql_saved_game_get_name (stored), edit->starred);
  else
    game = ql_saved_game_relabel (stored, edit->name, ql_saved_game_get_starred (stored));
  ql_library_transaction_put (shelf, game);
}

static void
run_edit (QlTransaction *transaction, gpointer data)
{
  Edit *edit = data;
  g_autoptr (GPtrArray) known = g_steal_pointer (&edit->games);
  g_autoptr (QlLibraryTransaction) shelf = NULL;
  g_autoptr (GPtrArray) restorable = NULL;

  if (edit->kind == EDIT_RESTORE)
    ql_transaction_clear_damage (transaction);
  shelf = ql_library_transaction_open (transaction, known, edit->library->unsaved);
  if (edit->kind == EDIT_RESTORE)
    edit->to_save = ql_library_transaction_reconcile (shelf);

  if (edit->to_save != NULL)
    save_games (shelf, edit->to_save);
  else if (edit->kind == EDIT_DELETE)
    ql_library_transaction_remove (shelf, edit->id);
  else if (edit->kind != EDIT_RELOAD)
    relabel_game (shelf, edit);

  edit->games = ql_library_transaction_commit (shelf);
  restorable = ql_library_transaction_reconcile (shelf);
  edit->n_restorable = restorable->len;
  edit->is_damaged = ql_transaction_is_damaged (transaction, QL_KEY_CURRENT_GAME) ||
                     ql_transaction_is_damaged (transaction, QL_KEY_LIBRARY);
}

static gboolean
is_same_game (QlSavedGame *a, QlSavedGame *b)
{
  return a == b || strcmp (ql_saved_game_get_sgf (a), ql_saved_game_get_sgf (b)) == 0;
}

/* Replaces the stretch that starts at @at and differs from @games, and returns where it ends. Both
 * lists are in one order, and equal before @at. */
static guint
show_stretch (QlLibrary *self, GPtrArray *games, guint at)
{
  GPtrArray *shown = self->games;
  guint old = at;
  guint new = at;

  while (old < shown->len && new < games->len &&
         !is_same_game (shown->pdata[old], games->pdata[new]))
    if (ql_saved_game_compare (&shown->pdata[old], &games->pdata[new]) <= 0)
      old++;
    else
      new ++;
  if (old == shown->len || new == games->len)
    {
      old = shown->len;
      new = games->len;
    }
  if (old == at && new == at)
    return at;

  g_ptr_array_remove_range (shown, at, old - at);
  for (guint i = at; i < new; i++)
    g_ptr_array_insert (shown, i, g_object_ref (games->pdata[i]));
  g_list_model_items_changed (G_LIST_MODEL (self), at, old - at, new - at);
  return new;
}

/* Announces only what differs, so that a list keeps its rows and its place. */
static void
show_games (QlLibrary *self, GPtrArray *games)
{
  for (guint at = 0; at < MAX (self->games->len, games->len); at++)
    at = show_stretch (self, games, at);
}

static void
finish_edit (gpointer data)
{
  Edit *edit = data;
  g_autoptr (QlLibrary) self = edit->library;

  show_games (self, edit->games);
  if (self->n_restorable != edit->n_restorable || self->is_damaged != edit->is_damaged)
    {
      self->n_restorable = edit->n_restorable;
      self->is_damaged = edit->is_damaged;
      g_object_notify_by_pspec (G_OBJECT (self), n_restorable_property);
    }

  g_clear_pointer (&edit->to_save, g_ptr_array_unref);
  g_ptr_array_unref (edit->games);
  g_free (edit->id);
  g_free (edit->name);
  g_free (edit);
}

static gpointer
copy_game (gconstpointer game, gpointer data)
{
  return g_object_ref ((gpointer) game);
}

static void
queue_edit (QlLibrary *self, Edit edit)
{
  edit.library = g_object_ref (self);
  edit.games = g_ptr_array_copy (self->games, copy_game, NULL);
  ql_store_queue (self->store, run_edit, finish_edit, g_memdup2 (&edit, sizeof edit));
}

void
ql_library_reload (QlLibrary *self)
{
  queue_edit (self, (Edit){ EDIT_RELOAD });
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
  g_value_set_uint (value, QL_LIBRARY (object)->n_restorable);
}

static void
ql_library_finalize (GObject *object)
{
  QlLibrary *self = QL_LIBRARY (object);

  g_ptr_array_unref (self->games);
  g_hash_table_unref (self->unsaved);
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
  self->unsaved = ql_game_table_new ();
}

QlLibrary *
ql_library_new (QlStore *store)
{
  QlLibrary *self = g_object_new (QL_TYPE_LIBRARY, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (ql_store_get_settings (store), "changed::" QL_KEY_LIBRARY,
                           G_CALLBACK (ql_library_reload), self, G_CONNECT_SWAPPED);
  ql_library_reload (self);
  return self;
}

QlSavedGame *
ql_library_lookup (QlLibrary *self, const char *id)
{
  for (guint i = 0; i < self->games->len; i++)
    if (strcmp (ql_saved_game_get_id (self->games->pdata[i]), id) == 0)
      return self->games->pdata[i];
  return NULL;
}

gboolean
ql_library_check_size (QlSavedGame *game, GError **error)
{
  if (strlen (ql_saved_game_get_sgf (game)) <= (gsize) QL_LIBRARY_MAX_GAME_KIB * 1024)
    return TRUE;
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("A game in the library may be at most %d KiB"),
               QL_LIBRARY_MAX_GAME_KIB);
  return FALSE;
}

void
ql_library_save (QlLibrary *self, QlSavedGame *game)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (games, g_object_ref (game));
  ql_library_save_all (self, games);
}

void
ql_library_save_all (QlLibrary *self, GPtrArray *games)
{
  queue_edit (self, (Edit){ EDIT_SAVE, .to_save = g_ptr_array_ref (games) });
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
  return self->n_restorable;
}

gboolean
ql_library_can_restore (QlLibrary *self)
{
  return self->n_restorable > 0 || self->is_damaged;
}

void
ql_library_restore (QlLibrary *self)
{
  queue_edit (self, (Edit){ EDIT_RESTORE });
}
