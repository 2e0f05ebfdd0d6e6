<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pairmark">
    <comment>Pairmark project</comment>
    <comment xml:lang="es">Proyecto de Pairmark</comment>
    <comment xml:lang="fr">Projet Pairmark</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="pairmark"/>
    <glob pattern="*.pairmark"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Pmrk"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
