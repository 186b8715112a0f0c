/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A spreadsheet of moves, whose header says what each column holds: "Move,Black,White,Note". */

#pragma once

#include "records/tree/ql-format.h"

gboolean ql_move_table_recognize (const char *text);
QlTextReader ql_move_table_read;
