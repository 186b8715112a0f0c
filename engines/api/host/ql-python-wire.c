/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/host/ql-python-wire.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

#define POSITION                                                                                   \
  "(iiiia(ii))" /* the rule, size, turn and last move, and each stone's point and colour */
#define LIMITS "(ixxxxixiitbai)"
#define SEARCH "(" POSITION LIMITS "a{ss}b)"
#define RESULT "(ixmsa(aiidi))"

static void
send_bytes (int fd, char kind, gconstpointer bytes, gsize length)
{
  struct iovec parts[] = { { &kind, 1 }, { (gpointer) bytes, length } };
  const struct msghdr message = { .msg_iov = parts, .msg_iovlen = G_N_ELEMENTS (parts) };

  /* If a message is lost, the other side must not wait for it. */
  if (TEMP_FAILURE_RETRY (sendmsg (fd, &message, MSG_NOSIGNAL)) < 0)
    shutdown (fd, SHUT_WR);
}

void
ql_wire_send (int fd, QlWireKind kind, GVariant *value)
{
  send_bytes (fd, (char) kind, g_variant_get_data (value), g_variant_get_size (value));
  g_variant_unref (value);
}

void
ql_wire_send_text (int fd, QlWireKind kind, const char *text)
{
  send_bytes (fd, (char) kind, text, strlen (text));
}

QlWireKind
ql_wire_receive (int fd, GBytes **body)
{
  gssize length = TEMP_FAILURE_RETRY (recv (fd, NULL, 0, MSG_PEEK | MSG_TRUNC));
  g_autofree guchar *message = NULL;

  /* A side that goes with a message unread causes this once, ahead of its own last words. */
  if (length < 0 && errno == ECONNRESET)
    return ql_wire_receive (fd, body);
  message = g_malloc0 (MAX (length, 1));
  if (length > 0)
    length = TEMP_FAILURE_RETRY (recv (fd, message, length, 0));
  *body = g_bytes_new (message + 1, MAX (length - 1, 0));
  return message[0];
}

GVariant *
ql_wire_read (GBytes *body, const char *type)
{
  return g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (type), body, FALSE));
}

static GVariant *
pack_position (const QlPosition *position)
{
  GVariantBuilder stones = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ii)"));

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    g_variant_builder_add (&stones, "(ii)", ql_position_get_stone (position, i),
                           ql_position_get_color (position, ql_position_get_stone (position, i)));
  return g_variant_new (POSITION, ql_position_get_rule (position), ql_position_get_size (position),
                        ql_position_get_turn (position), ql_position_get_last_move (position),
                        &stones);
}

static void
replace (QlPosition **position, QlPosition *next)
{
  ql_position_unref (*position);
  *position = next;
}

/* The stones are set up, but the last move is played, so that the position knows it. */
static QlPosition *
unpack_position (GVariant *packed)
{
  g_autoptr (GVariantIter) stones = NULL;
  int rule, size, turn, last, point, color;
  QlPosition *position;

  g_variant_get (packed, POSITION, &rule, &size, &turn, &last, &stones);
  position = ql_position_new (rule, size, NULL);
  while (g_variant_iter_next (stones, "(ii)", &point, &color))
    if (point != last)
      replace (&position, ql_position_with_stone (position, point, color));
  replace (&position,
           ql_position_with_turn (position, last == QL_POINT_NONE ? (QlColor) turn
                                                                  : ql_color_opponent (turn)));
  if (last != QL_POINT_NONE)
    replace (&position, ql_position_play (position, last, NULL));
  return position;
}

static GVariant *
pack_limits (const QlLimits *limits)
{
  GVariantBuilder excluded = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("ai"));

  for (int row = 0; row < QL_MAX_SIZE; row++)
    for (int column = 0; column < QL_MAX_SIZE; column++)
      if (ql_limits_excludes_move (limits, ql_point (column, row)))
        g_variant_builder_add (&excluded, "i", ql_point (column, row));
  return g_variant_new (LIMITS, ql_limits_get_depth (limits), ql_limits_get_nodes (limits),
                        ql_limits_get_move_time_ms (limits), ql_limits_get_clock_ms (limits),
                        ql_limits_get_increment_ms (limits), ql_limits_get_threads (limits),
                        ql_limits_get_hash_bytes (limits), ql_limits_get_lines (limits),
                        ql_limits_get_level (limits), ql_limits_get_seed (limits),
                        ql_limits_get_book (limits), &excluded);
}

