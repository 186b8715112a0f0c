/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/help/ql-help-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "ui/help/ql-figure.h"
#include "ui/help/ql-lessons.h"

struct _QlHelpDialog
{
  AdwWindow parent_instance;

  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (QlHelpDialog, ql_help_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
new_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* A row takes the focus, so the arrow keys scroll the page and a screen reader reads each in turn.
 */
static GtkWidget *
new_row (const QlLesson *lesson)
{
  const char *title = lesson->title != NULL ? _ (lesson->title) : ql_label_rule (lesson->rule);
  g_autoptr (QlPosition) position = ql_lesson_dup_position (lesson);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_widget_add_css_class (row, "lesson");
  gtk_box_append (box, new_label (title, "heading"));
  gtk_box_append (box, new_label (_ (lesson->text), "body"));
  gtk_box_append (box,
                  ql_figure_new (position, ql_lesson_get_target (lesson), _ (lesson->picture)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (lesson->text), -1);
  return row;
}

static void
ql_help_dialog_class_init (QlHelpDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/help/ql-help-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlHelpDialog, page);
}

static void
ql_help_dialog_init (QlHelpDialog *self)
{
  AdwPreferencesGroup *chapter = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const QlLesson *lesson = ql_lessons; lesson->text != NULL; lesson++)
    {
      if (lesson->chapter != NULL)
        {
          chapter = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (lesson->chapter), NULL);
          adw_preferences_page_add (self->page, chapter);
        }
      adw_preferences_group_add (chapter, new_row (lesson));
    }
}
