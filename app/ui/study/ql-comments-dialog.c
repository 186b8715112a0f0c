/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-comments-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/study/ql-comment-search.h"
#include "records/tree/ql-line.h"

/* The study holds the text under this key, so that it outlasts the dialog. */
#define LAST_SEARCH "ql-last-search"
#define MAX_NAMED_MOVES 16

struct _QlCommentsDialog
{
  QlPickerDialog parent_instance;

  QlStudy *study;
  GCancellable *searching;
  GArray *nodes; /* QlNode */
};

G_DEFINE_FINAL_TYPE (QlCommentsDialog, ql_comments_dialog, QL_TYPE_PICKER_DIALOG)

static const char *
get_text (QlCommentsDialog *self)
{
  const char *text = g_object_get_data (G_OBJECT (self->study), LAST_SEARCH);

  return text != NULL ? text : "";
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *nodes = ql_comment_search_finish (result);
  QlCommentsDialog *self = data;
  g_autofree char *count = NULL;

  /* After a cancellation, the dialog may be gone. */
  if (nodes == NULL)
    return;
  g_clear_pointer (&self->nodes, g_array_unref);
  self->nodes = nodes;
  count = g_strdup_printf (ngettext ("%u comment", "%u comments", nodes->len), nodes->len);
  ql_picker_dialog_set_subtitle (self, count);
  ql_picker_dialog_show_rows (self, nodes->len, _ ("This study has no comments"));
}

static void
stop (QlCommentsDialog *self)
{
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
}

static void
ql_comments_dialog_search (QlPickerDialog *dialog, const char *text)
{
  QlCommentsDialog *self = QL_COMMENTS_DIALOG (dialog);

  stop (self);
  self->searching = g_cancellable_new ();
  g_object_set_data_full (G_OBJECT (self->study), LAST_SEARCH, g_strdup (text), g_free);
  ql_comment_search_async (ql_study_get_record (self->study), text, self->searching, on_found,
                           self);
}

static char *
name_line (const QlRecord *record, QlNode end)
{
  g_autoptr (GArray) path = ql_line_list_path (record, end);
  GString *text = g_string_new (NULL);

  for (guint i = 0, n_named = 0; i < path->len && n_named < MAX_NAMED_MOVES; i++)
    {
      const QlPoint point = ql_record_get_move (record, g_array_index (path, QlNode, i)).point;
      g_autofree char *name = point != QL_POINT_NONE ? ql_label_point (point) : NULL;

      if (name != NULL)
        g_string_append_printf (text, n_named++ > 0 ? " %s" : "%s", name);
    }
  if (text->len == 0)
    g_string_assign (text, _ ("Start of Game"));
  return g_string_free (text, FALSE);
}

static QlPickerRow
ql_comments_dialog_describe (QlPickerDialog *dialog, guint row)
{
  QlCommentsDialog *self = QL_COMMENTS_DIALOG (dialog);
  const QlRecord *record = ql_study_get_record (self->study);
  const QlNode node = g_array_index (self->nodes, QlNode, row);

  return (QlPickerRow){
    ql_line_replay_to (record, node, NULL),
    ql_comment_search_excerpt (ql_record_get_property (record, node, "C"), get_text (self)),
    name_line (record, node),
  };
}

static void
ql_comments_dialog_choose (QlPickerDialog *dialog, guint row)
{
  QlCommentsDialog *self = QL_COMMENTS_DIALOG (dialog);

  ql_study_go_to (self->study, g_array_index (self->nodes, QlNode, row));
}

/* The nodes that were found are of the study as it was. */
static void
on_study_replaced (QlCommentsDialog *self)
{
  ql_picker_dialog_show_rows (self, 0, "");
  stop (self);
  ql_dialog_close (self);
}

static void
ql_comments_dialog_dispose (GObject *object)
{
  QlCommentsDialog *self = QL_COMMENTS_DIALOG (object);

  stop (self);
  if (self->study != NULL)
    g_signal_handlers_disconnect_by_data (self->study, self);
  g_clear_object (&self->study);
  g_clear_pointer (&self->nodes, g_array_unref);

  G_OBJECT_CLASS (ql_comments_dialog_parent_class)->dispose (object);
}

static void
ql_comments_dialog_class_init (QlCommentsDialogClass *klass)
{
  QlPickerDialogClass *picker_class = QL_PICKER_DIALOG_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_comments_dialog_dispose;
  picker_class->search = ql_comments_dialog_search;
  picker_class->describe = ql_comments_dialog_describe;
  picker_class->choose = ql_comments_dialog_choose;
}

static void
ql_comments_dialog_init (QlCommentsDialog *self)
{
}

GtkWidget *
ql_comments_dialog_new (QlStudy *study)
{
  QlCommentsDialog *self = g_object_new (QL_TYPE_COMMENTS_DIALOG, NULL);

  self->study = g_object_ref (study);
  g_signal_connect_swapped (study, "loaded", G_CALLBACK (on_study_replaced), self);
  g_signal_connect_swapped (study, "edited", G_CALLBACK (on_study_replaced), self);
  ql_picker_dialog_start (self, _ ("Search Comments"), _ ("Words in a comment"), get_text (self));
  return GTK_WIDGET (self);
}
