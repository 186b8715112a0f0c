/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-renjunet.h"

#include <expat.h>
#include <glib/gi18n.h>

#include "records/formats/ql-move-list.h"
#include "records/formats/ql-node-text.h"
#include "records/text/ql-charset.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-verdict.h"

#define GAME_TAG "<game"
#define OPEN_TAGS "<database><games>"

/* Each game has a copy of the names that it refers to. */
#define MAX_NAME_CHARACTERS 200
/* These bound the memory that a file can take. RenjuNet's own is four elements deep. */
#define MAX_NAMES 250000
#define MAX_DEPTH 100

struct _QlRenjunet
{
  QlReading *reading;
  XML_Parser parser;
  char *charset;     /* NULL for UTF-8 */
  GHashTable *names; /* from "player 12" to a name */
  GError *failure;   /* that ends the reading */

  int depth;      /* of the elements that are open */
  int n_lines;    /* that have been fed */
  int first_line; /* the number of those that came before the parser's first */
  gboolean has_games;
  gboolean is_lost; /* after bad XML, until the next game starts */

  gboolean is_in_game;
  GError *fault; /* of that game */
  GString *moves;
  GString *comment;
  GString *text; /* whichever of the two the characters belong to, or NULL */
};

gboolean
ql_renjunet_recognize (const char *text)
{
  const char *first = text + strspn (text, " \t\r\n\xef\xbb\xbf");

  return *first == '<' &&
         (strstr (first, "<database") != NULL || strstr (first, " bresult=") != NULL);
}

static const char *
get_attribute (const char **attributes, const char *name)
{
  for (; *attributes != NULL; attributes += 2)
    if (strcmp (attributes[0], name) == 0)
      return attributes[1];
  return "";
}

static const char *
look_up (const QlRenjunet *self, const char *kind, const char *id)
{
  g_autofree char *key = g_strconcat (kind, " ", id, NULL);
  const char *name = g_hash_table_lookup (self->names, key);

  return name != NULL ? name : "";
}

static void
give_up (QlRenjunet *self, const char *message)
{
  if (self->failure == NULL)
    ql_format_refuse (&self->failure, message);
  XML_StopParser (self->parser, FALSE);
}

static void
remember (QlRenjunet *self, const char *kind, const char **attributes, const char *name)
{
  g_hash_table_insert (
      self->names, g_strconcat (kind, " ", get_attribute (attributes, "id"), NULL),
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_CHARACTERS)));
}

static void
read_item (QlRenjunet *self, const char *element, const char **attributes)
{
  const char *start = get_attribute (attributes, "start");
  g_autofree char *name = g_strconcat (get_attribute (attributes, "name"), " ",
                                       get_attribute (attributes, "surname"), NULL);

  if (self->has_games)
    give_up (self, _ ("The rules, players and tournaments must come before the games"));
  remember (self, element, attributes, g_strstrip (name));
  if (strcmp (element, "tournament") != 0)
    return;
  /* An unknown day is all zeros. */
  remember (self, "date", attributes, *start > '0' ? start : get_attribute (attributes, "year"));
  remember (self, "place", attributes, look_up (self, "city", get_attribute (attributes, "city")));
  remember (self, "rule-of", attributes,
            look_up (self, "rule", get_attribute (attributes, "rule")));
}

/* All that RenjuNet does not call gomoku is Renju, and its gomoku needs exactly five. */
static QlRule
parse_rule (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  QlRule rule;

  if (!ql_sgf_find_rule (name, &rule))
    return strstr (lower, "gomoku") != NULL ? QL_RULE_STANDARD : QL_RULE_RENJU;
  return rule == QL_RULE_FREESTYLE && strstr (lower, "free") == NULL ? QL_RULE_STANDARD : rule;
}

static QlOutcome
parse_result (const char *score)
{
  char *end;
  const double points = g_ascii_strtod (score, &end);

  if (end == score || *end != '\0')
    return QL_OUTCOME_NONE;
  return points == 1     ? QL_OUTCOME_BLACK
         : points == 0   ? QL_OUTCOME_WHITE
         : points == 0.5 ? QL_OUTCOME_DRAW
                         : QL_OUTCOME_NONE;
}

static void
set_info (QlRenjunet *self, const char *property, const char *value)
{
  ql_reading_set_info (self->reading, property, value, strlen (value));
}

static void
end_game (QlRenjunet *self)
{
  g_auto (QlMoveScanner) list = ql_move_scanner_start (self->moves->str);

  if (self->fault == NULL && ql_move_scanner_read (&list, &self->fault) &&
      ql_move_list_add_moves (self->reading, &list, 0, list.points->len, &self->fault) &&
      ql_move_list_check (self->reading, &self->fault))
    ql_node_text_set_comment (self->reading->record, QL_NODE_ROOT, self->comment->str);
  ql_reading_end_game (self->reading, g_steal_pointer (&self->fault),
                       self->failure == NULL ? &self->failure : NULL);
  self->is_in_game = FALSE;
  self->text = NULL;
}

