/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-options.h"

#include <float.h>
#include <glib/gi18n.h>

#include "model/base/ql-parse.h"
#include "records/text/ql-isolate.h"

QlOptionKind
ql_option_get_kind (const GParamSpec *option)
{
  if ((option->flags & (G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY)) != G_PARAM_READWRITE)
    return QL_OPTION_NONE;

  switch (G_TYPE_FUNDAMENTAL (option->value_type))
    {
    case G_TYPE_BOOLEAN:
      return QL_OPTION_BOOLEAN;
    case G_TYPE_CHAR:
    case G_TYPE_UCHAR:
    case G_TYPE_INT:
    case G_TYPE_UINT:
    case G_TYPE_LONG:
    case G_TYPE_ULONG:
    case G_TYPE_INT64:
    case G_TYPE_UINT64:
      return QL_OPTION_INTEGER;
    case G_TYPE_FLOAT:
    case G_TYPE_DOUBLE:
      return QL_OPTION_NUMBER;
    case G_TYPE_STRING:
      return QL_OPTION_STRING;
    case G_TYPE_ENUM:
      return QL_OPTION_ENUM;
    default:
      return QL_OPTION_NONE;
    }
}

/* An override has its bounds and choices on the property that it stands for. */
static GParamSpec *
resolve (GParamSpec *option)
{
  GParamSpec *target = g_param_spec_get_redirect_target (option);

  return target != NULL ? target : option;
}

#define READ_BOUNDS(spec) (*min = (spec)->minimum, *max = (spec)->maximum, TRUE)

static gboolean
get_signed_bounds (GParamSpec *option, gint64 *min, gint64 *max)
{
  /* NOLINTNEXTLINE(bugprone-signed-char-misuse): these are numbers, and their sign counts */
  return (G_IS_PARAM_SPEC_CHAR (option) && READ_BOUNDS (G_PARAM_SPEC_CHAR (option))) ||
         (G_IS_PARAM_SPEC_INT (option) && READ_BOUNDS (G_PARAM_SPEC_INT (option))) ||
         (G_IS_PARAM_SPEC_LONG (option) && READ_BOUNDS (G_PARAM_SPEC_LONG (option))) ||
         (G_IS_PARAM_SPEC_INT64 (option) && READ_BOUNDS (G_PARAM_SPEC_INT64 (option)));
}

static gboolean
get_unsigned_bounds (GParamSpec *option, guint64 *min, guint64 *max)
{
  return (G_IS_PARAM_SPEC_UCHAR (option) && READ_BOUNDS (G_PARAM_SPEC_UCHAR (option))) ||
         (G_IS_PARAM_SPEC_UINT (option) && READ_BOUNDS (G_PARAM_SPEC_UINT (option))) ||
         (G_IS_PARAM_SPEC_ULONG (option) && READ_BOUNDS (G_PARAM_SPEC_ULONG (option))) ||
         (G_IS_PARAM_SPEC_UINT64 (option) && READ_BOUNDS (G_PARAM_SPEC_UINT64 (option)));
}

static gboolean
get_real_bounds (GParamSpec *option, double *min, double *max)
{
  return (G_IS_PARAM_SPEC_FLOAT (option) && READ_BOUNDS (G_PARAM_SPEC_FLOAT (option))) ||
         (G_IS_PARAM_SPEC_DOUBLE (option) && READ_BOUNDS (G_PARAM_SPEC_DOUBLE (option)));
}

void
ql_option_get_range (GParamSpec *option, double *min, double *max)
{
  guint64 unsigned_min = 0;
  guint64 unsigned_max = G_MAXUINT;
  gint64 signed_min;
  gint64 signed_max;

  option = resolve (option);
  if (get_signed_bounds (option, &signed_min, &signed_max))
    {
      *min = signed_min;
      *max = signed_max;
    }
  else if (!get_real_bounds (option, min, max))
    {
      get_unsigned_bounds (option, &unsigned_min, &unsigned_max);
      *min = unsigned_min;
      *max = unsigned_max;
    }
}

GStrv
ql_option_list_choices (GParamSpec *option)
{
  const GEnumClass *choices = G_PARAM_SPEC_ENUM (resolve (option))->enum_class;
  GStrv nicks = g_new0 (char *, choices->n_values + 1);

  for (guint i = 0; i < choices->n_values; i++)
    nicks[i] = g_strdup (choices->values[i].value_nick);
  return nicks;
}

GPtrArray *
ql_options_list (QlEngine *engine)
{
  guint n_properties;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (engine), &n_properties);
  GPtrArray *options = g_ptr_array_new ();

  for (guint i = 0; i < n_properties; i++)
    if (ql_option_get_kind (properties[i]) != QL_OPTION_NONE)
      g_ptr_array_add (options, properties[i]);
  return options;
}

/* The shortest of the usual forms that reads back as the same number. */
static char *
format_real (double number, gboolean is_float)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  const double read = g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%g", number), NULL);

  if ((is_float ? (float) read : read) != number)
    g_ascii_dtostr (text, sizeof text, number);
  return g_strdup (text);
}

char *
ql_option_format (QlEngine *engine, GParamSpec *option)
{
  g_auto (GValue) value = G_VALUE_INIT;
  g_auto (GValue) text = G_VALUE_INIT;
  const GEnumValue *choice;

  g_object_get_property (G_OBJECT (engine), option->name, &value);
  switch (ql_option_get_kind (option))
    {
    case QL_OPTION_BOOLEAN:
      return g_strdup (g_value_get_boolean (&value) ? "true" : "false");
    case QL_OPTION_NUMBER:
      if (G_VALUE_HOLDS_FLOAT (&value))
        return format_real (g_value_get_float (&value), TRUE);
      return format_real (g_value_get_double (&value), FALSE);
    case QL_OPTION_ENUM:
      choice = g_enum_get_value (g_type_class_peek (option->value_type), g_value_get_enum (&value));
      return g_strdup (choice != NULL ? choice->value_nick : "");
    default:
      g_value_transform (&value, g_value_init (&text, G_TYPE_STRING));
      return g_strdup (g_value_get_string (&text) != NULL ? g_value_get_string (&text) : "");
    }
}

