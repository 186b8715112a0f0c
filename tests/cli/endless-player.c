/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stands in for the window in tests of storage: plays game after game until it is killed, changing
 * a preference as it goes. It prints its settings backend, then a dot for each move that it saved.
 * With an argument, it makes one move for each byte of its input, and quits at the end of that.
 * After a "-" it does not wait for the move to be saved, and prints no dot.
 * With no argument, each move also adds a drilled position and a rated game to their files. */

#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <stdio.h>

#include "model/learn/ql-drill-progress.h"
#include "model/ql-workspace.h"

#define MOVES_PER_GAME 3
#define SOME_DAY 740000

static void
tell (QlWorkspace *workspace, const char *notice)
{
  g_printerr ("%s\n", notice);
}

static void
read_drill (QlTransaction *transaction, gpointer progress)
{
  *(QlProgressFile **) progress = ql_drill_progress_read (transaction);
}

static void
make_progress (QlWorkspace *workspace)
{
  QlStore *store = ql_workspace_get_store (workspace);
  g_autoptr (QlPlayerSpec) opponent = ql_player_spec_new_engine ("mock", 1);
  g_autoptr (GArray) answers = g_array_new (FALSE, TRUE, sizeof (QlPoint));
  const QlDrillCard card = { .hash = g_get_real_time (), .answers = g_array_set_size (answers, 1) };
  g_autoptr (QlProgressFile) drill = NULL;

  ql_store_queue (store, read_drill, NULL, &drill);
  ql_store_flush (store);
  ql_drill_progress_note (drill, &card, TRUE, SOME_DAY);
  ql_progress_file_save (drill, store);
  ql_rating_history_add (ql_roster_get_history (ql_workspace_get_roster (workspace)), opponent, 1,
                         1000, 1000);
}

int
main (int argc, char **argv)
{
  g_autoptr (GSettingsBackend) backend = g_settings_backend_get_default ();
  g_autoptr (QlRegistry) registry = ql_registry_new ((const char *const[]){ NULL });
  g_autoptr (QlWorkspace) workspace = ql_workspace_new (registry, NULL);
  QlSession *session = ql_workspace_get_session (workspace);
  int input = 0;

  g_signal_connect (workspace, "notice", G_CALLBACK (tell), NULL);
  puts (G_OBJECT_TYPE_NAME (backend));
  while (fflush (stdout) == 0 && (argc == 1 || (input = getchar ()) != EOF))
    {
      if (ql_game_state_get_n_moves (ql_session_get_game (session)) == MOVES_PER_GAME)
        ql_session_rematch (session, FALSE);
      if (argc == 1)
        make_progress (workspace);
      g_settings_set_int (ql_workspace_get_settings (workspace), "window-width",
                          g_random_int_range (400, 4000));
      ql_session_play (
          session, ql_point (ql_game_state_get_n_moves (ql_session_get_game (session)), 0), NULL);
      if (input == '-')
        continue;

      ql_workspace_flush (workspace);
      putchar ('.');
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
  ql_workspace_flush (workspace);
  return EXIT_SUCCESS;
}
