/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-forget-dialog.h"

struct _QlForgetDialog
{
  QlAlertBase parent_instance;
};

G_DEFINE_FINAL_TYPE (QlForgetDialog, ql_forget_dialog, QL_TYPE_ALERT_BASE)

static void
ql_forget_dialog_class_init (QlForgetDialogClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/org/quinline/Quinline/coach/ql-forget-dialog.ui");
}

static void
ql_forget_dialog_init (QlForgetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