static void
abandon_game (QlRenjunet *self, const char *cause)
{
  if (self->fault == NULL)
    /* Translators: the cause follows, in English. */
    g_set_error (&self->fault, QL_ERROR, QL_ERROR_INVALID, _ ("The XML is damaged: %s"), cause);
  end_game (self);
}

static void
begin_game (QlRenjunet *self, const char **attributes)
{
  const char *tournament = get_attribute (attributes, "tournament");
  const char *rule = look_up (self, "rule", get_attribute (attributes, "rule"));

  if (self->is_in_game)
    abandon_game (self, XML_ErrorString (XML_ERROR_TAG_MISMATCH));
  self->has_games = self->is_in_game = TRUE;
  g_string_truncate (self->moves, 0);
  g_string_truncate (self->comment, 0);
  if (*rule == '\0')
    rule = look_up (self, "rule-of", tournament);
  if (!ql_reading_begin_game (self->reading, parse_rule (rule), QL_DEFAULT_SIZE, &self->fault))
    return;

  set_info (self, "RU", rule);
  set_info (self, "PB", look_up (self, "player", get_attribute (attributes, "black")));
  set_info (self, "PW", look_up (self, "player", get_attribute (attributes, "white")));
  set_info (self, "EV", look_up (self, "tournament", tournament));
  set_info (self, "RO", get_attribute (attributes, "round"));
  set_info (self, "DT", look_up (self, "date", tournament));
  set_info (self, "PC", look_up (self, "place", tournament));
  ql_verdict_write (
      (QlVerdict){ parse_result (get_attribute (attributes, "bresult")), QL_ENDING_STATED },
      self->reading->record);
  ql_node_text_describe_opening (self->comment, get_attribute (attributes, "alt"),
                                 get_attribute (attributes, "swap"));
}

static void
on_start (void *data, const char *element, const char **attributes)
{
  static const char *const items[] = { "city", "player", "rule", "tournament", NULL };
  QlRenjunet *self = data;

  if (++self->depth > MAX_DEPTH || g_hash_table_size (self->names) > MAX_NAMES)
    give_up (self, _ ("The XML is nested too deeply, or has too many names"));
  else if (strcmp (element, "game") == 0)
    begin_game (self, attributes);
  else if (!self->is_in_game && g_strv_contains (items, element))
    read_item (self, element, attributes);
  else if (self->is_in_game && strcmp (element, "move") == 0)
    self->text = g_string_append_c (self->moves, ' ');
  else if (self->is_in_game && strcmp (element, "info") == 0)
    self->text = self->comment;
}

static void
on_end (void *data, const char *element)
{
  QlRenjunet *self = data;

  self->depth--;
  if (self->is_in_game && strcmp (element, "game") == 0)
    end_game (self);
  else if (strcmp (element, "move") == 0 || strcmp (element, "info") == 0)
    self->text = NULL;
}

static void
on_text (void *data, const char *text, int length)
{
  const QlRenjunet *self = data;

  if (self->text != NULL)
    g_string_append_len (self->text, text, length);
}

/* A DTD can declare entities, which make a text a hundred times as long as its file. */
static void
on_doctype (void *self, const char *name, const char *system, const char *public, int has_subset)
{
  if (has_subset)
    give_up (self, _ ("The XML has a DTD of its own, which Quinline does not read"));
}

static void
start_parser (QlRenjunet *self)
{
  XML_ParserReset (self->parser, "UTF-8");
  self->depth = 0;
  XML_SetUserData (self->parser, self);
  XML_SetElementHandler (self->parser, on_start, on_end);
  XML_SetCharacterDataHandler (self->parser, on_text);
  XML_SetStartDoctypeDeclHandler (self->parser, on_doctype);
}

/* The set that the XML declaration names, unless that is a form of Unicode. */
static char *
find_charset (const char *bytes)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^\\s*<\\?xml[^>]*encoding\\s*=\\s*.(?!utf)([\\w-]{1,40})",
                   G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *stated = NULL;

  if (!g_regex_match (regex, bytes, 0, &match))
    return NULL;
  stated = g_match_info_fetch (match, 1);
  return ql_charset_choose (bytes, stated);
}

/* The real file has stray bytes in its UTF-8. */
static char *
decode (const char *bytes, const char *charset)
{
  return charset != NULL && !g_utf8_validate (bytes, -1, NULL) ? ql_charset_convert (bytes, charset)
                                                               : g_utf8_make_valid (bytes, -1);
}

