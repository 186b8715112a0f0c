/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RenLib's .pos: a byte for the number of moves, and one for each move. */

#pragma once

#include "records/tree/ql-format.h"

gboolean ql_pos_recognize (const guchar *bytes, gsize length);
QlBinaryReader ql_pos_read;
