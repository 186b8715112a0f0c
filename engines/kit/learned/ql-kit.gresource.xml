<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/quinline/kit">
    <file>freestyle.book</file>
    <file>freestyle.network</file>
    <file>freestyle.weights</file>
    <file>renju.book</file>
    <file>renju.network</file>
    <file>renju.weights</file>
    <file>standard.book</file>
    <file>standard.network</file>
    <file>standard.weights</file>
  </gresource>
</gresources>
