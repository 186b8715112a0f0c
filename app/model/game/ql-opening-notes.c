/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-opening-notes.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/game/ql-opening-state.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-offers.h"

#define MOVES_BEFORE_OFFERS 4
#define MOVES_BEFORE_A_SWAP 3

static const char *
get_rule_words (const QlRecord *record)
{
  const QlOpeningRule own = ql_opening_state_begin_record (record).rule;
  const char *words = ql_record_get_property (record, QL_NODE_ROOT, "RU");

  return own != QL_OPENING_FREE || words == NULL ? ql_opening_rule_to_string (own) : words;
}

QlOpeningRule
ql_opening_notes_get_rule (const QlRecord *record)
{
  QlOpeningRule rule;

  if (ql_opening_rule_from_string (get_rule_words (record), &rule, NULL) &&
      ql_opening_rule_check (rule, ql_record_get_rule (record), ql_record_get_size (record), NULL))
    return rule;
  return QL_OPENING_FREE;
}

int
ql_opening_notes_count_ruled_moves (const QlRecord *record)
{
  const char *words = get_rule_words (record);

  if (ql_offers_read (record, QL_NODE_ROOT).n_points > 0 ||
      g_regex_match_simple ("\\brif\\b|soos.rv|taraguchi|yamaguchi|tarannikov|sakata|swap.?2",
                            words, G_REGEX_CASELESS, 0))
    return QL_OPENING_MOVES;
  return g_regex_match_simple ("swap|\\bpro\\b", words, G_REGEX_CASELESS, 0) ? MOVES_BEFORE_A_SWAP
                                                                             : 0;
}

/* Does the actions of @nodes, for as long as they keep to the rule. */
static QlOpeningState
replay (const QlRecord *record, const GArray *nodes)
{
  QlOpeningState opening = ql_opening_state_begin_record (record);
  g_autoptr (QlPosition) position =
      ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);

  for (guint i = 0; i < nodes->len && !ql_opening_state_is_over (&opening); i++)
    {
      const QlGameAction action = ql_game_action_read (record, g_array_index (nodes, QlNode, i));

      if (action.kind == QL_ACTION_NONE)
        continue;
      if (!ql_opening_state_check (&opening, position, action, NULL))
        break;
      ql_opening_state_advance (&opening, action, &position);
    }
  return opening;
}

static char *
describe_offers (const QlOfferList *offers, QlPoint fourth)
{
  g_autofree char *name = ql_label_point (fourth);
  g_autofree char *list =
      ql_label_points (offers->points, offers->n_points, C_ ("between items", ", "));

  /* Translators: the fourth move, and a list of points such as "G7, I8". */
  return g_strdup_printf (_ ("Fifth moves offered after %1$s: %2$s"), name, list);
}

char *
ql_opening_notes_describe (const QlRecord *record, QlNode node)
{
  g_autoptr (GArray) nodes = ql_line_list_path (record, node);
  const QlOpeningState before = replay (record, nodes);
  QlOpeningState after;
  QlOfferList offers = { 0 };
  char *text = NULL;
  int n_moves = 0;

  for (guint i = 0; i < nodes->len; i++)
    n_moves += ql_record_get_move (record, g_array_index (nodes, QlNode, i)).point != QL_POINT_NONE;
  for (QlNode next = ql_record_get_first_child (record, node);
       next != QL_NODE_NONE && ql_record_get_move (record, next).point == QL_POINT_NONE;
       next = ql_record_get_first_child (record, next))
    g_array_append_val (nodes, next);
  after = replay (record, nodes);
  if (n_moves == MOVES_BEFORE_OFFERS)
    offers = ql_offers_read (record, node);

  if (after.swapped != before.swapped)
    /* Translators: in a list of moves. The players exchanged colours. */
    ql_label_take_sentence (&text, g_strdup_printf (_ ("Swap after move %d"), n_moves));
  if (after.n_wanted > MAX (before.n_wanted, offers.n_points))
    ql_label_take_sentence (&text,
                            g_strdup_printf (_ ("Fifth moves to offer: %d"), after.n_wanted));
  if (offers.n_points > 0)
    ql_label_take_sentence (&text,
                            describe_offers (&offers, ql_record_get_move (record, node).point));
  return text;
}
