/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "records/formats/ql-sgf-scanner.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-verdict.h"

typedef struct
{
  QlSgfScanner scanner;
  QlReading *reading;

  QlRecord *record;
  GArray *forks; /* QlNode: where each open variation branches off */
  QlNode last;   /* the newest node of the open variation; QL_NODE_NONE before the root */
  QlColor resigned;

  /* The node being read. It enters the record once its move is known. */
  QlMove move;
  GString *properties;
  GString *root_properties;
} SgfReader;

static gboolean
refuse_point (const SgfReader *self, GError **error)
{
  const GString *value = self->scanner.value;
  g_autofree char *excerpt = ql_format_excerpt (value->str, value->len);
  const int size = ql_record_get_size (self->record);

  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("%s[%s] is not a point of the %d × %d board"),
               self->scanner.name->str, excerpt, size, size);
  return FALSE;
}

/* Reads ahead through the first node, since its moves may come before the size that they need. */
static QlRecord *
create_record (SgfReader *self, GError **error)
{
  QlSgfScanner *scanner = &self->scanner;
  const QlOverrides *overrides = self->reading->overrides;
  const char *start = scanner->at++;
  const char *size_place = start;
  g_autofree char *rule_text = NULL;
  g_autofree char *game_name = NULL;
  gboolean is_from_orc = FALSE;
  int size = overrides->size != 0 ? overrides->size : QL_DEFAULT_SIZE;

  if (ql_sgf_scanner_peek (scanner) == ';')
    scanner->at++;
  while (ql_sgf_scanner_read_name (scanner))
    for (int i = 0; ql_sgf_scanner_peek (scanner) == '['; i++)
      {
        if (!ql_sgf_scanner_read_value (scanner, error))
          return NULL;
        if (rule_text == NULL && strcmp (scanner->name->str, "RU") == 0)
          rule_text = g_strdup (scanner->value->str);
        if (game_name == NULL && strcmp (scanner->name->str, "GN") == 0)
          game_name = g_strdup (scanner->value->str);
        if (strcmp (scanner->name->str, "GM") == 0)
          is_from_orc = strcmp (scanner->value->str, "5") == 0;
        if (i == 0 && strcmp (scanner->name->str, "SZ") == 0 && overrides->size == 0)
          {
            size_place = scanner->token;
            if (!ql_sgf_parse_size (scanner->value->str, &size, error))
              return NULL;
          }
      }

  scanner->at = start;
  scanner->token = size_place;
  if (overrides->has_rule)
    return ql_record_new (overrides->rule, size, error);
  /* The ORC Game Center names the rule in the game's name. */
  if (rule_text == NULL && is_from_orc && size == QL_DEFAULT_SIZE)
    rule_text = g_steal_pointer (&game_name);
  return ql_record_new (ql_sgf_parse_rule (rule_text != NULL ? rule_text : ""), size, error);
}

static gboolean
finish_node (SgfReader *self, GError **error)
{
  if (!ql_reading_count_node (self->reading, error))
    return FALSE;

  if (self->last == QL_NODE_NONE)
    self->last = QL_NODE_ROOT;
  else if (self->resigned == QL_COLOR_NONE || self->move.point != QL_POINT_NONE ||
           self->properties->len > 0)
    {
      self->last = ql_record_append (self->record, self->last, self->move);
      ql_record_take_properties (self->record, self->last, ql_properties_pack (self->properties));
    }
  self->move = QL_NO_MOVE;
  return TRUE;
}

/* A move on the root, or a second move in one node, starts a node of its own. */
static gboolean
take_move (SgfReader *self, GError **error)
{
  const QlPoint point =
      ql_sgf_parse_move (g_strstrip (self->scanner.value->str), ql_record_get_size (self->record));

  /* Little Golem ends a game with a move of this name. */
  if (self->forks->len == 1 && g_ascii_strcasecmp (self->scanner.value->str, "resign") == 0)
    {
      self->resigned = ql_sgf_parse_color (self->scanner.name->str);
      return TRUE;
    }
  if (self->resigned != QL_COLOR_NONE)
    return ql_format_refuse (error, _ ("A move follows the resignation"));
  if (point == QL_POINT_NONE)
    return refuse_point (self, error);
  if ((self->last == QL_NODE_NONE || self->move.point != QL_POINT_NONE) &&
      !finish_node (self, error))
    return FALSE;
  self->move = (QlMove){ point, ql_sgf_parse_color (self->scanner.name->str) };
  return TRUE;
}

