/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The goals of lessons that it takes a solver to judge. */

#pragma once

#include "model/learn/ql-exercise.h"

/* @move does not end the game, and leaves the opponent no four. This blocks. */
typedef QlJudgement QlLessonSearch (QlPosition *position, QlPoint move, QlProofs *proofs);

/* The opponent is left with no forced win. A four counts once it has been blocked. */
QlLessonSearch ql_lesson_search_defence;

/* The move threatens a win by fours, which is the line of a right judgement. */
QlLessonSearch ql_lesson_search_preparation;

/* The engine favours neither side. */
QlLessonSearch ql_lesson_search_balance;

/* The move is a four, and more fours then win. */
QlLessonSearch ql_lesson_search_fours;

/* The move wins by force, against every reply. */
QlLessonSearch ql_lesson_search_win;
