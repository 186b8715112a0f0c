/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making and checking the proof that Black wins freestyle. */

#include "config.h"

#include "kit/base/ql-data-file.h"
#include "kit/proof/ql-strategy.h"
#include "lab/proof/ql-proof-checker.h"
#include "ql-test-lab.h"

/* The fixture is the branch of a proof in which White starts with these moves. */
#define BRANCH "i15 h9"
#define N_PARTS 256

typedef void (*DamageFunc) (QlStrategyStep *step, QlStepId answers[QL_N_CELLS]);

static QlCell
cell (const char *name)
{
  return ql_cell_from_point (ql_test_point (name));
}

/* Takes @file. With no @fault it has to hold. */
static QlCheckReport
check (GBytes *file, QlCheckScope scope, const char *fault)
{
  g_autoptr (GBytes) taken = file;
  g_autoptr (GError) error = NULL;
  QlCheckReport report;
  const char *found = ql_check_proof (taken, &scope, &report, &error) ? NULL : error->message;

  if (fault == NULL || found == NULL || !g_pattern_match_simple (fault, found))
    g_assert_cmpstr (found, ==, fault);
  return report;
}

/* Copies the step @id, with @damage done to the step that @replies lead to from it. */
static QlStepId
damage_step (QlStrategy *strategy, QlStepId id, char **replies, DamageFunc damage)
{
  QlStrategyStep step = ql_strategy_get_step (strategy, id);
  QlStepId answers[QL_N_CELLS];

  g_assert_cmpuint (id, !=, QL_NO_STEP);
  ql_strategy_get_answers (strategy, id, answers);
  if (*replies == NULL)
    damage (&step, answers);
  else
    {
      answers[cell (*replies)] =
          damage_step (strategy, answers[cell (*replies)], replies + 1, damage);
      step.plies = step.plies != QL_PLIES_BY_REPLAY ? QL_PLIES_UNFINISHED : step.plies;
    }
  return ql_strategy_add (strategy, step.move, step.plies, answers);
}

/* Takes @file, and gives one with a right checksum. */
static GBytes *
damage_file (GBytes *file, const char *replies, DamageFunc damage)
{
  g_autoptr (GBytes) taken = file;
  g_autoptr (QlStrategy) strategy = ql_strategy_decode (taken, NULL);
  g_auto (GStrv) names = g_strsplit (replies, " ", -1);

  strategy->root = damage_step (strategy, strategy->root, names, damage);
  return ql_strategy_encode (strategy);
}

static void
forget_corner (QlStrategyStep *step, QlStepId answers[QL_N_CELLS])
{
  answers[cell ("o1")] = QL_NO_STEP;
}

static void
forget_defences (QlStrategyStep *step, QlStepId answers[QL_N_CELLS])
{
  memset (answers, 0, QL_N_CELLS * sizeof *answers);
}

static void
play_elsewhere (QlStrategyStep *step, QlStepId answers[QL_N_CELLS])
{
  step->move = cell ("b2");
}

static void
play_on_a_stone (QlStrategyStep *step, QlStepId answers[QL_N_CELLS])
{
  step->move = cell ("i15");
}

static void
promise_too_much (QlStrategyStep *step, QlStepId answers[QL_N_CELLS])
{
  step->plies -= 2;
}

