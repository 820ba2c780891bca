<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE tv SYSTEM "xmltv.dtd">
<tv generator-info-name="Tidemark">
  <channel id="north.example">
    <display-name lang="cy">Gogledd Un</display-name>
    <display-name lang="en">North One</display-name>
    <display-name>101</display-name>
    <icon src="https://north.example/logo.png" width="200" height="100"/>
    <icon src="https://north.example/logo.svg"/>
    <url system="official">https://north.example</url>
    <url>https://north.example/about?lang=en&amp;page=2</url>
  </channel>
  <channel id="I5-1.south.example">
    <display-name>Νότος &amp; Co</display-name>
  </channel>
  <programme start="20260610200000 +0100" stop="20260610210000 +0100" channel="north.example" pdc-start="20260610195500 +0100" vps-start="20260610195600 +0100" showview="12-345" videoplus="67890" clumpidx="0/1">
    <title lang="cy">Goleuadau’r Harbwr</title>
    <title lang="en">Harbour Lights</title>
    <sub-title lang="cy">Y Llythyr</sub-title>
    <sub-title lang="en">The "Letter"</sub-title>
    <desc lang="cy">Daw llythyr.

Nid oes neb yn ei agor.</desc>
    <desc lang="en">A letter comes &lt;at last&gt;, 1½ years late.</desc>
    <credits><director>Director One<url system="imdb">https://people.example/1</url></director><actor role="The &quot;Keeper&quot;" guest="no">Actor One<image type="person">https://people.example/2.jpg</image><url>https://people.example/2</url><image type="character">https://people.example/3.jpg</image></actor><actor guest="yes">Actor Two</actor><writer>Writer One</writer><adapter>Adapter One</adapter><producer>Producer One</producer><composer>Composer One</composer><editor>Editor One</editor><presenter>Presenter One</presenter><commentator>Commentator One</commentator><guest>Guest One</guest></credits>
    <date>20240315</date>
    <category lang="en">Drama</category>
    <category lang="cy">Cyfres</category>
    <category>Series</category>
    <keyword lang="en">lighthouse</keyword>
    <keyword>sea</keyword>
    <language lang="en">Welsh</language>
    <orig-language lang="en">English</orig-language>
    <length units="minutes">52</length>
    <icon src="https://pictures.example/t/kqjL17yufvn9OVLyXYpvtyrFfak.jpg" width="640" height="360"/>
    <icon src="https://pictures.example/0a1b2c3d-1111-4222-8333-444455556666/16-9"/>
    <url system="official">https://north.example/harbour-lights</url>
    <url>https://films.example/title/tt0000001/</url>
    <country lang="en">Wales</country>
    <country>IE</country>
    <episode-num system="xmltv_ns">1/3 . 4/13 . 0/2</episode-num>
    <episode-num system="onscreen">S02E05</episode-num>
    <episode-num system="dd_progid">EP01234567.0018</episode-num>
    <episode-num system="thetvdb.com">episode/4321</episode-num>
    <episode-num>205</episode-num>
    <video><present>yes</present><colour>no</colour><aspect>16:9</aspect><quality>HDTV</quality></video>
    <audio><present>yes</present><stereo>dolby digital</stereo></audio>
    <previously-shown start="20240315200000 +0000" channel="I5-1.south.example"/>
    <premiere lang="en">First time on this channel</premiere>
    <last-chance lang="en">Last showing this year</last-chance>
    <subtitles type="teletext"><language lang="en">English</language></subtitles>
    <subtitles type="deaf-signed"/>
    <rating system="BBFC"><value>12</value><icon src="https://ratings.example/12.png"/></rating>
    <rating><value>TV-14</value></rating>
    <star-rating system="Weekly"><value>4 / 5</value><icon src="https://ratings.example/four.png"/></star-rating>
    <review type="text" source="Weekly" reviewer="A reader" lang="en">Slow, and worth it.</review>
    <review type="url">https://weekly.example/reviews/1</review>
    <image type="poster" size="3" orient="P" system="tmdb">https://pictures.example/poster.jpg</image>
    <image>https://pictures.example/still.jpg</image>
  </programme>
  <programme start="20260610200000 +0000" stop="20260610203000 +0000" channel="north.example" clumpidx="0/2">
    <title>Cartoon</title>
    <sub-title>First Half</sub-title>
    <desc>One $&amp; line.</desc>
    <premiere/>
    <last-chance/>
    <new/>
  </programme>
  <programme start="20260610200000 +0000" stop="20260610203000 +0000" channel="north.example" clumpidx="1/2">
    <title>Cartoon</title>
    <sub-title>Second Half</sub-title>
    <previously-shown/>
  </programme>
  <programme start="20260610143000 -0330" stop="20260610153000 -0330" channel="I5-1.south.example">
    <title>ニュース 😀</title>
  </programme>
</tv>
