/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-drill-text.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "records/tree/ql-glyph.h"

/* In characters. A longer comment would be slow to lay out. */
#define MAX_COMMENT 600

static gboolean
is_wrong (const QlDrillView *view)
{
  return view->state == QL_DRILL_ASKING && view->exercise->state == QL_EXERCISE_WRONG;
}

static gboolean
shows_answers (const QlDrillView *view)
{
  return view->state == QL_DRILL_ASKING && view->exercise->aid != QL_AID_NONE;
}

/* Whether the study has more moves of the user's after the line that is done. */
static gboolean
line_goes_on (const QlDrillView *view)
{
  g_autoptr (GArray) replies = ql_replies_find (view->record, view->exercise->position, TRUE);
  gboolean goes_on = FALSE;

  for (guint i = 0; i < replies->len && !goes_on; i++)
    {
      g_autoptr (QlPosition) next = ql_position_play (
          view->exercise->position, g_array_index (replies, QlTreeReply, i).point, NULL);
      g_autoptr (GArray) answers =
          next != NULL ? ql_repertoire_list_answers (view->record, next, TRUE) : NULL;

      goes_on = answers != NULL && answers->len > 0;
    }
  return goes_on;
}

char *
ql_drill_text_dup_verdict (const QlDrillView *view)
{
  const guint n_waiting = view->n_due + view->n_new;

  if (view->state == QL_DRILL_PREPARING)
    return g_strdup (_ ("Reading the study…"));
  if (view->state == QL_DRILL_LINE_DONE)
    return g_strdup (line_goes_on (view) ? _ ("The rest of this line is not due")
                                         : _ ("End of the line"));
  if (view->state == QL_DRILL_ASKING)
    return g_strdup (is_wrong (view) ? _ ("Not your repertoire’s move")
                                     : ql_label_position (view->exercise->problem.position));
  if (view->n_positions == 0)
    return g_strdup (_ ("Nothing to drill"));
  if (n_waiting == 0)
    return g_strdup (_ ("Done for today"));
  return g_strdup_printf (ngettext ("%u position to drill", "%u positions to drill", n_waiting),
                          n_waiting);
}

/* Takes @line. */
static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

static void
add_comment (GString *text, const QlRecord *record, QlNode node)
{
  const char *comment = node != QL_NODE_NONE ? ql_record_get_property (record, node, "C") : NULL;
  g_autofree char *start = NULL;

  if (comment == NULL || *comment == '\0')
    return;
  start = g_utf8_substring (comment, 0, MIN (g_utf8_strlen (comment, -1), MAX_COMMENT));
  add_line (text, g_strdup_printf (_ ("Comment on your move: %s"), start));
}

static void
describe_plan (GString *text, const QlDrillView *view)
{
  if (view->n_asked > 0)
    /* Translators: counts of positions in a drill. */
    add_line (text, g_strdup_printf (_ ("Right without a miss: %1$u of %2$u."),
                                     view->n_asked - view->n_missed, view->n_asked));
  if (view->n_positions == 0)
    add_line (text, g_strdup (_ ("The study has no moves for this side from here. Add some on the "
                                 "Study page first, or choose the other side.")));
  else if (view->n_due + view->n_new == 0)
    add_line (text, g_strdup_printf (ngettext ("The next positions are due in %u day.",
                                               "The next positions are due in %u days.",
                                               view->days_to_wait),
                                     view->days_to_wait));
  else
    /* Translators: counts of positions in a drill. */
    add_line (text, g_strdup_printf (_ ("Due: %1$u. New: %2$u. Known: %3$u."), view->n_due,
                                     view->n_new, view->n_positions - view->n_due - view->n_new));
  if (view->n_positions == QL_MAX_DRILL_CARDS)
    add_line (text, g_strdup (_ ("These are only the positions nearest the start. For the others, "
                                 "drill from a later position.")));
  if (view->n_asked == 0 && view->n_new > 0)
    add_line (text, g_strdup (_ ("You play your side’s moves from memory, and the study answers. "
                                 "Lines that you miss come back.")));
}

static void
describe_mistake (GString *text, const QlDrillView *view)
{
  g_autoptr (GArray) replies =
      ql_replies_find (view->record, view->exercise->problem.position, FALSE);
  const QlTreeReply *known =
      ql_replies_lookup (replies, ql_position_get_last_move (view->exercise->position));

  add_line (text, g_strdup (_ ("Try another point, or choose Show Move.")));
  if (known == NULL)
    return;
  /* Translators: %s is a sign such as "?" or "??". */
  add_line (text,
            g_strdup_printf (_ ("The study marks this move with “%s”."),
                             ql_glyph_get_form (ql_glyph_read (view->record, known->node))->text));
  add_comment (text, view->record, known->node);
}

static char *
name_answers (const QlDrillView *view)
{
  g_autoptr (GString) points = g_string_new (NULL);

  for (guint i = 0; i < view->answers->len; i++)
    {
      g_autofree char *point = ql_label_point (g_array_index (view->answers, QlTreeReply, i).point);

      g_string_append_printf (points, "%s%s", i > 0 ? C_ ("between items", ", ") : "", point);
    }
  /* Translators: %s is one or more points, such as "H8, I9". */
  return g_strdup_printf (_ ("The study plays %s. Place the stone to go on."), points->str);
}

static char *
name_last_move (const QlPosition *position)
{
  g_autofree char *point = ql_label_point (ql_position_get_last_move (position));

  /* Translators: %s is a point, such as H8. */
  return g_strdup_printf (_ ("Your opponent has played %s."), point);
}

char *
ql_drill_text_dup_remark (const QlDrillView *view)
{
  GString *text = g_string_new (NULL);

  if (view->state == QL_DRILL_READY)
    describe_plan (text, view);
  else if (is_wrong (view))
    describe_mistake (text, view);
  else if (shows_answers (view))
    add_line (text, name_answers (view));
  else if (view->state != QL_DRILL_PREPARING)
    {
      const QlPosition *asked = view->exercise->problem.position;

      if (view->state == QL_DRILL_LINE_DONE)
        add_line (text, g_strdup (view->comes_back ? _ ("This line will come back.")
                                                   : _ ("Every move was right.")));
      else if (ql_position_get_last_move (asked) != QL_POINT_NONE)
        add_line (text, name_last_move (asked));
      else
        add_line (text, g_strdup (_ ("Play the move that your study has here.")));
      add_comment (text, view->record, view->answered);
    }
  return g_string_free (text, FALSE);
}

QlMarks *
ql_drill_text_dup_marks (const QlDrillView *view)
{
  QlMarks *marks = ql_marks_new ();

  if (is_wrong (view) || view->state == QL_DRILL_LINE_DONE)
    ql_marks_add (marks,
                  &(QlMark){ QL_MARK_BADGE, ql_position_get_last_move (view->exercise->position),
                             .tone = is_wrong (view) ? QL_TONE_DANGER : QL_TONE_GOOD,
                             .text = is_wrong (view) ? "×" : "✓", .spoken = _ ("your try") });
  for (guint i = 0; shows_answers (view) && i < view->answers->len; i++)
    ql_marks_add (marks,
                  &(QlMark){ QL_MARK_RING, g_array_index (view->answers, QlTreeReply, i).point,
                             .spoken = _ ("next move") });
  return marks;
}
