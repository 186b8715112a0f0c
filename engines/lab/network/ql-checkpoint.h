/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What training needs to go on where it stopped: the layers in floats and the optimiser's state. It
 * is kept beside the network that it rounds to, under that name plus ".checkpoint". */

#pragma once

#include "lab/network/ql-float-layers.h"

typedef struct
{
  QlFloatLayers layers;
  QlMoments moments;
} QlCheckpointSet;

typedef struct
{
  int n_sets;
  QlCheckpointSet sets[];
} QlCheckpoint;

/* Starts from the integers of @network, or from @random if that has no layers, or those of
 * version 1. */
QlCheckpoint *ql_checkpoint_new (const QlNetwork *network, int n_sets, QlRandom *random);
void ql_checkpoint_free (QlCheckpoint *self);

gboolean ql_checkpoint_save (const QlCheckpoint *self, const char *network_path, GError **error);

/* Loads the checkpoint of @network, which is at @network_path. Changes nothing if there is none,
 * and fails if it is damaged or belongs to another network. */
gboolean ql_checkpoint_restore (QlCheckpoint *self,
                                const char *network_path,
                                const QlNetwork *network,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlCheckpoint, ql_checkpoint_free)
