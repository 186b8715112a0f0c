/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/host/ql-engine-info-private.h"

#include <glib/gi18n-lib.h>

#include "api/host/ql-module-check.h"
#include "api/host/ql-python-plugin.h"

#define MAX_LEVELS 100
#define MAX_RATING 9999
#define LAST_IN_ORDER 1000

struct _QlEngineInfo
{
  GObject parent_instance;

  PeasEngine *peas;
  PeasPluginInfo *plugin; /* owned by peas; NULL if the .plugin file is unreadable */
  char *id;
  char *alias_name; /* NULL for the plugin itself */
  char *alias_description;
  char *unavailable_reason;
  gboolean loaded;
  QlPythonPlugin *python; /* NULL for a plugin in C */
  gboolean loads_in_background;

  guint rules; /* a bit for each QlRule */
  int min_size;
  int max_size;
  int n_levels;
  int default_level;
  int ratings[MAX_LEVELS]; /* 0 where not stated */
  int sort_order;
  GKeyFile *keys; /* the whole .plugin file; NULL until it is needed */
};

G_DEFINE_FINAL_TYPE (QlEngineInfo, ql_engine_info, G_TYPE_OBJECT)

static void
ql_engine_info_finalize (GObject *object)
{
  QlEngineInfo *self = QL_ENGINE_INFO (object);

  g_clear_object (&self->peas);
  g_clear_pointer (&self->python, ql_python_plugin_unref);
  g_free (self->id);
  g_free (self->alias_name);
  g_free (self->alias_description);
  g_free (self->unavailable_reason);
  g_clear_pointer (&self->keys, g_key_file_unref);

  G_OBJECT_CLASS (ql_engine_info_parent_class)->finalize (object);
}

static void
ql_engine_info_class_init (QlEngineInfoClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_engine_info_finalize;
}

static void
ql_engine_info_init (QlEngineInfo *self)
{
  /* These defaults are a promise: they stay when a rule or a size is added. */
  self->rules = (2U << QL_RULE_CARO_EXACT) - 1;
  self->min_size = 5;
  self->max_size = 22;
  self->n_levels = 1;
  self->default_level = 1;
  self->sort_order = LAST_IN_ORDER;
}

/* The first reason is the one to tell: later ones tend to follow from it. */
G_GNUC_PRINTF (2, 3)
static void
mark_unavailable (QlEngineInfo *self, const char *format, ...)
{
  va_list args;

  if (self->unavailable_reason != NULL)
    return;
  va_start (args, format);
  self->unavailable_reason = g_strdup_vprintf (format, args);
  va_end (args);
}

/* Reads the key X-@key into @number, which stays as it is if the key is absent. */
static void
read_number (QlEngineInfo *self, const char *key, int min, int max, int *number)
{
  g_autofree char *text = g_strdup (peas_plugin_info_get_external_data (self->plugin, key));
  gint64 value;

  if (text == NULL)
    return;
  if (g_ascii_string_to_signed (g_strstrip (text), 10, min, max, &value, NULL))
    *number = value;
  else
    mark_unavailable (self, _ ("X-%s in its .plugin file must be from %d to %d, not “%s”"), key,
                      min, max, text);
}

/* Skips names that it does not know: they may be rules of a later release. */
static void
read_rules (QlEngineInfo *self)
{
  const char *text = peas_plugin_info_get_external_data (self->plugin, "Rules");
  g_auto (GStrv) names = NULL;
  QlRule rule;

  if (text == NULL)
    return;
  names = g_strsplit_set (text, ";, \t", -1);
  self->rules = 0;
  for (int i = 0; names[i] != NULL; i++)
    if (ql_rule_from_string (names[i], &rule, NULL))
      self->rules |= 1U << rule;
  if (self->rules == 0)
    mark_unavailable (self, _ ("X-Rules in its .plugin file names no known rule: “%s”"), text);
}

