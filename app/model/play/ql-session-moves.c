/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session's moves: making them and taking them back. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/play/ql-session-private.h"

static void
announce_edit (QlSession *self)
{
  ql_session_interrupt (self);
  ql_session_note_edit (self);
  ql_session_update (self);
}

static void
append_act (QlSession *self, QlGameAction act)
{
  const gboolean is_turn = self->ply == ql_session_get_n_moves (self);
  const gint64 elapsed_ms = is_turn ? ql_stopwatch_get_elapsed_ms (self->stopwatch) : 0;
  const QlColor turn = ql_position_get_turn (self->view);
  const QlNode parent = ql_session_find_node (self, self->ply);
  const QlNode known = ql_game_action_find_child (act, turn, self->record, parent);

  if (!is_turn)
    ql_session_note_help (self);
  if (known == QL_NODE_NONE || !ql_session_end_at (self, known))
    ql_session_end_at (self, ql_game_action_append (act, turn, self->record, parent));
  ql_session_charge_deed (self, elapsed_ms);
}

void
ql_session_commit (QlSession *self, const QlGameAction *acts, int n_acts)
{
  QlPoint moved = QL_POINT_NONE;
  gboolean finished;

  if (ql_session_check_flag (self))
    return;
  for (int i = 0; i < n_acts; i++)
    {
      append_act (self, acts[i]);
      if (acts[i].kind == QL_ACTION_MOVE)
        moved = acts[i].value;
    }
  finished = ql_position_get_outcome (self->last) != QL_OUTCOME_NONE;

  announce_edit (self);
  if (moved != QL_POINT_NONE)
    g_signal_emit_by_name (self, "moved", moved);
  if (finished)
    g_signal_emit_by_name (self, "finished");
}

void
ql_session_conclude (QlSession *self, QlVerdict verdict)
{
  ql_stopwatch_stop (self->stopwatch);
  ql_verdict_write (verdict, self->record);
  ql_session_follow_record (self);
  announce_edit (self);
  g_signal_emit_by_name (self, "finished");
}

/* Why no person can act in the position in view, or NULL. */
static const char *
find_obstacle (QlSession *self)
{
  if (!ql_session_seats_human (self,
                               ql_opening_state_get_actor (&self->view_procedure, self->view)))
    return _ ("It is not your turn");
  if (self->paused && self->control.kind != QL_CLOCK_NONE)
    return _ ("The game is paused");
  return NULL;
}

gboolean
ql_session_can_play (QlSession *self)
{
  return ql_session_get_state (self) != QL_SESSION_OVER &&
         ql_position_get_outcome (self->view) == QL_OUTCOME_NONE && find_obstacle (self) == NULL;
}

gboolean
ql_session_act (QlSession *self, QlGameAction act, GError **error)
{
  if (ql_session_get_state (self) == QL_SESSION_OVER)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_GAME_OVER, _ ("The game is over"));
  else if (find_obstacle (self) != NULL)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, find_obstacle (self));
  else if ((act.kind != QL_ACTION_MOVE || ql_label_refuse_foul (self->view, act.value, error)) &&
           ql_opening_state_check (&self->view_procedure, self->view, act, error))
    {
      ql_session_commit (self, &act, 1);
      return TRUE;
    }
  return FALSE;
}

gboolean
ql_session_play (QlSession *self, QlPoint point, GError **error)
{
  return ql_session_act (self, ql_opening_state_pick (&self->view_procedure, point), error);
}

gboolean
ql_session_can_pass (QlSession *self)
{
  return ql_session_can_play (self) && ql_record_get_rule (self->record) == QL_RULE_RENJU &&
         ql_opening_state_is_over (&self->view_procedure);
}

void
ql_session_pass (QlSession *self)
{
  if (ql_session_can_pass (self))
    ql_session_play (self, QL_POINT_PASS, NULL);
}

void
ql_session_play_from_here (QlSession *self)
{
  /* A fair start is kept whole. */
  while (self->view_procedure.step->kind == QL_STEP_DEAL &&
         self->ply < ql_session_get_n_moves (self))
    ql_session_look_at (self, self->ply + 1);

  if (ql_session_get_state (self) == QL_SESSION_LOOKING_BACK)
    {
      ql_session_note_help (self);
      ql_session_end_at (self, ql_session_find_node (self, self->ply));
      announce_edit (self);
    }
  ql_session_set_paused (self, FALSE);
}

/* The node that is last after an undo, or QL_NODE_NONE if there is nothing to undo. */
static QlNode
find_undo_node (QlSession *self)
{
  const QlDeed *deed = ql_session_find_own_deed (self);

  if (ql_session_get_verdict (self).outcome != ql_position_get_outcome (self->last))
    return ql_session_find_node (self, ql_session_get_n_moves (self));
  return deed != NULL ? ql_record_get_parent (self->record, deed->node) : QL_NODE_NONE;
}

gboolean
ql_session_can_undo (QlSession *self)
{
  return find_undo_node (self) != QL_NODE_NONE;
}

void
ql_session_undo (QlSession *self)
{
  if (!ql_session_can_undo (self))
    return;

  ql_session_set_paused (self, !ql_session_has_human (self));
  ql_session_note_help (self);
  ql_session_end_at (self, find_undo_node (self));
  announce_edit (self);
}

/* The node of the next act that was undone, or QL_NODE_NONE. */
static QlNode
find_redo_node (QlSession *self)
{
  QlNode node = ql_record_get_cut_line (self->record);

  while (node != QL_NODE_NONE && ql_game_action_read (self->record, node).kind == QL_ACTION_NONE)
    node = ql_record_get_first_child (self->record, node);
  return node;
}

gboolean
ql_session_can_redo (QlSession *self)
{
  return find_redo_node (self) != QL_NODE_NONE &&
         ql_session_get_verdict (self).outcome == QL_OUTCOME_NONE;
}

void
ql_session_redo (QlSession *self)
{
  if (!ql_session_can_redo (self))
    return;

  ql_session_set_paused (self, !ql_session_has_human (self));
  while (ql_session_end_at (self, find_redo_node (self)) && ql_session_has_human (self) &&
         !ql_session_seats_human (self, ql_session_get_acting_seat (self)) &&
         ql_session_can_redo (self))
    continue;
  announce_edit (self);
}

gboolean
ql_session_can_resign (QlSession *self)
{
  return ql_session_has_human (self) && ql_session_get_verdict (self).outcome == QL_OUTCOME_NONE;
}

void
ql_session_resign (QlSession *self)
{
  QlColor loser = ql_session_get_lone_human (self);

  if (!ql_session_can_resign (self))
    return;

  if (loser == QL_COLOR_NONE)
    loser = ql_opening_state_get_color (&self->procedure, ql_session_get_acting_seat (self));
  ql_session_conclude (self, ql_verdict_defeat (loser, QL_ENDING_RESIGNATION));
}
