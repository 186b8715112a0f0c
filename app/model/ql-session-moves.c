/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session's moves: making them, taking them back and looking through them. */

#include "config.h"

#include <glib/gi18n.h>

#include "ql-labels.h"
#include "ql-line.h"
#include "ql-session-private.h"

QlPosition *
ql_session_get_position (QlSession *self)
{
  return self->view;
}

int
ql_session_get_n_moves (QlSession *self)
{
  return self->moves->len;
}

QlMove
ql_session_get_move (QlSession *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < ql_session_get_n_moves (self), QL_NO_MOVE);

  return ql_record_get_move (self->record, g_array_index (self->moves, QlNode, index));
}

int
ql_session_get_ply (QlSession *self)
{
  return self->ply;
}

void
ql_session_look_at (QlSession *self, int ply)
{
  ply = CLAMP (ply, 0, ql_session_get_n_moves (self));
  if (ply == self->ply)
    return;

  ql_position_unref (self->view);
  self->view = ql_line_replay (self->record, ply, NULL);
  self->ply = ply;
  ql_session_interrupt (self);
  ql_session_update (self);
}

/* The node from which the move after @ply goes on, which may be later than that of move @ply. */
static QlNode
find_node (QlSession *self, int ply)
{
  const QlNode cut = ql_record_get_cut_line (self->record);
  QlNode node = QL_NODE_ROOT;

  if (ply < ql_session_get_n_moves (self))
    return ql_record_get_parent (self->record, g_array_index (self->moves, QlNode, ply));
  if (cut != QL_NODE_NONE)
    return ql_record_get_parent (self->record, cut);
  while (ql_record_get_first_child (self->record, node) != QL_NODE_NONE)
    node = ql_record_get_first_child (self->record, node);
  return node;
}

/* Makes @node the game's last. A variation from a file may be unplayable, and is then refused. */
static gboolean
end_at (QlSession *self, QlNode node)
{
  const QlNode before = find_node (self, ql_session_get_n_moves (self));

  ql_record_end_main_line (self->record, node);
  if (!ql_session_follow_record (self))
    {
      ql_record_end_main_line (self->record, before);
      return FALSE;
    }
  ql_verdict_write (ql_verdict_from_position (self->last), self->record);
  return TRUE;
}

static void
announce_edit (QlSession *self)
{
  ql_session_interrupt (self);
  ql_session_note_edit (self);
  ql_session_update (self);
}

void
ql_session_make_move (QlSession *self, QlPoint point)
{
  const QlMove move = { point, ql_position_get_turn (self->view) };
  const QlNode parent = find_node (self, self->ply);
  const QlNode known = ql_record_find_child (self->record, parent, move);
  gboolean finished;

  if (known == QL_NODE_NONE || !end_at (self, known))
    end_at (self, ql_record_append (self->record, parent, move));
  finished = ql_position_get_outcome (self->last) != QL_OUTCOME_NONE;

  announce_edit (self);
  g_signal_emit_by_name (self, "moved", point);
  if (finished)
    g_signal_emit_by_name (self, "finished");
}

gboolean
ql_session_can_play (QlSession *self)
{
  return ql_session_get_state (self) != QL_SESSION_OVER &&
         ql_position_get_outcome (self->view) == QL_OUTCOME_NONE &&
         ql_session_is_human (self, ql_position_get_turn (self->view));
}

gboolean
ql_session_play (QlSession *self, QlPoint point, GError **error)
{
  const QlFoul foul = ql_position_get_foul_at (self->view, point);
  g_autoptr (QlPosition) next = NULL;
  g_autofree char *reason = NULL;

  if (ql_session_get_state (self) == QL_SESSION_OVER)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_GAME_OVER, _ ("The game is over"));
  else if (!ql_session_is_human (self, ql_position_get_turn (self->view)))
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("It is not your turn"));
  else if (foul != QL_FOUL_NONE)
    {
      reason = ql_label_foul_at (foul, point);
      g_set_error_literal (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE, reason);
    }
  else
    next = ql_position_play (self->view, point, error);

  if (next != NULL)
    ql_session_make_move (self, point);
  return next != NULL;
}

void
ql_session_play_from_here (QlSession *self)
{
  if (ql_session_get_state (self) == QL_SESSION_LOOKING_BACK)
    {
      end_at (self, find_node (self, self->ply));
      announce_edit (self);
    }
  ql_session_set_paused (self, FALSE);
}

/* The number of moves that stand after an undo, or -1 if there is nothing to undo. */
static int
find_undo_ply (QlSession *self)
{
  int ply = ql_session_get_n_moves (self);

  if (ql_session_get_verdict (self).outcome != ql_position_get_outcome (self->last))
    return ply;

  ply--;
  while (ql_session_has_human (self) && ply >= 0 &&
         !ql_session_is_human (self, ql_session_get_move (self, ply).color))
    ply--;
  return ply;
}

gboolean
ql_session_can_undo (QlSession *self)
{
  return find_undo_ply (self) >= 0;
}

void
ql_session_undo (QlSession *self)
{
  if (!ql_session_can_undo (self))
    return;

  ql_session_set_paused (self, !ql_session_has_human (self));
  end_at (self, find_node (self, find_undo_ply (self)));
  announce_edit (self);
}

/* The node of the next move that was undone, or QL_NODE_NONE. */
static QlNode
find_redo_node (QlSession *self)
{
  QlNode node = ql_record_get_cut_line (self->record);

  while (node != QL_NODE_NONE && ql_record_get_move (self->record, node).point == QL_POINT_NONE)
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
  while (end_at (self, find_redo_node (self)) && ql_session_has_human (self) &&
         !ql_session_is_human (self, ql_position_get_turn (self->last)) &&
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
  QlVerdict verdict = { QL_OUTCOME_BLACK, QL_ENDING_RESIGNATION };

  if (!ql_session_can_resign (self))
    return;

  if (loser == QL_COLOR_NONE)
    loser = ql_position_get_turn (self->last);
  if (loser == QL_COLOR_BLACK)
    verdict.outcome = QL_OUTCOME_WHITE;
  ql_verdict_write (verdict, self->record);

  ql_session_follow_record (self);
  announce_edit (self);
  g_signal_emit_by_name (self, "finished");
}
