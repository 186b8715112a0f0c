/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-game-state.h"

#include "records/tree/ql-line.h"

struct _QlGameState
{
  QlRecord *record;

  /* The rest follows from the record's main line. */
  GArray *entries; /* QlHistoryEntry */
  GArray *moves;   /* the indices of the entries that are moves */
  QlPosition *position;
  QlOpeningState opening;
  QlVerdict verdict;
};

static void
clear_entry (gpointer data)
{
  ql_position_unref (((QlHistoryEntry *) data)->position);
}

/* A record may come from anywhere. Where it strays from its opening rule, the rule is over. */
static gboolean
keeps_to_opening_rule (const QlGameState *self, QlNode node, const QlPosition *next)
{
  const QlGameAction action = ql_game_action_read (self->record, node);
  const QlColor turn = ql_position_get_turn (self->position);
  const int n_added = ql_position_get_n_stones (next) - ql_position_get_n_stones (self->position);

  if (action.kind != QL_ACTION_NONE &&
      !ql_opening_state_check (&self->opening, self->position, action, NULL))
    return FALSE;
  if (action.kind == QL_ACTION_MOVE)
    return n_added == 1 && ql_record_get_move (self->record, node).color == turn;
  return n_added == 0 && ql_position_get_turn (next) == turn;
}

/* Moves the end of the game on to @node. Fails, changing nothing, if that cannot be played. */
static gboolean
follow_node (QlGameState *self, QlNode node)
{
  g_autoptr (QlPosition) next = ql_position_ref (self->position);
  QlHistoryEntry entry = { .node = node,
                           .action = ql_game_action_read (self->record, node),
                           .opening = self->opening };

  if (!ql_line_step (&next, self->record, node, NULL))
    return FALSE;
  if (!ql_opening_state_is_over (&self->opening) && !keeps_to_opening_rule (self, node, next))
    ql_opening_state_abandon (&self->opening);

  if (entry.action.kind == QL_ACTION_MOVE ||
      (entry.action.kind != QL_ACTION_NONE && !ql_opening_state_is_over (&self->opening)))
    {
      entry.seat =
          ql_opening_state_is_over (&self->opening)
              ? ql_game_state_get_seat (self, ql_record_get_move (self->record, node).color)
              : ql_game_state_get_actor (self);
      ql_opening_state_advance (&self->opening, entry.action, NULL);
      entry.swapped = self->opening.swapped;
      entry.position = ql_position_ref (self->position);
      if (entry.action.kind == QL_ACTION_MOVE)
        g_array_append_val (self->moves, self->entries->len);
      g_array_append_val (self->entries, entry);
    }
  ql_position_unref (self->position);
  self->position = g_steal_pointer (&next);
  return TRUE;
}

static void
follow_main_line (QlGameState *self)
{
  const QlRecord *record = self->record;

  g_array_set_size (self->entries, 0);
  g_array_set_size (self->moves, 0);
  g_clear_pointer (&self->position, ql_position_unref);
  self->position = ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  self->opening = ql_opening_state_begin_record (record);
  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE && follow_node (self, node);)
    node = ql_record_get_first_child (record, node);

  /* Nobody can finish dealing half of a fair start. */
  if (self->opening.step->kind == QL_STEP_DEAL && self->moves->len > 0)
    ql_opening_state_abandon (&self->opening);
}

QlGameState *
ql_game_state_new (QlRecord *record)
{
  QlGameState *self = g_new0 (QlGameState, 1);

  self->record = record;
  self->entries = g_array_new (FALSE, FALSE, sizeof (QlHistoryEntry));
  self->moves = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_set_clear_func (self->entries, clear_entry);
  follow_main_line (self);
  self->verdict = ql_verdict_from_game (record, self->position);
  return self;
}

void
ql_game_state_free (QlGameState *self)
{
  g_array_unref (self->entries);
  g_array_unref (self->moves);
  ql_position_unref (self->position);
  ql_record_free (self->record);
  g_free (self);
}

QlRecord *
ql_game_state_get_record (const QlGameState *self)
{
  return self->record;
}

QlPosition *
ql_game_state_get_position (const QlGameState *self)
{
  return self->position;
}

const QlOpeningState *
ql_game_state_get_opening (const QlGameState *self)
{
  return &self->opening;
}

QlVerdict
ql_game_state_get_verdict (const QlGameState *self)
{
  return self->verdict;
}

gboolean
ql_game_state_is_over (const QlGameState *self)
{
  return self->verdict.outcome != QL_OUTCOME_NONE;
}

QlSeatId
ql_game_state_get_actor (const QlGameState *self)
{
  return ql_opening_state_get_actor (&self->opening, self->position);
}

QlColor
ql_game_state_get_color (const QlGameState *self, QlSeatId seat)
{
  return seat != QL_SEAT_HOST ? ql_opening_state_get_color (&self->opening, seat) : QL_COLOR_NONE;
}

QlColor
ql_game_state_get_acting_color (const QlGameState *self)
{
  return ql_game_state_get_color (self, ql_game_state_get_actor (self));
}

QlSeatId
ql_game_state_get_seat (const QlGameState *self, QlColor color)
{
  return ql_opening_state_get_holder (&self->opening, color);
}

