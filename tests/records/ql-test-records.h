/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-test.h"
#include "records/files/ql-records.h"

/* The first game in @text, which must be readable. */
QlRecord *ql_test_record (const char *text);

/* The same for bytes that are not text. */
QlRecord *ql_test_record_of_bytes (const char *bytes, gsize length);

/* The main line, as "h8 i9". */
char *ql_test_main_line (const QlRecord *record);

char *ql_test_read_fixture (const char *name);

/* Asserts the record's SGF, without its line ends and what every file starts with. */
void ql_assert_sgf (const QlRecord *record, const char *sgf);

void ql_assert_main_line (const QlRecord *record, const char *moves);

/* Asserts that @text is refused with a message that holds @cause. */
void ql_assert_unreadable (const char *text, const char *cause);

void ql_assert_contains (const char *text, const char *part);
