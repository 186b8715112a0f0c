/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/ql-symmetry.h"
#include "model/explorer/ql-explorer.h"
#include "model/explorer/ql-game-batch.h"
#include "model/explorer/ql-library-index.h"
#include "model/storage/ql-query.h"
#include "ql-test-model.h"
#include "records/formats/ql-sgf.h"

/* h8 h9 i9 g7 j10; the same in another order and mirrored; h8 i9 j10; and h8 i9 f6. */
#define KAGETSU                                                                                    \
  "(;GM[4]SZ[15]RU[RIF]PB[Renée]PW[Bob]DT[2020-01-02]RE[B+R];B[hh];W[hg];B[ig];W[gi];B[jf])"
#define MIRRORED                                                                                   \
  "(;GM[4]SZ[15]RU[Soosyrv-8]PB[Bob]PW[Griffin]DT[03.04.2021]RE[W+R];B[gg];W[ii];B[hh];W[hg];B["   \
  "ff])"
#define CHOSEI "(;GM[4]SZ[15]RU[Yamaguchi]PB[Cy]PW[Bob]DT[2019]RE[0];B[hh];W[ig];B[jf])"
#define SUISEI "(;GM[4]SZ[15]RU[renju]PB[Di]PW[Ed]DT[20220101];B[hh];W[gg];B[jj])"

typedef struct
{
  QlStore *store;
  QlLibrary *library;
  QlDatabase *database;
  QlExplorer *explorer;
  QlPosition *board;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  ql_test_reset_settings ();
  self->store = ql_store_new (NULL);
  self->library = ql_library_new (self->store);
  self->database = ql_database_new (ql_store_get_folder (self->store));
  self->explorer = ql_explorer_new (self->database, self->library);
  ql_store_flush (self->store);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  ql_store_flush (self->store);
  g_assert_finalize_object (self->explorer);
  g_assert_finalize_object (self->database);
  g_object_unref (self->library);
  g_object_unref (self->store);
}

static void
start_import (Fixture *self, const char *name, const char *text)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (files, g_file_new_build_filename (g_get_user_data_dir (), name, NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (files->pdata[0]), text, -1, NULL));
  ql_explorer_import (self->explorer, files, self->board);
}

static const char *
import (Fixture *self, const char *name, const char *text)
{
  start_import (self, name, text);
  ql_database_flush (self->database);
  return ql_explorer_get_report (self->explorer);
}

static const QlExploration *
explore (Fixture *self, QlRule rule, const char *moves, const char *search)
{
  g_autoptr (QlPosition) position = ql_test_position (rule, 15, moves);

  ql_explorer_ask (self->explorer, ql_exploration_new (position, search, 3));
  ql_database_flush (self->database);
  return ql_explorer_get_answer (self->explorer);
}

/* @expected has the number of games, and then each move with its games, wins for Black, wins for
 * White and draws. */
static void
assert_answer (const QlExploration *answer, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  char point[QL_POINT_TEXT_SIZE];

  g_string_printf (text, "%d", answer->count.n_games);
  for (guint i = 0; i < answer->moves->len; i++)
    {
      const QlExploredMove *move = &g_array_index (answer->moves, QlExploredMove, i);
      const int *ended = move->count.n_ended;

      g_string_append_printf (text, " %s:%d,%d,%d,%d", ql_point_format (move->move, point),
                              move->count.n_games, ended[QL_OUTCOME_BLACK], ended[QL_OUTCOME_WHITE],
                              ended[QL_OUTCOME_DRAW]);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_games (const QlExploration *answer, const char *blacks)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < answer->games->len; i++)
    g_string_append_printf (
        text, "%s%s", i > 0 ? " " : "",
        ql_record_get_property (g_array_index (answer->games, QlExploredGame, i).record,
                                QL_NODE_ROOT, "PB"));
  g_assert_cmpstr (text->str, ==, blacks);
}

