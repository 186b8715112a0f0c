/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/core/ql-random.h"
#include <quinline.h>

/* A few stones at random in one part of the board. */
QlPosition *ql_scatter_stones (QlPosition *empty_board, QlRandom *random);

/* Random stones as above, which @judge finds about even. */
QlPosition *ql_draw_opening (QlPosition *empty_board,
                             QlEngine *judge,
                             const QlLimits *limits,
                             QlRandom *random,
                             GError **error);
