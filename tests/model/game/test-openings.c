/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The opening rules, between two people. */

#include "config.h"

#include "model/base/ql-points.h"
#include "model/game/ql-opening-names.h"
#include "model/game/ql-opening-notes.h"
#include "model/play/ql-guidance.h"
#include "ql-test-model.h"

static QlSession *
start (const char *opening, const char *moves)
{
  QlSession *session = ql_test_session ();

  ql_test_start_club (session, opening, "none", "human", "human");
  ql_test_type (session, moves);
  return session;
}

static gboolean
is_over (QlSession *session)
{
  return ql_opening_state_is_over (ql_session_get_opening_state (session));
}

static char
get_actor (QlSession *session)
{
  return ql_session_get_actor (session) ==
                 ql_game_state_get_color (ql_session_get_game (session), QL_SEAT_FIRST)
             ? 'A'
             : 'B';
}

static void
assert_guidance (QlSession *session, const char *part)
{
  g_autofree char *text = ql_guidance_describe (session);

  ql_assert_contains (text, part);
}

/* Each act has the player who does it, where A opens. The last letter is for the move after them.
 */
static const struct
{
  const char *opening;
  const char *acts;
  const char *actors;
  const char *moves;
  QlColor opener;
} games[] = {
  { "pro", "h8 a1 k8", "ABAB", "h8 a1 k8", QL_COLOR_BLACK },
  { "long-pro", "h8 h9 l4", "ABAB", "h8 h9 l4", QL_COLOR_BLACK },
  { "swap", "a1 b2 c3 black", "AAABA", "a1 b2 c3", QL_COLOR_WHITE },
  { "swap2", "a1 b2 c3 white", "AAABB", "a1 b2 c3", QL_COLOR_BLACK },
  { "swap2", "a1 b2 c3 more d4 e5 white", "AAABBBAA", "a1 b2 c3 d4 e5", QL_COLOR_WHITE },
  { "swap2", "a1 b2 c3 more d4 e5 black", "AAABBBAB", "a1 b2 c3 d4 e5", QL_COLOR_BLACK },
  { "rif", "h8 i9 j6 black a1 g7 o15 o15 b1", "AAABABBAAB", "h8 i9 j6 a1 o15 b1", QL_COLOR_WHITE },
  { "soosyrv-8", "h8 h9 j10 white a1 3 white g7 g8 g9 g8 b1", "AAABBBABBBAAB", "h8 h9 j10 a1 g8 b1",
    QL_COLOR_WHITE },
  { "soosyrv-8", "h8 h9 j10 black a1 1 black g7 g7 b1", "AAABAABBAAB", "h8 h9 j10 a1 g7 b1",
    QL_COLOR_WHITE },
  { "taraguchi-10", "h8 black g7 black f10 white k5 white d12 white a1", "ABABBAABABBA",
    "h8 g7 f10 k5 d12 a1", QL_COLOR_BLACK },
  { "taraguchi-10", "h8 white g7 black f10 white k5 more a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7 b1",
    "ABBAABBAAAAAAAAAAABBA", "h8 g7 f10 k5 a7 b1", QL_COLOR_BLACK },
};

/* Each act is done in a new session, which has only the saved game to go by. */
static void
test_each_rule_runs_its_course_across_restarts (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (QlSession) session = start (games[i].opening, "");
      g_auto (GStrv) acts = g_strsplit (games[i].acts, " ", -1);
      g_autoptr (GString) actors = g_string_new (NULL);

      for (int j = 0; acts[j] != NULL; j++)
        {
          g_autoptr (QlSession) before = session;

          g_assert_false (is_over (before));
          assert_guidance (before, ".");
          g_string_append_c (actors, get_actor (before));
          ql_test_type (before, acts[j]);
          session = ql_test_reopen (before);
        }
      g_assert_cmpstr (g_string_append_c (actors, get_actor (session))->str, ==, games[i].actors);
      g_assert_true (is_over (session));
      g_assert_cmpint (ql_game_state_get_color (ql_session_get_game (session), QL_SEAT_FIRST), ==,
                       games[i].opener);
      ql_assert_moves (session, games[i].moves);
    }
}

