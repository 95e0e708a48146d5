
## Pieces of errors and warnings

literal = { $text }
quoted = «{ $text }»
list-and = { $first } y { $last }
list-more = { $count } más

## Features that a build may lack

feature-heif = HEIC y AVIF necesitan la función «heif», que falta en esta versión de Roundel
    .hint = guarda la imagen como PNG o JPEG, o compila con esa función
feature-models = recortar un sujeto o una cabeza necesita la función «models», que falta en esta versión de Roundel
    .hint = usa cutout = "auto", o compila con esa función
feature-press = los archivos para imprenta necesitan la función «press», que falta en esta versión de Roundel
    .hint = pon print.press = false, o compila con esa función
feature-workbooks = los libros de cálculo necesitan la función «workbooks», que falta en esta versión de Roundel
    .hint = guarda la lista como «CSV UTF-8», o compila con esa función
