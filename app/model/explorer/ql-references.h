/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reference collections: games that are in the index, but not in the library. */

#pragma once

#include "model/explorer/ql-analysis-table.h"
#include "records/tree/ql-format.h"

#define QL_IMPORT_DONE 1000

/* An import of files. Each becomes a collection of its name, or adds to the one that has it. More
 * than ten files make one collection, named after their folder. A database of Rapfi or Yixin has
 * no games, and adds to the kept analysis. */
typedef struct
{
  GPtrArray *files; /* GFile */
  QlOverrides overrides;
  QlPosition *board; /* (owned) (nullable): gives its rule to the games that name none */

  /* Atomic, so that another thread may read them meanwhile. */
  int progress;                      /* up to QL_IMPORT_DONE */
  int n_added;                       /* and committed */
  int n_positions[QL_N_ENTRY_FATES]; /* of databases; the added ones are committed too */

  int n_duplicates;
  int n_skipped;
  int n_without_rule; /* among those that were not there already */
  QlRule assumed_rule;
  char *first_fault; /* why the first game was skipped */
  char *first_bad_position;
  GPtrArray *failures; /* char *: for each file that could not be read to its end, why not */
} QlReferenceImport;

QlReferenceImport *ql_reference_import_new (GPtrArray *files, const QlOverrides *overrides);
void ql_reference_import_free (QlReferenceImport *self);

/* A QlDatabaseWork for QL_DATABASE_IMPORT. */
void ql_reference_import_run (QlSql *sql, gpointer data);

/* Of databases, whatever has become of them. */
int ql_reference_import_count_positions (const QlReferenceImport *self);

/* What was added, was there already and was skipped, in sentences. The failures are left out. */
char *ql_reference_import_describe (const QlReferenceImport *self);

typedef struct
{
  char *name;
  int n_games;
} QlReference;

/* An empty array of QlReferences, and the QlDatabaseWork that fills it, in order of import. */
GArray *ql_references_new (void);
void ql_references_list (QlSql *sql, gpointer references);

/* A QlDatabaseWork for QL_DATABASE_IMPORT. */
void ql_references_remove (QlSql *sql, gpointer name);

/* "1,234 games" */
char *ql_label_n_games (int n_games);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlReferenceImport, ql_reference_import_free)
