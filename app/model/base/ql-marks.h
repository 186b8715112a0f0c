/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a board shows besides its stones. A model says what is marked, and the board how it looks.
 */

#pragma once

#include <quinline.h>

/* In the order in which they are drawn. Each has a shape of its own, so none relies on its tone. */
typedef enum
{
  QL_MARK_SHADE,     /* a darkened square: where a stone may not go. Neighbours join up */
  QL_MARK_ZONE,      /* a lightened square: where a stone may go. Neighbours join up */
  QL_MARK_LINE,      /* a band under the stones from .point to .to, along a row or a diagonal */
  QL_MARK_GHOST,     /* a faint stone of .color, with .text such as "3" */
  QL_MARK_RING,      /* lights a stone, or circles an empty point */
  QL_MARK_DOT,       /* a small diamond, such as where a threat would be carried out */
  QL_MARK_CANDIDATE, /* a disc with .text such as "62%" */
  QL_MARK_LABEL,     /* .text alone, on a stone or an empty point */
  QL_MARK_BADGE,     /* a small disc at a stone's shoulder, with .text such as "??" */
} QlMarkKind;

#define QL_N_MARK_KINDS (QL_MARK_BADGE + 1)

typedef enum
{
  QL_TONE_ACCENT,
  QL_TONE_NEUTRAL,
  QL_TONE_GOOD,
  QL_TONE_DOUBTFUL,
  QL_TONE_WARNING,
  QL_TONE_DANGER,
} QlTone;

typedef struct
{
  QlMarkKind kind;
  QlPoint point;
  QlPoint to;
  QlColor color;
  QlTone tone;
  const char *text;
  /* What a screen reader adds to the point's name, translated and in lower case: "open three".
   * With NULL, it reads the text. */
  const char *spoken;
} QlMark;

/* A list of marks, which must not change once a board has it. NULL counts as an empty one. */
typedef struct _QlMarks QlMarks;

QlMarks *ql_marks_new (void);
QlMarks *ql_marks_ref (QlMarks *self);
void ql_marks_unref (QlMarks *self);

/* Copies @mark and its strings. A mark off the board, as on a pass, is never shown. */
void ql_marks_add (QlMarks *self, const QlMark *mark);

/* Adds a line of play as ghosts, numbered from 1, of which the first has @color. */
void ql_marks_add_moves (QlMarks *self, const QlPoint *moves, int n_moves, QlColor color);

guint ql_marks_get_length (const QlMarks *self);
const QlMark *ql_marks_get (const QlMarks *self, guint index);

/* The first mark of @kind that covers @point, or NULL. */
const QlMark *ql_marks_find (const QlMarks *self, QlMarkKind kind, QlPoint point);

/* Whether @mark is on @point or, as a line, runs through it. */
gboolean ql_mark_covers (const QlMark *mark, QlPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlMarks, ql_marks_unref)
