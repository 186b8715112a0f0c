/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A fresh engine for each test. */

#pragma once

#include "ql-test.h"

typedef struct
{
  QlRegistry *registry;
  QlEngine *engine;
} Fixture;

static inline void
set_up (Fixture *f, gconstpointer id)
{
  f->registry = ql_test_registry (FALSE);
  f->engine = ql_test_engine (f->registry, id != NULL ? id : "pvs");
}

static inline void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->engine);
  g_object_unref (f->registry);
}

static inline void
add_engine_test (const char *id, const char *name, void (*test) (Fixture *f, gconstpointer id))
{
  g_autofree char *path = g_strdup_printf ("/%s/%s", id, name);

  g_test_add (path, Fixture, id, set_up, test, tear_down);
}
