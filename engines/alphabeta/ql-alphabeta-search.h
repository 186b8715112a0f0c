/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-table.h"
#include "ql-tree.h"

/* What one search keeps beside the tree. */
typedef struct
{
  gboolean ordering;
  QlTable *table;             /* NULL to search without one */
  int history[2][QL_N_CELLS]; /* how much work each move has saved, by side */
} QlAlphabetaSearch;

/* A QlTreeSearchFunc; @data is a QlAlphabetaSearch. */
int ql_alphabeta_search (QlTree *tree, int depth, int alpha, int beta, gpointer data);
