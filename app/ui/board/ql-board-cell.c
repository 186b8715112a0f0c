/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ql-board-cell.h"

#include <glib/gi18n.h>

struct _QlBoardCell
{
  GtkWidget parent_instance;

  QlPoint point;
  char *label;
};

G_DEFINE_FINAL_TYPE (QlBoardCell, ql_board_cell, GTK_TYPE_WIDGET)

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "board.activate", "i", QL_BOARD_CELL (widget)->point);
}

static void
ql_board_cell_finalize (GObject *object)
{
  g_free (QL_BOARD_CELL (object)->label);

  G_OBJECT_CLASS (ql_board_cell_parent_class)->finalize (object);
}

static void
ql_board_cell_class_init (QlBoardCellClass *klass)
{
  static const guint keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter, GDK_KEY_space,
                                GDK_KEY_KP_Space };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_board_cell_finalize;
  gtk_widget_class_set_css_name (widget_class, "point");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  gtk_widget_class_install_action (widget_class, "cell.activate", NULL, activate);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i], 0, "cell.activate", NULL);
}

static void
ql_board_cell_init (QlBoardCell *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
ql_board_cell_new (QlPoint point)
{
  QlBoardCell *self = g_object_new (QL_TYPE_BOARD_CELL, NULL);

  self->point = point;
  return GTK_WIDGET (self);
}

QlPoint
ql_board_cell_get_point (QlBoardCell *self)
{
  g_return_val_if_fail (QL_IS_BOARD_CELL (self), QL_POINT_NONE);

  return self->point;
}

static gboolean
is_in_winning_row (const QlPosition *position, QlPoint point)
{
  QlMark row = { .kind = QL_MARK_LINE };

  return ql_position_get_winning_row (position, &row.point, &row.to) &&
         ql_mark_covers (&row, point);
}

static const char *
describe_state (const QlPosition *position, QlPoint point, const QlBoardCues *cues)
{
  const QlColor color = ql_position_get_color (position, point);
  const gboolean black = color == QL_COLOR_BLACK;

  /* Translators: this and the next eight tell a screen reader what is on a point of the board. */
  if (color == QL_COLOR_NONE && point == cues->hint)
    return _ ("empty, hint");
  if (color == QL_COLOR_NONE)
    return cues->fouls && ql_position_get_foul_at (position, point) != QL_FOUL_NONE
               ? _ ("empty, forbidden")
               : _ ("empty");
  if (is_in_winning_row (position, point))
    return black ? _ ("black, winning row") : _ ("white, winning row");
  if (point == ql_position_get_last_move (position))
    return black ? _ ("black, last move") : _ ("white, last move");
  return black ? _ ("black") : _ ("white");
}

static void
add_phrase (char **label, const char *phrase)
{
  g_autofree char *before = *label;

  /* Translators: a point of the board and what is on it, as in "H8, black, last move". */
  *label = g_strdup_printf (C_ ("board point", "%1$s, %2$s"), before, phrase);
}

void
ql_board_cell_describe (QlBoardCell *self,
                        const QlPosition *position,
                        const QlBoardCues *cues,
                        const QlMarks *marks)
{
  g_autofree char *before = self->label;

  self->label = g_ascii_strup (ql_point_format (self->point, (char[QL_POINT_TEXT_SIZE]){ 0 }), -1);
  add_phrase (&self->label, describe_state (position, self->point, cues));
  for (guint i = 0; i < ql_marks_get_length (marks); i++)
    {
      const QlMark *mark = ql_marks_get (marks, i);
      const char *phrase = mark->spoken != NULL ? mark->spoken : mark->text;

      if (phrase != NULL && ql_mark_covers (mark, self->point))
        add_phrase (&self->label, phrase);
    }
  if (g_strcmp0 (before, self->label) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    self->label, -1);
}
