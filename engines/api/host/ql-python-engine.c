/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/host/ql-python-engine.h"

G_DECLARE_FINAL_TYPE (QlPythonEngine, ql_python_engine, QL, PYTHON_ENGINE, GObject)

struct _QlPythonEngine
{
  GObject parent_instance;

  char *folder;
  char *module;
  QlPythonProcess *process; /* may be NULL */
  GHashTable *options;      /* the texts of those that have been set, by name */
  gboolean resets;
};

static void engine_init (QlEngineInterface *iface);

G_DEFINE_TYPE_WITH_CODE (QlPythonEngine,
                         ql_python_engine,
                         G_TYPE_OBJECT,
                         G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init))

static void
reset (QlEngine *engine)
{
  QL_PYTHON_ENGINE (engine)->resets = TRUE;
}

static GVariant *
pack_options (QlPythonEngine *self)
{
  GVariantBuilder options = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));
  GHashTableIter iter;
  gpointer name, text;

  g_hash_table_iter_init (&iter, self->options);
  while (g_hash_table_iter_next (&iter, &name, &text))
    g_variant_builder_add (&options, "{ss}", name, text);
  return g_variant_builder_end (&options);
}

static gint64
deduct (gint64 limit_ms, gint64 spent_ms)
{
  return limit_ms > 0 ? MAX (limit_ms - spent_ms, 1) : 0;
}

static QlResult *
search (QlEngine *engine,
        QlPosition *position,
        const QlLimits *limits,
        QlProgressFunc progress,
        gpointer progress_data,
        GCancellable *cancellable,
        GError **error)
{
  QlPythonEngine *self = QL_PYTHON_ENGINE (engine);
  const gint64 start_us = g_get_monotonic_time ();
  g_autoptr (QlLimits) left = ql_limits_copy (limits);
  QlResult *result;
  gint64 spent_ms;

  if (self->process == NULL)
    self->process = ql_python_process_start (self->folder, self->module, cancellable, error);
  if (self->process == NULL)
    return NULL;

  /* Starting Python is part of the move's time. */
  spent_ms = (g_get_monotonic_time () - start_us) / 1000;
  ql_limits_set_move_time_ms (left, deduct (ql_limits_get_move_time_ms (limits), spent_ms));
  ql_limits_set_clock_ms (left, deduct (ql_limits_get_clock_ms (limits), spent_ms));

  result = ql_python_process_search (
      self->process, &(QlWireSearch){ position, left, pack_options (self), self->resets }, progress,
      progress_data, cancellable, error);
  self->resets = FALSE;
  if (result == NULL)
    g_clear_pointer (&self->process, ql_python_process_free);
  return result;
}

static void
engine_init (QlEngineInterface *iface)
{
  iface->reset = reset;
  iface->search = search;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *option)
{
  const char *text = g_hash_table_lookup (QL_PYTHON_ENGINE (object)->options, option->name);

  if (text == NULL || !ql_wire_parse_option (option, text, value))
    g_param_value_set_default (option, value);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *option)
{
  g_autoptr (GVariant) packed = NULL;
  char *text;

  if (G_VALUE_HOLDS_STRING (value))
    text = g_utf8_make_valid (g_value_get_string (value) != NULL ? g_value_get_string (value) : "",
                              -1);
  else
    text = g_variant_print (packed = ql_wire_pack_option (value), FALSE);
  g_hash_table_insert (QL_PYTHON_ENGINE (object)->options, g_strdup (option->name), text);
}

static void
ql_python_engine_finalize (GObject *object)
{
  QlPythonEngine *self = QL_PYTHON_ENGINE (object);

  g_clear_pointer (&self->process, ql_python_process_free);
  g_hash_table_unref (self->options);
  g_free (self->folder);
  g_free (self->module);

  G_OBJECT_CLASS (ql_python_engine_parent_class)->finalize (object);
}

static void
ql_python_engine_class_init (QlPythonEngineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_python_engine_finalize;
}

static void
ql_python_engine_init (QlPythonEngine *self)
{
  self->options = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static GParamSpec *
create_option (GVariant *described)
{
  g_autoptr (GVariant) value = NULL;
  const char *name, *nick, *blurb;
  double min, max;

  g_variant_get (described, "(&s&sm&svdd)", &name, &nick, &blurb, &value, &min, &max);
  switch (g_variant_classify (value))
    {
    case G_VARIANT_CLASS_BOOLEAN:
      return g_param_spec_boolean (name, nick, blurb, g_variant_get_boolean (value),
                                   G_PARAM_READWRITE);
    case G_VARIANT_CLASS_INT32:
      return g_param_spec_int (name, nick, blurb, (int) min, (int) max, g_variant_get_int32 (value),
                               G_PARAM_READWRITE);
    case G_VARIANT_CLASS_DOUBLE:
      return g_param_spec_double (name, nick, blurb, min, max, g_variant_get_double (value),
                                  G_PARAM_READWRITE);
    default:
      return g_param_spec_string (name, nick, blurb, g_variant_get_string (value, NULL),
                                  G_PARAM_READWRITE);
    }
}

static void
install_options (gpointer klass, gpointer options)
{
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  for (guint i = 0; i < g_variant_n_children (options); i++)
    {
      g_autoptr (GVariant) option = g_variant_get_child_value (options, i);

      g_object_class_install_property (klass, i + 1, create_option (option));
    }
}

/* Properties belong to a class, so each list of options has a subclass, which is named for it. */
static GType
get_type_with_options (GVariant *options)
{
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (options);
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
  g_autofree char *name = g_strconcat ("QlPythonEngine-", checksum, NULL);
  const GTypeInfo info = { .class_size = sizeof (QlPythonEngineClass),
                           .class_init = install_options,
                           .class_data = options,
                           .instance_size = sizeof (QlPythonEngine) };

  if (g_type_from_name (name) == G_TYPE_INVALID)
    g_type_class_ref (g_type_register_static (ql_python_engine_get_type (), name, &info, 0));
  return g_type_from_name (name);
}

QlEngine *
ql_python_engine_new (const char *folder,
                      const char *module,
                      GVariant *options,
                      QlPythonProcess *process)
{
  QlPythonEngine *self = g_object_new (
      options != NULL ? get_type_with_options (options) : ql_python_engine_get_type (), NULL);

  self->folder = g_strdup (folder);
  self->module = g_strdup (module);
  self->process = process;
  return QL_ENGINE (self);
}

void
ql_python_engine_preset (QlEngine *engine, GVariant *options)
{
  GVariantIter iter;
  char *name, *text;

  g_variant_iter_init (&iter, options);
  while (QL_IS_PYTHON_ENGINE (engine) && g_variant_iter_next (&iter, "{ss}", &name, &text))
    g_hash_table_insert (QL_PYTHON_ENGINE (engine)->options, name, text);
}
