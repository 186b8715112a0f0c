/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-opening-query.h"

#include "cli/pbrain/ql-protocol.h"

/* Makes the decision that lets the next stone follow. Who holds which colour does not matter. */
static void
skip_decision (QlOpeningState *opening, int n_offers)
{
  QlGameAction action = { QL_ACTION_TAKE, opening->step->actor };

  if (opening->step->kind == QL_STEP_DECLARE)
    action = (QlGameAction){ QL_ACTION_DECLARE, n_offers };
  else if (opening->step->more != NULL)
    action = (QlGameAction){ QL_ACTION_MORE };
  ql_opening_state_advance (opening, action, NULL);
}

QlPosition *
ql_opening_query_replay (const QlOpeningQuery *self,
                         QlStones *stones,
                         QlRule rule,
                         QlOpeningState *opening,
                         GError **error)
{
  const gboolean lists_offers = self->step == QL_STEP_KEEP;
  const int n_offers = lists_offers ? stones->count - self->n_stones : self->n_offers;
  g_autoptr (QlPosition) position = NULL;

  if (lists_offers ? n_offers < 1 || n_offers > QL_MAX_DECLARED : stones->count != self->n_stones)
    {
      ql_protocol_refuse (error, "expected %d stones%s", self->n_stones,
                          lists_offers ? " and 1 to 8 offers" : "");
      return NULL;
    }
  if ((self->rule != QL_OPENING_SWAP2 &&
       !ql_opening_rule_check (self->rule, rule, stones->size, error)) ||
      (position = ql_position_new (rule, stones->size, error)) == NULL)
    return NULL;

  *opening = ql_opening_state_begin (self->rule);
  for (int i = 0; i < stones->count; i++)
    {
      if (stones->moves[i].point == QL_POINT_PASS)
        {
          ql_protocol_refuse (error, "an opening has no pass");
          return NULL;
        }
      while (opening->step->kind == QL_STEP_CHOOSE || opening->step->kind == QL_STEP_DECLARE)
        skip_decision (opening, n_offers);
      ql_opening_state_advance (opening, ql_opening_state_pick (opening, stones->moves[i].point),
                                &position);
    }
  while (opening->step->kind != self->step)
    skip_decision (opening, n_offers);

  stones->count = self->n_stones;
  stones->turn = ql_position_get_turn (position);
  return g_steal_pointer (&position);
}

/* Only taking Black ends a turn of Swap2 without a stone. */
static void
answer_swap2board (const QlChoice *choice, QlStones *board)
{
  g_autoptr (GString) points = g_string_new (NULL);

  for (int i = 0; i < choice->n_actions; i++)
    if (choice->actions[i].kind == QL_ACTION_MOVE)
      {
        g_autofree char *point = ql_protocol_format_point (choice->actions[i].value, board->size);

        ql_stones_play (board, choice->actions[i].value, NULL);
        g_string_append_printf (points, "%s%s", points->len > 0 ? " " : "", point);
      }
  ql_protocol_send ("%s", points->len > 0 ? points->str : "SWAP");
}

/* Yixin-Board asks anew after each choice of colour, and after the fifth move is kept. */
static void
answer_yixin (const QlOpeningQuery *self, const QlChoice *choice, QlStones *board)
{
  const gboolean is_swap2 = self->rule == QL_OPENING_SWAP2;
  const char *prefix = is_swap2 ? "MESSAGE SWAP2" : "MESSAGE SOOSORV";
  const QlGameAction *end = choice->actions + choice->n_actions;

  if (self->step == QL_STEP_OFFER)
    ql_protocol_send ("%s MOVE5 REFRESH", prefix);
  for (const QlGameAction *action = choice->actions; action < end; action++)
    {
      g_autofree char *point = NULL;

      /* To swap is to take the colour of the last stone. */
      if (action->kind == QL_ACTION_TAKE)
        {
          ql_protocol_send ("%s SWAP%d %s", prefix, self->n_stones == 3 ? 1 : 2,
                            (QlColor) action->value != board->turn ? "YES" : "NO");
          return;
        }
      if (action->kind != QL_ACTION_MOVE && action->kind != QL_ACTION_OFFER)
        continue;

      point = g_strdelimit (ql_protocol_format_point (action->value, board->size), ",", ' ');
      if (action->kind == QL_ACTION_MOVE)
        ql_stones_play (board, action->value, NULL);
      if (self->step == QL_STEP_KEEP)
        {
          ql_protocol_send ("%s MOVE5C %s", prefix, point);
          return;
        }
      if (action + 1 < end && action[1].kind == QL_ACTION_DECLARE)
        ql_protocol_send ("%s MOVE4 %s %d", prefix, point, action[1].value);
      else
        ql_protocol_send ("%s MOVE%d %s", prefix,
                          action->kind == QL_ACTION_OFFER ? 5 : board->count, point);
    }
  if (self->step == QL_STEP_OFFER)
    ql_protocol_send ("%s MOVE5 DONE", prefix);
}

void
ql_opening_query_answer (const QlOpeningQuery *self, const QlChoice *choice, QlStones *board)
{
  if (self->is_yixin)
    answer_yixin (self, choice, board);
  else
    answer_swap2board (choice, board);
}
