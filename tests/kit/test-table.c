/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/core/ql-random.h"
#include "kit/search/ql-table.h"
#include "ql-test.h"

#define N_KEYS 64

static QlTableEntry
entry_for (guint64 key)
{
  return (QlTableEntry){
    .score = (gint32) key, .depth = key % 4096, .bound = 1 + key % 3, .move = 1 + key % 1000
  };
}

static void
test_round_trip (void)
{
  const QlTableEntry entry = {
    .score = -1000000000, .depth = QL_TABLE_MAX_DEPTH, .bound = QL_BOUND_UPPER, .move = 858
  };
  QlTable table = { 0 };
  QlTableEntry found;

  g_assert_true (ql_table_prepare (&table, 1, NULL));
  ql_table_store (&table, 42, entry);
  found = ql_table_probe (&table, 42);
  g_assert_cmpmem (&found, sizeof found, &entry, sizeof entry);
  g_assert_cmpint (ql_table_probe (&table, 43).bound, ==, QL_BOUND_NONE);

  ql_table_store (&table, 42,
                  (QlTableEntry){ .score = 7, .bound = QL_BOUND_UPPER, .move = QL_NO_CELL });
  g_assert_cmpint (ql_table_probe (&table, 42).score, ==, 7);
  g_assert_cmpint (ql_table_probe (&table, 42).move, ==, entry.move);

  ql_table_reset (&table);
  g_assert_cmpint (ql_table_probe (&table, 42).bound, ==, QL_BOUND_NONE);
  ql_table_clear (&table);
}

static void
test_keeps_the_deepest (void)
{
  QlTable table = { 0 };

  g_assert_true (ql_table_prepare (&table, 1, NULL));
  ql_table_store (&table, 100, (QlTableEntry){ .depth = 50, .bound = QL_BOUND_EXACT });
  for (guint64 key = 1; key < 20; key++)
    ql_table_store (&table, key, (QlTableEntry){ .depth = key, .bound = QL_BOUND_EXACT });
  g_assert_cmpint (ql_table_probe (&table, 100).depth, ==, 50);
  g_assert_cmpint (ql_table_probe (&table, 1).bound, ==, QL_BOUND_NONE);
  ql_table_clear (&table);
}

static gpointer
hammer (gpointer table)
{
  for (int i = 0; i < 200000; i++)
    {
      const guint64 key = ql_mix (1 + i % N_KEYS);
      const guint64 other = ql_mix (1 + (i + N_KEYS - 2) % N_KEYS);
      const QlTableEntry expected = entry_for (other);
      QlTableEntry found;

      ql_table_store (table, key, entry_for (key));
      found = ql_table_probe (table, other);
      if (found.bound != QL_BOUND_NONE)
        g_assert_cmpmem (&found, sizeof found, &expected, sizeof expected);
    }
  return NULL;
}

static void
test_no_torn_entries (void)
{
  QlTable table = { 0 };
  GThread *thread;

  g_assert_true (ql_table_prepare (&table, 1, NULL));
  thread = g_thread_new ("hammer", hammer, &table);
  hammer (&table);
  g_thread_join (thread);
  ql_table_clear (&table);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/table/round-trip", test_round_trip);
  g_test_add_func ("/table/keeps-the-deepest", test_keeps_the_deepest);
  g_test_add_func ("/table/threads-never-see-a-torn-entry", test_no_torn_entries);
  return g_test_run ();
}
