/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Black follows the file, and White tries every empty point. All that the checker knows of the game
 * is that a side wins by filling a window: five points in a row. Stones only increase, so every
 * game ends. Plies are counted up to Black's five. The first fault is kept, and ends the check. */

#include "config.h"

#include "lab/proof/ql-proof-checker.h"

#define SIZE 15
#define N_POINTS (SIZE * SIZE)
#define CENTER (N_POINTS / 2)
#define N_LINES (2 * SIZE + 2 * (2 * SIZE - 1))
#define NO_POINT (-1)

#define HEADER "QLPF\1\0\0\0"
#define HEADER_SIZE 12
#define DIGEST_SIZE 32
#define MAX_FOURS 2
#define UNFINISHED 255
/* Parts differ in White's first three moves. */
#define PART_PLIES 5

enum
{
  BLACK,
  WHITE,
};

typedef struct CheckedStep CheckedStep;

struct CheckedStep
{
  int move;
  int plies; /* what the file promises; or 0, or UNFINISHED */
  int n_answers;
  const CheckedStep *otherwise;
  struct
  {
    int reply;
    const CheckedStep *step;
  } answers[];
};

/* The points on which a side would make five: how many, and one of them. */
typedef struct
{
  int count;
  int point;
} FivePoints;

typedef struct
{
  /* A line is a bit for each of its points, and a window is the bit of its first point. */
  struct
  {
    guint line;
    guint bit;
  } places[N_POINTS][4];
  guint8 points[N_LINES][SIZE];
  guint16 windows[N_LINES];
  guint16 windows_with[6][1 << SIZE]; /* [n][stones]: the windows that hold n of the stones */

  guint16 stones[2][N_LINES]; /* the rows come first */
  int game[N_POINTS];
  int n_moves;

  const guint8 *next; /* while the file is read */
  const guint8 *end;
  GPtrArray *steps;

  const QlCheckScope *scope;
  GStrv named; /* the scope's replies */
  int n_named_plies;
  GHashTable *checked; /* whole boards, each with the step that was found to win it */
  guint64 n_replies;
  GError *error;
} Checker;

static int check_move (Checker *self, const CheckedStep *step, int move);

