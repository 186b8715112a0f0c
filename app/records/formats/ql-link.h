/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Web addresses that carry a game, as Gomocalc, PlayOK, RenjuPortal and Renju Note write them.
 * Nothing is fetched. */

#pragma once

#include "records/tree/ql-format.h"

/* Whether @text has such a link, or is nothing but a link of any other kind. */
gboolean ql_link_recognize (const char *text);

/* Reads a game from each link. */
QlTextReader ql_link_read;
