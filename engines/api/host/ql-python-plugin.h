/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

/* A plugin in Python. Loading it is a trial run, which shows whether it works and what its options
 * are. Use it from one thread. */
typedef struct _QlPythonPlugin QlPythonPlugin;

QlPythonPlugin *ql_python_plugin_new (const char *folder, const char *module);
void ql_python_plugin_unref (QlPythonPlugin *self);

/* Starts the trial, unless that has been done. It fails once the trial has. Unless it @waits, the
 * trial runs on a thread, and the plugin passes for good meanwhile. */
gboolean ql_python_plugin_load (QlPythonPlugin *self, gboolean waits, GError **error);
gboolean ql_python_plugin_is_loading (QlPythonPlugin *self);

/* It does not block. An engine that is made during the trial has no properties. */
QlEngine *ql_python_plugin_create (QlPythonPlugin *self);
