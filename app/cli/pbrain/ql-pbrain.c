/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-pbrain.h"

#include "cli/pbrain/ql-pbrain-commands.h"
#include "cli/pbrain/ql-protocol.h"

struct _QlPbrain
{
  QlPbrainGame game;

  /* A command of several lines, until its DONE. It has one reply, so its error waits as well. */
  const QlPbrainCommand *open_command;
  char *arguments;
  GError *error;

  gboolean skips_points; /* after an unknown command of Yixin's, which may list some */
};

QlPbrain *
ql_pbrain_new (QlPbrainEngine *engine)
{
  QlPbrain *self = g_new0 (QlPbrain, 1);

  self->game.engine = engine;
  return self;
}

static void
close_command (QlPbrain *self)
{
  self->open_command = NULL;
  g_clear_pointer (&self->arguments, g_free);
  g_clear_error (&self->error);
}

void
ql_pbrain_free (QlPbrain *self)
{
  close_command (self);
  g_free (self);
}

gboolean
ql_pbrain_is_searching (const QlPbrain *self)
{
  return self->game.is_searching;
}

gboolean
ql_pbrain_has_ended (const QlPbrain *self)
{
  return self->game.has_ended;
}

static gboolean
starts_with_word (const char *line, const char *word)
{
  return ql_protocol_skip_word (line, word) != NULL;
}

static gboolean
has_prefix (const char *line, const char *prefix)
{
  return g_ascii_strncasecmp (line, prefix, strlen (prefix)) == 0;
}

static gboolean
check_line (const char *line, GError **error)
{
  return strcmp (line, QL_PROTOCOL_BAD_LINE) != 0 ||
         ql_protocol_refuse (error, "a line may hold %d KiB, and no NUL", QL_PROTOCOL_MAX_LINE_KIB);
}

static void
run_command (QlPbrain *self, const QlPbrainCommand *command, const char *text, GError **error)
{
  self->game.command = command;
  command->run (&self->game, text, error);
}

static void
begin_command (QlPbrain *self, const QlPbrainCommand *command, const char *text, GError **error)
{
  if (command->add_line != NULL)
    {
      self->open_command = command;
      self->arguments = g_strdup (text);
      ql_stones_reset (&self->game.listed, self->game.board.size);
      error = &self->error;
    }
  if ((command->flags & QL_PBRAIN_NEEDS_BOARD) && self->game.board.size == 0)
    ql_protocol_refuse (error, "%s needs START first", command->name);
  else if (!(command->flags & QL_PBRAIN_HAS_ARGUMENTS) && *text != '\0')
    ql_protocol_refuse (error, "%s takes no argument", command->name);
  else if (command->add_line == NULL)
    run_command (self, command, text, error);
}

/* Takes a line that belongs to the open command. */
static void
continue_command (QlPbrain *self, const char *line, GError **error)
{
  if (!starts_with_word (line, "DONE"))
    {
      if (self->error == NULL && check_line (line, &self->error))
        self->open_command->add_line (&self->game, line, &self->error);
      return;
    }
  if (self->error != NULL)
    g_propagate_error (error, g_steal_pointer (&self->error));
  else
    run_command (self, self->open_command, self->arguments, error);
  close_command (self);
}

/* Yixin's dialect has many commands that list points. One that is unknown gets one reply, not one
 * for each point. A query of the database, which comes at every move, gets none. */
static void
reject_line (QlPbrain *self, const char *line, gboolean skips_points, GError **error)
{
  if (skips_points && (g_ascii_isdigit (*line) || *line == '-'))
    self->skips_points = TRUE;
  else if (starts_with_word (line, "DONE"))
    {
      if (!skips_points)
        ql_protocol_refuse (error, "DONE has nothing to end");
    }
  else if (check_line (line, error))
    {
      self->skips_points = has_prefix (line, "YX");
      if (!has_prefix (line, "YXQUERYDATABASE"))
        ql_protocol_send ("UNKNOWN command");
    }
}

void
ql_pbrain_handle_line (QlPbrain *self, const char *line)
{
  const char *text;
  const QlPbrainCommand *command = ql_pbrain_command_find (line, &text);
  const gboolean skips_points = self->skips_points;
  g_autoptr (GError) error = NULL;

  self->skips_points = FALSE;
  if (has_prefix (line, "YX"))
    ql_info_settings_use_yixin (&self->game.settings);
  if (self->open_command != NULL && command != NULL && !starts_with_word (line, "INFO"))
    {
      ql_protocol_send ("ERROR %s lacks its DONE", self->open_command->name);
      close_command (self);
    }

  if (starts_with_word (line, "END"))
    self->game.has_ended = TRUE;
  else if (command != NULL)
    begin_command (self, command, text, &error);
  else if (self->open_command != NULL)
    continue_command (self, line, &error);
  else
    reject_line (self, line, skips_points, &error);

  if (error != NULL)
    ql_protocol_send ("ERROR %s", error->message);
}

void
ql_pbrain_peek_line (QlPbrain *self, const char *line)
{
  const char *info = ql_protocol_skip_word (line, "INFO");
  const char *turn_ms = info != NULL ? ql_protocol_skip_word (info, "timeout_turn") : NULL;

  self->game.has_ended |= starts_with_word (line, "END");
  if (self->game.has_ended || g_strcmp0 (turn_ms, "0") == 0 || starts_with_word (line, "STOP") ||
      starts_with_word (line, "YXSTOP"))
    ql_pbrain_engine_stop (self->game.engine, self->game.has_ended);
}