int
ql_game_state_get_n_entries (const QlGameState *self)
{
  return self->entries->len;
}

const QlHistoryEntry *
ql_game_state_get_entry (const QlGameState *self, int index)
{
  return &g_array_index (self->entries, QlHistoryEntry, index);
}

const QlHistoryEntry *
ql_game_state_find_last_entry (const QlGameState *self, QlSeatSet seats)
{
  for (int i = ql_game_state_get_n_entries (self) - 1; i >= 0; i--)
    if (seats & QL_SEAT_BIT (ql_game_state_get_entry (self, i)->seat))
      return ql_game_state_get_entry (self, i);
  return NULL;
}

int
ql_game_state_get_n_moves (const QlGameState *self)
{
  return self->moves->len;
}

const QlHistoryEntry *
ql_game_state_get_move_entry (const QlGameState *self, int index)
{
  return ql_game_state_get_entry (self, g_array_index (self->moves, guint, index));
}

QlMove
ql_game_state_get_move (const QlGameState *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < ql_game_state_get_n_moves (self), QL_NO_MOVE);

  return ql_record_get_move (self->record, ql_game_state_get_move_entry (self, index)->node);
}

void
ql_game_state_conclude (QlGameState *self, QlVerdict verdict)
{
  self->verdict = verdict;
  ql_verdict_write (verdict, self->record);
}

static void
exchange_properties (QlRecord *record, const char *first, const char *second)
{
  g_autofree char *first_value = g_strdup (ql_record_get_property (record, QL_NODE_ROOT, first));
  g_autofree char *second_value = g_strdup (ql_record_get_property (record, QL_NODE_ROOT, second));

  ql_record_set_property (record, QL_NODE_ROOT, first, second_value);
  ql_record_set_property (record, QL_NODE_ROOT, second, first_value);
}

/* The root names whoever holds each colour at the end of the line, and states the result there. */
static void
update_root (QlGameState *self, gboolean was_swapped)
{
  if (self->opening.swapped != was_swapped)
    {
      exchange_properties (self->record, QL_PROPERTY_BLACK, QL_PROPERTY_WHITE);
      exchange_properties (self->record, "PB", "PW");
    }
  ql_game_state_conclude (self, ql_verdict_from_position (self->position));
}

/* The node from which the game goes on. */
static QlNode
find_end (const QlGameState *self)
{
  const QlNode cut = ql_record_get_cut_line (self->record);

  return cut != QL_NODE_NONE ? ql_record_get_parent (self->record, cut)
                             : ql_line_find_end (self->record);
}

void
ql_game_state_apply (QlGameState *self, QlGameAction action)
{
  const gboolean was_swapped = self->opening.swapped;
  const QlColor turn = ql_position_get_turn (self->position);
  const QlNode end = find_end (self);
  QlNode node = ql_game_action_find_child (action, turn, self->record, end);

  /* A variation from a file may have the same move in a node that cannot be played. */
  if (node == QL_NODE_NONE || !follow_node (self, node))
    {
      node = ql_game_action_append (action, turn, self->record, end);
      follow_node (self, node);
    }
  ql_record_end_main_line (self->record, node);
  update_root (self, was_swapped);
}

static void
end_at (QlGameState *self, QlNode node)
{
  const gboolean was_swapped = self->opening.swapped;

  ql_record_end_main_line (self->record, node);
  follow_main_line (self);
  update_root (self, was_swapped);
}

void
ql_game_state_rewind (QlGameState *self, const QlHistoryEntry *entry)
{
  end_at (self, ql_record_get_parent (self->record, entry->node));
}

static gboolean
has_stated_result (const QlGameState *self)
{
  return self->verdict.outcome != ql_position_get_outcome (self->position);
}

gboolean
ql_game_state_can_undo (const QlGameState *self, QlSeatSet seats)
{
  return has_stated_result (self) || ql_game_state_find_last_entry (self, seats) != NULL;
}

void
ql_game_state_undo (QlGameState *self, QlSeatSet seats)
{
  g_return_if_fail (ql_game_state_can_undo (self, seats));

  if (has_stated_result (self))
    end_at (self, find_end (self));
  else
    ql_game_state_rewind (self, ql_game_state_find_last_entry (self, seats));
}

/* The node of the first action that was taken back, or QL_NODE_NONE. */
static QlNode
find_redo_node (const QlGameState *self)
{
  QlNode node = ql_record_get_cut_line (self->record);

  while (node != QL_NODE_NONE && ql_game_action_read (self->record, node).kind == QL_ACTION_NONE)
    node = ql_record_get_first_child (self->record, node);
  return node;
}

gboolean
ql_game_state_can_redo (const QlGameState *self)
{
  const QlNode node = ql_game_state_is_over (self) ? QL_NODE_NONE : find_redo_node (self);
  /* A variation from a file may be unplayable. */
  g_autoptr (QlPosition) position =
      node != QL_NODE_NONE ? ql_line_replay_to (self->record, node, NULL) : NULL;

  return position != NULL;
}

void
ql_game_state_redo (QlGameState *self, QlSeatSet seats)
{
  while (ql_game_state_can_redo (self))
    {
      end_at (self, find_redo_node (self));
      if (seats & QL_SEAT_BIT (ql_game_state_get_actor (self)))
        return;
    }
}
