/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The weights as the fitter sees them.
 *
 * Most combinations of shapes are rare, so each weight is a sum of parts that it shares with its
 * kin: one for each of its shapes, one for each pair, and one of its own. A rare combination then
 * gets a sound weight from the common ones. */

#pragma once

#include "ql-weights.h"

typedef struct _QlModel QlModel;

/* With @symmetric, Black and White have the same weights. */
QlModel *ql_model_new (gboolean symmetric);
void ql_model_free (QlModel *self);

/* QL_N_WEIGHTS of them, as natural logarithms of odds. */
const float *ql_model_get_weights (const QlModel *self);

/* One step of Adam down @gradient, which is by weight. Each part is also pulled to 0 by @decay. */
void ql_model_descend (QlModel *self, const float *gradient, float rate, float decay);

QlWeights *ql_model_quantize (const QlModel *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlModel, ql_model_free)
