/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a full library and a thinking engine hold up the window's main loop, and what many games
 * do to its memory, on the settings backend that is named. Run it with `meson test --benchmark`. */

#include "config.h"

#include <time.h>
#include <unistd.h>

#include "ql-ui-test.h"
#include "ui/games/ql-games-page.h"

#define N_ROUNDS 5
#define N_MOVES 40
#define N_GAMES 200

static double
read_ms (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static GPtrArray *
make_games (int n_games)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < n_games; i++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (i);
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "");
      g_autoptr (QlRecord) record = ql_record_new (QL_RULE_FREESTYLE, 15, NULL);
      g_autofree char *name = g_strdup_printf ("Game %d", i);
      QlNode node = QL_NODE_ROOT;

      for (int j = 0; j < N_MOVES; j++)
        {
          const QlColor color = ql_position_get_turn (position);
          const QlPoint point = ql_test_play_at_random (&position, rand);

          if (point != QL_POINT_NONE)
            node = ql_record_append (record, node, (QlMove){ point, color });
        }
      ql_record_set_property (record, QL_NODE_ROOT, "GN", name);
      ql_saved_game_stamp_new (record);
      g_ptr_array_add (games, ql_saved_game_new (record, NULL));
    }
  return games;
}

static void
save_game (QlUi *ui, int round)
{
  g_auto (QlSetup) setup = { QL_RULE_FREESTYLE, 15, ql_player_spec_new_human (),
                             ql_player_spec_new_human () };

  ql_session_start (ui->session, &setup, NULL);
  ql_session_play (ui->session, ql_point (round, 0), NULL);
  ql_session_resign (ui->session);
}

static void
let_engines_think (QlUi *ui, int round)
{
  g_auto (QlSetup) setup = { QL_RULE_FREESTYLE, 15,
                             ql_player_spec_parse ("pvs,time-ms=300", NULL, NULL),
                             ql_player_spec_parse ("pvs,time-ms=300", NULL, NULL) };

  if (round == 0)
    ql_session_start (ui->session, &setup, NULL);
}

static void
show_games (QlUi *ui, int round)
{
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.show-games", NULL);
}

static void
star_game (QlUi *ui, int round)
{
  g_autoptr (QlSavedGame) game = g_list_model_get_item (G_LIST_MODEL (ui->library), round);

  ql_library_set_starred (ui->library, ql_saved_game_get_id (game), TRUE);
}

static void
scroll (QlUi *ui, int pixels)
{
  GtkAdjustment *place = gtk_scrollable_get_vadjustment (ql_ui_find (ui->window, "list"));

  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place) + pixels);
}

static void
scroll_a_page (QlUi *ui, int round)
{
  scroll (ui, 600);
}

static void
scroll_far (QlUi *ui, int round)
{
  scroll (ui, round % 2 == 0 ? 60000 : -50000);
}

static void
search (QlUi *ui, int round)
{
  static const char *const texts[N_ROUNDS] = { "game", "game 1", "game 12", "game 7", "" };

  gtk_editable_set_text (ql_ui_find (ui->window, "search_entry"), texts[round]);
}

static void
measure (QlUi *ui, const char *name, void (*act) (QlUi *ui, int round))
{
  double longest = 0;
  double longest_cpu = 0;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      const double end = read_ms (CLOCK_MONOTONIC) + 1000;

      for (gboolean first = TRUE; read_ms (CLOCK_MONOTONIC) < end; first = FALSE)
        {
          const double start = read_ms (CLOCK_MONOTONIC);
          const double start_cpu = read_ms (CLOCK_THREAD_CPUTIME_ID);

          if (first)
            act (ui, round);
          else
            g_main_context_iteration (NULL, FALSE);
          longest = MAX (longest, read_ms (CLOCK_MONOTONIC) - start);
          longest_cpu = MAX (longest_cpu, read_ms (CLOCK_THREAD_CPUTIME_ID) - start_cpu);
          g_usleep (500);
        }
    }
  g_print ("%-28s longest turn %6.1f ms, %6.1f ms of CPU\n", name, longest, longest_cpu);
}

static double
read_resident_mb (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/statm", &text, NULL, NULL));
  return g_ascii_strtod (strchr (text, ' '), NULL) * sysconf (_SC_PAGESIZE) / 1e6;
}

static void
measure_memory (QlUi *ui)
{
  g_settings_set_int (ui->settings, "pace-ms", 0);
  for (int game = 1; game <= N_GAMES; game++)
    {
      ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "pvs,level=8", "pvs,level=2");
      ql_ui_await (ql_game_state_get_verdict (ql_session_get_game (ui->session)).outcome !=
                   QL_OUTCOME_NONE);
      ql_ui_settle (ui);
      if (game % (N_GAMES / 5) == 0)
        g_print ("After %3d games %6.1f MB\n", game, read_resident_mb ());
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) games = make_games (QL_LIBRARY_MAX_GAMES);
  QlUi ui;

  if (argc != 2 || g_strcmp0 (g_getenv ("HOME"), g_getenv ("TMPDIR")) != 0)
    {
      g_printerr ("Usage: headless.sh bench-window keyfile|dconf\n");
      return 2;
    }
  ql_ui_init (&argc, &argv, argv[1]);
  ql_ui_add_plugin ("pvs");
  ql_ui_open (&ui);
  ql_library_save_all (ui.library, games);
  ql_workspace_flush (ui.workspace);
  ql_ui_settle (&ui);
  measure (&ui, "While engines think", let_engines_think);
  measure (&ui, "Saving a game", save_game);
  measure (&ui, "Opening the Games page", show_games);
  measure (&ui, "Starring a game", star_game);
  measure (&ui, "Scrolling by a page", scroll_a_page);
  measure (&ui, "Scrolling by 500 games", scroll_far);
  measure (&ui, "Searching", search);
  measure (&ui, "Saving after that", save_game);
  measure_memory (&ui);
  ql_ui_close (&ui);
  return 0;
}
