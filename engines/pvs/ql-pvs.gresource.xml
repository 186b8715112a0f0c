<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/quinline/pvs">
    <file>freestyle.proof</file>
  </gresource>
</gresources>
