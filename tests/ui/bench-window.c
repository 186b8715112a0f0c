/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a full library and a thinking engine hold up the window's main loop, and what many games
 * do to its memory, on the settings backend that is named. Run it with `meson test --benchmark`.
 * Given a game file as well, it measures that file on the Study page instead. */

#include "config.h"

#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "api/ql-symmetry.h"
#include "model/study/ql-comment-search.h"
#include "model/study/ql-merge.h"
#include "ql-ui-test.h"
#include "records/tree/ql-tree.h"
#include "ui/games/ql-games-page.h"

#define N_ROUNDS 5
#define N_MOVES 40
#define N_GAMES 200
#define N_STEPS 200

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

typedef struct
{
  double process;
  double thread;
} CpuTimes;

/* Prints the processor time since @start, and starts anew. */
static void
report (const char *name, CpuTimes *start)
{
  const CpuTimes now = { read_ms (CLOCK_PROCESS_CPUTIME_ID), read_ms (CLOCK_THREAD_CPUTIME_ID) };
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%-28s %6.0f ms of CPU, %6.0f ms on the window's thread, peak %4.0f MB\n", name,
           now.process - start->process, now.thread - start->thread, usage.ru_maxrss * 1024 / 1e6);
  *start = now;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Goes to nodes at random, and a few steps on from each. */
static void
measure_steps (QlUi *ui, QlStudy *study)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const QlRecord *record = ql_study_get_record (study);
  double times[2][N_STEPS];
  int n_borrowing = 0;

  for (int i = 0; i < N_STEPS; i++)
    {
      double start;

      if (i % 4 == 0)
        ql_study_go_to (study,
                        ql_tree_get_previous (
                            record, g_rand_int_range (rand, 1, ql_record_get_n_nodes (record))));
      ql_ui_settle (ui);
      start = read_ms (CLOCK_THREAD_CPUTIME_ID);
      ql_study_step (study,
                     ql_study_can_step (study, QL_STEP_NEXT) ? QL_STEP_NEXT : QL_STEP_PREVIOUS);
      times[0][i] = read_ms (CLOCK_THREAD_CPUTIME_ID) - start;
      ql_ui_settle (ui);
      times[1][i] = read_ms (CLOCK_THREAD_CPUTIME_ID) - start;
      n_borrowing += ql_study_get_borrowed_replies (study)->len > 0;
    }
  for (int i = 0; i < 2; i++)
    {
      qsort (times[i], N_STEPS, sizeof (double), compare_times);
      g_print ("%-28s median %5.1f ms, longest %5.1f ms\n",
               i == 0 ? "A step" : "A step with its redraw", times[i][N_STEPS / 2],
               times[i][N_STEPS - 1]);
    }
  g_print ("%d of %d steps led to borrowed replies\n", n_borrowing, N_STEPS);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer nodes)
{
  *(GArray **) nodes = ql_comment_search_finish (result);
}

static void
measure_study (QlUi *ui, GFile *file)
{
  QlStudy *study = ql_study_document_get_study (ql_workspace_get_study_document (ui->workspace));
  g_autoptr (GArray) found = NULL;
  g_autoptr (GPtrArray) copies = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_record_free);
  CpuTimes times = { 0 };

  ql_ui_settle (ui);
  report ("Starting", &times);
  ql_window_open_files (QL_WINDOW (ui->window), &file, 1);
  ql_ui_await (ql_record_get_n_nodes (ql_study_get_record (study)) > 1);
  ql_workspace_flush (ui->workspace);
  ql_ui_settle (ui);
  g_print ("%u nodes\n", ql_record_get_n_nodes (ql_study_get_record (study)));
  report ("Opening", &times);
  measure_steps (ui, study);
  report ("All those steps", &times);
  ql_comment_search_async (ql_study_get_record (study), "win", NULL, on_found, &found);
  ql_ui_await (found != NULL);
  report ("Searching the comments", &times);
  ql_study_set_comment (study, "A new comment");
  report ("An edit", &times);
  ql_workspace_flush (ui->workspace);
  report ("Keeping it", &times);
  g_ptr_array_add (copies, ql_record_copy (ql_study_get_record (study)));
  ql_merge_records (study, copies);
  report ("Merging it with itself", &times);
  g_ptr_array_set_size (copies, 0);
  ql_study_transform (study, QL_TRANSPOSE);
  report ("Mirroring", &times);
  ql_ui_close (ui);
  report ("Quitting after that", &times);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) games = make_games (QL_LIBRARY_MAX_GAMES);
  QlUi ui;

  if (argc < 2 || argc > 3 || g_strcmp0 (g_getenv ("HOME"), g_getenv ("TMPDIR")) != 0)
    {
      g_printerr ("Usage: headless.sh bench-window keyfile|dconf [FILE]\n");
      return 2;
    }
  ql_ui_init (&argc, &argv, argv[1]);
  ql_ui_add_plugin ("pvs");
  ql_ui_open (&ui);
  if (argc == 3)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[2]);

      measure_study (&ui, file);
      return 0;
    }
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
