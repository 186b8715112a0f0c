/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Victory by continuous fours: a win in which every move but the last is a four, so that the
 * opponent never gets a free move. */

#pragma once

#include "kit/board/ql-threat-board.h"

/* A quick look for a VCF of the side to move, within @max_nodes moves. It follows only fours that
 * build on each other, so it misses some, but what it finds is proved. Returns the plies to five,
 * or 0. */
int ql_vcf_probe (QlThreatBoard *board, int max_nodes);
