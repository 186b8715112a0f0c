/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/proof/ql-strategy.h"

#include "kit/base/ql-data-file.h"

#define FORMAT ((QlDataFormat){ .magic = 0x46504c51 /* QLPF */, .version = 1 })

/* How the file refers to a step. A step that was written earlier has its number added. */
typedef enum
{
  REFERENCE_NONE,
  REFERENCE_NEW,
} Reference;

typedef struct
{
  const guint8 *next;
  const guint8 *end;
  gboolean failed;
} StrategyReader;

typedef struct
{
  GByteArray *bytes;
  guint32 *numbers; /* by QlStepId; 0 until the step is written */
  guint32 n_written;
} StrategyWriter;

QlStrategy *
ql_strategy_new (void)
{
  QlStrategy *self = g_new0 (QlStrategy, 1);

  self->steps =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (QlStrategyStep)), QL_NO_STEP + 1);
  self->answers = g_array_new (FALSE, FALSE, sizeof (QlAnswer));
  return self;
}

void
ql_strategy_free (QlStrategy *self)
{
  g_array_unref (self->steps);
  g_array_unref (self->answers);
  g_clear_pointer (&self->index, g_hash_table_unref);
  g_free (self);
}

static QlAnswer
get_nth_answer (const QlStrategy *self, QlStrategyStep step, int index)
{
  return g_array_index (self->answers, QlAnswer, step.first_answer + index);
}

QlStepId
ql_strategy_get_answer (const QlStrategy *self, QlStepId id, QlCell reply)
{
  const QlStrategyStep step = ql_strategy_get_step (self, id);

  for (int i = 0; i < step.n_answers; i++)
    if (get_nth_answer (self, step, i).reply == reply)
      return get_nth_answer (self, step, i).step;
  return step.otherwise;
}

void
ql_strategy_get_answers (const QlStrategy *self, QlStepId id, QlStepId answers[QL_N_CELLS])
{
  const QlStrategyStep step = ql_strategy_get_step (self, id);

  for (int i = 0; i < QL_STRATEGY_POINTS; i++)
    answers[ql_strategy_cell (i)] = step.otherwise;
  for (int i = 0; i < step.n_answers; i++)
    answers[get_nth_answer (self, step, i).reply] = get_nth_answer (self, step, i).step;
}

static QlStepId
append (QlStrategy *self, QlStrategyStep step, const QlAnswer *answers)
{
  step.first_answer = self->answers->len;
  g_array_append_vals (self->answers, answers, step.n_answers);
  return g_array_append_val (self->steps, step)->len - 1;
}

/* Returns the first step that has the contents of the step @id. */
static QlStepId
index_step (QlStrategy *self, QlStepId id)
{
  const QlStrategyStep step = ql_strategy_get_step (self, id);
  QlAnswer words[2 + QL_STRATEGY_POINTS] = { { step.move, step.plies }, { 0, step.otherwise } };
  g_autoptr (GBytes) contents = NULL;
  QlStepId first;

  for (int i = 0; i < step.n_answers; i++)
    words[2 + i] = get_nth_answer (self, step, i);
  contents = g_bytes_new (words, (2 + step.n_answers) * sizeof *words);
  first = GPOINTER_TO_UINT (g_hash_table_lookup (self->index, contents));
  if (first == QL_NO_STEP)
    g_hash_table_insert (self->index, g_steal_pointer (&contents), GUINT_TO_POINTER (id));
  return first != QL_NO_STEP ? first : id;
}

/* The answer to most replies, if there is one: Boyer and Moore's majority vote. */
static QlStepId
find_usual_answer (const QlStepId answers[QL_N_CELLS])
{
  QlStepId usual = QL_NO_STEP;
  int lead = 0;

  for (int i = 0; i < QL_STRATEGY_POINTS; i++)
    {
      if (lead == 0)
        usual = answers[ql_strategy_cell (i)];
      lead += answers[ql_strategy_cell (i)] == usual ? 1 : -1;
    }
  return usual;
}

QlStepId
ql_strategy_add (QlStrategy *self, QlCell move, int plies, const QlStepId answers[QL_N_CELLS])
{
  QlStrategyStep step = { .move = move, .plies = plies, .otherwise = find_usual_answer (answers) };
  QlAnswer own[QL_STRATEGY_POINTS];
  QlStepId added;
  QlStepId first;

  if (self->index == NULL)
    {
      self->index =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
      for (QlStepId id = QL_NO_STEP + 1; id < self->steps->len; id++)
        index_step (self, id);
    }

  for (int i = 0; i < QL_STRATEGY_POINTS; i++)
    if (answers[ql_strategy_cell (i)] != step.otherwise && ql_strategy_cell (i) != move)
      own[step.n_answers++] = (QlAnswer){ ql_strategy_cell (i), answers[ql_strategy_cell (i)] };
  added = append (self, step, own);
  first = index_step (self, added);
  if (first != added)
    {
      g_array_set_size (self->steps, added);
      g_array_set_size (self->answers, self->answers->len - step.n_answers);
    }
  return first;
}

