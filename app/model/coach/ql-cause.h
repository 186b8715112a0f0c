/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The causes of errors. Their ids are printed by the command line and stored, and never change. */

#pragma once

#include <glib.h>

typedef enum
{
  QL_CAUSE_NONE, /* the move is no error */
  QL_CAUSE_IGNORED_FOUR,
  QL_CAUSE_IGNORED_THREE,
  QL_CAUSE_MISSED_WIN,
  QL_CAUSE_WASTED_FOUR,
  QL_CAUSE_WASTED_THREE,
  QL_CAUSE_WRONG_BLOCK,
  QL_CAUSE_ALLOWED_FORK,
  QL_CAUSE_ALLOWED_WIN,
  QL_CAUSE_FOUL,
  QL_CAUSE_TOO_FAR,
  QL_CAUSE_SLOW, /* nothing more definite is true */
} QlCause;

#define QL_N_CAUSES (QL_CAUSE_SLOW + 1)

/* "ignored-three"; NULL for QL_CAUSE_NONE. */
const char *ql_cause_to_id (QlCause cause);

/* QL_CAUSE_NONE if @id is NULL or unknown. */
QlCause ql_cause_from_id (const char *id);

/* What ql_lessons_find() takes to give the lesson on @cause. That on a missed win depends on its
 * length, @n_missed of the winner's moves. */
const char *ql_cause_get_topic (QlCause cause, int n_missed);

/* "Ignored three", translated. @cause is not QL_CAUSE_NONE. */
const char *ql_cause_get_name (QlCause cause);
