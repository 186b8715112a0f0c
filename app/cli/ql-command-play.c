/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/ql-commands.h"
#include "cli/ql-diagram.h"
#include "cli/ql-flags.h"
#include "model/base/ql-labels.h"
#include "model/coach/ql-hint-search.h"
#include "model/coach/ql-hint-text.h"
#include "model/play/ql-session-labels.h"
#include "model/storage/ql-transfer.h"
#include "records/files/ql-save.h"
#include "records/formats/ql-move-list.h"

/* Longer than any move or command. */
#define MAX_LINE_BYTES 200

typedef struct
{
  QlSession *session;
  QlPrintFunc *say; /* to standard error under --json, which leaves the output to the result */
  gboolean has_left;
  const char *path; /* of --save, or NULL */
  QlLosses losses;
  gboolean save_fails;
} TerminalGame;

static void
wait_for_engines (QlSession *session)
{
  while (ql_session_get_state (session) == QL_SESSION_THINKING)
    g_main_context_iteration (NULL, TRUE);
}

static void
announce_move (TerminalGame *self, int point)
{
  QlSession *session = self->session;
  const int number = ql_game_state_get_n_moves (ql_session_get_game (session));
  const QlColor color = ql_game_state_get_move (ql_session_get_game (session), number - 1).color;
  g_autofree char *name = ql_label_player (session, color);
  char text[QL_POINT_TEXT_SIZE];

  self->say ("%d. %s (%c): %s", number, name, color == QL_COLOR_BLACK ? 'X' : 'O',
             ql_point_format (point, text));
}

static void
print_message (GObject *source, const char *message)
{
  ql_printerr ("%s", message);
}

static void
print_help (const TerminalGame *self)
{
  /* Translators: the words after the colon are typed in; leave them as they are. */
  self->say ("%s", _ ("Type a move such as h8, or one of: undo, redo, hint, pass, resign, quit"));
}

static void
give_hint (const TerminalGame *self)
{
  g_autoptr (QlHintSearch) hints = ql_hint_search_new (self->session);
  const QlHint *hint;
  char text[QL_POINT_TEXT_SIZE];

  g_signal_connect (hints, "failed", G_CALLBACK (print_message), NULL);
  ql_hint_search_start (hints);
  while (ql_hint_search_is_pending (hints))
    g_main_context_iteration (NULL, TRUE);

  hint = ql_hint_search_get_hint (hints);
  if (hint != NULL)
    {
      g_autofree char *words = ql_hint_text_describe_move (&hint->explanation);
      g_autofree char *loss =
          hint->state == QL_HINT_LOST ? ql_hint_steps_describe (hint, QL_HINT_STEP_IDEA) : NULL;

      ql_label_add_sentence (&words, loss);
      self->say (_ ("Hint: %s"), ql_point_format (hint->explanation.move, text));
      self->say ("%s", words);
    }
  else if (ql_hint_search_get_point (hints) != QL_POINT_NONE)
    self->say (_ ("Hint: %s"), ql_point_format (ql_hint_search_get_point (hints), text));
}

static gboolean
play_typed_move (const TerminalGame *self, const char *typed)
{
  const QlOverrides board = { .size =
                                  ql_position_get_size (ql_session_get_position (self->session)) };
  g_autoptr (QlRecord) list = ql_move_list_parse (typed, &board, NULL);
  const QlNode first = list != NULL ? ql_record_get_first_child (list, QL_NODE_ROOT) : QL_NODE_NONE;
  /* This finds a point off the board too, which the session then refuses with the reason. */
  QlPoint point = ql_point_parse (typed, NULL);
  g_autoptr (GError) error = NULL;

  if (first != QL_NODE_NONE && ql_record_get_first_child (list, first) == QL_NODE_NONE)
    point = ql_record_get_move (list, first).point;

  if (point == QL_POINT_NONE)
    ql_printerr (_ ("“%s” is neither a move nor a command. Type help for both"), typed);
  else if (!ql_session_play (self->session, point, &error))
    ql_printerr ("%s", error->message);
  return point != QL_POINT_NONE && error == NULL;
}

/* Returns whether the board has changed. */
static gboolean
step (QlSession *session, gboolean is_possible, void (*act) (QlSession *), const char *otherwise)
{
  if (is_possible)
    act (session);
  else
    ql_printerr ("%s", otherwise);
  return is_possible;
}