static void
read_ratings (QlEngineInfo *self)
{
  const char *text = peas_plugin_info_get_external_data (self->plugin, "Ratings");
  g_auto (GStrv) entries = g_strsplit (text != NULL ? text : "", ";", -1);

  for (int i = 0; entries[i] != NULL; i++)
    {
      gint64 rating;

      if (*g_strstrip (entries[i]) == '\0')
        continue;
      if (i < self->n_levels &&
          g_ascii_string_to_signed (entries[i], 10, 1, MAX_RATING, &rating, NULL))
        self->ratings[i] = rating;
      else
        mark_unavailable (self,
                          _ ("X-Ratings in its .plugin file may hold one number from 1 to %d for "
                             "each level, not “%s”"),
                          MAX_RATING, text);
    }
}

static void
check_api_version (QlEngineInfo *self)
{
  int version = -1;

  read_number (self, "Api-Version", 0, G_MAXINT, &version);
  if (version < 0)
    mark_unavailable (self, _ ("Its .plugin file has no X-Api-Version"));
  else if (version != QL_API_VERSION)
    mark_unavailable (self,
                      _ ("It was made for version %d of the plugin API, and this is version %d"),
                      version, QL_API_VERSION);
}

/* An id goes into settings paths, game records and the command line. */
static gboolean
is_valid_id (const char *id)
{
  return g_regex_match_simple ("^[A-Za-z0-9_-]+$", id, G_REGEX_DOLLAR_ENDONLY, 0);
}

QlEngineInfo *
ql_engine_info_new (PeasEngine *peas, PeasPluginInfo *plugin)
{
  QlEngineInfo *self = g_object_new (QL_TYPE_ENGINE_INFO, NULL);

  self->peas = g_object_ref (peas);
  self->plugin = plugin;
  self->id = g_strdup (peas_plugin_info_get_module_name (plugin));

  check_api_version (self);
  if (!is_valid_id (self->id))
    mark_unavailable (self,
                      _ ("Module in its .plugin file may hold only letters, digits, - and _"));
  read_rules (self);
  read_number (self, "Min-Size", QL_MIN_SIZE, QL_MAX_SIZE, &self->min_size);
  read_number (self, "Max-Size", self->min_size, G_MAXINT, &self->max_size);
  read_number (self, "Levels", 1, MAX_LEVELS, &self->n_levels);
  read_number (self, "Default-Level", 1, self->n_levels, &self->default_level);
  read_ratings (self);
  read_number (self, "Sort-Order", 0, LAST_IN_ORDER, &self->sort_order);
  return self;
}

void
ql_engine_info_use_python (QlEngineInfo *self, const char *folder)
{
  g_autofree char *given = g_canonicalize_filename (folder, NULL);
  g_autofree char *own = NULL;

  if (self->plugin == NULL || self->python != NULL)
    return;
  own = g_canonicalize_filename (peas_plugin_info_get_module_dir (self->plugin), NULL);
  if (g_str_equal (given, own))
    self->python = ql_python_plugin_new (own, self->id);
}

void
ql_engine_info_load_in_background (QlEngineInfo *self)
{
  self->loads_in_background = self->python != NULL;
}

gboolean
ql_engine_info_loads_in_background (QlEngineInfo *self)
{
  return self->loads_in_background;
}

gboolean
ql_engine_info_is_loading (QlEngineInfo *self)
{
  return self->python != NULL && ql_python_plugin_is_loading (self->python);
}

QlEngineInfo *
ql_engine_info_new_alias (QlEngineInfo *plugin,
                          const char *id,
                          const char *name,
                          const char *description)
{
  QlEngineInfo *self;

  if (!ql_engine_info_runs_programs (plugin) || !is_valid_id (id))
    return NULL;
  self = ql_engine_info_new (plugin->peas, plugin->plugin);
  g_free (self->id);
  self->id = g_strdup (id);
  self->alias_name = g_strdup (name);
  self->alias_description = g_strdup (description);
  return self;
}

gboolean
ql_engine_info_is_alias (QlEngineInfo *self)
{
  return self->alias_name != NULL;
}

