/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-collection-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/game/ql-game-search.h"
#include "records/tree/ql-line.h"

struct _QlCollectionDialog
{
  QlPickerDialog parent_instance;

  GPtrArray *records;
  GArray *matches; /* guint, an index of the records */
};

static const char *const searched[] = { "PB", "PW", "GN", "EV", "RO", "DT" };

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QlCollectionDialog, ql_collection_dialog, QL_TYPE_PICKER_DIALOG)

static const char *
get_info (const QlRecord *record, const char *name, const char *otherwise)
{
  const char *value = ql_record_get_property (record, QL_NODE_ROOT, name);

  return value != NULL && *value != '\0' ? value : otherwise;
}

static gboolean
matches (const QlRecord *record, const QlGameSearch *search)
{
  const char *facts[G_N_ELEMENTS (searched)];
  g_autofree char *keywords = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (searched); i++)
    facts[i] = get_info (record, searched[i], NULL);
  keywords = ql_game_search_make_keywords (facts, G_N_ELEMENTS (facts));
  return ql_game_search_matches (search, keywords, 0);
}

static void
ql_collection_dialog_search (QlPickerDialog *dialog, const char *text)
{
  QlCollectionDialog *self = QL_COLLECTION_DIALOG (dialog);
  g_autoptr (QlGameSearch) search = ql_game_search_new (text);

  g_array_set_size (self->matches, 0);
  for (guint i = 0; i < self->records->len; i++)
    if (ql_game_search_is_blank (search) || matches (self->records->pdata[i], search))
      g_array_append_val (self->matches, i);
  ql_picker_dialog_show_rows (self, self->matches->len, "");
}

static void
ql_collection_dialog_choose (QlPickerDialog *dialog, guint row)
{
  QlCollectionDialog *self = QL_COLLECTION_DIALOG (dialog);
  const guint index = g_array_index (self->matches, guint, row);

  g_signal_emit (self, chosen_signal, 0, self->records->pdata[index], index);
}

static char *
name_game (const QlRecord *record, guint index)
{
  const gboolean has_players = get_info (record, "PB", get_info (record, "PW", NULL)) != NULL;
  g_autofree char *black = ql_isolate_text (get_info (record, "PB", _ ("Black")));
  g_autofree char *white = ql_isolate_text (get_info (record, "PW", _ ("White")));
  g_autofree char *players = g_strdup_printf (_ ("%s – %s"), black, white);
  g_autofree char *name = ql_isolate_text (get_info (record, "GN", players));

  return g_strdup_printf ("%u. %s", index + 1, has_players ? players : name);
}

static char *
describe_game (const QlRecord *record, const QlPosition *last)
{
  g_autoptr (GArray) moves = ql_line_list_moves (record);
  GString *text = g_string_new (ql_label_outcome (ql_verdict_from_game (record, last).outcome));
  const char *const details[] = { get_info (record, "EV", NULL), get_info (record, "DT", NULL) };

  g_string_append (text, " · ");
  g_string_append_printf (text, ngettext ("%d move", "%d moves", moves->len), (int) moves->len);
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i] != NULL)
      {
        g_autofree char *detail = ql_isolate_text (details[i]);

        g_string_append_printf (text, " · %s", detail);
      }
  return g_string_free (text, FALSE);
}

static QlPickerRow
ql_collection_dialog_describe (QlPickerDialog *dialog, guint row)
{
  QlCollectionDialog *self = QL_COLLECTION_DIALOG (dialog);
  const guint index = g_array_index (self->matches, guint, row);
  const QlRecord *record = self->records->pdata[index];
  QlPosition *last = ql_line_replay (record, QL_LINE_END, NULL);

  return (QlPickerRow){ last, name_game (record, index), describe_game (record, last) };
}

static void
ql_collection_dialog_finalize (GObject *object)
{
  QlCollectionDialog *self = QL_COLLECTION_DIALOG (object);

  g_ptr_array_unref (self->records);
  g_array_unref (self->matches);

  G_OBJECT_CLASS (ql_collection_dialog_parent_class)->finalize (object);
}

static void
ql_collection_dialog_class_init (QlCollectionDialogClass *klass)
{
  QlPickerDialogClass *picker_class = QL_PICKER_DIALOG_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_collection_dialog_finalize;
  chosen_signal = g_signal_new ("chosen", QL_TYPE_COLLECTION_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
  picker_class->search = ql_collection_dialog_search;
  picker_class->describe = ql_collection_dialog_describe;
  picker_class->choose = ql_collection_dialog_choose;
}

static void
ql_collection_dialog_init (QlCollectionDialog *self)
{
  self->matches = g_array_new (FALSE, FALSE, sizeof (guint));
}

GtkWidget *
ql_collection_dialog_new (GPtrArray *records, const char *name)
{
  QlCollectionDialog *self = g_object_new (QL_TYPE_COLLECTION_DIALOG, NULL);

  self->records = g_ptr_array_ref (records);
  ql_picker_dialog_set_subtitle (self, name);
  ql_picker_dialog_start (self, _ ("Choose a Game"), _ ("Search players and events"), "");
  return GTK_WIDGET (self);
}
