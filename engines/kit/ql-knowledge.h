/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the strong engines have learnt, and the options that choose among it: linear weights or a
 * network, built in or from a file, and the book. */

#pragma once

#include "ql-evaluator.h"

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
} QlKnowledge;

/* The property ids from 1 that are taken; a plugin's own come after them. */
#define QL_N_KNOWLEDGE_OPTIONS 3

void ql_knowledge_install_options (GObjectClass *klass);
void ql_knowledge_get_option (const QlKnowledge *self, guint id, GValue *value);
void ql_knowledge_set_option (QlKnowledge *self, guint id, const GValue *value);
void ql_knowledge_clear (QlKnowledge *self);

/* What to judge positions by, until an option changes. In place of damaged data that is the
 * built-in linear evaluation, with a warning. A file that cannot be read at all is an error. */
gboolean ql_knowledge_judge (QlKnowledge *self,
                             QlRule rule,
                             gboolean may_use_network,
                             QlJudgement *judgement,
                             GError **error);

/* The book's answer, if it is switched on and has one. */
QlResult *
ql_knowledge_recall (const QlKnowledge *self, const QlPosition *position, const QlLimits *limits);

/* Puts a warning that is due on @result, and returns that. */
QlResult *ql_knowledge_warn (QlKnowledge *self, QlResult *result);

/* Implements QlBook with the built-in books. */
void ql_knowledge_book_init (QlBookInterface *iface);