QlEngineInfo *
ql_engine_info_new_broken (const char *id, const char *reason)
{
  QlEngineInfo *self = g_object_new (QL_TYPE_ENGINE_INFO, NULL);

  self->id = g_utf8_make_valid (id, -1);
  mark_unavailable (self, _ ("Its .plugin file cannot be read: %s"), reason);
  return self;
}

int
ql_engine_info_compare (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const QlEngineInfo *first = a;
  const QlEngineInfo *second = b;

  if (first->sort_order != second->sort_order)
    return first->sort_order - second->sort_order;
  if (first->alias_name != NULL && second->alias_name != NULL)
    return g_utf8_collate (first->alias_name, second->alias_name);
  return strcmp (first->id, second->id);
}

const char *
ql_engine_info_get_id (QlEngineInfo *self)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), NULL);

  return self->id;
}

const char *
ql_engine_info_get_name (QlEngineInfo *self)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), NULL);

  if (self->alias_name != NULL)
    return self->alias_name;
  return self->plugin != NULL ? peas_plugin_info_get_name (self->plugin) : self->id;
}

const char *
ql_engine_info_get_description (QlEngineInfo *self)
{
  const char *description;

  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), NULL);

  if (self->alias_name != NULL)
    return self->alias_description;
  description = self->plugin != NULL ? peas_plugin_info_get_description (self->plugin) : NULL;
  return description != NULL ? description : "";
}

/* The key X-@key, or "" if there is none. */
static const char *
get_text (QlEngineInfo *self, const char *key)
{
  const char *text =
      self->plugin != NULL ? peas_plugin_info_get_external_data (self->plugin, key) : NULL;

  return text != NULL ? text : "";
}

const char *
ql_engine_info_get_algorithm (QlEngineInfo *self)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), NULL);

  /* libpeas translates only its own keys. */
  for (const char *const *language = g_get_language_names (); *language != NULL; language++)
    {
      g_autofree char *key = g_strdup_printf ("Algorithm[%s]", *language);

      if (*get_text (self, key) != '\0')
        return get_text (self, key);
    }
  return get_text (self, "Algorithm");
}

GStrv
ql_engine_info_dup_search_switches (QlEngineInfo *self)
{
  g_autoptr (GStrvBuilder) switches = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), NULL);

  names = g_strsplit_set (get_text (self, "Search-Switches"), ";, \t", -1);
  for (int i = 0; names[i] != NULL; i++)
    if (*names[i] != '\0')
      g_strv_builder_add (switches, names[i]);
  return g_strv_builder_end (switches);
}

int
ql_engine_info_get_n_levels (QlEngineInfo *self)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), 1);

  return self->n_levels;
}

int
ql_engine_info_get_default_level (QlEngineInfo *self)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), 1);

  return self->default_level;
}

int
ql_engine_info_get_rating (QlEngineInfo *self, int level)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self) && level >= 0, 0);

  return level <= self->n_levels ? self->ratings[(level > 0 ? level : self->n_levels) - 1] : 0;
}

/* libpeas reads only the group [Plugin], and does not tell the name of the file. */
static GKeyFile *
get_keys (QlEngineInfo *self)
{
  g_autofree char *path = NULL;

  if (self->keys != NULL)
    return self->keys;
  self->keys = g_key_file_new ();
  if (self->plugin != NULL)
    {
      path = g_strdup_printf ("%s/%s.plugin", peas_plugin_info_get_module_dir (self->plugin),
                              self->id);
      g_key_file_load_from_file (self->keys, path, G_KEY_FILE_NONE, NULL);
    }
  return self->keys;
}

const char *
ql_engine_info_get_group_text (QlEngineInfo *self, const char *group, const char *key)
{
  g_autofree char *text = NULL;

  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), "");

  text = g_key_file_get_locale_string (get_keys (self), group, key, NULL, NULL);
  return text != NULL ? g_intern_string (g_strstrip (text)) : "";
}

