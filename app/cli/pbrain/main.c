/* SPDX-License-Identifier: GPL-3.0-or-later */

/* pbrain-quinline: any plugin as an engine for the Gomocup protocol. */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "cli/pbrain/ql-pbrain.h"
#include "cli/pbrain/ql-protocol.h"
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

  input->is_over = !ql_protocol_read (input->partial, &input->lines);
  if (input->is_over || input->lines.length > MAX_WAITING_LINES)
    input->watch = 0;
  return input->watch != 0;
}

/* Lines that come during a search wait their turn, but some stop it. So does the end of the input,
 * after which nobody else could. */
static void
peek_at_input (QlPbrain *pbrain, const Input *input)
{
  for (const GList *item = input->lines.head; item != NULL; item = item->next)
    ql_pbrain_peek_line (pbrain, item->data);
  if (input->is_over)
    ql_pbrain_peek_line (pbrain, "STOP");
}

static void
serve (QlPbrainEngine *engine)
{
  g_autoptr (QlPbrain) pbrain = ql_pbrain_new (engine);
  Input input = { g_string_new (NULL) };

  while (ql_pbrain_is_searching (pbrain) ||
         !(ql_pbrain_has_ended (pbrain) || (input.is_over && input.lines.length == 0)))
    if (!ql_pbrain_is_searching (pbrain) && input.lines.length > 0)
      {
        g_autofree char *line = g_queue_pop_head (&input.lines);

        ql_pbrain_handle_line (pbrain, line);
      }
    else
      {
        if (ql_pbrain_is_searching (pbrain))
          peek_at_input (pbrain, &input);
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

static void
run (QlFlags *flags, GError **error)
{
  g_autoptr (QlRoster) roster = ql_flags_create_roster ();
  g_autoptr (QlPlayerSpec) player = NULL;
  g_autoptr (QlPbrainEngine) engine = NULL;

  if (flags->engine == NULL)
    flags->engine = choose_default_engine (roster);
  player = ql_flags_read_player (flags, error);
  if (player == NULL || (engine = ql_pbrain_engine_new (roster, player, error)) == NULL)
    return;

  /* From here on all text is the protocol's, even an error that comes from a plugin. */
  setlocale (LC_ALL, "C");
  serve (engine);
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
