/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/thinking/ql-step-text.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-analysis-text.h"

/* A text that is being written about a node. */
typedef struct
{
  QlTraceWalk *walk;
  const QlTraceNode *node;
  GString *text;
  GStringChunk *words; /* holds the points and scores that go into it */
} Writer;

static Writer
begin (QlTraceWalk *walk, const QlTraceNode *node)
{
  return (Writer){ walk, node, g_string_new (NULL), g_string_chunk_new (64) };
}

static char *
finish (Writer *self)
{
  g_string_chunk_free (self->words);
  return g_string_free (self->text, FALSE);
}

static const char *
keep (Writer *self, char *word)
{
  const char *kept = g_string_chunk_insert (self->words, word);

  g_free (word);
  return kept;
}

G_GNUC_PRINTF (2, 3)
static void
say (Writer *self, const char *format, ...)
{
  va_list arguments;

  if (self->text->len > 0)
    g_string_append_c (self->text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (self->text, format, arguments);
  va_end (arguments);
}

static void
add_note (Writer *self, const char *note)
{
  say (self, self->text->len > 0 ? "· %s" : "%s", note);
}

static const char *
side_at (Writer *self, const QlTraceNode *node)
{
  return ql_label_color (ql_trace_walk_get_turn (self->walk, node));
}

static const char *
move_of (Writer *self, const QlTraceNode *node)
{
  return keep (self, ql_label_point (node->move));
}

/* @score is for the side to move at @node. */
static const char *
format (Writer *self, const QlTraceNode *node, int score)
{
  const gint64 value = ql_trace_node_for_root (node, score);
  const int mate = ql_trace_node_for_root (node, ql_trace_walk_get_mate (self->walk, score));

  if (ABS (value) >= QL_TRACE_INFINITY)
    return value > 0 ? "+∞" : "−∞";
  return keep (self, mate != 0 ? ql_label_mate (mate) : ql_label_signed (value));
}

/* An evaluation with no moves below it is exact, wherever it lies against the window. */
static const char *
score_of (Writer *self, const QlTraceNode *node)
{
  const char *score = format (self, node, node->score);
  const gboolean is_leaf = node->nodes == 1 && node->n_skipped == 0 &&
                           !(node->flags & (QL_TRACE_HASH_HIT | QL_TRACE_PRUNED));
  const gboolean at_least = (node->flags & QL_TRACE_LOWER_BOUND) != 0;

  if (node->visits > 0)
    return keep (self, ql_analysis_text_format_chance (node->ply % 2 == 0 ? node->chance
                                                                          : 1 - node->chance));
  if (is_leaf || !(node->flags & (QL_TRACE_LOWER_BOUND | QL_TRACE_UPPER_BOUND)))
    return score;
  return keep (self,
               g_strconcat (at_least == (node->ply % 2 == 0) ? "≥\u00a0" : "≤\u00a0", score, NULL));
}

/* The earlier move by which the opponent is sure of @node's beta. NULL if beta is only a guess, as
 * in an aspiration window, or the far end of a null window. */
static const QlTraceNode *
find_rival (const QlTraceNode *node)
{
  for (const QlTraceNode *path = node; path->parent != NULL; path = path->parent)
    if (path->ply % 2 == node->ply % 2)
      {
        const QlTraceNode *best =
            ql_trace_node_find_best (path->parent, ql_trace_node_get_index (path));

        if (best != NULL && best->score == node->beta && !(best->flags & QL_TRACE_LOWER_BOUND))
          return best;
      }
  return NULL;
}

/* The same point can be played at several plies, and the board numbers the moves by theirs. */
static const char *
name_rival (Writer *self, const QlTraceNode *rival)
{
  if (rival->parent == self->node->parent)
    return move_of (self, rival);
  /* Translators: a point, and its number in the line of moves on the board. */
  return keep (self, g_strdup_printf (_ ("%1$s as move %2$d"), move_of (self, rival), rival->ply));
}

static void
explain_start (Writer *self)
{
  const char *side = side_at (self, self->node);
  const char *other =
      ql_label_color (ql_color_opponent (ql_trace_walk_get_turn (self->walk, self->node)));

  if (self->node->visits > 0)
    say (self,
         _ ("Each playout follows the moves that look best or have been tried least. The "
            "percentages are the winning chances of %s."),
         side);
  else
    /* Translators: in these sentences a side is "Black" or "White", and a move is such as "H8". */
    say (self, _ ("%1$s is to move, and wants the highest score. %2$s wants the lowest."), side,
         other);
  if (ql_trace_walk_has_windows (self->walk))
    say (self, _ ("α is what %1$s is already sure of, and β what %2$s is sure of."), side, other);
}

static void
explain_move (Writer *self)
{
  const QlTraceNode *node = self->node;

  say (self,
       node->flags & QL_TRACE_RE_SEARCH ? _ ("%1$s tries %2$s again, with a fuller search.")
                                        : _ ("%1$s tries %2$s."),
       side_at (self, node->parent), move_of (self, node));
  if (node->flags & QL_TRACE_REDUCED)
    say (self, _ ("It looks poor, so it is searched less deeply."));
  if (node->flags & QL_TRACE_NULL_WINDOW)
    say (self, _ ("A null window only asks whether it beats the best so far."));
  if (node->parent->flags & QL_TRACE_QUIESCENCE)
    say (self, _ ("A forced exchange is followed to its end."));
}

static void
explain_entry (Writer *self)
{
  const QlTraceNode *rival = find_rival (self->node);

  explain_move (self);
  if (rival != NULL)
    say (self, _ ("It has to beat %1$s, which scores %2$s."), name_rival (self, rival),
         score_of (self, rival));
}

static gboolean
is_cut_off (const QlTraceNode *node)
{
  if (!(node->flags & QL_TRACE_LOWER_BOUND))
    return FALSE;
  return ql_trace_node_find_source (node) != NULL || !(node->flags & QL_TRACE_PRUNED);
}

static void
explain_cut_off (Writer *self)
{
  const QlTraceNode *node = self->node;
  const QlTraceNode *source = ql_trace_node_find_source (node);
  const QlTraceNode *rival = find_rival (node);
  const int n = node->n_skipped;

  if (source != NULL && node->parent != NULL)
    say (self, _ ("%1$s can answer %2$s with %3$s, so %2$s scores %4$s."), side_at (self, node),
         move_of (self, node), move_of (self, source), score_of (self, node));
  else
    say (self, _ ("This position scores %s."), score_of (self, node));

  if (rival == NULL)
    say (self,
         ngettext ("That answers what the window asked, so the other %d move needs no look.",
                   "That answers what the window asked, so the other %d moves need no look.", n),
         n);
  else
    say (self,
         node->score > rival->score
             ? ngettext ("%1$s already has a better choice, %2$s with %3$s, "
                         "so the other %4$d move needs no look.",
                         "%1$s already has a better choice, %2$s with %3$s, "
                         "so the other %4$d moves need no look.",
                         n)
             : ngettext ("%1$s already has as good a choice, %2$s with %3$s, "
                         "so the other %4$d move needs no look.",
                         "%1$s already has as good a choice, %2$s with %3$s, "
                         "so the other %4$d moves need no look.",
                         n),
         side_at (self, rival->parent), name_rival (self, rival), score_of (self, rival), n);
}

static void
explain_skip (Writer *self)
{
  const int n = self->node->n_skipped;

  if (self->node->visits > 0)
    say (self,
         ngettext ("No playout has tried the other %d move.",
                   "No playout has tried the other %d moves.", n),
         n);
  else if (is_cut_off (self->node))
    explain_cut_off (self);
  else
    say (self,
         ngettext ("The engine guesses that %d move cannot matter, and leaves it out. Unlike a "
                   "cut-off, that can be wrong.",
                   "The engine guesses that %d moves cannot matter, and leaves them out. Unlike a "
                   "cut-off, that can be wrong.",
                   n),
         n);
}

static void
explain_playouts (Writer *self)
{
  const QlTraceNode *node = self->node;

  if (node->parent != NULL)
    say (self,
         _ ("%1$s gets %2$d of the %3$d playouts here. Its prior, the share that it seemed to "
            "deserve beforehand, is %4$.0f%%."),
         move_of (self, node), (int) node->visits, (int) node->parent->visits, 100 * node->prior);
  say (self, _ ("The playouts give %1$s a winning chance of %2$s."),
       side_at (self, ql_trace_walk_get_root (self->walk)), score_of (self, node));
}

static void
explain_origin (Writer *self)
{
  const QlTraceNode *node = self->node;
  const QlTraceNode *source = ql_trace_node_find_source (node);
  g_autoptr (QlPosition) position = ql_trace_walk_dup_position (self->walk, node);
  const char *score = score_of (self, node);

  if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    say (self, _ ("The game ends here: %s."), ql_label_position (position));
  else if (node->flags & QL_TRACE_HASH_HIT)
    say (self, _ ("This position has been searched before, and the table has its score, %s."),
         score);
  else if (source != NULL)
    say (self, _ ("The best that %1$s has found is %2$s, and its score backs up: %3$s."),
         side_at (self, node), move_of (self, source), score);
  else if (node->mate != 0 && node->nodes == 1)
    say (self, _ ("A five cannot be stopped, so this position scores %s."), score);
  else if (node->flags & QL_TRACE_EVALUATED && node->flags & QL_TRACE_PRUNED)
    say (self, _ ("The evaluation is far outside the window, so the engine guesses %s."), score);
  else if (node->flags & QL_TRACE_EVALUATED)
    say (self, _ ("The evaluation gives this position %s."), score);
  else
    say (self, _ ("This position scores %s."), score);
  if (node->flags & QL_TRACE_TRUNCATED)
    say (self, _ ("The trace had no room for the moves below it."));
}

/* What the score means to the side that made the move. */
static void
explain_effect (Writer *self)
{
  const QlTraceNode *node = self->node;
  const QlTraceNode *parent = node->parent;
  const gint64 gain = -(gint64) node->score;
  const char *side = side_at (self, parent);

  if (ql_trace_node_is_searched_again (node))
    say (self, _ ("That is promising enough for a second search."));
  else if (gain >= parent->beta)
    say (self, _ ("That reaches %s, which makes a cut-off."), parent->ply % 2 == 0 ? "β" : "α");
  else if (gain <= parent->alpha || node->flags & QL_TRACE_LOWER_BOUND ||
           ql_trace_node_find_best (parent, ql_trace_node_get_index (node) + 1) != node)
    say (self, _ ("%s gains nothing by it."), side);
  else if (!ql_trace_walk_has_windows (self->walk))
    say (self, _ ("%s has a new best move here."), side);
  else
    say (self,
         parent->ply % 2 == 0 ? _ ("%s has a new best move here, and α rises to its score.")
                              : _ ("%s has a new best move here, and β falls to its score."),
         side);
}

static void
explain_score (Writer *self)
{
  const QlTraceNode *node = self->node;

  if (node->parent != NULL && node->n_children + node->n_skipped == 0)
    explain_move (self);
  explain_origin (self);
  if (node->parent != NULL)
    explain_effect (self);
}

char *
ql_step_text_explain (QlTraceWalk *walk, QlTraceStep step)
{
  Writer writer = begin (walk, step.node);

  if (step.kind == QL_TRACE_STEP_SKIP)
    explain_skip (&writer);
  else if (step.kind == QL_TRACE_STEP_ENTER && step.node->parent == NULL)
    explain_start (&writer);
  else if (step.node->visits > 0)
    explain_playouts (&writer);
  else if (step.kind == QL_TRACE_STEP_ENTER)
    explain_entry (&writer);
  else
    explain_score (&writer);
  return finish (&writer);
}

char *
ql_step_text_summarise (QlTraceWalk *walk)
{
  QlSearchRun *run = ql_trace_walk_get_run (walk);
  Writer writer = begin (walk, ql_trace_walk_get_root (walk));

  add_note (&writer, keep (&writer, ql_label_nodes (writer.node->nodes)));
  if (ql_search_run_timed_out (run))
    say (&writer, _ ("· time ran out after depth %d"),
         ql_result_get_depth (ql_search_run_get_result (run)));
  if (ql_trace_is_truncated (ql_search_run_get_trace (run)))
    add_note (&writer, _ ("too many to keep, so the deepest moves are cut from this tree"));
  return finish (&writer);
}

char *
ql_step_text_get_title (QlTraceWalk *walk, QlTraceStep step)
{
  const int n = step.node->n_skipped;

  if (step.kind == QL_TRACE_STEP_SKIP && !ql_trace_walk_knows (walk, step))
    return g_strdup_printf (ngettext ("%d more move", "%d more moves", n), n);
  if (step.kind == QL_TRACE_STEP_SKIP)
    return g_strdup_printf (ngettext ("%d skipped", "%d skipped", n), n);
  return step.node->parent != NULL ? ql_label_point (step.node->move)
                                   : g_strdup (C_ ("search tree", "Root"));
}

/* The best of the children that are known, if the search is within @node. */
static const QlTraceNode *
find_best_so_far (QlTraceWalk *walk, const QlTraceNode *node)
{
  int n_known = 0;

  while (n_known < node->n_children &&
         ql_trace_walk_knows (walk, (QlTraceStep){ node->children[n_known], QL_TRACE_STEP_SCORE }))
    n_known++;
  return ql_trace_node_find_best (node, n_known);
}

static gboolean
is_open (QlTraceWalk *walk, const QlTraceNode *node)
{
  const QlTraceNode *path = ql_trace_walk_get_step (walk).node;

  while (path != NULL && path != node)
    path = path->parent;
  return path != NULL;
}

/* A finished node shows the window that it was entered with, and an open one the window now. */
static void
note_window (Writer *self, gboolean is_finished)
{
  const QlTraceNode *node = self->node;
  const QlTraceNode *best = is_finished ? NULL : find_best_so_far (self->walk, node);
  const int raised = best != NULL ? MAX (node->alpha, -(gint64) best->score) : node->alpha;
  const char *own = format (self, node, raised);
  const char *other = format (self, node, node->beta);

  say (self, "α\u00a0%s  β\u00a0%s", node->ply % 2 == 0 ? own : other,
       node->ply % 2 == 0 ? other : own);
}

static void
note_techniques (Writer *self, gboolean is_finished)
{
  static const struct
  {
    QlTraceFlags flag;
    const char *note;
  } notes[] = {
    { QL_TRACE_NULL_WINDOW, N_ ("null window") },    { QL_TRACE_REDUCED, N_ ("reduced") },
    { QL_TRACE_RE_SEARCH, N_ ("re-search") },        { QL_TRACE_HASH_HIT, N_ ("hash hit") },
    { QL_TRACE_QUIESCENCE, N_ ("forced exchange") }, { QL_TRACE_TRUNCATED, N_ ("rest not kept") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++)
    if (self->node->flags & notes[i].flag)
      add_note (self, _ (notes[i].note));
  if (is_finished && self->node->n_skipped > 0 && is_cut_off (self->node))
    add_note (self, _ ("cut-off"));
}

char *
ql_step_text_get_detail (QlTraceWalk *walk, QlTraceStep step)
{
  const QlTraceNode *node = step.node;
  const gboolean is_known = ql_trace_walk_knows (walk, step);
  Writer writer = begin (walk, node);

  if (step.kind == QL_TRACE_STEP_SKIP)
    for (int i = 0; i < node->n_skipped; i++)
      say (&writer, "%s", keep (&writer, ql_label_point (node->skipped[i])));
  else if (node->visits > 0)
    {
      say (&writer, ngettext ("%d visit", "%d visits", node->visits), (int) node->visits);
      if (node->parent != NULL)
        say (&writer, _ ("· prior %.0f%%"), 100 * node->prior);
    }
  else if (is_known || is_open (walk, node))
    {
      if (ql_trace_walk_has_windows (walk))
        note_window (&writer, is_known);
      else if (is_known && node->nodes > 1)
        add_note (&writer, keep (&writer, ql_label_nodes (node->nodes)));
      note_techniques (&writer, is_known);
    }
  return finish (&writer);
}

char *
ql_step_text_get_score (QlTraceWalk *walk, QlTraceStep step)
{
  const QlTraceNode *best = find_best_so_far (walk, step.node);
  Writer writer = begin (walk, step.node);

  if (step.kind == QL_TRACE_STEP_SCORE && ql_trace_walk_knows (walk, step))
    say (&writer, "%s", score_of (&writer, step.node));
  else if (step.kind == QL_TRACE_STEP_SCORE && best != NULL)
    say (&writer, _ ("%s so far"), format (&writer, best, best->score));
  return finish (&writer);
}
