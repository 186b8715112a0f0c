/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-option-row.h"

#include <math.h>

#include "model/roster/ql-options.h"
#include "ui/ql-compat.h"

/* A spin button counts in doubles, which hold whole numbers exactly up to here. */
#define LARGEST_NUMBER 9007199254740991.0
#define MAX_DIGITS 8

#define OPTION_KEY "ql-option"
#define BOTH_WAYS (G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE)

static GtkWidget *
new_row (GType type, GParamSpec *option)
{
  GtkWidget *row = g_object_new (type, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), g_param_spec_get_nick (option));
  g_object_set (row, type == ADW_TYPE_ACTION_ROW ? "subtitle" : "tooltip-text",
                g_param_spec_get_blurb (option), NULL);
  return row;
}

static GtkWidget *
new_row_with (GtkWidget *control, GParamSpec *option)
{
  AdwActionRow *row = ADW_ACTION_ROW (new_row (ADW_TYPE_ACTION_ROW, option));

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_widget_set_margin_start (control, 6);
  adw_action_row_add_suffix (row, control);
  adw_action_row_set_activatable_widget (row, control);
  return GTK_WIDGET (row);
}

static GtkWidget *
new_switch_row (QlEngine *engine, GParamSpec *option)
{
  GtkWidget *toggle = gtk_switch_new ();

  g_object_bind_property (engine, option->name, toggle, "active", BOTH_WAYS);
  return new_row_with (toggle, option);
}

static GtkWidget *
new_number_row (QlEngine *engine, GParamSpec *option)
{
  const gboolean whole = ql_option_get_kind (option) == QL_OPTION_INTEGER;
  double min, max, step;
  GtkWidget *spin;
  int width;

  ql_option_get_range (option, &min, &max);
  min = CLAMP (min, -LARGEST_NUMBER, LARGEST_NUMBER);
  max = CLAMP (max, -LARGEST_NUMBER, LARGEST_NUMBER);
  step = whole ? 1 : max - min > 2 ? 0.1 : 0.01;
  spin = gtk_spin_button_new (gtk_adjustment_new (min, min, max, step, 10 * step, 0), step,
                              whole ? 0 : 2);
  width = (int) log10 (MAX (MAX (max, -min), 1)) + 1 + (min < 0) + (whole ? 0 : 3);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), MIN (width, MAX_DIGITS));
  ql_compat_ignore_wheel (GTK_SPIN_BUTTON (spin));
  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (spin), TRUE);
  g_object_bind_property (engine, option->name, spin, "value", BOTH_WAYS);
  return new_row_with (spin, option);
}

static gboolean
text_from_string (GBinding *binding, const GValue *string, GValue *text, gpointer data)
{
  const char *value = g_value_get_string (string);

  g_value_take_string (text, g_utf8_make_valid (value != NULL ? value : "", -1));
  return TRUE;
}

static void
apply_text (GtkEditable *row, QlEngine *engine)
{
  const char *name = g_object_get_data (G_OBJECT (row), OPTION_KEY);
  g_autofree char *before = NULL;
  g_autofree char *shown = NULL;

  g_object_get (engine, name, &before, NULL);
  shown = g_utf8_make_valid (before != NULL ? before : "", -1);
  if (!g_str_equal (shown, gtk_editable_get_text (row)))
    g_object_set (engine, name, gtk_editable_get_text (row), NULL);
}

/* Text takes effect once it is finished: half a command is not to be run. */
static GtkWidget *
new_text_row (QlEngine *engine, GParamSpec *option)
{
  GtkWidget *row = new_row (ADW_TYPE_ENTRY_ROW, option);

  g_object_set_data (G_OBJECT (row), OPTION_KEY, (gpointer) option->name);
  g_object_bind_property_full (engine, option->name, row, "text", G_BINDING_SYNC_CREATE,
                               text_from_string, NULL, NULL, NULL);
  adw_entry_row_set_show_apply_button (ADW_ENTRY_ROW (row), TRUE);
  g_signal_connect_object (row, "apply", G_CALLBACK (apply_text), engine, G_CONNECT_DEFAULT);
  g_signal_connect_object (row, "unmap", G_CALLBACK (apply_text), engine, G_CONNECT_DEFAULT);
  return row;
}

static gboolean
index_from_enum (GBinding *binding, const GValue *value, GValue *index, gpointer data)
{
  const GEnumClass *choices = data;

  for (guint i = 0; i < choices->n_values; i++)
    if (choices->values[i].value == g_value_get_enum (value))
      {
        g_value_set_uint (index, i);
        return TRUE;
      }
  return FALSE;
}

static gboolean
enum_from_index (GBinding *binding, const GValue *index, GValue *value, gpointer data)
{
  const GEnumClass *choices = data;

  if (g_value_get_uint (index) >= choices->n_values)
    return FALSE;
  g_value_set_enum (value, choices->values[g_value_get_uint (index)].value);
  return TRUE;
}

/* An engine may put words in a value's name, where GLib's tools put a C identifier. */
static const char *
get_choice_label (const GEnumValue *choice)
{
  const gboolean is_identifier =
      g_regex_match_simple ("^([A-Z][A-Z0-9]+|\\w*_\\w*)$", choice->value_name, G_REGEX_RAW, 0);

  return is_identifier ? choice->value_nick : choice->value_name;
}

static GtkWidget *
new_choice_row (QlEngine *engine, GParamSpec *option)
{
  GEnumClass *choices = G_PARAM_SPEC_ENUM (option)->enum_class;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GtkWidget *row = new_row (ADW_TYPE_COMBO_ROW, option);

  for (guint i = 0; i < choices->n_values; i++)
    gtk_string_list_append (labels, get_choice_label (&choices->values[i]));
  /* Beside the title, a narrow row would cut the choice short. */
  adw_combo_row_set_use_subtitle (ADW_COMBO_ROW (row), TRUE);
  adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (labels));
  g_object_bind_property_full (engine, option->name, row, "selected", BOTH_WAYS, index_from_enum,
                               enum_from_index, choices, NULL);
  return row;
}

GtkWidget *
ql_option_row_new (QlEngine *engine, GParamSpec *option)
{
  switch (ql_option_get_kind (option))
    {
    case QL_OPTION_BOOLEAN:
      return new_switch_row (engine, option);
    case QL_OPTION_INTEGER:
    case QL_OPTION_NUMBER:
      return new_number_row (engine, option);
    case QL_OPTION_STRING:
      return new_text_row (engine, option);
    case QL_OPTION_ENUM:
      return new_choice_row (engine, option);
    default:
      g_return_val_if_reached (NULL);
    }
}
