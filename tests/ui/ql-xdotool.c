/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-xdotool.h"

void
ql_xdotool (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *command = NULL;
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  va_list values;
  int status;

  va_start (values, format);
  arguments = g_strdup_vprintf (format, values);
  va_end (values);
  command = g_strconcat ("xdotool ", arguments, NULL);
  if (g_spawn_command_line_sync (command, &output, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
}
