/* SPDX-License-Identifier: GPL-3.0-or-later */

/* PlayOK's text: lines such as [Black "name"], then numbered pairs of moves and a score. */

#pragma once

#include "records/tree/ql-format.h"

gboolean ql_playok_recognize (const char *text);
QlTextReader ql_playok_read;
