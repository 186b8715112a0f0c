/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is fuzzed. A target takes any bytes, and aborts where a promise is broken. */

#pragma once

#include <glib.h>

typedef void QlFuzzFunc (const char *bytes, gsize length);

typedef struct
{
  const char *name; /* also that of its folder in corpus/ */
  QlFuzzFunc *run;
} QlFuzzTarget;

/* Ends with an empty one. */
extern const QlFuzzTarget ql_fuzz_targets[];

QlFuzzFunc ql_fuzz_any;
QlFuzzFunc ql_fuzz_collection;
QlFuzzFunc ql_fuzz_link;
QlFuzzFunc ql_fuzz_move_list;
QlFuzzFunc ql_fuzz_move_table;
QlFuzzFunc ql_fuzz_openings;
QlFuzzFunc ql_fuzz_pbrain;
QlFuzzFunc ql_fuzz_playok;
QlFuzzFunc ql_fuzz_pos;
QlFuzzFunc ql_fuzz_psq;
QlFuzzFunc ql_fuzz_rapfi;
QlFuzzFunc ql_fuzz_rec;
QlFuzzFunc ql_fuzz_renjubase;
QlFuzzFunc ql_fuzz_renjunet;
QlFuzzFunc ql_fuzz_renlib;
QlFuzzFunc ql_fuzz_replies;
QlFuzzFunc ql_fuzz_sav;
QlFuzzFunc ql_fuzz_sgf;
