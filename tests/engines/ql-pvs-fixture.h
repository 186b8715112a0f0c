/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A fresh pvs for each test. */

#pragma once

#include "ql-test.h"

typedef struct
{
  QlRegistry *registry;
  QlEngine *engine;
} Fixture;

static inline void
set_up (Fixture *f, gconstpointer data)
{
  f->registry = ql_test_registry (FALSE);
  f->engine = ql_test_engine (f->registry, "pvs");
}

static inline void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->engine);
  g_object_unref (f->registry);
}
