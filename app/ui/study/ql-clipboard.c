/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-clipboard.h"

#include <glib/gi18n.h>

#include "records/files/ql-losses.h"
#include "ui/ql-toasts.h"

void
ql_clipboard_copy_game (GtkWidget *widget, QlRecord *record, QlNode node)
{
  const char *message = _ ("Copied the moves");
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GError) error = NULL;

  if (node != QL_NODE_ROOT &&
      (ql_losses_find (QL_EXPORT_MOVES, &record, 1) & (QL_LOSS_SET_UP | QL_LOSS_SIZE)) == 0)
    text = ql_export_write (&(QlExport){ QL_EXPORT_MOVES, node }, &record, 1, NULL);
  if (text == NULL)
    {
      text = ql_export_write (QL_EXPORT_WHOLE (QL_EXPORT_SGF), &record, 1, &error);
      message = _ ("Copied the game as SGF");
    }
  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), g_bytes_get_data (text, NULL));
  ql_toasts_show (widget, text != NULL ? message : error->message, NULL, NULL);
}

void
ql_clipboard_copy_picture (GtkWidget *widget,
                           QlRecord *record,
                           QlNode node,
                           const QlPictureStyle *style)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png =
      ql_export_write (&(QlExport){ QL_EXPORT_PNG, node, *style }, &record, 1, &error);
  g_autoptr (GdkTexture) picture = png != NULL ? gdk_texture_new_from_bytes (png, &error) : NULL;

  if (picture != NULL)
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), picture);
  ql_toasts_show (widget, picture != NULL ? _ ("Copied the picture") : error->message, NULL, NULL);
}
