/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-excerpt.h"

#include <glib/gi18n.h>

#include "model/game/ql-opening-state.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-tree.h"
#include "records/tree/ql-verdict.h"

/* NULL if the node sets nothing up. */
static char *
dup_set_up (const QlRecord *record, QlNode node)
{
  g_autoptr (GString) builder = g_string_new (NULL);
  QlPropertyIter iter = { ql_record_get_properties (record, node) };
  QlColor color;

  while (ql_property_iter_next (&iter))
    if (ql_sgf_is_set_up (iter.name, &color) || strcmp (iter.name, "PL") == 0)
      {
        if (iter.is_first_value)
          ql_properties_add_name (builder, iter.name);
        ql_properties_add_value (builder, iter.value);
      }
  return ql_properties_pack (builder);
}

/* Whether the move in @node follows a choice of more stones, or of ten offers, at @step. */
static gboolean
follows_more (const QlRecord *record, QlNode node, const QlOpeningStep *step)
{
  if (step->more != NULL && step->more->kind == QL_STEP_OFFER)
    return ql_offers_read (record, node).n_points > 1;
  return step->more != NULL &&
         ql_game_action_read (record, ql_record_get_parent (record, node)).kind == QL_ACTION_MORE;
}

static void
add_action (QlRecord *self, QlNode *last, QlOpeningState *opening, QlGameAction action)
{
  *last = ql_game_action_append (action, QL_COLOR_NONE, self, *last);
  ql_opening_state_advance (opening, action, NULL);
}

/* If a number of fifth moves is due, and @n_offers is one, it is declared after *@last. */
static void
declare (QlRecord *self, QlNode *last, QlOpeningState *opening, int n_offers)
{
  if (opening->step->kind == QL_STEP_DECLARE && n_offers > 0 && n_offers <= QL_MAX_DECLARED)
    add_action (self, last, opening, (QlGameAction){ QL_ACTION_DECLARE, n_offers });
}

/* Adds after *@last the choices that come before the move in @node of @record. */
static void
add_choices (
    QlRecord *self, QlNode *last, QlOpeningState *opening, const QlRecord *record, QlNode node)
{
  while (opening->step->kind == QL_STEP_CHOOSE)
    add_action (self, last, opening,
                follows_more (record, node, opening->step)
                    ? (QlGameAction){ QL_ACTION_MORE }
                    : (QlGameAction){ QL_ACTION_TAKE, opening->step->actor });
  /* Once the fifth move is on the board, nothing is left of such a rule. */
  if (opening->step->kind == QL_STEP_DECLARE || opening->step->kind == QL_STEP_OFFER)
    ql_opening_state_abandon (opening);
}

/* Takes @opening past @node, the end of @self so far. */
static gboolean
follow_rule (const QlRecord *self, QlNode node, QlOpeningState *opening, GError **error)
{
  const QlGameAction move = ql_game_action_read (self, node);
  g_autoptr (QlPosition) before = NULL;

  if (ql_opening_state_is_over (opening))
    return TRUE;
  if (ql_tree_has_set_up (self, node) ||
      (opening->step->kind == QL_STEP_DEAL && move.kind == QL_ACTION_MOVE))
    {
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                   _ ("The opening rule %s cannot go on from this position"),
                   ql_opening_rule_get_name (opening->rule));
      return FALSE;
    }
  if (move.kind != QL_ACTION_MOVE)
    return TRUE;
  before = ql_line_replay_to (self, ql_record_get_parent (self, node), NULL);
  if (!ql_opening_state_check (opening, before, move, error))
    {
      g_prefix_error (error, _ ("Move %d: "), ql_position_get_n_stones (before) + 1);
      return FALSE;
    }
  ql_opening_state_advance (opening, move, NULL);
  return TRUE;
}

QlRecord *
ql_excerpt_new (const QlRecord *record, QlNode node, QlOpeningRule opening, GError **error)
{
  const QlNode end = node != QL_NODE_NONE ? node : ql_line_find_end (record);
  const QlRule rule = ql_record_get_rule (record);
  g_autoptr (QlPosition) position = ql_line_replay_to (record, end, error);
  g_autoptr (QlRecord) self = ql_record_new (rule, ql_record_get_size (record), NULL);
  g_autoptr (GArray) path = ql_line_list_path (record, end);
  QlOpeningState state = ql_opening_state_begin (opening);
  QlNode last = QL_NODE_ROOT;

  if (position == NULL ||
      !ql_opening_rule_check (opening, rule, ql_record_get_size (record), error))
    return NULL;
  for (guint i = 0; i < path->len; i++)
    {
      const QlNode source = g_array_index (path, QlNode, i);
      const QlMove move = ql_record_get_move (record, source);
      char *set_up = dup_set_up (record, source);

      if (set_up == NULL && move.point == QL_POINT_NONE)
        continue;
      if (move.point != QL_POINT_NONE)
        add_choices (self, &last, &state, record, source);
      if (source != QL_NODE_ROOT)
        last = ql_record_append (self, last, move);
      ql_record_take_properties (self, last, set_up);
      if (!follow_rule (self, last, &state, error))
        return NULL;
    }
  declare (self, &last, &state, ql_offers_read (record, end).n_points);
  ql_opening_state_stamp (self, opening);
  ql_verdict_write (ql_verdict_from_position (position), self);
  return g_steal_pointer (&self);
}
