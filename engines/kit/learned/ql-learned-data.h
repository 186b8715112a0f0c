/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The learned data that pvs and mcts play by, and the engine options that select it: linear
 * weights or a network, either built in or from a file, and the opening book. */

#pragma once

#include "kit/evaluation/ql-evaluator.h"

/* All zero until the options are set. */
typedef struct
{
  char *path; /* empty for what is built in */
  gboolean use_network;
  gboolean use_book;

  gboolean path_was_read;
  QlNetwork *loaded; /* NULL if the file is damaged */
  gboolean has_warned;
  char *warning; /* for the next result */
} QlLearnedData;

/* The property ids from 1 that are taken; a plugin's own come after them. */
#define QL_N_LEARNED_DATA_OPTIONS 3

void ql_learned_data_install_options (GObjectClass *klass);
void ql_learned_data_get_option (const QlLearnedData *self, guint id, GValue *value);
void ql_learned_data_set_option (QlLearnedData *self, guint id, const GValue *value);
void ql_learned_data_clear (QlLearnedData *self);

/* Sets the weights to evaluate with, which stay valid until an option changes. If the data is
 * damaged, these are the built-in linear weights and the next result carries a warning. A file
 * that cannot be read at all is an error. */
gboolean ql_learned_data_get_weights (QlLearnedData *self,
                                      QlRule rule,
                                      gboolean may_use_network,
                                      QlEvaluatorWeights *evaluation,
                                      GError **error);

/* The book's answer, if it is switched on and has one. */
QlResult *ql_learned_data_probe_book (const QlLearnedData *self,
                                      const QlPosition *position,
                                      const QlLimits *limits);

/* Attaches the pending warning, if there is one, to @result. Returns @result. */
QlResult *ql_learned_data_attach_warning (QlLearnedData *self, QlResult *result);

/* Implements QlBook with the built-in books. */
void ql_learned_data_book_init (QlBookInterface *iface);
