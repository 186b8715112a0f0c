/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/roster/ql-roster.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_PROGRAM_DIALOG (ql_program_dialog_get_type ())

/* Tests a program with one move, and shows all that it and Quinline say to each other. */
G_DECLARE_FINAL_TYPE (QlProgramDialog, ql_program_dialog, QL, PROGRAM_DIALOG, QlDialog)

/* For a program that has been added. */
GtkWidget *ql_program_dialog_new (QlRoster *roster, const char *id);

/* Tests the program in a file or a folder at once, and adds it if it passes. */
GtkWidget *ql_program_dialog_new_for_file (QlRoster *roster, GFile *file);
