/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/help/ql-help-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "ui/help/ql-figure.h"
#include "ui/help/ql-help-topics.h"
#include "ui/ql-dialog.h"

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
new_row (const QlHelpTopic *topic)
{
  const char *title = topic->title != NULL ? _ (topic->title) : ql_label_rule (topic->rule);
  g_autoptr (QlPosition) position = ql_help_topic_dup_position (topic);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_widget_add_css_class (row, "topic");
  gtk_box_append (box, new_label (title, "heading"));
  gtk_box_append (box, new_label (_ (topic->text), "body"));
  gtk_box_append (box, ql_figure_new (position, _ (topic->picture)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (topic->text), -1);
  return row;
}

GtkWidget *
ql_help_dialog_new (void)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *chapter = NULL;

  for (const QlHelpTopic *topic = ql_help_topics; topic->text != NULL; topic++)
    {
      if (topic->chapter != NULL)
        {
          chapter = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (topic->chapter), NULL);
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), chapter);
        }
      adw_preferences_group_add (chapter, new_row (topic));
    }
  return ql_dialog_new (_ ("How to Play"), 480, 680, page);
}
