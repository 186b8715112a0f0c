/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-environment.h"
#include "ui/ql-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (QlApplication) application = NULL;

  ql_environment_init ();
  application = ql_application_new ();
  return ql_application_run (application, argc, argv);
}
