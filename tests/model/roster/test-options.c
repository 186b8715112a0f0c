/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-options.h"
#include "ql-test-model.h"

/* An engine that only holds options, of the types that no bundled one has. */
G_DECLARE_FINAL_TYPE (QlDials, ql_dials, QL, DIALS, GObject)

struct _QlDials
{
  GObject parent_instance;
};

static void
engine_init (QlEngineInterface *iface)
{
}

G_DEFINE_FINAL_TYPE_WITH_CODE (QlDials,
                               ql_dials,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init))

static void
free_value (gpointer value)
{
  g_boxed_free (G_TYPE_VALUE, value);
}

static void
ql_dials_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_copy (g_object_get_data (object, pspec->name), value);
}

static void
ql_dials_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_data_full (object, pspec->name, g_boxed_copy (G_TYPE_VALUE, value), free_value);
}

static void
ql_dials_class_init (QlDialsClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT;
  GParamSpec *props[] = {
    NULL,
    g_param_spec_boolean ("flag", NULL, NULL, FALSE, flags),
    g_param_spec_char ("tiny", NULL, NULL, -5, 5, 0, flags),
    g_param_spec_uint ("small", NULL, NULL, 1, 9, 1, flags),
    g_param_spec_int64 ("signed-big", NULL, NULL, G_MININT64, 0, 0, flags),
    g_param_spec_uint64 ("big", NULL, NULL, 0, G_MAXUINT64, 0, flags),
    g_param_spec_float ("ratio", NULL, NULL, 0.1F, 1, 1, flags),
    g_param_spec_double ("real", NULL, NULL, -1, 1, 0, flags),
    g_param_spec_string ("text", NULL, NULL, NULL, flags),
    g_param_spec_pointer ("pointer", NULL, NULL, flags),
    g_param_spec_int ("read-only", NULL, NULL, 0, 1, 0, G_PARAM_READABLE),
  };

  G_OBJECT_CLASS (klass)->get_property = ql_dials_get_property;
  G_OBJECT_CLASS (klass)->set_property = ql_dials_set_property;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), G_N_ELEMENTS (props), props);
}

static void
ql_dials_init (QlDials *self)
{
}

static void
assert_option (QlEngine *engine, const char *name, const char *expected)
{
  g_autofree char *text =
      ql_option_format (engine, g_object_class_find_property (G_OBJECT_GET_CLASS (engine), name));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_every_type_round_trips (void)
{
  static const char *const values[][2] = {
    { "flag", "true" },
    { "tiny", "-5" },
    { "small", "9" },
    { "signed-big", "-9223372036854775808" },
    { "big", "18446744073709551615" },
    { "ratio", "0.1" },
    { "real", "-0.25" },
    { "text", "a=b, c" },
  };
  g_autoptr (QlEngine) engine = g_object_new (ql_dials_get_type (), NULL);
  g_autoptr (QlEngine) copy = g_object_new (ql_dials_get_type (), NULL);
  g_autoptr (GPtrArray) options = ql_options_list (engine);
  g_autoptr (GVariant) saved = NULL;

  g_assert_cmpuint (options->len, ==, G_N_ELEMENTS (values));
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *assignment = g_strjoin ("=", values[i][0], values[i][1], NULL);

      g_assert_cmpstr (g_param_spec_get_name (options->pdata[i]), ==, values[i][0]);
      g_assert_true (ql_options_assign (engine, assignment, NULL));
    }

  saved = g_variant_ref_sink (ql_options_save (engine));
  ql_options_load (copy, saved);
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    assert_option (copy, values[i][0], values[i][1]);
}

static void
test_errors_say_what_is_allowed (void)
{
  static const char *const cases[][2] = {
    { "flag=maybe", "true or false" },
    { "small=0", "from 1 to 9, not “0”" },
    { "small=-1", "from 1 to 9" },
    { "tiny=1.5", "whole number" },
    { "real=nan", "from -1 to 1" },
    { "real=", "from -1 to 1" },
    { "read-only=1", "Its options are: flag, tiny" },
    { "flag", "KEY=VALUE" },
  };
  g_autoptr (QlEngine) engine = g_object_new (ql_dials_get_type (), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (ql_options_assign (engine, cases[i][0], &error));
      ql_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_preset_and_weights_persist_together (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlStore) store = ql_store_new (NULL);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, store);
  g_autoptr (QlRoster) later = ql_roster_new (registry, store);
  QlEngine *editor = ql_roster_get_editor (roster, "minimax", NULL);
  g_autoptr (GVariant) left = NULL;
  QlEngine *engine;

  g_assert_false (ql_options_assign (editor, "preset=none", NULL));
  g_assert_true (ql_options_assign (editor, "preset=compact", NULL));
  g_assert_true (ql_options_assign (editor, "open_two=7", NULL));
  engine = ql_roster_get_editor (later, "minimax", NULL);
  assert_option (engine, "preset", "custom");
  assert_option (engine, "open-two", "7");
  assert_option (engine, "open-four", "5000");

  ql_roster_reset_options (roster, "minimax");
  assert_option (editor, "open-four", "100000");
  left = g_settings_get_user_value (ql_store_get_engine_settings (store, "minimax"), "options");
  g_assert_null (left);
}

static void
test_players (void)
{
  static const char *const refused[] = {
    "", ",level=1", "human,level=1", "mock,level=0", "mock,depth=-1", "mock,deaf", "level=3",
  };
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, "mock");
  g_autoptr (QlPlayerSpec) base = ql_player_spec_parse ("pvs,level=1,nodes=50", NULL, NULL);
  g_autoptr (QlPlayerSpec) player =
      ql_player_spec_parse ("mock,level=3,seed=0,failure=a\\,b", base, NULL);
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (player);
  g_autofree char *text = ql_player_spec_to_string (player);

  g_assert_cmpstr (text, ==, "mock,level=3");
  g_assert_cmpint (ql_limits_get_nodes (limits), ==, 50);
  g_assert_cmpuint (ql_limits_get_seed (limits), ==, 0);
  g_assert_true (ql_player_spec_apply_options (player, engine, NULL));
  assert_option (engine, "failure", "a,b");

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_null (ql_player_spec_parse (refused[i], NULL, NULL));
}

static void
test_hash_option (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, "mock");
  g_autoptr (QlPlayerSpec) player = ql_player_spec_parse ("mock,hash-mb=64", NULL, NULL);
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (player);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (ql_limits_get_hash_bytes (limits), ==, 0);
  g_assert_false (ql_player_spec_apply_options (player, engine, &error));
  g_assert_nonnull (strstr (error->message, "hash-mb"));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/options/every-type-round-trips", test_every_type_round_trips);
  g_test_add_func ("/options/errors-say-what-is-allowed", test_errors_say_what_is_allowed);
  g_test_add_func ("/options/preset-and-weights", test_preset_and_weights_persist_together);
  g_test_add_func ("/options/players", test_players);
  g_test_add_func ("/options/hash-mb-is-left-to-the-engine", test_hash_option);
  return g_test_run ();
}
