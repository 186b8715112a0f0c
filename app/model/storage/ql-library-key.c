/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-library-key.h"

#include "model/storage/ql-game-table.h"

void
ql_library_key_init (QlLibraryKey *self)
{
  *self = (QlLibraryKey){ QL_LIBRARY_KEY_USABLE, ql_game_table_new (),
                          g_ptr_array_new_with_free_func (g_free) };
}

void
ql_library_key_clear (QlLibraryKey *self)
{
  g_clear_pointer (&self->games, g_hash_table_unref);
  g_clear_pointer (&self->unreadable, g_ptr_array_unref);
}

void
ql_library_key_read (QlLibraryKey *self, QlTransaction *transaction)
{
  g_auto (GStrv) texts = ql_transaction_read_games (transaction, QL_KEY_LIBRARY);
  g_autoptr (GPtrArray) before = ql_game_table_list (self->games);
  g_autoptr (GHashTable) by_text = g_hash_table_new (g_str_hash, g_str_equal);

  if (texts != NULL)
    self->state = QL_LIBRARY_KEY_USABLE;
  else if (ql_transaction_is_damaged (transaction, QL_KEY_LIBRARY))
    self->state = QL_LIBRARY_KEY_DAMAGED;
  else
    self->state = QL_LIBRARY_KEY_FOREIGN;

  for (guint i = 0; i < before->len; i++)
    g_hash_table_insert (by_text, (gpointer) ql_saved_game_get_sgf (before->pdata[i]),
                         before->pdata[i]);
  g_hash_table_remove_all (self->games);
  g_ptr_array_set_size (self->unreadable, 0);
  for (int i = 0; texts != NULL && texts[i] != NULL; i++)
    {
      QlSavedGame *known = g_hash_table_lookup (by_text, texts[i]);
      g_autoptr (QlSavedGame) game =
          known != NULL ? g_object_ref (known) : ql_saved_game_new_from_sgf (texts[i], NULL);

      if (game != NULL)
        ql_game_table_add (self->games, game);
      else
        g_ptr_array_add (self->unreadable, g_strdup (texts[i]));
    }
}

gboolean
ql_library_key_write (const QlLibraryKey *self, QlTransaction *transaction)
{
  g_autoptr (GPtrArray) games = ql_game_table_list (self->games);
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (texts, (gpointer) ql_saved_game_get_sgf (games->pdata[i]));
  g_ptr_array_extend (texts, self->unreadable, NULL, NULL);
  g_ptr_array_add (texts, NULL);
  return ql_transaction_write_games (transaction, QL_KEY_LIBRARY, (GStrv) texts->pdata);
}
