/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <sys/resource.h>

#include "cli/ql-commands.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "model/checks/ql-bench.h"

#define PRUNING_ONLY "alphabeta,ordering=false,hashing=false"

typedef struct
{
  const char *table; /* its member in the JSON */
  const char *name;
  const char *label;
  const char *player;
} Row;

/* Each technique adds to those above it. At depth 6 the first two would take hours and minutes. */
static const Row rows[] = {
  { "depth_4", "minimax", N_ ("Minimax"), "minimax,depth=4" },
  { "depth_4", "pruning", N_ ("+ pruning"), PRUNING_ONLY ",incremental=false,depth=4" },
  { "depth_4", "ordering", N_ ("+ move ordering"),
    "alphabeta,incremental=false,hashing=false,depth=4" },
  { "depth_4", "incremental", N_ ("+ incremental evaluation"), "alphabeta,hashing=false,depth=4" },
  { "depth_4", "hashing", N_ ("+ hashing"), "alphabeta,depth=4" },
  { "depth_4", "pvs", "PVS", "pvs,depth=4" },

  { "depth_6", "ordering", N_ ("Pruning and move ordering"),
    "alphabeta,incremental=false,hashing=false,depth=6" },
  { "depth_6", "incremental", N_ ("+ incremental evaluation"), "alphabeta,hashing=false,depth=6" },
  { "depth_6", "hashing", N_ ("+ hashing"), "alphabeta,depth=6" },
  { "depth_6", "pvs", "PVS", "pvs,depth=6" },

  /* Without ordering nearly every node is a leaf, so a node's time is an evaluation's. */
  { "evaluation", "rescan", N_ ("Whole board"), PRUNING_ONLY ",incremental=false,depth=4" },
  { "evaluation", "incremental", N_ ("Incremental"), PRUNING_ONLY ",depth=4" },

  { "pvs_depths", "4", "4", "pvs,depth=4" },
  { "pvs_depths", "6", "6", "pvs,depth=6" },
  { "pvs_depths", "8", "8", "pvs,depth=8" },
  { "pvs_depths", "10", "10", "pvs,depth=10" },
  { "pvs_depths", "12", "12", "pvs,depth=12" },

  { "pvs_threads", "1", "1", "pvs,time-ms=500,threads=1" },
  { "pvs_threads", "2", "2", "pvs,time-ms=500,threads=2" },
  { "pvs_threads", "linear", N_ ("1, without the network"), "pvs,time-ms=500,network=false" },
};

static const struct
{
  const char *name;
  const char *title;
} tables[] = {
  { "depth_4", N_ ("Techniques at depth 4") }, { "depth_6", N_ ("Techniques at depth 6") },
  { "evaluation", N_ ("Evaluation") },         { "pvs_depths", N_ ("PVS by depth") },
  { "pvs_threads", N_ ("PVS by threads") },
};

static void
print_columns (const char *label,
               const char *nodes,
               const char *total,
               const char *slowest,
               const char *per_node,
               const char *speed)
{
  g_autofree char *line =
      g_strdup_printf ("%12s %10s %10s %9s %10s", nodes, total, slowest, per_node, speed);

  /* The label comes last, where its width in any script upsets no column. */
  ql_print ("%s  %s", line, label);
}

static void
report_row (const Row *row, const QlBenchResult *result, JsonBuilder *json)
{
  const double ns_per_node = result->time_ms * 1e6 / MAX (result->nodes, 1);
  const gint64 speed = 1e9 / ns_per_node;

  if (json == NULL)
    {
      g_autofree char *nodes = g_strdup_printf ("%" G_GINT64_FORMAT, result->nodes);
      g_autofree char *total = g_strdup_printf ("%.1f", result->time_ms);
      g_autofree char *slowest = g_strdup_printf ("%.1f", result->slowest_ms);
      g_autofree char *per_node = g_strdup_printf ("%.0f", ns_per_node);
      g_autofree char *per_second = g_strdup_printf ("%" G_GINT64_FORMAT, speed);

      print_columns (_ (row->label), nodes, total, slowest, per_node, per_second);
      return;
    }

  json_builder_begin_object (json);
  ql_json_add_text (json, "name", row->name);
  ql_json_add_text (json, "player", row->player);
  ql_json_add_int (json, "nodes", result->nodes);
  json_builder_add_double_value (json_builder_set_member_name (json, "time_ms"), result->time_ms);
  json_builder_add_double_value (json_builder_set_member_name (json, "slowest_ms"),
                                 result->slowest_ms);
  ql_json_add_int (json, "nodes_per_second", speed);
  json_builder_end_object (json);
}

static gboolean
run_table (QlRoster *roster, const char *name, const char *title, JsonBuilder *json, GError **error)
{
  if (json != NULL)
    {
      ql_printerr ("%s…", title);
      json_builder_begin_array (json_builder_set_member_name (json, name));
    }
  else
    {
      ql_print ("%s", title);
      print_columns ("", "nodes", "ms", "max ms", "ns/node", "nodes/s");
    }

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (g_str_equal (rows[i].table, name))
      {
        QlBenchResult result;

        if (!ql_bench_measure (roster, rows[i].player, QL_RULE_FREESTYLE, &result, error))
          return FALSE;
        report_row (&rows[i], &result, json);
      }

  if (json != NULL)
    json_builder_end_array (json);
  else
    ql_print ("%s", "");
  return TRUE;
}

static gboolean
run_tables (QlRoster *roster, JsonBuilder *json, GError **error)
{
  g_autofree char *memory = NULL;
  struct rusage usage;

  ql_printerr ("%s", _ ("Each row searches six positions. Minimax alone takes most of a minute."));
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    if (!run_table (roster, tables[i].name, _ (tables[i].title), json, error))
      return FALSE;

  getrusage (RUSAGE_SELF, &usage);
  memory = g_format_size (usage.ru_maxrss * 1024);
  if (json != NULL)
    ql_json_add_int (json, "peak_memory_bytes", usage.ru_maxrss * 1024);
  else
    ql_print (_ ("Peak memory: %s"), memory);
  return TRUE;
}

gboolean
ql_command_bench (GStrv args, GError **error)
{
  gboolean only_signature = FALSE;
  const GOptionEntry own_flags[] = {
    { "signature", 0, 0, G_OPTION_ARG_NONE, &only_signature,
      N_ ("Give only the signature, which takes a second"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    .summary =
        N_ ("Measure what each search technique saves, and count the nodes of fixed searches."),
    .own_flags = own_flags,
  };
  g_autoptr (JsonBuilder) json = NULL;
  g_autoptr (QlRoster) roster = NULL;
  g_auto (QlFlags) flags = { 0 };
  g_autofree char *number = NULL;
  gint64 signature;

  if (!ql_flags_parse (&flags, &usage, args, error))
    return FALSE;
  roster = ql_flags_create_roster ();
  if (flags.json)
    json = json_builder_begin_object (json_builder_new ());
  if (!ql_bench_sign (roster, &signature, error) ||
      (!only_signature && !run_tables (roster, json, error)))
    return FALSE;

  number = g_strdup_printf ("%" G_GINT64_FORMAT, signature);
  if (json == NULL)
    ql_print (_ ("Signature: %s"), number);
  else
    {
      ql_json_add_int (json, "signature", signature);
      ql_print_json (json_builder_end_object (json));
    }
  return TRUE;
}