const char *
ql_engine_info_get_required_option (QlEngineInfo *self)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), NULL);

  if (self->plugin == NULL)
    return NULL;
  return peas_plugin_info_get_external_data (self->plugin, "Required-Option");
}

gboolean
ql_engine_info_runs_programs (QlEngineInfo *self)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), FALSE);

  return self->python == NULL && ql_engine_info_get_required_option (self) != NULL &&
         !ql_engine_info_is_alias (self) &&
         g_strcmp0 (peas_plugin_info_get_external_data (self->plugin, "Runs-Programs"), "true") ==
             0;
}

gboolean
ql_engine_info_supports (QlEngineInfo *self, QlRule rule, int size, GError **error)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self) && (guint) rule < QL_N_RULES, FALSE);

  if ((self->rules & (1U << rule)) == 0)
    g_set_error (error, QL_ERROR, QL_ERROR_UNSUPPORTED, _ ("%s does not play the rule “%s”"),
                 ql_engine_info_get_name (self), ql_rule_to_string (rule));
  else if (size < self->min_size || size > self->max_size)
    g_set_error (error, QL_ERROR, QL_ERROR_UNSUPPORTED, _ ("%s does not play on a %d × %d board"),
                 ql_engine_info_get_name (self), size, size);
  else
    return TRUE;
  return FALSE;
}

static void
load_module (QlEngineInfo *self)
{
  const char *folder = peas_plugin_info_get_module_dir (self->plugin);
  const char *name = peas_plugin_info_get_module_name (self->plugin);
  g_autofree char *path = g_strdup_printf ("%s/lib%s.so", folder, name);
  g_autofree char *script = g_strdup_printf ("%s/%s.py", folder, name);
  g_autoptr (GError) error = NULL;
  GModule *module = ql_module_open_checked (path, &error);

  if (module == NULL)
    {
      if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT) &&
          g_file_test (script, G_FILE_TEST_EXISTS))
        mark_unavailable (
            self, _ ("It is written in Python, so its .plugin file needs the line Loader=python"));
      else
        mark_unavailable (self, "%s", error->message);
      return;
    }

  if (!peas_engine_load_plugin (self->peas, self->plugin))
    {
      peas_plugin_info_is_available (self->plugin, &error);
      mark_unavailable (self, "%s", error != NULL ? error->message : _ ("It failed to load"));
    }
  else if (!peas_engine_provides_extension (self->peas, self->plugin, QL_TYPE_ENGINE))
    mark_unavailable (self, _ ("It provides no QlEngine, or its type’s name is already taken"));
  else
    self->loaded = TRUE;
  g_module_close (module);
}

static void
load_python (QlEngineInfo *self)
{
  g_autoptr (GError) error = NULL;

  self->loaded = ql_python_plugin_load (self->python, !self->loads_in_background, &error);
  if (!self->loaded)
    mark_unavailable (self, "%s", error->message);
}

gboolean
ql_engine_info_load (QlEngineInfo *self, GError **error)
{
  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), FALSE);

  if (self->python != NULL && self->unavailable_reason == NULL)
    load_python (self);
  else if (!self->loaded && self->unavailable_reason == NULL)
    load_module (self);
  if (!self->loaded)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_UNAVAILABLE, self->unavailable_reason);
  return self->loaded;
}

QlEngine *
ql_engine_info_create (QlEngineInfo *self, GError **error)
{
  GObject *engine;

  g_return_val_if_fail (QL_IS_ENGINE_INFO (self), NULL);

  if (!ql_engine_info_load (self, error))
    {
      g_prefix_error (error, _ ("%s is unavailable. "), ql_engine_info_get_name (self));
      return NULL;
    }

  if (self->python != NULL)
    return ql_python_plugin_create (self->python);
  engine = peas_engine_create_extension (self->peas, self->plugin, QL_TYPE_ENGINE, NULL);
  if (engine == NULL)
    g_set_error (error, QL_ERROR, QL_ERROR_UNAVAILABLE, _ ("%s could not be started"),
                 ql_engine_info_get_name (self));
  return (QlEngine *) engine;
}
