/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/engines/ql-engines-window.h"

#include "ui/arena/ql-arena-page.h"
#include "ui/engines/ql-think-page.h"
#include "ui/ql-compat.h"

#define OWNER_KEY "ql-engines-window"

struct _QlEnginesWindow
{
  AdwWindow parent_instance;

  AdwViewStack *pages;
  AdwBin *arena; /* each bin gets its page when it is first shown */
  AdwBin *think;

  GtkWindow *owner;
  QlWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (QlEnginesWindow, ql_engines_window, ADW_TYPE_WINDOW)

/* @position is for How They Think, and may be NULL. */
static void
fill (QlEnginesWindow *self, AdwBin *bin, QlPosition *position)
{
  if (bin == self->arena)
    {
      adw_bin_set_child (bin, g_object_new (QL_TYPE_ARENA_PAGE, NULL));
      ql_arena_page_bind (QL_ARENA_PAGE (adw_bin_get_child (bin)), self->owner, self->workspace);
    }
  else
    {
      adw_bin_set_child (bin, GTK_WIDGET (ql_think_page_new (
                                  ql_workspace_get_roster (self->workspace), position)));
    }
  ql_compat_name_buttons (GTK_WIDGET (self));
}

static void
fill_visible_page (QlEnginesWindow *self)
{
  AdwBin *bin = ADW_BIN (adw_view_stack_get_visible_child (self->pages));

  if (bin != NULL && adw_bin_get_child (bin) == NULL && self->workspace != NULL)
    fill (self, bin, NULL);
}

static gboolean
show_page (GtkWidget *widget, GVariant *name, gpointer data)
{
  adw_view_stack_set_visible_child_name (QL_ENGINES_WINDOW (widget)->pages,
                                         g_variant_get_string (name, NULL));
  return TRUE;
}

static gboolean
quit (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_activate_action (GTK_WIDGET (QL_ENGINES_WINDOW (widget)->owner), "app.quit",
                                     NULL);
}

static gboolean
ql_engines_window_close_request (GtkWindow *window)
{
  GtkWidget *arena = adw_bin_get_child (QL_ENGINES_WINDOW (window)->arena);

  if (arena != NULL)
    ql_arena_page_pause (QL_ARENA_PAGE (arena));
  return GTK_WINDOW_CLASS (ql_engines_window_parent_class)->close_request (window);
}

static void
ql_engines_window_dispose (GObject *object)
{
  g_clear_object (&QL_ENGINES_WINDOW (object)->workspace);

  G_OBJECT_CLASS (ql_engines_window_parent_class)->dispose (object);
}

static void
ql_engines_window_class_init (QlEnginesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_engines_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ql_engines_window_close_request;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/engines/ql-engines-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QlEnginesWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, QlEnginesWindow, arena);
  gtk_widget_class_bind_template_child (widget_class, QlEnginesWindow, think);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_1, GDK_ALT_MASK, show_page, "s", "arena");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_2, GDK_ALT_MASK, show_page, "s", "think");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, quit, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
ql_engines_window_init (QlEnginesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (fill_visible_page),
                           self, G_CONNECT_SWAPPED);
}

static QlEnginesWindow *
get_window (GtkWindow *owner, QlWorkspace *workspace)
{
  QlEnginesWindow *self = g_object_get_data (G_OBJECT (owner), OWNER_KEY);
  int width, height;

  if (self != NULL)
    return self;
  self = g_object_new (QL_TYPE_ENGINES_WINDOW, NULL);
  self->owner = owner;
  self->workspace = g_object_ref (workspace);
  g_object_set_data (G_OBJECT (owner), OWNER_KEY, self);
  g_signal_connect_object (owner, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);

  /* As large as its owner, which fits the screen. */
  gtk_window_get_default_size (owner, &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  return self;
}

void
ql_engines_window_show_arena (GtkWindow *owner, QlWorkspace *workspace)
{
  QlEnginesWindow *self = get_window (owner, workspace);

  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->arena));
  fill_visible_page (self);
  gtk_window_present (GTK_WINDOW (self));
}

void
ql_engines_window_show_thinking (GtkWindow *owner, QlWorkspace *workspace, QlPosition *position)
{
  QlEnginesWindow *self = get_window (owner, workspace);

  if (adw_bin_get_child (self->think) == NULL)
    fill (self, self->think, position);
  else
    ql_think_page_set_position (QL_THINK_PAGE (adw_bin_get_child (self->think)), position);
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->think));
  gtk_window_present (GTK_WINDOW (self));
}
