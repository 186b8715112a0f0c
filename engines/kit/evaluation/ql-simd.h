/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A vector of 16-bit numbers and the few operations that the network needs, in whichever
 * instruction set this file is compiled for. Sums wrap around, so that no file of weights can make
 * the versions differ. Addresses are aligned, except where it says otherwise. */

#pragma once

#include "kit/board/ql-threat-board.h"

#ifdef __AVX2__

#include <immintrin.h>

#define QL_N_LANES 16
typedef __m256i QlLanes;
typedef __m256i QlWide; /* half as many 32-bit numbers */

/* Unaligned: a bit for each of the next four views that differs. */
static inline guint
ql_compare_views (const QlPointView *a, const QlPointView *b)
{
  const __m256i same = _mm256_cmpeq_epi64 (_mm256_loadu_si256 ((const void *) a),
                                           _mm256_loadu_si256 ((const void *) b));

  return _mm256_movemask_pd (_mm256_castsi256_pd (same)) ^ 15;
}

static inline gint32
ql_wide_total (QlWide wide)
{
  __m128i sum = _mm_add_epi32 (_mm256_castsi256_si128 (wide), _mm256_extracti128_si256 (wide, 1));

  sum = _mm_add_epi32 (sum, _mm_unpackhi_epi64 (sum, sum));
  return _mm_cvtsi128_si32 (_mm_add_epi32 (sum, _mm_srli_epi64 (sum, 32)));
}

/* clang-format off */
static inline QlLanes ql_lanes_fill (gint16 x) { return _mm256_set1_epi16 (x); }
static inline QlLanes ql_lanes_add (QlLanes a, QlLanes b) { return _mm256_add_epi16 (a, b); }
static inline QlLanes ql_lanes_sub (QlLanes a, QlLanes b) { return _mm256_sub_epi16 (a, b); }
static inline QlLanes ql_lanes_min (QlLanes a, QlLanes b) { return _mm256_min_epi16 (a, b); }
static inline QlLanes ql_lanes_max (QlLanes a, QlLanes b) { return _mm256_max_epi16 (a, b); }
static inline QlLanes ql_lanes_scale (QlLanes a, QlLanes b) { return _mm256_mulhrs_epi16 (a, b); }
/* clang-format on */

static inline QlLanes
ql_lanes_fill_pairs (const gint16 pair[2])
{
  gint32 both;

  memcpy (&both, pair, sizeof both);
  return _mm256_set1_epi32 (both);
}

static inline QlWide
ql_wide_add_products (QlWide sum, QlLanes a, QlLanes b)
{
  return _mm256_add_epi32 (sum, _mm256_madd_epi16 (a, b));
}

#else

/* The compiler's own vectors, which become NEON on Arm and SSE2 on any x86-64. */
#define QL_N_LANES 8
typedef gint16 QlLanes __attribute__ ((vector_size (16)));
typedef guint16 QlUnsignedLanes __attribute__ ((vector_size (16)));
typedef guint32 QlWide __attribute__ ((vector_size (16)));

static inline guint
ql_compare_views (const QlPointView *a, const QlPointView *b)
{
  guint differences = 0;

  for (int i = 0; i < 4; i++)
    differences |= (guint) (memcmp (a + i, b + i, sizeof *a) != 0) << i;
  return differences;
}

static inline gint32
ql_wide_total (QlWide wide)
{
  return (gint32) (wide[0] + wide[1] + wide[2] + wide[3]);
}

static inline QlLanes
ql_lanes_fill (gint16 x)
{
  return (QlLanes){ 0 } + x;
}

static inline QlLanes
ql_lanes_add (QlLanes a, QlLanes b)
{
  return (QlLanes) ((QlUnsignedLanes) a + (QlUnsignedLanes) b);
}

static inline QlLanes
ql_lanes_sub (QlLanes a, QlLanes b)
{
  return (QlLanes) ((QlUnsignedLanes) a - (QlUnsignedLanes) b);
}

static inline QlLanes
ql_lanes_min (QlLanes a, QlLanes b)
{
  return b ^ ((a ^ b) & (a < b));
}

static inline QlLanes
ql_lanes_max (QlLanes a, QlLanes b)
{
  return b ^ ((a ^ b) & (a > b));
}

/* @a times @b / 2^15, rounded. */
static inline QlLanes
ql_lanes_scale (QlLanes a, QlLanes b)
{
  typedef gint32 Product __attribute__ ((vector_size (32)));
  const Product product = __builtin_convertvector(a, Product) * __builtin_convertvector(b, Product);

  return __builtin_convertvector((product + (1 << 14)) >> 15, QlLanes);
}

/* Unaligned. */
static inline QlLanes
ql_lanes_fill_pairs (const gint16 pair[2])
{
  guint32 both;

  memcpy (&both, pair, sizeof both);
  return (QlLanes) ((QlWide){ 0 } + both);
}

/* Adds to each number of @sum the products of two neighbouring lanes. */
static inline QlWide
ql_wide_add_products (QlWide sum, QlLanes a, QlLanes b)
{
  typedef gint32 Signed __attribute__ ((vector_size (16)));
  const Signed low = ((Signed) ((QlWide) a << 16) >> 16) * ((Signed) ((QlWide) b << 16) >> 16);
  const Signed high = ((Signed) a >> 16) * ((Signed) b >> 16);

  return sum + (QlWide) low + (QlWide) high;
}

#endif

static inline QlLanes
ql_lanes_load (const gint16 *numbers)
{
  QlLanes lanes;

  memcpy (&lanes, __builtin_assume_aligned (numbers, sizeof lanes), sizeof lanes);
  return lanes;
}

static inline void
ql_lanes_store (gint16 *numbers, QlLanes lanes)
{
  memcpy (__builtin_assume_aligned (numbers, sizeof lanes), &lanes, sizeof lanes);
}
