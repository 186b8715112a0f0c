/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

/* Who sits in a seat: a person, or an engine with its level, limits and options. A plain value,
 * which names an engine without needing it to be installed. */
typedef struct _QlPlayer QlPlayer;

#define QL_MAX_THREADS 256

QlPlayer *ql_player_new_human (void);

/* @level is from 1, or 0 for the strongest. */
QlPlayer *ql_player_new_engine (const char *id, int level);

/* Reads "human" or "ID[,KEY=VALUE...]", where a key is a limit or else one of the engine's options,
 * and "\," is a comma within a value. An engine starts from the limits and options of @base, which
 * may be NULL. */
QlPlayer *ql_player_parse (const char *text, const QlPlayer *base, GError **error);

QlPlayer *ql_player_copy (const QlPlayer *self);
void ql_player_free (QlPlayer *self);

/* "human", "ID" or "ID,level=N": all that settings and saved games keep of a player. */
char *ql_player_to_string (const QlPlayer *self);

gboolean ql_player_is_human (const QlPlayer *self);

/* NULL for a person. */
const char *ql_player_get_engine_id (const QlPlayer *self);
int ql_player_get_level (const QlPlayer *self);

/* Whether Match My Level has picked this engine and level, and picks again for each new game. It is
 * no part of the player's text. */
gboolean ql_player_is_matched (const QlPlayer *self);
void ql_player_set_matched (QlPlayer *self);

/* @key is "level", "depth", "nodes", "time-ms", "threads", "lines", "seed", "clock-ms" or
 * "increment-ms". */
gboolean ql_player_set_limit (QlPlayer *self, const char *key, const char *value, GError **error);

/* Limits for one search. Unless a seed was set, each call draws a fresh one. */
QlLimits *ql_player_dup_limits (const QlPlayer *self);

/* Adds "KEY=VALUE". It is checked when an engine is created. */
void ql_player_add_option (QlPlayer *self, const char *assignment);

/* Sets the player's options on @engine, in the order in which they were added. */
gboolean ql_player_apply_options (const QlPlayer *self, QlEngine *engine, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPlayer, ql_player_free)
