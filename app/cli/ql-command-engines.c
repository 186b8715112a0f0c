/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-commands.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "model/roster/ql-options.h"

static const char *const kind_names[] = {
  [QL_OPTION_BOOLEAN] = "boolean", [QL_OPTION_INTEGER] = "integer", [QL_OPTION_NUMBER] = "number",
  [QL_OPTION_STRING] = "string",   [QL_OPTION_ENUM] = "enum",
};

static void
add_number (JsonBuilder *json, const char *name, QlOptionKind kind, double number)
{
  /* JSON has no infinity. */
  if (kind == QL_OPTION_INTEGER && ABS (number) < (double) G_MAXINT64)
    ql_json_add_int (json, name, (gint64) number);
  else
    json_builder_add_double_value (json_builder_set_member_name (json, name),
                                   CLAMP (number, -G_MAXDOUBLE, G_MAXDOUBLE));
}

static void
add_option (JsonBuilder *json, QlEngine *engine, GParamSpec *option)
{
  const QlOptionKind kind = ql_option_get_kind (option);
  g_autofree char *value = ql_option_format (engine, option);
  double min;
  double max;

  json_builder_begin_object (json);
  ql_json_add_text (json, "name", option->name);
  ql_json_add_text (json, "label", g_param_spec_get_nick (option));
  ql_json_add_text (json, "description", g_param_spec_get_blurb (option));
  ql_json_add_text (json, "type", kind_names[kind]);

  if (kind == QL_OPTION_INTEGER || kind == QL_OPTION_NUMBER)
    {
      ql_option_get_range (option, &min, &max);
      add_number (json, "default", kind, g_ascii_strtod (value, NULL));
      add_number (json, "min", kind, min);
      add_number (json, "max", kind, max);
    }
  else if (kind == QL_OPTION_BOOLEAN)
    ql_json_add_boolean (json, "default", strcmp (value, "true") == 0);
  else
    ql_json_add_text (json, "default", value);

  if (kind == QL_OPTION_ENUM)
    {
      g_auto (GStrv) choices = ql_option_list_choices (option);

      json_builder_begin_array (json_builder_set_member_name (json, "choices"));
      for (int i = 0; choices[i] != NULL; i++)
        json_builder_add_string_value (json, choices[i]);
      json_builder_end_array (json);
    }
  json_builder_end_object (json);
}

static void
add_engine (JsonBuilder *json, QlEngineInfo *info)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QlEngine) engine =
      ql_engine_info_load (info, &error) ? ql_engine_info_create (info, &error) : NULL;
  g_autoptr (GPtrArray) options = engine != NULL ? ql_options_list (engine) : g_ptr_array_new ();

  json_builder_begin_object (json);
  ql_json_add_text (json, "id", ql_engine_info_get_id (info));
  ql_json_add_text (json, "name", ql_engine_info_get_name (info));
  ql_json_add_text (json, "description", ql_engine_info_get_description (info));
  ql_json_add_boolean (json, "available", engine != NULL);
  ql_json_add_text (json, "reason", error != NULL ? error->message : NULL);
  ql_json_add_int (json, "levels", ql_engine_info_get_n_levels (info));
  ql_json_add_int (json, "default_level", ql_engine_info_get_default_level (info));

  json_builder_begin_array (json_builder_set_member_name (json, "ratings"));
  for (int level = 1; level <= ql_engine_info_get_n_levels (info); level++)
    if (ql_engine_info_get_rating (info, level) > 0)
      json_builder_add_int_value (json, ql_engine_info_get_rating (info, level));
    else
      json_builder_add_null_value (json);
  json_builder_end_array (json);

  json_builder_begin_array (json_builder_set_member_name (json, "options"));
  for (guint i = 0; i < options->len; i++)
    add_option (json, engine, options->pdata[i]);
  json_builder_end_object (json_builder_end_array (json));
}

static void
print_option (QlEngine *engine, GParamSpec *option)
{
  const char *blurb = g_param_spec_get_blurb (option);
  g_autofree char *value = ql_option_format (engine, option);
  g_autofree char *assignment = g_strdup_printf ("%s=%s", option->name, value);

  ql_print ("    %-26s %s", assignment, blurb != NULL ? blurb : g_param_spec_get_nick (option));
  if (ql_option_get_kind (option) == QL_OPTION_ENUM)
    {
      g_auto (GStrv) choices = ql_option_list_choices (option);
      g_autofree char *list = g_strjoinv (" | ", choices);

      ql_print ("    %-26s %s", "", list);
    }
}

static void
print_engine (QlEngineInfo *info)
{
  const int n_levels = ql_engine_info_get_n_levels (info);
  g_autoptr (GError) error = NULL;
  g_autoptr (QlEngine) engine = ql_engine_info_create (info, &error);
  g_autoptr (GPtrArray) options = NULL;

  /* Translators: an engine's id, then its name. */
  ql_print (ngettext ("%s: %s, %d level", "%s: %s, %d levels", n_levels),
            ql_engine_info_get_id (info), ql_engine_info_get_name (info), n_levels);
  ql_print ("  %s", error != NULL ? error->message : ql_engine_info_get_description (info));
  if (engine == NULL)
    return;

  options = ql_options_list (engine);
  for (guint i = 0; i < options->len; i++)
    print_option (engine, options->pdata[i]);
}

gboolean
ql_command_engines (GStrv args, GError **error)
{
  static const QlUsage usage = {
    .summary = N_ ("List the engines, with their levels and their options’ defaults."),
  };
  g_autoptr (JsonBuilder) json = json_builder_begin_array (json_builder_new ());
  g_auto (QlFlags) flags = { 0 };
  g_autoptr (QlRegistry) registry = NULL;
  guint n_engines;

  if (!ql_flags_parse (&flags, &usage, args, error))
    return FALSE;

  registry = ql_registry_new (NULL);
  n_engines = g_list_model_get_n_items (G_LIST_MODEL (registry));
  for (guint i = 0; i < n_engines; i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (G_LIST_MODEL (registry), i);

      if (flags.json)
        add_engine (json, info);
      else
        print_engine (info);
    }

  if (flags.json)
    ql_print_json (json_builder_end_array (json));
  else if (n_engines == 0)
    ql_print ("%s", _ ("No engines are installed"));
  return TRUE;
}