static void
test_damaged_steps (void)
{
  static const struct
  {
    const char *replies;
    DamageFunc damage;
    const char *fault;
  } cases[] = {
    { BRANCH " f10", forget_corner, "Black has no move after h8 i15 g9 h9 i7 f10 i8 o1" },
    { BRANCH, play_elsewhere, "Black has no move after h8 i15 g9 h9 b2 *" },
    { BRANCH, play_on_a_stone, "Black has no move after h8 i15 g9 h9" },
    { BRANCH, promise_too_much, "The win takes longer than is promised after h8 i15 g9 h9 *" },
    { BRANCH " f10 o1", forget_defences, "Black has no move after * f10 i8 o1 *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    check (damage_file (ql_test_read_fixture ("proof-1.proof"), cases[i].replies, cases[i].damage),
           (QlCheckScope){ BRANCH, 0, 1 }, cases[i].fault);
  check (ql_test_read_fixture ("proof-1.proof"), (QlCheckScope){ NULL, 0, 1 },
         "Black has no move after h8 h9");
  check (ql_test_read_fixture ("proof-1.proof"), (QlCheckScope){ "i15 h8", 0, 1 },
         "The reply is no empty point*");
}

/* A strategy that plays @moves whatever White does. */
static GBytes *
play_blindly (const char *moves, int last_plies)
{
  g_autoptr (QlStrategy) strategy = ql_strategy_new ();
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);
  QlStepId answers[QL_N_CELLS];

  for (int i = g_strv_length (names) - 1; i >= 0; i--)
    {
      for (int reply = 0; reply < QL_N_CELLS; reply++)
        answers[reply] = strategy->root;
      strategy->root = ql_strategy_add (strategy, cell (names[i]),
                                        names[i + 1] == NULL ? last_plies : 99 - 2 * i, answers);
    }
  return ql_strategy_encode (strategy);
}

static void
test_far_fours (void)
{
  const char *three = "h8 a1 i8 j8";

  check (play_blindly (three, 9), (QlCheckScope){ "o15 o14 o13 o1", 0, 1 }, NULL);
  check (play_blindly (three, 9), (QlCheckScope){ "o15 o14 o13 o12", 0, 1 }, "White makes five *");
  /* Among threats Black blocks a four, but cannot block an open one. */
  check (play_blindly (three, QL_PLIES_BY_REPLAY), (QlCheckScope){ "o15 o14 o13 o12 o1", 0, 1 },
         NULL);
  check (play_blindly (three, QL_PLIES_BY_REPLAY), (QlCheckScope){ "i15 j15 k15 l15", 0, 1 },
         "White makes five *");
}

/* Takes @file. Neither the checker nor the engines may read it. */
static void
assert_unreadable (GBytes *file, const char *fault)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ql_strategy_decode (file, &error));
  g_assert_error (error, QL_ERROR, QL_ERROR_INVALID);
  check (file, (QlCheckScope){ BRANCH, 0, 1 }, fault);
}

/* A file whose steps are five @bytes, in a stored block of the deflate format. */
static GBytes *
wrap (int version, const guint8 bytes[5])
{
  const gint16 numbers[] = { 0x0501, (gint16) 0xfa00, (gint16) (0xff | bytes[0] << 8),
                             (gint16) (bytes[1] | bytes[2] << 8),
                             (gint16) (bytes[3] | bytes[4] << 8) };

  return ql_data_file_encode ((QlDataFormat){ 0x46504c51, version }, numbers,
                              G_N_ELEMENTS (numbers));
}

static void
test_damaged_files (void)
{
  g_autoptr (GBytes) whole = ql_test_read_fixture ("proof-1.proof");
  const gsize size = g_bytes_get_size (whole);
  guint8 *flipped = g_memdup2 (g_bytes_get_data (whole, NULL), size);

  flipped[size / 2] ^= 1;
  assert_unreadable (g_bytes_new_take (flipped, size), "The checksum is wrong");
  assert_unreadable (g_bytes_new_from_bytes (whole, 0, size - 2), "The checksum is wrong");
  assert_unreadable (g_bytes_new (NULL, 0), "The file is not a proof*");

  /* A lone first move can be read. Then a later version, no point, a cycle, and a lost answer. */
  check (wrap (1, (guint8[]){ 1, 112, 9, 0, 0 }), (QlCheckScope){ NULL, 0, 1 },
         "Black has no move*");
  assert_unreadable (wrap (2, (guint8[]){ 1, 112, 9, 0, 0 }),
                     "The file is not a proof of version 1");
  assert_unreadable (wrap (1, (guint8[]){ 1, 225, 9, 0, 0 }), "The steps are garbled");
  assert_unreadable (wrap (1, (guint8[]){ 1, 112, 9, 0, 2 }), "The steps are garbled");
  assert_unreadable (wrap (1, (guint8[]){ 1, 112, 9, 1, 0 }), "The steps are garbled");
}

