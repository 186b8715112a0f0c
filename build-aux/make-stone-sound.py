#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: make-stone-sound.py OUTPUT.wav

Synthesises a stone set down on a wooden board, as a sum of ringing modes.
"""

import math
import struct
import sys
import wave
from typing import NamedTuple


class Mode(NamedTuple):
    """A sine wave that dies away."""

    hertz: float
    strength: float
    decay_seconds: float


RATE = 48000
SECONDS = 0.16
PEAK = 0.3  # of full scale
ATTACK_SECONDS = 0.0005

# The board gives the low, long modes and the stone the high, short ones. Their frequencies are in
# no simple ratio, so that the ear hears a knock and not a note.
MODES = (
    Mode(196, 0.35, 0.020),
    Mode(431, 0.70, 0.015),
    Mode(787, 1.00, 0.011),
    Mode(1249, 0.80, 0.008),
    Mode(1913, 0.55, 0.005),
    Mode(2971, 0.35, 0.003),
    Mode(4603, 0.20, 0.002),
)


def pressure(seconds: float) -> float:
    ringing = sum(
        mode.strength
        * math.exp(-seconds / mode.decay_seconds)
        * math.sin(math.tau * mode.hertz * seconds)
        for mode in MODES
    )
    return ringing * min(1.0, seconds / ATTACK_SECONDS)


def main(path: str) -> None:
    samples = [pressure(i / RATE) for i in range(round(SECONDS * RATE))]
    gain = PEAK * 32767 / max(abs(sample) for sample in samples)
    with wave.open(path, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(2)
        sound.setframerate(RATE)
        sound.writeframes(b"".join(struct.pack("h", round(gain * sample)) for sample in samples))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
