/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks that every engine has to pass, whoever wrote it. */

#pragma once

#include "ql-registry.h"

typedef struct
{
  QlEngineInfo *info;
  int slack_ms; /* added to every time limit, for a machine that is busy or slow */
} QlCandidate;

typedef struct
{
  const char *id;
  const char *description; /* to be translated */
  gboolean (*run) (const QlCandidate *candidate, GError **error);
} QlConformanceCheck;

const QlConformanceCheck *ql_conformance_list_checks (gsize *n_checks);
