/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-fuzz.h"

const QlFuzzTarget ql_fuzz_targets[] = {
  { "any", ql_fuzz_any },
  { "move-list", ql_fuzz_move_list },
  { "openings", ql_fuzz_openings },
  { "pbrain", ql_fuzz_pbrain },
  { "playok", ql_fuzz_playok },
  { "pos", ql_fuzz_pos },
  { "psq", ql_fuzz_psq },
  { "rec", ql_fuzz_rec },
  { "renlib", ql_fuzz_renlib },
  { "replies", ql_fuzz_replies },
  { "sav", ql_fuzz_sav },
  { "sgf", ql_fuzz_sgf },
  { NULL },
};
