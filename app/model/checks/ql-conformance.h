/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks that every engine has to pass, whoever wrote it. */

#pragma once

#include "model/checks/ql-conformance-run.h"

typedef gboolean (*QlCheckFunc) (const QlCandidate *candidate, GError **error);

typedef struct
{
  const char *id;
  const char *description; /* to be translated */
  QlCheckFunc run;
  gboolean is_for_plugins_only; /* the Gomocup protocol has no way to ask it of a program */
} QlConformanceCheck;

const QlConformanceCheck *ql_conformance_list_checks (gsize *n_checks);