/* Reads into the widest type of its sign, which GObject narrows as it sets the property. */
static gboolean
parse_integer (GParamSpec *option, const char *text, GValue *value, GError **error)
{
  guint64 unsigned_min = 0;
  guint64 unsigned_max = G_MAXUINT;
  guint64 unsigned_number;
  gint64 min;
  gint64 max;
  gint64 number;

  if (get_signed_bounds (option, &min, &max))
    {
      if (!ql_parse_signed (option->name, text, min, max, &number, error))
        return FALSE;
      g_value_set_int64 (g_value_init (value, G_TYPE_INT64), number);
      return TRUE;
    }

  get_unsigned_bounds (option, &unsigned_min, &unsigned_max);
  if (!ql_parse_unsigned (option->name, text, unsigned_min, unsigned_max, &unsigned_number, error))
    return FALSE;
  g_value_set_uint64 (g_value_init (value, G_TYPE_UINT64), unsigned_number);
  return TRUE;
}

static gboolean
parse_real (GParamSpec *option, const char *text, GValue *value, GError **error)
{
  /* As a double, 0.1 lies below the float that has the same spelling. */
  const double slack = G_IS_PARAM_SPEC_FLOAT (option) ? FLT_EPSILON : 0;
  double min;
  double max;
  double number;

  ql_option_get_range (option, &min, &max);
  if (!ql_parse_double (option->name, text, min - ABS (min) * slack, max + ABS (max) * slack,
                        &number, error))
    return FALSE;
  g_value_set_double (g_value_init (value, G_TYPE_DOUBLE), CLAMP (number, min, max));
  return TRUE;
}

static gboolean
parse_choice (GParamSpec *option, const char *text, GValue *value, GError **error)
{
  const GEnumValue *choice =
      g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (option)->enum_class, text);

  if (choice == NULL)
    {
      g_auto (GStrv) nicks = ql_option_list_choices (option);
      g_autofree char *list = g_strjoinv (", ", nicks);
      g_autofree char *shown = ql_isolate_text (text);

      g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("“%s” must be one of %s, not “%s”"),
                   option->name, list, shown);
      return FALSE;
    }
  g_value_set_enum (g_value_init (value, option->value_type), choice->value);
  return TRUE;
}

static gboolean
parse_value (GParamSpec *option, const char *text, GValue *value, GError **error)
{
  gboolean flag;

  switch (ql_option_get_kind (option))
    {
    case QL_OPTION_BOOLEAN:
      if (!ql_parse_boolean (option->name, text, &flag, error))
        return FALSE;
      g_value_set_boolean (g_value_init (value, G_TYPE_BOOLEAN), flag);
      return TRUE;
    case QL_OPTION_INTEGER:
      return parse_integer (option, text, value, error);
    case QL_OPTION_NUMBER:
      return parse_real (option, text, value, error);
    case QL_OPTION_ENUM:
      return parse_choice (option, text, value, error);
    default:
      g_value_set_string (g_value_init (value, G_TYPE_STRING), text);
      return TRUE;
    }
}

static gboolean
set_option (QlEngine *engine, GParamSpec *option, const char *text, GError **error)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (!parse_value (resolve (option), text, &value, error))
    return FALSE;
  g_object_set_property (G_OBJECT (engine), option->name, &value);
  return TRUE;
}

gboolean
ql_options_assign (QlEngine *engine, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = ql_split_assignment (assignment, error);
  g_autoptr (GPtrArray) options = ql_options_list (engine);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *shown = NULL;

  if (parts == NULL)
    return FALSE;

  g_strdelimit (parts[0], "_", '-');
  for (guint i = 0; i < options->len; i++)
    {
      GParamSpec *option = options->pdata[i];

      if (strcmp (option->name, parts[0]) == 0)
        return set_option (engine, option, parts[1], error);
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", option->name);
    }

  shown = ql_isolate_text (parts[0]);
  if (options->len == 0)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 _ ("The engine has no option “%s”, nor any other"), shown);
  else
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 _ ("The engine has no option “%s”. Its options are: %s"), shown, names->str);
  return FALSE;
}

GVariant *
ql_options_save (QlEngine *engine)
{
  g_autoptr (GPtrArray) options = ql_options_list (engine);
  GVariantBuilder saved;

  g_variant_builder_init (&saved, G_VARIANT_TYPE ("a{ss}"));
  for (guint i = 0; i < options->len; i++)
    {
      GParamSpec *option = options->pdata[i];
      g_autofree char *text = ql_option_format (engine, option);
      g_autofree char *valid = g_utf8_make_valid (text, -1);

      g_variant_builder_add (&saved, "{ss}", option->name, valid);
    }
  return g_variant_builder_end (&saved);
}

void
ql_options_load (QlEngine *engine, GVariant *saved)
{
  g_autoptr (GPtrArray) options = ql_options_list (engine);

  for (guint i = 0; i < options->len; i++)
    {
      GParamSpec *option = options->pdata[i];
      const char *text;

      if (g_variant_lookup (saved, option->name, "&s", &text))
        set_option (engine, option, text, NULL);
    }
}
