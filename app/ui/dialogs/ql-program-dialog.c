/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-program-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/roster/ql-program-probe.h"
#include "ui/ql-compat.h"
#include "ui/ql-toasts.h"

struct _QlProgramDialog
{
  QlDialog parent_instance;

  GtkWidget *spinner;
  GtkImage *icon;
  GtkLabel *status;
  GtkWidget *test_button;
  GtkTextView *log;

  QlRoster *roster;
  QlTranscript *transcript;
  GFile *file; /* until it has passed */
  char *id;    /* from then on */
  GCancellable *cancellable;

  gboolean follows; /* whether the log shows its last line */
  guint scroller;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (QlProgramDialog, ql_program_dialog, QL_TYPE_DIALOG)

/* A reader who has scrolled up or selected something is left in peace. */
static void
update_log (QlProgramDialog *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->log);
  g_autofree char *text = NULL;

  self->is_stale = !self->follows || gtk_text_buffer_get_has_selection (buffer);
  if (self->is_stale)
    return;
  text = g_strchomp (ql_transcript_dup_text (self->transcript));
  gtk_text_buffer_set_text (buffer, text, -1);
}

static double
get_last_page (GtkAdjustment *scroll)
{
  return gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_page_size (scroll);
}

static void
scroll_to_end (gpointer data)
{
  QlProgramDialog *self = data;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->log));

  gtk_adjustment_set_value (scroll, get_last_page (scroll));
  self->scroller = 0;
}

/* The view measures its lines bit by bit, so its end keeps moving for a while. It ignores a scroll
 * in the middle of that. */
static void
on_log_measured (QlProgramDialog *self)
{
  if (self->follows && self->scroller == 0)
    self->scroller = g_idle_add_once (scroll_to_end, self);
}

static void
on_log_scrolled (QlProgramDialog *self, GtkAdjustment *scroll)
{
  if (self->scroller != 0 || self->transcript == NULL)
    return;
  self->follows = gtk_adjustment_get_value (scroll) >= get_last_page (scroll) - 1;
  if (self->follows && self->is_stale)
    update_log (self);
}

/* A NULL @icon stands for a test under way. */
static void
set_status (QlProgramDialog *self, const char *icon, const char *text)
{
  gtk_widget_set_visible (self->spinner, icon == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), icon != NULL);
  gtk_widget_set_sensitive (self->test_button, icon != NULL);
  gtk_image_set_from_icon_name (self->icon, icon);
  ql_compat_set_paragraph (self->status, text);
}

static const char *
get_name (QlProgramDialog *self)
{
  return ql_engine_info_get_name (
      ql_registry_lookup (ql_roster_get_registry (self->roster), self->id, NULL));
}

static char *
describe_success (QlProgramDialog *self, const QlProgramProbe *probe, gboolean is_new)
{
  g_autofree char *name = ql_isolate_text (get_name (self));
  g_autofree char *point = ql_label_point (probe->move);

  if (is_new)
    /* Translators: a program's name, a point such as H8, and a time. */
    return g_strdup_printf (
        _ ("%1$s played %2$s in %3$d ms. You can now choose it like any other engine"), name, point,
        (int) probe->time_ms);
  /* Translators: a program's name, a point such as H8, and a time. */
  return g_strdup_printf (_ ("%1$s played %2$s in %3$d ms"), name, point, (int) probe->time_ms);
}

/* A dialog that has gone has cancelled its test. */
static void
on_tested (GObject *roster, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  const QlProgramProbe *probe = ql_program_probe_finish (result, &error);
  QlProgramDialog *self = user_data;
  g_autofree char *text = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (probe != NULL && self->id == NULL)
    {
      self->id = g_strdup (probe->id);
      g_object_set (self, "title", get_name (self), NULL);
    }

  if (probe != NULL)
    text = describe_success (self, probe, self->file != NULL);
  else if (self->file != NULL)
    /* Translators: the cause follows. */
    text = g_strdup_printf (_ ("Nothing was added. %s"), error->message);
  if (probe != NULL)
    g_clear_object (&self->file);
  update_log (self);
  set_status (self, probe != NULL ? "object-select-symbolic" : "dialog-warning-symbolic",
              text != NULL ? text : error->message);
  ql_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->status));
}

static void
on_test (QlProgramDialog *self)
{
  self->follows = TRUE;
  set_status (self, NULL, _ ("Asking for a move…"));
  if (self->file != NULL)
    ql_program_probe_add_async (self->roster, self->file, self->transcript, self->cancellable,
                                on_tested, self);
  else
    ql_program_probe_repeat_async (self->roster, self->id, self->cancellable, on_tested, self);
}

static void
on_copy (QlProgramDialog *self)
{
  g_autofree char *text = ql_transcript_dup_text (self->transcript);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  ql_toasts_show (GTK_WIDGET (self->log), _ ("The log is on the clipboard"), NULL, NULL);
}

static void
ql_program_dialog_dispose (GObject *object)
{
  QlProgramDialog *self = QL_PROGRAM_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  if (self->transcript != NULL)
    g_signal_handlers_disconnect_by_data (self->transcript, self);
  self->follows = FALSE;
  g_clear_handle_id (&self->scroller, g_source_remove);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->transcript);
  g_clear_object (&self->roster);
  g_clear_object (&self->file);
  g_clear_pointer (&self->id, g_free);

  G_OBJECT_CLASS (ql_program_dialog_parent_class)->dispose (object);
}

static void
ql_program_dialog_class_init (QlProgramDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_program_dialog_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/dialogs/ql-program-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlProgramDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, QlProgramDialog, icon);
  gtk_widget_class_bind_template_child (widget_class, QlProgramDialog, status);
  gtk_widget_class_bind_template_child (widget_class, QlProgramDialog, test_button);
  gtk_widget_class_bind_template_child (widget_class, QlProgramDialog, log);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_log_measured);
  gtk_widget_class_bind_template_callback (widget_class, on_log_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_test);
}

static void
ql_program_dialog_init (QlProgramDialog *self)
{
  self->follows = TRUE;
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static QlProgramDialog *
create (QlRoster *roster, QlTranscript *transcript)
{
  QlProgramDialog *self = g_object_new (QL_TYPE_PROGRAM_DIALOG, NULL);

  self->roster = g_object_ref (roster);
  self->transcript = g_object_ref (transcript);
  g_signal_connect_swapped (transcript, "changed", G_CALLBACK (update_log), self);
  update_log (self);
  return self;
}

GtkWidget *
ql_program_dialog_new (QlRoster *roster, const char *id)
{
  QlProgramDialog *self = create (roster, ql_roster_get_transcript (roster, id));

  self->id = g_strdup (id);
  g_object_set (self, "title", get_name (self), NULL);
  set_status (self, "dialog-information-symbolic",
              _ ("Lines with “>” went to the program, and lines with “<” or “!” came from it"));
  return GTK_WIDGET (self);
}

GtkWidget *
ql_program_dialog_new_for_file (QlRoster *roster, GFile *file)
{
  g_autoptr (QlTranscript) transcript = ql_transcript_new ();
  QlProgramDialog *self = create (roster, transcript);

  self->file = g_object_ref (file);
  on_test (self);
  return GTK_WIDGET (self);
}
