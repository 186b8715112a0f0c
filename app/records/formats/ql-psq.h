/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Piskvork's two formats, which Gomocup publishes its games in: .psq, and the older .rec. */

#pragma once

#include "records/tree/ql-format.h"

gboolean ql_psq_recognize (const char *text);
QlTextReader ql_psq_read;

gboolean ql_rec_recognize (const char *text);
QlTextReader ql_rec_read;

/* The line up to @end. */
char *ql_psq_write (const QlRecord *record, QlNode end, GError **error);