static void
test_each_act_is_undone_and_redone (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (QlSession) session = start (games[i].opening, games[i].acts);
      const int n_acts = strlen (games[i].actors) - 1;

      for (int j = n_acts - 1; j >= 0; j--)
        {
          ql_session_undo (session);
          g_assert_true (get_actor (session) == games[i].actors[j]);
        }
      g_assert_false (ql_session_can_undo (session));
      g_assert_cmpint (ql_game_state_get_color (ql_session_get_game (session), QL_SEAT_FIRST), ==,
                       QL_COLOR_BLACK);
      for (int j = 0; j < n_acts; j++)
        ql_session_redo (session);
      g_assert_false (ql_session_can_redo (session));
      g_assert_cmpint (ql_game_state_get_color (ql_session_get_game (session), QL_SEAT_FIRST), ==,
                       games[i].opener);
      ql_assert_moves (session, games[i].moves);
    }
}

static void
test_refusals_give_the_reason (void)
{
  static const char *const cases[][4] = {
    { "pro", "", "h9", "on the centre" },
    { "pro", "h8 h9", "j10", "outside the central 5 × 5" },
    { "long-pro", "h8 h9", "k11", "outside the central 7 × 7" },
    { "swap", "h8 h9 h10", "more", "Choose a colour" },
    { "swap2", "h8 h9 h10", "a1", "Choose a colour" },
    { "swap2", "h8 h9", "black", "does not allow" },
    { "rif", "h8", "h10", "in the central 3 × 3" },
    { "rif", "h8 h9", "k8", "in the central 5 × 5" },
    { "rif", "h8 h9 h6 white", "pass", "Nobody may pass" },
    { "rif", "h8 h9 h6 white h10 g7", "i7", "I7 is symmetric to G7" },
    { "rif", "h8 h9 h6 white h10 g7", "g7", "G7 is on offer already" },
    { "rif", "h8 h9 h6 white h10 g7", "h9", "occupied" },
    { "rif", "h8 h9 h6 white h10 g7 g9", "i7", "one of the numbered" },
    { "rif", "h8 h9 h6 white h10 g7 g9 g7", "pass", "Nobody may pass" },
    { "rif", "h8 i9 j10 white g7 h9", "i8", "I8 is symmetric to H9" },
    { "soosyrv-8", "h8 h9 h6 white h10", "9", "how many" },
    { "soosyrv-8", "h8 h9 h6 white h10", "0", "how many" },
    { "taraguchi-10", "h8 white h9 black h6 white", "l8", "in the central 7 × 7" },
    { "taraguchi-10", "h8 white h9 black h6 white k8 black", "m8", "in the central 9 × 9" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlSession) session = start (cases[i][0], cases[i][1]);

      ql_assert_refused (session, cases[i][2], cases[i][3]);
    }
}

static void
test_a_symmetry_keeps_the_colours (void)
{
  /* A half turn maps the four points onto themselves, but black stones onto white ones. */
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, "g8 i8 f6 j10");
  const QlPoint offer = ql_test_point ("a1");

  g_assert_cmpint (ql_point_find_symmetric (position, ql_test_point ("o15"), &offer, 1), ==,
                   QL_POINT_NONE);
}

static void
test_rules_that_do_not_fit_are_refused (void)
{
  g_autoptr (QlSession) session = start ("swap", "h8");
  g_auto (QlSetup) setup = { QL_RULE_STANDARD, 15, ql_player_spec_new_human (),
                             ql_player_spec_new_human (), QL_OPENING_RIF };

  g_assert_false (ql_session_start (session, &setup, NULL));
  ql_assert_moves (session, "h8");
  g_assert_false (ql_opening_rule_check (QL_OPENING_SWAP2, QL_RULE_RENJU, 15, NULL));
  g_assert_false (ql_opening_rule_check (QL_OPENING_LONG_PRO, QL_RULE_STANDARD, 8, NULL));
  g_assert_true (ql_opening_rule_check (QL_OPENING_LONG_PRO, QL_RULE_STANDARD, 9, NULL));
}

