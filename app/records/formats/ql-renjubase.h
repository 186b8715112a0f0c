/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RenjuBase's .bdt: a line such as `Cup=[Ann,Bob,+,8899AA,,,]` for each game. */

#pragma once

#include "records/tree/ql-format.h"

gboolean ql_renjubase_recognize (const char *text);
QlTextReader ql_renjubase_read;
