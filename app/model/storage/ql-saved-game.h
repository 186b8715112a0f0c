/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/ql-game-state.h"
#include "model/roster/ql-player-spec.h"
#include "records/tree/ql-verdict.h"

/* Private SGF properties of the root, which make a game's file all that is needed to restore it. */
#define QL_PROPERTY_ID "QI"
#define QL_PROPERTY_MODIFIED "QT"
#define QL_PROPERTY_IMPORTED "QN"
#define QL_PROPERTY_STUDY "QY"
#define QL_PROPERTY_STAR "QS"

/* In hexadecimal digits. */
#define QL_GAME_ID_LENGTH 12

#define QL_TYPE_SAVED_GAME (ql_saved_game_get_type ())

/* A game as it is saved: its SGF text and a summary. It never changes, so threads share it; an edit
 * gives a new object with the same id. Every getter is cheap. */
G_DECLARE_FINAL_TYPE (QlSavedGame, ql_saved_game, QL, SAVED_GAME, GObject)

/* Gives @record a new id and the time, and forgets a star. Its players stay. */
void ql_saved_game_stamp_new (QlRecord *record);

/* Gives @record @id and the time, and marks it as imported. A star stays. */
void ql_saved_game_stamp_imported (QlRecord *record, const char *id);

/* Whether @text, which may be NULL, has the form of an id and so is safe as a file's name. */
gboolean ql_saved_game_is_id (const char *text);

/* The file in the data folder that keeps the review of the game @id. */
char *ql_saved_game_name_review (const char *id);

/* An id that depends on @text alone. */
char *ql_saved_game_derive_id (const char *text);

/* Notes in @record that it has changed just now. */
void ql_saved_game_stamp_modified (QlRecord *record);

/* Notes who plays @color. @name may be NULL. */
void ql_saved_game_stamp_player (QlRecord *record,
                                 QlColor color,
                                 const QlPlayerSpec *player,
                                 const char *name);

/* Both fail if the game has no id or, unless it is a study, its main line cannot be played. */
QlSavedGame *ql_saved_game_new (const QlRecord *record, GError **error);
QlSavedGame *ql_saved_game_new_from_sgf (const char *sgf, GError **error);

/* A copy with another name, which may be NULL, and star. */
QlSavedGame *ql_saved_game_relabel (QlSavedGame *self, const char *name, gboolean starred);

/* (transfer full): the same game as it is listed in the archive, or outside it. The text does not
 * record this. */
QlSavedGame *ql_saved_game_with_archived (QlSavedGame *self, gboolean is_archived);
gboolean ql_saved_game_is_archived (QlSavedGame *self);

/* Whether it came from a file and has not been played or edited since. */
gboolean ql_saved_game_is_imported (QlSavedGame *self);
gboolean ql_saved_game_is_study (QlSavedGame *self);
gboolean ql_saved_game_has_same_text (QlSavedGame *self, QlSavedGame *other);

const char *ql_saved_game_get_id (QlSavedGame *self);
const char *ql_saved_game_get_sgf (QlSavedGame *self);
QlRecord *ql_saved_game_dup_record (QlSavedGame *self);

/* NULL unless the game has been given one. */
const char *ql_saved_game_get_name (QlSavedGame *self);
gboolean ql_saved_game_get_starred (QlSavedGame *self);

/* (transfer none): when it was last played, in UTC. */
GDateTime *ql_saved_game_get_modified (QlSavedGame *self);
gboolean ql_saved_game_is_newer (QlSavedGame *self, QlSavedGame *other);

/* For g_ptr_array_sort(): the last played first. Equal only for one game at one time. */
int ql_saved_game_compare (gconstpointer a, gconstpointer b);

/* What the record says, or NULL. Only a game that came from a file has a date here. */
const char *ql_saved_game_get_event (QlSavedGame *self);
const char *ql_saved_game_get_date (QlSavedGame *self);
const char *ql_saved_game_get_opening_rule (QlSavedGame *self);

const QlPlayerSpec *ql_saved_game_get_player (QlSavedGame *self, QlColor color);

/* The colour of the one person who played an engine; else QL_COLOR_NONE. */
QlColor ql_saved_game_get_lone_human (QlSavedGame *self);

/* The name in the record, which outlives the engine. NULL for a person without one. */
const char *ql_saved_game_get_player_name (QlSavedGame *self, QlColor color);

/* (transfer none): the end of the main line, which also gives the rule and size. */
QlPosition *ql_saved_game_get_position (QlSavedGame *self);
int ql_saved_game_get_n_moves (QlSavedGame *self);
QlVerdict ql_saved_game_get_verdict (QlSavedGame *self);

/* Whether it has no move, not even one that was undone, and so is not worth keeping. */
gboolean ql_saved_game_is_blank (QlSavedGame *self);