static void
test_positions (Fixture *self, gconstpointer data)
{
  const QlExploration *answer;
  int symmetry;

  import (self, "a.sgf", KAGETSU MIRRORED CHOSEI SUISEI);
  assert_answer (explore (self, QL_RULE_RENJU, "", NULL), "4 h8:3,1,0,1 g9:1,0,1,0");
  assert_answer (explore (self, QL_RULE_RENJU, "h8", NULL), "3 i9:2,0,0,1 h9:1,1,0,0");
  assert_answer (explore (self, QL_RULE_RENJU, "h8 h9 i9 g7", NULL), "2 j10:2,1,1,0");
  assert_answer (explore (self, QL_RULE_RENJU, "h8 h9 i9 g7 j10", NULL), "2");
  assert_answer (explore (self, QL_RULE_RENJU, "h8 h9 i9 g6", NULL), "0");
  assert_games (explore (self, QL_RULE_RENJU, "", NULL), "Di Bob Renée");

  answer = explore (self, QL_RULE_RENJU, "h8 i8 i7 g9", NULL);
  assert_answer (answer, "2 j6:2,1,1,0");
  g_assert_cmpint (ql_exploration_find_ply (g_array_index (answer->games, QlExploredGame, 0).record,
                                            answer->position, &symmetry),
                   ==, 4);
  g_assert_cmpint (ql_symmetry_apply (ql_test_point ("f10"), 15, symmetry), ==,
                   ql_test_point ("j6"));

  answer = explore (self, QL_RULE_FREESTYLE, "h8", NULL);
  assert_answer (answer, "0");
  g_assert_cmpint (answer->other_rule, ==, QL_RULE_RENJU);
  g_assert_cmpint (answer->n_under_other_rule, ==, 3);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (self->library)), ==, 0);
}

static void
test_odd_games (Fixture *self, gconstpointer data)
{
  import (self, "a.sgf",
          "(;GM[4]SZ[15]AB[hh]AW[hg]PL[B];B[aa]C[x];W[bb])"
          "(;GM[4]SZ[15];B[hh];W[hg];B[];W[];B[cc])");
  assert_answer (explore (self, QL_RULE_FREESTYLE, "h8 h9", NULL), "2 pass:1,0,0,0 a15:1,0,0,0");
  assert_answer (explore (self, QL_RULE_FREESTYLE, "h8 h9 a15", NULL), "1 b14:1,0,0,0");
}

static void
test_search (Fixture *self, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "RENEE", "Renée" },   { "bob", "Bob Renée Cy" },
    { "black:bob", "Bob" }, { "white: bob", "Renée Cy" },
    { "kagetsu", "Renée" }, { "D4", "Renée" },
    { "I1", "Cy" },         { "i13", "Di" },
    { "chos", "Cy" },       { "rif", "Renée" },
    { "Soosyrv 8", "Bob" }, { "yamaguchi bob", "Cy" },
    { "%' OR 1 --", "" },
  };

  import (self, "a.sgf", KAGETSU MIRRORED CHOSEI SUISEI);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_games (explore (self, QL_RULE_RENJU, "", cases[i][0]), cases[i][1]);
  assert_answer (explore (self, QL_RULE_RENJU, "h8", "cy"), "1 i9:1,0,0,1");
}

static void
test_import (Fixture *self, gconstpointer data)
{
  static const char faulty[] = KAGETSU "(;GM[4]SZ[15]PB[X]PW[Y];B[hh];W[hh])(;GM[4]SZ[15])" CHOSEI;
  static const char twins[] = "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[hh])";
  const char *report = import (self, "a.sgf", faulty);
  GArray *references;

  g_assert_true (g_str_has_prefix (report, "2 games were added. 2 games were skipped."));
  g_assert_nonnull (strstr (report, "Move 2: h8 is already occupied"));
  g_assert_true (g_str_has_prefix (import (self, "a.sgf", faulty),
                                   "0 games were added. 2 games were there already."));
  g_assert_cmpstr (import (self, "b.sgf", CHOSEI SUISEI SUISEI), ==,
                   "1 game was added. 2 games were there already");
  g_assert_cmpstr (import (self, "a.sgf", twins), ==,
                   "2 games were added. 2 games name no known rule, and were read as Freestyle");
  g_assert_true (g_str_has_prefix (import (self, "a.sgf", twins), "0 games"));
  g_assert_nonnull (strstr (import (self, "c.txt", "nothing of the kind"), "c.txt"));

  references = ql_explorer_get_references (self->explorer);
  g_assert_cmpuint (references->len, ==, 2);
  g_assert_cmpstr (g_array_index (references, QlReference, 0).name, ==, "a.sgf");
  g_assert_cmpint (g_array_index (references, QlReference, 0).n_games, ==, 4);

  assert_games (explore (self, QL_RULE_RENJU, "", NULL), "Di Renée Cy");
  ql_explorer_remove (self->explorer, "a.sgf");
  ql_database_flush (self->database);
  assert_games (ql_explorer_get_answer (self->explorer), "Di");
  g_assert_cmpuint (ql_explorer_get_references (self->explorer)->len, ==, 1);
  g_assert_cmpstr (import (self, "a.sgf", KAGETSU), ==, "1 game was added");
}

