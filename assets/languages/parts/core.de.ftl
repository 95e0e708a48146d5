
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