static void
test_parts (void)
{
  const guint64 n_whole =
      check (ql_test_read_fixture ("proof-1.proof"), (QlCheckScope){ BRANCH, 0, 1 }, NULL)
          .n_replies;
  guint64 n_in_parts = 0;

  for (guint part = 0; part < 3; part++)
    n_in_parts +=
        check (ql_test_read_fixture ("proof-1.proof"), (QlCheckScope){ BRANCH, part, 3 }, NULL)
            .n_replies;
  /* Each part tries the two replies of the branch. */
  g_assert_cmpuint (n_in_parts, ==, n_whole + 2 * 2);
}

static void
save (GBytes *file, const char *name)
{
  g_autoptr (GBytes) taken = file;
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (taken, NULL), g_bytes_get_size (taken), NULL));
}

static void
test_commands (void)
{
  save (ql_test_read_fixture ("proof-1.proof"), "p");
  ql_assert_lab_says (0, "check-proof p --replies i15,h9,a1", "This part of the proof holds");
  ql_assert_lab_says (1, "check-proof p", "Black has no move after h8 h9");
  ql_assert_lab_says (2, "check-proof p --part 3 --parts 2", "--part must be");
  ql_assert_lab_says (0, "prove p --seconds 1", "no proof yet");
  ql_assert_lab_says (0, "check-proof p --replies i15,h9", "This part of the proof holds");
  save (ql_test_read_fixture ("book-1.book"), "b");
  ql_assert_lab_says (1, "prove b", "of another kind");
}

static GBytes *
read_shipped (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "data", "learned", "freestyle.proof", NULL);

  return ql_data_file_read (path, NULL);
}

static void
test_shipped (void)
{
  const char *slice = g_getenv ("QUINLINE_SLICE");
  const guint part = (slice != NULL ? g_ascii_strtoull (slice, NULL, 10) : 0) % N_PARTS;
  const QlCheckReport report = check (read_shipped (), (QlCheckScope){ NULL, part, N_PARTS }, NULL);

  g_assert_cmpint (report.plies, <, QL_PLIES_UNFINISHED);
  g_assert_cmpuint (report.n_replies, >, 1000000);
}

static void
reopen (QlStrategyStep *step, QlStepId answers[QL_N_CELLS])
{
  step->plies = QL_PLIES_UNFINISHED;
  answers[cell ("h9")] = QL_NO_STEP;
}

static void
test_resumes (void)
{
  save (damage_file (read_shipped (), "i15", reopen), "p");
  ql_assert_lab_says (1, "check-proof p --replies i15,h9", "Black has no move");
  ql_assert_lab_says (0, "prove p", "Black wins within");
  ql_assert_lab_says (0, "check-proof p --replies i15,h9", "This part of the proof holds");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/proof/a-damaged-step-is-refused-with-its-game", test_damaged_steps);
  g_test_add_func ("/proof/a-four-counts-however-far-away", test_far_fours);
  g_test_add_func ("/proof/a-damaged-file-is-refused", test_damaged_files);
  g_test_add_func ("/proof/the-parts-make-up-the-whole", test_parts);
  g_test_add_func ("/proof/the-commands-keep-what-is-proved", test_commands);
  if (g_test_slow ())
    {
      g_test_add_func ("/proof/a-part-of-the-shipped-proof-holds", test_shipped);
      g_test_add_func ("/proof/the-search-closes-a-branch-that-is-open", test_resumes);
    }
  return g_test_run ();
}