char *
ql_renjunet_decode (const char *bytes)
{
  g_autofree char *charset = find_charset (bytes);

  return decode (bytes, charset);
}

QlRenjunet *
ql_renjunet_new (QlReading *reading, const char *start)
{
  QlRenjunet *self = g_new (QlRenjunet, 1);

  *self = (QlRenjunet){
    .reading = reading,
    .parser = XML_ParserCreate (NULL),
    .charset = find_charset (start),
    .names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .moves = g_string_new (NULL),
    .comment = g_string_new (NULL),
  };
  start_parser (self);
  return self;
}

void
ql_renjunet_free (QlRenjunet *self)
{
  if (self->is_in_game)
    ql_reading_drop_game (self->reading);
  XML_ParserFree (self->parser);
  g_free (self->charset);
  g_hash_table_unref (self->names);
  g_clear_error (&self->failure);
  g_clear_error (&self->fault);
  g_string_free (self->moves, TRUE);
  g_string_free (self->comment, TRUE);
  g_free (self);
}

static gboolean
starts_game (const char *text)
{
  return strncmp (text, GAME_TAG, strlen (GAME_TAG)) == 0 &&
         g_ascii_isspace (text[strlen (GAME_TAG)]);
}

/* A game with bad XML is skipped, but anywhere else the damage may affect every game. */
static void
handle_error (QlRenjunet *self, gboolean is_in_game)
{
  const char *cause = XML_ErrorString (XML_GetErrorCode (self->parser));

  if (is_in_game)
    {
      abandon_game (self, cause);
      self->is_lost = TRUE;
    }
  else if (self->failure == NULL)
    {
      g_set_error (&self->failure, QL_ERROR, QL_ERROR_INVALID, _ ("The XML is damaged: %s"), cause);
      /* Debian 12's Expat lacks the 64-bit functions that replace these. */
      G_GNUC_BEGIN_IGNORE_DEPRECATIONS
      g_prefix_error (&self->failure, _ ("Line %d, column %d: "),
                      self->first_line + (int) XML_GetCurrentLineNumber (self->parser),
                      (int) XML_GetCurrentColumnNumber (self->parser) + 1);
      G_GNUC_END_IGNORE_DEPRECATIONS
    }
}

/* No game starts between @start and @end, unless at @start. */
static void
parse (QlRenjunet *self, const char *start, const char *end)
{
  const guint n_games = self->reading->n_games;

  /* An error is the end for an XML parser, so a fresh one takes over. */
  if (starts_game (start) && (self->is_lost || self->is_in_game))
    {
      start_parser (self);
      XML_Parse (self->parser, OPEN_TAGS, strlen (OPEN_TAGS), FALSE);
      self->is_lost = FALSE;
      self->first_line = self->n_lines;
    }
  if (!self->is_lost && XML_Parse (self->parser, start, end - start, FALSE) != XML_STATUS_OK)
    handle_error (self,
                  self->is_in_game || (starts_game (start) && self->reading->n_games == n_games));
  for (const char *at = start; at < end; at++)
    self->n_lines += *at == '\n';
}

gboolean
ql_renjunet_feed (QlRenjunet *self, const char *bytes, gsize length, GError **error)
{
  g_autofree char *copy = g_malloc (length + 1);
  g_autofree char *text = NULL;
  const char *at;

  /* XML forbids control characters, and blanks before its declaration. */
  for (gsize i = 0; i < length; i++)
    copy[i] = g_ascii_iscntrl (bytes[i]) && bytes[i] != '\n' && bytes[i] != '\r' ? ' ' : bytes[i];
  copy[length] = '\0';
  text = decode (copy, self->charset);
  g_clear_pointer (&copy, g_free);

  for (at = text + strcspn (text, "<"); *at != '\0' && self->failure == NULL;)
    {
      const char *end = at + 1;

      while (*(end += strcspn (end, "<")) != '\0' && !starts_game (end))
        end++;
      parse (self, at, end);
      at = end;
    }
  if (self->failure != NULL)
    g_propagate_error (error, g_error_copy (self->failure));
  return self->failure == NULL;
}

gboolean
ql_renjunet_finish (QlRenjunet *self, GError **error)
{
  return self->is_lost || XML_Parse (self->parser, "", 0, TRUE) == XML_STATUS_OK ||
         ql_format_refuse (error, _ ("The file is cut short"));
}

gboolean
ql_renjunet_read (QlReading *reading, const char *text, GError **error)
{
  g_autoptr (QlRenjunet) self = ql_renjunet_new (reading, "");

  return ql_renjunet_feed (self, text, strlen (text), error) && ql_renjunet_finish (self, error) &&
         ql_reading_check_any (reading, error);
}
