/* SPDX-License-Identifier: GPL-3.0-or-later */

/* quinline-lab makes the engines' data from their own games. It is for developers, is not installed
 * and speaks English only. */

#pragma once

#include <quinline.h>

/* Each command gets the arguments from its own name on. */
gboolean ql_lab_selfplay (int argc, char **argv, GError **error);
gboolean ql_lab_fit (int argc, char **argv, GError **error);

/* Parses @argv, and leaves in it the program's name and the arguments that are no option. */
gboolean ql_lab_parse (const char *parameters,
                       const char *summary,
                       const GOptionEntry *entries,
                       int *argc,
                       char ***argv,
                       GError **error);

/* Sets a usage error unless @condition holds. */
gboolean ql_lab_require (gboolean condition, const char *message, GError **error);

QlEngine *ql_lab_create_engine (QlRegistry *registry, const char *id, GError **error);

/* The empty board for the flags --rule, which may be NULL, and --size. */
QlPosition *ql_lab_empty_board (const char *rule, int size, GError **error);
