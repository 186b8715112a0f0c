/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lab's commands, and the helpers that they share. */

#pragma once

#include "api/host/ql-registry.h"
#include "kit/evaluation/ql-network.h"

#define QL_SHARD_SUFFIX ".games"

/* clang-format off */
#define QL_LAB_BOARD_ENTRIES(rule, size) \
  { "rule", 0, 0, G_OPTION_ARG_STRING, (rule), "The rule (freestyle)", "RULE" }, \
  { "size", 0, 0, G_OPTION_ARG_INT, (size), "The board's size (15)", "N" }
/* clang-format on */

/* Each command gets the arguments from its own name on. */
gboolean ql_lab_selfplay (int argc, char **argv, GError **error);
gboolean ql_lab_fit (int argc, char **argv, GError **error);
gboolean ql_lab_train (int argc, char **argv, GError **error);
gboolean ql_lab_learn (int argc, char **argv, GError **error);
gboolean ql_lab_book (int argc, char **argv, GError **error);
gboolean ql_lab_prove (int argc, char **argv, GError **error);
gboolean ql_lab_check_proof (int argc, char **argv, GError **error);
gboolean ql_lab_puzzles (int argc, char **argv, GError **error);
gboolean ql_lab_tune (int argc, char **argv, GError **error);
gboolean ql_lab_sensitivity (int argc, char **argv, GError **error);

/* Parses @argv, and leaves in it the program's name and the arguments that are no option. */
gboolean ql_lab_parse (const char *parameters,
                       const char *summary,
                       const GOptionEntry *entries,
                       int *argc,
                       char ***argv,
                       GError **error);

/* Sets a usage error unless @condition holds. */
gboolean ql_lab_require (gboolean condition, const char *message, GError **error);

/* With its book switched off. */
QlEngine *ql_lab_create_engine (QlRegistry *registry, const char *id, GError **error);

/* The network or linear weights at @path, or with NULL, the built-in network of @rule. */
QlNetwork *ql_lab_load_network (const char *path, QlRule rule, GError **error);

/* Fails before hours of work are spent on a file that cannot be written, or that holds games. */
gboolean ql_lab_check_output (const char *path, GError **error);

/* Takes @bytes, and writes them atomically. */
gboolean ql_lab_save (GBytes *bytes, const char *path, GError **error);

/* The empty board for the flags --rule, which may be NULL, and --size. */
QlPosition *ql_lab_empty_board (const char *rule, int size, GError **error);