static int
refuse (Checker *self, const char *reason)
{
  g_autoptr (GString) game = g_string_new (self->n_moves > 0 ? " after" : "");

  for (int i = 0; i < self->n_moves; i++)
    g_string_append_printf (game, " %c%d", 'a' + self->game[i] % SIZE, 1 + self->game[i] / SIZE);
  if (self->error == NULL)
    g_set_error (&self->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s%s", reason, game->str);
  return 0;
}

static void
find_windows (Checker *self)
{
  guint16 lines[N_LINES] = { 0 };

  for (int point = 0; point < N_POINTS; point++)
    for (int direction = 0; direction < 4; direction++)
      {
        const int x = point % SIZE;
        const int y = point / SIZE;
        const int line = (int[]){ y, SIZE + x, 2 * SIZE + x + y, 5 * SIZE - 2 + x - y }[direction];
        const int offset = direction == 1 ? y : x;

        self->places[point][direction].line = line;
        self->places[point][direction].bit = 1 << offset;
        self->points[line][offset] = point;
        lines[line] |= 1 << offset;
      }
  for (int stones = 0; stones < 1 << SIZE; stones++)
    for (int first = 0; first + 5 <= SIZE; first++)
      self->windows_with[__builtin_popcount (stones >> first & 31)][stones] |= 1 << first;
  for (int line = 0; line < N_LINES; line++)
    self->windows[line] = self->windows_with[5][lines[line]];
}

static inline gboolean
is_empty (const Checker *self, int point)
{
  const int row = self->places[point][0].line;

  return ((self->stones[BLACK][row] | self->stones[WHITE][row]) & self->places[point][0].bit) == 0;
}

static inline void
flip (Checker *self, int side, int point)
{
  for (int direction = 0; direction < 4; direction++)
    self->stones[side][self->places[point][direction].line] ^= self->places[point][direction].bit;
}

/* The empty points of the windows on @line that would hold @n stones of @side and no other, if it
 * also had the stones @more. */
static inline guint
find_gaps (const Checker *self, int side, int line, guint more, int n)
{
  const guint own = self->stones[side][line] | more;
  guint windows = self->windows_with[n][own];

  if (windows == 0)
    return 0;
  windows &= self->windows[line] & self->windows_with[0][self->stones[!side][line]];
  return (windows | windows << 1 | windows << 2 | windows << 3 | windows << 4) & ~own;
}

/* Where @side can make five once it has played @point. Only the lines through @point are looked at,
 * as a game goes on only while all earlier fours are blocked. */
static inline FivePoints
find_five_points (const Checker *self, int side, int point)
{
  FivePoints fives = { 0, NO_POINT };

#pragma GCC unroll 4
  for (int direction = 0; direction < 4; direction++)
    {
      const int line = self->places[point][direction].line;
      guint gaps = find_gaps (self, side, line, self->places[point][direction].bit, 4);

      for (; gaps != 0; gaps &= gaps - 1)
        fives = (FivePoints){ fives.count + 1, self->points[line][__builtin_ctz (gaps)] };
    }
  return fives;
}

/* Whether Black can play @move and leave White, who has @threat, no five to make. */
static inline gboolean
is_safe (const Checker *self, int move, FivePoints threat)
{
  return is_empty (self, move) && threat.count == (threat.point == move);
}

static gboolean wins_by_fours (Checker *self, int n_fours, FivePoints threat, int *fours);

static inline gboolean
wins_by_four_on (Checker *self, int n_fours, FivePoints threat, int move, int *later_fours)
{
  FivePoints fives;
  gboolean wins;

  if (!is_safe (self, move, threat))
    return FALSE;
  fives = find_five_points (self, BLACK, move);
  if (fives.count != 1 || n_fours == 1)
    return fives.count > 1;

  flip (self, BLACK, move);
  flip (self, WHITE, fives.point);
  wins =
      wins_by_fours (self, n_fours - 1, find_five_points (self, WHITE, fives.point), later_fours);
  flip (self, WHITE, fives.point);
  flip (self, BLACK, move);
  return wins;
}

/* Whether Black wins with @n_fours fours. It tries @fours first, and leaves the winning ones there.
 */
static gboolean
wins_by_fours (Checker *self, int n_fours, FivePoints threat, int *fours)
{
  if (wins_by_four_on (self, n_fours, threat, fours[0], fours + 1))
    return TRUE;
  for (int line = 0; line < N_LINES; line++)
    for (guint gaps = find_gaps (self, BLACK, line, 0, 3); gaps != 0; gaps &= gaps - 1)
      {
        const int move = self->points[line][__builtin_ctz (gaps)];

        if (wins_by_four_on (self, n_fours, threat, move, fours + 1))
          {
            fours[0] = move;
            return TRUE;
          }
      }
  return FALSE;
}

/* The fewest fours, from @least on, with which Black wins; or one more than is allowed. */
static inline int
count_fours (Checker *self, int least, FivePoints threat, int *fours)
{
  while (least <= MAX_FOURS && !wins_by_fours (self, least, threat, fours))
    least++;
  return least;
}

/* Black has no win by fours after @reply to @step, and so does what the file says. */
static int
check_answer (Checker *self, const CheckedStep *step, int reply, FivePoints threat)
{
  const CheckedStep *answer = step->otherwise;

  for (int i = step->n_answers; i-- > 0;)
    if (step->answers[i].reply == reply)
      answer = step->answers[i].step;

  if (answer != NULL && is_safe (self, answer->move, threat))
    return check_move (self, answer, answer->move);
  if (threat.count == 1 && step->plies == 0)
    return check_move (self, step, threat.point);
  return refuse (self, threat.count > 0 ? "White makes five" : "Black has no move");
}

static gboolean
is_in_scope (const Checker *self, int reply)
{
  guint32 hash = 0;
  char name[16];

  /* After a stone in the centre, each reply is a mirror image of one in this eighth. */
  if (self->n_moves == 1 && self->game[0] == CENTER &&
      (reply % SIZE < SIZE / 2 || reply / SIZE < reply % SIZE))
    return FALSE;
  if (self->n_moves < self->n_named_plies)
    {
      g_snprintf (name, sizeof name, "%c%d", 'a' + reply % SIZE, 1 + reply / SIZE);
      return g_str_equal (name, self->named[self->n_moves / 2]);
    }
  if (self->n_moves != PART_PLIES)
    return TRUE;

  /* A sum, so that the same board falls into the same part in any order of moves. */
  for (int i = 1; i <= PART_PLIES; i += 2)
    {
      const guint32 scattered = (1 + (i < PART_PLIES ? self->game[i] : reply)) * 2654435761U;

      hash += scattered * scattered >> 8;
    }
  return hash % self->scope->n_parts == self->scope->part;
}

/* White is to move, and Black has @fives. */
static int
check_replies (Checker *self, const CheckedStep *step, FivePoints fives)
{
  const gboolean is_narrowed = self->n_moves <= MAX (PART_PLIES, self->n_named_plies);
  const guint64 n_before = self->n_replies;
  int fours[MAX_FOURS] = { 0 };
  /* No reply lets Black win with fewer fours than a pass would. */
  const int least = fives.count > 0 ? 1 : count_fours (self, 1, (FivePoints){ 0, NO_POINT }, fours);
  int longest = 1;

  for (int reply = 0; reply < N_POINTS && self->error == NULL; reply++)
    {
      FivePoints threat;
      int n_fours;
      int plies;

      if (!is_empty (self, reply) || (is_narrowed && !is_in_scope (self, reply)))
        continue;
      self->n_replies++;
      if (fives.count > (fives.point == reply))
        continue;

      threat = find_five_points (self, WHITE, reply);
      flip (self, WHITE, reply);
      self->game[self->n_moves++] = reply;
      n_fours = count_fours (self, least, threat, fours);
      plies = n_fours <= MAX_FOURS ? 2 * n_fours + 1 : check_answer (self, step, reply, threat);
      longest = MAX (longest, plies);
      self->n_moves--;
      flip (self, WHITE, reply);
    }
  if (self->n_replies == n_before && self->n_moves < self->n_named_plies)
    refuse (self, "The reply is no empty point, or is left to a mirror image");
  return longest + 1;
}

/* Whether this board has come up with @step before. It then held, or the check would have ended. */
static gboolean
is_repeated (Checker *self, const CheckedStep *step)
{
  GByteArray *key = g_byte_array_new ();

  for (int side = BLACK; side <= WHITE; side++)
    g_byte_array_append (key, (const guint8 *) self->stones[side], SIZE * sizeof (guint16));
  g_byte_array_append (key, (const guint8 *) &step, sizeof (gpointer));
  return !g_hash_table_add (self->checked, g_byte_array_free_to_bytes (key));
}

/* Black plays the safe @move, and then has the answers of @step. */
static int
check_move (Checker *self, const CheckedStep *step, int move)
{
  const int promised = step->plies != UNFINISHED ? step->plies : 0;
  int plies;

  if (promised > 0 && is_repeated (self, step))
    return promised;

  flip (self, BLACK, move);
  self->game[self->n_moves++] = move;
  plies = 1 + check_replies (self, step, find_five_points (self, BLACK, move));
  if (self->n_moves == N_POINTS)
    refuse (self, "The game is drawn");
  if (promised > 0 && plies > promised)
    refuse (self, "The win takes longer than is promised");
  self->n_moves--;
  flip (self, BLACK, move);
  return MAX (plies, promised);
}

/* A byte that has to be below @limit. */
static int
read_below (Checker *self, int limit)
{
  if (self->next == self->end || *self->next >= limit || self->error != NULL)
    return refuse (self, "The steps are garbled");
  return *self->next++;
}

/* Seven bits a byte, the lowest first. */
static guint
read_number (Checker *self, int shift)
{
  const guint byte = read_below (self, shift < 21 ? 256 : 128);

  return (byte & 127) << shift | (byte >= 128 ? read_number (self, shift + 7) : 0);
}

static const CheckedStep *
read_steps (Checker *self, int depth)
{
  const guint number = read_number (self, 0);
  CheckedStep head = { 0 };
  CheckedStep *step;

  if (number > self->steps->len + 1 || depth > N_POINTS)
    refuse (self, "The steps are garbled");
  if (number == 0 || self->error != NULL)
    return NULL;
  if (number > 1)
    return self->steps->pdata[number - 2];

  head.move = read_below (self, N_POINTS);
  head.plies = read_below (self, 256);
  head.n_answers = read_below (self, N_POINTS);
  head.otherwise = read_steps (self, depth + 1);
  step = g_malloc (sizeof *step + head.n_answers * sizeof *step->answers);
  *step = head;
  for (int i = 0; i < head.n_answers; i++)
    {
      step->answers[i].reply = read_below (self, N_POINTS);
      step->answers[i].step = read_steps (self, depth + 1);
    }
  g_ptr_array_add (self->steps, step);
  return step;
}

static const CheckedStep *
read_proof (Checker *self, GBytes *file)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_RAW);
  g_autoptr (GOutputStream) plain = g_memory_output_stream_new_resizable ();
  g_autoptr (GInputStream) packed = NULL;
  g_autoptr (GInputStream) unpacked = NULL;
  guint8 digest[DIGEST_SIZE];
  gssize n_bytes;
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);

  if (size < HEADER_SIZE + DIGEST_SIZE || memcmp (data, HEADER, sizeof HEADER - 1) != 0)
    {
      refuse (self, "The file is not a proof of version 1");
      return NULL;
    }
  size -= DIGEST_SIZE;
  g_checksum_update (checksum, data, size);
  g_checksum_get_digest (checksum, digest, &(gsize){ DIGEST_SIZE });
  if (memcmp (digest, data + size, DIGEST_SIZE) != 0)
    {
      refuse (self, "The checksum is wrong");
      return NULL;
    }

  packed = g_memory_input_stream_new_from_data (data + HEADER_SIZE, size - HEADER_SIZE, NULL);
  unpacked = g_converter_input_stream_new (packed, G_CONVERTER (zlib));
  n_bytes = g_output_stream_splice (plain, unpacked, 0, NULL, &self->error);
  if (n_bytes <= 0)
    return NULL;
  self->next = g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (plain));
  self->end = self->next + n_bytes;
  return read_steps (self, 0);
}

gboolean
ql_check_proof (GBytes *file, const QlCheckScope *scope, QlCheckReport *report, GError **error)
{
  g_autofree Checker *self = g_new0 (Checker, 1);
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) replies = g_strsplit_set (scope->replies != NULL ? scope->replies : "", ", ", -1);
  g_autoptr (GHashTable) checked =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  const CheckedStep *first;

  self->scope = scope;
  self->named = replies;
  self->n_named_plies = 2 * g_strv_length (replies);
  self->steps = steps;
  self->checked = checked;
  find_windows (self);
  first = read_proof (self, file);
  if (first == NULL)
    refuse (self, "The file has no steps");
  else if (self->error == NULL)
    report->plies = check_move (self, first, first->move);
  report->n_replies = self->n_replies;

  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, self->error);
  return FALSE;
}
