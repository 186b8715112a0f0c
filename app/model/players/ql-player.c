/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/players/ql-player.h"

#include "model/base/ql-signals.h"

G_DEFINE_INTERFACE (QlPlayer, ql_player, G_TYPE_OBJECT)

static void
ql_player_default_init (QlPlayerInterface *iface)
{
  ql_signal_new ("replied", QL_TYPE_PLAYER, G_TYPE_POINTER);
  ql_signal_new ("failed", QL_TYPE_PLAYER, G_TYPE_ERROR);
  ql_signal_new ("progress", QL_TYPE_PLAYER, QL_TYPE_RESULT);
  ql_signal_new ("draw-answered", QL_TYPE_PLAYER, G_TYPE_BOOLEAN);
}

const QlPlayerSpec *
ql_player_get_spec (QlPlayer *self)
{
  return QL_PLAYER_GET_IFACE (self)->get_spec (self);
}

gboolean
ql_player_start_turn (QlPlayer *self, const QlTurn *turn, GError **error)
{
  return QL_PLAYER_GET_IFACE (self)->start_turn (self, turn, error);
}

gboolean
ql_player_consider_draw (QlPlayer *self, const QlGameState *game)
{
  return QL_PLAYER_GET_IFACE (self)->consider_draw (self, game);
}

void
ql_player_cancel (QlPlayer *self)
{
  QL_PLAYER_GET_IFACE (self)->cancel (self);
}

const char *
ql_player_get_name (QlPlayer *self)
{
  const QlPlayerInterface *iface = QL_PLAYER_GET_IFACE (self);

  return iface->get_name != NULL ? iface->get_name (self) : NULL;
}

QlPermissions
ql_player_get_permissions (QlPlayer *self)
{
  const QlPlayerInterface *iface = QL_PLAYER_GET_IFACE (self);

  return iface->get_permissions != NULL ? iface->get_permissions (self) : QL_ALLOW_ALL;
}

void
ql_player_begin_game (QlPlayer *self, const QlGameState *game)
{
  if (QL_PLAYER_GET_IFACE (self)->begin_game != NULL)
    QL_PLAYER_GET_IFACE (self)->begin_game (self, game);
}

void
ql_player_end_game (QlPlayer *self, const QlGameState *game)
{
  if (QL_PLAYER_GET_IFACE (self)->end_game != NULL)
    QL_PLAYER_GET_IFACE (self)->end_game (self, game);
}

void
ql_player_reply (QlPlayer *self, const QlTurnReply *reply)
{
  g_signal_emit_by_name (self, "replied", reply);
}

void
ql_player_fail (QlPlayer *self, const GError *error)
{
  g_signal_emit_by_name (self, "failed", error);
}

void
ql_player_report_progress (QlPlayer *self, QlResult *result)
{
  g_signal_emit_by_name (self, "progress", result);
}

void
ql_player_answer_draw (QlPlayer *self, gboolean accepts)
{
  g_signal_emit_by_name (self, "draw-answered", accepts);
}
