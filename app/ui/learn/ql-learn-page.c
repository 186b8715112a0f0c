/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ql-learn-page.h"

#include "model/base/ql-signals.h"
#include "ui/learn/ql-course-view.h"
#include "ui/learn/ql-lesson-page.h"
#include "ui/progress/ql-progress-view.h"
#include "ui/puzzles/ql-puzzles-page.h"

struct _QlLearnPage
{
  AdwBin parent_instance;

  GtkStack *views;

  QlWorkspace *workspace;
  int width, height; /* of the window */
};

static guint retitled_signal;

G_DEFINE_FINAL_TYPE (QlLearnPage, ql_learn_page, ADW_TYPE_BIN)

static void
retitle (QlLearnPage *self)
{
  g_signal_emit (self, retitled_signal, 0);
}

static GtkWidget *
create_board_view (QlLearnPage *self, GType type)
{
  GtkWidget *view = ql_board_page_new (type, self->workspace);

  ql_board_page_fit (QL_BOARD_PAGE (view), self->width, self->height);
  g_signal_connect_object (view, "retitled", G_CALLBACK (retitle), self, G_CONNECT_SWAPPED);
  return view;
}

static GtkWidget *
create_view (QlLearnPage *self, const char *name)
{
  if (g_str_equal (name, "course"))
    return ql_course_view_new (ql_workspace_get_course (self->workspace));
  if (g_str_equal (name, "progress"))
    return ql_progress_view_new (self->workspace);
  if (g_str_equal (name, "lesson"))
    return create_board_view (self, QL_TYPE_LESSON_PAGE);
  return create_board_view (self, QL_TYPE_PUZZLES_PAGE);
}

static void
on_view_changed (QlLearnPage *self)
{
  GtkWidget *bin = gtk_stack_get_visible_child (self->views);

  if (bin == NULL || self->workspace == NULL)
    return;
  if (adw_bin_get_child (ADW_BIN (bin)) == NULL)
    adw_bin_set_child (ADW_BIN (bin),
                       create_view (self, gtk_stack_get_visible_child_name (self->views)));
  retitle (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
ql_learn_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ql_learn_page_parent_class)->map (widget);

  on_view_changed (QL_LEARN_PAGE (widget));
}

static gboolean
ql_learn_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *view = ql_learn_page_get_view (QL_LEARN_PAGE (widget));

  return view != NULL &&
         (gtk_widget_grab_focus (view) || gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD));
}

static void
ql_learn_page_dispose (GObject *object)
{
  g_clear_object (&QL_LEARN_PAGE (object)->workspace);

  G_OBJECT_CLASS (ql_learn_page_parent_class)->dispose (object);
}

static void
ql_learn_page_class_init (QlLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_learn_page_dispose;
  widget_class->map = ql_learn_page_map;
  widget_class->grab_focus = ql_learn_page_grab_focus;
  retitled_signal = ql_signal_new ("retitled", QL_TYPE_LEARN_PAGE, G_TYPE_NONE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/learn/ql-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlLearnPage, views);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
}

static void
ql_learn_page_init (QlLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ql_learn_page_new (QlWorkspace *workspace)
{
  QlLearnPage *self = g_object_new (QL_TYPE_LEARN_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}

void
ql_learn_page_fit (QlLearnPage *self, int width, int height)
{
  self->width = width;
  self->height = height;
  for (GtkWidget *bin = gtk_widget_get_first_child (GTK_WIDGET (self->views)); bin != NULL;
       bin = gtk_widget_get_next_sibling (bin))
    if (QL_IS_BOARD_PAGE (adw_bin_get_child (ADW_BIN (bin))))
      ql_board_page_fit (QL_BOARD_PAGE (adw_bin_get_child (ADW_BIN (bin))), width, height);
}

void
ql_learn_page_show_view (QlLearnPage *self, const char *name)
{
  if (gtk_stack_get_child_by_name (self->views, name) != NULL)
    gtk_stack_set_visible_child_name (self->views, name);
}

void
ql_learn_page_open_lesson (QlLearnPage *self, const char *topic)
{
  ql_learn_page_show_view (self, "lesson");
  ql_lesson_page_start (QL_LESSON_PAGE (ql_learn_page_get_view (self)), topic);
}

GtkWidget *
ql_learn_page_get_view (QlLearnPage *self)
{
  GtkWidget *bin = gtk_stack_get_visible_child (self->views);

  return bin != NULL ? adw_bin_get_child (ADW_BIN (bin)) : NULL;
}
