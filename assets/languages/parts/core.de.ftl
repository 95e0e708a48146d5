
## Pieces of errors and warnings

literal = { $text }
quoted = „{ $text }“
list-and = { $first } und { $last }
list-more = { $count } weitere

## Features that a build may lack

feature-heif = HEIC und AVIF brauchen das Feature „heif“, das dieser Fassung von Roundel fehlt
    .hint = das Bild als PNG oder JPEG speichern oder mit diesem Feature kompilieren
feature-models = das Freistellen von Motiv oder Kopf braucht das Feature „models“, das dieser Fassung von Roundel fehlt
    .hint = cutout = "auto" verwenden oder mit diesem Feature kompilieren
feature-press = Dateien für die Druckerei brauchen das Feature „press“, das dieser Fassung von Roundel fehlt
    .hint = print.press = false setzen oder mit diesem Feature kompilieren
feature-workbooks = Arbeitsmappen brauchen das Feature „workbooks“, das dieser Fassung von Roundel fehlt
    .hint = die Liste als „CSV UTF-8“ speichern oder mit diesem Feature kompilieren

## The models' download, after models-missing

host-offline = sie wurden nicht heruntergeladen, und HF_HUB_OFFLINE ist gesetzt
host-no-ciphers = diesem Prozessor fehlt die Verschlüsselung, um { $hub } zu erreichen
host-not-downloaded = { $name } lässt sich nicht herunterladen ({ $why }); ein neuer Versuch kann helfen
host-cut-short = der Download von { $name } brach nach { $size } MB ab ({ $why }); ein neuer Versuch kann helfen
host-altered = { $name } wurde unterwegs verändert und wird daher nicht verwendet; ein neuer Versuch kann helfen
host-not-saved = { $name } lässt sich nicht als { $path } speichern ({ $why }); ein neuer Versuch kann helfen
host-hub-busy = der Server hat zu viele Anfragen
host-hub-silent = der Server antwortet nicht
host-hub-ended = der Server hat nichts mehr gesendet
host-hub-status = der Server meldet { $status }
