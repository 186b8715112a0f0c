<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/org/quinline/Quinline">
    <file>puzzles.tsv</file>
  </gresource>
</gresources>
