/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-fuzz.h"

const QlFuzzTarget ql_fuzz_targets[] = {
  { "any", ql_fuzz_any },
  { "collection", ql_fuzz_collection },
  { "link", ql_fuzz_link },
  { "move-list", ql_fuzz_move_list },
  { "move-table", ql_fuzz_move_table },
  { "openings", ql_fuzz_openings },
  { "pbrain", ql_fuzz_pbrain },
  { "playok", ql_fuzz_playok },
  { "pos", ql_fuzz_pos },
  { "psq", ql_fuzz_psq },
  { "rapfi", ql_fuzz_rapfi },
  { "rec", ql_fuzz_rec },
  { "renjubase", ql_fuzz_renjubase },
  { "renjunet", ql_fuzz_renjunet },
  { "renlib", ql_fuzz_renlib },
  { "replies", ql_fuzz_replies },
  { "sav", ql_fuzz_sav },
  { "sgf", ql_fuzz_sgf },
  { NULL },
};
