#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""No two items on a page of a menu share a mnemonic, in any language. GTK would run neither."""

import gettext
import io
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
LABEL = "attribute[@name='label']"


def list_labels(page: ElementTree.Element) -> Iterator[ElementTree.Element]:
    for child in page:
        if child.tag == "section":
            yield from list_labels(child)
        else:
            yield from child.findall(LABEL)


def find_clashes(words: gettext.NullTranslations) -> Iterator[str]:
    for path in (ROOT / "app").rglob("*.ui"):
        tree = ElementTree.parse(path)
        for page in [*tree.iter("menu"), *tree.iter("submenu")]:
            taken: dict[str, str] = {}
            # A submenu's title is the button that leads back, and keeps its mnemonic.
            for label in [*page.findall(LABEL), *list_labels(page)]:
                english, context = label.text or "", label.get("context")
                text = words.pgettext(context, english) if context else words.gettext(english)
                key = re.search("_(.)", text.lower())
                if key and taken.setdefault(key[1], text) != text:
                    yield f"{path.name}: {taken[key[1]]} and {text}"


languages = {"en": gettext.NullTranslations()}
for po in sorted(ROOT.glob("po/*.po")):
    catalog = subprocess.check_output(["msgfmt", "-o", "-", po])
    languages[po.stem] = gettext.GNUTranslations(io.BytesIO(catalog))
clashes = [f"{name}: {clash}" for name, words in languages.items() for clash in find_clashes(words)]
sys.exit("\n".join(clashes) or None)
