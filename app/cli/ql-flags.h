/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The flags that commands share, and what they stand for. */

#pragma once

#include "model/roster/ql-roster.h"
#include "model/storage/ql-saved-game.h"
#include "records/files/ql-losses.h"
#include "records/tree/ql-format.h"

typedef enum
{
  QL_FLAGS_BOARD = 1 << 0,    /* --rule and --size */
  QL_FLAGS_POSITION = 1 << 1, /* --moves and --game */
  QL_FLAGS_ENGINE = 1 << 2,   /* --engine */
  QL_FLAGS_LIMITS = 1 << 3,   /* the limits and --set */
  QL_FLAGS_SEARCH = QL_FLAGS_ENGINE | QL_FLAGS_LIMITS,
} QlFlagGroups;

/* What a command accepts, beside --help and --json. Its texts are untranslated. */
typedef struct
{
  const char *operands; /* for the usage line, such as "ID FILE" */
  const char *summary;
  guint min_operands;
  guint max_operands;
  QlFlagGroups groups;
  const GOptionEntry *own_flags; /* nullable */
  gboolean lacks_json;
} QlUsage;

#define QL_N_LIMIT_FLAGS 8

/* `g_auto (QlFlags) flags = { 0 };` */
typedef struct
{
  gboolean json;
  GStrv operands;
  guint n_operands;
  QlOverrides overrides;

  /* As typed, or NULL. */
  char *rule;
  char *size;
  char *moves;
  char *game;
  char *engine;
  char *limits[QL_N_LIMIT_FLAGS];
  GStrv options;
} QlFlags;

/* Answers --help by printing and exiting. */
gboolean ql_flags_parse (QlFlags *self, const QlUsage *usage, GStrv args, GError **error);
void ql_flags_clear (QlFlags *self);

/* Leaves *@number as it is if there is no @text. A bad one is bad usage of the flag @key. */
gboolean ql_flags_read_number (
    const char *key, const char *text, int min, int max, int *number, GError **error);

/* Both give FALSE and an error of bad usage: the one that is set already, or a new one. */
gboolean ql_flags_blame_usage (GError **error);
gboolean ql_flags_refuse (GError **error, const char *message);

GFile *ql_flags_name_file (const char *path);

/* What the file at @path holds, or standard input for "-". */
GString *ql_flags_load_bytes (const char *path, GError **error);

/* The game that the operand FILE or --moves gives, and in @position its main line's end. */
QlRecord *ql_flags_read_record (const QlFlags *self, QlPosition **position, GError **error);

/* The engine, limits and options of the search flags. */
QlPlayerSpec *ql_flags_read_player (const QlFlags *self, GError **error);

/* The QlRecords in a file, or in standard input for "-". Errors name the file. */
GPtrArray *ql_flags_load_file (const QlFlags *self, const char *path, GError **error);

/* Words the @error of a refusal to replace @path for the command line. Gives FALSE. */
gboolean ql_flags_suggest_force (const char *path, GError **error);

/* Refuses "-" as a file to write. @path may be NULL. */
gboolean ql_flags_check_output (const char *path, GError **error);

void ql_flags_tell_losses (const char *path, QlLosses losses);

/* As ql_transfer_export(), where @force is the flag that allows replacing. It tells the losses. */
gboolean ql_flags_export (
    QlSavedGame *const *games, guint n_games, const char *path, gboolean force, GError **error);

/* The engine that stands in for a missing --engine, and that gives hints. */
char *ql_flags_dup_default_engine (GError **error);

/* The installed engines, untouched by the user's settings. */
QlRoster *ql_flags_create_roster (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlFlags, ql_flags_clear)