static void
test_missing_rule (Fixture *self, gconstpointer data)
{
  static const char games[] = "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15]RU[standard];B[aa])";

  self->board = ql_test_position (QL_RULE_RENJU, 15, "");
  g_assert_true (g_str_has_suffix (import (self, "a.sgf", games), "was read as Renju"));
  assert_answer (explore (self, QL_RULE_RENJU, "", NULL), "1 h8:1,0,0,0");
  g_clear_pointer (&self->board, ql_position_unref);
  g_assert_true (g_str_has_prefix (import (self, "a.sgf", games), "0 games"));
}

static void
test_cancel (Fixture *self, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *added = NULL;

  for (int i = 0; i < QL_BATCH_GAMES + 10; i++)
    g_string_append_printf (text, "(;GM[4]SZ[15]PB[%d]DT[%d];B[hh])", i, 1 + i * 7 % 4999);
  start_import (self, "a.sgf", text->str);
  ql_explorer_cancel_import (self->explorer);
  ql_database_flush (self->database);
  added = g_strdup (ql_explorer_get_report (self->explorer));
  g_assert_nonnull (strstr (added, "add the rest"));
  g_assert_cmpint (explore (self, QL_RULE_FREESTYLE, "", NULL)->count.n_games, ==,
                   g_ascii_strtoll (added, NULL, 10));

  import (self, "a.sgf", text->str);
  assert_answer (explore (self, QL_RULE_FREESTYLE, "", NULL), "4106 h8:4106,0,0,0");
  assert_games (ql_explorer_get_answer (self->explorer), "714 1428 2142");

  /* The explorer may go while an import is under way. */
  start_import (self, "b.sgf", text->str);
}

static QlSavedGame *
save (Fixture *self, const char *sgf)
{
  g_autoptr (QlRecord) record = ql_sgf_read_stored (sgf, NULL);
  g_autoptr (QlSavedGame) game = NULL;

  ql_saved_game_stamp_new (record);
  game = ql_saved_game_new (record, NULL);
  ql_library_save (self->library, game);
  ql_store_flush (self->store);
  ql_database_flush (self->database);
  return ql_library_lookup (self->library, ql_saved_game_get_id (game));
}

static void
spoil_index (QlSql *sql, gpointer data)
{
  ql_sql_run_script (sql, "UPDATE buckets SET postings = x'0102' "
                          "WHERE id / 256 IN (SELECT id FROM batches WHERE collection IS NULL)");
}

static void
test_library (Fixture *self, gconstpointer data)
{
  g_autoptr (QlSavedGame) game = g_object_ref (save (self, KAGETSU));
  g_autoptr (QlQuery) query = ql_query_new ("kagetsu rif black:renee", QL_QUERY_ALL);
  g_autoptr (QlPosition) centre = ql_test_position (QL_RULE_RENJU, 15, "h8");
  QlExploration *question = ql_exploration_new (centre, NULL, 0);

  g_assert_true (ql_query_matches (query, game));
  g_assert_false (ql_test_has_file (QL_DATABASE_NAME));
  import (self, "a.sgf", SUISEI);
  assert_answer (explore (self, QL_RULE_RENJU, "h8", "renee"), "1 h9:1,1,0,0");
  assert_answer (explore (self, QL_RULE_RENJU, "h8", NULL), "2 h9:1,1,0,0 g9:1,0,0,0");

  save (self, "(;GM[4]SZ[15]RU[renju]QY[1];B[hh];W[aa])");
  g_assert_false (ql_query_matches (query, save (self, CHOSEI)));
  assert_answer (ql_explorer_get_answer (self->explorer), "3 i9:2,0,0,1 h9:1,1,0,0");
  ql_library_delete (self->library, ql_saved_game_get_id (game));
  ql_store_flush (self->store);
  ql_database_flush (self->database);
  assert_answer (ql_explorer_get_answer (self->explorer), "2 i9:2,0,0,1");

  ql_database_run (self->database, QL_DATABASE_WRITE, spoil_index, NULL, NULL, NULL);
  assert_answer (explore (self, QL_RULE_RENJU, "h8", NULL), "1 g9:1,0,0,0");
  ql_explorer_rebuild (self->explorer);
  ql_database_flush (self->database);
  assert_answer (ql_explorer_get_answer (self->explorer), "2 i9:2,0,0,1");

  question->omits_library = TRUE;
  ql_explorer_ask (self->explorer, question);
  ql_database_flush (self->database);
  assert_answer (ql_explorer_get_answer (self->explorer), "1 g9:1,0,0,0");
}

