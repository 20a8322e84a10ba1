<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.dominobrav.brav</id>
  <name>Dominó BRAV</name>
  <summary>Match the colours of square cards</summary>
  <summary xml:lang="es">Casa los colores de cartas cuadradas</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND GPL-3.0-only</project_license>
  <developer_name>The Dominó BRAV authors</developer_name>
  <description>
    <p>Two players lay square four-coloured cards and score the quadrants that match. Play a friend, beside you or online, or one of six computer levels, and get better with lessons, puzzles and an analysis board. Reversi, Mines, Blocks and Snake come with it.</p>
    <p xml:lang="es">Dos jugadores colocan cartas cuadradas de cuatro colores y suman los cuadrantes que casan. Juega contra otra persona, a tu lado o en línea, o contra seis niveles de la máquina, pide pistas y analiza cada partida. Incluye Reversi, Minas, Bloques y Serpiente.</p>
  </description>
  <launchable type="desktop-id">org.dominobrav.brav.desktop</launchable>
  <provides>
    <binary>brav</binary>
    <binary>brav-cli</binary>
    <mediatype>application/x-domino-brav</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
