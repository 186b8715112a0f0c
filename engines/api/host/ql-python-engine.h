/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/host/ql-python-process.h"

/* An engine that hands its searches to a process of its own, which it starts at the first search,
 * and again after a failure. Its properties mirror @options, which is QL_WIRE_OPTIONS, or NULL if
 * they are not known yet. It takes @process, which may be NULL. */
QlEngine *ql_python_engine_new (const char *folder,
                                const char *module,
                                GVariant *options,
                                QlPythonProcess *process);

/* Gives a Python engine options as the settings keep them, a{ss}, whether or not it has properties
 * for them yet. It does nothing to another engine. */
void ql_python_engine_preset (QlEngine *engine, GVariant *options);