static QlLimits *
unpack_limits (GVariant *packed)
{
  QlLimits *limits = ql_limits_new ();
  g_autoptr (GVariantIter) excluded = NULL;
  gint64 nodes, move_time_ms, clock_ms, increment_ms, hash_bytes;
  int depth, threads, lines, level, point;
  guint64 seed;
  gboolean book;

  g_variant_get (packed, LIMITS, &depth, &nodes, &move_time_ms, &clock_ms, &increment_ms, &threads,
                 &hash_bytes, &lines, &level, &seed, &book, &excluded);
  ql_limits_set_depth (limits, depth);
  ql_limits_set_nodes (limits, nodes);
  ql_limits_set_move_time_ms (limits, move_time_ms);
  ql_limits_set_clock_ms (limits, clock_ms);
  ql_limits_set_increment_ms (limits, increment_ms);
  ql_limits_set_threads (limits, threads);
  ql_limits_set_hash_bytes (limits, hash_bytes);
  ql_limits_set_lines (limits, lines);
  ql_limits_set_level (limits, level);
  ql_limits_set_seed (limits, seed);
  ql_limits_set_book (limits, book);
  while (g_variant_iter_next (excluded, "i", &point))
    ql_limits_exclude_move (limits, point);
  return limits;
}

void
ql_wire_send_search (int fd, const QlWireSearch *search)
{
  ql_wire_send (fd, QL_WIRE_SEARCH,
                g_variant_new ("(***b)", pack_position (search->position),
                               pack_limits (search->limits), search->options, search->resets));
}

QlWireSearch
ql_wire_read_search (GBytes *body)
{
  g_autoptr (GVariant) packed = ql_wire_read (body, SEARCH);
  g_autoptr (GVariant) position = NULL;
  g_autoptr (GVariant) limits = NULL;
  QlWireSearch search;

  g_variant_get (packed, "(***b)", &position, &limits, &search.options, &search.resets);
  search.position = unpack_position (position);
  search.limits = unpack_limits (limits);
  return search;
}

void
ql_wire_search_clear (QlWireSearch *search)
{
  g_clear_pointer (&search->position, ql_position_unref);
  g_clear_pointer (&search->limits, ql_limits_free);
  g_clear_pointer (&search->options, g_variant_unref);
}

void
ql_wire_send_result (int fd, QlWireKind kind, const QlResult *result)
{
  GVariantBuilder lines = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(aiidi)"));

  for (int line = 0; line < ql_result_get_n_lines (result); line++)
    {
      int n_moves;
      const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);

      g_variant_builder_add (
          &lines, "(@aiidi)",
          g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, moves, n_moves, sizeof *moves),
          ql_result_get_score (result, line), ql_result_get_chance (result, line),
          ql_result_get_mate (result, line));
    }
  ql_wire_send (fd, kind,
                g_variant_new (RESULT, ql_result_get_depth (result), ql_result_get_nodes (result),
                               ql_result_get_warning (result), &lines));
}

QlResult *
ql_wire_read_result (GBytes *body)
{
  g_autoptr (GVariant) packed = ql_wire_read (body, RESULT);
  g_autoptr (GVariantIter) lines = NULL;
  g_autofree char *warning = NULL;
  int depth, score, mate;
  QlResult *result;
  GVariant *line;
  double chance;
  gint64 nodes;

  g_variant_get (packed, RESULT, &depth, &nodes, &warning, &lines);
  result = ql_result_new (depth, nodes);
  ql_result_set_warning (result, warning);
  while (g_variant_iter_loop (lines, "(@aiidi)", &line, &score, &chance, &mate))
    {
      gsize n_moves;
      const QlPoint *moves = g_variant_get_fixed_array (line, &n_moves, sizeof *moves);

      ql_result_add_line (result, moves, (int) n_moves, score, chance, mate);
    }
  return result;
}

/* These are the types that Python's bool, int, float and str give a property. */
static const GVariantType *
get_option_type (GType type)
{
  switch (type)
    {
    case G_TYPE_BOOLEAN:
      return G_VARIANT_TYPE_BOOLEAN;
    case G_TYPE_INT:
      return G_VARIANT_TYPE_INT32;
    case G_TYPE_DOUBLE:
      return G_VARIANT_TYPE_DOUBLE;
    case G_TYPE_STRING:
      return G_VARIANT_TYPE_STRING;
    default:
      return NULL;
    }
}

gboolean
ql_wire_parse_option (GParamSpec *option, const char *text, GValue *value)
{
  const GVariantType *type = get_option_type (option->value_type);
  g_autoptr (GVariant) parsed = NULL;

  if (option->value_type == G_TYPE_STRING)
    {
      g_value_set_string (value, text);
      return TRUE;
    }
  if (type == NULL || (parsed = g_variant_parse (type, text, NULL, NULL, NULL)) == NULL)
    return FALSE;
  g_value_unset (value);
  g_dbus_gvariant_to_gvalue (parsed, value);
  return !g_param_value_validate (option, value);
}

GVariant *
ql_wire_pack_option (const GValue *value)
{
  const GVariantType *type = get_option_type (G_VALUE_TYPE (value));

  return type != NULL ? g_dbus_gvalue_to_gvariant (value, type) : NULL;
}
