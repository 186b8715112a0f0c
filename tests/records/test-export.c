/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <cairo.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "ql-test-records.h"
#include "records/files/ql-losses.h"
#include "records/files/ql-save.h"

/* The text, or the error's message. */
static char *
export_text (const char *sgf, const QlExport *how)
{
  g_autoptr (QlRecord) record = ql_test_record (sgf);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ql_export_write (how, &record, 1, &error);

  return g_strdup (bytes != NULL ? g_bytes_get_data (bytes, NULL) : error->message);
}

static void
test_lines (void)
{
  static const struct
  {
    const char *sgf;
    QlExport how;
    const char *text;
  } cases[] = {
    { "(;PB[a];B[hh];W[ig]QMS[1520];B[ao])",
      { QL_EXPORT_PSQ, QL_NODE_NONE },
      "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,1520\r\n1,15,0\r\n-1\r\n" },
    { "(;B[hh];C[x];W[](;B[ao])(;B[oa]))", { QL_EXPORT_MOVES, QL_NODE_NONE }, "h8 pass a1\n" },
    { "(;B[hh](;W[ao])(;W[oa]))", { QL_EXPORT_MOVES, 3 }, "h8 o15\n" },
    { "(;AB[ao][bo]AW[oa];W[hh])", { QL_EXPORT_MOVES, QL_NODE_NONE }, "a1 o15 b1 h8\n" },
    { "(;AB[ao][bo][co]AW[oa])", { QL_EXPORT_MOVES, QL_NODE_NONE }, "only moves that alternate" },
    { "(;AB[ao]AW[oa]PL[W])", { QL_EXPORT_PSQ, QL_NODE_NONE }, "only moves that alternate" },
    { "(;B[hh];B[ig])", { QL_EXPORT_MOVES, QL_NODE_NONE }, "only moves that alternate" },
    { "(;B[hh];W[])", { QL_EXPORT_PSQ, QL_NODE_NONE }, "Move 2 is a pass" },
    { "(;B[hh];W[hh])", { QL_EXPORT_SVG, QL_NODE_NONE }, "Move 2: h8 is already occupied" },
    { "(;SZ[19];B[pp])", { QL_EXPORT_MOVES, QL_NODE_NONE }, "# 19x19\np4\n" },
    { "(;)", { QL_EXPORT_MOVES, QL_NODE_NONE }, "no moves" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = export_text (cases[i].sgf, &cases[i].how);

      if (g_str_has_suffix (cases[i].text, "\n"))
        g_assert_cmpstr (text, ==, cases[i].text);
      else
        ql_assert_contains (text, cases[i].text);
    }
}

/* Neither format has a place for the rule, without which each game would end too early. */
static void
test_rule_is_inferred_again (void)
{
  static const struct
  {
    const char *sgf;
    QlRule rule;
  } cases[] = {
    { "(;RU[standard];B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh];W[ka])",
      QL_RULE_STANDARD },
    { "(;RU[caro];B[bh];W[ah];B[ch];W[gh];B[dh];W[ea];B[eh];W[ga];B[fh];W[ia])", QL_RULE_CARO },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (QlExportFormat format = QL_EXPORT_PSQ; format <= QL_EXPORT_MOVES; format++)
      {
        g_autofree char *text = export_text (cases[i].sgf, QL_EXPORT_WHOLE (format));
        g_autoptr (QlRecord) record = ql_test_record (text);

        g_assert_cmpint (ql_record_get_rule (record), ==, cases[i].rule);
      }
}

static void
test_sgf_past_a_limit_is_refused (void)
{
  g_autoptr (QlRecord) record = ql_record_new (QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, NULL);
  g_autoptr (GError) error = NULL;
  QlNode node = QL_NODE_ROOT;

  for (int depth = 0; depth <= QL_MAX_NESTING; depth++)
    {
      ql_record_append (record, node, QL_NO_MOVE);
      node = ql_record_append (record, node, QL_NO_MOVE);
    }
  g_assert_null (ql_export_write (QL_EXPORT_WHOLE (QL_EXPORT_SGF), &record, 1, &error));
  ql_assert_contains (error->message, "Nothing was written");
  ql_assert_contains (error->message, "at most 10000 deep");
}

static void
test_losses (void)
{
  static const struct
  {
    const char *sgf;
    QlExportFormat format;
    QlLosses losses;
  } cases[] = {
    { "(;GM[4]AP[x]PB[ ];B[hh])", QL_EXPORT_MOVES, 0 },
    { "(;B[hh]C[a](;W[aa])(;W[bb]))", QL_EXPORT_SGF, 0 },
    { "(;B[hh]C[a](;W[aa])(;W[bb]))", QL_EXPORT_PSQ, QL_LOSS_VARIATIONS | QL_LOSS_COMMENTS },
    { "(;SZ[20]RU[standard];B[hh]QMS[5])", QL_EXPORT_PSQ, QL_LOSS_RULE },
    { "(;SZ[20];B[hh]QMS[5])", QL_EXPORT_MOVES, QL_LOSS_SIZE | QL_LOSS_DETAILS },
    { "(;AB[hh]TR[hh])", QL_EXPORT_MOVES, QL_LOSS_SET_UP | QL_LOSS_MARKS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (cases[i].sgf);

      g_assert_cmpint (ql_losses_find (cases[i].format, &record, 1), ==, cases[i].losses);
    }
}

static void
test_svg (void)
{
  static const char sgf[] = "(;AB[oa];B[ao];W[];B[hh]LB[bb:<&>]TR[oa])";
  g_autofree char *svg = export_text (sgf, QL_EXPORT_WHOLE (QL_EXPORT_SVG));
  g_autofree char *plain =
      export_text (sgf, &(QlExport){ QL_EXPORT_SVG, QL_NODE_NONE, { .hides_numbers = TRUE } });

  ql_assert_contains (svg, "<title>Black stones: o15 a1 h8. White stones: –</title>");
  ql_assert_contains (svg, "<circle cx=\"50.5\" cy=\"610.5\" r=\"18.75\" fill=\"#1d1e22\"");
  ql_assert_contains (svg, ">&lt;&amp;&gt;</text>");
  ql_assert_contains (svg, "<polygon points=\"610.5,38.5 ");
  /* A pass has a number, and a stone that was set up has none. */
  ql_assert_contains (svg, "fill=\"#fbfaf6\">3</text>");
  g_assert_null (strstr (svg, "fill=\"#fbfaf6\">2</text>"));
  g_assert_null (strstr (plain, "fill=\"#fbfaf6\">3</text>"));
}

static void
test_caption (void)
{
  const char *sgf = "(;PB[<Ann>]PW[Ben\nB.]RE[W+R];B[hh];W[ig])";
  g_autofree char *end = export_text (sgf, QL_EXPORT_WHOLE (QL_EXPORT_SVG));
  g_autofree char *start = export_text (sgf, &(QlExport){ QL_EXPORT_SVG, QL_NODE_ROOT });

  ql_assert_contains (end, "viewBox=\"0 0 661 773\"");
  ql_assert_contains (end, ">Black: &lt;Ann&gt;</text>");
  ql_assert_contains (end, ">White: Ben B.</text>");
  ql_assert_contains (end, ">White wins</text>");
  ql_assert_contains (start, ">White: Ben B.</text>");
  g_assert_null (strstr (start, "wins"));
}

static char *
draw_svg (const char *sgf, QlPictureStyle style)
{
  return export_text (sgf, &(QlExport){ QL_EXPORT_SVG, QL_NODE_NONE, style });
}

static void
test_cropped (void)
{
  const QlPictureStyle style = { .is_cropped = TRUE };
  g_autofree char *centre = draw_svg ("(;B[hh];W[ig]LB[kh:Z])", style);
  g_autofree char *corner = draw_svg ("(;B[ao])", style);
  g_autofree char *empty = draw_svg ("(;SZ[15])", style);

  /* F to M, and 6 to 11. The lines run on where the board does. */
  ql_assert_contains (centre, "viewBox=\"0 0 381 301\"");
  ql_assert_contains (centre, ">F</text>");
  ql_assert_contains (centre, ">11</text>");
  g_assert_null (strstr (centre, ">E</text>"));
  ql_assert_contains (centre, "<line x1=\"50.5\" y1=\"268.5\" x2=\"50.5\" y2=\"32.5\"");
  ql_assert_contains (corner, "<line x1=\"50.5\" y1=\"130.5\" x2=\"50.5\" y2=\"32.5\"");
  ql_assert_contains (empty, "viewBox=\"0 0 661 661\"");
}

static void
test_black_and_white (void)
{
  g_autofree char *svg = draw_svg ("(;PB[Ann]AB[ah][bh][ch][dh];B[eh]TE[2]CR[aa])",
                                   (QlPictureStyle){ .is_monochrome = TRUE });

  for (const char *ink = strchr (svg, '#'); ink != NULL; ink = strchr (ink + 1, '#'))
    g_assert_true (g_str_has_prefix (ink, "#000000") || g_str_has_prefix (ink, "#ffffff"));
  ql_assert_contains (svg, ">!!</text>");
  ql_assert_contains (svg, ">Black wins</text>");
}

static void
test_numbered_from_a_move (void)
{
  const char *sgf = "(;PB[Ann];B[hh];W[ig];B[jj];W[gg]QA[offer aa][offer bb];B[aa])";
  g_autofree char *kept = draw_svg (sgf, (QlPictureStyle){ .first_numbered = 3, .caption = "" });
  g_autofree char *anew =
      draw_svg (sgf, (QlPictureStyle){ .first_numbered = 4, .renumbers = TRUE, .caption = "<1>" });

  ql_assert_contains (kept, "fill=\"#fbfaf6\">3</text>");
  g_assert_null (strstr (kept, "fill=\"#1d1e22\">2</text>"));
  g_assert_null (strstr (kept, "Ann"));
  /* The offer that was not kept. */
  ql_assert_contains (kept, "<circle cx=\"90.5\" cy=\"90.5\" r=\"9.375\"");
  ql_assert_contains (anew, "fill=\"#1d1e22\">1</text>");
  ql_assert_contains (anew, "fill=\"#fbfaf6\">2</text>");
  g_assert_null (strstr (anew, "fill=\"#fbfaf6\">3</text>"));
  ql_assert_contains (anew, ">&lt;1&gt;</text>");
}

static void
test_long_caption (void)
{
  g_autofree char *svg = draw_svg (
      "(;B[hh];W[ig])",
      (QlPictureStyle){ .is_cropped = TRUE,
                        .caption =
                            "Black offers four fifth moves, and White keeps the weakest of them. "
                            "黒は五手目を四つ提示して、白はその中から一つを選ぶ。" });

  ql_assert_contains (svg, "font-size=\"16\" fill=\"#1d1e22\">Black offers four fifth</text>");
  ql_assert_contains (svg, "ぶ。</text>");
}

static void
test_marked_offers (void)
{
  g_autofree char *svg = draw_svg ("(;B[hh];W[ig];B[jj];W[gg]QA[offer aa][offer bb]LB[aa:Z]TR[bb])",
                                   (QlPictureStyle){ 0 });

  ql_assert_contains (svg, "<circle cx=\"50.5\" cy=\"50.5\" r=\"9.375\"");
  ql_assert_contains (svg, ">Z</text>");
  ql_assert_contains (svg, "<circle cx=\"90.5\" cy=\"90.5\" r=\"4.6875\"");
}

static cairo_status_t
read_png (void *stream, guchar *bytes, guint length)
{
  return g_input_stream_read (stream, bytes, length, NULL, NULL) == length
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_READ_ERROR;
}

/* A little above and to the left of a point, so beside its lines and its number. */
static guint32
get_pixel (cairo_surface_t *picture, int x, int y)
{
  const guchar *row = cairo_image_surface_get_data (picture) +
                      (gsize) (80 * y + 80) * cairo_image_surface_get_stride (picture);

  return ((const guint32 *) (gconstpointer) row)[80 * x + 80] & 0xffffff;
}

static void
test_png (void)
{
  g_autoptr (QlRecord) record = ql_test_record ("(;SZ[9];B[ba];W[cf];B[ii])");
  g_autoptr (GBytes) png = ql_export_write (QL_EXPORT_WHOLE (QL_EXPORT_PNG), &record, 1, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  cairo_surface_t *picture = cairo_image_surface_create_from_png_stream (read_png, stream);

  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 842);
  g_assert_cmphex (get_pixel (picture, 1, 0), ==, 0x1d1e22);
  g_assert_cmphex (get_pixel (picture, 2, 5), ==, 0xfbfaf6);
  g_assert_cmphex (get_pixel (picture, 5, 2), ==, 0xe6bd76);
  cairo_surface_destroy (picture);
}

static char *
in_home (const char *name)
{
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  return g_build_filename (g_get_home_dir (), name, NULL);
}

/* Returns the code of the error, or -1. */
static int
save (const char *path, const char *text, gboolean replace)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;

  if (ql_save_bytes (file, bytes, replace, &error))
    return -1;
  ql_assert_contains (error->message, path);
  return error->code;
}

static void
assert_holds (const char *path, const char *text, int n_files)
{
  g_autoptr (GDir) home = g_dir_open (g_get_home_dir (), 0, NULL);
  g_autofree char *found = NULL;

  g_assert_true (g_file_get_contents (path, &found, NULL, NULL));
  g_assert_cmpstr (found, ==, text);
  while (g_dir_read_name (home) != NULL)
    n_files--;
  g_assert_cmpint (n_files, ==, 0);
}

static void
test_saving_replaces_only_if_asked (void)
{
  g_autofree char *path = in_home ("game");
  g_autofree char *link = in_home ("link");
  g_autofree char *lost = in_home ("no/folder");
  GStatBuf info;

  g_assert_cmpint (symlink ("game", link), ==, 0);
  g_assert_cmpint (save (link, "zero", FALSE), ==, G_IO_ERROR_EXISTS);
  g_assert_cmpint (save (path, "one", FALSE), ==, -1);
  g_assert_cmpint (save (path, "two", FALSE), ==, G_IO_ERROR_EXISTS);
  assert_holds (path, "one", 2);

  g_chmod (path, 0640);
  g_assert_cmpint (save (link, "three", TRUE), ==, -1);
  assert_holds (path, "three", 2);
  g_assert_cmpint (g_stat (path, &info), ==, 0);
  g_assert_cmpint (info.st_mode & 0777, ==, 0640);

  g_assert_cmpint (save (lost, "", TRUE), ==, G_IO_ERROR_NOT_FOUND);
  g_assert_cmpint (save (g_get_home_dir (), "", TRUE), ==, G_IO_ERROR_NOT_REGULAR_FILE);
}

static void
test_failed_write_leaves_the_old_file (void)
{
  g_autofree char *path = in_home ("game");
  struct rlimit limit;
  int code;

  g_assert_cmpint (save (path, "old", FALSE), ==, -1);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, limit.rlim_max });
  code = save (path, "more than there is room for", TRUE);
  setrlimit (RLIMIT_FSIZE, &limit);

  g_assert_cmpint (code, !=, -1);
  assert_holds (path, "old", 1);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/export/lines", test_lines);
  g_test_add_func ("/export/rule-is-inferred-again", test_rule_is_inferred_again);
  g_test_add_func ("/export/sgf-past-a-limit-is-refused", test_sgf_past_a_limit_is_refused);
  g_test_add_func ("/export/losses", test_losses);
  g_test_add_func ("/export/svg", test_svg);
  g_test_add_func ("/export/picture-cropped", test_cropped);
  g_test_add_func ("/export/picture-in-black-and-white", test_black_and_white);
  g_test_add_func ("/export/picture-numbered-from-a-move", test_numbered_from_a_move);
  g_test_add_func ("/export/picture-has-names-and-result", test_caption);
  g_test_add_func ("/export/png", test_png);
  g_test_add_func ("/export/saving-replaces-only-if-asked", test_saving_replaces_only_if_asked);
  g_test_add_func ("/export/failed-write-leaves-the-old-file",
                   test_failed_write_leaves_the_old_file);
  g_test_add_func ("/export/long-caption-is-wrapped", test_long_caption);
  g_test_add_func ("/export/mark-does-not-hide-an-offer", test_marked_offers);
  return g_test_run ();
}
