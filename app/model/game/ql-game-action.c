/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-game-action.h"

#include "records/tree/ql-offers.h"
#include "records/tree/ql-sgf-values.h"

#define DECLARE_PREFIX "declare "

static const struct
{
  const char *word;
  QlGameAction action;
} words[] = {
  { "black", { QL_ACTION_TAKE, QL_COLOR_BLACK } },
  { "white", { QL_ACTION_TAKE, QL_COLOR_WHITE } },
  { "more", { QL_ACTION_MORE } },
  { "dealt", { QL_ACTION_DEALT } },
};

static gboolean
is_same (QlGameAction a, QlGameAction b)
{
  return a.kind == b.kind && a.value == b.value;
}

QlGameAction
ql_game_action_read (const QlRecord *record, QlNode node)
{
  const QlPoint point = ql_record_get_move (record, node).point;
  const char *text = ql_record_get_property (record, node, QL_PROPERTY_ACTION);
  guint64 number;

  if (point != QL_POINT_NONE)
    return (QlGameAction){ QL_ACTION_MOVE, point };
  if (text == NULL)
    return (QlGameAction){ QL_ACTION_NONE };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (strcmp (text, words[i].word) == 0)
      return words[i].action;
  if (g_str_has_prefix (text, QL_OFFER_PREFIX))
    return (QlGameAction){ QL_ACTION_OFFER, ql_sgf_parse_move (text + strlen (QL_OFFER_PREFIX),
                                                               ql_record_get_size (record)) };
  if (g_str_has_prefix (text, DECLARE_PREFIX) &&
      g_ascii_string_to_unsigned (text + strlen (DECLARE_PREFIX), 10, 1, QL_MAX_OFFERS, &number,
                                  NULL))
    return (QlGameAction){ QL_ACTION_DECLARE, (int) number };
  return (QlGameAction){ QL_ACTION_NONE };
}

QlNode
ql_game_action_append (QlGameAction self, QlColor turn, QlRecord *record, QlNode parent)
{
  g_autoptr (GString) text = NULL;
  QlNode node;

  if (self.kind == QL_ACTION_MOVE)
    return ql_record_append (record, parent, (QlMove){ self.value, turn });

  text = g_string_new (NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (is_same (self, words[i].action))
      g_string_assign (text, words[i].word);
  if (self.kind == QL_ACTION_OFFER)
    ql_sgf_append_move (g_string_assign (text, QL_OFFER_PREFIX), self.value,
                        ql_record_get_size (record));
  else if (self.kind == QL_ACTION_DECLARE)
    g_string_printf (text, DECLARE_PREFIX "%d", self.value);

  node = ql_record_append (record, parent, QL_NO_MOVE);
  ql_record_set_property (record, node, QL_PROPERTY_ACTION, text->str);
  return node;
}

QlNode
ql_game_action_find_child (QlGameAction self, QlColor turn, const QlRecord *record, QlNode parent)
{
  QlNode child = ql_record_get_first_child (record, parent);

  if (self.kind == QL_ACTION_MOVE)
    return ql_record_find_child (record, parent, (QlMove){ self.value, turn });
  while (child != QL_NODE_NONE && !is_same (ql_game_action_read (record, child), self))
    child = ql_record_get_next_sibling (record, child);
  return child;
}
