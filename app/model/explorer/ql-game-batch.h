/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The index of games is stored in batches, each of which is written once and removed whole. So
 * adding games takes the same time however many there are. docs/developer/database.md has the
 * format. */

#pragma once

#include "model/explorer/ql-sql.h"
#include "model/storage/ql-saved-game.h"

/* A game's row is numbered batch * QL_BATCH_GAMES + its place in the batch, and a bucket's row
 * batch * QL_BATCH_BUCKETS + the low bits of its positions' hashes. */
#define QL_BATCH_GAMES 4096
#define QL_BATCH_BUCKETS 256

/* A position that a game went through. Stored little-endian. */
typedef struct
{
  guint32 hash[2]; /* the low half first */
  guint16 game;
  gint16 move; /* in the canonical orientation; QL_POINT_NONE where the game ends */
} QlPosting;

/* What is needed to count, sort and search a game, in the bits of one number. The date is the
 * highest part, so that later games have greater facts. */
#define QL_FACTS(date, opening, outcome) ((guint32) (date) << 7 | (opening) << 2 | (outcome))
#define QL_FACTS_OPENING(facts) ((int) ((facts) >> 2 & 31))
#define QL_FACTS_OUTCOME(facts) ((QlOutcome) ((facts) &3))

typedef struct _QlGameBatch QlGameBatch;

/* @collection is NULL for the library. */
QlGameBatch *ql_game_batch_new (QlSql *sql, const char *collection);
void ql_game_batch_free (QlGameBatch *self);

guint ql_game_batch_get_length (const QlGameBatch *self);

/* Adds the main line of @record, which is that of @saved unless that is NULL. No other game may
 * have @digest. It fails, and adds nothing, if the line has no move or cannot be played. */
gboolean ql_game_batch_add (
    QlGameBatch *self, const QlRecord *record, QlSavedGame *saved, gint64 digest, GError **error);

/* Commits the games and starts an empty batch. Gives the number of games that are now stored. */
guint ql_game_batch_commit (QlGameBatch *self);

void ql_game_batch_delete (QlSql *sql, gint64 batch);

/* A number that stands for @text. */
gint64 ql_game_batch_digest (const char *text, gsize length);

/* One that stands for a game's players, occasion, result and main line, whatever its file's format
 * or its comments. */
gint64 ql_game_batch_identify (const QlRecord *record, gboolean with_name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlGameBatch, ql_game_batch_free)
