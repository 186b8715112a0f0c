/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What of a game a format has no place for. */

#pragma once

#include "records/files/ql-export.h"

typedef enum
{
  QL_LOSS_GAMES = 1 << 0, /* all but the first */
  QL_LOSS_VARIATIONS = 1 << 1,
  QL_LOSS_COMMENTS = 1 << 2,
  QL_LOSS_MARKS = 1 << 3,
  QL_LOSS_SET_UP = 1 << 4, /* the stones stay, but as moves */
  QL_LOSS_SIZE = 1 << 5,
  QL_LOSS_RULE = 1 << 6,
  QL_LOSS_DETAILS = 1 << 7, /* players, result, times and any other property */
} QlLosses;

/* A picture is not meant to be read back, so it loses only the games after the first. */
QlLosses ql_losses_find (QlExportFormat format, QlRecord *const *records, guint n_records);

/* A sentence for a person, or NULL if nothing is lost. */
char *ql_losses_describe (QlLosses losses);

/* Words for a program, such as "variations". */
GStrv ql_losses_list (QlLosses losses);
