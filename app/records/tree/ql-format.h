/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the readers of all formats share. */

#pragma once

#include "records/tree/ql-record.h"

#define QL_MAX_FILE_MIB 512
#define QL_MAX_NODES 32000000
#define QL_MAX_GAMES 5000000 /* that are held at once */
#define QL_MAX_NESTING 10000

#define QL_DEFAULT_SIZE 15
#define QL_GOMOCUP_SIZE 20

/* A private SGF property: the milliseconds that a move took. */
#define QL_PROPERTY_MOVE_TIME "QMS"

/* What the user says of a file, which overrides what the file says. All zero says nothing. */
typedef struct
{
  gboolean has_rule;
  QlRule rule;
  int size;
} QlOverrides;

/* A file being read. Each reader adds to @records as it goes, so that after a failure they hold
 * what came before it. */
typedef struct
{
  const QlOverrides *overrides;
  GPtrArray *records; /* QlRecord */
  int n_nodes;

  /* For formats that skip a bad game. With @goes_on all do so that can. */
  gboolean goes_on;
  guint n_games; /* that have ended, sound or not */
  guint n_faults;
  GPtrArray *faults; /* GError: the first few of them */

  QlRecord *record; /* the game being read */

  /* For formats that hold one line to a game. */
  QlNode last;
  int n_moves;
  gboolean is_white_first;
} QlReading;

typedef gboolean QlTextReader (QlReading *reading, const char *text, GError **error);
typedef gboolean
QlBinaryReader (QlReading *reading, const guchar *bytes, gsize length, GError **error);

QlReading ql_reading_start (const QlOverrides *overrides);
void ql_reading_clear (QlReading *self);

/* Counts one more node of the file, and fails past the limit. */
gboolean ql_reading_count_node (QlReading *self, GError **error);

/* Starts a record. @rule and @size are what the file says or its format implies, and the overrides
 * come first. */
gboolean ql_reading_begin_game (QlReading *self, QlRule rule, int size, GError **error);

/* Takes @fault, for which the game is skipped unless it is NULL. Fails only past a limit of the
 * whole file. */
gboolean ql_reading_end_game (QlReading *self, GError *fault, GError **error);

/* The parts of skipping a game. The second takes @fault. */
void ql_reading_drop_game (QlReading *self);
void ql_reading_add_fault (QlReading *self, GError *fault);

/* Fails if there is nothing to show for the file. */
gboolean ql_reading_check_any (const QlReading *self, GError **error);

/* Both add the next move, Black's first. @x and @y count from 0 at the top left. */
gboolean ql_reading_add_move (QlReading *self, QlPoint point, GError **error);
gboolean ql_reading_add_cell (QlReading *self, gint64 x, gint64 y, GError **error);

/* Sets a property of the root to a stretch of text, unless that is blank. */
void ql_reading_set_info (QlReading *self, const char *name, const char *start, gsize length);

/* Sets an error of bad input, and returns FALSE. */
gboolean ql_format_refuse (GError **error, const char *message);

/* For the at most @length characters at @code, which should be a point such as @example. */
gboolean
ql_format_refuse_code (const char *code, gsize length, const char *example, GError **error);

gboolean ql_format_refuse_nesting (GError **error);
gboolean ql_format_check_square (int width, int height, GError **error);

/* Puts the line and column of @place within @text before the error's message. */
void ql_format_locate_error (GError **error, const char *text, const char *place);

/* The same for a file that is not text. */
void ql_format_locate_byte (GError **error, gsize offset);

/* The start of a stretch of text, shortened and isolated to be quoted in a message. */
char *ql_format_excerpt (const char *start, gsize length);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlReading, ql_reading_clear)
