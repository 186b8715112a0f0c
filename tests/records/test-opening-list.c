/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"
#include "records/formats/ql-opening-list.h"

/* The openings with a space after each, or the error. */
static void
assert_reads (int size, const char *text, const char *expected)
{
  g_autoptr (QlPosition) empty = ql_position_new (QL_RULE_FREESTYLE, size, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) openings = ql_opening_list_read (text, strlen (text), empty, &error);
  g_autoptr (GString) found = g_string_new (error != NULL ? error->message : "");

  for (guint i = 0; openings != NULL && i < openings->len; i++)
    {
      g_autofree char *line = ql_opening_list_format (openings->pdata[i]);

      g_string_append_printf (found, "%s ", line);
    }
  if (openings != NULL)
    g_assert_cmpstr (found->str, ==, expected);
  else
    ql_assert_contains (found->str, expected);
}

static void
test_notations (void)
{
  assert_reads (15, "h8i9\n\n# a comment\n1. H8 i9 2. j10 # another\n", "h8i9 h8i9j10 ");
  assert_reads (15, "0,0, 1,-1,+2,-2\r\n-7,7, 7,-7", "h8i9j10 a1o15 ");
  assert_reads (15, "Club openings\n0,0,1,−1\n", "h8i9 ");
  assert_reads (20, "0,0,-10,-10,9,9", "k10a20t1 ");
  assert_reads (15, "\xef\xbb\xbf\"0\";\"0\";1;-1;;\n;;;\n0\t1\nh8,i9,,", "h8i9 h7 h8i9 ");
}

static void
test_mistakes (void)
{
  assert_reads (15, "h8\n0,0,1", "line 2: The last offset lacks its partner");
  assert_reads (15, "0,0,1.5,1", "“1.5” is not an offset");
  assert_reads (15, "0,,1,2,,3", "“” is not an offset");
  assert_reads (15, "h8\n#REF!,0,1,1", "line 2: Line 2");
  assert_reads (15, "0,8", "0,8 is off the 15 × 15 board");
  assert_reads (15, "0,0,0,0", "h8");
  assert_reads (15, "h8\n\nq16", "line 3");
  assert_reads (15, "h8 pass i9", "cannot hold a pass");
  assert_reads (15, "h8 a1 i8 c1 j8 e1 k8 g1 l8", "ends the game");
  assert_reads (15, "# nothing\n", "from 1 to 100000");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/opening-list/notations", test_notations);
  g_test_add_func ("/opening-list/mistakes", test_mistakes);
  return g_test_run ();
}
