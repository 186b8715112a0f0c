/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random games come back the same from every format, however the file was saved. The formats that
 * Quinline only reads are written here, from their descriptions. */

#include "config.h"

#include "ql-test-records.h"
#include "records/files/ql-export.h"
#include "records/tree/ql-line.h"

#define N_GAMES 60

typedef struct
{
  QlRecord *record;
  int size;
  int n_moves;
  int x[QL_MAX_SIZE * QL_MAX_SIZE];
  int y[QL_MAX_SIZE * QL_MAX_SIZE]; /* from the top */
} Game;

static Game
play_game (GRand *rand, int size)
{
  g_autoptr (QlPosition) position = ql_position_new (QL_RULE_STANDARD, size, NULL);
  Game game = { ql_record_new (QL_RULE_STANDARD, size, NULL), size };
  QlNode node = QL_NODE_ROOT;

  for (int tries = g_rand_int_range (rand, 1, 130); tries > 0; tries--)
    {
      const int x = g_rand_int_range (rand, 0, size);
      const int y = g_rand_int_range (rand, 0, size);
      const QlMove move = { ql_point (x, size - 1 - y), ql_position_get_turn (position) };

      if (ql_position_get_color (position, move.point) != QL_COLOR_NONE ||
          ql_position_get_outcome (position) != QL_OUTCOME_NONE)
        continue;
      ql_test_play (&position, move.point);
      node = ql_record_append (game.record, node, move);
      game.x[game.n_moves] = x;
      game.y[game.n_moves++] = y;
    }
  return game;
}

/* @size is 0 where the file has to tell it. */
static void
check_bytes (const Game *game, const char *bytes, gsize length, int size)
{
  g_autofree char *line = ql_test_main_line (game->record);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) read =
      ql_records_read (bytes, length, &(QlOverrides){ .size = size }, &error);

  g_assert_no_error (error);
  g_assert_cmpint (read->len, ==, 1);
  g_assert_cmpint (ql_record_get_size (read->pdata[0]), ==, game->size);
  ql_assert_main_line (read->pdata[0], line);
}

static void
check_text (const Game *game, GRand *rand, const char *clean, int size)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r", " \n\n" };
  static const char *const charsets[] = { "UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE" };
  const char *line_end = line_ends[g_rand_int_range (rand, 0, G_N_ELEMENTS (line_ends))];
  const gboolean is_upper = g_rand_boolean (rand);
  const gboolean is_full_width = g_rand_int_range (rand, 0, 4) == 0;
  g_autoptr (GString) text = g_string_new (g_rand_boolean (rand) ? "\xef\xbb\xbf" : "");
  g_autofree char *bytes = NULL;
  gsize length;

  g_string_append_printf (text, "%s%s", g_rand_boolean (rand) ? "Club evening" : "  ", line_end);
  for (const char *at = clean; *at != '\0'; at++)
    if (*at == '\n')
      g_string_append (text, line_end);
    else if (is_full_width && g_ascii_isgraph (*at))
      g_string_append_unichar (text, 0xff01 + *at - '!');
    else if (*at != '\r')
      g_string_append_c (text, is_upper ? g_ascii_toupper (*at) : *at);
  bytes = g_convert (text->str, -1, charsets[g_rand_int_range (rand, 0, G_N_ELEMENTS (charsets))],
                     "UTF-8", NULL, &length, NULL);

  check_bytes (game, clean, strlen (clean), size);
  check_bytes (game, bytes, length, size);
}

static void
test_written_formats (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < N_GAMES; i++)
    {
      Game game = play_game (rand, g_rand_int_range (rand, QL_MIN_SIZE, QL_MAX_SIZE + 1));

      for (QlExportFormat format = QL_EXPORT_SGF; format <= QL_EXPORT_MOVES; format++)
        {
          g_autoptr (GBytes) text =
              ql_export_write (QL_EXPORT_WHOLE (format), &game.record, 1, NULL);

          check_text (&game, rand, g_bytes_get_data (text, NULL),
                      format == QL_EXPORT_MOVES ? game.size : 0);
        }
      ql_record_free (game.record);
    }
}

static void
test_text_formats (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < N_GAMES; i++)
    {
      Game game = play_game (rand, QL_GOMOCUP_SIZE);
      g_autoptr (GString) rec = g_string_new ("one\ntwo\n");
      g_autoptr (GString) sav = g_string_new (NULL);
      g_autoptr (GString) playok = g_string_new ("[GameType \"61,20\"]\n");

      g_string_printf (sav, "20\n20\n%d\n", game.n_moves);
      for (int k = 0; k < game.n_moves; k++)
        {
          g_string_append_printf (rec, "%d,%d,%d\n", game.x[k], game.y[k], k);
          g_string_append_printf (sav, "%d %d\n", game.y[k], game.x[k]);
          if (k % 2 == 0)
            g_string_append_printf (playok, "%d. ", k / 2 + 1);
          g_string_append_printf (playok, "%c%d%c", 'a' + game.x[k], game.size - game.y[k],
                                  k % 7 == 6 ? '\n' : ' ');
        }
      check_text (&game, rand, rec->str, 0);
      check_text (&game, rand, sav->str, 0);
      check_text (&game, rand, playok->str, 0);
      ql_record_free (game.record);
    }
}

static void
test_binary_formats (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 5 * N_GAMES; i++)
    {
      Game game = play_game (rand, QL_DEFAULT_SIZE);
      g_autoptr (GString) pos = g_string_append_c (g_string_new (NULL), game.n_moves);
      g_autoptr (GString) lib =
          g_string_new ("\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff");

      for (int k = 0; k < game.n_moves; k++)
        {
          g_string_append_c (pos, 15 * game.y[k] + game.x[k]);
          g_string_append_len (lib, ((const char[]){ 16 * game.y[k] + game.x[k] + 1, 0 }), 2);
        }
      check_bytes (&game, pos->str, pos->len, 0);
      check_bytes (&game, lib->str, lib->len, 0);
      ql_record_free (game.record);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/round-trip/written-formats", test_written_formats);
  g_test_add_func ("/round-trip/text-formats", test_text_formats);
  g_test_add_func ("/round-trip/binary-formats", test_binary_formats);
  return g_test_run ();
}
