/* SPDX-License-Identifier: GPL-3.0-or-later */

/* pbrain-quinline: any plugin as an engine for the Gomocup protocol. */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "cli/pbrain/ql-pbrain.h"
#include "cli/pbrain/ql-wire.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "model/base/ql-environment.h"

#define PROGRAM "pbrain-quinline"
#define EXIT_USAGE 2
/* Past this, reading waits for the search, so that a flood cannot fill the memory. */
#define MAX_WAITING_LINES 600

typedef struct
{
  GString *partial;
  GQueue lines;
  guint watch;
  gboolean is_over;
} Input;

static gboolean
read_input (int fd, GIOCondition condition, gpointer user_data)
{
  Input *input = user_data;

  input->is_over = !ql_wire_read (input->partial, &input->lines);
  if (input->is_over || input->lines.length > MAX_WAITING_LINES)
    input->watch = 0;
  return input->watch != 0;
}

/* Lines that come during a search wait their turn, but some end it. So does the end of the input,
 * after which nobody could stop it. */
static void
listen_while_thinking (QlPbrain *brain, const Input *input)
{
  gboolean stop = input->is_over;

  for (const GList *item = input->lines.head; item != NULL; item = item->next)
    stop |= ql_pbrain_overhear (brain, item->data);
  if (stop)
    ql_pbrain_hurry (brain);
}

static void
serve (QlPbrain *brain)
{
  Input input = { g_string_new (NULL) };

  while (brain->thought != NULL ||
         !(brain->has_ended || (input.is_over && input.lines.length == 0)))
    if (brain->thought == NULL && input.lines.length > 0)
      {
        g_autofree char *line = g_queue_pop_head (&input.lines);

        ql_pbrain_obey (brain, line);
      }
    else
      {
        if (brain->thought != NULL)
          listen_while_thinking (brain, &input);
        if (input.watch == 0 && !input.is_over && input.lines.length <= MAX_WAITING_LINES)
          input.watch = g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR | G_IO_NVAL,
                                       read_input, &input);
        g_main_context_iteration (NULL, TRUE);
      }

  g_clear_handle_id (&input.watch, g_source_remove);
  g_queue_clear_full (&input.lines, g_free);
  g_string_free (input.partial, TRUE);
}

/* Without the schema that names the default, the strongest engine stands in. */
static char *
choose_default_engine (QlRoster *roster)
{
  char *id = ql_flags_dup_default_engine (NULL);
  QlEngineInfo *info =
      id == NULL ? ql_roster_choose (roster, "", QL_RULE_FREESTYLE, QL_DEFAULT_SIZE) : NULL;

  return info != NULL ? g_strdup (ql_engine_info_get_id (info)) : id;
}

/* An engine that plays the usual game is made now, so that a wrong flag is told at once. */
static gboolean
set_up (QlPbrain *brain, QlFlags *flags, GError **error)
{
  brain->roster = ql_flags_create_roster ();
  if (flags->engine == NULL)
    flags->engine = choose_default_engine (brain->roster);
  brain->player = ql_flags_read_player (flags, error);
  if (brain->player != NULL)
    brain->info = ql_registry_lookup (ql_roster_get_registry (brain->roster), flags->engine, error);
  if (brain->info == NULL)
    return FALSE;
  if (!ql_engine_info_supports (brain->info, QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, NULL))
    return ql_roster_load (brain->roster, brain->info, error);

  brain->engine = ql_roster_create_engine (brain->roster, brain->player, QL_RULE_FREESTYLE,
                                           QL_DEFAULT_SIZE, error);
  return brain->engine != NULL;
}

static void
run (QlFlags *flags, GError **error)
{
  QlPbrain brain = { 0 };

  if (set_up (&brain, flags, error))
    {
      /* From here on all text is the protocol's, even an error that comes from a plugin. */
      setlocale (LC_ALL, "C");
      serve (&brain);
    }
  g_clear_error (&brain.block_error);
  g_clear_object (&brain.engine);
  g_clear_pointer (&brain.player, ql_player_spec_free);
  g_clear_object (&brain.roster);
}

int
main (int argc, char **argv)
{
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version") },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    .summary = N_ ("Play over the Gomocup protocol, on standard input and output."),
    .groups = QL_FLAGS_SEARCH,
    .own_flags = entries,
    .lacks_json = TRUE,
  };
  g_auto (QlFlags) flags = { 0 };
  g_autoptr (GError) error = NULL;

  ql_environment_init ();
  ql_output_init ();
  g_set_prgname (PROGRAM);

  if (ql_flags_parse (&flags, &usage, argv, &error) && !version)
    run (&flags, &error);
  else if (error == NULL)
    ql_print ("%s %s", PROGRAM, QL_VERSION);
  if (error == NULL)
    return EXIT_SUCCESS;
  ql_printerr ("%s: %s", PROGRAM, error->message);
  return error->domain == G_OPTION_ERROR ? EXIT_USAGE : EXIT_FAILURE;
}