static void
test_playing_on_from_within_the_opening (void)
{
  g_autoptr (QlSession) session = start ("rif", "h8 h9 j10 black i9 g7 g9 g7 a1 b1");

  ql_session_look_at (session, 4);
  g_assert_cmpint (ql_session_get_opening_state (session)->n_offers, ==, 2);
  ql_test_type (session, "g9");
  ql_assert_moves (session, "h8 h9 j10 i9 g9");

  ql_session_look_at (session, 2);
  ql_test_type (session, "j9");
  g_assert_cmpint (ql_game_state_get_color (ql_session_get_game (session), QL_SEAT_FIRST), ==,
                   QL_COLOR_BLACK);
  assert_guidance (session, "Choose your colour");
}

static void
test_players_keep_their_seats_through_a_swap (void)
{
  g_autoptr (QlSession) session = ql_test_session ();
  g_autoptr (QlSession) resumed = NULL;
  g_autoptr (QlSavedGame) game = NULL;

  /* The mock has no opinion, and so takes Black. */
  ql_test_start_club (session, "swap2", "none", "human", "mock");
  ql_test_type (session, "h8 h9 h10");
  ql_test_wait (session);
  assert_guidance (session, "Mock took Black, so you have White");
  game = ql_session_dup_game (session);
  g_assert_cmpstr (ql_saved_game_get_player_name (game, QL_COLOR_BLACK), ==, "Mock");

  resumed = ql_test_reopen (session);
  g_assert_cmpint (ql_session_get_lone_human (resumed), ==, QL_COLOR_WHITE);
  ql_session_undo (resumed);
  ql_assert_moves (resumed, "h8 h9");
  g_assert_cmpint (ql_session_get_lone_human (resumed), ==, QL_COLOR_BLACK);
  g_assert_null (ql_record_get_property (ql_game_state_get_record (ql_session_get_game (resumed)),
                                         QL_NODE_ROOT, "PB"));

  ql_session_rematch (session, FALSE);
  assert_guidance (session, "after stone 3");
  g_assert_cmpint (ql_session_get_lone_human (session), ==, QL_COLOR_BLACK);
}

static void
test_saved_opening_resumes (void)
{
  g_autofree char *sgf = ql_test_read_fixture ("saved-opening-1.sgf");
  g_autoptr (QlSession) session = ql_test_open (sgf);

  g_assert_cmpint (ql_session_get_state (session), ==, QL_SESSION_PAUSED);
  g_assert_cmpint (ql_session_get_lone_human (session), ==, QL_COLOR_BLACK);
  g_assert_cmpint (ql_game_state_get_color (ql_session_get_game (session), QL_SEAT_FIRST), ==,
                   QL_COLOR_WHITE);
  g_assert_true (ql_player_spec_is_matched (ql_session_get_player (session, QL_COLOR_WHITE)));
  g_assert_cmpint (ql_clock_get_left_ms (ql_game_runner_get_clock (ql_session_get_runner (session)),
                                         QL_COLOR_BLACK),
                   ==, 290000);
  g_assert_cmpint (ql_clock_get_left_ms (ql_game_runner_get_clock (ql_session_get_runner (session)),
                                         QL_COLOR_WHITE),
                   ==, 304500);
  ql_game_runner_set_paused (ql_session_get_runner (session), FALSE);
  assert_guidance (session, "2 of 3");
  ql_assert_refused (session, "i7", "symmetric to G7");
}

static void
test_a_record_that_strays_is_played_freely (void)
{
  static const char *const rests[] = {
    "QO[rif];B[aa];W[hh]",
    "QO[rif];B[hh];B[hg]",
    "QO[rif]AB[aa]PL[B]",
    "QO[swap2]",
    "QO[unknown]",
    "QO[fair];B[aa]",
    "QO[rif];B[hh];QA[black]",
    "QO[rif];B[hh];QA[offer zz];QA[declare 99]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rests); i++)
    {
      g_autofree char *sgf =
          g_strdup_printf ("(;RU[renju]QI[0123456789ab]QT[2026-01-02T03:04:05Z]%s)", rests[i]);
      g_autoptr (QlSession) session = ql_test_open (sgf);

      g_assert_true (is_over (session));
      ql_test_type (session, "o1 o2");
      g_assert_true (is_over (session));
    }
}

static void
test_every_renju_opening_has_one_of_26_names (void)
{
  static const char *const known[][2] = {
    { "h8 h9 i9", "Kagetsu (D4)" },  { "h8 g8 f6", "Sosei (D3)" },
    { "h8 h7 h10", "Zuisei (D11)" }, { "h8 i9 i7", "Hogetsu (I7)" },
    { "h8 g7 j10", "Suisei (I13)" }, { "h8 h9 k8", NULL },
  };
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < 9 * 25; i++)
    {
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, "h8");
      const QlPoint second = ql_point (6 + i % 3, 6 + i / 3 % 3);
      const QlPoint third = ql_point (5 + i / 9 % 5, 5 + i / 45);
      char *name;

      if (second == ql_point (7, 7) || third == ql_point (7, 7) || third == second)
        continue;
      ql_test_play (&position, second);
      ql_test_play (&position, third);
      name = ql_opening_name (position);
      g_assert_nonnull (name);
      g_hash_table_add (names, name);
    }
  g_assert_cmpuint (g_hash_table_size (names), ==, 26);

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    {
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, known[i][0]);
      g_autofree char *name = ql_opening_name (position);

      g_assert_cmpstr (name, ==, known[i][1]);
    }
}

