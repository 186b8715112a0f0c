/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-repertoire.h"

#include "records/tree/ql-glyph.h"
#include "records/tree/ql-position-key.h"

GArray *
ql_repertoire_list_answers (const QlRecord *record, const QlPosition *position, gboolean distinct)
{
  GArray *replies = ql_replies_find (record, position, distinct);

  for (guint i = replies->len; i-- > 0;)
    {
      const QlTreeReply *reply = &g_array_index (replies, QlTreeReply, i);

      if (ql_glyph_is_bad (ql_glyph_read (record, reply->node)) ||
          ql_position_get_foul_at (position, reply->point) != QL_FOUL_NONE)
        g_array_remove_index (replies, i);
    }
  return replies;
}

static QlDrillCard *
create_card (QlPosition *position, const GArray *answers)
{
  const QlPositionKey key = ql_position_key_from_position (position);
  QlDrillCard *card = g_new (QlDrillCard, 1);

  *card = (QlDrillCard){ ql_position_ref (position), ql_position_key_hash_position (position),
                         g_array_new (FALSE, FALSE, sizeof (QlPoint)) };
  for (guint i = 0; i < answers->len; i++)
    {
      const QlPoint point =
          ql_position_key_to_canonical (&key, g_array_index (answers, QlTreeReply, i).point);

      g_array_append_val (card->answers, point);
    }
  return card;
}

static void
free_card (gpointer data)
{
  g_autofree QlDrillCard *card = data;

  ql_position_unref (card->position);
  g_array_unref (card->answers);
}

/* Takes @position, which may be NULL, and adds it to @found if it is new and the game goes on. */
static void
add_position (GPtrArray *found, GHashTable *hashes, QlPosition *position)
{
  g_autoptr (QlPosition) taken = position;
  gint64 hash;

  if (taken == NULL || ql_position_get_outcome (taken) != QL_OUTCOME_NONE)
    return;
  hash = ql_position_key_hash_position (taken);
  if (g_hash_table_add (hashes, g_memdup2 (&hash, sizeof hash)))
    g_ptr_array_add (found, g_steal_pointer (&taken));
}

GPtrArray *
ql_repertoire_list_cards (const QlRecord *record,
                          QlPosition *start,
                          QlColor color,
                          GCancellable *cancellable)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_position_unref);
  g_autoptr (GHashTable) hashes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  GPtrArray *cards = g_ptr_array_new_with_free_func (free_card);

  add_position (found, hashes, ql_position_ref (start));
  for (guint i = 0; i < found->len && cards->len < QL_MAX_DRILL_CARDS &&
                    !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      QlPosition *position = found->pdata[i];
      const gboolean is_own = ql_position_get_turn (position) == color;
      g_autoptr (GArray) moves = is_own ? ql_repertoire_list_answers (record, position, TRUE)
                                        : ql_replies_find (record, position, TRUE);

      if (is_own && moves->len > 0)
        g_ptr_array_add (cards, create_card (position, moves));
      for (guint j = 0; j < moves->len; j++)
        add_position (
            found, hashes,
            ql_position_play (position, g_array_index (moves, QlTreeReply, j).point, NULL));
    }
  return cards;
}
