/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/ql-commands.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "records/files/ql-losses.h"
#include "records/files/ql-save.h"
#include "records/text/ql-isolate.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

typedef struct
{
  QlFlags flags;
  char *format;
  gboolean force;
  char *number_from; /* these three as typed, or NULL */
  char *until;
  char *caption;
  QlExport export;
  const char *out;
} Conversion;

static void
conversion_clear (Conversion *conversion)
{
  ql_flags_clear (&conversion->flags);
  g_free (conversion->format);
  g_free (conversion->number_from);
  g_free (conversion->until);
  g_free (conversion->caption);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Conversion, conversion_clear)

static gboolean
is_to_output (const Conversion *conversion)
{
  return strcmp (conversion->out, "-") == 0;
}

static gboolean
parse (Conversion *conversion, GStrv args, GError **error)
{
  QlPictureStyle *style = &conversion->export.picture;
  const GOptionEntry own_flags[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &conversion->format,
      N_ ("The format (default: by the name of OUT)"), "sgf|psq|txt|lib|svg|png" },
    { "force", 0, 0, G_OPTION_ARG_NONE, &conversion->force, N_ ("Replace OUT if it exists") },
    { "no-numbers", 0, 0, G_OPTION_ARG_NONE, &style->hides_numbers,
      N_ ("Leave the move numbers out of a picture") },
    { "number-from", 0, 0, G_OPTION_ARG_FILENAME, &conversion->number_from,
      N_ ("Number only move N and those after it"), "N" },
    { "renumber", 0, 0, G_OPTION_ARG_NONE, &style->renumbers, N_ ("Show that move as 1") },
    { "until", 0, 0, G_OPTION_ARG_FILENAME, &conversion->until,
      N_ ("Draw the position after move N"), "N" },
    { "crop", 0, 0, G_OPTION_ARG_NONE, &style->is_cropped,
      N_ ("Draw only the part of the board that is in use") },
    { "black-and-white", 0, 0, G_OPTION_ARG_NONE, &style->is_monochrome,
      N_ ("Draw without colour, for print") },
    { "caption", 0, 0, G_OPTION_ARG_FILENAME, &conversion->caption,
      N_ ("Put this below a picture, in place of the players and the result"), N_ ("TEXT") },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    N_ ("IN OUT"),
    N_ ("Write a game file in another format, or as a picture. “-” is standard input or output."),
    1,
    2,
    QL_FLAGS_POSITION | QL_FLAGS_BOARD,
    own_flags,
  };
  QlFlags *flags = &conversion->flags;

  if (!ql_flags_parse (flags, &usage, args, error))
    return FALSE;
  if (flags->n_operands != (flags->moves != NULL ? 1 : 2))
    return ql_flags_refuse (error, _ ("Give either IN and OUT, or --moves and OUT"));

  /* What is left is the position's FILE. */
  conversion->out = flags->operands[--flags->n_operands];
  if (is_to_output (conversion) && (conversion->format == NULL || flags->json))
    return ql_flags_refuse (error, _ ("Standard output needs --format, and cannot take --json"));
  return ql_export_find_format (conversion->format != NULL ? conversion->format : conversion->out,
                                &conversion->export.format, error);
}

/* Every game of the file, unless the flags choose one. */
static GPtrArray *
read_games (const Conversion *conversion, GError **error)
{
  const char *in = conversion->flags.operands[0];
  g_autoptr (GPtrArray) records = NULL;

  if (conversion->flags.moves != NULL || conversion->flags.game != NULL)
    {
      g_autoptr (QlPosition) last = NULL;
      QlRecord *record = ql_flags_read_record (&conversion->flags, &last, error);

      if (record == NULL)
        return NULL;
      records = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_record_free);
      g_ptr_array_add (records, record);
      return g_steal_pointer (&records);
    }

  records = ql_flags_load_file (&conversion->flags, in, error);
  for (guint i = 0; records != NULL && i < records->len; i++)
    if (ql_line_find_fault (records->pdata[i], error) != QL_NODE_NONE)
      {
        g_autofree char *name = ql_isolate_text (in);

        if (records->len > 1)
          g_prefix_error (error, _ ("Game %u: "), i + 1);
        g_prefix_error (error, "%s: ", name);
        return NULL;
      }
  return g_steal_pointer (&records);
}

/* Reads the flags that only a picture takes. @record is the game that it shows. */
static gboolean
plan_picture (Conversion *conversion, const QlRecord *record, GError **error)
{
  QlExport *export = &conversion->export;
  QlPictureStyle *style = &export->picture;
  g_autoptr (GArray) moves = ql_line_list_moves (record);
  int n_moves = (int) moves->len;

  if (export->format != QL_EXPORT_SVG && export->format != QL_EXPORT_PNG &&
      (conversion->number_from != NULL || conversion->until != NULL ||
       conversion->caption != NULL || style->renumbers || style->is_cropped ||
       style->is_monochrome))
    return ql_flags_refuse (error, _ ("The flags for a picture need .svg or .png"));
  if (conversion->caption != NULL && !g_utf8_validate (conversion->caption, -1, NULL))
    return ql_flags_refuse (error, _ ("The caption is not in UTF-8"));
  if (conversion->caption != NULL &&
      g_utf8_strlen (conversion->caption, -1) > QL_PICTURE_MAX_CAPTION)
    return ql_flags_refuse (error, _ ("A caption may have at most 400 characters"));
  if (!ql_flags_read_number ("until", conversion->until, 0, n_moves, &n_moves, error))
    return FALSE;
  if (conversion->until != NULL)
    export->end = ql_tree_find_ply (record, n_moves);
  style->caption = conversion->caption;
  return ql_flags_read_number ("number-from", conversion->number_from, 1, MAX (n_moves, 1),
                               &style->first_numbered, error);
}

static gboolean
write_out (const Conversion *conversion, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = NULL;

  /* A failure shows when the output is flushed. */
  if (is_to_output (conversion))
    {
      fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
      return TRUE;
    }

  file = ql_flags_name_file (conversion->out);
  return ql_save_bytes (file, bytes, conversion->force, error) ||
         ql_flags_suggest_force (conversion->out, error);
}

static void
report (const Conversion *conversion, guint n_games, QlLosses losses)
{
  g_auto (GStrv) words = ql_losses_list (losses);
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());

  ql_flags_tell_losses (conversion->out, losses);
  if (!conversion->flags.json)
    return;

  ql_json_add_text (json, "format", ql_export_get_suffix (conversion->export.format));
  ql_json_add_int (json, "games", losses & QL_LOSS_GAMES ? 1 : n_games);
  json_builder_begin_array (json_builder_set_member_name (json, "dropped"));
  for (int i = 0; words[i] != NULL; i++)
    json_builder_add_string_value (json, words[i]);
  ql_print_json (json_builder_end_object (json_builder_end_array (json)));
}

gboolean
ql_command_convert (GStrv args, GError **error)
{
  g_auto (Conversion) conversion = { .export.end = QL_NODE_NONE };
  g_autoptr (GPtrArray) games = NULL;
  g_autoptr (GBytes) bytes = NULL;
  QlRecord *const *records;

  if (!parse (&conversion, args, error) || (games = read_games (&conversion, error)) == NULL ||
      !plan_picture (&conversion, games->pdata[0], error))
    return FALSE;
  records = (QlRecord *const *) games->pdata;
  bytes = ql_export_write (&conversion.export, records, games->len, error);
  if (bytes == NULL || !write_out (&conversion, bytes, error))
    return FALSE;

  report (&conversion, games->len, ql_losses_find (conversion.export.format, records, games->len));
  return TRUE;
}
