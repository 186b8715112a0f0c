/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/ql-opening-rule.h"
#include "model/game/ql-time-control.h"
#include "model/roster/ql-roster.h"

/* The choices for a new game. It owns its players: `g_auto (QlSetup) setup = { 0 };` */
typedef struct
{
  QlRule rule;
  int size;
  QlPlayerSpec *black; /* opens; the opening rule may then exchange the colours */
  QlPlayerSpec *white;
  QlOpeningRule opening;
  QlTimeControl clock;
} QlSetup;

/* Fills an empty @self with the last choices, or the schema's defaults. The result can always be
 * played: another engine stands in for one that is gone, or a person if there is none, and every
 * engine has a level. */
void ql_setup_load (QlSetup *self, GSettings *settings, QlRoster *roster);

/* @wanted, which may be NULL, with a level; or else another engine that plays this game; or NULL.
 */
QlPlayerSpec *
ql_setup_choose_engine (QlRoster *roster, const QlPlayerSpec *wanted, QlRule rule, int size);

/* If not, a new game under @rule is on QL_DEFAULT_SIZE, as its tournaments are. */
gboolean ql_setup_allows_any_size (QlRule rule);

/* An empty record with all of these choices but the players. Fails if the rule, the size and the
 * opening rule do not go together. */
QlRecord *ql_setup_create_record (const QlSetup *self, GError **error);

void ql_setup_save (const QlSetup *self, GSettings *settings);

/* Changes only the engine, and only where the last choices have one person and one engine. */
void ql_setup_save_opponent (GSettings *settings, const QlPlayerSpec *opponent);

void ql_setup_clear (QlSetup *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlSetup, ql_setup_clear)
