/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The data that is compiled into each engine that needs it. Each is decoded on first use, and
 * constant from then on. Caro borrows the weights and network of the rule that treats overlines as
 * it does, and has no book. */

#pragma once

#include "kit/book/ql-opening-book.h"
#include "kit/evaluation/ql-network.h"

/* Each gives NULL, with @error if there is one, where the data is absent or damaged. */
const QlWeights *ql_built_in_weights (QlRule rule, GError **error);
const QlNetwork *ql_built_in_network (QlRule rule, GError **error);
const QlOpeningBook *ql_built_in_book (QlRule rule);
