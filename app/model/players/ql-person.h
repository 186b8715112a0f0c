/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/ql-player.h"

#define QL_TYPE_PERSON (ql_person_get_type ())

/* A person at this board. The window or the terminal answers for them, with ql_player_reply() and
 * ql_player_answer_draw(). */
G_DECLARE_FINAL_TYPE (QlPerson, ql_person, QL, PERSON, GObject)

QlPlayer *ql_person_new (void);
