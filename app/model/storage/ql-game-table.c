/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-game-table.h"

GHashTable *
ql_game_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
}

void
ql_game_table_add (GHashTable *table, QlSavedGame *game)
{
  g_hash_table_replace (table, (gpointer) ql_saved_game_get_id (game), g_object_ref (game));
}

GPtrArray *
ql_game_table_list (GHashTable *table)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iter;
  gpointer game;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, NULL, &game))
    g_ptr_array_add (games, g_object_ref (game));
  g_ptr_array_sort (games, ql_saved_game_compare);
  return games;
}
