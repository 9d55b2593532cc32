<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tetrio-replay">
    <comment>TETR.IO replay</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ttrm"/>
    <glob pattern="*.ttr"/>
  </mime-type>
</mime-info>
