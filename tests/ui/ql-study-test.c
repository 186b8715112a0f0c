/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-study-test.h"

#include "ui/ql-compat.h"
#include "ui/study/ql-study-page.h"

/* The linker puts this in place of the file chooser. */
void choose_files (GtkWidget *widget,
                   const QlFileRequest *request,
                   GAsyncReadyCallback callback,
                   gpointer user_data) __asm__("__wrap_ql_compat_choose_files_async");

void
choose_files (GtkWidget *widget,
              const QlFileRequest *request,
              GAsyncReadyCallback callback,
              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, callback, user_data);
  g_autoptr (GFile) elsewhere =
      g_file_new_build_filename (g_get_user_data_dir (), "elsewhere", NULL);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  g_file_make_directory (elsewhere, NULL, NULL);
  g_ptr_array_add (files, g_file_get_child (request->folder != NULL ? request->folder : elsewhere,
                                            request->name != NULL ? request->name : "<cup>.sgf"));
  g_task_return_pointer (task, files, (GDestroyNotify) g_ptr_array_unref);
}

gboolean
ql_ui_file_holds (const char *name, const char *part)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL;
}

QlStudy *
ql_ui_get_study (QlUi *ui)
{
  return ql_study_document_get_study (ql_workspace_get_study_document (ui->workspace));
}

void
ql_ui_await_study (QlUi *ui)
{
  ql_ui_await (ql_ui_find_type (ui->window, QL_TYPE_STUDY_PAGE) != NULL);
  ql_ui_settle (ui);
  ui->board = ql_ui_find (ui->window, "board");
}

void
ql_ui_open_file (QlUi *ui, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  if (text != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  ql_window_open_files (QL_WINDOW (ui->window), &file, 1);
}

void
ql_ui_await_label (QlUi *ui, const char *text)
{
  ql_ui_await (ql_ui_find_label (ui->window, text) != NULL);
  ql_ui_settle (ui);
}

void
ql_ui_restart_in_study (QlUi *ui)
{
  ql_ui_close (ui);
  ql_ui_open (ui);
  ql_workspace_flush (ui->workspace);
  ql_ui_press (ui, "alt+4");
  ql_ui_await_study (ui);
}