/* Takes @bytes. Returns NULL if they are not what @converter reads. */
static GBytes *
convert (GBytes *bytes, GConverter *converter)
{
  g_autoptr (GBytes) taken = bytes;
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (taken);
  g_autoptr (GInputStream) input = g_converter_input_stream_new (source, converter);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  if (g_output_stream_splice (output, input, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL) < 0)
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output));
}

/* Reads a byte that has to be below @limit. */
static int
read_byte (StrategyReader *reader, int limit)
{
  reader->failed |= reader->next == reader->end || *reader->next >= limit;
  return reader->failed ? 0 : *reader->next++;
}

static QlStepId
read_step (QlStrategy *self, StrategyReader *reader, int depth)
{
  QlAnswer answers[QL_STRATEGY_POINTS];
  QlStrategyStep step = { 0 };
  guint32 reference = 0;

  for (int shift = 0, byte = 128; byte >= 128; shift += 7)
    {
      byte = read_byte (reader, shift < 21 ? 256 : 128);
      reference |= (byte & 127) << shift;
    }
  reader->failed |= reference >= REFERENCE_NEW + self->steps->len || depth > QL_STRATEGY_POINTS;
  if (reader->failed || reference == REFERENCE_NONE)
    return QL_NO_STEP;
  if (reference != REFERENCE_NEW)
    return reference - REFERENCE_NEW;

  step.move = ql_strategy_cell (read_byte (reader, QL_STRATEGY_POINTS));
  step.plies = read_byte (reader, 256);
  step.n_answers = read_byte (reader, QL_STRATEGY_POINTS);
  step.otherwise = read_step (self, reader, depth + 1);
  for (int i = 0; i < step.n_answers; i++)
    {
      answers[i].reply = ql_strategy_cell (read_byte (reader, QL_STRATEGY_POINTS));
      answers[i].step = read_step (self, reader, depth + 1);
    }
  return append (self, step, answers);
}

QlStrategy *
ql_strategy_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_RAW);
  g_autoptr (QlStrategy) self = ql_strategy_new ();
  g_autoptr (GBytes) plain = NULL;
  StrategyReader reader;
  gsize count;
  gint16 *numbers = ql_data_file_decode (bytes, FORMAT, &count, error);

  if (numbers == NULL)
    return NULL;
  for (gsize i = 0; i < count; i++)
    numbers[i] = GINT16_TO_LE (numbers[i]);
  plain = convert (g_bytes_new_take (numbers, count * sizeof *numbers), G_CONVERTER (zlib));
  if (plain == NULL || g_bytes_get_size (plain) == 0)
    return ql_data_file_refuse (error);

  reader = (StrategyReader){ .next = g_bytes_get_data (plain, &count) };
  reader.end = reader.next + count;
  self->root = read_step (self, &reader, 0);
  if (reader.failed || reader.next != reader.end || self->root == QL_NO_STEP)
    return ql_data_file_refuse (error);
  return g_steal_pointer (&self);
}

static void
write_byte (StrategyWriter *writer, guint8 byte)
{
  g_byte_array_append (writer->bytes, &byte, 1);
}

static void
write_cell (StrategyWriter *writer, QlCell cell)
{
  const QlPoint point = ql_cell_to_point (cell);

  write_byte (writer, ql_point_row (point) * QL_STRATEGY_SIZE + ql_point_column (point));
}

static void
write_step (const QlStrategy *self, StrategyWriter *writer, QlStepId id)
{
  const QlStrategyStep step = ql_strategy_get_step (self, id);
  guint32 reference = id == QL_NO_STEP ? REFERENCE_NONE : REFERENCE_NEW + writer->numbers[id];
  const gboolean is_new = reference == REFERENCE_NEW;

  for (; reference >= 128; reference >>= 7)
    write_byte (writer, reference | 128);
  write_byte (writer, reference);
  if (!is_new)
    return;

  write_cell (writer, step.move);
  write_byte (writer, step.plies);
  write_byte (writer, step.n_answers);
  write_step (self, writer, step.otherwise);
  for (int i = 0; i < step.n_answers; i++)
    {
      write_cell (writer, get_nth_answer (self, step, i).reply);
      write_step (self, writer, get_nth_answer (self, step, i).step);
    }
  writer->numbers[id] = ++writer->n_written;
}

GBytes *
ql_strategy_encode (const QlStrategy *self)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_RAW, 9);
  g_autofree guint32 *written = g_new0 (guint32, self->steps->len);
  StrategyWriter writer = { .bytes = g_byte_array_new (), .numbers = written };
  g_autoptr (GBytes) packed = NULL;
  g_autofree gint16 *numbers = NULL;
  gsize count;

  write_step (self, &writer, self->root);
  packed = convert (g_byte_array_free_to_bytes (writer.bytes), G_CONVERTER (zlib));
  count = (g_bytes_get_size (packed) + 1) / sizeof *numbers;
  numbers = g_new0 (gint16, count);
  memcpy (numbers, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
  for (gsize i = 0; i < count; i++)
    numbers[i] = GINT16_FROM_LE (numbers[i]);
  return ql_data_file_encode (FORMAT, numbers, count);
}
