/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-engine.h"
#include "ql-peas-compat.h"

/**
 * ql_plugin_register:
 * @module: the module that libpeas is loading
 * @engine_type: the type that implements #QlEngine
 *
 * Registers a plugin's engine. Use it through QL_DEFINE_PLUGIN().
 */
void
ql_plugin_register (struct _PeasObjectModule *module, GType engine_type)
{
  /* Otherwise the plugin provides nothing, which the host reports. */
  if (g_type_is_a (engine_type, QL_TYPE_ENGINE))
    peas_object_module_register_extension_type (module, QL_TYPE_ENGINE, engine_type);
}
