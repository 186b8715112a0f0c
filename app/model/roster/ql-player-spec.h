/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

/* Describes a player: a person, or an engine with its level, limits and options. A plain value,
 * which names an engine without needing it to be installed. */
typedef struct _QlPlayerSpec QlPlayerSpec;

#define QL_MAX_THREADS 256

QlPlayerSpec *ql_player_spec_new_human (void);

/* @level is from 1, or 0 for the strongest. */
QlPlayerSpec *ql_player_spec_new_engine (const char *id, int level);

/* Reads "human" or "ID[,KEY=VALUE...]", where a key is a limit or else one of the engine's options,
 * and "\," is a comma within a value. An engine starts from the limits and options of @base, which
 * may be NULL. */
QlPlayerSpec *ql_player_spec_parse (const char *text, const QlPlayerSpec *base, GError **error);

QlPlayerSpec *ql_player_spec_copy (const QlPlayerSpec *self);
void ql_player_spec_free (QlPlayerSpec *self);

/* "human", "ID" or "ID,level=N": all that settings and saved games keep of a player. */
char *ql_player_spec_to_string (const QlPlayerSpec *self);

/* Whether both have the same such text. */
gboolean ql_player_spec_equal (const QlPlayerSpec *self, const QlPlayerSpec *other);

gboolean ql_player_spec_is_human (const QlPlayerSpec *self);

/* NULL for a person. */
const char *ql_player_spec_get_engine_id (const QlPlayerSpec *self);
int ql_player_spec_get_level (const QlPlayerSpec *self);

/* Whether Match My Level has picked this engine and level, and picks again for each new game. It is
 * no part of the player's text. */
gboolean ql_player_spec_is_matched (const QlPlayerSpec *self);
void ql_player_spec_set_matched (QlPlayerSpec *self);

/* @key is "level", "depth", "nodes", "time-ms", "threads", "lines", "hash-mb", "seed", "clock-ms"
 * or "increment-ms". */
gboolean
ql_player_spec_set_limit (QlPlayerSpec *self, const char *key, const char *value, GError **error);

/* Makes its searches repeat: sets a seed, unless it has one. */
void ql_player_spec_fix_seed (QlPlayerSpec *self);

/* Limits for one search. Unless a seed was set, each call draws a fresh one. */
QlLimits *ql_player_spec_dup_limits (const QlPlayerSpec *self);

/* Adds "KEY=VALUE". It is checked when an engine is created. */
void ql_player_spec_add_option (QlPlayerSpec *self, const char *assignment);

/* Sets the player's options on @engine, in the order in which they were added. */
gboolean ql_player_spec_apply_options (const QlPlayerSpec *self, QlEngine *engine, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPlayerSpec, ql_player_spec_free)
