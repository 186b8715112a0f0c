/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/learned/ql-built-in.h"

#include "kit/ql-kit-resources.h"

typedef gpointer (*DecodeFunc) (GBytes *bytes, GError **error);

typedef struct
{
  gsize once;
  gpointer data;
  GError *error;
} CacheSlot;

static gconstpointer
load (CacheSlot slots[QL_N_RULES], QlRule rule, const char *kind, DecodeFunc decode, GError **error)
{
  CacheSlot *slot = &slots[rule];

  if (g_once_init_enter (&slot->once))
    {
      g_autofree char *path =
          g_strdup_printf ("/org/quinline/kit/%s.%s", ql_rule_to_string (rule), kind);
      g_autoptr (GBytes) bytes =
          g_resource_lookup_data (ql_kit_get_resource (), path, 0, &slot->error);

      slot->data = bytes != NULL ? decode (bytes, &slot->error) : NULL;
      g_prefix_error (&slot->error, "%s: ", path);
      g_once_init_leave (&slot->once, TRUE);
    }
  if (slot->error != NULL)
    g_propagate_error (error, g_error_copy (slot->error));
  return slot->data;
}

static QlRule
get_data_rule (QlRule rule)
{
  return rule == QL_RULE_CARO         ? QL_RULE_FREESTYLE
         : rule == QL_RULE_CARO_EXACT ? QL_RULE_STANDARD
                                      : rule;
}

const QlWeights *
ql_built_in_weights (QlRule rule, GError **error)
{
  static CacheSlot slots[QL_N_RULES];

  return load (slots, get_data_rule (rule), "weights", (DecodeFunc) ql_weights_decode, error);
}

const QlNetwork *
ql_built_in_network (QlRule rule, GError **error)
{
  static CacheSlot slots[QL_N_RULES];

  return load (slots, get_data_rule (rule), "network", (DecodeFunc) ql_network_decode, error);
}

const QlOpeningBook *
ql_built_in_book (QlRule rule)
{
  static CacheSlot slots[QL_N_RULES];

  return load (slots, rule, "book", (DecodeFunc) ql_opening_book_decode, NULL);
}
