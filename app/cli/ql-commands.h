/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands of quinline-cli, each in its own file and listed in main.c. */

#pragma once

#include <glib.h>

/* @args starts with the command's name. An error in G_OPTION_ERROR is bad usage. A command that has
 * reported its own failure leaves @error unset. */
typedef gboolean QlCommandFunc (GStrv args, GError **error);

typedef struct
{
  const char *name;
  const char *summary; /* untranslated */
  QlCommandFunc *run;
} QlCommand;

/* Runs the command that @args[1] names, or answers --help. @commands ends with an empty one. */
gboolean ql_commands_dispatch (const QlCommand *commands, GStrv args, GError **error);

QlCommandFunc ql_command_bench;
QlCommandFunc ql_command_check;
QlCommandFunc ql_command_convert;
QlCommandFunc ql_command_db;
QlCommandFunc ql_command_defences;
QlCommandFunc ql_command_engines;
QlCommandFunc ql_command_even;
QlCommandFunc ql_command_games;
QlCommandFunc ql_command_hint;
QlCommandFunc ql_command_match;
QlCommandFunc ql_command_move;
QlCommandFunc ql_command_play;
QlCommandFunc ql_command_review;
QlCommandFunc ql_command_show;
QlCommandFunc ql_command_solve;
QlCommandFunc ql_command_trace;
