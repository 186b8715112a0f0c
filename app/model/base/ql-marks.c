/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-marks.h"

#include "model/base/ql-points.h"

#include <glib/gi18n.h>

struct _QlMarks
{
  GArray *marks; /* QlMark */
  GStringChunk *strings;
};

QlMarks *
ql_marks_new (void)
{
  QlMarks *self = g_atomic_rc_box_new (QlMarks);

  *self = (QlMarks){ g_array_new (FALSE, FALSE, sizeof (QlMark)), g_string_chunk_new (256) };
  return self;
}

QlMarks *
ql_marks_ref (QlMarks *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_marks (gpointer data)
{
  QlMarks *self = data;

  g_array_unref (self->marks);
  g_string_chunk_free (self->strings);
}

void
ql_marks_unref (QlMarks *self)
{
  g_atomic_rc_box_release_full (self, clear_marks);
}

static const char *
keep (QlMarks *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (self->strings, text) : NULL;
}

void
ql_marks_add (QlMarks *self, const QlMark *mark)
{
  QlMark copy = *mark;

  copy.text = keep (self, mark->text);
  copy.spoken = keep (self, mark->spoken);
  if (mark->kind != QL_MARK_LINE)
    copy.to = mark->point;
  g_array_append_val (self->marks, copy);
}

void
ql_marks_add_moves (QlMarks *self, const QlPoint *moves, int n_moves, QlColor color)
{
  for (int i = 0; i < n_moves; i++, color = ql_color_opponent (color))
    {
      g_autofree char *text = g_strdup_printf ("%d", i + 1);
      /* Translators: this and the next tell a screen reader of a stone that is only proposed. */
      g_autofree char *spoken = color == QL_COLOR_BLACK
                                    ? g_strdup_printf (_ ("move %d of the line, black"), i + 1)
                                    : g_strdup_printf (_ ("move %d of the line, white"), i + 1);

      ql_marks_add (self, &(QlMark){ QL_MARK_GHOST, moves[i], .color = color, .text = text,
                                     .spoken = spoken });
    }
}

guint
ql_marks_get_length (const QlMarks *self)
{
  return self != NULL ? self->marks->len : 0;
}

const QlMark *
ql_marks_get (const QlMarks *self, guint index)
{
  g_return_val_if_fail (index < ql_marks_get_length (self), NULL);

  return &g_array_index (self->marks, QlMark, index);
}

const QlMark *
ql_marks_find (const QlMarks *self, QlMarkKind kind, QlPoint point)
{
  for (guint i = 0; i < ql_marks_get_length (self); i++)
    {
      const QlMark *mark = ql_marks_get (self, i);

      if (mark->kind == kind && ql_mark_covers (mark, point))
        return mark;
    }
  return NULL;
}

gboolean
ql_mark_covers (const QlMark *mark, QlPoint point)
{
  int length;

  if (mark->kind != QL_MARK_LINE || point == mark->point)
    return point == mark->point;
  length = ql_point_distance (mark->point, mark->to);
  for (int i = 1; i <= length; i++)
    if (point == mark->point + (mark->to - mark->point) / length * i)
      return TRUE;
  return FALSE;
}
