/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/host/ql-registry.h"

#include <glib/gi18n-lib.h>

#include "api/host/ql-engine-info-private.h"
#include "api/host/ql-library-folder.h"

#define FLATPAK_EXTENSIONS "/app/extensions/plugins"

struct _QlRegistry
{
  GObject parent_instance;

  GListStore *infos;
  GPtrArray *removed; /* kept, so that what a lookup has given stays valid */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlRegistry,
                               ql_registry,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return QL_TYPE_ENGINE_INFO;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (QL_REGISTRY (model)->infos));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (QL_REGISTRY (model)->infos), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
ql_registry_finalize (GObject *object)
{
  g_object_unref (QL_REGISTRY (object)->infos);
  g_ptr_array_unref (QL_REGISTRY (object)->removed);

  G_OBJECT_CLASS (ql_registry_parent_class)->finalize (object);
}

static void
ql_registry_class_init (QlRegistryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_registry_finalize;
}

static void
ql_registry_init (QlRegistry *self)
{
  /* GLib's first reading of a number sets up a locale, which can change errno and so fail it. */
  g_ascii_strtoll ("0", NULL, 10);

  self->infos = g_list_store_new (QL_TYPE_ENGINE_INFO);
  self->removed = g_ptr_array_new_with_free_func (g_object_unref);
  g_signal_connect_swapped (self->infos, "items-changed", G_CALLBACK (g_list_model_items_changed),
                            self);
}

static GStrv
list_default_folders (void)
{
  g_autoptr (GStrvBuilder) folders = g_strv_builder_new ();
  const char *variable = g_getenv ("QUINLINE_PLUGIN_PATH");
  g_auto (GStrv) given = g_strsplit (variable != NULL ? variable : "", ":", -1);
  g_autofree char *user = g_build_filename (g_get_user_data_dir (), "quinline", "plugins", NULL);
  /* In a build tree, each plugin's folder is a sibling of the library's. */
  g_autofree char *bundled = ql_library_folder_find ("..", "quinline/plugins");

  g_strv_builder_addv (folders, (const char **) given);
  g_strv_builder_add (folders, user);
  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    g_strv_builder_add (folders, FLATPAK_EXTENSIONS);
  g_strv_builder_add (folders, bundled);
  return g_strv_builder_end (folders);
}

static void
add_info (QlRegistry *self, QlEngineInfo *info)
{
  if (ql_registry_lookup (self, ql_engine_info_get_id (info), NULL) == NULL)
    g_list_store_insert_sorted (self->infos, info, ql_engine_info_compare, NULL);
  g_object_unref (info);
}

/* libpeas does not tell which loader a plugin asks for, and drops one whose loader it does not
 * know. */
static gboolean
read_loader (
    QlRegistry *self, GKeyFile *keys, const char *folder, const char *module, GError **error)
{
  g_autofree char *loader = g_key_file_get_string (keys, "Plugin", "Loader", NULL);
  QlEngineInfo *info = ql_registry_lookup (self, module, NULL);

  if (loader == NULL || g_ascii_strcasecmp (loader, "C") == 0)
    return TRUE;
  if (info == NULL)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("Loader must be “C” or “python”, not “%s”"),
                 loader);
  else if (g_ascii_strncasecmp (loader, "python", strlen ("python")) == 0)
    ql_engine_info_use_python (info, folder);
  return info != NULL;
}

static gboolean
read_plugin_file (QlRegistry *self, const char *folder, const char *path, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *module = NULL;
  g_autofree char *name = NULL;

  if (g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, error))
    module = g_key_file_get_string (keys, "Plugin", "Module", error);
  if (module != NULL)
    name = g_key_file_get_string (keys, "Plugin", "Name", error);
  return name != NULL && read_loader (self, keys, folder, module, error);
}

/* libpeas drops a .plugin file that it cannot read, where its author needs to be told why. If a
 * working plugin has the file's name as its id, the broken one goes by its path. */
static void
read_plugin_files (QlRegistry *self, const char *folder, gboolean descend)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GError) error = NULL;

      if (!g_str_has_suffix (name, ".plugin"))
        {
          if (descend)
            read_plugin_files (self, path, FALSE);
        }
      else if (!read_plugin_file (self, folder, path, &error))
        {
          g_autofree char *id = g_strndup (name, strlen (name) - strlen (".plugin"));
          g_autofree char *shown =
              g_filename_display_name (ql_registry_lookup (self, id, NULL) == NULL ? id : path);

          add_info (self, ql_engine_info_new_broken (shown, error->message));
        }
    }
}

QlRegistry *
ql_registry_new (const char *const *folders)
{
  QlRegistry *self = g_object_new (QL_TYPE_REGISTRY, NULL);
  g_autoptr (PeasEngine) peas = peas_engine_new ();
  g_auto (GStrv) defaults = NULL;
  g_autoptr (GList) plugins = NULL;

  if (folders == NULL)
    folders = (const char *const *) (defaults = list_default_folders ());

  for (int i = 0; folders[i] != NULL; i++)
    if (g_file_test (folders[i], G_FILE_TEST_IS_DIR))
      peas_engine_add_search_path (peas, folders[i], NULL);

  plugins = ql_peas_list_plugins (peas);
  for (const GList *item = plugins; item != NULL; item = item->next)
    add_info (self, ql_engine_info_new (peas, item->data));
  for (int i = 0; folders[i] != NULL; i++)
    read_plugin_files (self, folders[i], TRUE);
  return self;
}

void
ql_registry_load_in_background (QlRegistry *self)
{
  for (guint i = 0; i < get_n_items (G_LIST_MODEL (self)); i++)
    {
      g_autoptr (QlEngineInfo) info = get_item (G_LIST_MODEL (self), i);

      ql_engine_info_load_in_background (info);
    }
}

QlEngineInfo *
ql_registry_lookup (QlRegistry *self, const char *id, GError **error)
{
  g_return_val_if_fail (QL_IS_REGISTRY (self) && id != NULL, NULL);

  for (guint i = 0; i < get_n_items (G_LIST_MODEL (self)); i++)
    {
      g_autoptr (QlEngineInfo) info = get_item (G_LIST_MODEL (self), i);

      if (strcmp (ql_engine_info_get_id (info), id) == 0)
        return info;
    }

  g_set_error (error, QL_ERROR, QL_ERROR_UNAVAILABLE, _ ("No engine “%s” is installed"), id);
  return NULL;
}

QlEngineInfo *
ql_registry_add_alias (QlRegistry *self,
                       const char *plugin_id,
                       const char *id,
                       const char *name,
                       const char *description)
{
  QlEngineInfo *plugin = ql_registry_lookup (self, plugin_id, NULL);
  QlEngineInfo *alias = NULL;

  g_return_val_if_fail (id != NULL && name != NULL && description != NULL, NULL);

  if (plugin != NULL && ql_registry_lookup (self, id, NULL) == NULL)
    alias = ql_engine_info_new_alias (plugin, id, name, description);
  if (alias != NULL)
    add_info (self, alias);
  return alias;
}

void
ql_registry_remove_alias (QlRegistry *self, const char *id)
{
  QlEngineInfo *alias = ql_registry_lookup (self, id, NULL);
  guint position;

  g_return_if_fail (alias != NULL && ql_engine_info_is_alias (alias));

  g_ptr_array_add (self->removed, g_object_ref (alias));
  if (g_list_store_find (self->infos, alias, &position))
    g_list_store_remove (self->infos, position);
}
