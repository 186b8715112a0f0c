/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RenjuNet's database (.rif): XML with lists of rules, players and tournaments, and then games. */

#pragma once

#include "records/tree/ql-format.h"

typedef struct _QlRenjunet QlRenjunet;

/* The start of the file is enough, in any character set that extends ASCII. */
gboolean ql_renjunet_recognize (const char *text);

/* Adds games to @reading as the file is fed to it, and skips the bad ones. @start is the start of
 * the file, which may name its character set. */
QlRenjunet *ql_renjunet_new (QlReading *reading, const char *start);
void ql_renjunet_free (QlRenjunet *self);

/* Every piece but the first must start with "<". */
gboolean ql_renjunet_feed (QlRenjunet *self, const char *bytes, gsize length, GError **error);
gboolean ql_renjunet_finish (QlRenjunet *self, GError **error);

/* A QlLegacyDecoder that heeds the XML declaration. */
char *ql_renjunet_decode (const char *bytes);

/* All the steps at once, for a file that has been decoded. */
QlTextReader ql_renjunet_read;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlRenjunet, ql_renjunet_free)
