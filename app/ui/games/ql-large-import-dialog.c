/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ql-large-import-dialog.h"

struct _QlLargeImportDialog
{
  QlAlertBase parent_instance;
};

G_DEFINE_FINAL_TYPE (QlLargeImportDialog, ql_large_import_dialog, QL_TYPE_ALERT_BASE)

static void
ql_large_import_dialog_class_init (QlLargeImportDialogClass *klass)
{
  gtk_widget_class_set_template_from_resource (
      GTK_WIDGET_CLASS (klass), "/org/quinline/Quinline/games/ql-large-import-dialog.ui");
}

static void
ql_large_import_dialog_init (QlLargeImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
