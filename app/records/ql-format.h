/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the readers of all formats share. */

#pragma once

#include "ql-record.h"

#define QL_MAX_FILE_MIB 64
#define QL_MAX_NODES 5000000
#define QL_MAX_NESTING 10000

#define QL_DEFAULT_SIZE 15

/* What the user says of a file, which overrides what the file says. All zero says nothing. */
typedef struct
{
  gboolean has_rule;
  QlRule rule;
  int size;
} QlOverrides;

/* Counts one more node of a file, and fails past the limit. */
gboolean ql_format_count_node (int *n_nodes, GError **error);

/* Puts the line and column of @place within @text before the error's message. */
void ql_format_locate_error (GError **error, const char *text, const char *place);

/* The start of a stretch of text, short enough to quote in a message. */
char *ql_format_excerpt (const char *start, gsize length);
