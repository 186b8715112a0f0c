/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-saved-game.h"

/* Keeps an engine from losing the same game twice. If @player, who is to move in @position, lost
 * @latest or one of the QlSavedGames in @history from the same start, this excludes the move that
 * it made then. That happens at its second move only, when no move is forced yet. @history and
 * @latest may be NULL. */
void ql_repeats_exclude (GListModel *history,
                         QlSavedGame *latest,
                         const QlPosition *position,
                         const QlPlayerSpec *player,
                         QlLimits *limits);
