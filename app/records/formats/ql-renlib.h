/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RenLib's .lib: a binary tree of variations on 15 × 15, with comments and labels. */

#pragma once

#include "records/tree/ql-format.h"

gboolean ql_renlib_recognize (const guchar *bytes, gsize length);
QlBinaryReader ql_renlib_read;