/* Returns whether the person's turn is over. */
static gboolean
obey (TerminalGame *self, const char *typed)
{
  static const char *const quit_words[] = { "quit", "exit", "q", NULL };
  g_autofree char *word = g_ascii_strdown (typed, -1);
  QlSession *session = self->session;

  if (strcmp (word, "undo") == 0)
    return step (session, ql_session_can_undo (session), ql_session_undo,
                 _ ("There is nothing to undo"));
  if (strcmp (word, "redo") == 0)
    return step (session, ql_session_can_redo (session), ql_session_redo,
                 _ ("There is nothing to redo"));

  if (strcmp (word, "resign") == 0)
    ql_session_resign (session);
  else if (g_strv_contains (quit_words, word))
    self->has_left = TRUE;
  else if (strcmp (word, "hint") == 0)
    give_hint (self);
  else if (strcmp (word, "help") == 0 || strcmp (word, "?") == 0)
    print_help (self);
  else if (*word != '\0')
    return play_typed_move (self, typed);
  return self->has_left || ql_session_get_state (session) == QL_SESSION_OVER;
}

/* Returns NULL at the end of the input. */
static char *
read_line (void)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int byte;

  if (isatty (STDIN_FILENO))
    g_printerr ("> ");
  while ((byte = getchar ()) != EOF && byte != '\n')
    if (line->len < MAX_LINE_BYTES)
      g_string_append_c (line, byte);
  if (byte == EOF && line->len == 0)
    return NULL;
  return g_strstrip (g_utf8_make_valid (line->str, line->len));
}

static void
print_board (const TerminalGame *self)
{
  g_autofree char *status = ql_label_status (self->session);

  self->say ("%s", "");
  ql_diagram_print_board (ql_session_get_position (self->session), self->say);
  self->say ("\n%s", status);
}

static void
take_turn (TerminalGame *self)
{
  print_board (self);
  for (;;)
    {
      g_autofree char *typed = read_line ();

      self->has_left = typed == NULL;
      if (typed == NULL || obey (self, typed))
        return;
    }
}

static gboolean
run_game (TerminalGame *self, GError **error)
{
  QlSession *session = self->session;
  const char *ending;

  for (wait_for_engines (session);
       ql_session_get_state (session) == QL_SESSION_HUMAN_TO_MOVE && !self->has_left;
       wait_for_engines (session))
    take_turn (self);

  if (ql_game_runner_get_error (ql_session_get_runner (session)) != NULL)
    {
      g_propagate_error (error,
                         g_error_copy (ql_game_runner_get_error (ql_session_get_runner (session))));
      return FALSE;
    }
  if (!self->has_left)
    print_board (self);
  ending = ql_label_ending (ql_game_state_get_verdict (ql_session_get_game (session)),
                            ql_session_get_position (session));
  if (*ending != '\0')
    self->say ("%s", ending);
  return TRUE;
}

/* A seat that is not named takes the kind of player that the other lacks. */
static gboolean
choose_players (
    QlSetup *setup, const QlFlags *flags, const char *black, const char *white, GError **error)
{
  g_autoptr (QlPlayerSpec) engine = ql_flags_read_player (flags, error);

  if (engine == NULL)
    return FALSE;
  if ((black != NULL && (setup->black = ql_player_spec_parse (black, engine, error)) == NULL) ||
      (white != NULL && (setup->white = ql_player_spec_parse (white, engine, error)) == NULL))
    return ql_flags_blame_usage (error);

  if (setup->black == NULL)
    setup->black = setup->white != NULL && ql_player_spec_is_human (setup->white)
                       ? ql_player_spec_copy (engine)
                       : ql_player_spec_new_human ();
  if (setup->white == NULL)
    setup->white = ql_player_spec_is_human (setup->black) ? ql_player_spec_copy (engine)
                                                          : ql_player_spec_new_human ();
  return TRUE;
}

/* Checks the engine first, so that a mistake shows before the game and not in it. */
static gboolean
seat_player (QlSession *session, QlColor color, const QlPlayerSpec *player, GError **error)
{
  const QlPosition *board = ql_session_get_position (session);
  g_autoptr (QlEngine) engine = NULL;

  if (ql_player_spec_is_human (player))
    return TRUE;
  engine =
      ql_roster_create_engine (ql_session_get_roster (session), player,
                               ql_position_get_rule (board), ql_position_get_size (board), error);
  if (engine != NULL)
    ql_session_set_player (session, color, player);
  return engine != NULL;
}

/* Opens the position that the flags give, or an empty board, for two people. */
static gboolean
open_position (QlSession *session, QlFlags *flags, GError **error)
{
  g_autoptr (QlPlayerSpec) human = ql_player_spec_new_human ();
  g_autoptr (QlPosition) position = NULL;
  g_autoptr (QlRecord) record = NULL;

  if (flags->moves == NULL && flags->n_operands == 0)
    flags->moves = g_strdup ("");
  record = ql_flags_read_record (flags, &position, error);
  return record != NULL &&
         ql_session_start_from (session, record, QL_NODE_NONE,
                                &(QlSetup){ .black = human, .white = human }, error);
}

