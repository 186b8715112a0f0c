/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names and the running score of two people at one screen. The record of their game keeps both,
 * so they outlast a restart, and a result that is undone leaves the score again. */

#pragma once

#include <gio/gio.h>

#include "model/game/ql-game-state.h"

/* Whether the record has a person in both seats. */
gboolean ql_series_applies (const QlGameState *game);

/* The name in the record, or NULL. */
const char *ql_series_get_name (const QlGameState *game, QlColor color);

/* Names the holder of @color, in this game and for later ones. A blank @name is none. @settings may
 * be NULL, here and below. */
void ql_series_set_name (QlGameState *game, GSettings *settings, QlColor color, const char *name);

/* The games that the holder of @color has won, this one included. */
int ql_series_count_wins (const QlGameState *game, QlColor color);

/* Starts from no score, and gives those who have no name the ones last used. */
void ql_series_begin (QlGameState *game, GSettings *settings);

/* What a rematch takes over, with the opener first. */
typedef struct
{
  char *names[2];
  int wins[2];
} QlSeries;

QlSeries ql_series_read (const QlGameState *game, gboolean swap_seats);
void ql_series_continue (const QlSeries *self, QlGameState *rematch);
void ql_series_clear (QlSeries *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlSeries, ql_series_clear)
