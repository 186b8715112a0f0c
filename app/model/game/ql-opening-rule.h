/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The opening rules, each as a list of steps. ql-opening-state.h walks through them. */

#pragma once

#include "records/tree/ql-offers.h"

typedef enum
{
  QL_OPENING_FREE,
  QL_OPENING_FAIR,
  QL_OPENING_PRO,
  QL_OPENING_LONG_PRO,
  QL_OPENING_SWAP,
  QL_OPENING_SWAP2,
  QL_OPENING_RIF,
  QL_OPENING_SOOSYRV_8,
  QL_OPENING_TARAGUCHI_10,
  QL_N_OPENING_RULES,
} QlOpeningRule;

typedef enum
{
  QL_STEP_PLAY,    /* the opening is over: the side to move plays */
  QL_STEP_DEAL,    /* the host puts down a balanced opening */
  QL_STEP_PLACE,   /* a stone of the side to move, which need not be the actor's */
  QL_STEP_CHOOSE,  /* a colour */
  QL_STEP_DECLARE, /* how many fifth moves are to be offered */
  QL_STEP_OFFER,   /* the fifth moves */
  QL_STEP_KEEP,    /* one of them */
} QlOpeningStepKind;

#define QL_MAX_DECLARED 8

/* The step that follows is the next in its array. */
typedef struct _QlOpeningStep QlOpeningStep;
struct _QlOpeningStep
{
  QlOpeningStepKind kind;
  QlColor actor;             /* whoever holds this colour at the time */
  int inside;                /* the side of the central square that the stone goes in, or 0 */
  int outside;               /* the side of the one that it stays out of, or 0 */
  int n_offers;              /* 0 for as many as were declared */
  const QlOpeningStep *more; /* the steps that may be taken instead of choosing a colour */
};

const QlOpeningStep *ql_opening_rule_get_steps (QlOpeningRule self);

/* Whether the players may exchange colours. */
gboolean ql_opening_rule_has_swap (QlOpeningRule self);

/* Fails where @self does not go with @rule, or has no room on the board. */
gboolean ql_opening_rule_check (QlOpeningRule self, QlRule rule, int size, GError **error);

/* "swap2", as settings, records and the command line have it. */
const char *ql_opening_rule_to_string (QlOpeningRule self);
gboolean ql_opening_rule_from_string (const char *text, QlOpeningRule *self, GError **error);

/* Translated: "Swap2", and a sentence on how it goes. */
const char *ql_opening_rule_get_name (QlOpeningRule self);
const char *ql_opening_rule_get_summary (QlOpeningRule self);
