/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define QL_TYPE_APPLICATION (ql_application_get_type ())

/* Owns the workspace, and has one window on it. */
G_DECLARE_FINAL_TYPE (QlApplication, ql_application, QL, APPLICATION, AdwApplication)

QlApplication *ql_application_new (void);

/* Returns the program's exit status. */
int ql_application_run (QlApplication *self, int argc, char **argv);
