/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The linear weights as the fitter trains them.
 *
 * Most combinations of shapes are rare, so each weight is a sum of parts: one for each of its
 * shapes and one for each pair of them, which it shares with other combinations, and one of its
 * own. A rare combination then gets a sound weight from the common ones. */

#pragma once

#include "kit/patterns/ql-weights.h"

typedef struct _QlLinearModel QlLinearModel;

/* With @symmetric, Black and White have the same weights. */
QlLinearModel *ql_linear_model_new (gboolean symmetric);
void ql_linear_model_free (QlLinearModel *self);

/* QL_N_WEIGHTS of them, as natural logarithms of odds. */
const float *ql_linear_model_get_weights (const QlLinearModel *self);

/* One step of Adam down @gradient, which is by weight. Each part is also pulled to 0 by @decay. */
void ql_linear_model_descend (QlLinearModel *self, const float *gradient, float rate, float decay);

QlWeights *ql_linear_model_quantize (const QlLinearModel *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlLinearModel, ql_linear_model_free)
