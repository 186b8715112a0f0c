/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The database of Rapfi and Yixin: positions, each with a result, a score and text. */

#pragma once

#include "records/tree/ql-format.h"

/* What is known of the true score. */
typedef enum
{
  QL_RAPFI_BOUND_NONE,
  QL_RAPFI_BOUND_UPPER,
  QL_RAPFI_BOUND_LOWER,
  QL_RAPFI_BOUND_EXACT,
} QlRapfiBound;

/* With Rapfi's own settings, the chance of winning is 1 / (1 + exp (-score / QL_RAPFI_SCALE)). */
#define QL_RAPFI_SCALE 200.0

typedef struct
{
  QlPosition *position; /* one of its eight mirror images */
  char label;           /* a letter such as "w", for the side that has just moved; or 0 */
  QlOutcome outcome;    /* if it is proved */
  int plies;            /* from here to the five, or 0 if that is not known */
  QlRapfiBound bound;
  int score; /* for the side to move */
  int depth;
  const char *comment; /* or NULL */
  const char *labels;  /* or NULL. Each line is a column, a row from the top, and a text */
} QlRapfiEntry;

/* Gets an entry; or NULL, and the @fault for which one was skipped. Both belong to the reader.
 * @fraction of the file has been read. To stop the reading, set @error and return FALSE. */
typedef gboolean QlRapfiFunc (
    const QlRapfiEntry *entry, const GError *fault, double fraction, gpointer data, GError **error);

/* These take the database once it is unpacked. The start of it is enough to recognise it. */
gboolean ql_rapfi_db_recognize (const guchar *bytes, gsize length);
gboolean ql_rapfi_db_walk (const guchar *bytes,
                           gsize length,
                           QlRapfiFunc *func,
                           gpointer data,
                           GCancellable *cancellable,
                           GError **error);
