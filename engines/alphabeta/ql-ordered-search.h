/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "kit/search/ql-table.h"
#include "kit/textbook/ql-search-tree.h"

/* What one search keeps beside the tree. */
typedef struct
{
  gboolean pruning;
  gboolean ordering;
  QlTable *table;             /* NULL to search without one */
  int history[2][QL_N_CELLS]; /* how much work each move has saved, by side */
} QlOrderedSearch;

/* A QlSearchTreeFunc; @data is a QlOrderedSearch. */
int ql_ordered_search (QlSearchTree *tree, int depth, int alpha, int beta, gpointer data);
