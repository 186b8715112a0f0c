/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks that every engine has to pass, whoever wrote it. */

#pragma once

#include "model/checks/ql-conformance-run.h"

typedef struct
{
  const char *id;
  const char *description; /* to be translated */
  gboolean (*run) (const QlCandidate *candidate, GError **error);
} QlConformanceCheck;

const QlConformanceCheck *ql_conformance_list_checks (gsize *n_checks);
