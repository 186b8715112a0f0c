/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

#include "ui/ql-dialog.h"

#define QL_TYPE_PICKER_DIALOG (ql_picker_dialog_get_type ())

/* The base of a dialog that searches a list, in which each row has a small board. Choosing a row
 * closes it. */
G_DECLARE_DERIVABLE_TYPE (QlPickerDialog, ql_picker_dialog, QL, PICKER_DIALOG, QlDialog)

/* The dialog takes all three. The position may be NULL. */
typedef struct
{
  QlPosition *position;
  char *title;
  char *subtitle;
} QlPickerRow;

struct _QlPickerDialogClass
{
  QlDialogClass parent_class;

  /* Calls ql_picker_dialog_show_rows(), now or later. The list is empty until then. */
  void (*search) (QlPickerDialog *self, const char *text);
  QlPickerRow (*describe) (QlPickerDialog *self, guint row);
  void (*choose) (QlPickerDialog *self, guint row);
};

/* Each takes any QlPickerDialog as @dialog. The first sets the texts, and searches for @text. */
void
ql_picker_dialog_start (gpointer dialog, const char *title, const char *prompt, const char *text);
void ql_picker_dialog_set_subtitle (gpointer dialog, const char *subtitle);

/* @if_empty is shown if there are none, unless a search is the reason. */
void ql_picker_dialog_show_rows (gpointer dialog, guint n_rows, const char *if_empty);
