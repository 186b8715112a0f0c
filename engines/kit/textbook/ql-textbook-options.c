/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/textbook/ql-textbook-options.h"

#include <glib/gi18n-lib.h>

#define MAX_WEIGHT 1000000000
/* Leaves room below a five for its distance, and for the other patterns. */
#define MIN_FIVE 2000
#define DEFAULT_INITIATIVE 100
#define FLAGS (G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS)

typedef enum
{
  PROP_PRESET = 1,
  PROP_FIRST_WEIGHT,
  PROP_CAUTION = PROP_FIRST_WEIGHT + QL_N_PATTERNS,
  PROP_RANGE,
  PROP_INITIATIVE,
  PROP_QUIESCENCE,
} TextbookProperty;

G_STATIC_ASSERT (PROP_QUIESCENCE == QL_N_TEXTBOOK_OPTIONS);

typedef enum
{
  PRESET_DECIMAL,
  PRESET_COMPACT,
  PRESET_CUSTOM,
} Preset;

/* In the order of QlPattern. The compact five is a win that no sum of other patterns comes near. */
static const int presets[PRESET_CUSTOM][QL_N_PATTERNS] = {
  [PRESET_DECIMAL] = { 1000000, 100000, 10000, 1000, 100, 10, 1, 20000, 50000, 100000 },
  [PRESET_COMPACT] = { MAX_WEIGHT, 5000, 1000, 500, 100, 50, 0, 2000, 3000, 4000 },
};

static const struct
{
  const char *name;
  const char *label;
  const char *description;
} weight_texts[QL_N_PATTERNS] = {
  { "five", N_ ("Five"), N_ ("The worth of five in a row, which wins") },
  { "open-four", N_ ("Open Four"), N_ ("The worth of a four that cannot be blocked") },
  { "four", N_ ("Four"), N_ ("The worth of a four that one stone blocks") },
  { "open-three", N_ ("Open Three"), N_ ("The worth of a three that can become an open four") },
  { "closed-three", N_ ("Closed Three"), N_ ("The worth of a three that can only become a four") },
  { "open-two", N_ ("Open Two"), N_ ("The worth of a two that can become an open three") },
  { "closed-two", N_ ("Closed Two"),
    N_ ("The worth of a two that can only become a closed three") },
  { "double-three", N_ ("Double Three"), N_ ("The bonus for two open threes at once") },
  { "four-three", N_ ("Four-Three"), N_ ("The bonus for a four and an open three at once") },
  { "double-four", N_ ("Double Four"), N_ ("The bonus for two fours at once") },
};

static GType
register_preset_type (GObjectClass *klass)
{
  static GEnumValue values[] = {
    { PRESET_DECIMAL, N_ ("Powers of Ten"), "decimal" },
    { PRESET_COMPACT, N_ ("Compact"), "compact" },
    { PRESET_CUSTOM, N_ ("Custom"), "custom" },
    { 0 },
  };
  g_autofree char *name = g_strconcat (G_OBJECT_CLASS_NAME (klass), "Preset", NULL);

  for (GEnumValue *value = values; value->value_name != NULL; value++)
    value->value_name = _ (value->value_name);
  return g_enum_register_static (name, values);
}

void
ql_textbook_options_install (GObjectClass *klass)
{
  g_object_class_install_property (
      klass, PROP_PRESET,
      g_param_spec_enum ("preset", _ ("Weights"), _ ("Sets the worth of every pattern at once"),
                         register_preset_type (klass), PRESET_DECIMAL, FLAGS));
  for (int i = 0; i < QL_N_PATTERNS; i++)
    g_object_class_install_property (
        klass, PROP_FIRST_WEIGHT + i,
        g_param_spec_int (weight_texts[i].name, _ (weight_texts[i].label),
                          _ (weight_texts[i].description), i == QL_PATTERN_FIVE ? MIN_FIVE : 0,
                          MAX_WEIGHT, presets[PRESET_DECIMAL][i], FLAGS));
  g_object_class_install_property (
      klass, PROP_CAUTION,
      g_param_spec_int ("caution", _ ("Caution"),
                        _ ("What the opponent’s patterns weigh, in percent of its own"), 0, 1000,
                        100, FLAGS));
  g_object_class_install_property (
      klass, PROP_RANGE,
      g_param_spec_int ("range", _ ("Range"), _ ("How many points from a stone a move may lie"), 1,
                        2, 1, FLAGS));
  g_object_class_install_property (
      klass, PROP_INITIATIVE,
      g_param_spec_int ("initiative", _ ("Initiative"),
                        _ ("How much more the patterns of the side to move weigh, in percent"), 0,
                        1000, DEFAULT_INITIATIVE, FLAGS));
  g_object_class_install_property (
      klass, PROP_QUIESCENCE,
      g_param_spec_boolean ("quiescence", _ ("Quiescence Search"),
                            _ ("Answer fours and open threes before scoring a position"), TRUE,
                            FLAGS));
}

void
ql_textbook_options_init (QlTextbookOptions *self)
{
  *self = (QlTextbookOptions){
    .caution = 100, .range = 1, .initiative = DEFAULT_INITIATIVE, .quiescence = TRUE
  };
  memcpy (self->weights, presets[PRESET_DECIMAL], sizeof self->weights);
}

static Preset
find_preset (const QlTextbookOptions *self)
{
  Preset preset = PRESET_DECIMAL;

  while (preset < PRESET_CUSTOM &&
         memcmp (self->weights, presets[preset], sizeof self->weights) != 0)
    preset++;
  return preset;
}

void
ql_textbook_options_get (const QlTextbookOptions *self, guint id, GValue *value)
{
  if (id == PROP_PRESET)
    g_value_set_enum (value, find_preset (self));
  else if (id == PROP_CAUTION)
    g_value_set_int (value, self->caution);
  else if (id == PROP_RANGE)
    g_value_set_int (value, self->range);
  else if (id == PROP_INITIATIVE)
    g_value_set_int (value, self->initiative);
  else if (id == PROP_QUIESCENCE)
    g_value_set_boolean (value, self->quiescence);
  else
    g_value_set_int (value, self->weights[id - PROP_FIRST_WEIGHT]);
}

static void
apply_preset (QlTextbookOptions *self, GObject *owner, Preset preset)
{
  if (preset == PRESET_CUSTOM)
    return;
  memcpy (self->weights, presets[preset], sizeof self->weights);
  for (int i = 0; i < QL_N_PATTERNS; i++)
    g_object_notify (owner, weight_texts[i].name);
}

void
ql_textbook_options_set (QlTextbookOptions *self, GObject *owner, guint id, const GValue *value)
{
  if (id == PROP_PRESET)
    apply_preset (self, owner, g_value_get_enum (value));
  else if (id == PROP_CAUTION)
    self->caution = g_value_get_int (value);
  else if (id == PROP_RANGE)
    self->range = g_value_get_int (value);
  else if (id == PROP_INITIATIVE)
    self->initiative = g_value_get_int (value);
  else if (id == PROP_QUIESCENCE)
    self->quiescence = g_value_get_boolean (value);
  else
    {
      self->weights[id - PROP_FIRST_WEIGHT] = g_value_get_int (value);
      g_object_notify (owner, "preset");
    }
}

const char *
ql_textbook_options_get_weight_name (QlPattern pattern)
{
  return weight_texts[pattern].name;
}

const char *
ql_textbook_options_get_weight_label (QlPattern pattern)
{
  return _ (weight_texts[pattern].label);
}
