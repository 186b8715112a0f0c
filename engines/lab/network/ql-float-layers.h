/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network's layers as the trainer has them: in floats, and with each dense layer's weights as
 * [input][output]. */

#pragma once

#include "kit/evaluation/ql-network.h"

QL_DEFINE_LAYERS (QlFloatLayers, float);

void ql_float_layers_init (QlFloatLayers *self, QlRandom *random);

void ql_float_layers_from_integers (QlFloatLayers *self, const QlLayers *layers);
void ql_float_layers_to_integers (const QlFloatLayers *self, QlLayers *layers);

/* The rows of lines that have the same shapes and direction form a family. They start alike and
 * take one step together besides their own, so that a rare row learns from the common ones. */
#define QL_N_FAMILIES (2 * 256)

/* AdamW's state, which is all zero at first. */
typedef struct
{
  QlFloatLayers means;
  QlFloatLayers squares;
  float family_means[2][QL_N_FAMILIES][QL_N_CHANNELS]; /* of the lines, then of the gates */
  float family_squares[2][QL_N_FAMILIES][QL_N_CHANNELS];
  gint32 n_steps;
} QlMoments;

/* One step down @gradient, which it sets to 0. Each weight stays within what its integer can hold.
 */
void ql_float_layers_descend (QlFloatLayers *self,
                              QlFloatLayers *gradient,
                              QlMoments *moments,
                              float rate);
