/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ql-board-page.h"

#include "ui/board/ql-sound.h"
#include "ui/ql-toasts.h"

/* In a lower window, a wide panel has no room for both a card and the list of moves. */
#define MIN_ROOMY_HEIGHT 640

typedef struct
{
  GtkBox *column;
  QlBoardLayout *layout;
  AdwBin *top;
  QlBoardWidget *board;
  GtkBox *panel;
  GtkWidget *heading;
  GtkLabel *title;
  GtkLabel *subtitle;

  QlWorkspace *workspace;
  QlSound *sound;
  QlLayoutShape shape;
  gboolean is_low;
} QlBoardPagePrivate;

static void ql_board_page_buildable_init (GtkBuildableIface *iface);

static guint retitled_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (QlBoardPage,
                                  ql_board_page,
                                  ADW_TYPE_BIN,
                                  G_ADD_PRIVATE (QlBoardPage)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                             ql_board_page_buildable_init))

static QlBoardPagePrivate *
get_private (gpointer page)
{
  return ql_board_page_get_instance_private (QL_BOARD_PAGE (page));
}

static void
add_child (GtkBuildable *page, GtkBuilder *builder, GObject *child, const char *type)
{
  if (g_strcmp0 (type, "banner") == 0)
    gtk_box_prepend (get_private (page)->column, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "top") == 0)
    adw_bin_set_child (get_private (page)->top, GTK_WIDGET (child));
  else
    gtk_box_append (get_private (page)->panel, GTK_WIDGET (child));
}

static void
ql_board_page_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

static void
on_point_activated (QlBoardPage *self, QlPoint point)
{
  g_autoptr (GError) refusal = NULL;

  ql_toasts_dismiss (GTK_WIDGET (self));
  if (!QL_BOARD_PAGE_GET_CLASS (self)->activate_point (self, point, &refusal))
    ql_toasts_show (GTK_WIDGET (self), refusal->message, NULL, NULL);
}

static gboolean
ql_board_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_private (widget)->board));
}

static void
ql_board_page_finalize (GObject *object)
{
  g_clear_object (&get_private (object)->sound);
  g_clear_object (&get_private (object)->workspace);

  G_OBJECT_CLASS (ql_board_page_parent_class)->finalize (object);
}

static void
ql_board_page_class_init (QlBoardPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_board_page_finalize;
  widget_class->grab_focus = ql_board_page_grab_focus;
  retitled_signal = g_signal_new ("retitled", QL_TYPE_BOARD_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  g_type_ensure (QL_TYPE_BOARD_LAYOUT);
  g_type_ensure (QL_TYPE_BOARD_WIDGET);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/board/ql-board-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, QlBoardPage, column);
  gtk_widget_class_bind_template_child_private (widget_class, QlBoardPage, layout);
  gtk_widget_class_bind_template_child_private (widget_class, QlBoardPage, top);
  gtk_widget_class_bind_template_child_private (widget_class, QlBoardPage, board);
  gtk_widget_class_bind_template_child_private (widget_class, QlBoardPage, panel);
  gtk_widget_class_bind_template_child_private (widget_class, QlBoardPage, heading);
  gtk_widget_class_bind_template_child_private (widget_class, QlBoardPage, title);
  gtk_widget_class_bind_template_child_private (widget_class, QlBoardPage, subtitle);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
}

static void
ql_board_page_init (QlBoardPage *self)
{
  get_private (self)->sound = g_object_new (QL_TYPE_SOUND, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_shape (QlBoardPage *self, QlLayoutShape shape)
{
  QlBoardPagePrivate *priv = get_private (self);

  priv->shape = shape;
  ql_board_layout_set_shape (priv->layout, shape);
  gtk_widget_set_visible (priv->heading, shape != QL_LAYOUT_NARROW);
  QL_BOARD_PAGE_GET_CLASS (self)->set_shape (self, shape);
}

GtkWidget *
ql_board_page_new (GType type, QlWorkspace *workspace)
{
  QlBoardPage *self = g_object_new (type, NULL);
  QlBoardPagePrivate *priv = get_private (self);
  QlBoardView *view = ql_board_widget_get_view (priv->board);
  GSettings *settings = ql_workspace_get_settings (workspace);

  priv->workspace = g_object_ref (workspace);
  g_settings_bind (settings, "show-coordinates", view, "show-coordinates", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-move-numbers", view, "show-numbers", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "play-sounds", priv->sound, "enabled", G_SETTINGS_BIND_GET);
  QL_BOARD_PAGE_GET_CLASS (self)->bind (self, workspace);
  set_shape (self, QL_LAYOUT_WIDE);
  return GTK_WIDGET (self);
}

void
ql_board_page_fit (QlBoardPage *self, int width, int height)
{
  QlLayoutShape shape = ql_board_layout_choose_shape (width, height);
  const gboolean is_low = height < MIN_ROOMY_HEIGHT;

  if (shape == QL_LAYOUT_WIDE && height < QL_BOARD_PAGE_GET_CLASS (self)->min_wide_height)
    shape = QL_LAYOUT_SHORT;
  if (shape == get_private (self)->shape && is_low == get_private (self)->is_low)
    return;
  get_private (self)->is_low = is_low;
  set_shape (self, shape);
}

const char *
ql_board_page_get_title (QlBoardPage *self)
{
  return gtk_label_get_text (get_private (self)->title);
}

const char *
ql_board_page_get_subtitle (QlBoardPage *self)
{
  return gtk_label_get_text (get_private (self)->subtitle);
}

QlWorkspace *
ql_board_page_get_workspace (gpointer page)
{
  return get_private (page)->workspace;
}

QlBoardWidget *
ql_board_page_get_board (gpointer page)
{
  return get_private (page)->board;
}

QlBoardLayout *
ql_board_page_get_layout (gpointer page)
{
  return get_private (page)->layout;
}

GtkWidget *
ql_board_page_get_heading (gpointer page)
{
  return get_private (page)->heading;
}

QlLayoutShape
ql_board_page_get_shape (gpointer page)
{
  return get_private (page)->shape;
}

gboolean
ql_board_page_is_low (gpointer page)
{
  return get_private (page)->is_low;
}

void
ql_board_page_set_heading (gpointer page, const char *title, const char *subtitle)
{
  g_autofree char *line = g_strdelimit (g_strdup (title), "\r\n", ' ');

  gtk_label_set_text (get_private (page)->title, line);
  gtk_label_set_text (get_private (page)->subtitle, subtitle);
  g_signal_emit (page, retitled_signal, 0);
}

void
ql_board_page_play_sound (gpointer page)
{
  if (gtk_widget_get_mapped (page))
    ql_sound_play (get_private (page)->sound);
}

void
ql_board_page_follow (gpointer page, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, page, G_CONNECT_SWAPPED);
}
