/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-walkthrough.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/coach/ql-hint-text.h"

/* A chance this near to a half favours neither side. */
#define EVEN_MARGIN 0.1

struct _QlWalkthrough
{
  GObject parent_instance;

  QlScoredLine line;
  GPtrArray *positions; /* the start, and the position after each move */
  int n_shown;
};

G_DEFINE_FINAL_TYPE (QlWalkthrough, ql_walkthrough, G_TYPE_OBJECT)

static void
ql_walkthrough_finalize (GObject *object)
{
  g_ptr_array_unref (QL_WALKTHROUGH (object)->positions);

  G_OBJECT_CLASS (ql_walkthrough_parent_class)->finalize (object);
}

static void
ql_walkthrough_class_init (QlWalkthroughClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_walkthrough_finalize;
  ql_signal_new ("changed", QL_TYPE_WALKTHROUGH, G_TYPE_NONE);
}

static void
ql_walkthrough_init (QlWalkthrough *self)
{
  self->positions = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_position_unref);
  self->n_shown = 1;
}

QlWalkthrough *
ql_walkthrough_new (QlPosition *start, const QlScoredLine *line)
{
  QlWalkthrough *self = g_object_new (QL_TYPE_WALKTHROUGH, NULL);
  QlPosition *position = ql_position_ref (start);

  self->line = *line;
  for (int i = 0; position != NULL; i++)
    {
      g_ptr_array_add (self->positions, position);
      position = i < ql_scored_line_count_shown (line)
                     ? ql_position_play (position, line->moves[i], NULL)
                     : NULL;
    }
  return self;
}

const QlScoredLine *
ql_walkthrough_get_line (QlWalkthrough *self)
{
  return &self->line;
}

int
ql_walkthrough_get_length (QlWalkthrough *self)
{
  return (int) self->positions->len - 1;
}

int
ql_walkthrough_get_n_shown (QlWalkthrough *self)
{
  return self->n_shown;
}

void
ql_walkthrough_show (QlWalkthrough *self, int n_moves)
{
  self->n_shown = CLAMP (n_moves, 1, ql_walkthrough_get_length (self));
  g_signal_emit_by_name (self, "changed");
}

QlPosition *
ql_walkthrough_get_position (QlWalkthrough *self)
{
  return self->positions->pdata[self->n_shown];
}

static const char *
conclude (QlWalkthrough *self)
{
  const QlScoredLine *line = &self->line;
  const gboolean starter_leads = line->mate != 0 ? line->mate > 0 : line->chance > 0.5;
  const gboolean black_leads =
      starter_leads == (ql_position_get_turn (self->positions->pdata[0]) == QL_COLOR_BLACK);

  if (line->mate != 0)
    return black_leads ? _ ("Black goes on to win by force") : _ ("White goes on to win by force");
  if (ABS (line->chance - 0.5) < EVEN_MARGIN)
    return _ ("Neither side is ahead");
  return black_leads ? _ ("Black has the upper hand") : _ ("White has the upper hand");
}

char *
ql_walkthrough_describe (QlWalkthrough *self)
{
  const int latest = self->n_shown - 1;
  const QlMoveExplanation explanation =
      ql_move_explain (self->positions->pdata[latest], self->line.moves[latest], NULL);
  char *text = ql_hint_text_describe_hint (&explanation);

  if (self->n_shown == ql_walkthrough_get_length (self) &&
      ql_position_get_outcome (ql_walkthrough_get_position (self)) == QL_OUTCOME_NONE)
    ql_label_add_sentence (&text, conclude (self));
  return text;
}

void
ql_walkthrough_mark (QlWalkthrough *self, QlMarks *marks)
{
  const int latest = self->n_shown - 1;

  for (int i = 0; i <= latest; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);

      ql_marks_add (marks, &(QlMark){ QL_MARK_LABEL, self->line.moves[i], .text = number });
    }
  ql_hint_text_mark_shapes (marks, self->positions->pdata[latest], self->line.moves[latest]);
}
