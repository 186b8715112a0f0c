/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/host/ql-tally.h"
