<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/quinline/pvs">
    <file>freestyle.weights</file>
    <file>renju.weights</file>
    <file>standard.weights</file>
  </gresource>
</gresources>