/* Checks the values that decide a position. */
static gboolean
check_value (const SgfReader *self, gboolean on_root, GError **error)
{
  const char *name = self->scanner.name->str;
  char *value = self->scanner.value->str;
  int size = ql_record_get_size (self->record);
  QlColor color;
  QlPoint from;
  QlPoint to;

  if (ql_sgf_is_set_up (name, &color) && *g_strstrip (value) != '\0' &&
      !ql_sgf_parse_area (value, size, &from, &to))
    return refuse_point (self, error);
  if (strcmp (name, "PL") == 0 && ql_sgf_parse_color (g_strstrip (value)) == QL_COLOR_NONE)
    return ql_format_refuse (error, _ ("PL must be B or W"));
  /* An override replaces the root's size. One in a later node would be written out again. */
  if (strcmp (name, "SZ") == 0 && (self->reading->overrides->size == 0 || !on_root) &&
      (!ql_sgf_parse_size (value, &size, NULL) || size != ql_record_get_size (self->record)))
    return ql_format_refuse (error,
                             _ ("The board size must be given once, in the game’s first node"));
  return TRUE;
}

static gboolean
read_property (SgfReader *self, gboolean in_first_node, GError **error)
{
  QlSgfScanner *scanner = &self->scanner;
  const char *name = scanner->name->str;
  const gboolean is_move = strcmp (name, "B") == 0 || strcmp (name, "W") == 0;
  const gboolean on_root =
      self->last == QL_NODE_NONE || (in_first_node && ql_sgf_is_game_info (name));
  GString *properties = on_root ? self->root_properties : self->properties;

  for (int i = 0; ql_sgf_scanner_peek (scanner) == '['; i++)
    {
      if (is_move && i > 0)
        return ql_format_refuse (error, _ ("A move has more than one point"));
      if (!ql_sgf_scanner_read_value (scanner, error) ||
          !(is_move ? take_move (self, error) : check_value (self, on_root, error)))
        return FALSE;
      if (!is_move && i == 0)
        ql_properties_add_name (properties, name);
      if (!is_move)
        ql_properties_add_value (properties, scanner->value->str);
    }
  return TRUE;
}

static gboolean
read_node (SgfReader *self, GError **error)
{
  const gboolean is_first = self->last == QL_NODE_NONE;

  while (ql_sgf_scanner_read_name (&self->scanner))
    if (!read_property (self, is_first, error))
      return FALSE;
  return finish_node (self, error);
}

static gboolean
refuse_open_game (GError **error)
{
  return ql_format_refuse (error, _ ("The game has no closing “)”, so the file may be cut short"));
}

static gboolean
open_variation (SgfReader *self, GError **error)
{
  if (self->reading->goes_on && self->forks->len > 0 && ql_sgf_starts_game (self->scanner.at))
    return refuse_open_game (error);
  if (self->forks->len > QL_MAX_NESTING)
    return ql_format_refuse_nesting (error);
  g_array_append_val (self->forks, self->last);

  /* Some writers leave out the first ";". */
  self->scanner.at++;
  if (g_ascii_isalnum (ql_sgf_scanner_peek (&self->scanner)))
    return read_node (self, error);
  return TRUE;
}

static gboolean
close_variation (SgfReader *self, GError **error)
{
  self->last = g_array_index (self->forks, QlNode, self->forks->len - 1);
  g_array_set_size (self->forks, self->forks->len - 1);
  self->scanner.at++;
  if (self->forks->len > 0 && ql_sgf_scanner_peek (&self->scanner) == ';')
    return ql_format_refuse (error, _ ("A node follows a variation without a “(” of its own"));
  return TRUE;
}

static gboolean
read_token (SgfReader *self, GError **error)
{
  g_autofree char *excerpt = NULL;

  switch (ql_sgf_scanner_peek (&self->scanner))
    {
    case '(':
      return open_variation (self, error);
    case ')':
      return close_variation (self, error);
    case ';':
      self->scanner.at++;
      return read_node (self, error);
    case '\0':
      return refuse_open_game (error);
    default:
      excerpt = ql_format_excerpt (self->scanner.at, strcspn (self->scanner.at, "\n"));
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("“%s” is not SGF"), excerpt);
      return FALSE;
    }
}

