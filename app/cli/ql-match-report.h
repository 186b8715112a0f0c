/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What `match` prints. */

#pragma once

#include "model/match/ql-match.h"

/* Redraws the bar, where standard error is a terminal. Erase it before printing anything else. */
void ql_match_report_progress (QlMatch *match, gint64 elapsed_us);
void ql_match_report_erase_progress (void);

void ql_match_report_fault (QlMatch *match, const QlMatchFault *fault);
void ql_match_report_for_person (QlMatch *match);
void ql_match_report_json (QlMatch *match, gboolean interrupted);
