/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A shard is a little-endian GVariant of the magic, the version, the rule, the size and the lines.
 * A line is the number of moves that it shares with its main line, its outcome, and its own moves.
 * In version 1 a line is only its moves, and those have no reply. */

#include "config.h"

#include "lab/games/ql-shard.h"

#define MAGIC 0x53474c51 /* "QLGS" */
#define FORMAT_VERSION 2
#define SHARD_TYPE "(uuyya(qya(nnnn)))"
#define SHARD_TYPE_1 "(uuyyaa(nnn))"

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
  self->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_game_line_free);
  return self;
}

void
ql_shard_free (QlShard *self)
{
  ql_position_unref (self->empty_board);
  g_ptr_array_unref (self->lines);
  g_free (self);
}

int
ql_shard_count_games (const QlShard *self)
{
  int count = 0;

  for (guint i = 0; i < self->lines->len; i++)
    count += ((const QlGameLine *) self->lines->pdata[i])->n_shared == 0;
  return count;
}

gboolean
ql_shard_save (const QlShard *self, const char *path, GError **error)
{
  g_autoptr (GVariant) native = NULL;
  g_autoptr (GVariant) stored = NULL;
  GVariantBuilder lines;

  g_variant_builder_init (&lines, G_VARIANT_TYPE_ARRAY);
  for (guint i = 0; i < self->lines->len; i++)
    {
      const QlGameLine *line = self->lines->pdata[i];

      g_variant_builder_add (
          &lines, "(qy@a(nnnn))", line->n_shared, line->outcome,
          g_variant_new_fixed_array (G_VARIANT_TYPE ("(nnnn)"),
                                     ql_game_line_get_move (line, line->n_shared),
                                     line->moves->len - line->n_shared, sizeof (QlLineMove)));
    }
  native = g_variant_ref_sink (g_variant_new (SHARD_TYPE, MAGIC, FORMAT_VERSION,
                                              ql_position_get_rule (self->empty_board),
                                              ql_position_get_size (self->empty_board), &lines));
  stored = swap_if_big_endian (native);
  return g_file_set_contents (path, g_variant_get_data (stored), g_variant_get_size (stored),
                              error);
}

static gboolean
play_stored_moves (QlGameLine *line, GVariant *moves, guint32 version)
{
  const gsize n_fields = version == 1 ? 3 : 4;
  gsize n_moves;
  const gint16 *fields = g_variant_get_fixed_array (moves, &n_moves, n_fields * sizeof *fields);

  for (gsize i = 0; i < n_moves; i++, fields += n_fields)
    {
      const QlLineMove move = { fields[0], fields[1], version == 1 ? QL_POINT_NONE : fields[2],
                                fields[n_fields - 1] };

      if ((move.best != QL_POINT_NONE && !ql_position_contains (line->end, move.best)) ||
          (move.reply != QL_POINT_NONE && !ql_position_contains (line->end, move.reply)) ||
          !ql_game_line_play (line, move))
        return FALSE;
    }
  return n_moves > 0;
}

static gboolean
decode_lines (QlShard *self, GVariant *lines, guint32 version)
{
  const QlGameLine *main_line = NULL;

  for (gsize i = 0; i < g_variant_n_children (lines); i++)
    {
      g_autoptr (GVariant) moves = NULL;
      guint16 n_shared = 0;
      guint8 outcome = QL_OUTCOME_NONE;
      QlGameLine *line;

      if (version == 1)
        moves = g_variant_get_child_value (lines, i);
      else
        g_variant_get_child (lines, i, "(qy@a(nnnn))", &n_shared, &outcome, &moves);

      if (n_shared == 0)
        main_line = line = ql_game_line_new (self->empty_board);
      else if (main_line != NULL && n_shared < main_line->moves->len)
        line = ql_game_line_new_branch (main_line, n_shared);
      else
        return FALSE;
      g_ptr_array_add (self->lines, line);
      if (!play_stored_moves (line, moves, version))
        return FALSE;

      /* The draw by a pass is the one outcome that the stones do not show. */
      if (line->outcome == QL_OUTCOME_NONE && outcome == QL_OUTCOME_DRAW)
        line->outcome = QL_OUTCOME_DRAW;
      if (version > 1 && line->outcome != outcome)
        return FALSE;
    }
  return self->lines->len > 0;
}

static QlShard *
decode (GBytes *bytes, const char *type, guint32 wanted_version)
{
  g_autoptr (GVariant) stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (type), bytes, FALSE));
  g_autoptr (GVariant) native = swap_if_big_endian (stored);
  g_autoptr (QlPosition) empty_board = NULL;
  g_autoptr (GVariant) lines = NULL;
  g_autoptr (QlShard) self = NULL;
  guint32 magic;
  guint32 version;
  guint8 rule;
  guint8 size;

  g_variant_get (native, "(uuyy*)", &magic, &version, &rule, &size, &lines);
  if (magic != MAGIC || version != wanted_version || rule >= QL_N_RULES ||
      !g_variant_is_normal_form (stored) ||
      (empty_board = ql_position_new (rule, size, NULL)) == NULL)
    return NULL;
  self = ql_shard_new (empty_board);
  return decode_lines (self, lines, version) ? g_steal_pointer (&self) : NULL;
}

QlShard *
ql_shard_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  QlShard *self;

  if (bytes == NULL)
    return NULL;
  self = decode (bytes, SHARD_TYPE, FORMAT_VERSION);
  if (self == NULL)
    self = decode (bytes, SHARD_TYPE_1, 1);
  if (self == NULL)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 "%s is damaged, or is no shard of format 1 to %d", path, FORMAT_VERSION);
  return self;
}
