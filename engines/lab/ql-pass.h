/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network's forward and backward pass in floats. */

#pragma once

#include "ql-example.h"
#include "ql-float-layers.h"

typedef struct _QlPass QlPass;

/* Natural logarithms of odds, the base's share included. */
typedef struct
{
  float value;
  float merits[QL_MAX_MOVES];
} QlLogits;

QlPass *ql_pass_new (void);
void ql_pass_free (QlPass *self);

void ql_pass_forward (QlPass *self,
                      const QlFloatLayers *layers,
                      const QlExample *example,
                      QlLogits *logits);

/* After the forward pass of the same example: from the loss's @slopes by the logits, adds its slope
 * by each weight to @gradient. */
void ql_pass_backward (QlPass *self,
                       const QlFloatLayers *layers,
                       const QlExample *example,
                       const QlLogits *slopes,
                       QlFloatLayers *gradient);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPass, ql_pass_free)
