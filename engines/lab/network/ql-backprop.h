/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network's forward and backward pass in floats. */

#pragma once

#include "lab/network/ql-example.h"
#include "lab/network/ql-float-layers.h"

typedef struct _QlBackprop QlBackprop;

/* The outputs as natural logarithms of odds. */
typedef struct
{
  float value;
  float uncertainty;
  float policy[QL_MAX_MOVES];
} QlLogits;

QlBackprop *ql_backprop_new (void);
void ql_backprop_free (QlBackprop *self);

void ql_backprop_forward (QlBackprop *self,
                          const QlFloatLayers *layers,
                          const QlExample *example,
                          QlLogits *logits);

/* After the forward pass of the same example: from the loss's @slopes by the logits, adds its slope
 * by each weight to @gradient. */
void ql_backprop_backward (QlBackprop *self,
                           const QlFloatLayers *layers,
                           const QlExample *example,
                           const QlLogits *slopes,
                           QlFloatLayers *gradient);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlBackprop, ql_backprop_free)
