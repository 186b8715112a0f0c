/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-shard.h"

/* A little-endian GVariant: the magic, the version, the rule, the size and the games. */
#define SHARD_TYPE "(uuyyaa(nnn))"
#define MAGIC 0x53474c51 /* "QLGS" */
#define FORMAT_VERSION 1

static GVariant *
swap_if_big_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (value) : g_variant_ref (value);
}

QlShard *
ql_shard_new (QlPosition *empty_board)
{
  QlShard *self = g_new0 (QlShard, 1);

  self->empty_board = ql_position_ref (empty_board);
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  return self;
}

void
ql_shard_free (QlShard *self)
{
  ql_position_unref (self->empty_board);
  g_ptr_array_unref (self->games);
  g_free (self);
}

gboolean
ql_shard_save (const QlShard *self, const char *path, GError **error)
{
  g_autoptr (GVariant) native = NULL;
  g_autoptr (GVariant) stored = NULL;
  GVariantBuilder games;

  g_variant_builder_init (&games, G_VARIANT_TYPE ("aa(nnn)"));
  for (guint i = 0; i < self->games->len; i++)
    {
      const GArray *moves = self->games->pdata[i];

      g_variant_builder_add_value (&games,
                                   g_variant_new_fixed_array (G_VARIANT_TYPE ("(nnn)"), moves->data,
                                                              moves->len, sizeof (QlShardMove)));
    }
  native = g_variant_ref_sink (g_variant_new (SHARD_TYPE, MAGIC, FORMAT_VERSION,
                                              ql_position_get_rule (self->empty_board),
                                              ql_position_get_size (self->empty_board), &games));
  stored = swap_if_big_endian (native);
  return g_file_set_contents (path, g_variant_get_data (stored), g_variant_get_size (stored),
                              error);
}

static gboolean
is_playable (QlPosition *empty_board, const GArray *moves)
{
  g_autoptr (QlPosition) position = ql_position_ref (empty_board);

  for (guint i = 0; i < moves->len; i++)
    {
      const QlShardMove *move = &g_array_index (moves, QlShardMove, i);
      g_autoptr (QlPosition) before = g_steal_pointer (&position);

      if (move->best != QL_POINT_NONE && !ql_position_contains (before, move->best))
        return FALSE;
      if (move->played == QL_POINT_PASS ||
          (position = ql_position_play (before, move->played, NULL)) == NULL)
        return FALSE;
    }
  return moves->len > 0;
}

static QlShard *
decode (GVariant *value)
{
  g_autoptr (QlPosition) empty_board = NULL;
  g_autoptr (GVariant) games = NULL;
  g_autoptr (QlShard) self = NULL;
  guint32 magic;
  guint32 version;
  guint8 rule;
  guint8 size;

  g_variant_get (value, "(uuyy@aa(nnn))", &magic, &version, &rule, &size, &games);
  if (magic != MAGIC || version != FORMAT_VERSION || rule >= QL_N_RULES ||
      g_variant_n_children (games) == 0 ||
      (empty_board = ql_position_new (rule, size, NULL)) == NULL)
    return NULL;

  self = ql_shard_new (empty_board);
  for (gsize i = 0; i < g_variant_n_children (games); i++)
    {
      g_autoptr (GVariant) game = g_variant_get_child_value (games, i);
      GArray *moves = g_array_new (FALSE, FALSE, sizeof (QlShardMove));
      gsize n_moves;
      const QlShardMove *data = g_variant_get_fixed_array (game, &n_moves, sizeof *data);

      g_ptr_array_add (self->games, g_array_append_vals (moves, data, n_moves));
      if (!is_playable (empty_board, moves))
        return NULL;
    }
  return g_steal_pointer (&self);
}

QlShard *
ql_shard_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GVariant) native = NULL;
  QlShard *self;

  if (bytes == NULL)
    return NULL;
  stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (SHARD_TYPE), bytes, FALSE));
  native = swap_if_big_endian (stored);
  self = g_variant_is_normal_form (stored) ? decode (native) : NULL;
  if (self == NULL)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID, "%s is damaged, or is no shard of format %d",
                 path, FORMAT_VERSION);
  return self;
}
