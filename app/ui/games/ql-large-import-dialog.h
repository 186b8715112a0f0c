/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ql-dialog.h"

#define QL_TYPE_LARGE_IMPORT_DIALOG (ql_large_import_dialog_get_type ())

/* Asks where the games of large files should go. Its responses are "cancel", "library" and
 * "reference". */
G_DECLARE_FINAL_TYPE (
    QlLargeImportDialog, ql_large_import_dialog, QL, LARGE_IMPORT_DIALOG, QlAlertBase)
