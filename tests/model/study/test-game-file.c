/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "model/study/ql-game-file.h"
#include "ql-test-model.h"
#include "records/tree/ql-line.h"

/* "中心" in GBK. */
#define GBK_WORD "\xd6\xd0\xd0\xc4"

typedef struct
{
  const char *name;
  const char *text;
  guint index;
  const char *comment; /* for the move that is added; may be NULL */
  const char *refusal; /* a part of it; NULL if Save writes the file */
  const char *result;  /* a part of the file, after Save or Save Anyway; NULL if neither writes */
} Case;

static const Case cases[] = {
  { "plain.sgf", "(;GM[4]XX[kept];B[hh])", 0, "a :) [b]", NULL,
    "XX[kept]\n;B[hh];W[ao]C[a :) [b\\]])" },
  { "brackets.sgf", "\ufeff(;GM[4]C[\\] ) x];B[hh])\r\n", 0, NULL, NULL, ";B[hh];W[ao])" },
  { "misnamed.txt", "(;GM[4];B[hh])", 0, "ok", NULL, "W[ao]C[ok]" },
  { "exported.sgf", "(;GM[4]QS[1];B[hh])", 0, NULL, NULL, "QS[1]" },
  { "three.sgf", "(;GM[4];B[aa])(;GM[4];B[bb])(;GM[4];B[cc])", 1, NULL, NULL,
    ";B[aa])\n(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]\n;B[bb];W[ao])\n"
    "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]\n;B[cc])" },
  { "list.txt", "H8, I9, J10\r\n", 0, NULL, NULL, "a1" },
  { "commented.txt", "h8", 0, "no room", "leaves out: comments" },
  { "numbered.txt", "1. h8 i9 2. j10", 0, NULL, "all of it back" },
  { "two-lists.txt", "h8 i9 j10\n\nh8 h9 h10\n", 0, NULL, "all of it back" },
  { "bytes.pos", "\x01\x70", 0, NULL, "all of it back" },
  { "old.lib", "\x78\x40", 0, NULL, "all of it back" },
  { "games.rif", "<database><game><move>h8</move><info>(;B[aa])</info></game></database>", 0, NULL,
    "all of it back" },
  { "cut.sgf", "(;GM[4];B[hh];W[i", 0, NULL, "could not be opened" },
  { "gbk.sgf", "(;GM[4]CA[GBK]C[" GBK_WORD "];B[hh])", 0, "日本", "UTF-8",
    "C[中心]\n;B[hh];W[ao]C[日本]" },
  { "mail.sgf", "Dear Ann,\n(;GM[4];B[hh])", 0, NULL, "text around", ";B[hh];W[ao])" },
};

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

static char *
write_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static QlGameFile *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  ql_game_file_load_async (file, NULL, keep_result, &result);
  return ql_game_file_finish (await (&result));
}

/* Writes the game of @file's origin back, and keeps the origin up to date. */
static gboolean
save (QlGameFile *file, QlSaveMode mode, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *message = NULL;
  QlFileOrigin saved = { 0 };

  ql_game_file_save_async (NULL, &file->origin, mode,
                           ql_record_copy (file->records->pdata[file->origin.index]),
                           QL_EXPORT_WHOLE (QL_EXPORT_SGF), keep_result, &result);
  message = ql_game_file_save_finish (await (&result), &saved, error);
  if (message == NULL)
    return FALSE;
  ql_file_origin_clear (&file->origin);
  file->origin = saved;
  return TRUE;
}

static void
test_write_back (gconstpointer data)
{
  const Case *c = data;
  g_autofree char *path = write_file (c->name, c->text);
  g_autoptr (QlGameFile) file = load (path);
  QlRecord *record = file->records->pdata[c->index];
  const QlNode added = ql_record_append (record, ql_line_find_end (record),
                                         (QlMove){ ql_test_point ("a1"), QL_COLOR_WHITE });
  g_autoptr (GError) error = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  ql_record_set_property (record, added, "C", c->comment);
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_STAR, NULL);
  file->origin.index = c->index;
  save (file, QL_SAVE_UPDATE, &error);
  first = read_file (path);
  if (c->refusal == NULL)
    g_assert_no_error (error);
  else
    {
      g_assert_error (
          error, QL_FILE_ORIGIN_ERROR,
          (c->result != NULL ? QL_FILE_ORIGIN_ERROR_REFORMATS : QL_FILE_ORIGIN_ERROR_UNSAFE));
      ql_assert_contains (error->message, c->refusal);
      ql_assert_contains (error->message, c->name);
      g_assert_cmpstr (first, ==, c->text);
      g_assert_cmpint (save (file, QL_SAVE_REFORMAT, NULL), ==, c->result != NULL);
    }
  /* A file that has been written once is written again with no question. */
  g_assert_cmpint (save (file, QL_SAVE_UPDATE, NULL), ==, c->result != NULL);
  second = read_file (path);
  ql_assert_contains (second, c->result != NULL ? c->result : c->text);
}

static void
assert_refused (QlGameFile *file, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (save (file, QL_SAVE_REFORMAT, &error));
  ql_assert_contains (error->message, cause);
}

static void
test_changed_or_gone (void)
{
  g_autofree char *path = write_file ("a\u202e.sgf", "(;GM[4];B[hh])");
  g_autoptr (QlGameFile) file = load (path);
  g_autofree char *text = NULL;

  g_assert_true (g_file_set_contents (path, "(;GM[4];B[ii])", -1, NULL));
  assert_refused (file, "“\u200e\u2068a\u202e.sgf\u2069” has been changed");
  text = read_file (path);
  g_assert_cmpstr (text, ==, "(;GM[4];B[ii])");

  g_assert_no_errno (g_unlink (path));
  assert_refused (file, "moved or deleted");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  /* A new file with the old contents loses nothing. */
  g_assert_true (g_file_set_contents (path, "(;GM[4];B[hh])", -1, NULL));
  g_assert_true (save (file, QL_SAVE_UPDATE, NULL));
}

static void
test_own_library_is_written_back (void)
{
  static const char library[] =
      "\xffRenLib\xff\3\4\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0\x78\x40";
  g_autofree char *path = write_file ("own.lib", "");
  g_autoptr (QlGameFile) file = NULL;
  g_autoptr (QlGameFile) again = NULL;

  g_assert_true (g_file_set_contents (path, library, sizeof library - 1, NULL));
  file = load (path);
  ql_record_set_property (file->records->pdata[0], QL_NODE_ROOT, "C", "mine");
  g_assert_true (save (file, QL_SAVE_UPDATE, NULL));
  again = load (path);
  ql_assert_sgf (again->records->pdata[0], "(;SZ[15]RU[renju]C[mine];B[hh])");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path =
          g_strconcat ("/game-file/saving-loses-nothing-unasked/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_write_back);
    }
  g_test_add_func ("/game-file/changed-or-missing-file-is-left-alone", test_changed_or_gone);
  g_test_add_func ("/game-file/own-library-is-written-back", test_own_library_is_written_back);
  return g_test_run ();
}