static gboolean
read_tree (SgfReader *self, GError **error)
{
  gboolean is_sound;

  self->record = create_record (self, error);
  if (self->record == NULL)
    return FALSE;
  g_ptr_array_add (self->reading->records, self->record);
  self->reading->record = self->record;

  self->last = QL_NODE_NONE;
  self->resigned = QL_COLOR_NONE;
  g_array_set_size (self->forks, 0);
  g_string_truncate (self->properties, 0);
  do
    is_sound = read_token (self, error);
  while (is_sound && self->forks->len > 0);

  /* A move that was read whole is kept, though the rest of its node may be lost. */
  if (!is_sound && self->move.point != QL_POINT_NONE)
    finish_node (self, NULL);
  ql_record_take_properties (self->record, QL_NODE_ROOT,
                             ql_properties_pack (self->root_properties));
  if (self->resigned != QL_COLOR_NONE)
    ql_verdict_write (ql_verdict_defeat (self->resigned, QL_ENDING_RESIGNATION), self->record);
  self->move = QL_NO_MOVE;
  return is_sound;
}

/* Where to go on after the bad game at @start, which went wrong at @fault. */
static const char *
skip_game (const char *start, const char *fault)
{
  const gboolean has_root = *start != '(' || ql_sgf_starts_game (start);
  const char *next = ql_sgf_find_tree (has_root ? start + 1 : MAX (start + 1, fault));

  while (has_root && next != NULL && !ql_sgf_starts_game (next))
    next = ql_sgf_find_tree (next + 1);
  return next != NULL ? next : strchr (start, '\0');
}

static gboolean
read_trees (SgfReader *self, GError **error)
{
  QlSgfScanner *scanner = &self->scanner;

  for (;;)
    {
      const char *tree = ql_sgf_find_tree (scanner->at);
      const char *stray =
          ql_sgf_find_move (scanner->at, tree != NULL ? tree : strchr (scanner->at, '\0'));
      const char *start = stray != NULL ? stray : tree;
      GError *fault = NULL;

      if (start == NULL)
        return self->reading->goes_on || ql_reading_check_any (self->reading, error);
      scanner->token = scanner->at = start;
      if (stray != NULL)
        ql_format_refuse (&fault, _ ("This move is outside the game’s brackets"));
      else
        read_tree (self, &fault);

      if (fault != NULL && !self->reading->goes_on)
        {
          g_propagate_error (error, fault);
          return FALSE;
        }
      if (fault != NULL)
        scanner->at = skip_game (start, scanner->token);
      if (!ql_reading_end_game (self->reading, fault, error))
        return FALSE;
    }
}

gboolean
ql_sgf_recognize (const char *text)
{
  const char *tree = ql_sgf_find_tree (text);

  /* Among other text, a game with nothing in it is a wink. */
  while (tree != NULL && tree != text && g_str_has_prefix (tree, "(;)"))
    tree = ql_sgf_find_tree (tree + 1);
  return tree != NULL || ql_sgf_find_move (text, strchr (text, '\0')) != NULL;
}

gboolean
ql_sgf_read_games (QlReading *reading, const char *text, GError **error)
{
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (QlNode));
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GString) properties = g_string_new (NULL);
  g_autoptr (GString) root_properties = g_string_new (NULL);
  SgfReader reader = {
    .scanner = { text, text, name, value },
    .reading = reading,
    .forks = forks,
    .move = QL_NO_MOVE,
    .properties = properties,
    .root_properties = root_properties,
  };

  if (read_trees (&reader, error))
    return TRUE;
  ql_format_locate_error (error, text, reader.scanner.token);
  return FALSE;
}

GPtrArray *
ql_sgf_read (const char *text, const QlOverrides *overrides, GError **error)
{
  g_auto (QlReading) reading = ql_reading_start (overrides);

  return ql_sgf_read_games (&reading, text, error) ? g_steal_pointer (&reading.records) : NULL;
}

QlRecord *
ql_sgf_read_stored (const char *bytes, GError **error)
{
  g_autoptr (GPtrArray) records = NULL;

  if (!g_utf8_validate (bytes, -1, NULL))
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("The game is not UTF-8 text"));
      return NULL;
    }
  records = ql_sgf_read (bytes, &(QlOverrides){ 0 }, error);
  return records != NULL ? g_ptr_array_steal_index (records, 0) : NULL;
}
