/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the subcommands of `db` share. */

#pragma once

#include "cli/ql-commands.h"
#include "model/explorer/ql-database.h"

/* The user's database, whose notices go to standard error. */
QlDatabase *ql_db_open (void);

QlCommandFunc ql_command_db_analyse;
QlCommandFunc ql_command_db_explore;
QlCommandFunc ql_command_db_import;
QlCommandFunc ql_command_db_list;
QlCommandFunc ql_command_db_rebuild;
QlCommandFunc ql_command_db_remove;
