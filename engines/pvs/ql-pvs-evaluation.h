/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The static score as the search uses it: cached, corrected and smoothed. */

#pragma once

#include "pvs/ql-pvs-worker.h"

/* The static score of the worker's position. It also fills the frame's first two members. */
int ql_pvs_evaluate (QlPvsWorker *worker);

/* Learns from a search of the worker's position to @depth, which has found @score. */
void ql_pvs_correction_update (QlPvsWorker *worker, int score, QlBound bound, int depth);
