/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A shard is a file of self-play games, six bytes a move. Shards are independent of each other, so
 * runs are merged by putting their files together. */

#pragma once

#include <quinline.h>

#define QL_SHARD_SUFFIX ".games"
/* The score of a move that was proved to win, or negated, to lose. */
#define QL_SHARD_PROVED G_MAXINT16

typedef struct
{
  gint16 played; /* a QlPoint */
  gint16 best;   /* what the search chose; QL_POINT_NONE in the opening, which is not searched */
  gint16 score;  /* the search's, for the side that moved */
} QlShardMove;

typedef struct
{
  QlPosition *empty_board;
  GPtrArray *games; /* each a GArray of QlShardMove */
} QlShard;

QlShard *ql_shard_new (QlPosition *empty_board);
void ql_shard_free (QlShard *self);

/* Atomically, so that a shard is either whole or absent. */
gboolean ql_shard_save (const QlShard *self, const char *path, GError **error);

/* Every move of the games can be played. */
QlShard *ql_shard_load (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlShard, ql_shard_free)
