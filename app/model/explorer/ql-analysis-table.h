/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The deepest results that each engine has given for each position. */

#pragma once

#include "model/explorer/ql-proof-table.h"
#include "records/formats/ql-rapfi-db.h"

typedef struct
{
  QlResult *result; /* NULL if there is none. A proof that no search came with has a depth of 0 */
  gint64 time_ms;   /* that its search took */
  gint64 budget_ms; /* the most time that any of the searches has had */
  int mate;         /* that is proved of the position, with a line or without */
  GArray *proved_moves; /* QlProvedMove */
} QlKeptResult;

/* The deepest result of @engine or, with NULL, of any engine or else of an imported database. Where
 * that has fewer than @n_lines, shallower results add theirs. Proofs correct it: a proved line
 * comes first, and a move that has since been refuted is dropped. */
QlKeptResult
ql_analysis_table_look_up (QlSql *sql, QlPosition *position, const char *engine, int n_lines);
void ql_kept_result_clear (QlKeptResult *self);

/* Stores @result, unless @engine has one that is as deep and has as many lines. The search must
 * have left out no move but those that are proved to lose. @budget_ms may be 0 for the time it
 * took. */
void ql_analysis_table_add (
    QlSql *sql, QlPosition *position, const char *engine, const QlResult *result, gint64 budget_ms);

typedef enum
{
  QL_ENTRY_ADDED,
  QL_ENTRY_KNOWN,    /* the database has it, or something better */
  QL_ENTRY_UNSCORED, /* it has neither a proof nor an exact score */
  QL_ENTRY_BAD,
  QL_N_ENTRY_FATES,
} QlEntryFate;

/* Stores the proof or the score of a Rapfi or Yixin database's @entry. NULL is a bad one. */
QlEntryFate ql_analysis_table_import (QlSql *sql, const QlRapfiEntry *entry);

/* Deletes all analysis, proofs and imported scores. It is a QlDatabaseWork. */
void ql_analysis_table_forget_all (QlSql *sql, gpointer unused);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlKeptResult, ql_kept_result_clear)
