/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Waits for the answer to a question that a command has put to an analyzer. */

#pragma once

#include "model/analysis/ql-analyzer.h"

/* The question's callback. @slot is a GAsyncResult **, which gets a reference. */
void ql_answer_keep (GObject *analyzer, GAsyncResult *answer, gpointer slot);

/* Returns once *@slot is set. Meanwhile Ctrl-C stops the search, which gives its best so far. */
void ql_answer_await (QlAnalyzer *analyzer, GAsyncResult **slot);
