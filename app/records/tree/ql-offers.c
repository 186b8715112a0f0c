/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-offers.h"

#include "records/tree/ql-line.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

#define MOVES_BEFORE_OFFERS 4

static gboolean
has_move (const QlRecord *record, QlNode node)
{
  return ql_record_get_move (record, node).point != QL_POINT_NONE;
}

GArray *
ql_offers_list_nodes (const QlRecord *record, QlNode node)
{
  g_autoptr (GArray) path = ql_line_list_path (record, node);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (QlNode));
  QlNode at = QL_NODE_ROOT;
  int n_moves = 0;

  for (guint i = 1; at != QL_NODE_NONE && n_moves <= MOVES_BEFORE_OFFERS; i++)
    {
      n_moves += has_move (record, at);
      if (n_moves == MOVES_BEFORE_OFFERS)
        g_array_append_val (nodes, at);
      at = i < path->len ? g_array_index (path, QlNode, i) : ql_record_get_first_child (record, at);
    }
  return nodes;
}

QlOfferList
ql_offers_read (const QlRecord *record, QlNode node)
{
  g_autoptr (GArray) nodes = ql_offers_list_nodes (record, node);
  QlOfferList offers = { 0 };

  for (guint i = 0; i < nodes->len; i++)
    {
      QlPropertyIter iter = { ql_record_get_properties (record, g_array_index (nodes, QlNode, i)) };

      while (ql_property_iter_next (&iter) && offers.n_points < QL_MAX_OFFERS)
        if (g_str_equal (iter.name, QL_PROPERTY_ACTION) &&
            g_str_has_prefix (iter.value, QL_OFFER_PREFIX))
          {
            const QlPoint point = ql_sgf_parse_move (iter.value + strlen (QL_OFFER_PREFIX),
                                                     ql_record_get_size (record));

            if (point >= 0)
              offers.points[offers.n_points++] = point;
          }
    }
  return offers;
}

QlOfferList
ql_offers_read_shown (const QlRecord *record, QlNode node)
{
  int n_moves = 0;

  for (QlNode at = node; at != QL_NODE_NONE; at = ql_record_get_parent (record, at))
    n_moves += has_move (record, at);
  if (n_moves != MOVES_BEFORE_OFFERS && n_moves != MOVES_BEFORE_OFFERS + 1)
    return (QlOfferList){ 0 };
  return ql_offers_read (record, node);
}
