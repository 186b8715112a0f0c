/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a search, a solver, a book and the database have said of one position, and the lines that
 * follow from them all. */

#pragma once

#include "model/analysis/ql-move-filter.h"
#include "model/analysis/ql-scored-line.h"

#define QL_ANALYSIS_MAX_LINES 16
#define QL_ANALYSIS_BOOK_MOVES 5

/* Its owner fills it in, and owns what it points to. Any pointer may be NULL. */
typedef struct
{
  QlPosition *position;
  QlMoveFilter filter; /* the user's */
  int max_lines;

  QlResult *result; /* of the search */
  QlResult *book;
  QlScoredLine proof; /* up to the five */

  QlResult *kept;
  int kept_mate;
  QlMoveFilter refuted; /* the moves that are known to lose */

  /* As they were last gathered. */
  QlScoredLine lines[QL_ANALYSIS_MAX_LINES];
  int n_lines;
} QlFindings;

/* Takes @line as the proof, if it is better and the filter allows it. */
void ql_findings_offer_proof (QlFindings *self, const QlScoredLine *line);
void ql_findings_gather_lines (QlFindings *self);

/* Whether a line of the search starts with a move that has since been refuted. */
gboolean ql_findings_favours_refuted (const QlFindings *self);

/* ql-analysis.h describes these. */
gboolean ql_findings_is_restricted (const QlFindings *self);
int ql_findings_get_max_lines (const QlFindings *self);
gboolean ql_findings_shows_kept (const QlFindings *self);
const QlResult *ql_findings_get_result (const QlFindings *self);
gboolean ql_findings_has_proof (const QlFindings *self);
int ql_findings_list_book_moves (const QlFindings *self, QlPoint moves[QL_ANALYSIS_BOOK_MOVES]);
