/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-remote-player.h"

#include "ql-test-model.h"

#define PEER "for word in $0; do read -r question; sleep 0.02; echo $word; done; read -r question"

struct _QlTestRemotePlayer
{
  GObject parent_instance;

  QlPlayerSpec *spec;
  GSubprocess *process;
  GDataInputStream *answers;
  GCancellable *reading;
  GString *log;
};

static void player_init (QlPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlTestRemotePlayer,
                               ql_test_remote_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_PLAYER, player_init))

static gboolean
send_line (QlTestRemotePlayer *self, const char *line, GError **error)
{
  g_string_append (self->log, line);
  return g_output_stream_write_all (g_subprocess_get_stdin_pipe (self->process), line,
                                    strlen (line), NULL, NULL, error);
}

static void
on_answer (GObject *stream, GAsyncResult *result, gpointer player)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *word =
      g_data_input_stream_read_line_finish (G_DATA_INPUT_STREAM (stream), result, NULL, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&QL_TEST_REMOTE_PLAYER (player)->reading);
  if (word == NULL)
    ql_player_fail (player, &(GError){ QL_ERROR, QL_ERROR_CRASHED, (char *) "It has gone" });
  else if (g_str_equal (word, "yes") || g_str_equal (word, "no"))
    ql_player_answer_draw (player, *word == 'y');
  else if (g_str_equal (word, "resign"))
    ql_player_reply (player, &(QlTurnReply){ 0 });
  else
    ql_player_reply (
        player,
        &(QlTurnReply){ .choice = { .n_actions = 1, .actions = { ql_test_parse_action (word) } } });
}

static gboolean
ask (QlTestRemotePlayer *self, const char *line, GError **error)
{
  if (!send_line (self, line, error))
    return FALSE;
  self->reading = g_cancellable_new ();
  g_data_input_stream_read_line_async (self->answers, G_PRIORITY_DEFAULT, self->reading, on_answer,
                                       self);
  return TRUE;
}

static gboolean
start_turn (QlPlayer *player, const QlTurn *turn, GError **error)
{
  g_autofree char *line = g_strdup_printf ("turn %d %d\n", ql_game_state_get_n_moves (turn->game),
                                           (int) (turn->clock_ms / 1000));

  return ask (QL_TEST_REMOTE_PLAYER (player), line, error);
}

static gboolean
consider_draw (QlPlayer *player, const QlGameState *game)
{
  return ask (QL_TEST_REMOTE_PLAYER (player), "draw?\n", NULL);
}

static void
cancel (QlPlayer *player)
{
  g_cancellable_cancel (QL_TEST_REMOTE_PLAYER (player)->reading);
  g_clear_object (&QL_TEST_REMOTE_PLAYER (player)->reading);
}

static void
end_game (QlPlayer *player, const QlGameState *game)
{
  send_line (QL_TEST_REMOTE_PLAYER (player), "end\n", NULL);
}

static const QlPlayerSpec *
get_spec (QlPlayer *player)
{
  return QL_TEST_REMOTE_PLAYER (player)->spec;
}

static const char *
get_name (QlPlayer *player)
{
  return "Remote";
}

static QlPermissions
get_permissions (QlPlayer *player)
{
  return QL_ALLOW_NOTHING;
}

static void
player_init (QlPlayerInterface *iface)
{
  iface->get_spec = get_spec;
  iface->start_turn = start_turn;
  iface->consider_draw = consider_draw;
  iface->cancel = cancel;
  iface->get_name = get_name;
  iface->get_permissions = get_permissions;
  iface->end_game = end_game;
}

static void
disconnect (QlTestRemotePlayer *self)
{
  cancel (QL_PLAYER (self));
  if (self->process != NULL)
    g_subprocess_force_exit (self->process);
  g_clear_object (&self->answers);
  g_clear_object (&self->process);
}

static void
ql_test_remote_player_finalize (GObject *object)
{
  QlTestRemotePlayer *self = QL_TEST_REMOTE_PLAYER (object);

  disconnect (self);
  ql_player_spec_free (self->spec);
  g_string_free (self->log, TRUE);

  G_OBJECT_CLASS (ql_test_remote_player_parent_class)->finalize (object);
}

static void
ql_test_remote_player_class_init (QlTestRemotePlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_test_remote_player_finalize;
  /* A write to a process that has ended is an error to report. */
  signal (SIGPIPE, SIG_IGN);
}

static void
ql_test_remote_player_init (QlTestRemotePlayer *self)
{
  self->spec = ql_player_spec_new_engine ("remote", 0);
  self->log = g_string_new (NULL);
}

QlPlayer *
ql_test_remote_player_new (void)
{
  return g_object_new (QL_TYPE_TEST_REMOTE_PLAYER, NULL);
}

void
ql_test_remote_player_connect (QlPlayer *player, const char *script)
{
  QlTestRemotePlayer *self = QL_TEST_REMOTE_PLAYER (player);

  disconnect (self);
  self->process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE,
                                    NULL, "sh", "-c", PEER, script, NULL);
  self->answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->process));
}

const char *
ql_test_remote_player_get_log (QlPlayer *player)
{
  return QL_TEST_REMOTE_PLAYER (player)->log->str;
}
