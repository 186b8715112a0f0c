/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/host/ql-python-wire.h"

/* The process in which one instance of a Python engine lives. Within the host, a stuck plugin could
 * not be stopped, and would keep Python's lock from every other thread.
 *
 * One thread at a time may use it. Its functions block, and give up a few seconds after their
 * @cancellable, which may be NULL, is cancelled. After a failure it is good only for freeing. */
typedef struct _QlPythonProcess QlPythonProcess;

/* Fails with QL_ERROR_UNAVAILABLE if Quinline was built without Python. */
gboolean ql_python_is_installed (GError **error);

/* Imports @module from @folder, and makes its engine. */
QlPythonProcess *ql_python_process_start (const char *folder,
                                          const char *module,
                                          GCancellable *cancellable,
                                          GError **error);
void ql_python_process_free (QlPythonProcess *self);

/* (transfer none): QL_WIRE_OPTIONS */
GVariant *ql_python_process_get_options (const QlPythonProcess *self);

QlResult *ql_python_process_search (QlPythonProcess *self,
                                    const QlWireSearch *search,
                                    QlProgressFunc progress,
                                    gpointer progress_data,
                                    GCancellable *cancellable,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPythonProcess, ql_python_process_free)
