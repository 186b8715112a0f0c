/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-findings.h"

#include "model/base/ql-points.h"

gboolean
ql_findings_is_restricted (const QlFindings *self)
{
  return self->filter.n_points > 0;
}

int
ql_findings_get_max_lines (const QlFindings *self)
{
  return self->filter.keeps && ql_findings_is_restricted (self)
             ? MIN (self->filter.n_points, QL_ANALYSIS_MAX_LINES)
             : self->max_lines;
}

gboolean
ql_findings_shows_kept (const QlFindings *self)
{
  if (self->kept == NULL || ql_findings_is_restricted (self))
    return FALSE;
  if (self->result == NULL)
    return TRUE;
  /* A search that has proved the outcome stops early, and depth then says nothing. */
  if ((ql_result_get_mate (self->result, 0) == 0) != (ql_result_get_mate (self->kept, 0) == 0))
    return ql_result_get_mate (self->kept, 0) != 0;
  return ql_result_get_depth (self->result) < ql_result_get_depth (self->kept);
}

const QlResult *
ql_findings_get_result (const QlFindings *self)
{
  return ql_findings_shows_kept (self) ? self->kept : self->result;
}

static gboolean
is_refuted (const QlFindings *self, const QlScoredLine *line)
{
  return line->mate == 0 && !ql_findings_is_restricted (self) &&
         !ql_move_filter_allows (&self->refuted, self->position, line->moves[0]);
}

static void
add_line (QlFindings *self, QlScoredLine line)
{
  int place;

  /* An engine need not heed the exclusions, and proofs and books know nothing of them. */
  if (line.n_moves == 0 || !ql_move_filter_allows (&self->filter, self->position, line.moves[0]) ||
      is_refuted (self, &line))
    return;
  for (int i = 0; i < self->n_lines; i++)
    if (ql_moves_are_symmetric (self->position, self->lines[i].moves[0], line.moves[0]))
      return;
  /* In a position that is proved to be lost, every move loses. */
  if (MIN (self->proof.mate, self->kept_mate) < 0 && line.mate == 0)
    {
      line.mate = self->proof.mate < 0 ? self->proof.mate : self->kept_mate;
      line.chance = 0;
    }
  if (self->n_lines == ql_findings_get_max_lines (self))
    return;
  /* The first is the engine's choice, and the others go by their numbers. */
  for (place = self->n_lines++;
       place > 1 && ql_scored_line_is_better (&line, &self->lines[place - 1]); place--)
    self->lines[place] = self->lines[place - 1];
  self->lines[place] = line;
}

static void
add_lines (QlFindings *self, const QlResult *result, double max_chance)
{
  for (int i = 0; result != NULL && i < ql_result_get_n_lines (result); i++)
    {
      QlScoredLine line = ql_scored_line_from_result (result, i);

      if (line.mate == 0)
        line.chance = MIN (line.chance, max_chance);
      add_line (self, line);
    }
}

/* A proof leads, unless the search has since found a quicker win or a longer defence. */
void
ql_findings_gather_lines (QlFindings *self)
{
  const QlResult *result = ql_findings_get_result (self);
  const QlScoredLine searched =
      result != NULL ? ql_scored_line_from_result (result, 0) : (QlScoredLine){ 0 };

  self->n_lines = 0;
  if (searched.mate == 0 || !ql_scored_line_is_better (&searched, &self->proof))
    add_line (self, self->proof);
  if (searched.mate <= 0 && self->book != NULL && ql_result_get_mate (self->book, 0) > 0)
    add_line (self, ql_scored_line_from_result (self->book, 0));
  add_lines (self, result, 1);
  /* A kept result may have fewer lines than are wanted now. Its search was the deeper, and found no
   * other move better than its last. */
  if (result != self->result)
    add_lines (self, self->result,
               ql_result_get_chance (result, ql_result_get_n_lines (result) - 1));
}

void
ql_findings_offer_proof (QlFindings *self, const QlScoredLine *line)
{
  if (ql_scored_line_is_better (line, &self->proof) &&
      ql_move_filter_allows (&self->filter, self->position, line->moves[0]))
    self->proof = *line;
}

gboolean
ql_findings_has_proof (const QlFindings *self)
{
  return self->n_lines > 0 && self->proof.n_moves > 0 && self->lines[0].mate == self->proof.mate &&
         self->lines[0].moves[0] == self->proof.moves[0];
}

gboolean
ql_findings_favours_refuted (const QlFindings *self)
{
  for (int i = 0; self->result != NULL && i < ql_result_get_n_lines (self->result); i++)
    {
      const QlScoredLine line = ql_scored_line_from_result (self->result, i);

      if (is_refuted (self, &line))
        return TRUE;
    }
  return FALSE;
}

int
ql_findings_list_book_moves (const QlFindings *self, QlPoint moves[QL_ANALYSIS_BOOK_MOVES])
{
  const int n_known = self->book != NULL ? ql_result_get_n_lines (self->book) : 0;
  int n_moves = 0;

  for (int i = 0; i < n_known && n_moves < QL_ANALYSIS_BOOK_MOVES; i++)
    {
      const QlPoint move = ql_result_get_moves (self->book, i, &(int){ 0 })[0];

      if (ql_point_find_symmetric (self->position, move, moves, n_moves) == QL_POINT_NONE)
        moves[n_moves++] = ql_move_choose_image (self->position, move);
    }
  return n_moves;
}
