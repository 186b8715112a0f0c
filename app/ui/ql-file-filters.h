/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists of GtkFileFilter, for a file chooser. */

#pragma once

#include <gtk/gtk.h>

#include "records/files/ql-export.h"

GListModel *ql_file_filters_new_for_reading (void);
GListModel *ql_file_filters_new_for_writing (QlExportFormat format);