static gboolean
save_game (TerminalGame *self, gboolean force, GError **error)
{
  g_autoptr (QlSavedGame) game = ql_session_dup_game (self->session);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  g_autoptr (GFile) file = NULL;
  QlExportFormat format;

  if (self->path == NULL)
    return TRUE;
  file = ql_flags_name_file (self->path);
  /* A list needs a move, and until then its file is empty. */
  if (ql_position_get_n_stones (ql_saved_game_get_position (game)) == 0 &&
      ql_export_find_format (self->path, &format, NULL) && format == QL_EXPORT_MOVES)
    return ql_save_bytes (file, nothing, force, error) ||
           ql_flags_suggest_force (self->path, error);
  return ql_transfer_export (&game, 1, file, force, &self->losses, error) ||
         ql_flags_suggest_force (self->path, error);
}

/* So that an interrupted game is kept. A failure is told when it begins. */
static void
save_edit (TerminalGame *self)
{
  g_autoptr (GError) error = NULL;

  if (!save_game (self, TRUE, &error) && !self->save_fails)
    ql_printerr ("%s", error->message);
  self->save_fails = error != NULL;
}

static gboolean
play (QlFlags *flags, const QlSetup *setup, const char *path, gboolean force, GError **error)
{
  g_autoptr (QlRoster) roster = ql_flags_create_roster ();
  g_autoptr (QlSession) session = ql_session_new (roster);
  g_autofree char *hint_engine = ql_flags_dup_default_engine (NULL);
  TerminalGame self = { session, flags->json ? ql_printerr : ql_print, .path = path };
  g_autoptr (QlRecord) record = NULL;
  g_autoptr (QlSavedGame) game = NULL;
  g_autofree char *board = NULL;

  if (hint_engine != NULL)
    g_object_set (ql_session_get_seating (session), "hint-engine", hint_engine, NULL);
  if (!open_position (session, flags, error) ||
      !seat_player (session, QL_COLOR_BLACK, setup->black, error) ||
      !seat_player (session, QL_COLOR_WHITE, setup->white, error) ||
      !save_game (&self, force, error))
    return FALSE;

  board = ql_label_board (ql_session_get_position (session));
  self.say ("%s", board);
  if (ql_session_can_resign (session))
    print_help (&self);
  g_signal_connect_swapped (ql_session_get_runner (session), "moved", G_CALLBACK (announce_move),
                            &self);
  g_signal_connect (session, "warning", G_CALLBACK (print_message), NULL);

  g_signal_connect_swapped (session, "edited", G_CALLBACK (save_edit), &self);
  if (!run_game (&self, error) || !save_game (&self, TRUE, error))
    return FALSE;
  ql_flags_tell_losses (path, self.losses);

  game = ql_session_dup_game (session);
  record = ql_saved_game_dup_record (game);
  if (flags->json)
    ql_diagram_print (record, ql_saved_game_get_position (game), TRUE);
  return TRUE;
}

gboolean
ql_command_play (GStrv args, GError **error)
{
  g_autofree char *black = NULL;
  g_autofree char *white = NULL;
  g_autofree char *path = NULL;
  gboolean force = FALSE;
  const GOptionEntry own_flags[] = {
    /* Translators: “human” is typed on the command line; leave it as it is. */
    { "black", 0, 0, G_OPTION_ARG_FILENAME, &black, N_ ("“human” or an engine: ID[,KEY=VALUE…]"),
      N_ ("PLAYER") },
    { "white", 0, 0, G_OPTION_ARG_FILENAME, &white, N_ ("The same for White"), N_ ("PLAYER") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &path, N_ ("Write the game to FILE after every move"),
      N_ ("FILE") },
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace FILE if it exists") },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    .operands = N_ ("[FILE]"),
    .summary = N_ ("Play a game in the terminal, by default as Black against an engine."),
    .max_operands = 1,
    .groups = QL_FLAGS_POSITION | QL_FLAGS_BOARD | QL_FLAGS_SEARCH,
    .own_flags = own_flags,
  };
  g_auto (QlFlags) flags = { 0 };
  g_auto (QlSetup) setup = { 0 };

  return ql_flags_parse (&flags, &usage, args, error) && ql_flags_check_output (path, error) &&
         choose_players (&setup, &flags, black, white, error) &&
         play (&flags, &setup, path, force, error);
}
