/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Yixin-Board's .sav: the height, the width, the number of moves, and "row column" for each. */

#pragma once

#include "records/tree/ql-format.h"

gboolean ql_sav_recognize (const char *text);
QlTextReader ql_sav_read;
