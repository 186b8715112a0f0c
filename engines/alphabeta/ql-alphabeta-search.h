/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "kit/textbook/ql-search-tree.h"

/* Scores the tree's current node. A score of @alpha or less is only an upper bound, and one of
 * @beta or more only a lower bound. */
int ql_alphabeta_search (QlSearchTree *tree, int depth, int alpha, int beta);
