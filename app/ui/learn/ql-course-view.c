/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ql-course-view.h"

#include <glib/gi18n.h>

#include "ui/learn/ql-stars.h"

struct _QlCourseView
{
  AdwBin parent_instance;

  AdwPreferencesPage *page;
  GtkLabel *next_title;
  GtkLabel *count;
  GtkProgressBar *bar;
  GtkButton *continue_button;

  QlCourse *course;
  GPtrArray *stars; /* a label for each lesson */
};

G_DEFINE_FINAL_TYPE (QlCourseView, ql_course_view, ADW_TYPE_BIN)

static void
update (QlCourseView *self)
{
  const GPtrArray *lessons = ql_lessons_get ();
  const guint n_done = ql_course_count_done (self->course);
  g_autofree char *count = g_strdup_printf (
      ngettext ("%1$u of %2$u lesson done", "%1$u of %2$u lessons done", lessons->len), n_done,
      lessons->len);

  for (guint i = 0; i < lessons->len; i++)
    ql_stars_show (self->stars->pdata[i], ql_course_get_stars (self->course, lessons->pdata[i]));
  gtk_label_set_text (self->next_title, n_done < lessons->len
                                            ? ql_course_find (self->course, "")->title
                                            : _ ("You have finished the course"));
  gtk_label_set_text (self->count, count);
  gtk_progress_bar_set_fraction (self->bar, (double) n_done / lessons->len);
  gtk_button_set_label (self->continue_button,
                        n_done == 0 ? C_ ("course", "Start") : C_ ("course", "Continue"));
  gtk_widget_set_visible (GTK_WIDGET (self->continue_button), n_done < lessons->len);
}

static GtkWidget *
create_row (QlCourseView *self, const QlLesson *lesson)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, NULL);
  g_autofree char *title = g_markup_escape_text (lesson->title, -1);
  g_autofree char *summary = g_markup_escape_text (lesson->summary, -1);
  GtkWidget *stars = gtk_label_new (NULL);

  g_object_set (row, "title", title, "subtitle", summary, "action-target",
                g_variant_new_string (lesson->id), "action-name", "win.open-lesson", NULL);
  g_ptr_array_add (self->stars, stars);
  adw_action_row_add_suffix (row, stars);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  return GTK_WIDGET (row);
}

static void
add_lessons (QlCourseView *self)
{
  const GPtrArray *lessons = ql_lessons_get ();
  AdwPreferencesGroup *group = NULL;
  const char *unit = NULL;

  for (guint i = 0; i < lessons->len; i++)
    {
      const QlLesson *lesson = lessons->pdata[i];

      if (g_strcmp0 (unit, lesson->unit) != 0)
        {
          g_autofree char *title = g_markup_escape_text (lesson->unit, -1);

          unit = lesson->unit;
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
          adw_preferences_page_add (self->page, group);
        }
      adw_preferences_group_add (group, create_row (self, lesson));
    }
}

static gboolean
ql_course_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *button = GTK_WIDGET (QL_COURSE_VIEW (widget)->continue_button);

  return gtk_widget_get_visible (button) && gtk_widget_grab_focus (button);
}

static void
ql_course_view_finalize (GObject *object)
{
  g_clear_object (&QL_COURSE_VIEW (object)->course);
  g_ptr_array_unref (QL_COURSE_VIEW (object)->stars);

  G_OBJECT_CLASS (ql_course_view_parent_class)->finalize (object);
}

static void
ql_course_view_class_init (QlCourseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_course_view_finalize;
  widget_class->grab_focus = ql_course_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/learn/ql-course-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QlCourseView, page);
  gtk_widget_class_bind_template_child (widget_class, QlCourseView, next_title);
  gtk_widget_class_bind_template_child (widget_class, QlCourseView, count);
  gtk_widget_class_bind_template_child (widget_class, QlCourseView, bar);
  gtk_widget_class_bind_template_child (widget_class, QlCourseView, continue_button);
}

static void
ql_course_view_init (QlCourseView *self)
{
  self->stars = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ql_course_view_new (QlCourse *course)
{
  QlCourseView *self = g_object_new (QL_TYPE_COURSE_VIEW, NULL);

  self->course = g_object_ref (course);
  add_lessons (self);
  g_signal_connect_object (course, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  ql_course_refresh (course);
  update (self);
  return GTK_WIDGET (self);
}
