/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ql-seating.h"
#include "model/play/ql-setup.h"

typedef enum
{
  QL_SESSION_HUMAN_TO_MOVE,
  QL_SESSION_THINKING, /* any other player is to move */
  QL_SESSION_PAUSED,
  QL_SESSION_STALLED,      /* that player has failed: see ql_game_runner_get_error() */
  QL_SESSION_LOOKING_BACK, /* an earlier position is in view, while the game goes on */
  QL_SESSION_OVER,
} QlSessionState;

#define QL_TYPE_SESSION (ql_session_get_type ())

/* The game on the board. It sets a game up for its QlGameRunner, keeps the position in view, and
 * acts and undoes for the people who play. Use it from the thread of the default main context. Any
 * function may be called in any state.
 *
 * Signals:
 *   "created": a new game has been set up, and has not yet been shown or saved
 *   "changed": anything that a getter of the session or its runner gives may differ
 *   "started": another game has come onto the board. It follows "changed"
 *   "edited": the game differs from what was last saved. Looking back is no edit
 *   "player-changed" (int seat): a game that goes on has a different player there
 *   "helped": a person has had help, such as a hint or an undo
 *   "warning" (const char *message): an engine has moved, but has something to complain of */
G_DECLARE_FINAL_TYPE (QlSession, ql_session, QL, SESSION, GObject)

/* Starts as two people at an empty freestyle board. */
QlSession *ql_session_new (QlRoster *roster);

/* All (transfer none). The runner is the same for all games, and has the pause, the clocks, the
 * draw offer and any failure. The game is valid until another one starts. */
QlRoster *ql_session_get_roster (QlSession *self);
QlGameRunner *ql_session_get_runner (QlSession *self);
QlSeating *ql_session_get_seating (QlSession *self);
const QlGameState *ql_session_get_game (QlSession *self);

/* Fails only if the rule, the size and the opening rule do not go together. */
gboolean ql_session_start (QlSession *self, const QlSetup *setup, GError **error);

/* A new game that goes on from what ql_excerpt_new() makes of @node of @record, and fails as that
 * does. The rule and the size are the record's, and the rest is @setup's. */
gboolean ql_session_start_from (
    QlSession *self, const QlRecord *record, QlNode node, const QlSetup *setup, GError **error);

/* A new game with the same rules, size, clocks and players. With @swap_colors the other opens. */
void ql_session_rematch (QlSession *self, gboolean swap_colors);

/* The same for a person against @opponent, whom later games keep. */
void ql_session_challenge (QlSession *self, const QlPlayerSpec *opponent);

/* Resumes a game at the end of its main line, whether or not its engines are installed. Two engines
 * start paused, as do clocks that were running. */
void ql_session_open (QlSession *self, QlSavedGame *game);

/* The game as it stands, for saving. */
QlSavedGame *ql_session_dup_game (QlSession *self);

/* Whoever holds @color now. Valid until the next "changed". */
const QlPlayerSpec *ql_session_get_player (QlSession *self, QlColor color);

/* Both take effect at once, also during a turn. The record of a finished game keeps its players. */
void ql_session_set_player (QlSession *self, QlColor color, const QlPlayerSpec *player);
void ql_session_seat_player (QlSession *self, QlColor color, QlPlayer *player);

/* The colour of the one person at this board, if there is just one; else QL_COLOR_NONE. */
QlColor ql_session_get_lone_human (QlSession *self);

/* Whether two people share this board, and have played the game if it is over. They have names and
 * a running score: see ql-series.h. */
gboolean ql_session_has_two_people (QlSession *self);
void ql_session_name_person (QlSession *self, QlColor color, const char *name);

/* Asks the player who has failed again. */
void ql_session_retry (QlSession *self);

QlSessionState ql_session_get_state (QlSession *self);

/* Brings the position after @ply moves into view. @ply is clamped. The game goes on as it would
 * have, and the view follows it again once it is at the last move, or when the game ends. */
void ql_session_look_at (QlSession *self, int ply);

/* What is in view: the number of moves, the position, the step of the opening rule, and the colour
 * that whoever is to act there holds now. During an opening that need not be the side to move, and
 * while a fair start is dealt it is QL_COLOR_NONE. */
int ql_session_get_ply (QlSession *self);
QlPosition *ql_session_get_position (QlSession *self);
const QlOpeningState *ql_session_get_opening_state (QlSession *self);
QlColor ql_session_get_actor (QlSession *self);

/* Whether a person may act in the position in view. When looking back, an action there goes on from
 * that position, as after ql_session_play_from_here(). */
gboolean ql_session_can_play (QlSession *self);

/* Acts for that person. An occupied point, a Renju foul and what the rules do not allow are refused
 * with the reason. */
gboolean ql_session_act (QlSession *self, QlGameAction action, GError **error);

/* The same for a point or a pass. A point is played, offered or kept, as the opening rule has it.
 */
gboolean ql_session_play (QlSession *self, QlPoint point, GError **error);

/* Resigns for the lone person, or for the side to move of two. */
gboolean ql_session_can_resign (QlSession *self);
void ql_session_resign (QlSession *self);

/* Undo goes back to the last action of a person, or takes back a result that the stones do not
 * give. Between two engines it goes back one move and pauses. */
gboolean ql_session_can_undo (QlSession *self);
void ql_session_undo (QlSession *self);
gboolean ql_session_can_redo (QlSession *self);
void ql_session_redo (QlSession *self);

/* Goes on from the position in view. The moves after it can be redone, and stay in the record as a
 * variation. */
void ql_session_play_from_here (QlSession *self);

/* Emits "helped". Undoing does that by itself. */
void ql_session_note_help (QlSession *self);

/* Stamps the record and emits "edited", for whoever has set one of its properties. */
void ql_session_note_edit (QlSession *self);