static void
test_twins (Fixture *self, gconstpointer data)
{
  g_autoptr (QlSavedGame) game = g_object_ref (save (self, KAGETSU));
  g_autoptr (QlPosition) centre = ql_test_position (QL_RULE_RENJU, 15, "h8");
  QlExploration *question = ql_exploration_new (centre, NULL, 0);

  /* One reaches the index before its twin in the collection, and one after. */
  assert_answer (explore (self, QL_RULE_RENJU, "h8", NULL), "1 h9:1,1,0,0");
  import (self, "a.sgf", KAGETSU CHOSEI);
  assert_answer (ql_explorer_get_answer (self->explorer), "2 i9:1,0,0,1 h9:1,1,0,0");
  ql_library_set_name (self->library, ql_saved_game_get_id (save (self, CHOSEI)), "Renamed");
  ql_store_flush (self->store);
  assert_answer (explore (self, QL_RULE_RENJU, "h8", NULL), "2 i9:1,0,0,1 h9:1,1,0,0");
  g_assert_cmpint (ql_explorer_get_answer (self->explorer)->n_indexed, ==, 2);

  question->omits_library = TRUE;
  ql_explorer_ask (self->explorer, question);
  ql_database_flush (self->database);
  assert_answer (ql_explorer_get_answer (self->explorer), "2 i9:1,0,0,1 h9:1,1,0,0");

  ql_library_delete (self->library, ql_saved_game_get_id (game));
  ql_store_flush (self->store);
  assert_answer (explore (self, QL_RULE_RENJU, "h8", NULL), "2 i9:1,0,0,1 h9:1,1,0,0");
  ql_explorer_remove (self->explorer, "a.sgf");
  assert_answer (explore (self, QL_RULE_RENJU, "h8", NULL), "1 i9:1,0,0,1");
}

/* Gives whether the index was current before. */
static gboolean
index_games (Fixture *self, GListStore *games)
{
  g_autoptr (QlLibraryIndex) index = ql_library_index_new (G_LIST_MODEL (games), FALSE);
  g_autoptr (QlPosition) empty = ql_test_position (QL_RULE_RENJU, 15, "");
  g_autoptr (QlExploration) all = ql_exploration_new (empty, NULL, 0);

  ql_database_run (self->database, QL_DATABASE_READ, ql_library_index_check, index, NULL, NULL);
  ql_database_run (self->database, QL_DATABASE_WRITE, ql_library_index_update, index, NULL, NULL);
  ql_database_run (self->database, QL_DATABASE_READ, ql_exploration_run, all, NULL, NULL);
  g_assert_cmpint (all->count.n_games, ==, g_list_model_get_n_items (G_LIST_MODEL (games)));
  return ql_library_index_is_current (index);
}

static void
test_large_library (Fixture *self, gconstpointer data)
{
  g_autoptr (GListStore) games = g_list_store_new (QL_TYPE_SAVED_GAME);
  g_autoptr (QlRecord) record = ql_sgf_read_stored (CHOSEI, NULL);

  for (int i = 0; i < 600; i++)
    {
      g_autoptr (QlSavedGame) game = NULL;

      ql_saved_game_stamp_new (record);
      game = ql_saved_game_new (record, NULL);
      g_list_store_append (games, game);
    }
  g_assert_false (index_games (self, games));
  g_assert_true (index_games (self, games));
  g_list_store_remove (games, 300);
  g_assert_false (index_games (self, games));
  g_assert_true (index_games (self, games));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add ("/explorer/games-are-found-by-any-order-and-symmetry", Fixture, NULL, set_up,
              test_positions, tear_down);
  g_test_add ("/explorer/set-up-stones-and-passes-count", Fixture, NULL, set_up, test_odd_games,
              tear_down);
  g_test_add ("/explorer/search-finds-players-openings-and-rules", Fixture, NULL, set_up,
              test_search, tear_down);
  g_test_add ("/explorer/import-skips-bad-and-known-games", Fixture, NULL, set_up, test_import,
              tear_down);
  g_test_add ("/explorer/game-with-no-rule-takes-that-of-the-board", Fixture, NULL, set_up,
              test_missing_rule, tear_down);
  g_test_add ("/explorer/cancelled-import-can-be-finished", Fixture, NULL, set_up, test_cancel,
              tear_down);
  g_test_add ("/explorer/index-follows-the-library", Fixture, NULL, set_up, test_library,
              tear_down);
  g_test_add ("/explorer/game-in-library-and-collection-counts-once", Fixture, NULL, set_up,
              test_twins, tear_down);
  g_test_add ("/explorer/large-library-is-indexed-in-batches", Fixture, NULL, set_up,
              test_large_library, tear_down);
  return g_test_run ();
}
