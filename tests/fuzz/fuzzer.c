/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libFuzzer's entry points, for the target that QUINLINE_FUZZ_TARGET names. */

#include "config.h"

#include "ql-fuzz.h"

int LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length);

static const QlFuzzTarget *
find_target (void)
{
  for (const QlFuzzTarget *target = ql_fuzz_targets; target->name != NULL; target++)
    if (g_strcmp0 (target->name, g_getenv ("QUINLINE_FUZZ_TARGET")) == 0)
      return target;
  g_error ("Set QUINLINE_FUZZ_TARGET to the name of a folder in tests/fuzz/corpus");
}

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  static const QlFuzzTarget *target;

  if (target == NULL)
    {
      g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
      target = find_target ();
    }
  target->run ((const char *) bytes, length);
  return 0;
}
