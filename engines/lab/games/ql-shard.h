/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A shard is a file of self-play games. Shards are independent of each other, so runs are merged by
 * putting their files together. */

#pragma once

#include "lab/games/ql-game-line.h"

typedef struct
{
  QlPosition *empty_board;
  GPtrArray *lines; /* QlGameLine: each game's main line, followed by its side branches */
} QlShard;

QlShard *ql_shard_new (QlPosition *empty_board);
void ql_shard_free (QlShard *self);

int ql_shard_count_games (const QlShard *self);

/* Writes atomically, so that a shard is either whole or absent. */
gboolean ql_shard_save (const QlShard *self, const char *path, GError **error);

/* Fails unless every move in the file can be played. */
QlShard *ql_shard_load (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlShard, ql_shard_free)
