/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RenLib's .lib: a binary tree of variations on 15 × 15, with comments and labels. */

#pragma once

#include "records/tree/ql-format.h"

#define QL_RENLIB_MAGIC "\xffRenLib\xff"
#define QL_RENLIB_SIZE 15

/* The second byte of a node. */
typedef enum
{
  QL_RENLIB_EXTENDED = 0x01,
  QL_RENLIB_NO_MOVE = 0x02,
  QL_RENLIB_COMMENT = 0x08,
  QL_RENLIB_MARKED = 0x10,
  QL_RENLIB_OLD_COMMENT = 0x20,
  QL_RENLIB_LEAF = 0x40,
  QL_RENLIB_SIBLING = 0x80,
  QL_RENLIB_LABEL = 0x100, /* the lowest bit of the extension */
} QlRenlibFlags;

gboolean ql_renlib_recognize (const guchar *bytes, gsize length);
QlBinaryReader ql_renlib_read;
