/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A database of Rapfi or Yixin as trees of moves, one for each rule and board. */

#pragma once

#include "records/tree/ql-format.h"

QlBinaryReader ql_rapfi_tree_read;