static void
test_notes_tell_of_swaps_and_offers (void)
{
  static const char *const cases[][3] = {
    { "swap2", "h8 h9 h10 white", "" },
    { "swap2", "h8 h9 h10 more a1 a2 black", "" },
    { "swap2", "h8 h9 h10 more a1 a2 white", "Swap after move 5|" },
    { "rif", "h8 h9 h6 black h10 g7", "Swap after move 3|Fifth moves offered after H10: G7|" },
    { "soosyrv-8", "h8 h9 h6 white h10 3", "Fifth moves to offer: 3|" },
    { "soosyrv-8", "h8 h9 h6 white h10 2 white g7 g9 g9 a1",
      "Swap after move 4. Fifth moves offered after H10: G7, G9|" },
    { "taraguchi-10", "h8 black h9 black h6 black", "Swap after move 1|Swap after move 3|" },
  };
  g_autoptr (QlSession) session = ql_test_session ();
  g_autoptr (QlRecord) named = ql_test_record ("(;GM[4]RU[Soosyrv-8];B[hh])");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) notes = g_string_new (NULL);
      const QlGameState *game;

      ql_test_start_club (session, cases[i][0], "none", "human", "human");
      ql_test_type (session, cases[i][1]);
      game = ql_session_get_game (session);
      for (int move = 0; move < ql_game_state_get_n_moves (game); move++)
        {
          g_autofree char *note = ql_opening_notes_describe (
              ql_game_state_get_record (game), ql_game_state_get_move_entry (game, move)->node);

          if (note != NULL)
            g_string_append_printf (notes, "%s|", note);
        }
      g_assert_cmpstr (notes->str, ==, cases[i][2]);
    }
  g_assert_cmpint (ql_opening_notes_get_rule (named), ==, QL_OPENING_SOOSYRV_8);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/openings/each-rule-runs-its-course-across-restarts",
                   test_each_rule_runs_its_course_across_restarts);
  g_test_add_func ("/openings/each-act-is-undone-and-redone", test_each_act_is_undone_and_redone);
  g_test_add_func ("/openings/refusals-give-the-reason", test_refusals_give_the_reason);
  g_test_add_func ("/openings/a-symmetry-keeps-the-colours", test_a_symmetry_keeps_the_colours);
  g_test_add_func ("/openings/rules-that-do-not-fit-are-refused",
                   test_rules_that_do_not_fit_are_refused);
  g_test_add_func ("/openings/playing-on-from-within-the-opening",
                   test_playing_on_from_within_the_opening);
  g_test_add_func ("/openings/players-keep-their-seats-through-a-swap",
                   test_players_keep_their_seats_through_a_swap);
  g_test_add_func ("/openings/saved-opening-resumes", test_saved_opening_resumes);
  g_test_add_func ("/openings/a-record-that-strays-is-played-freely",
                   test_a_record_that_strays_is_played_freely);
  g_test_add_func ("/openings/every-renju-opening-has-one-of-26-names",
                   test_every_renju_opening_has_one_of_26_names);
  g_test_add_func ("/openings/notes-tell-of-swaps-and-offers", test_notes_tell_of_swaps_and_offers);
  return g_test_run ();
}
