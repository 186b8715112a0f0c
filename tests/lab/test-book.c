/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Growing an opening book. */

#include "config.h"

#include "kit/book/ql-book-play.h"
#include "ql-test-lab.h"

static QlOpeningBook *
grow (const char *arguments)
{
  g_autofree char *line = g_strconcat ("book b --nodes 1000 --starts 1 ", arguments, NULL);
  g_autoptr (GBytes) bytes = NULL;

  ql_assert_lab_says (0, line, "solved ones");
  bytes = ql_test_read_file ("b");
  return ql_opening_book_decode (bytes, NULL);
}

static void
test_grows_and_backs_up (void)
{
  g_autoptr (QlOpeningBook) small = grow ("--positions 35");
  g_autoptr (QlOpeningBook) book = grow ("--positions 80");
  int n_searched = 0;
  int n_links = 0;

  for (guint e = 0; e < small->entries->len; e++)
    g_assert_nonnull (
        ql_opening_book_find (book, &((QlBookEntry *) small->entries->pdata[e])->path));
  for (guint e = 0; e < book->entries->len; e++)
    {
      const QlBookEntry *entry = book->entries->pdata[e];

      n_searched += entry->n_moves > 0;
      for (int i = 0; i < entry->n_moves; i++)
        {
          QlBookPath path = entry->path;
          const QlBookEntry *child;

          path.stones[path.n_stones++] = entry->moves[i].point;
          child = ql_opening_book_find (book, &path);
          if (child != NULL && child->n_moves > 0)
            g_assert_cmpint (entry->moves[i].score, ==, -child->moves[0].score);
          n_links += child != NULL;
        }
    }
  g_assert_cmpint (n_searched, ==, 80);
  g_assert_cmpint (n_links, >, 60);
  ql_assert_lab_says (2, "book b --rule renju", "for another --rule");
  ql_assert_lab_says (2, "book b --positions 81 --starts 0 --line h8a1", "a position of the book");
}

static void
test_grows_after_a_line (void)
{
  g_autoptr (QlOpeningBook) book = grow ("--positions 35 --line h8h9i9");
  int n_longer = 0;

  for (guint e = 0; e < book->entries->len; e++)
    {
      const QlBookEntry *entry = book->entries->pdata[e];
      QlBookPath start = entry->path;

      if (start.n_stones <= 3 || start.stones[0] != ql_test_point ("h8"))
        continue;
      start.n_stones = 3;
      n_longer += entry->n_moves > 0;
      g_assert_true (entry->n_moves == 0 ||
                     ql_opening_book_find (book, &start) ==
                         ql_opening_book_find (
                             book, &(QlBookPath){ 3,
                                                  { ql_test_point ("h8"), ql_test_point ("h9"),
                                                    ql_test_point ("i9") } }));
    }
  g_assert_cmpint (n_longer, >, 0);
}

static void
test_stored_format (void)
{
  g_autoptr (GBytes) bytes = ql_test_read_fixture ("book-1.book");
  g_autoptr (QlOpeningBook) book = ql_opening_book_decode (bytes, NULL);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, "h8 h9 i9");
  g_autoptr (QlResult) result = ql_book_play_consult (book, position);
  g_autoptr (GBytes) again = ql_opening_book_encode (book);

  ql_assert_point (ql_result_get_move (result), "j10");
  g_assert_cmpint (ql_result_get_score (result, 0), ==, -241);
  g_assert_true (g_bytes_equal (bytes, again));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/book/grows-from-its-file-and-backs-scores-up", test_grows_and_backs_up);
  g_test_add_func ("/book/grows-after-a-line-alone", test_grows_after_a_line);
  g_test_add_func ("/book/the-stored-format-still-opens", test_stored_format);
  return g_test_run ();
}
